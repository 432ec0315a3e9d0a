//! An answer that a browser saves as a file.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};

pub struct Download {
    /// The site's own text, never a player's.
    pub name: String,
    /// Its media type.
    pub kind: &'static str,
    pub body: Body,
}

impl Download {
    pub fn sgf(stem: &str, body: Body) -> Download {
        Download { name: format!("{stem}.sgf"), kind: "application/x-go-sgf; charset=utf-8", body }
    }

    /// A table that spreadsheets open. Pass what users have typed through [`spreadsheet_text`].
    pub fn csv(stem: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Download {
        // Without the byte order mark, Excel does not take it for UTF-8.
        let mut table = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        rows.into_iter()
            .for_each(|row| table.write_record(row).expect("the rows are of one length"));
        let body = table.into_inner().expect("it writes to memory").into();
        Download { name: format!("{stem}.csv"), kind: "text/csv; charset=utf-8", body }
    }
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let disposition = format!("attachment; filename=\"{}\"", self.name);
        (
            [(header::CONTENT_TYPE, self.kind)],
            [(header::CONTENT_DISPOSITION, disposition)],
            self.body,
        )
            .into_response()
    }
}
