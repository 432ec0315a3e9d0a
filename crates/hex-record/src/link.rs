//! HexWorld and trmph links. They are read as text, and never fetched.

use std::sync::LazyLock;

use hex_core::{Color, Size};
use percent_encoding::percent_decode_str;
use regex::{Captures, Match, Regex};

use crate::draft::{Draft, Format, choose};
use crate::error::RecordError;
use crate::limits::check_nodes;
use crate::note::Note;
use crate::reason::{Reason, excerpt};
use crate::record::{Action, Cause, Ending, Move, Record};
use crate::refusal::Refusal;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// The site and the fragment. Any other character than a fragment's own ends it, whatever markup it
/// belongs to. An ellipsis is taken in, so that a link that was cut short is refused.
static LINK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(hexworld\.org|trmph\.com)[\w/.?=&-]*#([0-9a-z:,…]*)"));
/// A fragment that starts a line, with its `#`, its size, its display flags and its moves.
static FRAGMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?im)^[^\p{L}\p{N}\n#]*(#?)(([0-9]+)(?:x[0-9]+)?((?:r[0-9]+|c[0-9]+|m|n)*),([0-9a-z:,…]*))",
    )
});
static HEAD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^([0-9]+)(?:x([0-9]+))?(?:r[0-9]+|c[0-9]+|m|n)*$"));
static STEP: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:[a-z][0-9]+|:[sp]|:[rf][bw])"));
/// A line of nothing but moves, which a mail program leaves when it breaks a link.
static WRAPPED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^[ \t]*\n\s*([0-9]*(?:[a-s][0-9]{1,2}|:[a-z]{1,2}|,)+)[ \t]*(?:\n|$)")
});
/// A move on the link's own line, with no bracket or quote to set it apart.
static STRAY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?i)^[^\s\p{L}\p{N}<>()\[\]"'|]*[^\S\n]*((?:[a-z][0-9]|:[sp]|:[rf][bw])\S*)"#)
});
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s+([0-9])(?:\s|$)"));

struct Link<'a> {
    format: Format,
    fragment: Match<'a>,
}

fn links(text: &str) -> Vec<Link<'_>> {
    let mut links = Vec::from_iter(LINK.captures_iter(text).filter_map(|found| {
        let is_trmph = found[1].eq_ignore_ascii_case("trmph.com");
        let format = if is_trmph { Format::Trmph } else { Format::Hexworld };
        Some(Link { format, fragment: found.get(2)? })
    }));
    // Markup often has a link twice in one word: as its label and as its target.
    links.dedup_by(|next, first| {
        next.fragment.as_str() == first.fragment.as_str()
            && !text[first.fragment.end()..next.fragment.start()].contains(char::is_whitespace)
    });
    if links.is_empty() {
        let fragments = FRAGMENT.captures_iter(text).filter(|found| is_fragment(found, text));
        let fragments = fragments.filter_map(|found| found.get(2));
        links.extend(fragments.map(|fragment| Link { format: Format::Hexworld, fragment }));
    }
    links
}

/// `2,f6` may be a row of a numbered list and `#2,` may start a title, so one sign is not enough.
fn is_fragment(found: &Captures<'_>, text: &str) -> bool {
    let has_hash = !found[1].is_empty();
    let is_marked = has_hash || !found[4].is_empty();
    let has_moves = STEP.is_match(found[5].trim_start_matches(','));
    let whole = found.get_match();
    let is_alone = !text[whole.end()..].contains(char::is_alphanumeric)
        && !text[..whole.start()].contains(char::is_alphanumeric);
    let signs = [is_marked, has_moves, is_alone].into_iter().filter(|&sign| sign).count();
    signs >= 2 && (has_hash || &found[3] != "1")
}

/// The game with this number, or `None` if the text holds no link.
pub(crate) fn read(text: &str, game: usize) -> Result<Option<Draft>, Refusal> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let links = links(&text);
    let games = links.len();
    if games == 0 {
        return Ok(None);
    }
    let link = choose(game, links)?;
    let mut rest = &text[link.fragment.end()..];
    let mut fragment = link.fragment.as_str().to_owned();
    while let Some(more) = WRAPPED.captures(rest).and_then(|found| found.get(1)) {
        fragment += more.as_str();
        rest = &rest[more.end()..];
    }
    if let Some(stray) = STRAY.captures(rest) {
        return Err(Reason::MovesAfterLink { text: excerpt(&stray[1]) }.into());
    }

    let mut parts = fragment.trim_end_matches(':').split(',');
    let record = Record::new(size(parts.next().unwrap_or_default())?);
    let mut draft = Draft { games, ..Draft::new(record, link.format) };
    let mut turn = Color::Black;
    for (index, moves) in parts.enumerate() {
        if index == 1 && !moves.is_empty() {
            draft.cursor = Some(draft.record.nodes.len() - 1);
        }
        read_moves(moves, &mut turn, &mut draft.record)?;
    }
    if let Some(number) = NUMBER.captures(rest)
        && let Some(Move { action: Action::Place(last), .. }) =
            draft.record.nodes.last().and_then(|node| node.play)
        && format!("{last}{}", &number[1]).parse().is_ok_and(|c| draft.record.size.contains(c))
    {
        draft.notes.push(Note::NumberAfterLink { text: number[1].to_owned() });
    }
    Ok(Some(draft))
}

fn size(head: &str) -> Result<Size, Reason> {
    let found =
        HEAD.captures(head).ok_or_else(|| Reason::LinkWithoutSize { text: excerpt(head) })?;
    if found.get(2).is_some_and(|rows| rows.as_str() != &found[1]) {
        return Err(Reason::NotSquare { text: excerpt(head) });
    }
    let size = found[1].parse().ok().and_then(|side| Size::new(side).ok());
    size.ok_or_else(|| Reason::BadSize { text: excerpt(&found[1]) })
}

fn read_moves(mut text: &str, turn: &mut Color, record: &mut Record) -> Result<(), Refusal> {
    while !text.is_empty() {
        let number = record.nodes.len();
        check_nodes(number)?;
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
                    let text = excerpt(if step.is_empty() { text } else { step });
                    return Err(Reason::NotACell { text }.at_move(number, None));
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
