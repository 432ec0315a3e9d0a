//! Writing games: their creation, their events and their ending.

use std::time::SystemTime;

use hex_core::Color;
use hex_play::{Change, ColorRun, Event, GameId, History, InviteCode, Origin, PlayerId, Setup};
use sqlx::PgConnection;

use crate::error::in_time;
use crate::journal::Append;
use crate::{Store, StoreError, columns};

/// Why a game was not created.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// This player is in an unfinished game with a person.
    Busy(PlayerId),
    /// The invite has been accepted or cancelled, or has expired.
    InviteSpent,
    /// The earlier game already has its rematch.
    RematchStarted,
}

impl Store {
    /// Creates a game, seats its people and spends its invite, all or nothing.
    pub async fn create_game(
        &self,
        setup: &Setup,
        invite: Option<InviteCode>,
    ) -> Result<Result<(), Obstacle>, StoreError> {
        in_time(async {
            let mut transaction = self.pool.begin().await?;
            let created = create(&mut transaction, setup, invite).await?;
            if created.is_ok() {
                transaction.commit().await?;
            }
            Ok::<_, sqlx::Error>(created)
        })
        .await
    }

    /// Stores a change to a game whose stored events are `history`. `Ok` means that it is on disk.
    pub async fn commit(
        &self,
        game: GameId,
        history: &History,
        change: &Change,
    ) -> Result<(), StoreError> {
        if let [entry] = change.entries[..] {
            let append =
                Append { game, seq: entry.seq, cell: None, remaining: None, back_to: None };
            match entry.event {
                Event::Moved { cell, remaining } => {
                    return self
                        .journal
                        .append(Append { cell: Some(cell), remaining, ..append })
                        .await;
                }
                Event::TookBack { ply } => {
                    return self.journal.append(Append { back_to: Some(ply), ..append }).await;
                }
                Event::Ended { .. } => {}
            }
        }
        let mut finished = history.clone();
        for &entry in &change.entries {
            finished.push(entry).map_err(columns::corrupt)?;
        }
        in_time(self.finish(game, history.seq(), &finished)).await
    }

    /// Writes the result and compacts the journal into the game's row. This can happen only once.
    async fn finish(
        &self,
        game: GameId,
        journalled: u32,
        history: &History,
    ) -> Result<(), StoreError> {
        let outcome =
            history.outcome().ok_or_else(|| columns::corrupt("an ending with no result"))?;
        let position = history.position();
        let moves: Vec<_> = position.moves().iter().map(ToString::to_string).collect();
        let (seqs, clocks): (Vec<_>, Vec<_>) = (history.stamps().iter())
            .map(|stamp| (i64::from(stamp.seq), columns::to_ms(stamp.remaining)))
            .unzip();
        let final_clock = history.remaining().map(|remaining| remaining[position.to_move()]);

        let mut transaction = self.pool.begin().await?;
        // This waits for any append that holds the row, so the count below misses none.
        let ended = sqlx::query(
            "UPDATE games SET ended_at = now(), winner = $2, reason = $3, seq = $4, moves = $5,
                              move_seqs = $6, move_clocks_ms = $7, final_clock_ms = $8
             WHERE id = $1 AND ended_at IS NULL",
        )
        .bind(game.as_str())
        .bind(outcome.winner.map(Color::name))
        .bind(columns::reason_name(outcome.reason))
        .bind(i64::from(history.seq()))
        .bind(moves.join(" "))
        .bind(seqs)
        .bind(clocks)
        .bind(columns::to_ms(final_clock))
        .execute(&mut *transaction)
        .await?;
        let compacted = sqlx::query(
            "WITH freed AS (DELETE FROM live_seats WHERE game = $1)
             DELETE FROM game_events WHERE game = $1",
        )
        .bind(game.as_str())
        .execute(&mut *transaction)
        .await?;
        if ended.rows_affected() != 1 || compacted.rows_affected() != u64::from(journalled) {
            return Err(StoreError::Conflict);
        }
        Ok(transaction.commit().await?)
    }
}

async fn create(
    connection: &mut PgConnection,
    setup: &Setup,
    invite: Option<InviteCode>,
) -> sqlx::Result<Result<(), Obstacle>> {
    let (origin, rematch_of) = match setup.origin {
        Origin::Queue => ("queue", None),
        Origin::Invite => ("invite", None),
        Origin::Bot => ("bot", None),
        Origin::Rematch(earlier) => ("rematch", Some(earlier.to_string())),
    };
    let (initial, increment) = columns::clock_seconds(setup.clock);
    let since_1970 = setup.started_at.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let inserted = sqlx::query(
        "INSERT INTO games (id, black, white, clock_initial, clock_increment, origin, rematch_of, started_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, to_timestamp($8))
         ON CONFLICT (rematch_of) DO NOTHING",
    )
    .bind(setup.id.as_str())
    .bind(setup.players.black.id.0)
    .bind(setup.players.white.id.0)
    .bind(initial)
    .bind(increment)
    .bind(origin)
    .bind(rematch_of)
    .bind(since_1970.as_millis() as f64 / 1e3)
    .execute(&mut *connection)
    .await?;
    if inserted.rows_affected() == 0 {
        return Ok(Err(Obstacle::RematchStarted));
    }

    if let Some(code) = invite {
        let spend = sqlx::query(
            "UPDATE invites SET game = $2
             WHERE code = $1 AND game IS NULL AND NOT cancelled AND expires_at > now()",
        );
        let spent = spend.bind(code.as_str()).bind(setup.id.as_str()).execute(&mut *connection);
        if spent.await?.rows_affected() == 0 {
            return Ok(Err(Obstacle::InviteSpent));
        }
    }

    if setup.bot().is_none() {
        // Always in the order of ids, so that two games that share players cannot deadlock.
        let mut colors = Color::ALL;
        colors.sort_by_key(|&color| setup.players[color].id);
        for color in colors {
            let player = setup.players[color].id;
            if !seat(connection, setup.id, player, color).await? {
                return Ok(Err(Obstacle::Busy(player)));
            }
        }
    }
    Ok(Ok(()))
}

/// Seats a person and extends their run of colours. False if they are seated elsewhere.
async fn seat(
    connection: &mut PgConnection,
    game: GameId,
    player: PlayerId,
    color: Color,
) -> sqlx::Result<bool> {
    let run = sqlx::query_scalar(
        "INSERT INTO live_seats (player, game) VALUES ($1, $2) ON CONFLICT DO NOTHING
         RETURNING (SELECT color_run FROM players WHERE id = $1)",
    );
    let run = run.bind(player.0).bind(game.as_str()).fetch_optional(&mut *connection).await?;
    let Some(run) = run.map(ColorRun) else { return Ok(false) };
    let update = sqlx::query("UPDATE players SET color_run = $2 WHERE id = $1");
    update.bind(player.0).bind(run.after(color).0).execute(connection).await?;
    Ok(true)
}
