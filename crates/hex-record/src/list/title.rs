//! The lines above a move list.

use std::borrow::Cow;
use std::sync::LazyLock;

use hex_core::{Cell, Size};
use regex::Regex;

use super::token::{Token, tokens};
use crate::reason::{Reason, excerpt};
use crate::record::Action;

static SIZE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\b([0-9]{1,2}) ?[x×] ?([0-9]{1,2})\b|\bsize\W{0,3}([0-9]{1,2})\b")
        .expect("the pattern is valid")
});

/// A web address, with its host in either group.
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:https?://([\w.-]+)|\b([a-z][\w.-]*\.(?:com|net|org))/)\S*")
        .expect("the pattern is valid")
});

/// A line's title and the rest of it. A label such as "Moves:" is a title on the same line.
pub(super) fn split(line: &str) -> (&str, &str) {
    match line.rsplit_once(':') {
        _ if is_title(line) => (line, ""),
        Some((label, rest)) if is_title(label) => (label, rest),
        _ => ("", line),
    }
}

/// The size that a title states.
pub(super) fn size(title: &str) -> Result<Option<Size>, Reason> {
    let title = without_addresses(title);
    let Some(found) = SIZE.captures(&title) else { return Ok(None) };
    let mut sides = found.iter().skip(1).flatten().filter_map(|side| side.as_str().parse().ok());
    let side = sides.next().filter(|&side| sides.all(|other: usize| other == side));
    let size = side.and_then(|side| Size::new(side).ok());
    size.map(Some).ok_or_else(|| Reason::BadSize { text: excerpt(&found[0]) })
}

/// A cell among a title's words, which may be a room, a round or the first move.
pub(super) fn cell(title: &str) -> Option<Cell> {
    tokens(&words(title)).find_map(|token| match token {
        Token::Action(Action::Place(cell)) => Some(cell),
        _ => None,
    })
}

/// The host of the first web address in a text.
pub(super) fn site(text: &str) -> Option<String> {
    Some(excerpt(ADDRESS.captures(text)?.iter().skip(1).flatten().next()?.as_str()))
}

fn without_addresses(line: &str) -> Cow<'_, str> {
    ADDRESS.replace_all(line, "address")
}

/// Sizes and addresses hold letters and numbers that are no cells, so each becomes a word.
fn words(line: &str) -> String {
    SIZE.replace_all(&without_addresses(line), "size").into_owned()
}

/// Whether a line has prose and no run of moves. A lone mistyped cell is not prose.
fn is_title(line: &str) -> bool {
    let line = words(line);
    let (mut words, mut cells) = (0, 0);
    for token in tokens(&line) {
        match token {
            Token::Action(Action::Place(_)) => cells += 1,
            Token::Other(word)
                if word.len() > 2 && !word.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                words += 1;
            }
            _ => {}
        }
    }
    let is_date = line.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4);
    (words > 0 || is_date) && cells == 0 || words > 1 && cells == 1 && !is_bounded_by_a_cell(&line)
}

/// A cell amid words may be a room or a round. At either end it is a move with a remark.
fn is_bounded_by_a_cell(line: &str) -> bool {
    let mut rest = tokens(line).filter(|token| !matches!(token, Token::Number(_) | Token::Side(_)));
    [rest.next(), rest.last()]
        .iter()
        .any(|end| matches!(end, Some(Token::Action(Action::Place(_)))))
}
