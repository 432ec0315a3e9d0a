//! Which of the two swaps a file means.
//!
//! Old HexGui and Olympiad files write `swap-pieces` or `SWAP` for a swap of sides, under the same
//! version tags as newer ones. Only the colour of the next move tells them apart.

use crate::draft::{Draft, Note};
use crate::error::{Problem, RecordError};
use crate::record::{Action, Move};

/// Settles every swap. `unspecified` are the nodes that said only `swap`, in order.
pub(super) fn settle(draft: &mut Draft, unspecified: &[usize]) -> Result<(), RecordError> {
    let children = draft.record.children();
    for index in 0..children.len() {
        let nodes = &draft.record.nodes;
        let Some(Move { color, action: written @ (Action::SwapPieces | Action::SwapSides) }) =
            nodes[index].play
        else {
            continue;
        };
        // The colours that move next, in each variation, looking past nodes with no move.
        let (mut waiting, mut next) = (children[index].clone(), Vec::from_iter(nodes[index].turn));
        while let Some(node) = waiting.pop() {
            match nodes[node].play {
                Some(play) if play.ends_the_game() => {}
                Some(play) => next.push(play.color),
                None => waiting.extend(&children[node]),
            }
        }
        let refuse = |cause| Err(Problem::Unreadable.on_line(draft.lines[index], cause));
        let is_unspecified = unspecified.binary_search(&index).is_ok();
        let action = match (next.contains(&color), next.contains(&color.opponent())) {
            (true, true) => {
                return refuse("both colours move after the swap, so its kind is unclear");
            }
            (true, false) => Action::SwapSides,
            (false, true) if written == Action::SwapSides => {
                return refuse(
                    "after swap-sides the same colour is still to move, but the other does",
                );
            }
            (false, false) if is_unspecified => {
                return refuse("no move follows the swap, so write swap-pieces or swap-sides");
            }
            (false, _) => written,
        };
        if action != written && !is_unspecified && draft.notes.is_empty() {
            draft.notes.push(Note::SidesSwapped);
        }
        draft.record.nodes[index].play = Some(Move { color, action });
    }
    Ok(())
}
