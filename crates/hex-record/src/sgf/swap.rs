//! Which of the two swaps a file means.
//!
//! Old HexGui and Olympiad files write `swap-pieces` or `SWAP` for a swap of sides. The colour of
//! the next move tells for certain. Where no move follows, the program that wrote the file decides.

use std::sync::LazyLock;

use hex_core::Color;
use regex::Regex;

use crate::draft::Draft;
use crate::note::Note;
use crate::reason::Reason;
use crate::record::{Action, Move, Node};
use crate::refusal::Refusal;

/// Programs that knew only the swap of sides. HexGui gained the other in 0.10, and its builds of
/// 2008 and 2009 call themselves `1.0.`.
static SIDES_ONLY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^(?:HexGui:(?:0\.[0-9](?:$|[^0-9])|1\.0\.$)|Hex-benzene:)")
        .expect("the pattern is valid")
});

/// Settles every swap. `unspecified` are the nodes that said only `swap`, in order, and `writer` is
/// the file's `AP`.
pub(super) fn settle(
    draft: &mut Draft,
    unspecified: &[usize],
    writer: &str,
) -> Result<(), Refusal> {
    let children = draft.record.children();
    let knows_sides_only = SIDES_ONLY.is_match(writer);
    for index in 0..children.len() {
        let nodes = &draft.record.nodes;
        let Some(Move { color, action: written @ (Action::SwapPieces | Action::SwapSides) }) =
            nodes[index].play
        else {
            continue;
        };
        let is_unspecified = unspecified.binary_search(&index).is_ok();
        let next = next_movers(nodes, &children, index, is_unspecified);
        let refuse = |reason: Reason| Err(reason.on_line(draft.lines[index]));
        let (action, note) = match (next.contains(&color), next.contains(&color.opponent())) {
            (true, true) => return refuse(Reason::BothColorsAfterSwap),
            (false, true) if written == Action::SwapSides => {
                return refuse(Reason::WrongColorAfterSwap);
            }
            (true, false) => (Action::SwapSides, (!is_unspecified).then_some(Note::SidesSwapped)),
            (false, false) if knows_sides_only => (Action::SwapSides, Some(Note::SwapSidesAssumed)),
            (false, false) if is_unspecified => return refuse(Reason::UnclearSwap),
            (false, _) => (written, None),
        };
        if action != written && draft.notes.is_empty() {
            draft.notes.extend(note);
        }
        draft.record.nodes[index].play = Some(Move { color, action });
    }
    Ok(())
}

/// The colours that move next after a swap, in each variation, looking past nodes with no move.
///
/// A later node that sets the turn overrules the swap. What follows it is thus no reason to doubt
/// a swap that says which kind it is.
fn next_movers(
    nodes: &[Node],
    children: &[Vec<usize>],
    swap: usize,
    is_unspecified: bool,
) -> Vec<Color> {
    let (mut waiting, mut next) = (children[swap].clone(), Vec::from_iter(nodes[swap].turn));
    while let Some(node) = waiting.pop() {
        match nodes[node].play {
            Some(play) if play.ends_the_game() => {}
            Some(play) => next.push(play.color),
            None if nodes[node].turn.is_some() && !is_unspecified => {}
            None => waiting.extend(&children[node]),
        }
    }
    next
}
