//! The text of a backup, which is then compressed with gzip:
//!
//! ```text
//! Hex backup at migration 2
//! table devices (player, token_hash)
//! (its rows, in the text format of Postgres's COPY)
//! \.
//! (the other tables, by name)
//! end
//! ```

use std::io::{BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::error::BackupError;
use crate::database::schema::{MIGRATOR, Table};

pub(super) const FIRST_LINE: &str = "Hex backup at migration ";
pub(super) const END_OF_ROWS: &str = "\\.\n";
pub(super) const LAST_LINE: &str = "end\n";
const GZIP_STARTS_WITH: u8 = 0x1f;
const LONGEST_LINE: u64 = 16 << 20;

pub(super) fn heading(table: &Table) -> String {
    format!("table {} ({})\n", table.name, table.columns)
}

/// A backup that is being read, whether or not it is still compressed.
pub struct Backup<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    line: Vec<u8>,
    lines_read: u64,
    /// The last migration that the backed-up site had.
    pub(super) version: i64,
}

impl<'a> Backup<'a> {
    /// Reads the first line, and checks that this release can restore what follows.
    pub fn open(input: impl Read + Send + 'a) -> Result<Backup<'a>, BackupError> {
        let mut input = BufReader::new(input);
        let input: Box<dyn BufRead + Send> = match input.fill_buf().map_err(BackupError::Read)? {
            [GZIP_STARTS_WITH, ..] => Box::new(BufReader::new(MultiGzDecoder::new(input))),
            _ => Box::new(input),
        };
        let mut backup = Backup { input, line: Vec::new(), lines_read: 0, version: 0 };
        let version = match backup.next() {
            Err(error @ BackupError::Read(_)) => return Err(error),
            line => line.ok().and_then(|line| {
                str::from_utf8(line).ok()?.strip_prefix(FIRST_LINE)?.trim_end().parse().ok()
            }),
        };
        backup.version = version.ok_or(BackupError::NotABackup)?;
        if !MIGRATOR.version_exists(backup.version) {
            return Err(BackupError::Newer(backup.version));
        }
        Ok(backup)
    }

    pub(super) fn expect(&mut self, line: &str) -> Result<(), BackupError> {
        if self.next()? == line.as_bytes() {
            return Ok(());
        }
        Err(self.damaged(format!("it should say \"{}\"", line.trim_end())))
    }

    /// The next row of the current table, with its line break.
    pub(super) fn row(&mut self) -> Result<Option<&[u8]>, BackupError> {
        self.next().map(|line| (line != END_OF_ROWS.as_bytes()).then_some(line))
    }

    /// Reads to the very end, which is where gzip keeps its checksum.
    pub(super) fn finish(mut self) -> Result<(), BackupError> {
        self.expect(LAST_LINE)?;
        let is_over = self.input.fill_buf().map_err(BackupError::Read)?.is_empty();
        is_over.then_some(()).ok_or_else(|| self.damaged("more follows its end"))
    }

    pub(super) fn damaged(&self, problem: impl Into<String>) -> BackupError {
        BackupError::Damaged { line: self.lines_read, problem: problem.into() }
    }

    fn next(&mut self) -> Result<&[u8], BackupError> {
        self.line.clear();
        self.lines_read += 1;
        let mut input = self.input.by_ref().take(LONGEST_LINE);
        input.read_until(b'\n', &mut self.line).map_err(BackupError::Read)?;
        match (self.line.last(), input.limit()) {
            (Some(b'\n'), _) => Ok(&self.line),
            (_, 0) => Err(self.damaged(format!("the line is over {} MiB", LONGEST_LINE >> 20))),
            _ => Err(self.damaged("it is cut short")),
        }
    }
}
