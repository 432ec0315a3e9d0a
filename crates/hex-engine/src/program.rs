//! A GTP engine in another process.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hex_core::{Cell, Color, Position};

/// The longest answer that is read, in bytes.
const MAX_ANSWER: u64 = 1 << 20;

/// A running engine, which ends when this is dropped.
pub struct Program {
    child: Child,
    input: ChildStdin,
    answers: Receiver<String>,
    patience: Duration,
    /// The moves on the engine's board.
    known: Vec<Cell>,
}

impl Program {
    /// Starts a command line, split as a shell would split it, and sends it `setup`.
    pub fn start(line: &str, setup: &[String], patience: Duration) -> Result<Program> {
        let words = shlex::split(line).context("the command line has an unclosed quote")?;
        let (name, arguments) = words.split_first().context("the command line is empty")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().with_context(|| format!("cannot start {name}"))?;
        let input = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");
        let (sender, answers) = mpsc::sync_channel(1);
        thread::spawn(move || forward_answers(output, &sender));
        let mut program = Program { child, input, answers, patience, known: Vec::new() };
        program.ask("name")?;
        setup.iter().try_for_each(|command| program.ask(command).map(drop))?;
        Ok(program)
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sets up a position on a cleared board.
    pub fn new_game(&mut self, opening: &Position) -> Result<()> {
        self.ask(&format!("boardsize {0} {0}", opening.board().size().get()))?;
        self.ask("clear_board")?;
        self.known.clear();
        self.catch_up(opening)
    }

    /// Its move in `position`, or `None` if it resigns. Call [`Program::new_game`] once before.
    pub fn take_turn(&mut self, position: &Position) -> Result<Option<Cell>> {
        if !position.moves().starts_with(&self.known) {
            self.new_game(position)?;
        }
        self.catch_up(position)?;
        let answer = self.ask(&format!("genmove {}", position.to_move()))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        let cell = answer.parse().with_context(|| format!("it answered {answer:?} to genmove"))?;
        position.check(cell).with_context(|| format!("it played {cell}"))?;
        self.known.push(cell);
        Ok(Some(cell))
    }

    fn catch_up(&mut self, position: &Position) -> Result<()> {
        for (ply, cell) in position.moves().iter().enumerate().skip(self.known.len()) {
            self.ask(&format!("play {} {cell}", Color::at_ply(ply)))?;
        }
        self.known = position.moves().to_vec();
        Ok(())
    }

    /// Sends one command, and fails unless it is answered with success.
    pub fn ask(&mut self, command: &str) -> Result<String> {
        // A failed write means that the engine has stopped, which the missing answer reports.
        let _ = self.input.write_all(format!("{command}\n").as_bytes());
        let answer = match self.answers.recv_timeout(self.patience) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => bail!("it did not answer `{command}` in time"),
            Err(RecvTimeoutError::Disconnected) => bail!("it stopped before answering `{command}`"),
        };
        ensure!(answer.starts_with('='), "it answered `{command}` with {answer:?}");
        Ok(answer[1..].trim().to_owned())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Both fail only if the engine has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Sends on each answer, which is some lines and then a blank one, until the output ends.
fn forward_answers(output: ChildStdout, answers: &SyncSender<String>) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let mut lines = output.by_ref().take(MAX_ANSWER).lines().map_while(Result::ok);
        let mut answer = lines.find(|line| !line.trim().is_empty())?;
        while let Some(line) = Some(lines.next()?).filter(|line| !line.trim().is_empty()) {
            answer = answer + "\n" + &line;
        }
        answers.send(answer).ok()?;
    }
}
