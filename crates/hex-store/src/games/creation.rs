//! Creating a game.

use hex_core::{ByColor, Cell, Color};
use hex_play::elo::{Entrant, SHORT_GAME, SHORT_WIN_DAYS, Stakes};
use hex_play::{Clock, GameId, InviteCode, Origin, PlayerId, Setup};
use sqlx::{Connection, PgConnection};

use crate::database::columns::{self, Card};
use crate::database::node_id::NodeId;
use crate::error::StoreError;
use crate::store::Store;

/// How many of a player's blocks, the latest, hold in ranked pairing. More would let them pick opponents.
const RANKED_BLOCKS: i32 = 3;
/// No correspondence game starts for someone with this many unfinished games, nor any for an outside bot.
pub const MOST_GAMES: i32 = 100;

/// A game to create.
#[derive(Clone, Copy, Debug)]
pub struct NewGame {
    /// Its id.
    pub id: GameId,
    /// Who plays.
    pub players: ByColor<PlayerId>,
    /// `None` for an untimed game.
    pub clock: Option<Clock>,
    /// How the players came together.
    pub origin: Origin,
    /// Whether it is kept out of public lists and profiles.
    pub private: bool,
    /// For a ranked game, what the first move is taken to be worth.
    pub black_advantage: Option<i32>,
    /// The invite that it spends.
    pub invite: Option<InviteCode>,
}

/// Why a game was not created.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// This player is in an unfinished game with a person.
    Busy(PlayerId),
    /// This player has deleted their account, or was a guest and has signed in to one.
    Gone(PlayerId),
    /// This player has [`MOST_GAMES`].
    Full(PlayerId),
    /// One player has blocked the other.
    Blocked,
    /// The invite has been accepted or cancelled, or has expired.
    InviteSpent,
    /// The earlier game already has its rematch.
    RematchStarted,
}

impl Store {
    /// Creates a game, seats its people, settles its stakes and spends its invite, all or nothing.
    pub async fn create_game(&self, new: &NewGame) -> Result<Result<Setup, Obstacle>, StoreError> {
        self.create_game_on(new, self.node, &[]).await
    }

    /// The same, for another node to own, and with its first `moves`, which must be legal, made.
    pub async fn create_game_on(
        &self,
        new: &NewGame,
        owner: Option<NodeId>,
        moves: &[Cell],
    ) -> Result<Result<Setup, Obstacle>, StoreError> {
        self.hot_path
            .run(async |connection| {
                let Some(advantage) = new.black_advantage else {
                    return start(connection, new, moves, self.node, owner).await;
                };
                let mut transaction = connection.begin().await?;
                let mut started = start(&mut transaction, new, moves, self.node, owner).await?;
                if let Ok(setup) = &mut started {
                    settle_stakes(&mut transaction, setup, advantage).await?;
                }
                transaction.commit().await?;
                Ok(started)
            })
            .await
    }
}

async fn start(
    connection: &mut PgConnection,
    new: &NewGame,
    moves: &[Cell],
    creator: Option<NodeId>,
    owner: Option<NodeId>,
) -> Result<Result<Setup, Obstacle>, StoreError> {
    let (origin, rematch_of) = match new.origin {
        Origin::Queue => ("queue", None),
        Origin::Invite => ("invite", None),
        Origin::Bot => ("bot", None),
        Origin::Rematch(earlier) => ("rematch", Some(earlier.to_string())),
    };
    let [initial, increment, days] = columns::clock_columns(new.clock);
    let rows = sqlx::query!(
        r#"WITH started AS MATERIALIZED (
               SELECT * FROM start_game($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
           )
           SELECT obstacle, culprit, black_wins, white_wins, ROW(card.*) AS "player!: Card",
                  (extract(epoch FROM now()) * 1000)::int8 AS "started_at_ms!"
           FROM started, player_cards card WHERE id IN ($2, $3) ORDER BY id = $3"#,
        new.id.as_str(), new.players.black.0, new.players.white.0, initial, increment, days, origin, new.private, rematch_of,
        new.invite.as_ref().map(InviteCode::as_str),
        &moves.iter().map(Cell::to_string).collect::<Vec<_>>(),
        owner.map(|node| node.0), creator.map(|node| node.0), new.black_advantage.map(|_| RANKED_BLOCKS), MOST_GAMES,
    ).fetch_all(connection).await?;
    let [black, white] = both(rows)?;
    match (black.obstacle.as_deref(), black.culprit.map(PlayerId)) {
        (None, _) => {}
        (Some("busy"), Some(player)) => return Ok(Err(Obstacle::Busy(player))),
        (Some("gone"), Some(player)) => return Ok(Err(Obstacle::Gone(player))),
        (Some("full"), Some(player)) => return Ok(Err(Obstacle::Full(player))),
        (Some("blocked"), _) => return Ok(Err(Obstacle::Blocked)),
        (Some("invite_spent"), _) => return Ok(Err(Obstacle::InviteSpent)),
        (Some("rematch_started"), _) => return Ok(Err(Obstacle::RematchStarted)),
        (Some(_), _) => return Err(StoreError::Conflict),
    }
    Ok(Ok(Setup {
        id: new.id,
        players: ByColor {
            black: columns::player(black.player)?,
            white: columns::player(white.player)?,
        },
        clock: new.clock,
        origin: new.origin,
        stakes: None,
        private: new.private,
        score: columns::score(black.black_wins.unwrap_or(0), black.white_wins.unwrap_or(0)),
        started_at: columns::time(black.started_at_ms),
    }))
}

/// Both players are seated by now, so no other game can change their ratings.
async fn settle_stakes(
    connection: &mut PgConnection,
    setup: &mut Setup,
    advantage: i32,
) -> Result<(), StoreError> {
    let rows = sqlx::query!(
        r#"WITH met AS (
               UPDATE ratings SET last_opponent = CASE player WHEN $1::uuid THEN $2::uuid ELSE $1 END
               WHERE player IN ($1, $2) RETURNING *
           )
           SELECT rating, games,
                  (SELECT count(*) FROM results
                   WHERE player = met.player AND opponent = last_opponent AND kind = 'ranked' AND won
                     AND stones <= $3::int4 AND ended_at > now() - make_interval(days => $4)) AS "short_wins!"
           FROM met ORDER BY player = $2"#,
        setup.players.black.id.0, setup.players.white.id.0, SHORT_GAME as i32, SHORT_WIN_DAYS,
    ).fetch_all(&mut *connection).await?;
    let [black, white] = both(rows)?.map(|row| {
        let (rating, games) = (row.rating, row.games.unsigned_abs());
        columns::count(row.short_wins).map(|short_wins| Entrant { rating, games, short_wins })
    });
    let stakes = Stakes::new(ByColor { black: black?, white: white? }, advantage);
    Color::ALL.into_iter().for_each(|color| stakes.of(color).show_on(&mut setup.players[color]));
    setup.stakes = Some(stakes);
    Ok(insert_stakes(connection, setup.id, stakes).await?)
}

/// Black's row and White's.
fn both<Row>(rows: Vec<Row>) -> Result<[Row; 2], StoreError> {
    rows.try_into().map_err(|_| columns::corrupt("a game without two players"))
}

async fn insert_stakes(
    connection: &mut PgConnection,
    game: GameId,
    stakes: Stakes,
) -> sqlx::Result<()> {
    let Stakes { black_advantage, black, white } = stakes;
    let insert = sqlx::query!(
        "INSERT INTO stakes VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        game.as_str(),
        black_advantage,
        black.rating,
        black.provisional,
        black.win,
        black.short_win,
        black.loss,
        white.rating,
        white.provisional,
        white.win,
        white.short_win,
        white.loss
    );
    insert.execute(connection).await.map(drop)
}
