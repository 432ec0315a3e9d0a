//! The documents that hold the site's name. The client reads it from `application-name`.

use html_escape::{encode_double_quoted_attribute, encode_text};

/// What the client's build calls the site.
pub const DEFAULT: &str = "Hex";
const LONGEST: usize = 40;

/// Reads `--site-name`.
pub fn parse(text: &str) -> Result<String, String> {
    let name = text.trim();
    let is_one_line =
        !name.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'));
    if !is_one_line || !(1..=LONGEST).contains(&name.chars().count()) {
        return Err(format!("it must be one line of 1 to {LONGEST} characters"));
    }
    Ok(name.to_owned())
}

/// A file of the client's with `name` in it, or `None` if it stays as it was built.
pub fn rename(path: &str, file: &[u8], name: &str) -> Option<String> {
    let text = str::from_utf8(file).ok().filter(|_| name != DEFAULT)?;
    match path.rsplit_once('.')?.1 {
        "html" => {
            let title = |name| format!("{}</title>", encode_text(name));
            let meta = |name| {
                format!(r#""application-name" content="{}""#, encode_double_quoted_attribute(name))
            };
            // The title last: its text keeps its quotation marks, and could look like the other.
            let text = text.replacen(&meta(DEFAULT), &meta(name), 1);
            Some(text.replacen(&title(DEFAULT), &title(name), 1))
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
