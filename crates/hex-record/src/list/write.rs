//! Writing a move list.

use super::size;
use crate::error::RecordError;
use crate::record::Record;

impl Record {
    /// The main line as cells with spaces between them, under its size unless the cells show it.
    pub fn move_list(&self) -> Result<String, RecordError> {
        let moves = self.plain_moves("move list")?;
        // PlayHex reads no size, and takes the smallest board that fits, be it a usual one or not.
        let (side, extent) = (usize::from(self.size.get()), size::extent(moves.iter().copied()));
        let shows_size = !moves.is_empty() && extent == side && size::usual(extent) == self.size;
        let words = moves.into_iter().map(|play| match play.ends_the_game() {
            true => format!("{} {}s", play.color, play.action),
            false => play.action.to_string(),
        });
        let words = words.collect::<Vec<_>>().join(" ");
        Ok(if shows_size { words } else { format!("{side}x{side}\n{words}").trim_end().to_owned() })
    }
}
