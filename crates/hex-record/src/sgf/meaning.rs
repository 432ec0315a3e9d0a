//! From SGF's properties to a record.

use hex_core::{ByColor, Cell, Color, Size};

use super::swap;
use super::syntax::Item;
use crate::draft::{Draft, Format};
use crate::error::{Problem, RecordError, quote};
use crate::limits::MAX_PLACEMENTS;
use crate::record::{Action, Cause, Ending, Info, Move, Node, Placement, Record};
use crate::replay::check_count;

pub(super) fn interpret(items: &[Item]) -> Result<Draft, RecordError> {
    // Game information belongs in the root, but some editors put it in the node after.
    let find = |name: &str| items.iter().take(2).find_map(|item| item.get(name));
    let format = dialect(items, &find)?;
    let size = find("SZ").map_or(Ok(Size::STANDARD), |text| size(text, items[0].line))?;
    let record = Record { size, info: info(&find), nodes: Vec::new() };
    let mut draft = Draft::new(record, format);

    // A record's root has no move, so if the file's has, it gets a root above it.
    let shift = usize::from(moves(&items[0]).next().is_some());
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
        if moves(item).any(|(_, text)| text.trim().eq_ignore_ascii_case("swap")) {
            unspecified_swaps.push(draft.record.nodes.len());
        }
        // In a game from Little Golem the turns always alternate.
        let mut turn = parent.map_or(Color::Black, |parent| turns[parent]);
        if let Some(play) = node.play.filter(|_| format == Format::LittleGolem) {
            if play.color != turn && !play.ends_the_game() {
                let cause = format!("{} is out of turn, so a move may be missing", play.action);
                return Err(Problem::Unreadable.on_line(item.line, cause));
            }
            turn = play.next_turn(turn);
        }
        turns.push(turn);
        draft.record.nodes.push(node);
        draft.lines.push(item.line);
    }
    if format == Format::Sgf {
        swap::settle(&mut draft, &unspecified_swaps)?;
    }
    Ok(draft)
}

fn moves(item: &Item) -> impl Iterator<Item = (Color, &str)> {
    item.values.iter().filter_map(|(name, value)| match name.as_str() {
        "B" => Some((Color::Black, value.as_str())),
        "W" => Some((Color::White, value.as_str())),
        _ => None,
    })
}

/// With no `GM`, cells of two letters mean Go, unless White starts as it does on Little Golem.
fn dialect<'a>(
    items: &[Item],
    find: &impl Fn(&str) -> Option<&'a str>,
) -> Result<Format, RecordError> {
    let go = || Problem::NotHex.because("This SGF file holds a game of Go, not of Hex.");
    let is_golem = find("SO").is_some_and(|site| site.to_lowercase().contains("littlegolem"));
    let first = items.iter().flat_map(moves).next();
    let stone = items.iter().find_map(|item| item.get("AB").or(item.get("AW")));
    let lettered = |text: &str| lettered_cell(text.trim()).is_some();
    let white_starts = first.is_some_and(|(color, text)| color == Color::White && lettered(text));
    let go_rules = ["KM", "HA"].into_iter().any(|name| find(name).is_some());
    let numbered = first.is_some_and(|(_, text)| text.trim().parse::<Cell>().is_ok());
    match find("GM") {
        Some("11") if is_golem && white_starts => Ok(Format::LittleGolem),
        Some("11") => Ok(Format::Sgf),
        Some("1") => Err(go()),
        Some(other) => {
            let cause = format!("This SGF file is for another game: its GM is {}", quote(other));
            Err(Problem::NotHex.because(cause + ", and that of Hex is 11."))
        }
        None if numbered => Ok(Format::Sgf),
        None if go_rules || stone.is_some_and(lettered) => Err(go()),
        None if white_starts || is_golem && first.is_none() => Ok(Format::LittleGolem),
        None if first.is_some_and(|(_, text)| lettered(text)) => Err(go()),
        None => Ok(Format::Sgf),
    }
}

fn size(text: &str, line: usize) -> Result<Size, RecordError> {
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    let side = columns.parse().ok().filter(|_| columns == rows);
    side.and_then(|side| Size::new(side).ok()).ok_or_else(|| {
        let cause = format!("the size is {}, but boards run from 2×2 to 19×19", quote(text));
        Problem::Unreadable.on_line(line, cause)
    })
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

fn node(item: &Item, format: Format, placements: &mut usize) -> Result<Node, RecordError> {
    let refuse = |text: &str, cause: &str| {
        Problem::Unreadable.on_line(item.line, format!("{} {cause}", quote(text)))
    };
    let mut node = Node::default();
    for (name, value) in &item.values {
        let stone = match name.as_str() {
            "AB" => Some(Color::Black),
            "AW" => Some(Color::White),
            "AE" => None,
            _ if is_mistyped_move(name, value) => {
                return Err(refuse(value, &format!("is a cell, but {name} is neither B nor W")));
            }
            _ => continue,
        };
        if !value.trim().is_empty() {
            let cells = area(value).ok_or_else(|| refuse(value, "is not a cell of the board"))?;
            *placements += cells.len();
            check_count(*placements, MAX_PLACEMENTS, "setup stones")?;
            node.setup.extend(cells.into_iter().map(|cell| Placement { cell, stone }));
        }
    }

    let mut moves = moves(item);
    if let Some((tag, text)) = moves.next() {
        let action = action(text).ok_or_else(|| refuse(text, "is not a cell of the board"))?;
        let color = if format == Format::LittleGolem { tag.opponent() } else { tag };
        node.play = Some(Move { color, action });
        let clock = item.get(if tag == Color::Black { "BL" } else { "WL" });
        node.remaining = clock.and_then(|text| text.parse().ok()).filter(|s: &f64| s.is_finite());
    }
    if let Some((_, text)) = moves.next() {
        return Err(refuse(text, "is a second move in one node, so a ; is missing"));
    }
    if let Some(text) = item.get("PL") {
        node.turn = Some(color(text).ok_or_else(|| refuse(text, "in PL is neither B nor W"))?);
    }
    let comments = item.values.iter().filter(|entry| entry.0 == "C").map(|entry| entry.1.trim());
    node.comment = Some(comments.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty());
    Ok(node)
}

/// An unknown property is passed over, unless it is a move with a slip in its name.
fn is_mistyped_move(name: &str, value: &str) -> bool {
    let is_known = ["B", "W", "PB", "PW", "BT", "WT", "TB", "TW", "LB", "VW"].contains(&name);
    !is_known && name.contains(['B', 'W']) && value.parse::<Cell>().is_ok()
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

/// A column and then a row, both as letters.
fn lettered_cell(text: &str) -> Option<Cell> {
    let index = |letter: &u8| letter.to_ascii_lowercase().checked_sub(b'a');
    let [column, row] = text.as_bytes() else { return None };
    Cell::new(index(column)?, index(row)?)
}
