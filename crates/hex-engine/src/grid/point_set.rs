use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::Point;

/// The largest board and its frame take 21 rows; 24 fill whole vector registers.
const ROWS: usize = 24;

/// A set of points, as one word of bits for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PointSet([u32; ROWS]);

impl PointSet {
    pub(crate) fn contains(&self, point: Point) -> bool {
        self.0[point.row()] >> point.column() & 1 == 1
    }

    pub(crate) fn insert(&mut self, point: Point) {
        self.0[point.row()] |= 1 << point.column();
    }

    pub(crate) fn remove(&mut self, point: Point) {
        self.0[point.row()] &= !(1 << point.column());
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: PointSet) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The points, row by row.
    pub(crate) fn iter(self) -> impl Iterator<Item = Point> {
        let (mut row, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                row += 1;
                bits = *self.0.get(row)?;
            }
            let column = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Point::new(column, row))
        })
    }

    /// Bit `d` tells whether the set holds `point.neighbour(d)`.
    #[inline(always)]
    pub(crate) fn ring(&self, point: Point) -> u8 {
        let line = |row: usize| self.0[row] >> (point.column() - 1);
        let (above, level, below) =
            (line(point.row() - 1), line(point.row()), line(point.row() + 1));
        (level >> 2 & 1 | below & 2 | (below & 1) << 2 | (level & 1) << 3 | (above & 6) << 3) as u8
    }

    /// Every point moved by (columns, rows).
    #[inline(always)]
    pub(crate) fn shifted(self, (across, down): (i32, i32)) -> PointSet {
        let mut rows = [0; ROWS];
        let distance = down.unsigned_abs() as usize;
        if down >= 0 {
            rows[distance..].copy_from_slice(&self.0[..ROWS - distance]);
        } else {
            rows[..ROWS - distance].copy_from_slice(&self.0[distance..]);
        }
        for row in &mut rows {
            *row = if across >= 0 { *row << across } else { *row >> -across };
        }
        PointSet(rows)
    }

    /// The set and all its neighbours.
    #[inline(always)]
    pub(crate) fn grown(self) -> PointSet {
        let (left, right) = (self | self.shifted((-1, 0)), self | self.shifted((1, 0)));
        left | right | left.shifted((0, 1)) | right.shifted((0, -1))
    }

    /// The set and whatever part of `through` is joined to it.
    #[inline(always)]
    pub(crate) fn flood(mut self, through: PointSet) -> PointSet {
        loop {
            let more = (self.grown() & through) - self;
            if more.is_empty() {
                return self;
            }
            self |= more;
        }
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl BitOr for PointSet {
    type Output = PointSet;

    #[inline(always)]
    fn bitor(self, other: PointSet) -> PointSet {
        PointSet(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl BitOrAssign for PointSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: PointSet) {
        *self = *self | other;
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;

    #[inline(always)]
    fn bitand(self, other: PointSet) -> PointSet {
        PointSet(array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl Sub for PointSet {
    type Output = PointSet;

    #[inline(always)]
    fn sub(self, other: PointSet) -> PointSet {
        PointSet(array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}
