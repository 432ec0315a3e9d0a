//! Small puzzles that each teach one idea, and how they are found.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use hex_core::{Cell, Position, Size};

use super::mine::{grade, main_line};
use super::{ParsePuzzleError, Puzzle};
use crate::engine::Engine;
use crate::grid::{Grid, Point, PointSet};
use crate::solver::{Analysis, Analyst, Solver, is_plainly_joined, pairwise};
use crate::style::{Glance, Style};

/// Loose enough play that the lead changes hands, and shapes are left to finish or to attack.
const PLAYER: Style = Style::Glance(Glance { temperature: 1.6, breadth: 12 });
const SMALLEST_SIDE: u32 = 5;
const SIDES: u32 = 5;
const FEWEST_STONES: usize = 3;
const MOST_SOLUTIONS: usize = 3;
const PROOF_NODES: u32 = 20;
const QUESTION_NODES: u32 = 80;
/// The cells of the fourth row's template.
const LARGEST_TEMPLATE: usize = 19;

static THEMED: LazyLock<Vec<ThemedPuzzle>> = LazyLock::new(|| {
    let lines =
        include_str!("../../puzzles/themed.tsv").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.parse().expect("a test reads the built-in puzzles")).collect()
});

/// What a puzzle's solution turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Making a bridge, or saving one.
    Bridge,
    /// A template from the third or fourth row to the edge.
    Edge,
    /// Pushing a ladder to its escape.
    Ladder,
    /// One move that makes two threats.
    DoubleThreat,
    /// Stopping a threat from two cells away, without touching the stones that make it.
    Block,
}

impl Theme {
    /// Every theme, in the order in which they are taught.
    pub const ALL: [Theme; 5] =
        [Theme::Bridge, Theme::Edge, Theme::Ladder, Theme::DoubleThreat, Theme::Block];

    /// As it is written in the puzzles' file.
    pub const fn name(self) -> &'static str {
        ["bridge", "edge", "ladder", "double_threat", "block"][self as usize]
    }
}

/// A puzzle on a board of 5×5 to 9×9.
#[derive(Clone, Debug)]
pub struct ThemedPuzzle {
    /// What it teaches.
    pub theme: Theme,
    /// The puzzle. Its id is that of no puzzle on the standard board.
    pub puzzle: Puzzle,
}

/// The built-in ones, in the order of their ids.
pub fn themed() -> &'static [ThemedPuzzle] {
    &THEMED
}

/// Plays the game with this number, which also sets its size, and returns the puzzles in it whose themes are `wanted`.
pub fn mine_themed(game: u32, wanted: impl Fn(Theme) -> bool) -> Vec<ThemedPuzzle> {
    let size = Size::new((SMALLEST_SIDE + game % SIDES) as usize).expect("the sides are sizes");
    let (mut position, mut engine, mut solver) =
        (Position::new(size), Engine::new(game.into()), Solver::new());
    let mut puzzles = Vec::new();
    // A fuller board is too crowded to show one idea.
    while position.ply() < size.area() * 2 / 5
        && let Some(cell) = engine.think_in_style((&position).into(), PLAYER, Duration::MAX)
    {
        position.play(cell).expect("the engine's moves are legal");
        puzzles.extend(examine(&mut solver, &position, game, &wanted));
    }
    puzzles
}

fn examine(
    solver: &mut Solver,
    position: &Position,
    id: u32,
    wanted: impl Fn(Theme) -> bool,
) -> Option<ThemedPuzzle> {
    let grid = &Grid::new(position.board(), position.to_move());
    if position.ply() < FEWEST_STONES.max(grid.side() * 2 - 8)
        || position.winner().is_some()
        || grid.sensible_moves() != grid.empty
    {
        return None;
    }
    solver.allow(PROOF_NODES);
    let (_, proof_size) = solver.prove(grid).filter(|&(winner, _)| winner == grid.mover)?;
    solver.allow(QUESTION_NODES);
    let winners = solver
        .winning_moves(grid, MOST_SOLUTIONS)
        .filter(|winners| winners.len() <= MOST_SOLUTIONS)?;
    let line = main_line(solver, position, QUESTION_NODES)?;
    let theme =
        theme_of(grid, (*position.moves().last()?).into(), &line).filter(|&theme| wanted(theme))?;
    let (grade, solutions) = (
        grade(solver, grid, winners, proof_size, line.len().div_ceil(2)),
        winners.iter().map(Point::cell).collect(),
    );
    Some(ThemedPuzzle {
        theme,
        puzzle: Puzzle { id, grade, solutions, position: position.clone() },
    })
}

/// `line` is the solution, with the defence's replies.
fn theme_of(grid: &Grid, last: Point, line: &[Cell]) -> Option<Theme> {
    let (color, first) = (grid.mover, Point::from(line[0]));
    let (after, around) = (grid.after(first), PointSet::from_iter([first]).grown());
    let (mut end, mut pushes) = (grid.clone(), 0);
    for &cell in line {
        end.play(cell.into());
        pushes += usize::from(end.mover != color && end.ladder_at(color, cell.into()).is_some());
    }
    let mut analyst = Analyst::default();
    let is_threatened = matches!(analyst.analyse(&Grid { mover: color.opponent(), ..grid.clone() }), Analysis::Decided(verdict) if verdict.winner != color);
    let is_plain = is_plainly_joined(&after, color);
    let is_decided = matches!(analyst.analyse(&after), Analysis::Decided(_));

    let (chains, links) = pairwise(&after, color, LARGEST_TEMPLATE);
    let own = chains.iter().position(|chain| chain.contains(first))?;
    let mut own_links = links.iter().filter(|(ends, _)| ends.contains(&own));
    let (row, edge) = grid.row_from_edge(color, first);
    // The fewest cells that a template needs from the third row, and from the fourth.
    let fewest =
        [(3, 7), (4, 12)].into_iter().find(|template| template.0 == row).map(|template| template.1);
    let is_template = |(ends, cells): &&([usize; 2], PointSet)| {
        ends[0] == edge && own >= 2 && fewest.is_some_and(|fewest| cells.len() >= fewest)
    };
    let touches_attacker =
        around.meets(PointSet::from_iter([last]).flood(grid.stones[color.opponent()]));
    let touches_own = around.meets(grid.stones[color]);
    let has_bridge = own_links
        .clone()
        .any(|(ends, cells)| ends[0] >= 2 && cells.len() == 2 && *cells & around == *cells);

    if pushes > 0 && line.len() >= 3 {
        Some(Theme::Ladder)
    } else if grid.bridge_reply(last) == Some(first) {
        Some(Theme::Bridge)
    } else if is_threatened
        && !touches_attacker
        && !touches_own
        && !is_plain
        && around.grown().contains(last)
    {
        Some(Theme::Block)
    } else if is_decided && own_links.any(|link| is_template(&link)) {
        Some(Theme::Edge)
    } else if is_plain {
        has_bridge.then_some(Theme::Bridge)
    } else {
        is_decided.then_some(Theme::DoubleThreat)
    }
}

impl FromStr for ThemedPuzzle {
    type Err = ParsePuzzleError;

    fn from_str(line: &str) -> Result<ThemedPuzzle, ParsePuzzleError> {
        let read = || {
            let [theme, side, rest] = *line.splitn(3, '\t').collect::<Vec<_>>() else {
                return None;
            };
            let theme = Theme::ALL.into_iter().find(|known| known.name() == theme)?;
            Some(ThemedPuzzle {
                theme,
                puzzle: Puzzle::read(rest, Size::new(side.parse().ok()?).ok()?).ok()?,
            })
        };
        read().ok_or_else(|| ParsePuzzleError(line.to_owned()))
    }
}

impl fmt::Display for ThemedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}\t{}\t{}",
            self.theme.name(),
            self.puzzle.position.board().size().get(),
            self.puzzle
        )
    }
}
