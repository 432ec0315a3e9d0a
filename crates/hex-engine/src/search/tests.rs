use std::time::Duration;

use hex_core::Color;

use super::node::{Candidate, Leaf};
use super::*;
use crate::Network;
use crate::grid::tests::{brute_force, grid, random_games};

fn workers(count: usize) -> Vec<Worker> {
    (0..count).map(|_| Worker::new(Network::shipped())).collect()
}

fn searched(grid: &Grid, limit: Limit, threads: usize) -> Tree {
    let mut tree = Tree::new(grid);
    tree.search(limit, &mut workers(threads));
    tree
}

#[test]
fn proofs_agree_with_brute_force_with_and_without_analysis() {
    let workers = &mut workers(1);
    for (grid, analyse_after) in random_games(5, 7).zip([2, NEVER].repeat(40)) {
        let mut tree = Tree::new(&grid);
        // A move that is forced ends a search, so these visits are made one by one.
        while tree.root.leaf.proof.is_none() {
            let visit = Visit::begin(&mut tree.root, &tree.history, &grid, None, analyse_after);
            tree.root.ascend(&visit.path, visit.find(&mut workers[0]), &mut tree.history);
        }
        let wins = brute_force(&grid) == grid.mover;
        assert_eq!(tree.root.leaf.proof == Some(Proof::Win), wins, "{grid:?}");
    }
}

#[test]
fn a_search_plays_a_winning_move_if_there_is_one_and_a_legal_one_if_not() {
    let workers = &mut workers(2);
    for mut grid in random_games(6, 9).take(400) {
        let mut tree = Tree::new(&grid);
        tree.search(Limit::nodes(2_000), workers);
        let (mover, winner) = (grid.mover, brute_force(&grid));
        assert!(grid.empty.contains(tree.root.best()));
        grid.play(tree.root.best());
        assert!(grid.has_won(mover) || brute_force(&grid) == winner, "{grid:?}");
    }
}

#[test]
fn the_tree_follows_a_game_and_is_dropped_for_another() {
    let mut game = grid(11, "a3", "f6");
    let tree = searched(&game, Limit::nodes(300), 1);
    let (first, child) = tree.root.tried().max_by_key(|(_, child)| child.visits).unwrap();
    let (second, grandchild) = child.tried().next().unwrap();
    let visits = grandchild.visits;
    game.play(first.point);
    game.play(second.point);
    let tree = tree.advance(&game).unwrap();
    assert_eq!(tree.root.visits, visits);
    assert!(tree.advance(&grid(11, "a3", "f6")).is_none());
}

#[test]
fn several_threads_share_one_limit_and_leave_no_visit_pending() {
    fn pending(node: &Node) -> u32 {
        node.pending + node.children.iter().map(pending).sum::<u32>()
    }
    let tree = searched(&grid(11, "a3", "f6"), Limit::nodes(600), 4);
    assert!((300..604).contains(&tree.root.visits), "{}", tree.root.visits);
    assert_eq!(pending(&tree.root), 0);
}

#[test]
fn with_no_time_only_the_root_is_evaluated() {
    let tree = searched(&grid(11, "a3", "f6"), Limit::new(u32::MAX, Duration::ZERO), 2);
    assert_eq!(tree.root.visits, 1);
}

/// A position whose moves are the first cells of the board, all equally likely.
fn leaf(moves: usize, value: f32) -> Finding {
    let points = grid(11, "", "").empty.iter().take(moves);
    let moves = points.map(|point| Candidate::new(point, 0.125)).collect();
    Finding::Leaf(Leaf { moves, value, proof: None })
}

/// A root worth 0, whose moves each got some visits that all found one value for the root's mover.
fn root_in(history: &mut History, mover: Color, moves: &[(u32, f32)]) -> Node {
    let mut root = Node::root(mover);
    root.pending += 1;
    root.ascend(&[], leaf(moves.len(), 0.0), history);
    for (index, &(visits, value)) in moves.iter().enumerate() {
        for _ in 0..visits {
            root.pending += 1;
            root.child(index).pending += 1;
            root.ascend(&[index], leaf(moves.len(), -value), history);
        }
    }
    root
}

fn root_with(moves: &[(u32, f32)]) -> Node {
    root_in(&mut History::default(), Color::Black, moves)
}

#[test]
fn an_error_found_in_one_position_corrects_the_same_side_s_next_one() {
    let history = &mut History::default();
    root_in(history, Color::Black, &[(30, 0.5)]);
    let value = root_in(history, Color::Black, &[(0, 0.0)]).value();
    // Thirty visits replace one another's evidence, and do not pile up to full trust.
    assert!((0.2..0.21).contains(&value), "{value}");
    assert_eq!(root_in(history, Color::White, &[(0, 0.0)]).value(), 0.0);

    history.fade();
    let faded = root_in(history, Color::Black, &[(0, 0.0)]).value();
    assert!(0.0 < faded && faded < value, "{faded}");
}

#[test]
fn a_move_that_did_well_in_one_position_is_tried_first_in_the_next() {
    let history = &mut History::default();
    let first = root_in(history, Color::Black, &[(9, 0.0), (9, 0.4), (9, -0.4)]);
    let mut next = root_in(history, Color::Black, &[(0, 0.0); 3]);
    next.reorder(history);
    let order: Vec<_> = next.leaf.moves.iter().map(|candidate| candidate.point).collect();
    assert_eq!(order, [1, 0, 2].map(|index| first.leaf.moves[index].point));
    let total: f32 = next.leaf.moves.iter().map(|candidate| candidate.prior()).sum();
    assert!((total - 0.375).abs() < 0.005, "{total}");
}

#[test]
fn the_history_leaves_the_cache_alone_so_a_search_repeats() {
    let (grid, workers) = (grid(11, "a3", "f6"), &mut workers(1));
    let [first, second] = [(); 2].map(|()| {
        let mut tree = Tree::new(&grid);
        tree.search(Limit::nodes(400), workers);
        tree.root.tried().map(|(c, child)| (c, child.visits, child.value())).collect::<Vec<_>>()
    });
    assert_eq!(first, second);
}

#[test]
fn a_much_better_value_outweighs_a_few_more_visits() {
    for (moves, best) in [([(30, 0.1), (20, 0.3)], 1), ([(30, 0.1), (20, 0.12)], 0)] {
        let root = root_with(&moves);
        assert_eq!(root.best(), root.leaf.moves[best].point);
    }
}

#[test]
fn a_poor_move_hardly_lowers_a_position_s_value() {
    let value = root_with(&[(30, 0.5), (10, -0.9)]).value();
    assert!((0.47..0.5).contains(&value), "{value}");
}

#[test]
fn self_play_shares_its_visits_by_value_and_never_returns_to_a_refuted_move() {
    assert_eq!(improvement::most_wanted(&Node::default()), None);
    for (moves, wanted) in [
        ([(20, 0.1), (10, 0.1)], 1),
        ([(20, 0.3), (10, 0.1)], 0),
        // Even a poorer move gets some.
        ([(60, 0.3), (2, 0.1)], 1),
    ] {
        let mut root = root_with(&moves);
        assert_eq!(improvement::most_wanted(&root), Some(wanted), "{moves:?}");
        root.children[wanted].leaf.proof = Some(Proof::Win);
        assert_eq!(improvement::most_wanted(&root), Some(1 - wanted), "{moves:?}");
    }
}
