//! The commands, and the game that they act on.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use hex_core::{Board, ByColor, Cell, Color, Size};
use hex_engine::{Effort, Engine, Solver, Turn};

use super::clock::Clock;
use super::diagram;

/// Each command, with the arguments that it takes.
const COMMANDS: [(&str, &str); 23] = [
    ("all_legal_moves", "[COLOR]"),
    ("boardsize", "SIZE [SIZE]"),
    ("clear_board", ""),
    ("dfpn-solve-state", "[COLOR]"),
    ("final_score", ""),
    ("genmove", "COLOR"),
    ("hexgui-analyze_commands", ""),
    ("known_command", "NAME"),
    ("list_commands", ""),
    ("name", ""),
    ("param_dfpn", "use_guifx 0|1"),
    ("param_game", "[allow_swap 0 | game_time SECONDS]"),
    ("play", "COLOR CELL"),
    ("play-game", "CELL..."),
    ("protocol_version", ""),
    ("quit", ""),
    ("reg_genmove", "COLOR"),
    ("showboard", ""),
    ("solve", "COLOR [NODES]"),
    ("time_left", "COLOR [SECONDS [STONES]]"),
    ("time_settings", "SECONDS PERIOD STONES"),
    ("undo", ""),
    ("version", ""),
];
const ANALYZE_COMMANDS: &str = "string/Show Board/showboard\n\
    plist/All Legal Moves/all_legal_moves %c\n\
    string/Final Score/final_score\n\
    string/Solve/solve %m";
const DEFAULT_SOLVER_NODES: u32 = 10_000;
/// A year: longer times are refused.
const MAX_SECONDS: f64 = 365.0 * 86_400.0;

/// One controller's game.
pub struct Session {
    engine: Engine,
    effort: Effort,
    move_time: Option<Duration>,
    board: Board,
    /// What `undo` takes back. A resignation has no cell.
    history: Vec<(Color, Option<Cell>)>,
    fresh_clock: Clock,
    clocks: ByColor<Clock>,
}

impl Session {
    pub fn new(engine: Engine, effort: Effort, move_time: Option<Duration>) -> Session {
        let (board, history) = (Board::new(Size::STANDARD), Vec::new());
        let (fresh_clock, clocks) = Default::default();
        Session { engine, effort, move_time, board, history, fresh_clock, clocks }
    }

    /// Carries out a command. One that fails changes nothing.
    pub fn answer(&mut self, name: &str, arguments: &[&str]) -> Result<String> {
        let find = |name| COMMANDS.iter().find(|command| command.0 == name);
        let (_, usage) = find(name).with_context(|| format!("unknown command: {name}"))?;
        Ok(match (name, arguments) {
            ("name", []) => "hex-engine".to_owned(),
            ("version", []) => env!("CARGO_PKG_VERSION").to_owned(),
            ("protocol_version", []) => "2".to_owned(),
            ("list_commands", []) => COMMANDS.map(|command| command.0).join("\n"),
            ("known_command", [name]) => find(name).is_some().to_string(),
            ("hexgui-analyze_commands", []) => ANALYZE_COMMANDS.to_owned(),
            ("showboard", []) => diagram::draw(&self.board),
            ("all_legal_moves", [] | [_]) => {
                self.board.empty_cells().map(String::from).collect::<Vec<_>>().join(" ")
            }
            ("final_score", []) => match self.board.winner() {
                Some(Color::Black) => "B+".to_owned(),
                Some(Color::White) => "W+".to_owned(),
                None => "cannot score".to_owned(),
            },
            ("genmove" | "reg_genmove", [color]) => {
                let color = parse_color(color)?;
                let cell =
                    if name == "genmove" { self.take_turn(color)? } else { self.think(color) };
                cell.map_or("resign".to_owned(), String::from)
            }
            ("solve", [color, nodes @ ..]) if nodes.len() <= 1 => {
                let nodes = nodes.first().map_or(Ok(DEFAULT_SOLVER_NODES), |n| parse_count(n))?;
                let winner = Solver::new().winner(&self.board, parse_color(color)?, nodes);
                winner.map_or("unknown", Color::name).to_owned()
            }
            ("dfpn-solve-state", [] | [_]) => {
                let in_turn = self.history.last().map_or(Color::Black, |last| last.0.opponent());
                let mover = arguments.first().map_or(Ok(in_turn), |color| parse_color(color))?;
                let winner = Solver::new().winner(&self.board, mover, DEFAULT_SOLVER_NODES);
                // Benzene's word for a position that it has not solved.
                winner.map_or("empty", Color::name).to_owned()
            }
            ("time_left", [color]) => {
                let left = self.clocks[parse_color(color)?].left();
                left.context("the game has no clock")?.as_secs().to_string()
            }
            ("param_game", []) => {
                let time = self.fresh_clock.left().unwrap_or_default().as_secs();
                format!("\n[bool] allow_swap 0\n[string] game_time {time}")
            }
            _ => {
                ensure!(self.change(name, arguments)?, "usage: {}", [name, usage].join(" ").trim());
                String::new()
            }
        })
    }

    /// Carries out a command whose answer is empty. False if the arguments do not fit it.
    fn change(&mut self, name: &str, arguments: &[&str]) -> Result<bool> {
        match (name, arguments) {
            ("quit", []) => {}
            // HexGui asks for a live display before it solves. There is none to turn on.
            ("param_dfpn", ["use_guifx", "0" | "1"]) => {}
            ("clear_board", []) => self.start_game(self.board.size()),
            ("boardsize", [width, height @ ..]) if height.len() <= 1 => {
                ensure!(height.iter().all(|height| height == width), "the board must be square");
                self.start_game(Size::new(parse_count(width)? as usize)?);
            }
            ("play", [color, cell]) => self.play(parse_color(color)?, parse_move(cell)?)?,
            ("play-game", cells) => {
                let moves = cells.iter().enumerate();
                let moves = moves.map(|(ply, cell)| Ok((Color::at_ply(ply), parse_move(cell)?)));
                self.replay(moves.collect::<Result<_>>()?)?;
            }
            ("undo", []) => {
                let (_, earlier) = self.history.split_last().context("there is no move to undo")?;
                self.replay(earlier.to_vec())?;
            }
            ("time_settings", [main, period, stones]) => {
                self.set_clocks(Clock::new(
                    parse_time(main)?,
                    parse_time(period)?,
                    parse_count(stones)?,
                ));
            }
            ("time_left", [color, left, stones @ ..]) if stones.len() <= 1 => {
                let stones = stones.first().map_or(Ok(0), |stones| parse_count(stones))?;
                self.clocks[parse_color(color)?].set_left(parse_time(left)?, stones);
            }
            ("param_game", ["allow_swap", allow]) => {
                ensure!(*allow == "0", "this engine plays without the swap rule");
            }
            ("param_game", ["game_time", time]) => {
                let time = Some(parse_time(time)?).filter(|time| !time.is_zero());
                self.set_clocks(
                    time.map_or_else(Clock::default, |t| Clock::new(t, Duration::ZERO, 0)),
                );
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn start_game(&mut self, size: Size) {
        self.board = Board::new(size);
        self.history.clear();
        self.set_clocks(self.fresh_clock);
    }

    fn set_clocks(&mut self, clock: Clock) {
        (self.fresh_clock, self.clocks) = (clock, ByColor::from_fn(|_| clock));
    }

    fn play(&mut self, color: Color, cell: Option<Cell>) -> Result<()> {
        // Resignations take no cell, so only this bounds the history.
        ensure!(self.history.len() < 2 * Size::MAX.area(), "the game has too many moves");
        if let Some(cell) = cell {
            self.board.place(color, cell).context("illegal move")?;
        }
        self.history.push((color, cell));
        Ok(())
    }

    fn replay(&mut self, history: Vec<(Color, Option<Cell>)>) -> Result<()> {
        let mut board = Board::new(self.board.size());
        for &(color, cell) in &history {
            cell.map_or(Ok(()), |cell| board.place(color, cell)).context("illegal move")?;
        }
        (self.board, self.history) = (board, history);
        Ok(())
    }

    fn think(&mut self, mover: Color) -> Option<Cell> {
        let allowance = self.clocks[mover].allowance(self.board.empty_cells().count() as u32);
        let budget = allowance.into_iter().chain(self.move_time).min().unwrap_or(Duration::MAX);
        let last = self.history.last().and_then(|&(_, cell)| cell);
        self.engine.think(Turn { board: &self.board, mover, last }, self.effort, budget)
    }

    fn take_turn(&mut self, color: Color) -> Result<Option<Cell>> {
        let start = Instant::now();
        let cell = self.think(color);
        self.play(color, cell)?;
        self.clocks[color].spend(start.elapsed());
        Ok(cell)
    }
}

fn parse_color(word: &str) -> Result<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!("a colour is black or white, not {word}"),
    }
}

fn parse_move(word: &str) -> Result<Option<Cell>> {
    match word.to_ascii_lowercase().as_str() {
        "resign" => Ok(None),
        "swap" | "swap-pieces" | "swap-sides" => bail!("this engine plays without the swap rule"),
        _ => Ok(Some(word.parse().context("illegal move")?)),
    }
}

fn parse_count(word: &str) -> Result<u32> {
    word.parse().ok().with_context(|| format!("{word} is no whole number from 0 to {}", u32::MAX))
}

fn parse_time(word: &str) -> Result<Duration> {
    let seconds = word.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    let seconds = seconds.with_context(|| format!("{word} is no time from 0 s to a year"))?;
    Ok(Duration::from_secs_f64(seconds))
}
