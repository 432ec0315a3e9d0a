use std::sync::Arc;
use std::time::Duration;

use super::node::{Candidate, Finding, Leaf};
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
            let visit = Visit::begin(&mut tree.root, &grid, None, analyse_after);
            tree.root.ascend(&visit.path, visit.find(&mut workers[0]));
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

/// A root worth 0, whose moves each got some visits that all found one value for the root's mover.
fn root_with(moves: &[(u32, f32)]) -> Node {
    let points = grid(11, "", "").empty.iter().take(moves.len());
    let candidates: Arc<[_]> = points.map(|point| Candidate::new(point, 0.1)).collect();
    let leaf = |value| Finding::Leaf(Leaf { moves: candidates.clone(), value, proof: None });
    let mut root = Node::default();
    root.pending += 1;
    root.ascend(&[], leaf(0.0));
    for (index, &(visits, value)) in moves.iter().enumerate() {
        for _ in 0..visits {
            root.pending += 1;
            root.child(index).pending += 1;
            root.ascend(&[index], leaf(-value));
        }
    }
    root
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
