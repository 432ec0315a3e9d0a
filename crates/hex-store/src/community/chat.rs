//! What is said in games.

use std::time::Duration;

use hex_play::{GameId, Player, PlayerId};

use crate::database::columns::{self, Card};
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// A stored message.
#[derive(Clone, Debug)]
pub struct Line {
    /// Later lines have larger ids.
    pub id: i64,
    /// The game in which it was said.
    pub game: GameId,
    /// Who said it.
    pub author: Player,
    /// Whether it was said in the players' room.
    pub seated: bool,
    /// What was said.
    pub text: String,
}

/// Where a player stands in a game's chat.
#[derive(Clone, Debug)]
pub struct Speaker {
    /// Who.
    pub player: Player,
    /// Whether they play in the game.
    pub seated: bool,
    /// Whether the game has ended.
    pub over: bool,
    /// Whether its rules let guests who play in it write freely, as they do after an invite.
    pub invited: bool,
    /// What is left of a moderator's mute.
    pub muted_for: Duration,
    /// Their lines in any game within the span that was asked about.
    pub recent_lines: u32,
    /// Those who have blocked them or whom they have blocked, who are sent nothing that they say.
    pub blocked_by: Vec<PlayerId>,
    /// The lines in their room.
    pub room_lines: u32,
}

impl Store {
    /// `None` if there is no such game, or the player is banned or gone.
    pub async fn speaker(
        &self,
        game: GameId,
        player: PlayerId,
        recent: Duration,
    ) -> Result<Option<Speaker>, StoreError> {
        let query = sqlx::query!(
            r#"SELECT ROW(card.*) AS "player!: Card", $2 IN (black, white) AS "seated!", reason IS NOT NULL AS "over!",
                      free_chat AS "invited!",
                      coalesce(extract(epoch FROM muted_until - now()), 0)::float8 AS "muted_for!",
                      ARRAY(SELECT player FROM relations WHERE other = $2 AND blocked
                            UNION SELECT other FROM relations WHERE player = $2 AND blocked) AS "blocked_by!",
                      (SELECT count(*) FROM chat_lines WHERE author = $2 AND said_at > now() - $3::interval) AS "recent!",
                      (SELECT count(*) FROM chat_lines WHERE game = $1 AND seated = ($2 IN (black, white))) AS "lines!"
               FROM games, players JOIN player_cards card USING (id)
               WHERE games.id = $1 AND players.id = $2 AND NOT banned AND NOT players.retired"#,
            game.as_str(),
            player.0,
            recent as Duration
        );
        let Some(row) = with_timeout(query.fetch_optional(&self.pool)).await? else {
            return Ok(None);
        };
        Ok(Some(Speaker {
            player: columns::player(row.player)?,
            seated: row.seated,
            over: row.over,
            invited: row.invited,
            muted_for: columns::seconds(row.muted_for),
            blocked_by: row.blocked_by.into_iter().map(PlayerId).collect(),
            recent_lines: columns::count(row.recent)?,
            room_lines: columns::count(row.lines)?,
        }))
    }

    /// Stores a line in the speaker's room.
    pub async fn say(
        &self,
        game: GameId,
        speaker: Speaker,
        text: String,
    ) -> Result<Line, StoreError> {
        let Speaker { player: author, seated, .. } = speaker;
        let query = sqlx::query_scalar!(
            "INSERT INTO chat_lines (game, author, seated, text)
             SELECT $1, $2, $3, $4 WHERE hold_players($2, NULL) RETURNING id",
            game.as_str(),
            author.id.0,
            seated,
            text
        );
        Ok(Line {
            id: with_timeout(query.fetch_one(&self.pool)).await?,
            game,
            author,
            seated,
            text,
        })
    }

    /// Both rooms of a game, oldest first, without what was said by the banned, or across a block.
    pub async fn chat(&self, game: GameId, reader: PlayerId) -> Result<Vec<Line>, StoreError> {
        let query = sqlx::query_as!(
            LineRow,
            r#"SELECT chat_lines.id AS "id!", game AS "game!", ROW(card.*) AS "author!: Card",
                      seated AS "seated!", text AS "text!"
               FROM chat_lines JOIN players ON players.id = author JOIN player_cards card ON card.id = author
               WHERE game = $1 AND NOT banned
                 AND NOT EXISTS (SELECT FROM relations WHERE player = $2 AND other = author AND blocked)
                 AND NOT EXISTS (SELECT FROM relations WHERE player = author AND other = $2 AND blocked)
               ORDER BY chat_lines.id"#,
            game.as_str(),
            reader.0
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }

    /// The games of a player's latest thousand lines.
    pub async fn games_spoken_in(&self, player: PlayerId) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT DISTINCT game AS "game!" FROM (
                   SELECT game FROM chat_lines WHERE author = $1 AND game IS NOT NULL ORDER BY said_at DESC LIMIT 1000
               ) AS latest"#,
            player.0
        );
        columns::parse_all(&with_timeout(query.fetch_all(&self.pool)).await?)
    }

    /// All that a player has said in games, oldest first.
    pub async fn lines_by(&self, player: PlayerId) -> Result<Vec<Line>, StoreError> {
        let query = sqlx::query_as!(
            LineRow,
            r#"SELECT chat_lines.id AS "id!", game AS "game!", ROW(card.*) AS "author!: Card",
                      seated AS "seated!", text AS "text!"
               FROM chat_lines JOIN player_cards card ON card.id = author 
               WHERE author = $1 AND game IS NOT NULL ORDER BY said_at"#,
            player.0
        );
        with_timeout(query.fetch_all(&self.pool)).await?.into_iter().map(read).collect()
    }
}

struct LineRow {
    id: i64,
    game: String,
    author: Card,
    seated: bool,
    text: String,
}

fn read(LineRow { id, game, author, seated, text }: LineRow) -> Result<Line, StoreError> {
    Ok(Line { id, game: columns::parse(&game)?, author: columns::player(author)?, seated, text })
}
