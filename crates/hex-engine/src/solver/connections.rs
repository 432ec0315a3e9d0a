//! Virtual connections by H-search (Anshelevich, 2002).
//!
//! Two places are *fully* connected if the side can join them even when the opponent starts, and
//! *semi* connected if it can when it starts, with a *key* move. The *carrier* is the set of empty
//! cells that this needs. Two rules build them up from plain adjacency:
//!
//! - AND: full connections that meet in one place, with disjoint carriers, make a full connection
//!   if that place is a group, and a semi connection if it is an empty cell.
//! - OR: semi connections whose carriers have no cell common to all make a full connection.
//!
//! The limits below lose connections, and never invent one.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use hex_core::Color;

use crate::grid::{Grid, Point, PointSet};

/// A set of empty cells, as bits in the order of [`Connections::cells`].
type Carrier = u128;
/// An empty cell by its bit, or a group: the two edges come right after the cells.
type Place = usize;

/// The most empty cells that a position may have.
pub(super) const MAX_EMPTY: usize = Carrier::BITS as usize;
const MAX_FULLS: usize = 4;
const MAX_SEMIS: usize = 10;
/// The most semi connections that the OR rule combines.
const MAX_BRANCHES: u32 = 4;

/// The smallest known carriers between two places.
#[derive(Default)]
struct Pair {
    fulls: ArrayVec<Carrier, MAX_FULLS>,
    semis: ArrayVec<Carrier, MAX_SEMIS>,
}

/// What H-search found between a side's two edges.
pub(super) enum Span {
    /// The side wins within the carrier: by starting with the key, or whoever starts if none.
    Joined { key: Option<Point>, carrier: PointSet },
    /// It has only these threats, as the cells that lie in all of them and those in any.
    Threats { in_all: PointSet, in_any: PointSet },
}

/// The buffers of H-search, kept from one position to the next.
#[derive(Default)]
pub(super) struct Connections {
    cells: Vec<Point>,
    places: usize,
    /// For each two places, one more than the index of their pair, or 0.
    pair_index: Vec<u16>,
    pairs: Vec<Pair>,
    /// Full connections that the AND rule has yet to see.
    queue: VecDeque<(Place, Place, Carrier)>,
    /// From each place, the full connections that it has seen: to cells, and to groups.
    links: Vec<[Vec<(Place, Carrier)>; 2]>,
    /// Between the edges: a full connection, the smallest semi, and what all semis share.
    full: Option<Carrier>,
    semi: Option<(Place, Carrier)>,
    in_all: Carrier,
    in_any: Carrier,
}

impl Connections {
    /// Searches for `color` in an unfinished game with at most [`MAX_EMPTY`] empty cells.
    pub(super) fn span(&mut self, grid: &Grid, color: Color) -> Span {
        self.start(grid, color);
        let starts = color == grid.mover;
        while self.advance() {
            match (self.full, self.semi) {
                (Some(full), _) => return Span::Joined { key: None, carrier: self.points(full) },
                (_, Some((key, semi))) if starts => {
                    return Span::Joined { key: Some(self.cells[key]), carrier: self.points(semi) };
                }
                _ => {}
            }
        }
        Span::Threats { in_all: self.points(self.in_all), in_any: self.points(self.in_any) }
    }

    /// Every full connection found between two of [`Grid::groups`], by their indices.
    pub(super) fn between_groups(
        &mut self,
        grid: &Grid,
        color: Color,
    ) -> Vec<([usize; 2], PointSet)> {
        self.start(grid, color);
        while self.advance() {}
        let (first, mut found) = (self.cells.len(), Vec::new());
        for a in first..self.places {
            for b in a + 1..self.places {
                let carriers = self.pair(a, b).fulls.clone().into_iter();
                found
                    .extend(carriers.map(|carrier| ([a - first, b - first], self.points(carrier))));
            }
        }
        found
    }

    /// Applies the rules to the next new connection. False if there is none.
    fn advance(&mut self) -> bool {
        let Some((a, b, carrier)) = self.queue.pop_front() else { return false };
        if self.pair(a, b).fulls.contains(&carrier) {
            self.extend(a, b, carrier);
            self.extend(b, a, carrier);
        }
        true
    }

    fn start(&mut self, grid: &Grid, color: Color) {
        let groups = grid.groups(color);
        self.cells.clear();
        self.cells.extend(grid.empty.iter());
        self.places = self.cells.len() + groups.len();
        self.pair_index.clear();
        self.pair_index.resize(self.places * self.places, 0);
        self.pairs.clear();
        self.queue.clear();
        self.links.resize_with(self.places.max(self.links.len()), Default::default);
        self.links.iter_mut().flatten().for_each(Vec::clear);
        (self.full, self.semi, self.in_all, self.in_any) = (None, None, Carrier::MAX, 0);

        for (index, group) in groups.into_iter().enumerate() {
            for point in (group.grown() & grid.empty).iter() {
                self.add_adjacent(self.cells.len() + index, point);
            }
        }
        for cell in 0..self.cells.len() {
            // The other three directions are seen from the neighbour.
            (0..3).for_each(|d| self.add_adjacent(cell, self.cells[cell].neighbour(d)));
        }
    }

    fn add_adjacent(&mut self, place: Place, point: Point) {
        if let Ok(cell) = self.cells.binary_search(&point) {
            self.add_full(place, cell, 0);
        }
    }

    /// The AND rule, for the connection from `end` to `middle` and each that goes on from there.
    fn extend(&mut self, end: Place, middle: Place, carrier: Carrier) {
        if self.is_edge(middle) {
            return;
        }
        let links = std::mem::take(&mut self.links[middle]);
        // Between two empty cells only bridges and shared groups are kept: longer connections
        // would be most of the work, and are found anyway on the way out from a group.
        let to_cells = if self.is_cell(end) && carrier != 0 { &[][..] } else { &links[0] };
        let used = carrier | self.bit(end);
        for &(other, more) in to_cells.iter().chain(&links[1]) {
            let is_long = more != 0 && self.is_cell(end) && self.is_cell(other);
            if other == end || is_long || used & (more | self.bit(other)) != 0 {
                continue;
            }
            if self.is_cell(middle) {
                self.add_semi(end, other, middle, carrier | more | self.bit(middle));
            } else {
                self.add_full(end, other, carrier | more);
            }
        }
        self.links[middle] = links;
        let kind = usize::from(!self.is_cell(end));
        self.links[middle][kind].push((end, carrier));
    }

    fn add_full(&mut self, a: Place, b: Place, carrier: Carrier) {
        let pair = self.pair(a, b);
        if has_subset(&pair.fulls, carrier) || !insert(&mut pair.fulls, carrier) {
            return;
        }
        pair.semis.retain(|semi| carrier & !*semi != 0);
        self.queue.push_back((a, b, carrier));
        if self.is_edge(a) && self.is_edge(b) {
            self.full = Some(carrier);
        }
    }

    fn add_semi(&mut self, a: Place, b: Place, key: Place, carrier: Carrier) {
        if self.is_edge(a) && self.is_edge(b) {
            self.semi.get_or_insert((key, carrier));
            if self.in_all & !carrier != 0 {
                self.in_all &= carrier;
                self.in_any |= carrier;
            }
            if self.in_all == 0 {
                self.full.get_or_insert(self.in_any);
            }
        }
        let pair = self.pair(a, b);
        if has_subset(&pair.fulls, carrier) || has_subset(&pair.semis, carrier) {
            return;
        }
        let mut found = ArrayVec::new();
        if pair.semis.iter().fold(carrier, |common, semi| common & semi) == 0 {
            combine(&pair.semis, carrier, carrier, MAX_BRANCHES - 1, &mut found);
        }
        insert(&mut pair.semis, carrier);
        found.into_iter().for_each(|full| self.add_full(a, b, full));
    }

    fn pair(&mut self, a: Place, b: Place) -> &mut Pair {
        let index = &mut self.pair_index[a.min(b) * self.places + a.max(b)];
        if *index == 0 {
            self.pairs.push(Pair::default());
            *index = self.pairs.len() as u16;
        }
        &mut self.pairs[usize::from(*index) - 1]
    }

    fn is_cell(&self, place: Place) -> bool {
        place < self.cells.len()
    }

    fn is_edge(&self, place: Place) -> bool {
        matches!(place.checked_sub(self.cells.len()), Some(0 | 1))
    }

    fn bit(&self, place: Place) -> Carrier {
        if self.is_cell(place) { 1 << place } else { 0 }
    }

    fn points(&self, carrier: Carrier) -> PointSet {
        let cells = self.cells.iter().enumerate();
        cells.filter(|&(cell, _)| carrier >> cell & 1 == 1).map(|(_, &point)| point).collect()
    }
}

/// The OR rule: adds up to `branches` of `semis` to those so far, until no cell is common to all.
fn combine(
    semis: &[Carrier],
    common: Carrier,
    union: Carrier,
    branches: u32,
    found: &mut ArrayVec<Carrier, MAX_FULLS>,
) {
    for (index, &semi) in semis.iter().enumerate() {
        if common & !semi == 0 || has_subset(found, union | semi) {
            continue;
        } else if common & semi == 0 {
            insert(found, union | semi);
        } else if branches > 1 {
            combine(&semis[index + 1..], common & semi, union | semi, branches - 1, found);
        }
    }
}

fn has_subset(carriers: &[Carrier], of: Carrier) -> bool {
    carriers.iter().any(|carrier| carrier & !of == 0)
}

/// Adds a carrier in place of its supersets, or else of a larger one if the list is full.
fn insert<const N: usize>(carriers: &mut ArrayVec<Carrier, N>, new: Carrier) -> bool {
    carriers.retain(|old| new & !*old != 0);
    carriers.try_push(new).is_ok()
        || (carriers.iter_mut().max_by_key(|old| old.count_ones()))
            .filter(|largest| largest.count_ones() > new.count_ones())
            .map(|largest| *largest = new)
            .is_some()
}
