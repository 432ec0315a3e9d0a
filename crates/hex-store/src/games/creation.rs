//! Creating a game.

use hex_core::{ByColor, Cell, Color};
use hex_play::elo::{Entrant, SHORT_GAME, SHORT_WIN_DAYS, Stakes};
use hex_play::{Clock, GameId, InviteCode, Origin, PlayerId, Setup};
use sqlx::postgres::PgRow;
use sqlx::{Connection, PgConnection, Row};

use crate::database::columns;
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
    let cards = sqlx::query(
        "WITH started AS MATERIALIZED (
             SELECT * FROM start_game($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
         )
         SELECT started.*, card.*, (extract(epoch FROM now()) * 1000)::int8 AS started_at_ms
         FROM started, player_cards card WHERE id IN ($2, $3) ORDER BY id = $3",
    )
    .bind(new.id.as_str())
    .bind(new.players.black.0)
    .bind(new.players.white.0)
    .bind(initial)
    .bind(increment)
    .bind(days).bind(origin).bind(new.private)
    .bind(rematch_of)
    .bind(new.invite.as_ref().map(InviteCode::as_str))
    .bind(moves.iter().map(Cell::to_string).collect::<Vec<_>>())
    .bind(owner)
    .bind(creator).bind(new.black_advantage.map(|_| RANKED_BLOCKS)).bind(MOST_GAMES)
    .fetch_all(connection)
    .await?;
    let cards = both(&cards)?;
    let culprit = || cards.black.try_get("culprit").map(PlayerId);
    match cards.black.try_get("obstacle")? {
        None => {}
        Some("busy") => return Ok(Err(Obstacle::Busy(culprit()?))),
        Some("gone") => return Ok(Err(Obstacle::Gone(culprit()?))),
        Some("full") => return Ok(Err(Obstacle::Full(culprit()?))),
        Some("blocked") => return Ok(Err(Obstacle::Blocked)),
        Some("invite_spent") => return Ok(Err(Obstacle::InviteSpent)),
        Some("rematch_started") => return Ok(Err(Obstacle::RematchStarted)),
        Some(_) => return Err(StoreError::Conflict),
    }
    Ok(Ok(Setup {
        id: new.id,
        players: ByColor {
            black: columns::player(cards.black, "")?,
            white: columns::player(cards.white, "")?,
        },
        clock: new.clock,
        origin: new.origin,
        stakes: None,
        private: new.private,
        score: columns::score(cards.black)?,
        started_at: columns::started_at(cards.black)?,
    }))
}

/// Both players are seated by now, so no other game can change their ratings.
async fn settle_stakes(
    connection: &mut PgConnection,
    setup: &mut Setup,
    advantage: i32,
) -> Result<(), StoreError> {
    let rows = sqlx::query(
        "WITH met AS (
             UPDATE ratings SET last_opponent = CASE player WHEN $1 THEN $2 ELSE $1 END
             WHERE player IN ($1, $2) RETURNING *
         )
         SELECT rating, games AS rated_games,
                (SELECT count(*) FROM results
                 WHERE player = met.player AND opponent = last_opponent AND kind = 'ranked' AND won
                   AND stones <= $3 AND ended_at > now() - make_interval(days => $4)) AS short_wins
         FROM met ORDER BY player = $2",
    )
    .bind(setup.players.black.id.0)
    .bind(setup.players.white.id.0)
    .bind(SHORT_GAME as i32)
    .bind(SHORT_WIN_DAYS)
    .fetch_all(&mut *connection)
    .await?;
    let rows = both(&rows)?;
    let stakes = Stakes::new(
        ByColor { black: entrant(rows.black)?, white: entrant(rows.white)? },
        advantage,
    );
    Color::ALL.into_iter().for_each(|color| stakes.of(color).show_on(&mut setup.players[color]));
    setup.stakes = Some(stakes);
    Ok(insert_stakes(connection, setup.id, stakes).await?)
}

fn both(rows: &[PgRow]) -> Result<ByColor<&PgRow>, StoreError> {
    match rows {
        [black, white] => Ok(ByColor { black, white }),
        _ => Err(columns::corrupt("a game without two players")),
    }
}

fn entrant(card: &PgRow) -> Result<Entrant, StoreError> {
    Ok(Entrant {
        rating: card.try_get("rating")?,
        games: card.try_get::<i32, _>("rated_games")?.unsigned_abs(),
        short_wins: columns::count(card, "short_wins")?,
    })
}

async fn insert_stakes(
    connection: &mut PgConnection,
    game: GameId,
    stakes: Stakes,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "INSERT INTO stakes VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
    );
    let insert = [stakes.black, stakes.white].into_iter().fold(
        insert.bind(game.as_str()).bind(stakes.black_advantage),
        |insert, stake| {
            insert
                .bind(stake.rating)
                .bind(stake.provisional)
                .bind(stake.win)
                .bind(stake.short_win)
                .bind(stake.loss)
        },
    );
    insert.execute(connection).await.map(drop)
}
