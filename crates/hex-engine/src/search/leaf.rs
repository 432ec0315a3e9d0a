//! Turns a position into a leaf of the tree, and remembers the leaves that it has made.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::node::{Candidate, Leaf, Proof};
use crate::grid::Grid;
use crate::network::{Evaluator, Kernel, Network};

/// At 500 bytes for each leaf of the standard board, the cache stays near 8 MB.
const CACHE_SLOTS: usize = 1 << 14;
/// What each stone that the leader still needs takes off a sure win. It makes the winner hurry
/// and the loser hinder, where the network alone would see no difference between moves.
const COST_OF_A_STONE: f32 = 0.008;

/// One thread's network and cache. A leaf depends on its position alone, so the cache changes a
/// search's speed and never its result.
pub(crate) struct Leaves {
    evaluator: Evaluator,
    cache: Vec<Option<(u64, Leaf)>>,
}

impl Leaves {
    pub(crate) fn new(network: Arc<Network>) -> Leaves {
        let evaluator = Evaluator::new(network, Kernel::fastest());
        Leaves { evaluator, cache: vec![None; CACHE_SLOTS] }
    }

    /// The leaf for an unfinished game.
    pub(crate) fn get(&mut self, grid: &Grid) -> Leaf {
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(grid);
        match &mut self.cache[key as usize % CACHE_SLOTS] {
            Some((stored, leaf)) if *stored == key => leaf.clone(),
            slot => slot.insert((key, evaluate(&mut self.evaluator, grid))).1.clone(),
        }
    }
}

fn evaluate(evaluator: &mut Evaluator, grid: &Grid) -> Leaf {
    let only = |point| Arc::from([Candidate::new(point, 1.0)]);
    if let Some(win) = grid.winning_points(grid.mover).iter().next() {
        return Leaf { moves: only(win), value: 1.0, proof: Some(Proof::Win) };
    }
    let mut threats = grid.winning_points(grid.mover.opponent()).iter();
    let block = threats.next();
    if let (Some(block), Some(_)) = (block, threats.next()) {
        return Leaf { moves: only(block), value: -1.0, proof: Some(Proof::Loss) };
    }

    let opinion = evaluator.evaluate(grid);
    let leader = if opinion.value > 0.0 { grid.mover } else { grid.mover.opponent() };
    let delay = COST_OF_A_STONE * f32::from(opinion.stones_needed[leader].min(20));
    let value = opinion.value - delay * opinion.value.powi(3);
    let moves = block.map(only).unwrap_or_else(|| {
        // While the game is open some cell can still decide it, so not all are dead.
        let live = grid.empty.iter().filter(|&point| !grid.is_dead(point));
        let mut odds: Vec<_> = live.map(|point| (point, opinion.logit(point))).collect();
        softmax(&mut odds);
        let mut moves: Vec<_> = odds.iter().map(|&(point, p)| Candidate::new(point, p)).collect();
        moves.sort_unstable_by(|a, b| b.cmp(a));
        moves.into()
    });
    Leaf { moves, value, proof: None }
}

/// Turns logits into probabilities.
pub(crate) fn softmax<T>(logits: &mut [(T, f32)]) {
    let most = logits.iter().map(|entry| entry.1).fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|entry| entry.1 = (entry.1 - most).exp());
    let total: f32 = logits.iter().map(|entry| entry.1).sum();
    logits.iter_mut().for_each(|entry| entry.1 /= total);
}
