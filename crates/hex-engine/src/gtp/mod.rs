//! The Go Text Protocol, version 2, as HexGui and Benzene speak it.

mod clock;
mod diagram;
mod session;

use std::io::{self, BufRead, Read, Write};

use anyhow::anyhow;
pub use session::Session;

/// The longest line, in bytes. It has room for a `play-game` that fills the largest board.
const MAX_LINE: usize = 8_192;

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    mut session: Session,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_cut = line.len() > MAX_LINE && !line.ends_with(b"\n");
        if is_cut {
            input.skip_until(b'\n')?;
        }
        let text = command_text(&line);
        let mut words = text.split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let (name, arguments) = (words.next(), words.collect::<Vec<_>>());
        let answer = match name {
            _ if is_cut => Err(anyhow!("a line holds at most {MAX_LINE} bytes")),
            Some(name) => session.answer(name, &arguments),
            None if id.is_some() => Err(anyhow!("the command is missing")),
            None => continue,
        };
        let id = id.unwrap_or_default();
        match &answer {
            Ok(text) => write!(output, "={id} {text}\n\n")?,
            Err(error) => write!(output, "?{id} {error:#}\n\n")?,
        }
        output.flush()?;
        if name == Some("quit") && answer.is_ok() {
            return Ok(());
        }
    }
}

/// A line without its comment and its control characters.
fn command_text(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    text.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_control()).collect()
}
