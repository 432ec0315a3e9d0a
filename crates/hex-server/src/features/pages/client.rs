//! Serves the embedded client. Its build has already compressed each file, as `.br` and `.gz`.

use std::collections::HashMap;
use std::io::{self, Write};

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use hex_protocol::club::Club;
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::branding;
use crate::platform::no_such_route;

#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Files;

pub const PAGE: &str = "index.html";
/// Best first.
const ENCODINGS: [(&str, &str); 3] = [("br", ".br"), ("gzip", ".gz"), ("identity", "")];

#[derive(Default)]
pub struct Client {
    /// The files that hold the club's name, logo or colour, if it has any of its own.
    branded: HashMap<String, Version>,
}

/// A file in one encoding.
#[derive(Clone)]
struct Version {
    data: Bytes,
    sha256: [u8; 32],
}

impl Client {
    pub fn branded(club: &Club) -> io::Result<Client> {
        let mut branded = HashMap::new();
        for path in Files::iter() {
            let text = Files::get(&path).and_then(|file| branding::brand(&path, &file.data, club));
            let Some(text) = text else { continue };
            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(text.as_bytes())?;
            for (suffix, data) in [(".gz", gzip.finish()?), ("", text.into_bytes())] {
                let version = Version { sha256: Sha256::digest(&data).into(), data: data.into() };
                branded.insert(format!("{path}{suffix}"), version);
            }
        }
        Ok(Client { branded })
    }

    /// Any path that is no route. What is no file either gets the page, which says so.
    pub fn file(&self, method: &Method, uri: &Uri, mut headers: HeaderMap) -> Response {
        if !method.is_safe() {
            return no_such_route().into_response();
        }
        respond(self, uri.path().trim_start_matches('/'), &headers).unwrap_or_else(|| {
            headers.remove(header::IF_NONE_MATCH);
            (StatusCode::NOT_FOUND, self.document(PAGE, &headers)).into_response()
        })
    }

    pub fn document(&self, file: &str, headers: &HeaderMap) -> Response {
        respond(self, file, headers).expect("the client's build has its pages")
    }

    /// The page, with `head` in place of its own title and description.
    pub fn page_with_head(&self, head: &str) -> String {
        let page = self.version(PAGE, "").expect("the client's build has its pages");
        let page = String::from_utf8_lossy(&page.data);
        let (before, rest) = page.split_once("<!-- preview -->").expect("the page marks its title");
        let (_, after) = rest.split_once("<!-- /preview -->").expect("the page marks its title");
        [before, head, after].concat()
    }

    fn version(&self, path: &str, suffix: &str) -> Option<Version> {
        let encoded = format!("{path}{suffix}");
        if self.branded.contains_key(path) {
            return self.branded.get(&encoded).cloned();
        }
        let file = Files::get(&encoded)?;
        Some(Version { sha256: file.metadata.sha256_hash(), data: Bytes::from_owner(file.data) })
    }
}

fn respond(client: &Client, path: &str, request: &HeaderMap) -> Option<Response> {
    let text = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let plain = Files::get(path)?;
    let (encoding, file) = ENCODINGS.into_iter().find_map(|(encoding, suffix)| {
        let wanted = suffix.is_empty() || accepts(text(header::ACCEPT_ENCODING), encoding);
        Some((encoding, client.version(path, suffix).filter(|_| wanted)?))
    })?;
    let etag = format!("\"{:x}\"", u64::from_be_bytes(*file.sha256.first_chunk()?));
    // The names in assets/ hold a hash of the contents.
    let cache = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };

    let mut response = Response::builder()
        .header(header::CACHE_CONTROL, cache)
        .header(header::VARY, "accept-encoding")
        .header(header::ETAG, &etag);
    if text(header::IF_NONE_MATCH).contains(&etag) {
        return response.status(StatusCode::NOT_MODIFIED).body(Body::empty()).ok();
    }
    if encoding != "identity" {
        response = response.header(header::CONTENT_ENCODING, encoding);
    }
    let mime = plain.metadata.mimetype();
    let charset = if mime.starts_with("text/") { "; charset=utf-8" } else { "" };
    response.header(header::CONTENT_TYPE, format!("{mime}{charset}")).body(file.data.into()).ok()
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|item| {
        let mut parts = item.split(';').map(str::trim);
        let named = parts.next().is_some_and(|name| name.eq_ignore_ascii_case(encoding));
        named && !parts.any(|part| part.strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0)))
    })
}
