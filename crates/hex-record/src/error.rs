use std::fmt::Display;

/// Why a record cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RecordError {
    /// For programs.
    pub problem: Problem,
    /// A sentence that names the line or move, and the cause.
    pub message: String,
}

/// The kinds of [`RecordError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It is beyond one of the limits.
    TooLarge,
    /// It is a record of another game, such as Go.
    NotHex,
    /// It is in no known format, is damaged, or could mean two things.
    Unreadable,
    /// It is well formed, but breaks the rules.
    Illegal,
    /// The format asked for cannot hold it.
    Unwritable,
}

impl Problem {
    pub(crate) fn because(self, message: impl Into<String>) -> RecordError {
        RecordError { problem: self, message: message.into() }
    }

    pub(crate) fn on_line(self, line: usize, cause: impl Display) -> RecordError {
        self.because(format!("Line {line}: {cause}."))
    }
}

/// The start of a piece of input, short enough for a message and with no control character.
pub(crate) fn quote(text: &str) -> String {
    let mut visible = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = visible.by_ref().take(40).collect();
    format!("\"{start}{}\"", if visible.next().is_some() { "…" } else { "" })
}
