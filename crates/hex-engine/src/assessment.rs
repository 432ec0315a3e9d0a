//! A search's findings, for a person to read.

use hex_core::{Cell, Color};

use crate::grid::{Grid, Point};
use crate::limit::Limit;
use crate::search::{Node, Proof, Tree, Worker};

const MAX_CHOICES: usize = 12;
/// The moves in a line, its first included.
const LINE: usize = 6;
/// Below this many visits, a node's favourite says no more than a glance would.
const TRUSTED_VISITS: u32 = 8;

/// Who is ahead in a position, and with which moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// Black's winning chances, from 0 to 1. They are exactly 0 or 1 only with a proof.
    pub black_chance: f32,
    /// Who wins with perfect play, if that was proven.
    pub proven: Option<Color>,
    /// The moves that the search looked at, the best first. Empty if the game is over.
    pub choices: Vec<Choice>,
    /// The best move and the play that is expected to follow it.
    pub line: Vec<Cell>,
}

/// A move, and what a search thinks of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// Where.
    pub cell: Cell,
    /// Black's winning chances after it.
    pub black_chance: f32,
    /// How much of the search it drew, from 0 to 1 for the best move.
    pub weight: f32,
}

impl Assessment {
    pub(crate) fn of_finished_game(winner: Color) -> Assessment {
        let black_chance = f32::from(winner == Color::Black);
        Assessment { black_chance, proven: Some(winner), choices: Vec::new(), line: Vec::new() }
    }

    pub(crate) fn search(grid: &Grid, limit: Limit, workers: &mut [Worker]) -> Assessment {
        Assessment::search_in(&mut Tree::thorough(grid), grid, limit, workers)
    }

    pub(crate) fn search_in(
        tree: &mut Tree,
        grid: &Grid,
        limit: Limit,
        workers: &mut [Worker],
    ) -> Assessment {
        let proven = tree.search(limit, workers).map(|proof| winner(proof, grid.mover));
        let (root, best) = (&tree.root, tree.root.best());
        let leader = child(root, best);
        let black_chance = match (proven, leader) {
            (Some(winner), _) => f32::from(winner == Color::Black),
            (None, Some(leader)) => chance(leader, grid.mover.opponent()),
            (None, None) => chance(root, grid.mover),
        };

        let most = root.children.iter().map(|child| child.visits).max().unwrap_or(1) as f32;
        let mut choices: Vec<_> = (root.tried())
            .filter(|(c, child)| c.point != best && child.leaf.proof != Some(Proof::Win))
            .map(|(candidate, child)| Choice {
                cell: candidate.point.cell(),
                black_chance: match proven == Some(grid.mover.opponent()) {
                    true => black_chance,
                    false => chance(child, grid.mover.opponent()),
                },
                weight: child.visits as f32 / most,
            })
            .collect();
        choices.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        choices.insert(0, Choice { cell: best.cell(), black_chance, weight: 1.0 });
        choices.truncate(MAX_CHOICES);
        Assessment { black_chance, proven, choices, line: line(grid, root, &mut workers[0]) }
    }
}

fn winner(proof: Proof, mover: Color) -> Color {
    if proof == Proof::Win { mover } else { mover.opponent() }
}

fn child(node: &Node, point: Point) -> Option<&Node> {
    node.tried().find(|(candidate, _)| candidate.point == point).map(|(_, child)| child)
}

/// Black's chances at a node in which `mover` is to move.
fn chance(node: &Node, mover: Color) -> f32 {
    let value = if mover == Color::Black { node.value() } else { -node.value() };
    let chance = (1.0 + value) / 2.0;
    if node.leaf.proof.is_some() { chance } else { chance.clamp(0.01, 0.99) }
}

/// Follows the tree while it is deep enough, and then plays on at sight.
fn line(grid: &Grid, root: &Node, worker: &mut Worker) -> Vec<Cell> {
    let (mut grid, mut node, mut line) = (grid.clone(), Some(root), Vec::new());
    while line.len() < LINE && !grid.has_won(grid.mover.opponent()) {
        let point = node.map_or_else(|| worker.glance(&grid), Node::best);
        node = (node.and_then(|node| child(node, point)))
            .filter(|child| child.visits >= TRUSTED_VISITS && !child.children.is_empty());
        grid.play(point);
        line.push(point.cell());
    }
    line
}
