//! Which game an SGF file holds, and in whose notation.

use std::sync::LazyLock;

use hex_core::{Cell, Color};
use regex::Regex;

use super::syntax::{Item, game_property};
use crate::draft::Format;
use crate::reason::{Reason, excerpt};

/// An event as Little Golem names it, game first (`twixt.ch.24.1.1`), or one that names a game
/// whose moves look like those of Hex.
static EVENT_OF_A_GAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^[a-z]\w*\.[a-z]{2}\.\S+$|havannah|twixt").expect("the pattern is valid")
});

/// With no `GM`, cells of two letters mean Go, unless White starts as it does on Little Golem.
pub(super) fn format(items: &[Item]) -> Result<Format, Reason> {
    let find = |name| game_property(items, name);
    let other_game = |name: &'static str| {
        let text = excerpt(find(name).unwrap_or_default());
        Reason::OtherGame { property: name.to_owned(), text }
    };
    let is_golem = find("SO").is_some_and(|site| site.to_lowercase().contains("littlegolem"));
    let first = items.iter().flat_map(Item::moves).next();
    let stone = items.iter().find_map(|item| item.get("AB").or(item.get("AW")));
    let is_lettered = |text: &str| lettered_cell(text.trim()).is_some();
    let lettered = first.is_some_and(|(_, text)| is_lettered(text));
    let numbered = first.is_some_and(|(_, text)| text.trim().parse::<Cell>().is_ok());
    let white_starts = first.is_some_and(|(color, _)| color == Color::White);
    let go_rules = ["KM", "HA"].into_iter().any(|name| find(name).is_some());
    let other_event = find("EV").is_some_and(|event| {
        EVENT_OF_A_GAME.is_match(event) && !event.to_lowercase().contains("hex")
    });
    match find("GM") {
        Some("11") if is_golem && white_starts && lettered => Ok(Format::LittleGolem),
        Some("11") => Ok(Format::Sgf),
        Some("1") => Err(Reason::GameOfGo),
        Some(_) => Err(other_game("GM")),
        None if !numbered && (go_rules || stone.is_some_and(is_lettered)) => Err(Reason::GameOfGo),
        None if other_event => Err(other_game("EV")),
        // Little Golem numbers the cells of Havannah, and never those of Hex.
        None if is_golem && white_starts && numbered => Err(other_game("SO")),
        None if white_starts && lettered || is_golem && first.is_none() => Ok(Format::LittleGolem),
        None if lettered => Err(Reason::GameOfGo),
        None => Ok(Format::Sgf),
    }
}

/// A column and then a row, both as letters.
pub(super) fn lettered_cell(text: &str) -> Option<Cell> {
    let index = |letter: &u8| letter.to_ascii_lowercase().checked_sub(b'a');
    let [column, row] = text.as_bytes() else { return None };
    Cell::new(index(column)?, index(row)?)
}
