//! Storing a game's changes. The last one writes the result, the ratings and the histories at once.

use hex_core::Color;
use hex_play::elo::PROVISIONAL_GAMES;
use hex_play::{Change, History, Offence, Setup};

use crate::database::columns;
use crate::database::journal::Append;
use crate::error::StoreError;
use crate::ratings::OPPONENTS_TO_ESTABLISH;
use crate::store::Store;

impl Store {
    /// Stores a change to a game whose stored events are `history`. `Ok` means that it is on disk.
    pub async fn commit(
        &self,
        setup: &Setup,
        history: &History,
        change: &Change,
    ) -> Result<(), StoreError> {
        if let [entry] = change.entries[..]
            && let Some(append) = Append::of(setup.id, entry)
        {
            return self.journal.append(append).await;
        }
        // Boxed, or every move would hold room for an ending.
        Box::pin(self.end(setup, history, change)).await
    }

    async fn end(
        &self,
        setup: &Setup,
        history: &History,
        change: &Change,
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
            "SELECT end_game($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)",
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
        );
        self.hot_path
            .run(async |db| match query.execute(db).await {
                Err(sqlx::Error::Database(error))
                    if error.code().is_some_and(|code| code == "HX409") =>
                {
                    Err(StoreError::Conflict)
                }
                done => Ok(done.map(drop)?),
            })
            .await
    }
}
