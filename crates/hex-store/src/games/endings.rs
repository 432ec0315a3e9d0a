//! Storing a game's changes. The last one writes the result, the ratings and the histories at once.

use std::time::Duration;

use hex_core::{ByColor, Color};
use hex_play::elo::PROVISIONAL_GAMES;
use hex_play::{Change, GameId, History, Offence, Record, Setup};
use sqlx::{Connection, PgConnection};

use crate::database::columns;
use crate::database::journal::Append;
use crate::error::StoreError;
use crate::ratings::OPPONENTS_TO_ESTABLISH;
use crate::store::Store;

/// A game that has ended, and on which the site's features have yet to act.
#[derive(Clone, Debug)]
pub struct Ending {
    /// The game.
    pub record: Record,
    /// Whether each player had it on their screen as it ended.
    pub seen_by: ByColor<bool>,
}

impl Store {
    /// Stores a change to a game whose stored events are `history`. `Ok` means that it is on disk.
    pub async fn commit(
        &self,
        setup: &Setup,
        history: &History,
        change: &Change,
    ) -> Result<(), StoreError> {
        self.commit_seen_by(setup, history, change, ByColor::default()).await
    }

    /// The same, noting for an [`Ending`] which players have the game on their screen.
    pub async fn commit_seen_by(
        &self,
        setup: &Setup,
        history: &History,
        change: &Change,
        seen_by: ByColor<bool>,
    ) -> Result<(), StoreError> {
        if let [entry] = change.entries[..]
            && let Some(append) = Append::of(setup.id, entry)
        {
            return self.journal.append(append).await;
        }
        // Boxed, or every move would hold room for an ending.
        Box::pin(self.end(setup, history, change, seen_by)).await
    }

    async fn end(
        &self,
        setup: &Setup,
        history: &History,
        change: &Change,
        seen_by: ByColor<bool>,
    ) -> Result<(), StoreError> {
        let mut finished = history.clone();
        for &entry in &change.entries {
            finished.push(entry).map_err(columns::corrupt)?;
        }
        let outcome =
            finished.outcome().ok_or_else(|| columns::corrupt("an ending with no result"))?;
        let position = finished.position();
        let moves: Vec<_> = position.moves().iter().map(ToString::to_string).collect();
        let (seqs, clocks): (Vec<_>, Vec<_>) = (finished.stamps().iter())
            .map(|stamp| (stamp.seq.cast_signed(), columns::to_ms(stamp.remaining)))
            .unzip();
        let final_clock = finished.remaining().map(|remaining| remaining[position.to_move()]);
        let rating_change = setup.stakes.and_then(|stakes| stakes.settle(&finished));
        let offence = change.blame.map(|(_, offence)| match offence {
            Offence::Abort => "abort",
            Offence::WalkOut => "walk_out",
        });
        let query = sqlx::query!(
            "WITH noted AS (INSERT INTO game_endings VALUES ($1, $19, $20) ON CONFLICT DO NOTHING)
             SELECT end_game($1::text, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)",
            setup.id.as_str(),
            self.owner(),
            history.seq().cast_signed(),
            outcome.winner.map(Color::name),
            columns::reason_name(outcome.reason),
            finished.seq().cast_signed(),
            moves.join(" "),
            &seqs,
            clocks as Vec<Option<i32>>,
            columns::to_ms(final_clock),
            setup.stakes.is_some(),
            rating_change.map(|change| change.black),
            rating_change.map(|change| change.white),
            PROVISIONAL_GAMES.cast_signed(),
            OPPONENTS_TO_ESTABLISH.cast_signed(),
            change.blame.map(|(color, _)| color.name()),
            offence,
            setup.stakes.is_some() && change.blame == Some((Color::White, Offence::Abort)),
            seen_by.black,
            seen_by.white,
        );
        let gift = finished.gift_to(position.to_move().opponent());
        let end = async |db: &mut PgConnection| {
            if gift.is_zero() {
                return query.execute(db).await.map(drop);
            }
            let mut transaction = db.begin().await?;
            query.execute(&mut *transaction).await?;
            let keep = sqlx::query!(
                "UPDATE games SET final_gift_ms = $2 WHERE id = $1",
                setup.id.as_str(),
                columns::to_ms(Some(gift))
            );
            keep.execute(&mut *transaction).await?;
            transaction.commit().await
        };
        self.hot_path.run(end).await
    }

    /// Takes up to `most` endings, oldest first. Unless [`Store::forget_endings`] is called for them,
    /// they are given out again after `retry_after`.
    pub async fn take_endings(
        &self,
        most: u16,
        retry_after: Duration,
    ) -> Result<Vec<Ending>, StoreError> {
        let query = sqlx::query!(
            "UPDATE game_endings SET due_at = now() + $2::interval WHERE game = ANY (ARRAY(
                 SELECT game FROM game_endings WHERE due_at <= now() ORDER BY due_at LIMIT $1 FOR UPDATE SKIP LOCKED
             )) RETURNING game, black_saw, white_saw",
            i64::from(most),
            retry_after as Duration,
        );
        let rows = self.hot_path.run(async |db| query.fetch_all(db).await).await?;
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        let ids =
            rows.iter().map(|row| columns::parse(&row.game)).collect::<Result<Vec<_>, _>>()?;
        let ending = |record: Record| {
            let row = rows.iter().find(|row| row.game == record.setup.id.as_str())?;
            Some(Ending { record, seen_by: ByColor { black: row.black_saw, white: row.white_saw } })
        };
        Ok(self.games(&ids).await?.into_iter().filter_map(ending).collect())
    }

    /// Notes that the features have acted on these endings.
    pub async fn forget_endings(&self, games: &[GameId]) -> Result<(), StoreError> {
        let ids: Vec<_> = games.iter().map(GameId::to_string).collect();
        let query = sqlx::query!("DELETE FROM game_endings WHERE game = ANY ($1)", &ids);
        self.hot_path.run(async |db| query.execute(db).await).await.map(drop)
    }
}
