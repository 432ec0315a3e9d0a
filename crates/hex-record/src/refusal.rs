//! A reason for refusing a record, with its place in the input.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::RecordError;
use crate::reason::Reason;

/// Why and where a record is refused, in a form that a client can put into its own language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "RecordRefusal")]
#[ts(rename = "RecordRefusal", optional_fields)]
#[non_exhaustive]
pub struct Refusal {
    /// What is wrong.
    #[serde(flatten)]
    pub reason: Reason,
    /// The line of the input, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The number of the move, from 1. Swaps and passes count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_number: Option<usize>,
    /// Whether the fault is in setup stones.
    pub in_setup: bool,
    /// Whether the fault is off the main line.
    pub in_variation: bool,
}

impl Reason {
    pub(crate) fn on_line(self, line: usize) -> Refusal {
        Refusal { line: Some(line), ..self.into() }
    }

    pub(crate) fn at_move(self, number: usize, line: Option<usize>) -> Refusal {
        Refusal { move_number: Some(number), line, ..self.into() }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Refusal {
        Refusal { reason, line: None, move_number: None, in_setup: false, in_variation: false }
    }
}

impl From<Refusal> for RecordError {
    fn from(refusal: Refusal) -> RecordError {
        RecordError { problem: refusal.reason.problem(), message: refusal.to_string() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cause = self.reason.to_string();
        match (self.move_number, self.in_setup, self.line) {
            (Some(number), ..) => write!(f, "Move {number}")?,
            (None, true, _) => f.write_str("The setup")?,
            (None, false, Some(line)) => return write!(f, "Line {line}: {cause}."),
            (None, false, None) => {
                if let Some(first) = cause.get_mut(..1) {
                    first.make_ascii_uppercase();
                }
                return write!(f, "{cause}.");
            }
        }
        if self.in_variation {
            f.write_str(" of a variation")?;
        }
        if let Some(line) = self.line {
            write!(f, ", on line {line}")?;
        }
        write!(f, ": {cause}.")
    }
}
