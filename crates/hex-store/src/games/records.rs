//! Reading games.

use hex_core::{ByColor, Color};
use hex_play::elo::{Stake, Stakes};
use hex_play::{Entry, Event, GameId, History, Origin, Outcome, PlayerId, Record, Setup};
use sqlx::Row;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;

use crate::database::columns::{self, corrupt};
use crate::database::journal;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// One statement, so that a game and its journal are read at the same moment.
macro_rules! select_records {
    ($rest:literal) => {
        concat!(
            "SELECT g.id, g.clock_initial, g.clock_increment, g.clock_days, g.origin, g.rematch_of,
                    g.private, g.black_score AS black_wins, g.white_score AS white_wins,
                    g.winner, g.reason, g.seq, g.moves, g.move_seqs, g.move_clocks_ms, g.final_clock_ms,
                    (extract(epoch FROM g.started_at) * 1000)::int8 AS started_at_ms,
                    extract(epoch FROM now() - e.since - coalesce(
                        (SELECT sum(ended_at - greatest(began_at, e.since)) FROM all_outages
                         WHERE g.due_at IS NOT NULL AND ended_at > e.since), '0'))::float8 AS idle,
                    (SELECT id FROM games WHERE rematch_of = g.id) AS rematch,
                    b.id AS b_id, b.kind AS b_kind, b.name AS b_name, b.bot_level AS b_bot_level,
                    b.rating AS b_rating, b.rated_games AS b_rated_games,
                    w.id AS w_id, w.kind AS w_kind, w.name AS w_name, w.bot_level AS w_bot_level,
                    w.rating AS w_rating, w.rated_games AS w_rated_games,
                    s.black_advantage,
                    s.black_rating, s.black_provisional, s.black_win, s.black_short_win, s.black_loss,
                    s.white_rating, s.white_provisional, s.white_win, s.white_short_win, s.white_loss,
                    e.events
             FROM games g
             JOIN player_cards b ON b.id = g.black
             JOIN player_cards w ON w.id = g.white
             LEFT JOIN stakes s ON s.game = g.id
             CROSS JOIN LATERAL (
                 SELECT array_agg((seq, cell, remaining_ms, back_to_ply, courtesy) ORDER BY seq) AS events,
                        coalesce(g.ended_at, max(stored_at) FILTER (WHERE courtesy IS NULL), g.started_at) AS since
                 FROM game_events WHERE game = g.id
             ) e ",
            $rest
        )
    };
}

impl Store {
    /// A game, finished or not.
    pub async fn game(&self, id: GameId) -> Result<Option<Record>, StoreError> {
        let query = sqlx::query(select_records!("WHERE g.id = $1")).bind(id.as_str());
        with_timeout(query.fetch_optional(&self.pool)).await?.as_ref().map(read).transpose()
    }

    /// Several games, oldest first.
    pub async fn games(&self, ids: &[GameId]) -> Result<Vec<Record>, StoreError> {
        let query = sqlx::query(select_records!("WHERE g.id = ANY($1) ORDER BY g.started_at"));
        self.records(query.bind(ids.iter().map(GameId::as_str).collect::<Vec<_>>())).await
    }

    /// The latest public games that ended in a connection, newest first.
    pub async fn games_played_out(&self, count: u16) -> Result<Vec<Record>, StoreError> {
        let query = sqlx::query(select_records!(
            "WHERE g.reason = 'connection' AND NOT g.private ORDER BY g.ended_at DESC LIMIT $1"
        ));
        self.records(query.bind(i64::from(count))).await
    }

    /// A player's unfinished games, oldest first.
    pub async fn unfinished_games_of(&self, player: PlayerId) -> Result<Vec<GameId>, StoreError> {
        let query =
            sqlx::query("SELECT game FROM unfinished_sides WHERE player = $1 ORDER BY started_at");
        let rows = with_timeout(query.bind(player.0).fetch_all(&self.pool)).await?;
        rows.iter().map(|row| columns::parse(row.try_get(0)?)).collect()
    }

    /// How many unfinished games a player has that are not by correspondence.
    pub async fn live_game_count(&self, player: PlayerId) -> Result<u32, StoreError> {
        let query = sqlx::query(
            "SELECT count(*) FILTER (WHERE due_at IS NULL) AS live FROM unfinished_sides WHERE player = $1",
        );
        columns::count(&with_timeout(query.bind(player.0).fetch_one(&self.pool)).await?, "live")
    }

    /// One unreadable game is reported and left out, so that it cannot take the others with it.
    async fn records(&self, query: Select<'_>) -> Result<Vec<Record>, StoreError> {
        let rows = with_timeout(query.fetch_all(&self.pool)).await?;
        let readable = |row: &PgRow| {
            let game = row.try_get::<&str, _>("id").ok();
            read(row).inspect_err(|error| tracing::error!(game, %error, "skipped a game")).ok()
        };
        Ok(rows.iter().filter_map(readable).collect())
    }
}

type Select<'q> = Query<'q, sqlx::Postgres, PgArguments>;

fn read(row: &PgRow) -> Result<Record, StoreError> {
    let origin = match (row.try_get("origin")?, columns::parse_optional(row, "rematch_of")?) {
        ("queue", _) => Origin::Queue,
        ("invite", _) => Origin::Invite,
        ("bot", _) => Origin::Bot,
        ("rematch", Some(earlier)) => Origin::Rematch(earlier),
        (other, _) => return Err(corrupt(other)),
    };

    let stakes = stakes(row)?;
    let mut players =
        ByColor { black: columns::player(row, "b_")?, white: columns::player(row, "w_")? };
    if let Some(stakes) = stakes {
        Color::ALL.into_iter().for_each(|color| stakes.of(color).show_on(&mut players[color]));
    }
    let setup = Setup {
        id: columns::parse(row.try_get("id")?)?,
        players,
        stakes,
        clock: columns::clock(row)?,
        origin,
        private: row.try_get("private")?,
        score: columns::score(row)?,
        started_at: columns::started_at(row)?,
    };
    let entries = match row.try_get("reason")? {
        Some(reason) => compacted_entries(row, reason)?,
        None => journal_entries(row)?,
    };
    let mut history = History::new(setup.clock);
    for entry in entries {
        history.push(entry).map_err(corrupt)?;
    }
    let idle = columns::seconds(row, "idle")?;
    Ok(Record { setup, history, idle, rematch: columns::parse_optional(row, "rematch")? })
}

fn stakes(row: &PgRow) -> sqlx::Result<Option<Stakes>> {
    let Some(black_advantage) = row.try_get("black_advantage")? else { return Ok(None) };
    let stake = |color: Color| -> sqlx::Result<Stake> {
        let column = |name| format!("{color}_{name}");
        Ok(Stake {
            rating: row.try_get(&*column("rating"))?,
            provisional: row.try_get(&*column("provisional"))?,
            win: row.try_get(&*column("win"))?,
            short_win: row.try_get(&*column("short_win"))?,
            loss: row.try_get(&*column("loss"))?,
        })
    };
    Ok(Some(Stakes { black_advantage, black: stake(Color::Black)?, white: stake(Color::White)? }))
}

fn moved(seq: i32, cell: &str, remaining_ms: Option<i32>) -> Result<Entry, StoreError> {
    let event =
        Event::Moved { cell: columns::parse(cell)?, remaining: columns::from_ms(remaining_ms) };
    Ok(Entry { seq: seq.unsigned_abs(), event })
}

fn journal_entries(row: &PgRow) -> Result<Vec<Entry>, StoreError> {
    let events: Option<Vec<journal::Stored>> = row.try_get("events")?;
    events.into_iter().flatten().map(journal::read).collect()
}

fn compacted_entries(row: &PgRow, reason: &str) -> Result<Vec<Entry>, StoreError> {
    let cells = row.try_get::<&str, _>("moves")?.split_whitespace();
    let seqs: Vec<i32> = row.try_get("move_seqs")?;
    let clocks: Vec<Option<i32>> = row.try_get("move_clocks_ms")?;
    if [seqs.len(), clocks.len()] != [cells.clone().count(); 2] {
        return Err(corrupt("the moves and their stamps differ in number"));
    }
    let outcome =
        Outcome { winner: columns::color(row, "winner")?, reason: columns::reason(reason)? };
    let ending = Entry {
        seq: row.try_get::<i32, _>("seq")?.unsigned_abs(),
        event: Event::Ended {
            outcome,
            remaining: columns::from_ms(row.try_get("final_clock_ms")?),
        },
    };
    let moves = cells.zip(seqs).zip(clocks).map(|((cell, seq), clock)| moved(seq, cell, clock));
    moves.chain([Ok(ending)]).collect()
}
