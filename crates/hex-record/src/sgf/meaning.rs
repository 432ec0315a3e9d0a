//! From SGF's properties to a record.

use hex_core::{ByColor, Cell, Color, Size};

use super::dialect::{self, lettered_cell};
use super::syntax::{Item, game_property};
use super::{carry, swap};
use crate::draft::{Draft, Format};
use crate::limits::check_placements;
use crate::note::Note;
use crate::properties::is_mistyped_move;
use crate::reason::{Reason, excerpt};
use crate::record::{Action, Cause, Ending, Info, Move, Node, Placement, Record};
use crate::refusal::Refusal;

pub(super) fn interpret(items: &[Item]) -> Result<Draft, Refusal> {
    let find = |name: &str| game_property(items, name);
    let format = dialect::format(items)?;
    let size = find("SZ").map_or(Ok(Size::STANDARD), |text| size(text, items[0].line))?;
    let record = Record { size, info: info(&find), nodes: Vec::new() };
    let mut draft = Draft::new(record, format);

    // A record's root has no move, so if the file's has, it gets a root above it.
    let shift = usize::from(items[0].moves().next().is_some());
    if shift == 1 {
        draft.record.nodes.push(Node::default());
        draft.lines.push(items[0].line);
    }
    let (mut placements, mut unspecified_swaps) = (0, Vec::new());
    // Whose turn it is after each node.
    let mut turns = vec![Color::Black; shift];
    for item in items {
        let parent = item.parent.map(|parent| parent + shift).or((shift == 1).then_some(0));
        let node = Node { parent, ..node(item, format, &mut placements)? };
        if item.moves().any(|(_, text)| text.trim().eq_ignore_ascii_case("swap")) {
            unspecified_swaps.push(draft.record.nodes.len());
        }
        // In a game from Little Golem the turns always alternate.
        let mut turn = parent.map_or(Color::Black, |parent| turns[parent]);
        if let Some(play) = node.play.filter(|_| format == Format::LittleGolem) {
            if play.color != turn && !play.ends_the_game() {
                return Err(Reason::OutOfTurn { text: play.action.to_string() }.on_line(item.line));
            }
            turn = play.next_turn(turn);
        }
        turns.push(turn);
        draft.record.nodes.push(node);
        draft.lines.push(item.line);
    }
    if format == Format::Sgf {
        swap::settle(&mut draft, &unspecified_swaps, find("AP").unwrap_or_default())?;
    }
    let quoted_move = items.iter().find_map(|item| item.quoted_move);
    draft.notes.extend(quoted_move.map(|line| Note::MoveInComment { line }));
    carry::other_properties(items, &mut draft);
    Ok(draft)
}

fn size(text: &str, line: usize) -> Result<Size, Refusal> {
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    let side = columns.parse().ok().filter(|_| columns == rows);
    let size = side.and_then(|side| Size::new(side).ok());
    size.ok_or_else(|| Reason::BadSize { text: excerpt(text) }.on_line(line))
}

fn info<'a>(find: &impl Fn(&str) -> Option<&'a str>) -> Info {
    let text =
        |name| find(name).filter(|text| !text.is_empty()).map(|text| text.replace('\n', " "));
    let seconds = |text: &str| text.parse::<f64>().ok().map(|seconds| seconds as u32);
    let fischer = find("OT").filter(|overtime| overtime.to_lowercase().contains("fischer"));
    Info {
        players: ByColor { black: text("PB"), white: text("PW") },
        date: text("DT"),
        event: text("EV").filter(|event| event != "null"),
        source: text("SO"),
        initial: find("TM").and_then(seconds),
        increment: fischer.and_then(|overtime| overtime.split(' ').find_map(seconds)),
        result: find("RE").and_then(ending),
    }
}

fn ending(text: &str) -> Option<Ending> {
    let text = text.to_ascii_lowercase();
    let (side, how) = text.split_once('+').unwrap_or((&text, ""));
    let cause = match how.chars().next() {
        Some('r') => Some(Cause::Resignation),
        Some('t') => Some(Cause::Timeout),
        Some('f') => Some(Cause::Forfeit),
        _ => None,
    };
    let winner = if side == "void" { None } else { Some(color(side)?) };
    Some(Ending { winner, cause })
}

fn color(text: &str) -> Option<Color> {
    match text.to_ascii_lowercase().as_str() {
        "b" | "black" | "1" => Some(Color::Black),
        "w" | "white" | "2" => Some(Color::White),
        _ => None,
    }
}

fn node(item: &Item, format: Format, placements: &mut usize) -> Result<Node, Refusal> {
    let refuse = |reason: Reason| reason.on_line(item.line);
    let no_cell = |text: &str| refuse(Reason::NotACell { text: excerpt(text) });
    let mut node = Node::default();
    for (name, value) in &item.values {
        let stone = match name.as_str() {
            "AB" => Some(Color::Black),
            "AW" => Some(Color::White),
            "AE" => None,
            _ if is_mistyped_move(name, value) => {
                let (property, text) = (name.clone(), excerpt(value));
                return Err(refuse(Reason::MistypedMove { property, text }));
            }
            _ => continue,
        };
        if !value.trim().is_empty() {
            let cells = area(value).ok_or_else(|| no_cell(value))?;
            *placements += cells.len();
            check_placements(*placements)?;
            node.setup.extend(cells.into_iter().map(|cell| Placement { cell, stone }));
        }
    }

    let mut moves = item.moves();
    if let Some((tag, text)) = moves.next() {
        let action = action(text).ok_or_else(|| no_cell(text))?;
        let color = if format == Format::LittleGolem { tag.opponent() } else { tag };
        node.play = Some(Move { color, action });
        let clock = item.get(if tag == Color::Black { "BL" } else { "WL" });
        node.remaining = clock.and_then(|text| text.parse().ok()).filter(|s: &f64| s.is_finite());
    }
    if let Some((_, text)) = moves.next() {
        return Err(refuse(Reason::TwoMovesInNode { text: excerpt(text) }));
    }
    if let Some(text) = item.get("PL") {
        node.turn =
            Some(color(text).ok_or_else(|| refuse(Reason::BadTurn { text: excerpt(text) }))?);
    }
    let comments = item.values.iter().filter(|entry| entry.0 == "C").map(|entry| entry.1.trim());
    node.comment = Some(comments.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty());
    Ok(node)
}

fn action(text: &str) -> Option<Action> {
    let text = String::from_iter(text.split_whitespace()).to_ascii_lowercase();
    match text.as_str() {
        "" => Some(Action::Pass),
        "swap" => Some(Action::SwapPieces),
        _ => text.parse().ok().or_else(|| lettered_cell(&text).map(Action::Place)),
    }
}

/// One cell, or all between two corners.
fn area(text: &str) -> Option<Vec<Cell>> {
    let cell = |text: &str| text.trim().parse().ok().or_else(|| lettered_cell(text.trim()));
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to): (Cell, Cell) = (cell(from)?, cell(to)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let rows = span(from.row(), to.row());
    rows.flat_map(|row| span(from.column(), to.column()).map(move |c| Cell::new(c, row))).collect()
}
