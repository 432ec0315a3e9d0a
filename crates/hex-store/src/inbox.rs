//! What has happened to each player, and which of it is still to be pushed or mailed.

use std::time::Duration;

use hex_play::{GameId, Player, PlayerId};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A player's older items go as new ones come.
pub const INBOX_ITEMS: i64 = 200;

/// An item to store. It takes the place of the player's item of the same kind about the same game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NewItem<'a> {
    /// Whose inbox it goes to.
    pub player: PlayerId,
    /// A JSON object with a `kind`, and perhaps a `game`.
    pub news: &'a str,
    /// The other player whom it concerns.
    pub other: Option<PlayerId>,
    /// If not, it is kept only until it has been sent.
    pub listed: bool,
    /// Whether the player has seen it already.
    pub read: bool,
    /// Whether it goes out by push and mail, if the player has opted in.
    pub send: bool,
    /// Whether an earlier item of its kind and game stays as it is instead.
    pub once: bool,
}

impl<'a> NewItem<'a> {
    /// An unread item that is listed and not sent.
    pub fn new(player: PlayerId, other: Option<PlayerId>, news: &'a str) -> NewItem<'a> {
        NewItem { player, news, other, listed: true, read: false, send: false, once: false }
    }
}

/// A stored item.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// Later items have larger ids.
    pub id: i64,
    /// Whose it is.
    pub player: PlayerId,
    /// As in [`NewItem`].
    pub news: String,
    /// The other player whom it concerns.
    pub other: Option<Player>,
    /// Whether the player has seen it.
    pub read: bool,
    /// Milliseconds since 1970.
    pub at_ms: u64,
    /// Whether it has yet to be pushed.
    pub by_push: bool,
    /// Whether it has yet to be mailed.
    pub by_mail: bool,
    /// How often it has been taken for sending.
    pub attempts: u32,
}

struct ItemRow {
    id: i64,
    player: uuid::Uuid,
    news: String,
    other: Option<Card>,
    read: bool,
    at_ms: i64,
    by_push: bool,
    by_mail: bool,
    attempts: i32,
}

macro_rules! select_items {
    ($items:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            ItemRow,
            "WITH item AS (" + $items + r#")
             SELECT item.id AS "id!", player AS "player!", news::text AS "news!", read AS "read!",
                    CASE WHEN card.id IS NOT NULL THEN ROW(card.*) END AS "other?: Card",
                    (extract(epoch FROM made_at) * 1000)::int8 AS "at_ms!",
                    by_push AS "by_push!", by_mail AS "by_mail!", attempts AS "attempts!"
             FROM item LEFT JOIN player_cards card ON card.id = other ORDER BY item.id DESC"#,
            $($argument),+
        )
    };
}

impl Store {
    /// Stores an item, and gives it back. `None` if its player is gone, or if nothing has changed.
    pub async fn add_item(&self, new: NewItem<'_>) -> Result<Option<Item>, StoreError> {
        let NewItem { player, news, other, listed, read: is_read, send, once } = new;
        // An unread item has been sent already, so a run of chat lines makes one push message.
        let query = select_items!(
            "INSERT INTO inbox AS old (player, news, other, listed, read, send_at)
             SELECT $1, $2::text::jsonb, $3, $4, $5, CASE WHEN sent THEN now() END
             FROM (SELECT $6 AND (EXISTS (SELECT FROM push_subscriptions JOIN sessions ON token_hash = session WHERE player = $1)
                                  OR EXISTS (SELECT FROM accounts WHERE player = $1 AND mail_language IS NOT NULL))
                   AS sent) AS choice
             WHERE ($4 OR sent) AND hold_players($1, NULL)
             ON CONFLICT (player, (news ->> 'game'), (news ->> 'kind')) DO UPDATE
             SET id = DEFAULT, news = excluded.news, read = excluded.read, made_at = now(),
                 send_at = CASE WHEN old.listed AND NOT old.read AND old.send_at IS NULL THEN NULL ELSE excluded.send_at END,
                 by_push = true, by_mail = true, attempts = 0
             WHERE NOT $7
             RETURNING *",
            player.0,
            news,
            other.map(|other| other.0),
            listed,
            is_read,
            send,
            once
        );
        let trim = sqlx::query!(
            "DELETE FROM inbox WHERE id IN (SELECT id FROM inbox WHERE player = $1 AND listed ORDER BY id DESC OFFSET $2)",
            player.0,
            INBOX_ITEMS
        );
        let added = match with_timeout(query.fetch_optional(&self.pool)).await {
            Err(StoreError::PlayerGone) => None,
            added => added?,
        };
        if added.is_some() && listed {
            with_timeout(trim.execute(&self.pool)).await?;
        }
        added.map(read).transpose()
    }

    /// A player's listed items, the latest first.
    pub async fn inbox(&self, player: PlayerId) -> Result<Vec<Item>, StoreError> {
        let query = select_items!(
            "SELECT * FROM inbox WHERE player = $1 AND listed ORDER BY id DESC LIMIT $2",
            player.0,
            INBOX_ITEMS
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// Marks a player's items as read: one, those up to an id, those about a game, or all. It says whether any was not.
    pub async fn mark_read(
        &self,
        player: PlayerId,
        id: Option<i64>,
        up_to: Option<i64>,
        game: Option<GameId>,
    ) -> Result<bool, StoreError> {
        let query = sqlx::query!(
            "UPDATE inbox SET read = true
             WHERE player = $1 AND listed AND NOT read AND id <= coalesce($2, id) AND ($3::text IS NULL OR news ->> 'game' = $3) AND id = coalesce($4, id)",
            player.0,
            up_to,
            game.as_ref().map(GameId::as_str), id);
        Ok(with_timeout(query.execute(&self.pool)).await?.rows_affected() > 0)
    }

    /// Takes up to `most` items that are due to be sent. Unless [`Store::note_sent`] is called for one,
    /// it is given out again after `lease`.
    pub async fn take_unsent(&self, most: u32, lease: Duration) -> Result<Vec<Item>, StoreError> {
        let query = select_items!(
            "UPDATE inbox SET send_at = now() + $2::interval, attempts = attempts + 1 WHERE id = ANY (ARRAY(
                 SELECT id FROM inbox WHERE send_at <= now() ORDER BY send_at LIMIT $1 FOR UPDATE SKIP LOCKED
             )) RETURNING *",
            i64::from(most),
            lease as Duration
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// Notes the ways in which an item has yet to be sent, and if there is one when to try again.
    pub async fn note_sent(&self, item: &Item, retry_after: Duration) -> Result<(), StoreError> {
        let query = sqlx::query!(
            "WITH done AS (DELETE FROM inbox WHERE id = $1 AND NOT (listed OR $2 OR $3))
             UPDATE inbox SET by_push = $2, by_mail = $3, send_at = CASE WHEN $2 OR $3 THEN now() + $4::interval END
             WHERE id = $1 AND (listed OR $2 OR $3)",
            item.id,
            item.by_push,
            item.by_mail,
            retry_after as Duration
        );
        with_timeout(query.execute(&self.pool)).await.map(drop)
    }
}

fn read(row: ItemRow) -> Result<Item, StoreError> {
    let ItemRow { id, player, news, other, read, at_ms, by_push, by_mail, attempts } = row;
    let (player, other) = (PlayerId(player), other.map(columns::player).transpose()?);
    let (at_ms, attempts) = (at_ms.unsigned_abs(), attempts.unsigned_abs());
    Ok(Item { id, player, news, other, read, at_ms, by_push, by_mail, attempts })
}
