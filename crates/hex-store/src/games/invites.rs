//! Invites, among them challenges and seeks by correspondence.
//! Accepting one is part of [`Store::create_game`].

use std::time::Duration;

use hex_core::Color;
use hex_play::{Clock, ColorChoice, GameId, InviteCode, Player, PlayerId, StartPosition};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// How long an invite can be accepted.
pub const INVITE_LIFETIME: Duration = Duration::from_hours(7 * 24);

/// The same for a challenge to a live game.
const CHALLENGE_LIFETIME: Duration = Duration::from_mins(5);
/// How long after a challenge is declined the next has to wait.
const AFTER_DECLINE: Duration = Duration::from_mins(1);

/// What an invite offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    /// The inviter's colour.
    pub color: ColorChoice,
    /// `None` for an untimed game.
    pub clock: Option<Clock>,
    /// Whether the game is kept out of public lists and profiles.
    pub private: bool,
    /// For a challenge, the one player who can accept it.
    pub target: Option<PlayerId>,
    /// Whether it is for the next stranger who seeks at its clock.
    pub seek: bool,
}

/// A stored invite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    /// The secret in its link.
    pub code: InviteCode,
    /// Who made it.
    pub inviter: Player,
    /// What it offers.
    pub offer: Offer,
    /// The player whom the offer names.
    pub target: Option<Player>,
    /// Where its game starts, unless that is the empty board.
    pub position: Option<StartPosition>,
    /// Whether its game changes ratings.
    pub ranked: bool,
    /// Zero once it has expired.
    pub expires_in: Duration,
    /// Whether its target turned it down.
    pub declined: bool,
    /// Whether it was withdrawn or declined.
    pub cancelled: bool,
    /// The game, once it has been accepted.
    pub game: Option<GameId>,
}

struct InviteRow {
    code: String,
    inviter: Card,
    target: Option<Card>,
    color: Option<String>,
    clock_initial: Option<i32>,
    clock_increment: Option<i32>,
    clock_days: Option<i32>,
    private: bool,
    seek: bool,
    cancelled: bool,
    declined: bool,
    game: Option<String>,
    expires_in: f64,
    stones: Option<String>,
    white_to_move: bool,
    ranked: bool,
}

macro_rules! select_invites {
    ($rest:literal, $argument:expr) => {
        sqlx::query_as!(
            InviteRow,
            r#"SELECT code AS "code!", ROW(card.*) AS "inviter!: Card",
                      CASE WHEN t.id IS NOT NULL THEN ROW(t.*) END AS "target?: Card",
                      color, clock_initial, clock_increment, clock_days, private AS "private!", seek AS "seek!",
                      cancelled AS "cancelled!", declined AS "declined!", game,
                      stones, white_to_move AS "white_to_move!", ranked AS "ranked!",
                      extract(epoch FROM expires_at - now())::float8 AS "expires_in!"
               FROM invites JOIN player_cards card ON card.id = inviter LEFT JOIN player_cards t ON t.id = target "#
                + $rest,
            $argument
        )
    };
}

impl Store {
    /// Stores a new invite, unless the inviter has `most` open ones. Returns those that were open before.
    pub async fn create_invite(
        &self,
        code: InviteCode,
        inviter: PlayerId,
        offer: Offer,
        most: usize,
    ) -> Result<Vec<InviteCode>, StoreError> {
        self.create_invite_with(code, inviter, offer, None, false, most).await
    }

    /// The same, for a game that may start from a position, or be ranked.
    pub async fn create_invite_with(
        &self,
        code: InviteCode,
        inviter: PlayerId,
        offer: Offer,
        position: Option<&StartPosition>,
        ranked: bool,
        most: usize,
    ) -> Result<Vec<InviteCode>, StoreError> {
        let color = match offer.color {
            ColorChoice::Black => Some(Color::Black.name()),
            ColorChoice::White => Some(Color::White.name()),
            ColorChoice::Random => None,
        };
        let [initial, increment, days] = columns::clock_columns(offer.clock);
        let lifetime = if offer.target.is_some() && days.is_none() {
            CHALLENGE_LIFETIME
        } else {
            INVITE_LIFETIME
        };
        let query = sqlx::query_scalar!(
            "WITH open AS (
                 SELECT code FROM invites
                 WHERE inviter = $2 AND game IS NULL AND NOT cancelled AND expires_at > now()
             ), made AS (
                 INSERT INTO invites (code, inviter, color, clock_initial, clock_increment, expires_at,
                                      clock_days, private, target, seek, stones, white_to_move, ranked)
                 SELECT $1, $2, $3, $4, $5, now() + $6::interval, $8, $9, $10, $11, $12, $13, $14 
                 WHERE (SELECT count(*) FROM open) < $7 AND hold_players($2, $10)
             )
             SELECT code FROM open",
            code.as_str(),
            inviter.0,
            color,
            initial,
            increment,
            lifetime as Duration,
            i64::try_from(most).unwrap_or(i64::MAX),
            days,
            offer.private,
            offer.target.map(|target| target.0),
            offer.seek, position.map(|position| columns::stones_text(&position.stones)), position.is_some_and(|position| position.to_move == Color::White), ranked);
        let open = self.hot_path.run(async |db| query.fetch_all(db).await).await?;
        columns::parse_all(&open)
    }

    /// An invite in any state.
    pub async fn invite(&self, code: InviteCode) -> Result<Option<Invite>, StoreError> {
        let query = select_invites!("WHERE code = $1", code.as_str());
        self.hot_path.run(async |db| query.fetch_optional(db).await).await?.map(read).transpose()
    }

    /// The invites of `inviter` that can still be accepted, oldest first.
    pub async fn open_invites(&self, inviter: PlayerId) -> Result<Vec<Invite>, StoreError> {
        let query = select_invites!(
            "WHERE inviter = $1 AND game IS NULL AND NOT cancelled AND expires_at > now()
             ORDER BY expires_at",
            inviter.0
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// The open challenges to `target`, oldest first.
    pub async fn challenges_to(&self, target: PlayerId) -> Result<Vec<Invite>, StoreError> {
        let query = select_invites!(
            "WHERE target = $1 AND game IS NULL AND NOT cancelled AND expires_at > now()
             ORDER BY expires_at LIMIT 100",
            target.0
        );
        self.hot_path
            .run(async |db| query.fetch_all(db).await)
            .await?
            .into_iter()
            .map(read)
            .collect()
    }

    /// Whether a challenge from `inviter` to `target` is open, or has only just been declined.
    pub async fn has_challenged(
        &self,
        inviter: PlayerId,
        target: PlayerId,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM invites WHERE inviter = $1 AND target = $2 AND game IS NULL
                              AND (declined OR NOT cancelled) AND expires_at > now()) AS "open!""#,
            inviter.0,
            target.0
        );
        with_timeout(query.fetch_one(&self.pool)).await
    }

    /// The oldest open seeks at this many days a move.
    pub async fn open_seeks(&self, days: u32) -> Result<Vec<Invite>, StoreError> {
        let query = select_invites!(
            "WHERE seek AND clock_days = $1 AND game IS NULL AND NOT cancelled AND expires_at > now()
             ORDER BY expires_at LIMIT 100",
            days.cast_signed()
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// Withdraws an invite, or as its target declines it. False if it has been accepted.
    pub async fn cancel_invite(
        &self,
        code: InviteCode,
        declined: bool,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "UPDATE invites SET cancelled = true, declined = declined OR $2,
                                expires_at = CASE WHEN $2 THEN now() + $3::interval ELSE expires_at END
             WHERE code = $1 AND game IS NULL",
            code.as_str(),
            declined,
            AFTER_DECLINE as Duration,
        );
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() == 1)
    }
}

fn read(row: InviteRow) -> Result<Invite, StoreError> {
    let target = row.target.map(columns::player).transpose()?;
    let offer = Offer {
        color: match columns::color(row.color.as_deref())? {
            Some(Color::Black) => ColorChoice::Black,
            Some(Color::White) => ColorChoice::White,
            None => ColorChoice::Random,
        },
        clock: columns::clock([row.clock_initial, row.clock_increment, row.clock_days]),
        private: row.private,
        target: target.as_ref().map(|target| target.id),
        seek: row.seek,
    };
    let to_move = if row.white_to_move { Color::White } else { Color::Black };
    let stones = row.stones.as_deref().map(columns::stones).transpose()?;
    Ok(Invite {
        position: stones.map(|stones| StartPosition { stones, to_move }),
        code: columns::parse(&row.code)?,
        inviter: columns::player(row.inviter)?,
        offer,
        target,
        expires_in: columns::seconds(row.expires_in),
        ranked: row.ranked,
        declined: row.declined,
        cancelled: row.cancelled,
        game: columns::parse_optional(row.game)?,
    })
}
