use hex_core::Color;
use rand::RngExt;
use rand::rngs::SmallRng;

use crate::grid::{Grid, Point};

/// Fills the board at random, except that a threatened bridge is saved, and returns the winner.
///
/// `order` is scratch space.
pub(super) fn play_out(
    grid: &mut Grid,
    mut last: Option<Point>,
    order: &mut Vec<Point>,
    rng: &mut SmallRng,
) -> Color {
    order.clear();
    order.extend(grid.empty.iter());
    // Replies stay in `order` and are skipped when they are drawn.
    for _ in 0..order.len() {
        let point = last.and_then(|last| bridge_reply(grid, last)).unwrap_or_else(|| {
            loop {
                let point = order.swap_remove(rng.random_range(0..order.len() as u32) as usize);
                if grid.empty.contains(point) {
                    break point;
                }
            }
        });
        grid.play(point);
        last = Some(point);
    }
    // A full board has exactly one winner.
    if grid.has_won(Color::Black) { Color::Black } else { Color::White }
}

/// The other cell of a bridge of the mover's into which `intrusion` was just played.
fn bridge_reply(grid: &Grid, intrusion: Point) -> Option<Point> {
    let own = grid.stones[grid.mover].ring(intrusion);
    let flanked = (own << 1 | own >> 5) & (own >> 1 | own << 5);
    let replies = flanked & grid.empty.ring(intrusion);
    (replies != 0).then(|| intrusion.neighbour(replies.trailing_zeros() as usize))
}
