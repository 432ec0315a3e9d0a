use super::*;
use crate::grid::tests::{brute_force, grid, points, random_games};

fn solve(grid: &Grid) -> Verdict {
    Solver { nodes_left: u32::MAX, ..Solver::new() }.solve(grid).unwrap()
}

#[test]
fn verdicts_and_winning_moves_agree_with_brute_force() {
    for grid in random_games(4, 8).take(150).chain(random_games(6, 9).take(150)) {
        let verdict = solve(&grid);
        assert_eq!(verdict.winner, brute_force(&grid), "{grid:?}");
        assert_eq!(verdict.winning_move(&grid).is_some(), verdict.winner == grid.mover);
        if let Some(point) = verdict.winning_move(&grid) {
            let mut after = grid.clone();
            after.play(point);
            assert!(after.has_won(grid.mover) || brute_force(&after) == grid.mover, "{grid:?}");
        }
    }
}

#[test]
fn a_proof_holds_when_the_loser_gets_every_cell_outside_it() {
    for mut grid in random_games(7, 30).take(200) {
        let Verdict { winner, proof, .. } = solve(&grid);
        (grid.empty - proof).iter().for_each(|point| grid.place(winner.opponent(), point));
        assert_eq!(solve(&grid).winner, winner, "{grid:?}");
    }
}

#[test]
fn a_stone_between_two_ziggurats_wins_without_search() {
    let after_centre = Grid { mover: Color::White, ..grid(5, "c3", "") };
    let analysis = Analyst::default().analyse(&after_centre);
    assert!(matches!(analysis, Analysis::Decided(Verdict { winner: Color::Black, .. })));
}

#[test]
fn a_threat_confines_the_reply_to_its_carrier() {
    let threatened = Grid { mover: Color::White, ..grid(9, "a1 a2 a3 a4 a5 a6 a7 a8", "b8") };
    let Analysis::Open(open) = Analyst::default().analyse(&threatened) else { panic!("decided") };
    assert_eq!(open.must_play, points("a9"));
}
