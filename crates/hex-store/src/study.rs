//! Reviews of games, and progress in puzzles.

use hex_core::Cell;
use hex_play::{GameId, PlayerId};

use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// For each position of a game, Black's winning chances and the engine's line.
pub type Review = Vec<(f32, Vec<Cell>)>;

/// How far a player has come with one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleProgress {
    /// The puzzle's id.
    pub puzzle: u32,
    /// Whether they have ever solved it.
    pub solved: bool,
    /// Whether a wrong move or a hint came before their first solution.
    pub slipped: bool,
}

impl Store {
    /// A game's review, if it has been made.
    pub async fn review(&self, game: GameId) -> Result<Option<Review>, StoreError> {
        let query =
            sqlx::query!("SELECT black_chances, lines FROM reviews WHERE game = $1", game.as_str());
        let Some(row) = with_timeout(query.fetch_optional(&self.pool)).await? else {
            return Ok(None);
        };
        let step = |(chance, line): (f32, String)| Ok((chance, columns::cells(&line)?));
        row.black_chances.into_iter().zip(row.lines).map(step).collect::<Result<_, _>>().map(Some)
    }

    /// Keeps a game's review, unless it has one.
    pub async fn save_review(&self, game: GameId, review: &Review) -> Result<(), StoreError> {
        let (chances, lines): (Vec<_>, Vec<_>) =
            review.iter().map(|(chance, line)| (*chance, columns::words(line))).unzip();
        let query = sqlx::query!(
            "INSERT INTO reviews VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            game.as_str(),
            &chances,
            &lines
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// The JSON of a review's reasons, once they have been worked out.
    pub async fn review_reasons(&self, game: GameId) -> Result<Option<String>, StoreError> {
        let query =
            sqlx::query_scalar!("SELECT reasons FROM reviews WHERE game = $1", game.as_str());
        Ok(with_timeout(query.fetch_optional(&self.pool)).await?.flatten())
    }

    /// Keeps them with the review.
    pub async fn save_review_reasons(&self, game: GameId, json: &str) -> Result<(), StoreError> {
        let query =
            sqlx::query!("UPDATE reviews SET reasons = $2 WHERE game = $1", game.as_str(), json);
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }

    /// Every puzzle that a player has tried, in the order of ids.
    pub async fn puzzle_progress(
        &self,
        player: PlayerId,
    ) -> Result<Vec<PuzzleProgress>, StoreError> {
        let query = sqlx::query!(
            "SELECT puzzle, solved, slipped FROM puzzle_progress WHERE player = $1 ORDER BY puzzle",
            player.0
        )
        .map(|row| PuzzleProgress {
            puzzle: row.puzzle.cast_unsigned(),
            solved: row.solved,
            slipped: row.slipped,
        });
        with_timeout(query.fetch_all(&self.pool)).await
    }

    /// Notes a solution, or else a wrong move or a hint. Once a puzzle is solved nothing changes.
    pub async fn note_attempt(
        &self,
        player: PlayerId,
        puzzle: u32,
        solved: bool,
    ) -> Result<(), StoreError> {
        // The lock makes a merge or a deletion wait, so that neither leaves this row behind.
        let query = sqlx::query!(
            "INSERT INTO puzzle_progress AS old
             SELECT id, $2, $3, NOT $3 FROM players WHERE id = $1 AND NOT retired FOR KEY SHARE
             ON CONFLICT (player, puzzle) DO UPDATE SET solved = old.solved OR $3",
            player.0,
            puzzle.cast_signed(),
            solved
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}
