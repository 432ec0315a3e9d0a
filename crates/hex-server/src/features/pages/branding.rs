//! The documents that hold the club's name, logo and colour. The client reads the name from
//! `application-name`, and the rest from the tags whose names start with `club-`.

use hex_protocol::club::Club;
use html_escape::{encode_double_quoted_attribute as quoted, encode_text};
use serde_json::json;

use crate::platform::DEFAULT_SITE_NAME;

/// A file of the client's with the club in it, or `None` if it stays as it was built.
pub fn brand(path: &str, file: &[u8], club: &Club) -> Option<String> {
    let is_plain = club.name == DEFAULT_SITE_NAME
        && club.logo.is_none()
        && club.accent.is_empty()
        && club.language.is_empty();
    let text = str::from_utf8(file).ok().filter(|_| !is_plain)?;
    match path.rsplit_once('.')?.1 {
        "html" => Some(brand_page(text, club)),
        "webmanifest" => {
            let mut manifest: serde_json::Value = serde_json::from_str(text).ok()?;
            (manifest["name"], manifest["short_name"]) = (json!(club.name), json!(club.name));
            if let Some(logo) = &club.logo {
                manifest["icons"] = json!([{"src": logo, "sizes": "512x512", "type": "image/png"}]);
            }
            Some(manifest.to_string())
        }
        _ => None,
    }
}

fn brand_page(text: &str, Club { name, logo, accent, language, .. }: &Club) -> String {
    let mut text = text.to_owned();
    if let Some(logo) = logo {
        text = text
            .replacen(r#"href="/icon.svg" type="image/svg+xml""#, &format!(r#"href="{logo}""#), 1)
            .replacen("/icon-192.png", logo, 1);
    }
    let tags = [
        ("accent", accent.as_str()),
        ("language", language),
        ("logo", logo.as_deref().unwrap_or_default()),
    ];
    let tags = tags
        .map(|(name, value)| format!(r#"<meta name="club-{name}" content="{}">"#, quoted(value)));
    let title = |name| format!("{}</title>", encode_text(name));
    let meta = |name| format!(r#""application-name" content="{}">"#, quoted(name));
    // The title last: its text keeps its quotation marks, and could look like the others.
    let text = text.replacen(&meta(DEFAULT_SITE_NAME), &(meta(name) + &tags.concat()), 1);
    text.replacen(&title(DEFAULT_SITE_NAME), &title(name), 1)
}
