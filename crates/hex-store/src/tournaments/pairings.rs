//! Reading pairings, and giving them their results.

use hex_core::{Cell, Color};
use hex_play::{GameId, PlayerId, TournamentId};

use super::events::EventRow;
use crate::database::columns;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// One game, or a bye. Times are milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct PairingRow {
    /// Names it.
    pub id: i64,
    /// Its round, board and leg.
    pub position: [u32; 3],
    /// The number of an entry.
    pub black: i64,
    /// `None` for a bye.
    pub white: Option<i64>,
    /// The id that its game has, or will have.
    pub game: GameId,
    /// Whether that game exists.
    pub has_started: bool,
    /// Whether it exists and has not ended.
    pub is_live: bool,
    /// Black's drawn first stone.
    pub opening: Option<Cell>,
    /// Whether it is played on a wooden board.
    pub on_board: bool,
    /// When it was paired.
    pub made_at_ms: u64,
    /// `play`, `forfeit`, `organiser` or `bye`.
    pub decided_by: Option<String>,
    /// Who scores.
    pub winner: Option<Color>,
    /// When it was decided.
    pub decided_at_ms: Option<u64>,
}

/// A result that an organiser has entered.
#[derive(Clone, Debug)]
pub struct CorrectionRow {
    /// Which.
    pub pairing: i64,
    /// `black`, `white` or `nobody`, unless it was undecided.
    pub was: Option<String>,
    /// The same.
    pub became: Option<String>,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}

impl Store {
    /// An event's pairings, in the order of rounds, boards and legs.
    pub async fn pairings(&self, id: TournamentId) -> Result<Vec<PairingRow>, StoreError> {
        // An arena has tens of thousands, so the game of one that was played is not looked up.
        let query = sqlx::query!(
            r#"SELECT id, round, board, leg, black, white, game, opening, on_board, decided_by, winner,
                      CASE WHEN decided_by = 'play' THEN false
                           ELSE (SELECT reason IS NULL FROM games WHERE id = game) END AS is_live,
                      (extract(epoch FROM made_at) * 1000)::int8 AS "made_at_ms!",
                      (extract(epoch FROM decided_at) * 1000)::int8 AS decided_at_ms
               FROM pairings WHERE tournament = $1 ORDER BY round, board, leg"#,
            id.as_str()
        );
        let pairings = with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(|row| {
            Ok(PairingRow {
                id: row.id,
                position: [row.round, row.board, row.leg].map(i32::unsigned_abs),
                black: row.black,
                white: row.white,
                game: columns::parse(&row.game)?,
                has_started: row.is_live.is_some(),
                is_live: row.is_live == Some(true),
                opening: columns::parse_optional(row.opening)?,
                on_board: row.on_board,
                made_at_ms: row.made_at_ms.unsigned_abs(),
                decided_by: row.decided_by,
                winner: columns::color(row.winner.as_deref())?,
                decided_at_ms: row.decided_at_ms.map(i64::unsigned_abs),
            })
        });
        pairings.collect()
    }

    /// An event's corrections, newest first.
    pub async fn corrections(&self, id: TournamentId) -> Result<Vec<CorrectionRow>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT pairing, was, became, (extract(epoch FROM made_at) * 1000)::int8 AS "at_ms!"
               FROM corrections WHERE tournament = $1 ORDER BY id DESC"#,
            id.as_str()
        );
        let rows = query.map(|row| CorrectionRow {
            pairing: row.pairing,
            was: row.was,
            became: row.became,
            at_ms: row.at_ms.unsigned_abs(),
        });
        with_timeout(rows.fetch_all(&self.pool)).await
    }

    /// The event that paired a game.
    pub async fn tournament_of(&self, game: GameId) -> Result<Option<TournamentId>, StoreError> {
        let query =
            sqlx::query_scalar!("SELECT tournament FROM pairings WHERE game = $1", game.as_str());
        columns::parse_optional(with_timeout(query.fetch_optional(&self.pool)).await?)
    }

    /// Decides the pairing of a game, once, and returns its event if it did. It is a forfeit if `absent` is
    /// given, and those players are no longer paired. `has_started` must be true of the game.
    pub async fn decide_pairing(
        &self,
        game: GameId,
        has_started: bool,
        winner: Option<Color>,
        absent: Option<&[PlayerId]>,
    ) -> Result<Option<TournamentId>, StoreError> {
        let ids: Vec<_> = absent.into_iter().flatten().map(|player| player.0).collect();
        let query = sqlx::query_scalar!(
            r#"WITH event AS (
                   UPDATE tournaments SET version = version + 1
                   WHERE id = (SELECT tournament FROM pairings WHERE game = $1) AND closed_at IS NULL RETURNING id
               ), decided AS (
                   UPDATE pairings SET decided_by = $3, winner = $4, decided_at = now() FROM event
                   WHERE game = $1 AND decided_by IS NULL AND NOT on_board AND EXISTS (SELECT FROM games WHERE id = $1) = $2
                   RETURNING tournament
               ), paused AS (
                   UPDATE entries SET status = 'absent' FROM decided
                   WHERE entries.tournament = decided.tournament AND player = ANY ($5) AND status = 'active'
               )
               SELECT tournament AS "tournament!" FROM decided"#,
            game.as_str(),
            has_started,
            if absent.is_some() { "forfeit" } else { "play" },
            winner.map(Color::name),
            &ids
        );
        columns::parse_optional(with_timeout(query.fetch_optional(&self.pool)).await?)
    }

    /// Enters `black`, `white` or `nobody` as a pairing's winner, or with `None` sends it to a wooden board.
    /// False if the event is no longer in the round and state that were read.
    pub async fn enter_result(
        &self,
        event: &EventRow,
        pairing: i64,
        winner: Option<&str>,
    ) -> Result<bool, StoreError> {
        with_timeout(async {
            let mut transaction = self.pool.begin().await?;
            let lock = sqlx::query!(
                "UPDATE tournaments SET version = version + 1, unsettled = closed_at IS NOT NULL,
                                        next_round_at = CASE WHEN $4 THEN next_round_at END
                 WHERE id = $1 AND state = $2 AND (round = $3 OR ends_at IS NOT NULL)",
                event.id.as_str(),
                event.state,
                event.round.cast_signed(),
                winner.is_some()
            );
            if lock.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            // Whoever was taken for absent was at the wooden board, unless they have now lost.
            let enter = sqlx::query!(
                "WITH old AS (SELECT * FROM pairings WHERE id = $1), noted AS (
                     INSERT INTO corrections (tournament, pairing, was, became)
                     SELECT tournament, id, CASE WHEN decided_by IS NOT NULL THEN coalesce(winner, 'nobody') END, $2 FROM old
                 ), present AS (
                     UPDATE entries SET status = 'active' FROM old
                     WHERE entries.tournament = old.tournament AND status = 'absent' AND decided_by = 'forfeit'
                       AND (number = black AND coalesce($2, 'black') = 'black' OR number = white AND coalesce($2, 'white') = 'white')
                 )
                 UPDATE pairings SET winner = nullif($2, 'nobody'), on_board = on_board OR $2 IS NULL,
                                     decided_by = CASE WHEN $2 IS NOT NULL THEN 'organiser' END,
                                     decided_at = CASE WHEN $2 IS NOT NULL THEN now() END
                 WHERE id = $1",
                pairing,
                winner
            );
            enter.execute(&mut *transaction).await?;
            transaction.commit().await.map(|()| true)
        })
        .await
    }
}
