//! Storing a game's changes. The last one writes the result, the ratings and the histories at once.

use hex_core::{ByColor, Color};
use hex_play::elo::PROVISIONAL_GAMES;
use hex_play::{Change, Event, GameId, History, Offence, Outcome, Setup};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::error::in_time;
use crate::journal::Append;
use crate::ladder::OPPONENTS_TO_ESTABLISH;
use crate::{NodeId, Store, StoreError, columns};

impl Store {
    /// Stores a change to a game whose stored events are `history`. `Ok` means that it is on disk.
    pub async fn commit(
        &self,
        setup: &Setup,
        history: &History,
        change: &Change,
    ) -> Result<(), StoreError> {
        if let [entry] = change.entries[..] {
            let append = Append {
                game: setup.id,
                seq: entry.seq,
                cell: None,
                remaining: None,
                back_to: None,
            };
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
        let outcome =
            finished.outcome().ok_or_else(|| columns::corrupt("an ending with no result"))?;
        in_time(async {
            let mut transaction = self.pool.begin().await?;
            let players =
                compact(&mut transaction, self.node, setup.id, history.seq(), &finished, outcome)
                    .await?;
            if let Some(change) = setup.stakes.and_then(|stakes| stakes.settle(&finished)) {
                rate(&mut transaction, players, change).await?;
            }
            if let Some((color, offence)) = change.blame {
                let owes_white =
                    setup.stakes.is_some() && (color, offence) == (Color::White, Offence::Abort);
                blame(&mut transaction, players[color], offence, owes_white).await?;
            }
            add_to_histories(&mut transaction, setup).await?;
            Ok::<_, StoreError>(transaction.commit().await?)
        })
        .await
    }
}

/// Writes the result and moves the journal into the game's row, which can happen only once.
/// Returns the players as stored: a guest may just have been merged into an account.
async fn compact(
    connection: &mut PgConnection,
    node: Option<NodeId>,
    game: GameId,
    journalled: u32,
    history: &History,
    outcome: Outcome,
) -> Result<ByColor<Uuid>, StoreError> {
    let position = history.position();
    let moves: Vec<_> = position.moves().iter().map(ToString::to_string).collect();
    let (seqs, clocks): (Vec<_>, Vec<_>) = (history.stamps().iter())
        .map(|stamp| (i64::from(stamp.seq), columns::to_ms(stamp.remaining)))
        .unzip();
    let final_clock = history.remaining().map(|remaining| remaining[position.to_move()]);

    // This waits for any append that holds the row, so the count below misses none.
    let players = sqlx::query_as(
        "UPDATE games SET ended_at = now(), winner = $2, reason = $3, seq = $4, moves = $5,
                          move_seqs = $6, move_clocks_ms = $7, final_clock_ms = $8
         WHERE id = $1 AND reason IS NULL AND owner IS NOT DISTINCT FROM $9
         RETURNING black, white",
    )
    .bind(game.as_str())
    .bind(outcome.winner.map(Color::name))
    .bind(columns::reason_name(outcome.reason))
    .bind(i64::from(history.seq()))
    .bind(moves.join(" "))
    .bind(seqs)
    .bind(clocks)
    .bind(columns::to_ms(final_clock))
    .bind(node)
    .fetch_optional(&mut *connection)
    .await?;
    let compacted = sqlx::query(
        "WITH freed AS (DELETE FROM live_seats WHERE game = $1)
         DELETE FROM game_events WHERE game = $1",
    );
    let events = compacted.bind(game.as_str()).execute(connection).await?.rows_affected();
    match players {
        Some((black, white)) if events == u64::from(journalled) => Ok(ByColor { black, white }),
        _ => Err(StoreError::Conflict),
    }
}

/// One statement for both, so that the census is locked in one ordered sweep.
async fn rate(
    connection: &mut PgConnection,
    players: ByColor<Uuid>,
    change: ByColor<i32>,
) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE ratings SET
             rating = rating + side.change,
             games = games + 1,
             opponents = opponents + meeting.first::int,
             established = games + 1 >= $5 AND opponents + meeting.first::int >= $6,
             color_balance = color_balance + side.step,
             owes_white = owes_white AND side.step = 1,
             last_rated_at = now(),
             active = true
         FROM (VALUES ($1, $2, $3, 1), ($2, $1, $4, -1)) AS side (player, opponent, change, step),
              LATERAL (SELECT NOT EXISTS (
                  SELECT FROM results
                  WHERE player = side.player AND opponent = side.opponent AND kind = 'ranked' AND won IS NOT NULL
              ) AS first) AS meeting
         WHERE ratings.player = side.player",
    )
    .bind(players.black)
    .bind(players.white)
    .bind(change.black)
    .bind(change.white)
    .bind(i64::from(PROVISIONAL_GAMES))
    .bind(i64::from(OPPONENTS_TO_ESTABLISH))
    .execute(connection)
    .await
    .map(drop)
}

async fn blame(
    connection: &mut PgConnection,
    player: Uuid,
    offence: Offence,
    owes_white: bool,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "WITH owing AS (UPDATE ratings SET owes_white = true WHERE player = $1 AND $3)
         INSERT INTO offences (player, kind) VALUES ($1, $2)",
    );
    let kind = match offence {
        Offence::Abort => "abort",
        Offence::WalkOut => "walk_out",
    };
    query.bind(player).bind(kind).bind(owes_white).execute(connection).await.map(drop)
}

async fn add_to_histories(connection: &mut PgConnection, setup: &Setup) -> sqlx::Result<()> {
    let kind = match (setup.stakes, setup.bot()) {
        (Some(_), _) => "ranked",
        (None, Some(_)) => "bot",
        (None, None) => "casual",
    };
    let query = sqlx::query(
        "INSERT INTO results (player, game, opponent, as_black, won, kind, stones, rating_after, ended_at)
         SELECT card.id, games.id, side.opponent, side.color = 'black', winner = side.color, $2,
                cardinality(move_seqs), CASE WHEN $2 = 'ranked' AND winner IS NOT NULL THEN rating END, ended_at
         FROM games
         CROSS JOIN LATERAL (VALUES ('black', black, white), ('white', white, black))
             AS side (color, player, opponent)
         JOIN player_cards card ON card.id = side.player AND card.kind <> 'bot' AND NOT card.retired
         WHERE games.id = $1",
    );
    query.bind(setup.id.as_str()).bind(kind).execute(connection).await.map(drop)
}
