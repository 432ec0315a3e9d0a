//! Serves the embedded client. Its build has already compressed each file, as `.br` and `.gz`.

use axum::body::Body;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Files;

const PAGE: &str = "index.html";
/// Best first.
const ENCODINGS: [(&str, &str); 3] = [("br", ".br"), ("gzip", ".gz"), ("identity", "")];

pub async fn page(headers: HeaderMap) -> Response {
    document(PAGE, &headers)
}

pub fn document(file: &str, headers: &HeaderMap) -> Response {
    respond(file, headers).expect("the client's build has its pages")
}

/// The page, with `head` in place of its own title and description.
pub fn page_with_head(head: &str) -> String {
    let page = Files::get(PAGE).expect("the client's build has its pages");
    let page = String::from_utf8_lossy(&page.data);
    let (before, rest) = page.split_once("<!-- preview -->").expect("the page marks its title");
    let (_, after) = rest.split_once("<!-- /preview -->").expect("the page marks its title");
    [before, head, after].concat()
}

pub async fn file(method: Method, uri: Uri, mut headers: HeaderMap) -> Response {
    if !method.is_safe() {
        return super::no_such_route().await.into_response();
    }
    match respond(uri.path().trim_start_matches('/'), &headers) {
        Some(response) => response,
        None => {
            headers.remove(header::IF_NONE_MATCH);
            (StatusCode::NOT_FOUND, page(headers).await).into_response()
        }
    }
}

fn respond(path: &str, request: &HeaderMap) -> Option<Response> {
    let text = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let plain = Files::get(path)?;
    let (encoding, file) = ENCODINGS.into_iter().find_map(|(encoding, suffix)| {
        let wanted = suffix.is_empty() || accepts(text(header::ACCEPT_ENCODING), encoding);
        Some((encoding, Files::get(&format!("{path}{suffix}")).filter(|_| wanted)?))
    })?;
    let etag = format!("\"{:x}\"", u64::from_be_bytes(*file.metadata.sha256_hash().first_chunk()?));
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
