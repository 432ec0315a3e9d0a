use hex_core::{Board, Cell, Color, Position};

use super::game::{Game, SIDES};
use crate::grid::Grid;
use crate::network::features::{encode, slot};

/// How much of a value target comes from the next ply's target, and not from this ply's search.
/// The result alone is a noisy teacher, and the search alone would confirm its own errors.
const HINDSIGHT: f32 = 0.85;

impl Game {
    /// Appends one of the game's lessons in the layout of the trainer's `sample_type`: the input planes,
    /// the policy, who holds each cell of the winning path, and the value.
    ///
    /// `turned` turns the board by half, which changes nothing in Hex.
    ///
    /// # Panics
    /// If `lesson` is not below [`Game::lessons`], or the game is not [sound](Game::is_sound).
    pub fn write_sample(&self, lesson: usize, turned: bool, bytes: &mut Vec<u8>) {
        let ply = usize::from(self.lessons[lesson].ply);
        let cell = |index| self.cell_at(index, turned).expect("the game is sound");
        let (mut board, area) = (Board::new(self.size()), self.size().area());
        let mut grid = None;
        for (at, &index) in self.moves.iter().enumerate() {
            if at == ply {
                grid = Some(Grid::new(&board, Color::at_ply(ply)));
            }
            board.place(Color::at_ply(at), cell(index)).expect("the game is sound");
        }
        let grid = grid.expect("a lesson comes before the last move");

        let mut planes = Vec::new();
        encode(&grid, &mut planes);
        bytes.extend(planes.as_flattened());

        let shares = &self.lessons[lesson].policy;
        let total: f32 = shares.iter().map(|&(_, share)| f32::from(share)).sum();
        let mut policy = vec![[0; 4]; area];
        for &(index, share) in shares {
            policy[slot(&grid, cell(index).into())] = (f32::from(share) / total).to_le_bytes();
        }
        bytes.extend(policy.as_flattened());

        let mut path = vec![[0; 2]; area];
        for cell in board.winning_path().into_iter().flatten() {
            path[slot(&grid, cell.into())][usize::from(board.winner() != Some(grid.mover))] = 1;
        }
        bytes.extend(path.as_flattened());
        bytes.extend(self.value_target(lesson).to_le_bytes());
    }

    /// Whether this is a legal, finished game whose lessons fit it. Check a game read from a file.
    pub fn is_sound(&self) -> bool {
        if !SIDES.contains(&self.side) {
            return false;
        }
        let cell = |&index: &u8| self.cell_at(index, false);
        let moves: Option<Vec<Cell>> = self.moves.iter().map(cell).collect();
        let position = moves.and_then(|moves| Position::from_moves(self.size(), &moves).ok());
        position.is_some_and(|position| position.winner().is_some())
            && self.lessons.iter().all(|lesson| {
                usize::from(lesson.ply) < self.moves.len()
                    && lesson.value.abs() <= 1.001
                    && lesson.policy.iter().all(|(at, share)| cell(at).is_some() && *share > 0)
            })
    }

    fn value_target(&self, lesson: usize) -> f32 {
        let for_black = |ply: usize| if Color::at_ply(ply) == Color::Black { 1.0 } else { -1.0 };
        let result = for_black(self.moves.len() - 1);
        let target = self.lessons[lesson..].iter().rev().fold(result, |later, lesson| {
            HINDSIGHT * later + (1.0 - HINDSIGHT) * lesson.value * for_black(lesson.ply.into())
        });
        target * for_black(self.lessons[lesson].ply.into())
    }

    fn cell_at(&self, index: u8, turned: bool) -> Option<Cell> {
        let (size, index) = (self.size(), usize::from(index));
        size.cell_at(if turned { (size.area() - 1).checked_sub(index)? } else { index })
    }
}

#[cfg(test)]
mod tests {
    use hex_core::Size;

    use super::*;
    use crate::Network;
    use crate::network::WIDTH;
    use crate::training::SelfPlay;

    /// The empty cells, the policy, the winning path and the value.
    fn sample(game: &Game, lesson: usize, turned: bool) -> (Vec<u8>, Vec<f32>, Vec<[u8; 2]>, f32) {
        let (mut bytes, area) = (Vec::new(), game.size().area());
        game.write_sample(lesson, turned, &mut bytes);
        let (planes, rest) = bytes.split_at(area * WIDTH);
        let (policy, rest) = rest.split_at(area * 4);
        let (path, value) = rest.split_at(area * 2);
        (
            planes.iter().copied().step_by(WIDTH).collect(),
            policy.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)).collect(),
            path.as_chunks().0.to_vec(),
            f32::from_le_bytes(value.try_into().unwrap()),
        )
    }

    #[test]
    fn either_teacher_gives_a_policy_over_empty_cells_that_turns_with_the_board() {
        for (network, nodes, side) in [
            (Some(Network::shipped()), 16, 11),
            (Some(Network::shipped()), 16, 15),
            (None, 100, 5),
            (None, 100, 11),
        ] {
            let game = SelfPlay::new(network, nodes, 1).on(Size::new(side).unwrap()).play();
            assert!(game.is_sound() && game.lessons() > 0);
            for lesson in 0..game.lessons() {
                let (mut empty, mut policy, _, value) = sample(&game, lesson, false);
                assert!((policy.iter().sum::<f32>() - 1.0).abs() < 1e-4);
                assert!(empty.iter().zip(&policy).all(|(&empty, &p)| empty > 0 || p == 0.0));
                empty.reverse();
                policy.reverse();
                let turned = sample(&game, lesson, true);
                assert_eq!((turned.0, turned.1, turned.3), (empty, policy, value));
            }
        }
    }

    #[test]
    fn the_result_and_the_winning_path_are_told_from_the_mover_s_side() {
        // Black fills column a, while White follows in column k.
        let mut game = Game::default();
        for cell in (0..11).flat_map(|row| [0, 10].map(|column| Cell::new(column, row))).take(21) {
            game.push_lesson(0.0, vec![(cell.unwrap().into(), 1.0)]);
            game.push_move(cell.unwrap().into());
        }
        let (_, _, path, value) = sample(&game, 20, false);
        assert_eq!((path[11], path[1], value), ([1, 0], [0, 0], HINDSIGHT));
        let (_, _, path, value) = sample(&game, 19, false);
        assert_eq!((path[11], path[1], value), ([0, 0], [0, 1], -HINDSIGHT * HINDSIGHT));

        assert!(game.is_sound());
        game.moves.pop();
        assert!(!game.is_sound());
    }
}
