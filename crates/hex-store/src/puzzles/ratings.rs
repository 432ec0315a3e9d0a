//! The ratings of puzzles and their solvers, and streaks.

use std::collections::HashMap;

use hex_play::{PlayerId, puzzle_rating};

use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A player who has tried a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverRow {
    /// Their rating.
    pub rating: i32,
    /// Their last run of days with a daily puzzle solved.
    pub streak: i32,
    /// Its last day, counted from 1970.
    pub streak_day: i32,
}

impl Store {
    /// `None` until the player has tried a puzzle.
    pub async fn solver(&self, player: PlayerId) -> Result<Option<SolverRow>, StoreError> {
        let query = sqlx::query_as!(
            SolverRow,
            "SELECT rating, streak, streak_day FROM solvers WHERE player = $1",
            player.0
        );
        with_timeout(query.fetch_optional(&self.pool)).await
    }

    /// The ratings of those of these puzzles that have been tried.
    pub async fn puzzle_ratings(
        &self,
        puzzles: impl Iterator<Item = u32>,
    ) -> Result<HashMap<u32, i32>, StoreError> {
        let ids: Vec<_> = puzzles.map(u32::cast_signed).collect();
        let query =
            sqlx::query!("SELECT puzzle, rating FROM puzzle_ratings WHERE puzzle = ANY ($1)", &ids);
        Ok(with_timeout(query.fetch_all(&self.pool))
            .await?
            .into_iter()
            .map(|row| (row.puzzle.cast_unsigned(), row.rating))
            .collect())
    }

    /// As [`Store::note_attempt`], and a first try also moves both ratings. `unrated` is where the puzzle starts.
    /// For a solution of a daily puzzle, `day` is today's number, which adds to the streak.
    pub async fn note_rated_attempt(
        &self,
        player: PlayerId,
        puzzle: u32,
        solved: bool,
        unrated: i32,
        day: Option<i32>,
    ) -> Result<(), StoreError> {
        let puzzle = puzzle.cast_signed();
        with_timeout(async {
            let mut transaction = self.begin_for(Some(player), None).await?;
            // This locks the solver's row, so that two tabs cannot both make the first try.
            let solver = sqlx::query!(
                "INSERT INTO solvers AS old (player, rating, streak, streak_day) VALUES ($1, $2, num_nonnulls($3::int4), coalesce($3, 0))
                 ON CONFLICT (player) DO UPDATE
                 SET streak = CASE $3 - old.streak_day WHEN 1 THEN old.streak + 1 WHEN 0 THEN old.streak
                                                       ELSE CASE WHEN $3 IS NULL THEN old.streak ELSE 1 END END,
                     streak_day = coalesce($3, old.streak_day)
                 RETURNING rating, tries",
                player.0,
                puzzle_rating::NEW_SOLVER,
                day.filter(|_| solved)
            );
            let solver = solver.fetch_one(&mut *transaction).await?;
            let note = sqlx::query!(
                r#"WITH noted AS (
                       INSERT INTO puzzle_progress AS old VALUES ($1, $2, $3, NOT $3)
                       ON CONFLICT (player, puzzle) DO UPDATE SET solved = old.solved OR $3
                   )
                   SELECT NOT EXISTS (SELECT FROM puzzle_progress WHERE player = $1 AND puzzle = $2) AS "is_first!",
                          (SELECT rating FROM puzzle_ratings WHERE puzzle = $2) AS rating"#,
                player.0,
                puzzle,
                solved
            );
            let noted = note.fetch_one(&mut *transaction).await?;
            if noted.is_first {
                let (own, its) = puzzle_rating::changes(solver.rating, solver.tries.unsigned_abs(), noted.rating.unwrap_or(unrated), solved);
                let rate = sqlx::query!(
                    "WITH solver AS (UPDATE solvers SET rating = rating + $2, tries = tries + 1 WHERE player = $1)
                     INSERT INTO puzzle_ratings AS old VALUES ($3, $4::int4 + $5) ON CONFLICT (puzzle) DO UPDATE SET rating = old.rating + $5",
                    player.0,
                    own,
                    puzzle,
                    unrated,
                    its
                );
                rate.execute(&mut *transaction).await?;
            }
            transaction.commit().await
        })
        .await
    }
}
