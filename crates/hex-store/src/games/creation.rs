//! Creating a game.

use hex_core::{ByColor, Cell, Color, Position, Size};
use hex_play::elo::{Entrant, PAIR_CAP_DAYS, SHORT_GAME, SHORT_WIN_DAYS, Stakes};
use hex_play::{Clock, GameId, GameRules, InviteCode, Origin, PlayerId, Setup, Stones};
use sqlx::{Connection, PgConnection};

use crate::correspondence;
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
    /// Whether it is kept out of public lists and profiles, as a pupil's game is anyway.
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
    /// This player is banned, has deleted their account, or was a guest and has signed in to one.
    Gone(PlayerId),
    /// This player has [`MOST_GAMES`].
    Full(PlayerId),
    /// One player has blocked the other.
    Blocked,
    /// The invite has been accepted or cancelled, or has expired.
    InviteSpent,
    /// The earlier game already has its rematch.
    RematchStarted,
    /// One player is a pupil who may play only within their class.
    OutsideClass,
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
        let rules = GameRules::usual(new.origin, new.clock, new.black_advantage.is_some());
        let start = Position::from_moves(Size::STANDARD, moves).map_err(columns::corrupt)?;
        self.create_game_with(new, rules, owner, &start).await
    }

    /// The same, with any rules and any start. The game is rated if `new` has a `black_advantage`.
    pub async fn create_game_with(
        &self,
        new: &NewGame,
        rules: GameRules,
        owner: Option<NodeId>,
        position: &Position,
    ) -> Result<Result<Setup, Obstacle>, StoreError> {
        let start = async |connection: &mut PgConnection| {
            insert(connection, new, rules, position, self.node, owner).await
        };
        self.hot_path
            .run(async |connection| {
                let Some(advantage) = new.black_advantage else { return start(connection).await };
                let mut transaction = connection.begin().await?;
                let mut started = start(&mut transaction).await?;
                if let Ok(setup) = &mut started {
                    settle_stakes(&mut transaction, setup, advantage).await?;
                }
                transaction.commit().await?;
                Ok(started)
            })
            .await
    }
}

/// One statement, so that a busy server waits for one answer and holds its locks only until the commit.
async fn insert(
    connection: &mut PgConnection,
    new: &NewGame,
    rules: GameRules,
    position: &Position,
    creator: Option<NodeId>,
    owner: Option<NodeId>,
) -> Result<Result<Setup, Obstacle>, StoreError> {
    let (origin, rematch_of) = match new.origin {
        Origin::Queue => ("queue", None),
        Origin::Invite => ("invite", None),
        Origin::Bot => ("bot", None),
        Origin::Event => ("event", None),
        Origin::Rematch(earlier) => ("rematch", Some(earlier.to_string())),
    };
    let [initial, increment, days] = columns::clock_columns(new.clock);
    let takes_seats = days.is_none();
    // Otherwise a block would decide who meets whom in a tournament.
    let blocks_heeded =
        if new.origin == Origin::Event { Some(0) } else { rules.rated.then_some(RANKED_BLOCKS) };
    let query = sqlx::query!(
        r#"WITH checked AS MATERIALIZED (
               SELECT culprit, seated, coalesce(obstacle, CASE WHEN is_outsider_to($2, $3, true) OR is_outsider_to($3, $2, true)
                                                               THEN 'outside_class' END) AS obstacle
               FROM check_start(ARRAY[$2::uuid, $3::uuid], $4, $5, $6, $7, $8, $9, $10)
           ), game AS (
               INSERT INTO games (id, black, white, rematch_of, clock_initial, clock_increment, clock_days, due_at,
                                  origin, private, owner, started_at, black_score, white_score,
                                  courtesies, abortable, allows_rematch, free_chat, fair_play, waits_for_players,
                                  practice, first_move_seconds, stones, strength)
               SELECT $1::text, $2, $3, $4, $11, $12, $13::int4, now() + $13 * interval '24 hours', $14,
                      $15 OR EXISTS (SELECT FROM pupils WHERE player IN ($2, $3)), $16, now(),
                      -- The colours are exchanged.
                      coalesce(earlier.white_score + (winner IS NOT DISTINCT FROM 'white')::int, 0),
                      coalesce(earlier.black_score + (winner IS NOT DISTINCT FROM 'black')::int, 0),
                      $18, $19, $20, $21, $22, $23, $24, $25, $26, $27
               FROM checked LEFT JOIN games earlier ON earlier.id = $4 WHERE obstacle IS NULL
               RETURNING id, black_score, white_score, private
           ), spent AS (
               UPDATE invites SET game = game.id FROM game WHERE code = $5
           ), seats AS (
               INSERT INTO live_seats (player, game) SELECT unnest(seated), id FROM checked, game
           ), opened AS (
               INSERT INTO game_events (game, remaining_ms, cell, seq)
               SELECT id, coalesce($11, $13 * 86400) * 1000, opening.* FROM game, unnest($17::text[]) WITH ORDINALITY AS opening
           ), counted AS (
               UPDATE players
               SET color_run = CASE id WHEN $2 THEN greatest(color_run, 0) + 1 ELSE least(color_run, 0) - 1 END
               WHERE id = ANY ((SELECT seated FROM checked WHERE obstacle IS NULL)::uuid[])
           )
           SELECT obstacle, culprit, private AS "private?", black_score AS "black_wins?", white_score AS "white_wins?",
                  ROW(card.*) AS "player!: Card", (extract(epoch FROM now()) * 1000)::int8 AS "started_at_ms!"
           FROM checked LEFT JOIN game ON true, player_cards card WHERE card.id IN ($2, $3) ORDER BY card.id = $3"#,
        new.id.as_str(),
        new.players.black.0,
        new.players.white.0,
        rematch_of,
        new.invite.as_ref().map(InviteCode::as_str),
        creator.map(|node| node.0),
        takes_seats,
        blocks_heeded,
        days.map(|_| MOST_GAMES),
        MOST_GAMES,
        initial,
        increment,
        days,
        origin,
        new.private,
        owner.map(|node| node.0),
        &position.moves().iter().map(Cell::to_string).collect::<Vec<_>>(),
        rules.courtesies,
        rules.abortable,
        rules.rematch,
        rules.free_chat,
        rules.fair_play,
        rules.waits_for_players,
        rules.practice,
        rules.first_move_within.as_secs() as i32,
        Stones::of(position).as_ref().map(columns::stones_text),
        rules.strength.map(u16::cast_signed),
    );
    let [black, white] = both(query.fetch_all(connection).await?)?;
    match (black.obstacle.as_deref(), black.culprit.map(PlayerId)) {
        (None, _) => {}
        (Some("busy"), Some(player)) => return Ok(Err(Obstacle::Busy(player))),
        (Some("gone"), Some(player)) => return Ok(Err(Obstacle::Gone(player))),
        (Some("full"), Some(player)) => return Ok(Err(Obstacle::Full(player))),
        (Some("blocked"), _) => return Ok(Err(Obstacle::Blocked)),
        (Some("outside_class"), _) => return Ok(Err(Obstacle::OutsideClass)),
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
        private: black.private == Some(true),
        score: columns::score(black.black_wins.unwrap_or(0), black.white_wins.unwrap_or(0)),
        started_at: columns::time(black.started_at_ms),
    }))
}

async fn settle_stakes(
    connection: &mut PgConnection,
    setup: &mut Setup,
    advantage: i32,
) -> Result<(), StoreError> {
    let stakes = if setup.is_correspondence() {
        let players = ByColor::from_fn(|color| setup.players[color].id);
        correspondence::ratings::stakes(connection, players, advantage).await?
    } else {
        live_stakes(connection, setup, advantage).await?
    };
    Color::ALL.into_iter().for_each(|color| stakes.of(color).show_on(&mut setup.players[color]));
    setup.stakes = Some(stakes);
    Ok(insert_stakes(connection, setup.id, stakes).await?)
}

/// Both players are seated by now, so no other game can change their ratings.
async fn live_stakes(
    connection: &mut PgConnection,
    setup: &Setup,
    advantage: i32,
) -> Result<Stakes, StoreError> {
    let rows = sqlx::query!(
        r#"WITH met AS (
               UPDATE ratings SET last_opponent = CASE player WHEN $1::uuid THEN $2::uuid ELSE $1 END
               WHERE player IN ($1, $2) RETURNING *
           )
           SELECT rating, games,
                  (SELECT count(*) FROM results
                   WHERE player = met.player AND opponent = last_opponent AND rating_after IS NOT NULL AND won
                     AND stones <= $3::int4 AND ended_at > now() - make_interval(days => $4)) AS "short_wins!"
           FROM met ORDER BY player = $2"#,
        setup.players.black.id.0, setup.players.white.id.0, SHORT_GAME as i32, SHORT_WIN_DAYS,
    ).fetch_all(&mut *connection).await?;
    let [black, white] = both(rows)?.map(|row| {
        let (rating, games) = (row.rating, row.games.unsigned_abs());
        columns::count(row.short_wins).map(|short_wins| Entrant { rating, games, short_wins })
    });
    let mut stakes = Stakes::new(ByColor { black: black?, white: white? }, advantage);
    if setup.origin != Origin::Queue {
        let (black, white) = (setup.players.black.id, setup.players.white.id);
        stakes.black = stakes.black.capped(moved_against(connection, black, white).await?);
        stakes.white = stakes.white.capped(moved_against(connection, white, black).await?);
    }
    Ok(stakes)
}

/// How far a player's rating has lately moved against one opponent, in games that the queue did not pair.
async fn moved_against(
    connection: &mut PgConnection,
    player: PlayerId,
    opponent: PlayerId,
) -> sqlx::Result<i32> {
    let query = sqlx::query_scalar!(
        r#"SELECT coalesce(sum(rating_after - CASE WHEN as_black THEN black_rating ELSE white_rating END), 0)::int4 AS "moved!"
           FROM results JOIN stakes USING (game) JOIN games ON id = game
           WHERE player = $1 AND opponent = $2 AND results.ended_at > now() - make_interval(days => $3) AND origin <> 'queue'"#,
        player.0,
        opponent.0,
        PAIR_CAP_DAYS
    );
    query.fetch_one(connection).await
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
