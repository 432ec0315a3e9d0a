//! What is said outside games: on a tournament's page, or with no tournament in the lobby.

use std::time::Duration;

use hex_play::{Player, PlayerId, TournamentId};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A stored message.
#[derive(Clone, Debug)]
pub struct OpenLine {
    /// Later lines have larger ids.
    pub id: i64,
    /// Where it was said, unless that is the lobby.
    pub tournament: Option<TournamentId>,
    /// Who said it.
    pub author: Player,
    /// What was said.
    pub text: String,
}

/// What decides whether a player may write, and to whom.
#[derive(Clone, Debug)]
pub struct OpenSpeaker {
    /// What is left of a moderator's mute.
    pub muted_for: Duration,
    /// Those who have blocked them or whom they have blocked.
    pub blocks: Vec<PlayerId>,
}

struct Row {
    id: i64,
    tournament: Option<String>,
    author: Card,
    text: String,
}

macro_rules! select_lines {
    ($rest:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            Row,
            r#"SELECT chat_lines.id AS "id!", tournament, ROW(card.*) AS "author!: Card", text AS "text!"
               FROM chat_lines JOIN players ON players.id = author JOIN player_cards card ON card.id = author "#
                + $rest,
            $($argument),+
        )
    };
}

impl Store {
    /// Where a player stands in these chats.
    pub async fn open_speaker(&self, player: PlayerId) -> Result<OpenSpeaker, StoreError> {
        let query = sqlx::query!(
            r#"SELECT coalesce(extract(epoch FROM muted_until - now()), 0)::float8 AS "muted_for!",
                      ARRAY(SELECT player FROM relations WHERE other = $1 AND blocked
                            UNION SELECT other FROM relations WHERE player = $1 AND blocked) AS "blocks!"
               FROM players WHERE id = $1"#,
            player.0
        );
        let row = with_timeout(query.fetch_one(&self.pool)).await?;
        Ok(OpenSpeaker {
            muted_for: columns::seconds(row.muted_for),
            blocks: row.blocks.into_iter().map(PlayerId).collect(),
        })
    }

    /// Stores a line, and returns its id.
    pub async fn say_openly(
        &self,
        id: Option<TournamentId>,
        author: PlayerId,
        text: &str,
    ) -> Result<i64, StoreError> {
        let query = sqlx::query_scalar!(
            "INSERT INTO chat_lines (tournament, author, seated, text)
             SELECT $1, $2, false, $3 WHERE hold_players($2, NULL) RETURNING id",
            id.as_ref().map(TournamentId::as_str),
            author.0,
            text
        );
        with_timeout(query.fetch_one(&self.pool)).await
    }

    /// A chat's latest 100 lines, newest first, without those of the banned or of anyone in `hidden`.
    pub async fn open_chat(
        &self,
        id: Option<TournamentId>,
        hidden: &[PlayerId],
    ) -> Result<Vec<OpenLine>, StoreError> {
        let hidden: Vec<_> = hidden.iter().map(|player| player.0).collect();
        let rows = match id {
            Some(id) => {
                let query = select_lines!(
                    "WHERE tournament = $1 AND NOT banned AND author <> ALL ($2) ORDER BY chat_lines.id DESC LIMIT 100",
                    id.as_str(),
                    &hidden
                );
                with_timeout(query.fetch_all(&self.pool)).await?
            }
            None => {
                let query = select_lines!(
                    "WHERE game IS NULL AND tournament IS NULL AND NOT banned AND author <> ALL ($1) ORDER BY chat_lines.id DESC LIMIT 100",
                    &hidden
                );
                with_timeout(query.fetch_all(&self.pool)).await?
            }
        };
        rows.into_iter().map(read).collect()
    }

    /// All that a player has said in these chats, oldest first.
    pub async fn open_lines_by(&self, player: PlayerId) -> Result<Vec<OpenLine>, StoreError> {
        let query = select_lines!("WHERE author = $1 AND game IS NULL ORDER BY said_at", player.0);
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }
}

fn read(Row { id, tournament, author, text }: Row) -> Result<OpenLine, StoreError> {
    Ok(OpenLine {
        id,
        tournament: columns::parse_optional(tournament)?,
        author: columns::player(author)?,
        text,
    })
}
