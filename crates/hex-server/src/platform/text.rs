//! Making what a player typed fit to store and show.

use hex_protocol::ErrorCode;

use super::error::{Error, Result};

/// One line of at most `most` characters, with single spaces and no control characters.
pub fn one_line(typed: &str, most: usize) -> Result<String> {
    // These would turn round the text that follows them on the page.
    let overrides = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || overrides(c));
    within(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "), most)
}

/// The same for text that keeps its line breaks.
pub fn paragraphs(typed: &str, most: usize) -> Result<String> {
    let lines = typed.lines().map(|line| one_line(line, usize::MAX)).collect::<Result<Vec<_>>>()?;
    within(lines.join("\n").trim().to_owned(), most)
}

fn within(text: String, most: usize) -> Result<String> {
    match text.chars().count() {
        length if length > most => Err(Error::new(
            ErrorCode::TextTooLong,
            format!("That is {length} characters long, and can be at most {most}."),
        )
        .with("most", most)),
        _ => Ok(text),
    }
}

/// A cell that a spreadsheet shows as it is, and takes for no formula, number, date or truth value.
pub fn spreadsheet_text(text: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let small = text.to_lowercase();
    let may_be_date =
        MONTHS.iter().any(|month| small.starts_with(month)) && text.ends_with(char::is_numeric);
    if text.starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else if text.starts_with(char::is_numeric)
        || may_be_date
        || ["true", "false"].contains(&&*small)
    {
        format!("=\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_and_controls_become_spaces_and_characters_are_counted_not_bytes() {
        assert_eq!(one_line(" a\r\n\0b\u{202e}c ", 5).unwrap(), "a b c");
        assert_eq!(one_line("好棋 👨‍👩‍👧", 8).unwrap(), "好棋 👨‍👩‍👧");
        assert_eq!(one_line("好棋好", 2).unwrap_err().0.code, ErrorCode::TextTooLong);
    }
}
