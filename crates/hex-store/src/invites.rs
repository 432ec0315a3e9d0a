//! Invites. Accepting one is part of [`Store::create_game`].

use std::time::Duration;

use hex_core::Color;
use hex_play::{Clock, ColorChoice, GameId, InviteCode, Player, PlayerId};
use sqlx::Row;
use sqlx::postgres::PgRow;

use crate::error::in_time;
use crate::{Store, StoreError, columns};

/// How long an invite can be accepted.
pub const INVITE_LIFETIME: Duration = Duration::from_hours(7 * 24);

/// A stored invite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// The secret in its link.
    pub code: InviteCode,
    /// Who made it.
    pub inviter: Player,
    /// The inviter's colour.
    pub color: ColorChoice,
    /// `None` for an untimed game.
    pub clock: Option<Clock>,
    /// Zero once it has expired.
    pub expires_in: Duration,
    /// Whether the inviter withdrew it.
    pub cancelled: bool,
    /// The game, once it has been accepted.
    pub game: Option<GameId>,
}

macro_rules! select_invites {
    ($rest:literal) => {
        concat!(
            "SELECT code, color, clock_initial, clock_increment, cancelled, game,
                    extract(epoch FROM expires_at - now())::float8 AS expires_in,
                    id, kind, name, bot_level, rating, rated_games
             FROM invites JOIN player_cards ON id = inviter ",
            $rest
        )
    };
}

impl Store {
    /// Stores a new invite, unless the inviter has `most` open ones. Returns those that were open before.
    pub async fn create_invite(
        &self,
        code: InviteCode,
        inviter: PlayerId,
        color: ColorChoice,
        clock: Option<Clock>,
        most: usize,
    ) -> Result<Vec<InviteCode>, StoreError> {
        let color = match color {
            ColorChoice::Black => Some(Color::Black.name()),
            ColorChoice::White => Some(Color::White.name()),
            ColorChoice::Random => None,
        };
        let (initial, increment) = columns::clock_seconds(clock);
        let query = sqlx::query_scalar::<_, String>(
            "WITH open AS (
                 SELECT code FROM invites
                 WHERE inviter = $2 AND game IS NULL AND NOT cancelled AND expires_at > now()
             ), made AS (
                 INSERT INTO invites (code, inviter, color, clock_initial, clock_increment, expires_at)
                 SELECT $1, $2, $3, $4, $5, now() + $6 WHERE (SELECT count(*) FROM open) < $7
             )
             SELECT code FROM open",
        );
        let query = query.bind(code.as_str()).bind(inviter.0).bind(color);
        let query = query
            .bind(initial)
            .bind(increment)
            .bind(INVITE_LIFETIME)
            .bind(i64::try_from(most).unwrap_or(i64::MAX));
        let open = self.express.run(async |db| query.fetch_all(db).await).await?;
        open.iter().map(|code| columns::parse(code)).collect()
    }

    /// An invite in any state.
    pub async fn invite(&self, code: InviteCode) -> Result<Option<Invite>, StoreError> {
        let query = sqlx::query(select_invites!("WHERE code = $1")).bind(code.as_str());
        self.express
            .run(async |db| query.fetch_optional(db).await)
            .await?
            .as_ref()
            .map(read)
            .transpose()
    }

    /// The invites of `inviter` that can still be accepted, oldest first.
    pub async fn open_invites(&self, inviter: PlayerId) -> Result<Vec<Invite>, StoreError> {
        let query = sqlx::query(select_invites!(
            "WHERE inviter = $1 AND game IS NULL AND NOT cancelled AND expires_at > now()
             ORDER BY expires_at"
        ));
        in_time(query.bind(inviter.0).fetch_all(&self.pool)).await?.iter().map(read).collect()
    }

    /// Withdraws an invite. False if it has been accepted.
    pub async fn cancel_invite(&self, code: InviteCode) -> Result<bool, StoreError> {
        let query =
            sqlx::query("UPDATE invites SET cancelled = true WHERE code = $1 AND game IS NULL");
        Ok(in_time(query.bind(code.as_str()).execute(&self.pool)).await?.rows_affected() == 1)
    }
}

fn read(row: &PgRow) -> Result<Invite, StoreError> {
    Ok(Invite {
        code: columns::parse(row.try_get("code")?)?,
        inviter: columns::player(row, "")?,
        color: match columns::color(row, "color")? {
            Some(Color::Black) => ColorChoice::Black,
            Some(Color::White) => ColorChoice::White,
            None => ColorChoice::Random,
        },
        clock: columns::clock(row)?,
        expires_in: columns::seconds(row, "expires_in")?,
        cancelled: row.try_get("cancelled")?,
        game: columns::parse_optional(row, "game")?,
    })
}
