//! Each reason that a review gives is proven again here: a connection by trying every line within its
//! cells, and a claim about the whole game by a new solver on a board that has only the cells it names.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use hex_core::{Board, Cell, Color, Position, Size};
use hex_engine::reason::{self, Reason, ReasonKind};
use hex_engine::{Engine, Level, Solver, review};

const NODES: u32 = 50_000;

fn cells(text: &str) -> Vec<Cell> {
    text.split(' ').map(|cell| cell.parse().unwrap()).collect()
}

fn with(board: &Board, color: Color, cells: impl IntoIterator<Item = Cell>) -> Board {
    let mut board = board.clone();
    cells.into_iter().for_each(|cell| board.place(color, cell).unwrap());
    board
}

/// A fight over some cells, in which one side wants to join two things. Sets of cells are bits.
struct Fight {
    /// For each cell, those that it touches, directly or through the side's stones.
    touching: Vec<u32>,
    /// The cells that touch the one thing, and those that touch the other.
    ends: [u32; 2],
    known: HashMap<(u32, u32), Option<u32>>,
}

fn bits(set: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest & rest.wrapping_neg())
}

impl Fight {
    fn reached(&self, from: u32, through: u32) -> u32 {
        let more =
            bits(from).fold(from, |all, bit| all | self.touching[bit.ilog2() as usize] & through);
        if more == from { from } else { self.reached(more, through) }
    }

    fn is_joined(&self, own: u32) -> bool {
        self.reached(self.ends[0] & own, own) & self.ends[1] != 0
    }

    /// With the opponent to move: the free cells that the connection needs, or `None` if it can be cut.
    fn holds(&mut self, own: u32, free: u32) -> Option<u32> {
        if let Some(&known) = self.known.get(&(own, free)) {
            return known;
        }
        let (mut untried, mut needed) = (
            if self.is_joined(own) { 0 } else { free },
            Some(0).filter(|_| self.is_joined(own | free)),
        );
        while untried != 0 && needed.is_some() {
            let (attack, rest) =
                (untried & untried.wrapping_neg(), free & !(untried & untried.wrapping_neg()));
            let near = rest & self.touching[attack.ilog2() as usize];
            let mut replies = bits(near)
                .chain(bits(rest & !near))
                .take(if self.is_joined(own | rest) { usize::MAX } else { 0 });
            // A reply that works also answers every attack outside the cells that it needs.
            let answer =
                replies.find_map(|reply| Some(self.holds(own | reply, rest & !reply)? | reply));
            (untried, needed) = (
                untried & answer.unwrap_or(0),
                needed.zip(answer).map(|(so_far, more)| so_far | more),
            );
        }
        self.known.insert((own, free), needed);
        needed
    }
}

fn connects(board: &Board, color: Color, cells: &[Cell], stones: &[Cell]) -> bool {
    // A cell, and the stones that are joined to it.
    let chain = |start: Cell| {
        let (mut chain, mut next) = (vec![start], 0);
        while let Some(&cell) = chain.get(next) {
            let new: Vec<_> = board
                .size()
                .neighbours(cell)
                .filter(|&c| board.stone(c) == Some(color) && !chain.contains(&c))
                .collect();
            chain.extend(new);
            next += 1;
        }
        chain
    };
    let those = |test: &dyn Fn(Cell) -> bool| {
        cells.iter().enumerate().map(|(bit, &cell)| u32::from(test(cell)) << bit).sum::<u32>()
    };
    let touching = |of: Cell| {
        those(&|cell| board.size().neighbours(cell).any(|near| chain(of).contains(&near)))
    };
    let holds = |is_goal: &dyn Fn(Cell) -> bool| {
        let ends = [touching(stones[0]), those(&|cell| chain(cell).into_iter().any(is_goal))];
        let mut fight = Fight {
            touching: cells.iter().map(|&cell| touching(cell)).collect(),
            ends,
            known: HashMap::new(),
        };
        chain(stones[0]).into_iter().any(is_goal)
            || fight.holds(0, (1 << cells.len()) - 1).is_some()
    };
    let line = |cell: Cell| if color == Color::Black { cell.row() } else { cell.column() };
    match stones {
        [_, to] => holds(&|cell| cell == *to),
        _ => [0, board.size().get() - 1].into_iter().any(|edge| holds(&|cell| line(cell) == edge)),
    }
}

/// Whether `color` wins with their opponent to move, who is given every empty cell but `needed`.
fn wins_within(board: &Board, color: Color, needed: &[Cell]) -> bool {
    let narrowed =
        with(board, color.opponent(), board.empty_cells().filter(|cell| !needed.contains(cell)));
    Solver::new().winner(&narrowed, color.opponent(), NODES) == Some(color)
}

/// However its neighbours are filled, and with the rest filled at random, someone has won without the cell.
fn is_dead(board: &Board, cell: Cell) -> bool {
    let around: Vec<_> =
        board.size().neighbours(cell).filter(|&other| board.stone(other).is_none()).collect();
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(1);
    (0..400).all(|round| {
        let mut full = board.clone();
        for other in board.empty_cells().filter(|&other| other != cell) {
            let bit = around
                .iter()
                .position(|&near| near == other)
                .map_or_else(|| rand::RngExt::random(&mut rng), |bit| round >> bit & 1 == 1);
            full.place(Color::ALL[usize::from(bit)], other).unwrap();
        }
        full.winner().is_some()
    })
}

fn assert_true(position: &Position, played: Cell, Reason { kind, key, cells, stones }: &Reason) {
    let (board, you, they) = (position.board(), position.to_move(), position.to_move().opponent());
    let after = with(board, you, [played]);
    let winner = |board: &Board, mover| Solver::new().winner(board, mover, NODES);
    let is_true = match kind {
        ReasonKind::Bridge => {
            cells.contains(position.moves().last().unwrap())
                && connects(&with(board, you, [*key]), you, &[], stones)
        }
        ReasonKind::Dead => *key == played && is_dead(board, played),
        ReasonKind::Ladder => {
            stones.iter().all(|&stone| after.stone(stone) == Some(you))
                && winner(&after, they) == Some(they)
        }
        ReasonKind::Threat => {
            let mut solver = Solver::new();
            let stops = board
                .empty_cells()
                .filter(|&cell| solver.winner(&with(board, you, [cell]), they, NODES) == Some(you));
            stops.eq(cells.iter().copied())
                && winner(board, they) == Some(they)
                && !cells.contains(&played)
        }
        ReasonKind::Win => wins_within(&with(board, you, [*key]), you, cells),
        ReasonKind::Loss => wins_within(&with(&after, they, [*key]), they, cells),
        ReasonKind::Edge | ReasonKind::Link => {
            connects(&with(board, you, [*key]), you, cells, stones)
        }
        ReasonKind::TheirEdge | ReasonKind::TheirLink => {
            connects(&with(&after, they, [*key]), they, cells, stones)
        }
    };
    assert!(
        is_true,
        "{kind:?} at {key}, with {cells:?} and {stones:?}, for {played} after {:?}",
        position.moves()
    );
}

#[test]
fn most_mistakes_of_the_weak_levels_get_a_reason_and_each_is_true() {
    let (mut mistakes, mut kinds) = (0, Vec::new());
    for seed in 0..6 {
        let (mut engine, mut game) = (Engine::new(seed as u64), Position::new(Size::STANDARD));
        while let Some(cell) = engine.choose(&game, Level::ALL[seed % 4], Duration::MAX) {
            game.play(cell).unwrap();
        }
        let steps = review::whole_game(&mut engine, &game);
        for point in
            review::turning_points(game.moves(), &steps, game.winner().map(Color::opponent))
        {
            let mut position = game.clone();
            position.truncate(point.ply);
            mistakes += 1;
            if let Some(reason) = review::reason_at(&mut Solver::new(), &game, &steps, point.ply) {
                assert_true(&position, game.moves()[point.ply], &reason);
                kinds.push(reason.kind);
            }
        }
    }
    assert!(
        10 * kinds.len() >= 7 * mistakes && BTreeSet::from_iter(&kinds).len() >= 4,
        "{kinds:?} of {mistakes}"
    );
}

#[test]
fn a_bridge_a_dead_cell_and_a_ladder_are_each_called_by_their_name() {
    for (side, moves, played, better, kind, shown) in [
        (7, "d3 a1 e4 e3", "a7", "d4", ReasonKind::Bridge, "e3 d4"),
        (7, "b2 g7 c1 g6 c3 g5 d2 f7 b3 e7", "c2", "d5", ReasonKind::Dead, "c2"),
        (5, "b1 b5 b2 a5 b3 d3 b4 e3", "c4", "c3", ReasonKind::Ladder, "b4 c4"),
    ] {
        let position = Position::from_moves(Size::new(side).unwrap(), &cells(moves)).unwrap();
        let (played, better) = (played.parse().unwrap(), better.parse().unwrap());
        let found = reason::find(&mut Solver::new(), &position, played, better, None).unwrap();
        assert_eq!(
            (found.kind, if kind == ReasonKind::Ladder { &found.stones } else { &found.cells }),
            (kind, &cells(shown))
        );
        assert_true(&position, played, &found);
    }
}

#[test]
fn the_check_of_a_connection_can_fail() {
    let board = with(&Board::new(Size::STANDARD), Color::Black, cells("f2"));
    assert!(connects(&board, Color::Black, &cells("f1 g1"), &cells("f2")));
    assert!(!connects(&board, Color::Black, &cells("f1 e1"), &cells("f2")));
}
