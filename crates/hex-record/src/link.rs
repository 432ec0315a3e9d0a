//! HexWorld and trmph links. They are read as text, and never fetched.

use std::sync::LazyLock;

use hex_core::{Color, Size};
use percent_encoding::percent_decode_str;
use regex::Regex;

use crate::draft::{Draft, Format, choose};
use crate::error::{Problem, RecordError, quote};
use crate::limits::MAX_NODES;
use crate::record::{Action, Cause, Ending, Move, Record};
use crate::replay::check_count;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// The site, or nothing if the text starts at the `#`; then all up to what ends a link in prose.
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?i)(?:(hexworld\.org|trmph\.com)[\w/.?=&-]*#|^\s*#\b)([^\s<>()\[\]"']*)"#)
});
static HEAD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^([0-9]+)(?:x([0-9]+))?(?:r[0-9]+|c[0-9]+|m|n)*$"));
static STEP: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:[a-z][0-9]+|:[sp]|:[rf][bw])"));
/// What a mail program leaves after a link that it has broken across lines.
static REMAINDER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^\s+([0-9]*(?:[a-s][0-9]{1,2}|:[a-z]{1,2}|,)+|[0-9]+)[ \t]*(?:\n|$)")
});

pub(crate) fn is_in(text: &str) -> bool {
    let text = percent_decode_str(text).decode_utf8_lossy();
    LINK.captures_iter(&text).any(|link| link.get(1).is_some() || link[2].contains(','))
}

pub(crate) fn read(text: &str, game: usize) -> Result<Draft, RecordError> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let links = LINK.captures_iter(&text).filter(|l| l.get(1).is_some() || l[2].contains(','));
    let links: Vec<_> = links.collect();
    let games = links.len();
    let link = choose(game, links)?;
    let mut rest = &text[link.get_match().end()..];
    let mut fragment = link[2].to_owned();
    while let Some(more) = REMAINDER.captures(rest).and_then(|found| found.get(1)) {
        fragment += more.as_str();
        rest = &rest[more.end()..];
    }
    if let Some(word) = rest.lines().next().and_then(|line| line.split_whitespace().next())
        && STEP.is_match(word)
    {
        let cause =
            format!("The link is followed by {}, which looks like more moves.", quote(word));
        return Err(Problem::Unreadable.because(cause + " Join them to it, or remove them."));
    }

    let is_trmph = link.get(1).is_some_and(|site| site.as_str().eq_ignore_ascii_case("trmph.com"));
    let mut parts = fragment.trim_end_matches(['.', ';', '!', '?']).split(',');
    let record = Record::new(size(parts.next().unwrap_or_default())?);
    let format = if is_trmph { Format::Trmph } else { Format::Hexworld };
    let mut draft = Draft { games, ..Draft::new(record, format) };
    let mut turn = Color::Black;
    for (index, moves) in parts.enumerate() {
        if index == 1 && !moves.is_empty() {
            draft.cursor = Some(draft.record.nodes.len() - 1);
        }
        read_moves(moves, &mut turn, &mut draft.record)?;
    }
    Ok(draft)
}

fn size(head: &str) -> Result<Size, RecordError> {
    let unreadable = |cause| Problem::Unreadable.because(format!("The link's {cause}."));
    let found = (HEAD.captures(head))
        .ok_or_else(|| unreadable(format!("# is followed by {}, not by a size", quote(head))))?;
    if found.get(2).is_some_and(|rows| rows.as_str() != &found[1]) {
        return Err(unreadable(format!("board, {}, has sides of two lengths", quote(head))));
    }
    let size = found[1].parse().ok().and_then(|side| Size::new(side).ok());
    size.ok_or_else(|| {
        unreadable(format!("size is {}, but sizes run from 2 to 19", quote(&found[1])))
    })
}

fn read_moves(mut text: &str, turn: &mut Color, record: &mut Record) -> Result<(), RecordError> {
    while !text.is_empty() {
        let number = record.nodes.len();
        check_count(number, MAX_NODES, "moves")?;
        let step = STEP.find(text).map_or("", |step| step.as_str());
        let side = if step.ends_with(['b', 'B']) { Color::Black } else { Color::White };
        let (color, action) = match step {
            ":s" => (*turn, Action::SwapPieces),
            ":S" => (*turn, Action::SwapSides),
            ":p" | ":P" => (*turn, Action::Pass),
            _ if step.starts_with(":r") || step.starts_with(":R") => (side, Action::Resign),
            _ if step.starts_with(':') => (side, Action::Forfeit),
            _ => match step.parse() {
                Ok(cell) => (*turn, Action::Place(cell)),
                Err(_) => {
                    let shown = quote(if step.is_empty() { text } else { step });
                    let cause = format!("Move {number}: {shown} is not a cell of the board.");
                    return Err(Problem::Unreadable.because(cause));
                }
            },
        };
        let play = Move { color, action };
        record.push(play);
        (*turn, text) = (play.next_turn(*turn), &text[step.len()..]);
    }
    Ok(())
}

impl Record {
    /// The main line as a link to HexWorld, which counts a loss on time as a forfeit.
    pub fn hexworld_link(&self) -> Result<String, RecordError> {
        let mut moves = self.plain_moves("HexWorld link")?;
        if let Some(Ending { winner: Some(winner), cause: Some(cause) }) = self.info.result
            && !moves.last().is_some_and(|last| last.ends_the_game())
        {
            let action = if cause == Cause::Resignation { Action::Resign } else { Action::Forfeit };
            moves.push(Move { color: winner.opponent(), action });
        }
        let steps = moves.into_iter().map(|Move { color, action }| match action {
            Action::Place(cell) => cell.to_string(),
            Action::SwapPieces => ":s".to_owned(),
            Action::SwapSides => ":S".to_owned(),
            Action::Pass => ":p".to_owned(),
            Action::Resign => format!(":r{}", &color.name()[..1]),
            Action::Forfeit => format!(":f{}", &color.name()[..1]),
        });
        Ok(format!(
            "https://hexworld.org/board/#{}c1,{}",
            self.size.get(),
            String::from_iter(steps)
        ))
    }
}
