//! The connections in a position, chosen and named so that they can be drawn.

use hex_core::{Board, Cell, Color};

use super::connections::{Connections, MAX_EMPTY};
use super::{Analysis, Analyst};
use crate::grid::{Grid, Point, PointSet};

/// A connection that needs more cells than this is no longer a shape that one can see.
const LARGEST_CARRIER: usize = 24;
/// The cells of a ziggurat, the largest shape that a beginner is expected to know.
const PLAIN_CARRIER: usize = 8;
/// A board with too many empty cells is searched in overlapping squares of this side.
const WINDOW: usize = MAX_EMPTY.isqrt();

/// Why stones are as good as joined, and perhaps why the game is as good as over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// One side's links share no cell, so they all hold at once. In a decided game they are only
    /// those that the winner relies on.
    pub links: Vec<Link>,
    /// Set if connections alone prove who wins.
    pub decision: Option<Decision>,
}

/// A connection that the opponent cannot cut, even when they move first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Whose it is.
    pub color: Color,
    /// Its shape.
    pub kind: LinkKind,
    /// A stone at one end.
    pub from: Cell,
    /// A stone at the other end, or for an edge template the cell of the rim that it leads to.
    pub to: Cell,
    /// The empty cells that it needs.
    pub cells: Vec<Cell>,
}

/// The shapes that links are sorted into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// Two stones with two empty cells between them.
    Bridge,
    /// A chain and its edge.
    EdgeTemplate,
    /// Any other two chains.
    Connection,
}

/// A proof of who wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// Who.
    pub winner: Color,
    /// The move with which the winner, being to move, must start. With none, the turn is no matter.
    pub key: Option<Cell>,
    /// The winner would still win if the loser were given every empty cell but these.
    pub cells: Vec<Cell>,
}

/// Finds both sides' connections. Every one is proven, but not every true one is found.
///
/// ```
/// use hex_core::{Board, Color, Size};
///
/// let mut board = Board::new(Size::new(3)?);
/// board.place(Color::Black, "b2".parse()?)?;
/// let explanation = hex_engine::explain(&board, Color::White);
/// assert_eq!(explanation.links.len(), 2);
/// assert_eq!(explanation.decision.map(|decision| decision.winner), Some(Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(board: &Board, mover: Color) -> Explanation {
    let decided = |winner, key: Option<Point>, cells: PointSet, links| {
        let cells = cells.iter().map(Point::cell).collect();
        Explanation { links, decision: Some(Decision { winner, key: key.map(Point::cell), cells }) }
    };
    if let Some(winner) = board.winner() {
        return decided(winner, None, PointSet::default(), Vec::new());
    }
    let grid = Grid::new(board, mover);
    let mut links = Vec::new();
    for color in Color::ALL {
        let mut web = Web::new(&grid, color, LARGEST_CARRIER);
        if web.joins_edges {
            web.keep_the_chain();
            return decided(color, None, web.needed(), web.links());
        }
        links.extend(web.links());
    }
    match Analyst::default().analyse(&grid) {
        Analysis::Open(_) => Explanation { links, decision: None },
        Analysis::Decided(verdict) => {
            let mut within = Grid { empty: verdict.proof, ..grid };
            verdict.key.inspect(|&key| within.empty.remove(key));
            let links = Web::new(&within, verdict.winner, LARGEST_CARRIER).links();
            decided(verdict.winner, verdict.key, verdict.proof, links)
        }
    }
}

/// Whether small shapes that share no cell lead from one of `color`'s edges to the other.
pub(crate) fn is_plainly_joined(grid: &Grid, color: Color) -> bool {
    grid.has_won(color) || Web::new(grid, color, PLAIN_CARRIER).joins_edges
}

/// `color`'s chains, of which the first two hold its edges, and the smallest connection of at most `largest`
/// cells that is found between each two of them.
pub(crate) fn pairwise(
    grid: &Grid,
    color: Color,
    largest: usize,
) -> (Vec<PointSet>, Vec<([usize; 2], PointSet)>) {
    let mut found = smallest_first(grid, color, largest);
    found.sort_by_key(|&(ends, _)| ends);
    found.dedup_by_key(|&mut (ends, _)| ends);
    (grid.groups(color), found)
}

fn smallest_first(grid: &Grid, color: Color, largest: usize) -> Vec<([usize; 2], PointSet)> {
    let (mut search, mut found) = (Connections::default(), Vec::new());
    for empty in windows(grid) {
        found.extend(search.between_groups(&Grid { empty, ..grid.clone() }, color));
    }
    found.retain(|(_, carrier)| carrier.len() <= largest);
    found.sort_by_key(|(_, carrier)| carrier.len());
    found
}

/// A forest of one side's connections, grown from the smallest, in which no two share a cell.
struct Web<'a> {
    grid: &'a Grid,
    color: Color,
    groups: Vec<PointSet>,
    /// Two indices into `groups`, and a carrier.
    strands: Vec<([usize; 2], PointSet)>,
    joins_edges: bool,
}

impl<'a> Web<'a> {
    fn new(grid: &'a Grid, color: Color, largest: usize) -> Web<'a> {
        let (found, groups) = (smallest_first(grid, color, largest), grid.groups(color));
        let mut trees: Vec<usize> = (0..groups.len()).collect();
        let (mut strands, mut used) = (Vec::new(), PointSet::default());
        for (ends, carrier) in found {
            let [kept, merged] = ends.map(|end| trees[end]);
            if kept != merged && !carrier.meets(used) {
                trees.iter_mut().filter(|tree| **tree == merged).for_each(|tree| *tree = kept);
                used |= carrier;
                strands.push((ends, carrier));
            }
        }
        Web { grid, color, groups, strands, joins_edges: trees[0] == trees[1] }
    }

    /// Prunes dead ends until only the way from edge to edge is left.
    fn keep_the_chain(&mut self) {
        while let Some(spur) = self.strands.iter().position(|(ends, _)| {
            let degree = |end| self.strands.iter().filter(|(ends, _)| ends.contains(end)).count();
            ends.iter().any(|end| *end > 1 && degree(end) == 1)
        }) {
            self.strands.remove(spur);
        }
    }

    fn needed(&self) -> PointSet {
        self.strands.iter().fold(PointSet::default(), |all, (_, carrier)| all | *carrier)
    }

    fn links(&self) -> Vec<Link> {
        self.strands.iter().filter_map(|&(ends, carrier)| self.link(ends, carrier)).collect()
    }

    /// `None` if it runs from the frame to the frame, which only the smallest boards allow.
    fn link(&self, ends: [usize; 2], carrier: PointSet) -> Option<Link> {
        let [near, far] = self.grid.edges(self.color);
        let (frame, touched) = (near | far, carrier.grown());
        let contacts = |point: Point| (PointSet::from_iter([point]).grown() & carrier).len();
        let [a, b] = ends.map(|end| self.groups[end] & touched);
        let pairs = a.iter().flat_map(|a| b.iter().map(move |b| [a, b]));
        let mut pair = (pairs.filter(|pair| !pair.iter().all(|&end| frame.contains(end))))
            .min_by_key(|&[a, b]| (spread(a, b), 12 - contacts(a) - contacts(b)))?;
        pair.sort_by_key(|&end| frame.contains(end));
        let [from, to] = pair;
        let kind = match carrier.len() {
            _ if frame.contains(to) => LinkKind::EdgeTemplate,
            2 if contacts(from) == 2 && contacts(to) == 2 => LinkKind::Bridge,
            _ => LinkKind::Connection,
        };
        let rim = (PointSet::from_iter([to]).grown() & carrier).iter();
        let to = if frame.contains(to) { rim.min_by_key(|&cell| spread(from, cell))? } else { to };
        let cells = carrier.iter().map(Point::cell).collect();
        Some(Link { color: self.color, kind, from: from.cell(), to: to.cell(), cells })
    }
}

/// The square of the distance between two centres.
fn spread(a: Point, b: Point) -> isize {
    let across = a.column() as isize - b.column() as isize;
    let down = a.row() as isize - b.row() as isize;
    across * across + across * down + down * down
}

/// Sets of empty cells that are few enough to search. Leaving cells out never invents a connection.
fn windows(grid: &Grid) -> Vec<PointSet> {
    if grid.empty.len() <= MAX_EMPTY {
        return vec![grid.empty];
    }
    let slack = grid.side() - WINDOW;
    let spans = [0, slack / 2, slack].map(|start| start + 1..=start + WINDOW);
    let corners = spans.iter().flat_map(|columns| spans.iter().map(move |rows| (columns, rows)));
    corners
        .map(|(columns, rows)| {
            let inside = |p: &Point| columns.contains(&p.column()) && rows.contains(&p.row());
            grid.empty.iter().filter(inside).collect()
        })
        .collect()
}
