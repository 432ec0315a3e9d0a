//! From bytes to text with plain line ends.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex::bytes::Regex;

use crate::error::{Problem, RecordError};

static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)(?:^|[^A-Z])CA\[([\w -]+)\]").expect("the pattern is valid")
});

pub(crate) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    let encoding = match bytes {
        [0, 1..=127, 0, ..] => UTF_16BE,
        [1..=127, 0, _, 0, ..] => UTF_16LE,
        _ if Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok() => UTF_8,
        _ => legacy(bytes),
    };
    // A byte-order mark overrules the encoding that is asked for.
    let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\0', '\x1a']).replace(['\u{feff}', '\u{200b}'], "");
    if text.contains('\0') {
        let cause = "This is not a text file. A record is SGF, a link or a list of moves.";
        return Err(Problem::Unreadable.because(cause));
    }
    Ok(text)
}

/// SGF's brackets and backslash are also second bytes in GB18030 and its kin, so a wrong guess can
/// swallow a move: in Latin-1, `é]` is a Chinese character. The brackets therefore have the first
/// say, the file's declaration the second, and the detector the last.
fn legacy(bytes: &[u8]) -> &'static Encoding {
    let declared = DECLARATION.captures(bytes).and_then(|found| Encoding::for_label(&found[1]));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    // A name or two is too little for the detector, but no Latin name has four accents in a row.
    let is_dense = bytes.windows(4).any(|four| four.iter().all(|byte| !byte.is_ascii()));
    let likely = if is_dense { GB18030 } else { WINDOWS_1252 };
    let is_little = bytes.iter().filter(|byte| !byte.is_ascii()).count() < 32;
    let guesses = if is_little { [likely, detected] } else { [detected, likely] };
    (declared.filter(|declared| declared.is_ascii_compatible()).into_iter())
        .chain(guesses)
        .chain([GB18030, WINDOWS_1252])
        .filter_map(|encoding| {
            let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
            Some((unmatched_brackets(&text), encoding))
        })
        .min_by_key(|&(unmatched, _)| unmatched)
        .map_or(WINDOWS_1252, |(_, encoding)| encoding)
}

/// A `[` that is left open and a `]` too many both count, so that one cannot hide the other.
fn unmatched_brackets(text: &str) -> usize {
    let (mut unmatched, mut is_open, mut chars) = (0, false, text.chars());
    while let Some(char) = chars.next() {
        match char {
            '\\' => drop(chars.next()),
            '[' | ']' => {
                unmatched += usize::from(is_open == (char == '['));
                is_open = char == '[';
            }
            _ => {}
        }
    }
    unmatched + usize::from(is_open)
}
