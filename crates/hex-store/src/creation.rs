//! Creating a game.

use std::time::{Duration, SystemTime};

use hex_core::{ByColor, Cell, Color};
use hex_play::elo::{Entrant, SHORT_GAME, SHORT_WIN_DAYS, Stakes};
use hex_play::{Clock, ColorRun, GameId, InviteCode, Origin, PlayerId, Setup};
use sqlx::{PgConnection, Row};

use crate::error::in_time;
use crate::{NodeId, Store, StoreError, columns};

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
        in_time(async {
            let mut transaction = self.pool.begin().await?;
            let created = create(&mut transaction, new, self.node, owner).await?;
            if created.is_ok() && !moves.is_empty() {
                let journal = sqlx::query(
                    "INSERT INTO game_events (game, cell, seq)
                     SELECT $1, * FROM unnest($2::text[]) WITH ORDINALITY",
                );
                let cells: Vec<_> = moves.iter().map(Cell::to_string).collect();
                journal.bind(new.id.as_str()).bind(cells).execute(&mut *transaction).await?;
            }
            if created.is_ok() {
                transaction.commit().await?;
            }
            Ok::<_, StoreError>(created)
        })
        .await
    }
}

async fn create(
    connection: &mut PgConnection,
    new: &NewGame,
    creator: Option<NodeId>,
    owner: Option<NodeId>,
) -> Result<Result<Setup, Obstacle>, StoreError> {
    // Its foreign keys lock both players, so from here on neither can be merged or deleted.
    let Some(started_at) = insert(connection, new, creator, owner).await? else {
        return Ok(Err(Obstacle::RematchStarted));
    };
    if let Some(code) = new.invite {
        let spend = sqlx::query(
            "UPDATE invites SET game = $2
             WHERE code = $1 AND game IS NULL AND NOT cancelled AND expires_at > now()",
        );
        let spent = spend.bind(code.as_str()).bind(new.id.as_str()).execute(&mut *connection);
        if spent.await?.rows_affected() == 0 {
            return Ok(Err(Obstacle::InviteSpent));
        }
    }

    // Always in the order of ids, so that two games that share players cannot deadlock.
    let mut colors = Color::ALL;
    colors.sort_by_key(|&color| new.players[color]);
    for color in colors {
        if !seat(connection, new, color).await? {
            return Ok(Err(Obstacle::Busy(new.players[color])));
        }
    }

    // Read once seated, when no other game can change a rating.
    let cards = sqlx::query(
        "SELECT id, kind, name, bot_level, rating, rated_games, retired,
                (SELECT count(*) FROM results
                 WHERE $3 AND player = id AND opponent = CASE id WHEN $1 THEN $2 ELSE $1 END
                   AND kind = 'ranked' AND won AND stones <= $4
                   AND ended_at > now() - make_interval(days => $5)) AS short_wins
         FROM player_cards WHERE id IN ($1, $2) ORDER BY id = $2",
    )
    .bind(new.players.black.0)
    .bind(new.players.white.0)
    .bind(new.black_advantage.is_some())
    .bind(SHORT_GAME as i32)
    .bind(SHORT_WIN_DAYS)
    .fetch_all(&mut *connection)
    .await?;
    let [black, white] = &cards[..] else {
        return Err(columns::corrupt("a game without two players"));
    };
    for (card, player) in [(black, new.players.black), (white, new.players.white)] {
        if card.try_get("retired")? {
            return Ok(Err(Obstacle::Gone(player)));
        }
    }

    let stakes = match new.black_advantage {
        Some(advantage) => {
            let stakes =
                Stakes::new(ByColor { black: entrant(black)?, white: entrant(white)? }, advantage);
            insert_stakes(connection, new.id, stakes).await?;
            let met = sqlx::query(
                "UPDATE ratings SET last_opponent = CASE player WHEN $1 THEN $2 ELSE $1 END
                 WHERE player IN ($1, $2)",
            );
            met.bind(new.players.black.0).bind(new.players.white.0).execute(connection).await?;
            Some(stakes)
        }
        None => None,
    };
    let players =
        ByColor { black: columns::player(black, "")?, white: columns::player(white, "")? };
    Ok(Ok(Setup { id: new.id, players, clock: new.clock, origin: new.origin, stakes, started_at }))
}

/// When it started, or `None` if it would be a second rematch.
async fn insert(
    connection: &mut PgConnection,
    new: &NewGame,
    creator: Option<NodeId>,
    owner: Option<NodeId>,
) -> Result<Option<SystemTime>, StoreError> {
    let (origin, rematch_of) = match new.origin {
        Origin::Queue => ("queue", None),
        Origin::Invite => ("invite", None),
        Origin::Bot => ("bot", None),
        Origin::Rematch(earlier) => ("rematch", Some(earlier.to_string())),
    };
    let (initial, increment) = columns::clock_seconds(new.clock);
    let inserted: Option<(i64, bool)> = sqlx::query_as(
        "INSERT INTO games (id, black, white, clock_initial, clock_increment, origin, rematch_of, started_at, owner)
         VALUES ($1, $2, $3, $4, $5, $6, $7, now(), $8)
         ON CONFLICT (rematch_of) DO NOTHING
         RETURNING (extract(epoch FROM started_at) * 1000)::int8,
                   $9::uuid IS NULL OR EXISTS (SELECT FROM nodes WHERE id = $9)",
    )
    .bind(new.id.as_str())
    .bind(new.players.black.0)
    .bind(new.players.white.0)
    .bind(initial)
    .bind(increment)
    .bind(origin)
    .bind(rematch_of).bind(owner).bind(creator)
    .fetch_optional(connection)
    .await?;
    match inserted {
        // A node that has been replaced acts on stale seeks and offers.
        Some((_, false)) => Err(StoreError::Conflict),
        _ => Ok(inserted
            .map(|(ms, _)| SystemTime::UNIX_EPOCH + Duration::from_millis(ms.unsigned_abs()))),
    }
}

/// Seats a person against a person, and extends their run of colours. False if they are seated
/// elsewhere. A game with a bot takes no seats.
async fn seat(connection: &mut PgConnection, new: &NewGame, color: Color) -> sqlx::Result<bool> {
    let player = new.players[color].0;
    let (with_bot, run): (bool, Option<i32>) = sqlx::query_as(
        "WITH game AS (
             SELECT EXISTS (SELECT FROM players WHERE id IN ($1, $3) AND kind = 'bot') AS with_bot
         ), seated AS (
             INSERT INTO live_seats (player, game)
             SELECT $1, $2 FROM game
             WHERE NOT with_bot AND NOT EXISTS (SELECT FROM live_seats WHERE heir = $1)
             ON CONFLICT DO NOTHING
             RETURNING player
         )
         SELECT with_bot, (SELECT color_run FROM seated JOIN players ON id = player) FROM game",
    )
    .bind(player)
    .bind(new.id.as_str())
    .bind(new.players[color.opponent()].0)
    .fetch_one(&mut *connection)
    .await?;
    let Some(run) = run.map(ColorRun) else { return Ok(with_bot) };
    let update = sqlx::query("UPDATE players SET color_run = $2 WHERE id = $1");
    update.bind(player).bind(run.after(color).0).execute(connection).await?;
    Ok(true)
}

fn entrant(card: &sqlx::postgres::PgRow) -> Result<Entrant, StoreError> {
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
