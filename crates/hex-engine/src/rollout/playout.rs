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
        let point = last.and_then(|last| grid.bridge_reply(last)).unwrap_or_else(|| {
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
