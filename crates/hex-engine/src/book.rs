//! The opening book for 11×11, which `hex-lab book` writes.
//!
//! A line of its file has the moves so far, a tab, and the best next moves as `cell:chance`. It holds each
//! position in one orientation.

use std::collections::HashMap;
use std::sync::LazyLock;

use hex_core::{Cell, Position, PositionKey, Size};

/// Moves, the best first, and Black's winning chances after each.
pub type Moves = Vec<(Cell, f32)>;

static BOOK: LazyLock<HashMap<u64, Moves>> = LazyLock::new(|| {
    let lines = include_str!("../book/openings.tsv").lines();
    lines.map(read).collect::<Option<_>>().expect("a test reads the book")
});

/// What the book has for a position, which may be nothing.
pub fn moves(position: &Position) -> Moves {
    let key = PositionKey::of(position);
    let mut moves = Moves::new();
    for &(cell, chance) in BOOK.get(&key.number()).into_iter().flatten() {
        for cell in [key.orient(cell)].into_iter().chain(key.twin(cell)) {
            if moves.iter().all(|&(listed, _)| listed != cell) {
                moves.push((cell, chance));
            }
        }
    }
    moves
}

/// A line of the file.
pub fn write(position: &Position, moves: &Moves) -> String {
    let played: Vec<_> = position.moves().iter().map(Cell::to_string).collect();
    let moves: Vec<_> = moves.iter().map(|(cell, chance)| format!("{cell}:{chance:.3}")).collect();
    format!("{}\t{}", played.join(" "), moves.join(" "))
}

fn read(line: &str) -> Option<(u64, Moves)> {
    let (played, moves) = line.split_once('\t')?;
    let played: Vec<_> =
        played.split_whitespace().map(str::parse).collect::<Result<_, _>>().ok()?;
    let position = Position::from_moves(Size::STANDARD, &played).ok()?;
    let key = PositionKey::of(&position);
    let read_move = |text: &str| {
        let (cell, chance) = text.split_once(':')?;
        let cell = cell.parse().ok().filter(|&cell| position.check(cell).is_ok())?;
        Some((key.orient(cell), chance.parse().ok()?))
    };
    Some((key.number(), moves.split(' ').map(read_move).collect::<Option<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(cell: &str) -> Moves {
        moves(&Position::from_moves(Size::STANDARD, &[cell.parse().unwrap()]).unwrap())
    }

    #[test]
    fn every_first_stone_is_valued_and_the_centre_beats_the_acute_corner() {
        let map: HashMap<_, _> = moves(&Position::new(Size::STANDARD)).into_iter().collect();
        let chance = |cell: &str| map[&cell.parse().unwrap()];
        assert_eq!((map.len(), chance("c2")), (121, chance("i10")));
        assert!(chance("f6") > 0.5 && chance("a1") < 0.5);
    }

    #[test]
    fn the_answers_turn_with_the_board() {
        let turn = |(cell, chance): (Cell, f32)| {
            (Cell::new(10 - cell.column(), 10 - cell.row()).unwrap(), chance)
        };
        assert!(!after("c2").is_empty());
        assert_eq!(after("c2").into_iter().map(turn).collect::<Moves>(), after("i10"));
    }
}
