use crate::{Board, Cell, Color, PlaceError, Size};

/// A board reached by taking turns, Black first, with the moves that led to it.
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    stones: Vec<(Color, Cell)>,
    moves: Vec<Cell>,
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// One side has already connected.
    #[error("the game is over")]
    GameOver,
    /// The cell cannot take a stone.
    #[error(transparent)]
    Place(#[from] PlaceError),
}

impl Position {
    /// The start of a game.
    pub fn new(size: Size) -> Position {
        Position { board: Board::new(size), stones: Vec::new(), moves: Vec::new() }
    }

    /// The start of a game that has stones on the board already. They are not moves, and Black is to move.
    pub fn with_stones(size: Size, stones: Vec<(Color, Cell)>) -> Result<Position, PlaceError> {
        let mut board = Board::new(size);
        stones.iter().try_for_each(|&(color, cell)| board.place(color, cell))?;
        Ok(Position { board, stones, moves: Vec::new() })
    }

    /// The stones that were there before the first move.
    pub fn stones(&self) -> &[(Color, Cell)] {
        &self.stones
    }

    /// The position after `moves`, or the first illegal move's error.
    pub fn from_moves(size: Size, moves: &[Cell]) -> Result<Position, MoveError> {
        let mut position = Position::new(size);
        moves.iter().try_for_each(|&cell| position.play(cell))?;
        Ok(position)
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far, Black's first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The number of moves so far.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Color {
        Color::at_ply(self.ply())
    }

    /// The side that has connected.
    pub fn winner(&self) -> Option<Color> {
        self.board.winner()
    }

    /// Whether the side to move may play `cell`.
    pub fn check(&self, cell: Cell) -> Result<(), MoveError> {
        match self.winner() {
            Some(_) => Err(MoveError::GameOver),
            None => Ok(self.board.check(cell)?),
        }
    }

    /// Plays `cell` for the side to move. A refusal leaves the position as it was.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell)?;
        self.board.place(self.to_move(), cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Takes moves back until at most `ply` remain.
    pub fn truncate(&mut self, ply: usize) {
        // Union-find cannot split a chain, so the board is built again.
        let mut start = Position::with_stones(self.board.size(), std::mem::take(&mut self.stones))
            .expect("they were placed once");
        self.moves
            .iter()
            .take(ply)
            .try_for_each(|&cell| start.play(cell))
            .expect("the start of a legal game is legal");
        *self = start;
    }
}
