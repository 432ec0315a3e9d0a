use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;

/// A board with these stones, and Black to move.
pub(crate) fn grid(side: usize, black: &str, white: &str) -> Grid {
    let mut grid = Grid::new(&Board::new(Size::new(side).unwrap()), Color::Black);
    for (color, cells) in Color::ALL.into_iter().zip([black, white]) {
        points(cells).iter().for_each(|point| grid.place(color, point));
    }
    grid
}

pub(crate) fn points(cells: &str) -> PointSet {
    cells.split_whitespace().map(|cell| cell.parse::<hex_core::Cell>().unwrap().into()).collect()
}

/// Random stones of random colours, which leave `empty` cells.
fn random_board(side: usize, empty: usize, rng: &mut SmallRng) -> Board {
    let mut board = Board::new(Size::new(side).unwrap());
    let mut cells: Vec<_> = board.empty_cells().collect();
    cells.shuffle(rng);
    for &cell in &cells[empty..] {
        board.place(Color::at_ply(rng.random_range(0..2)), cell).unwrap();
    }
    board
}

/// The same unfinished games each time, with either side to move.
pub(crate) fn random_games(side: usize, empty: usize) -> impl Iterator<Item = Grid> {
    let mut rng = SmallRng::seed_from_u64(side as u64);
    std::iter::repeat_with(move || random_board(side, empty, &mut rng))
        .filter(|board| board.winner().is_none())
        .enumerate()
        .map(|(index, board)| Grid::new(&board, Color::at_ply(index)))
}

/// The winner under perfect play, by trying every move.
pub(crate) fn brute_force(grid: &Grid) -> Color {
    let wins_after = |point| {
        let mut after = grid.clone();
        after.play(point);
        after.has_won(grid.mover) || brute_force(&after) == grid.mover
    };
    if grid.sensible_moves().iter().any(wins_after) { grid.mover } else { grid.mover.opponent() }
}

#[test]
fn wins_and_winning_points_agree_with_the_rules_on_every_size() {
    let mut rng = SmallRng::seed_from_u64(0);
    for side in (2..=19).cycle().take(360) {
        let board = random_board(side, side * side / 6, &mut rng);
        let grid = Grid::new(&board, Color::Black);
        for color in Color::ALL {
            assert_eq!(grid.has_won(color), board.winner() == Some(color));
            for cell in board.empty_cells().filter(|_| board.winner().is_none()) {
                let mut after = board.clone();
                after.place(color, cell).unwrap();
                let wins = grid.winning_points(color).contains(cell.into());
                assert_eq!(wins, after.winner().is_some());
            }
        }
    }
}

#[test]
fn the_colour_of_a_dead_cell_never_changes_the_winner() {
    let mut dead_cells = 0;
    for grid in random_games(5, 8).take(200) {
        for dead in grid.empty.iter().filter(|&point| grid.is_dead(point)) {
            dead_cells += 1;
            for filling in 0..256 {
                let black_wins = |color| {
                    let mut full = grid.clone();
                    for (bit, point) in grid.empty.iter().enumerate() {
                        let other = Color::at_ply(filling >> bit);
                        full.place(if point == dead { color } else { other }, point);
                    }
                    full.has_won(Color::Black)
                };
                assert_eq!(black_wins(Color::Black), black_wins(Color::White));
            }
        }
    }
    assert!(dead_cells > 100);
}

#[test]
fn stones_needed_counts_the_shortest_route() {
    assert_eq!(grid(5, "c2 c3", "").stones_needed(Color::Black), Some(3));
    assert_eq!(grid(5, "c1 c2 c3 c4 c5", "").stones_needed(Color::White), None);
}

#[test]
fn routes_follow_bridges_and_the_ziggurat() {
    let open = grid(11, "f3 e5 e8", "");
    let routes = Routes::new(&open, Color::Black);
    assert_eq!(routes.carriers(), points("e4 f4"));
    assert_eq!(routes.layers(0)[0], points("f3 e5"));
    assert!(routes.layers(0)[1].meets(points("e8")));
    // g2 lies in both mirror images of the template.
    assert!(Routes::new(&grid(11, "f3", "g2"), Color::Black).layers(0)[0].is_empty());
}
