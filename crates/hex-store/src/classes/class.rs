//! Making, changing and deleting classes.

use hex_play::{ClassId, PlayerId, TournamentId};

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A class, without its pupils.
#[derive(Clone, Debug)]
pub struct ClassRow {
    /// Its id.
    pub id: ClassId,
    /// Whose it is.
    pub teacher: PlayerId,
    /// What it is called.
    pub name: String,
    /// Whether its pupils may play people outside it.
    pub open: bool,
    /// How many pupils it has.
    pub size: u32,
    /// The lessons that are set.
    pub lessons: Vec<String>,
    /// The puzzles that are set.
    pub puzzles: Vec<u32>,
}

/// A field that is `None` stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassEdit {
    /// What it is called.
    pub name: Option<String>,
    /// Whether its pupils may play people outside it.
    pub open: Option<bool>,
    /// The lessons that are set.
    pub lessons: Option<Vec<String>>,
    /// The puzzles that are set.
    pub puzzles: Option<Vec<u32>>,
}

struct Row {
    id: String,
    teacher: uuid::Uuid,
    name: String,
    open: bool,
    size: i64,
    lessons: Vec<String>,
    puzzles: Vec<i32>,
}

macro_rules! select_classes {
    ($rest:literal, $argument:expr) => {
        sqlx::query_as!(
            Row,
            r#"SELECT id, teacher, name, open, lessons, puzzles, (SELECT count(*) FROM pupils WHERE class = id) AS "size!"
               FROM classes WHERE "#
                + $rest,
            $argument
        )
    };
}

impl Store {
    /// False if the teacher has `most` classes.
    pub async fn create_class(
        &self,
        id: ClassId,
        teacher: PlayerId,
        name: &str,
        most: u32,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "INSERT INTO classes (id, teacher, name) SELECT $1, $2, $3
             WHERE (SELECT count(*) FROM classes WHERE teacher = $2) < $4 AND hold_players($2, NULL)",
            id.as_str(), teacher.0, name, i64::from(most));
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }

    /// A teacher's classes, oldest first.
    pub async fn classes_of(&self, teacher: PlayerId) -> Result<Vec<ClassRow>, StoreError> {
        let query = select_classes!("teacher = $1 ORDER BY made_at", teacher.0);
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// The class that a player is a pupil in.
    pub async fn class_with(&self, pupil: PlayerId) -> Result<Option<ClassRow>, StoreError> {
        let query = select_classes!("id = (SELECT class FROM pupils WHERE player = $1)", pupil.0);
        with_timeout(query.fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    /// Changes a class.
    pub async fn edit_class(&self, id: ClassId, edit: &ClassEdit) -> Result<(), StoreError> {
        let puzzles: Option<Vec<_>> =
            edit.puzzles.as_ref().map(|ids| ids.iter().copied().map(u32::cast_signed).collect());
        let query = sqlx::query!(
            "UPDATE classes SET name = coalesce($2, name), open = coalesce($3, open),
                                lessons = coalesce($4, lessons), puzzles = coalesce($5, puzzles)
             WHERE id = $1",
            id.as_str(),
            edit.name,
            edit.open,
            edit.lessons.as_deref(),
            puzzles.as_deref()
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// A class's latest 10 tournaments that were not cancelled, each with its name and whether it has finished.
    pub async fn class_tournaments(
        &self,
        id: ClassId,
    ) -> Result<Vec<(TournamentId, String, bool)>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT id, settings ->> 'name' AS "name!", state = 'finished' AS "is_over!" FROM tournaments
               WHERE settings ->> 'class' = $1 AND state <> 'cancelled' ORDER BY made_at DESC LIMIT 10"#,
            id.as_str()
        );
        let rows = with_timeout(query.fetch_all(&self.pool)).await?.into_iter();
        rows.map(|row| Ok((columns::parse(&row.id)?, row.name, row.is_over))).collect()
    }

    /// Deletes a class that has no pupils left, with its tournaments.
    pub async fn delete_class(&self, id: ClassId) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "WITH events AS (DELETE FROM tournaments WHERE settings ->> 'class' = $1 RETURNING id),
                  said AS (DELETE FROM chat_lines WHERE tournament IN (TABLE events)),
                  corrected AS (DELETE FROM corrections WHERE tournament IN (TABLE events)),
                  paired AS (DELETE FROM pairings WHERE tournament IN (TABLE events)),
                  entered AS (DELETE FROM entries WHERE tournament IN (TABLE events))
             DELETE FROM classes WHERE id = $1",
            id.as_str()
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}

fn read(
    Row { id, teacher, name, open, size, lessons, puzzles }: Row,
) -> Result<ClassRow, StoreError> {
    let (id, teacher, puzzles) = (
        columns::parse(&id)?,
        PlayerId(teacher),
        puzzles.into_iter().map(i32::cast_unsigned).collect(),
    );
    Ok(ClassRow { id, teacher, name, open, size: columns::count(size)?, lessons, puzzles })
}
