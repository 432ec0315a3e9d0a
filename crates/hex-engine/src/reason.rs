//! Why a move was a mistake, in terms that a beginner can see on the board.
//!
//! Each reason states a fact that the solver has proven. Which fact to state is a matter of teaching: the
//! plainest one that tells the better move from the one that was played.

use hex_core::{Cell, Color, Position};

use crate::grid::{Grid, Point, PointSet};
use crate::solver::{Solver, pairwise};

/// For each question about the whole board.
const NODES: u32 = 150;
/// The fourth row's template, which is the largest shape that is taught.
const LARGEST_SHAPE: usize = 19;
/// With more moves than this that win, "only these" would teach nothing.
const MOST_DEFENCES: usize = 4;

/// A proven fact about a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What sort of fact it is. This says what `key`, `cells` and `stones` are.
    pub kind: ReasonKind,
    /// The move that the fact is about.
    pub key: Cell,
    /// Empty cells, unless the kind says otherwise.
    pub cells: Vec<Cell>,
    /// For a connection, a stone of each chain that it joins. An edge has none.
    pub stones: Vec<Cell>,
}

/// The sorts of reason, in the order in which they are looked for. "You" made the mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ReasonKind {
    /// Your bridge was attacked, and `key` would have saved it. `cells` are the bridge's two.
    Bridge,
    /// `key`, your move, was dead: its colour could not change who wins.
    Dead,
    /// `key`, your move, pushed the ladder of `stones`, and with it you lose against best play.
    Ladder,
    /// Your opponent would have won if you had passed, and `cells` are all the moves that stopped it.
    Threat,
    /// `key` would have won, needing no cells but `cells`.
    Win,
    /// `key` would have joined your chain to its edge through `cells`.
    Edge,
    /// `key` would have joined two of your chains through `cells`.
    Link,
    /// After your move your opponent can force a win that starts with `key` and needs only `cells`.
    Loss,
    /// After your move, `key` joins your opponent's chain to its edge through `cells`.
    TheirEdge,
    /// After your move, `key` joins two of your opponent's chains through `cells`.
    TheirLink,
}

/// The reason why `better` beats `played` in `position`, or `None` if nothing is proven. `reply` is the
/// opponent's best answer to `played`.
pub fn find(
    solver: &mut Solver,
    position: &Position,
    played: Cell,
    better: Cell,
    reply: Option<Cell>,
) -> Option<Reason> {
    let grid = Grid::new(position.board(), position.to_move());
    let (played, better, reply) =
        (Point::from(played), Point::from(better), reply.map(Point::from));
    let (you, they, after) = (grid.mover, grid.mover.opponent(), grid.after(played));
    let mut proof = |winner, grid: &Grid| {
        solver.allow(NODES);
        solver.proof_for(winner, grid)
    };
    let (loss, win) = (proof(they, &after), proof(you, &grid.after(better)));
    let is_threatened =
        loss.is_some() && proof(they, &Grid { mover: they, ..grid.clone() }).is_some();
    let none = PointSet::default();

    if let Some(attack) = position.moves().last().map(|&last| Point::from(last))
        && let Some(stones) = bridge_ends(&grid, attack, better)
    {
        return Some(reason(
            ReasonKind::Bridge,
            better,
            [attack, better].into_iter().collect(),
            stones,
        ));
    }
    if grid.is_dead(played) {
        return Some(reason(ReasonKind::Dead, played, [played].into_iter().collect(), none));
    }
    if let Some((cells, ladder)) = loss.zip(after.ladder_at(you, played)) {
        return Some(reason(ReasonKind::Ladder, played, cells, ladder));
    }
    solver.allow(NODES);
    if is_threatened
        && let Some(defences) = solver.winning_moves(&grid, MOST_DEFENCES)
        && defences.contains(better)
        && defences.len() <= MOST_DEFENCES
    {
        return Some(reason(ReasonKind::Threat, better, defences, none));
    }
    if let Some(cells) = win {
        return Some(reason(ReasonKind::Win, better, cells, none));
    }
    if let Some((is_to_edge, cells, stones)) = new_connection(&grid, better, &after) {
        return Some(reason(
            if is_to_edge { ReasonKind::Edge } else { ReasonKind::Link },
            better,
            cells,
            stones,
        ));
    }
    solver.allow(NODES);
    if let Some((cells, key)) = loss.and_then(|cells| Some((cells, solver.winning_move(&after)??)))
    {
        return Some(reason(ReasonKind::Loss, key, cells, none));
    }
    // The better move must have prevented it, by taking the very cell or by standing in its way.
    let prevented = grid.after(better);
    [Some(better), reply].into_iter().flatten().find_map(|key| {
        let otherwise = if key == better { prevented.clone() } else { prevented.after(key) };
        let (is_to_edge, cells, stones) = new_connection(&after, key, &otherwise)?;
        Some(reason(
            if is_to_edge { ReasonKind::TheirEdge } else { ReasonKind::TheirLink },
            key,
            cells,
            stones,
        ))
    })
}

fn reason(kind: ReasonKind, key: Point, cells: PointSet, stones: PointSet) -> Reason {
    let [cells, stones] = [cells, stones].map(|points| points.iter().map(Point::cell).collect());
    Reason { kind, key: key.cell(), cells, stones }
}

/// The stones at the ends of the mover's bridge, if `attack` and `save` are its two cells and nothing else joins them.
fn bridge_ends(grid: &Grid, attack: Point, save: Point) -> Option<PointSet> {
    let [near_attack, near_save] = [attack, save].map(|point| PointSet::from_iter([point]).grown());
    let own = grid.stones[grid.mover];
    let ends = near_attack & near_save & own;
    let is_joined = || ends.iter().take(1).collect::<PointSet>().flood(own) & ends == ends;
    (near_attack.contains(save) && ends.len() == 2 && !is_joined())
        .then(|| ends - frame(grid, grid.mover))
}

fn frame(grid: &Grid, color: Color) -> PointSet {
    grid.edges(color)[0] | grid.edges(color)[1]
}

/// A connection between two of the mover's chains that `key` makes, and that is found neither before it
/// nor in `otherwise`. It gives whether one end is an edge, the cells that it needs, and a stone at each end.
fn new_connection(grid: &Grid, key: Point, otherwise: &Grid) -> Option<(bool, PointSet, PointSet)> {
    let (color, with_key) = (grid.mover, grid.after(key));
    let [before, otherwise, with_key] =
        [grid, otherwise, &with_key].map(|grid| pairwise(grid, color, LARGEST_SHAPE));
    let between = |(groups, links): &(Vec<PointSet>, Vec<([usize; 2], PointSet)>),
                   one: PointSet,
                   other: PointSet| {
        let [a, b] = [one, other].map(|chain| groups.iter().position(|group| group.meets(chain)));
        let ends = [a.min(b)?, a.max(b)?];
        (a == b)
            .then(PointSet::default)
            .or_else(|| links.iter().find(|link| link.0 == ends).map(|link| link.1))
    };
    let (chains, new_stone) = (&before.0, PointSet::from_iter([key]));
    let pairs = (0..chains.len()).flat_map(|a| (a + 1..chains.len()).map(move |b| (a, b)));
    let joined = pairs.filter_map(|(a, b)| {
        let is_new = [&before, &otherwise]
            .iter()
            .all(|known| between(known, chains[a], chains[b]).is_none());
        let cells = between(&with_key, chains[a], chains[b]).filter(|_| is_new && b >= 2)?;
        let near = |chain: PointSet| {
            (chain - frame(grid, color))
                .iter()
                .find(|&stone| (cells | new_stone).grown().contains(stone))
        };
        let stones = [a, b]
            .into_iter()
            .filter(|&chain| chain >= 2)
            .map(|chain| near(chains[chain]))
            .collect::<Option<PointSet>>()?;
        Some((a < 2, cells, stones))
    });
    joined.min_by_key(|&(is_to_edge, cells, _)| (!is_to_edge, cells.len()))
}
