//! The two promises to those who use a release: the API only grows, and stored data stays readable.
//!
//! `tests/data/README.md` describes the files of the release.

mod api;
mod data;

fn released(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/0.1.0");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}
