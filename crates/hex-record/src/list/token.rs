//! The words of a move list.

use std::sync::LazyLock;

use hex_core::Color;
use regex::Regex;

use crate::record::Action;

/// In order: a word of the game, a letter and a number, a number, and anything else that is no mere
/// separator. A word with digits after it, such as `dd7`, stays whole so that it is refused.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let source = r#"(?i)swap(?:[-_ ]?(?:pieces|sides))?|resign(?:s|ed)?|forfeit(?:s|ed)?|pass|[a-z]+[0-9]*|[0-9]+|[^\s0-9a-z,;.:()\[\]"'|*#`!?、。“”•–—>-]+"#;
    Regex::new(source).expect("the pattern is valid")
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Action(Action),
    /// A swap that does not say which kind it is.
    Swap,
    Number(usize),
    Side(Color),
    Other(&'a str),
}

pub(super) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    TOKEN.find_iter(line).map(|found| {
        let word = found.as_str().to_ascii_lowercase();
        match word.as_str() {
            "b" | "black" => Token::Side(Color::Black),
            "w" | "white" => Token::Side(Color::White),
            "swap" => Token::Swap,
            _ if word.ends_with("sides") && word.starts_with("swap") => {
                Token::Action(Action::SwapSides)
            }
            _ if word.starts_with("swap") => Token::Action(Action::SwapPieces),
            _ if word.starts_with("resign") => Token::Action(Action::Resign),
            _ if word.starts_with("forfeit") => Token::Action(Action::Forfeit),
            _ => (word.parse().map(Token::Action).ok())
                .or_else(|| word.parse().map(Token::Number).ok())
                .unwrap_or(Token::Other(found.as_str())),
        }
    })
}

/// Chinese and Japanese keyboards type letters, digits and marks in a wide form.
pub(super) fn narrow(char: char) -> char {
    match char {
        '！'..='～' => char::from_u32(u32::from(char) - 0xfee0).unwrap_or(char),
        _ => char,
    }
}
