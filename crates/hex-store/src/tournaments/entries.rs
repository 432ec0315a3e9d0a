//! Who has entered an event.

use hex_play::{Player, PlayerId, TournamentId};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A player's entry.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Names it in pairings.
    pub number: i64,
    /// Who.
    pub player: Player,
    /// `active`, `paused`, `absent` or `removed`. Someone who is banned or gone counts as removed.
    pub status: String,
}

/// One of a player's entries, in any event.
#[derive(Clone, Debug)]
pub struct PastEntry {
    /// The event.
    pub tournament: TournamentId,
    /// Its name.
    pub name: String,
    /// Set once it has finished.
    pub place: Option<u32>,
    /// How many had entered.
    pub entrants: u32,
    /// When it closed, or else was made, in milliseconds since 1970.
    pub at_ms: u64,
}

/// What came of entering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entered {
    /// The player is active.
    Yes,
    /// The event is over, or has started and admits nobody new.
    Closed,
    /// It has the most players that it can.
    Full,
    /// The organiser has removed the player.
    Removed,
}

impl Store {
    /// Enters a player, or makes one who had withdrawn active again. With `readmit`, also one who was removed.
    pub async fn enter_tournament(
        &self,
        id: TournamentId,
        player: PlayerId,
        most: usize,
        admits_late: bool,
        readmit: bool,
    ) -> Result<Entered, StoreError> {
        with_timeout(async {
            let mut transaction = self.begin_for(Some(player), None).await?;
            let lock = sqlx::query_scalar!("UPDATE tournaments SET version = version + 1 WHERE id = $1 RETURNING state", id.as_str());
            let state = lock.fetch_one(&mut *transaction).await?;
            let field = sqlx::query!(
                r#"SELECT count(*) AS "entrants!", min(status) FILTER (WHERE player = $2) AS own FROM entries WHERE tournament = $1"#,
                id.as_str(),
                player.0
            );
            let field = field.fetch_one(&mut *transaction).await?;
            match (state.as_str(), field.own.as_deref()) {
                ("finished" | "cancelled", _) => return Ok(Entered::Closed),
                (_, Some("removed")) if !readmit => return Ok(Entered::Removed),
                ("running", None) if !admits_late => return Ok(Entered::Closed),
                (_, None) if field.entrants as usize >= most => return Ok(Entered::Full),
                _ => {}
            }
            let enter = sqlx::query!(
                "INSERT INTO entries (tournament, player, late, rating)
                 VALUES ($1, $2, $3, (SELECT rating FROM ratings WHERE player = $2))
                 ON CONFLICT (tournament, player) DO UPDATE SET status = 'active'",
                id.as_str(),
                player.0,
                state == "running"
            );
            enter.execute(&mut *transaction).await?;
            transaction.commit().await.map(|()| Entered::Yes)
        })
        .await
    }

    /// Stops pairing a player, with the status `paused` or `removed`. Withdrawing before the start
    /// leaves no trace. False if they had not entered, or the event is over.
    pub async fn leave_tournament(
        &self,
        id: TournamentId,
        player: PlayerId,
        status: &str,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar!(
            r#"WITH event AS (
                   UPDATE tournaments SET version = version + 1 WHERE id = $1 AND closed_at IS NULL
                   RETURNING state = 'open' AND $3 = 'paused' AS forgets
               ), forgotten AS (
                   DELETE FROM entries USING event WHERE tournament = $1 AND player = $2 AND status <> 'removed' AND forgets
                   RETURNING player
               ), changed AS (
                   UPDATE entries SET status = $3 FROM event
                   WHERE tournament = $1 AND player = $2 AND status <> 'removed' AND NOT forgets RETURNING player
               )
               SELECT EXISTS (TABLE forgotten UNION ALL TABLE changed) AS "left!""#,
            id.as_str(),
            player.0,
            status
        );
        with_timeout(query.fetch_one(&self.pool)).await
    }

    /// An event's entries, the top seed first.
    pub async fn entries(&self, id: TournamentId) -> Result<Vec<Entry>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT number AS "number!", ROW(card.*) AS "player!: Card",
                      CASE WHEN banned OR card.retired THEN 'removed' ELSE status END AS "status!"
               FROM entries JOIN players ON players.id = player JOIN player_cards card ON card.id = player
               WHERE tournament = $1 ORDER BY late, CASE WHEN NOT late THEN entries.rating END DESC NULLS LAST, number"#,
            id.as_str()
        );
        let rows = with_timeout(query.fetch_all(&self.pool)).await?.into_iter();
        rows.map(|row| {
            Ok(Entry {
                number: row.number,
                player: columns::player(row.player)?,
                status: row.status,
            })
        })
        .collect()
    }

    /// A player's entries, the latest first. With `trophies`, only the latest 20 that took one of the
    /// first three places in a public event, ahead of someone.
    pub async fn past_entries(
        &self,
        player: PlayerId,
        trophies: bool,
    ) -> Result<Vec<PastEntry>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!", settings ->> 'name' AS "name!", place,
                      (SELECT count(*) FROM entries WHERE tournament = id) AS "entrants!",
                      (extract(epoch FROM coalesce(closed_at, made_at)) * 1000)::int8 AS "at_ms!"
               FROM entries own JOIN tournaments ON id = tournament
               WHERE player = $1 AND (NOT $2 OR public AND place <= 3
                                      AND EXISTS (SELECT FROM entries WHERE tournament = id AND place > own.place))
               ORDER BY number DESC LIMIT CASE WHEN $2 THEN 20 END"#,
            player.0,
            trophies
        );
        let entries = with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(|row| {
            let (tournament, entrants) = (columns::parse(&row.id)?, columns::count(row.entrants)?);
            Ok(PastEntry {
                tournament,
                name: row.name,
                place: row.place.map(i32::unsigned_abs),
                entrants,
                at_ms: row.at_ms.unsigned_abs(),
            })
        });
        entries.collect()
    }
}
