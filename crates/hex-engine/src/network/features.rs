//! The network's input: the board as the mover sees it, with what a shallow network cannot see.
//!
//! A change to the meaning of a plane needs a new version of the weights' format. A spare plane
//! can be given a meaning without one, if its weights are first set to zero.

use hex_core::{ByColor, Color};

use super::kernel::WIDTH;
use crate::grid::{Grid, Point, PointSet, Routes};

/// The byte that stands for 1.
pub(super) const ONE: u8 = 64;

const EMPTY: usize = 0;
const DEAD: usize = 1;
/// Where the mover's planes start, then the opponent's.
const SIDES: [usize; 2] = [2, 15];

// Counted from the start of a side's planes.
const STONE: usize = 0;
const BRIDGE_CARRIER: usize = 1;
const ON_BEST_ROUTE: usize = 2;
const BEST_ROUTE_SHORTNESS: usize = 3;
const SOLID_ROUTE_SHORTNESS: usize = 4;
const EDGES: [usize; 2] = [5, 9];

// Counted from the start of an edge's planes.
const ON_EDGE: usize = 0;
const JOINED: usize = 1;
const BRIDGED: usize = 2;
const NEARNESS: usize = 3;

/// Where a point comes among the network's cells. White's view is transposed, so that the mover
/// always joins top and bottom.
pub(crate) fn slot(grid: &Grid, point: Point) -> usize {
    let (row, column) = match grid.mover {
        Color::Black => (point.row(), point.column()),
        Color::White => (point.column(), point.row()),
    };
    (row - 1) * grid.side() + column - 1
}

/// Fills in each cell's planes, by [`slot`], and returns the stones that each side still needs.
pub(crate) fn encode(grid: &Grid, cells: &mut Vec<[u8; WIDTH]>) -> ByColor<u8> {
    cells.clear();
    cells.resize(grid.size.area(), [0; WIDTH]);
    for point in grid.empty.iter() {
        let cell = &mut cells[slot(grid, point)];
        cell[EMPTY] = ONE;
        cell[DEAD] = ONE * u8::from(grid.is_dead(point));
    }
    ByColor::from_fn(|color| encode_side(grid, color, cells))
}

fn encode_side(grid: &Grid, color: Color, cells: &mut [[u8; WIDTH]]) -> u8 {
    let first = SIDES[usize::from(color != grid.mover)];
    let edges = grid.edges(color);
    let own = grid.stones[color] - (edges[0] | edges[1]);
    let usable = own | grid.empty;
    let routes = Routes::new(grid, color);
    let mut paint = |plane: usize, points: PointSet, value: u8| {
        points.iter().for_each(|point| cells[slot(grid, point)][first + plane] = value);
    };
    paint(STONE, own, ONE);
    paint(BRIDGE_CARRIER, routes.carriers(), ONE);

    let layers = [routes.layers(0), routes.layers(1)];
    for ((planes, line), layers) in EDGES.into_iter().zip(edges).zip(&layers) {
        paint(planes + ON_EDGE, line.grown() & usable, ONE);
        paint(planes + JOINED, line.flood(own).grown() & usable, ONE);
        paint(planes + BRIDGED, layers[0] | (layers[1] & grid.empty), ONE);
        for (distance, &layer) in layers.iter().enumerate() {
            paint(planes + NEARNESS, layer, shortness(distance, Routes::HORIZON));
        }
    }

    // The cells whose distances to the two edges add up to `sum`.
    let adding_to = |sum: usize| {
        let pairs = layers[0].iter().zip((0..=sum).rev());
        pairs.fold(PointSet::default(), |all, (&near, rest)| {
            layers[1].get(rest).map_or(all, |&far| all | (near & far))
        })
    };
    // Both distances count an empty cell's own stone.
    let route_of = |length| (adding_to(length) & own) | (adding_to(length + 1) & grid.empty);
    let best = (0..Routes::HORIZON).find(|&length| !route_of(length).is_empty());
    if let Some(best) = best {
        paint(ON_BEST_ROUTE, route_of(best), ONE);
        paint(ON_BEST_ROUTE, route_of(best + 1), ONE / 3);
    }

    let needed = grid.stones_needed(color).unwrap_or(u8::MAX);
    for cell in cells {
        cell[first + BEST_ROUTE_SHORTNESS] = best.map_or(0, |n| shortness(n, Routes::HORIZON));
        cell[first + SOLID_ROUTE_SHORTNESS] = shortness(needed.into(), 2 * Routes::HORIZON);
    }
    needed
}

/// Falls evenly from [`ONE`] at no distance to 0 at the horizon.
fn shortness(distance: usize, horizon: usize) -> u8 {
    (horizon.saturating_sub(distance) * usize::from(ONE) / horizon) as u8
}
