//! Prints the size, stones and side to move of each record named on the command line.

use std::process::ExitCode;

use hex_core::Cell;

fn main() -> ExitCode {
    let words = |cells: &[Cell]| {
        let mut words: Vec<_> = cells.iter().map(Cell::to_string).collect();
        words.sort();
        words.join(" ")
    };
    for path in std::env::args().skip(1) {
        let bytes = std::fs::read(&path).map_err(|error| error.to_string());
        match bytes.and_then(|bytes| hex_record::read(&bytes, 1).map_err(|error| error.message)) {
            Ok(hex_record::Reading { record, position, .. }) => {
                let (black, white) = (words(&position.black), words(&position.white));
                println!("{}\t{black}\t{white}\t{}", record.size.get(), position.to_move);
            }
            Err(cause) => {
                eprintln!("{path}: {cause}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
