/// Why a record cannot be read or written, in English. A [`Refusal`](crate::Refusal) can be translated.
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
