use std::fmt;
use std::str::FromStr;

use crate::Size;

/// A cell, written as a column letter and a row number, with `a1` at the top left.
///
/// Every `Cell` lies on the largest board; [`Size::contains`] tells whether it lies on a smaller one.
///
/// ```
/// let cell: hex_core::Cell = "F6".parse()?;
/// assert_eq!((cell.column(), cell.row()), (5, 5));
/// assert_eq!(cell.to_string(), "f6");
/// # Ok::<(), hex_core::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(into = "String", try_from = "String"), ts(type = "string"))]
pub struct Cell {
    row: u8,
    column: u8,
}

#[cfg(feature = "wire")]
impl schemars::JsonSchema for Cell {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Cell".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let description = "A column letter and a row number, such as f6.";
        schemars::json_schema!({"type": "string", "description": description})
    }
}

impl Cell {
    /// The cell at a column and row counted from zero, if the largest board has it.
    pub const fn new(column: u8, row: u8) -> Option<Cell> {
        let side = Size::MAX.get();
        if column < side && row < side { Some(Cell { row, column }) } else { None }
    }

    /// The column, from zero at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from zero at the top.
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseCellError {
    /// Not a letter followed by a number.
    #[error("a cell is a column letter and a row number, such as f6")]
    Malformed,
    /// Well formed, but beyond even the largest board.
    #[error("the cell lies off the board")]
    OffBoard,
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Cell, ParseCellError> {
        let [letter, digits @ ..] = text.as_bytes() else {
            return Err(ParseCellError::Malformed);
        };
        if !letter.is_ascii_alphabetic()
            || digits.is_empty()
            || !digits.iter().all(u8::is_ascii_digit)
        {
            return Err(ParseCellError::Malformed);
        }
        let row = text[1..].parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        row.and_then(|row| Cell::new(letter.to_ascii_lowercase() - b'a', row))
            .ok_or(ParseCellError::OffBoard)
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseCellError;

    fn try_from(text: String) -> Result<Cell, ParseCellError> {
        text.parse()
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> String {
        cell.to_string()
    }
}
