//! The documents that hold the site's name. The client reads it from `application-name`.

use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::platform::DEFAULT_SITE_NAME;

/// A file of the client's with `name` in it, or `None` if it stays as it was built.
pub fn rename(path: &str, file: &[u8], name: &str) -> Option<String> {
    let text = str::from_utf8(file).ok().filter(|_| name != DEFAULT_SITE_NAME)?;
    match path.rsplit_once('.')?.1 {
        "html" => {
            let title = |name| format!("{}</title>", encode_text(name));
            let meta = |name| {
                format!(r#""application-name" content="{}""#, encode_double_quoted_attribute(name))
            };
            // The title last: its text keeps its quotation marks, and could look like the other.
            let text = text.replacen(&meta(DEFAULT_SITE_NAME), &meta(name), 1);
            Some(text.replacen(&title(DEFAULT_SITE_NAME), &title(name), 1))
        }
        "webmanifest" => {
            let mut manifest: serde_json::Value = serde_json::from_str(text).ok()?;
            manifest["name"] = name.into();
            manifest["short_name"] = name.into();
            Some(manifest.to_string())
        }
        _ => None,
    }
}
