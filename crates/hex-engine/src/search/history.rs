//! What one branch of a search tells the others.
//!
//! Most fights are local, so the network repeats a mistake in every branch that holds the same fight.
//! The history keeps its average mistakes by the moves that led to them, and corrects new positions.
//! For values this is the subtree value bias of KataGo, and for moves the history heuristic.

use hex_core::Color;
use rustc_hash::FxHashMap;

use crate::grid::Point;

/// How much of each average error is added to a value.
const VALUE_TRUST: f32 = 0.26;
/// The logits that a move gains for each unit of value by which it beat other moves.
const MOVE_TRUST: f32 = 3.5;
/// Every average starts with this weight on no mistake at all.
const DOUBT: f32 = 3.0;
/// What is left of the history's weight after a turn of the game.
const MEMORY: f32 = 0.6;

/// How a position came about, as far as the history cares. A move that is not known is the default
/// point, which lies off the board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context {
    black_moves: bool,
    last: Point,
    before_last: Point,
    /// The network's likeliest move.
    pub(super) favourite: Point,
}

/// The mover, and up to two moves.
type Key = (bool, Point, Point);

impl Context {
    pub(super) fn new(mover: Color) -> Context {
        Context { black_moves: mover == Color::Black, ..Context::default() }
    }

    pub(super) fn after(self, point: Point) -> Context {
        let (black_moves, favourite) = (!self.black_moves, Point::default());
        Context { black_moves, last: point, before_last: self.last, favourite }
    }

    /// The last move with the one before it, and with the answer that the network expects.
    fn value_keys(self) -> [Key; 2] {
        [self.before_last, self.favourite].map(|other| (self.black_moves, self.last, other))
    }

    /// The move anywhere, and the move as a reply to the last one.
    fn move_keys(self, point: Point) -> [Key; 2] {
        [Point::default(), self.last].map(|last| (self.black_moves, point, last))
    }
}

/// A weighted sum. Each node keeps what it has added to the history, to replace it as it learns more.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    total: f32,
    weight: f32,
}

impl Evidence {
    pub(super) fn new(amount: f32, weight: f32) -> Evidence {
        Evidence { total: amount * weight, weight }
    }

    pub(super) fn fade(&mut self) {
        *self = Evidence { total: self.total * MEMORY, weight: self.weight * MEMORY };
    }
}

/// Averages of evidence that is filed under two kinds of key.
#[derive(Debug, Default)]
struct Averages([FxHashMap<Key, Evidence>; 2]);

impl Averages {
    /// The sum of the two keys' averages.
    fn get(&self, keys: [Key; 2]) -> f32 {
        let sums = self.0.iter().zip(keys).filter_map(|(table, key)| table.get(&key));
        sums.map(|sum| sum.total / (sum.weight + DOUBT)).sum()
    }

    fn replace(&mut self, keys: [Key; 2], old: &mut Evidence, new: Evidence) {
        for (table, key) in self.0.iter_mut().zip(keys) {
            let sum = table.entry(key).or_default();
            sum.total += new.total - old.total;
            sum.weight += new.weight - old.weight;
        }
        *old = new;
    }
}

/// The network's mistakes in one tree.
#[derive(Debug, Default)]
pub(super) struct History {
    values: Averages,
    moves: Averages,
}

impl History {
    /// The network's value of a position, corrected by its errors in others that came about alike.
    pub(super) fn corrected(&self, context: Context, value: f32) -> f32 {
        (value + VALUE_TRUST * self.values.get(context.value_keys())).clamp(-1.0, 1.0)
    }

    /// The factor by which a move's probability should change, from how it did in other positions.
    pub(super) fn promise(&self, context: Context, point: Point) -> f32 {
        (MOVE_TRUST * self.moves.get(context.move_keys(point))).exp()
    }

    /// Records by how much a position's search beat the network's value of it.
    pub(super) fn note_error(&mut self, context: Context, old: &mut Evidence, new: Evidence) {
        self.values.replace(context.value_keys(), old, new);
    }

    /// Records by how much a move beat the others that were tried in a position.
    pub(super) fn note_lead(
        &mut self,
        context: Context,
        point: Point,
        old: &mut Evidence,
        new: Evidence,
    ) {
        self.moves.replace(context.move_keys(point), old, new);
    }

    /// Makes all that is known count for less. The nodes' own evidence must fade with it.
    pub(super) fn fade(&mut self) {
        let tables = self.values.0.iter_mut().chain(&mut self.moves.0);
        tables.flat_map(FxHashMap::values_mut).for_each(Evidence::fade);
    }
}
