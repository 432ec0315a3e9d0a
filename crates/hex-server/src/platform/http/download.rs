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
