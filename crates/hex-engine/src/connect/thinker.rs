//! The engine's process, on a thread of its own so that the socket is served while it thinks.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hex_core::{Cell, Position, Size};
use hex_engine::Program;
use hex_play::GameId;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

/// An engine that is silent for this long is started again.
const PATIENCE: Duration = Duration::from_mins(10);

pub struct Question {
    pub game: GameId,
    pub position: Position,
    /// When its clock would run out.
    pub flag_at: Option<Instant>,
}

pub struct Thought {
    pub game: GameId,
    pub position: Position,
    /// `None` to resign.
    pub cell: Option<Cell>,
}

pub struct Thinker {
    questions: mpsc::Sender<Question>,
    thoughts: UnboundedReceiver<Result<Thought>>,
}

impl Thinker {
    pub fn start(engine: Option<String>, setup: Vec<String>) -> Result<Thinker> {
        let line = match engine {
            Some(line) => line,
            None => shlex::try_join([&*std::env::current_exe()?.to_string_lossy(), "gtp"])?,
        };
        let start = move || -> Result<Program> {
            let mut program = Program::start(&line, &setup, PATIENCE)?;
            program.new_game(&Position::new(Size::STANDARD)).map(|()| program)
        };
        let mut program = start().context("the engine does not work")?;
        let ((questions, asked), (answers, thoughts)) =
            (mpsc::channel::<Question>(), unbounded_channel());
        std::thread::spawn(move || {
            let mut answer = |question: &Question| {
                for _ in 0..2 {
                    match think(&mut program, question) {
                        Ok(cell) => return Ok(cell),
                        Err(error) => {
                            eprintln!("the engine failed in game {}: {error:#}", question.game)
                        }
                    }
                    program = start().context("the engine no longer starts")?;
                }
                anyhow::Ok(None)
            };
            for question in asked {
                let (cell, Question { game, position, .. }) = (answer(&question), question);
                let _ = answers.send(cell.map(|cell| Thought { game, position, cell }));
            }
        });
        Ok(Thinker { questions, thoughts })
    }

    pub fn ask(&self, question: Question) {
        // If the thread has gone, `thought` says so.
        let _ = self.questions.send(question);
    }

    pub async fn thought(&mut self) -> Result<Thought> {
        self.thoughts.recv().await.context("the engine's thread has stopped")?
    }
}

fn think(
    program: &mut Program,
    Question { position, flag_at, .. }: &Question,
) -> Result<Option<Cell>> {
    // One engine serves games with different clocks, so an untimed one must not inherit another's.
    let left =
        flag_at.map_or(PATIENCE, |at| at.saturating_duration_since(Instant::now()).min(PATIENCE));
    // An engine need not know this command.
    let _ = program.ask(&format!("time_left {} {} 0", position.to_move(), left.as_secs()));
    program.take_turn(position)
}
