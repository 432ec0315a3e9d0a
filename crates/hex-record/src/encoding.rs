//! From bytes to text with plain line ends.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use regex::bytes::Regex;

use crate::reason::Reason;
use crate::refusal::Refusal;

static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)(?:^|[^A-Z])CA\[([\w -]+)\]").expect("the pattern is valid")
});

/// The text of a file, with plain line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    // The library lets a byte-order mark overrule the encoding that it is given.
    let (text, ..) = declared(bytes).unwrap_or_else(|| detected(bytes)).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\0', '\x1a']).replace(['\u{feff}', '\u{200b}'], "");
    if text.contains('\0') { Err(Reason::NotText.into()) } else { Ok(text) }
}

/// What SGF's `CA` names. A declaration that can be read as ASCII is not itself in UTF-16.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label(&DECLARATION.captures(bytes)?[1]).map(Encoding::output_encoding)
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
