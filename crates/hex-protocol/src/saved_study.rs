//! Studies that are kept on the site. `docs/study.md` has the limits.

use hex_core::Size;
use hex_play::{Player, StudyId};
use hex_record::Record;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Who can read a study. Only its owner can change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum StudyVisibility {
    /// Its owner.
    Private,
    /// Anyone who has its link.
    Unlisted,
    /// The same, and an account's is in the site's list.
    Public,
}

/// The body of `POST /api/v1/studies`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct NewStudy {
    /// One line of up to 100 characters.
    pub title: String,
    /// Who can read it.
    pub visibility: StudyVisibility,
    /// As `records/parse` gives it.
    pub record: Record,
}

/// The body of `PUT /api/v1/studies/{id}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct StudyChange {
    /// All that it is to hold.
    #[serde(flatten)]
    pub study: NewStudy,
    /// The version that was edited. If another has been saved since, the answer is `study_changed`.
    pub version: u32,
}

/// A study without its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct StudySummary {
    /// Its page is `/study/{id}`.
    pub id: StudyId,
    /// What its owner calls it.
    pub title: String,
    /// Who can read it.
    pub visibility: StudyVisibility,
    /// Whose it is.
    pub owner: Player,
    /// The board's size.
    pub size: Size,
    /// How many times it has been saved.
    pub version: u32,
    /// When it last was, in milliseconds since 1970.
    pub saved_at_ms: u64,
}

/// A whole study.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct SavedStudy {
    /// What lists show of it.
    #[serde(flatten)]
    pub summary: StudySummary,
    /// Its moves, variations, comments and marks.
    pub record: Record,
}
