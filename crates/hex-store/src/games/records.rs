//! Reading games.

use hex_core::{ByColor, Color};
use hex_play::elo::{Stake, Stakes};
use hex_play::{
    Entry, Event, GameId, GameRules, History, Origin, Outcome, PlayerId, Record, Setup,
};

use crate::database::columns::{self, Card, corrupt};
use crate::database::journal;
use crate::error::{StoreError, with_timeout};
use crate::store::Store;

struct GameRow {
    id: String,
    black: Card,
    white: Card,
    clock_initial: Option<i32>,
    clock_increment: Option<i32>,
    clock_days: Option<i32>,
    origin: String,
    rematch_of: Option<String>,
    rematch: Option<String>,
    private: bool,
    /// `courtesies`, `abortable`, `allows_rematch`, `free_chat`, `fair_play` and `waits_for_players`.
    rules: (bool, bool, bool, bool, bool, bool),
    practice: bool,
    strength: Option<i16>,
    stones: Option<String>,
    first_move_seconds: i32,
    black_score: i32,
    white_score: i32,
    started_at_ms: i64,
    idle: f64,
    /// The seconds of Black's holidays and of White's: within this turn, and still to come.
    holidays: (f64, f64, f64, f64),
    stakes: Option<(i32, StakeColumns, StakeColumns)>,
    events: Option<Vec<journal::Stored>>,
    // The rest is set once the game has ended.
    winner: Option<String>,
    reason: Option<String>,
    seq: Option<i32>,
    moves: Option<String>,
    move_seqs: Option<Vec<i32>>,
    move_clocks_ms: Option<Vec<Option<i32>>>,
    final_clock_ms: Option<i32>,
    final_gift_ms: Option<i32>,
}

/// The fields of a [`Stake`], in order.
type StakeColumns = (i32, bool, i32, i32, i32);

/// One statement, so that a game and its journal are read at the same moment.
macro_rules! select_records {
    ($rest:literal, $argument:expr) => {
        sqlx::query_as!(
            GameRow,
            r#"SELECT g.id AS "id!", ROW(b.*) AS "black!: Card", ROW(w.*) AS "white!: Card",
                      g.clock_initial, g.clock_increment, g.clock_days, g.origin AS "origin!", g.rematch_of,
                      g.private AS "private!", g.black_score AS "black_score!", g.white_score AS "white_score!",
                      (g.courtesies, g.abortable, g.allows_rematch, g.free_chat, g.fair_play, g.waits_for_players)
                          AS "rules!: _",
                      g.stones, g.strength, g.practice AS "practice!", g.first_move_seconds AS "first_move_seconds!", g.winner, g.reason, g.seq, g.moves, g.move_seqs, g.final_clock_ms, g.final_gift_ms,
                      g.move_clocks_ms AS "move_clocks_ms: _", e.events AS "events: _",
                      (extract(epoch FROM g.started_at) * 1000)::int8 AS "started_at_ms!",
                      extract(epoch FROM now() - e.since - coalesce(
                          (SELECT sum(ended_at - greatest(began_at, e.since)) FROM all_outages
                           WHERE g.due_at IS NOT NULL AND ended_at > e.since), '0'))::float8 AS "idle!",
                      CASE WHEN g.due_at IS NULL THEN (0::float8, 0::float8, 0::float8, 0::float8) ELSE (
                          SELECT (coalesce(sum(past) FILTER (WHERE player = g.black), 0), coalesce(sum(past) FILTER (WHERE player = g.white), 0),
                                  coalesce(max(ahead) FILTER (WHERE player = g.black), 0), coalesce(max(ahead) FILTER (WHERE player = g.white), 0))
                          FROM holidays, LATERAL (
                              SELECT extract(epoch FROM least(ends_at, now()) - greatest(began_at, e.since))::float8 AS past,
                                     extract(epoch FROM ends_at - now())::float8 AS ahead) AS parts
                          WHERE player IN (g.black, g.white) AND ends_at > e.since
                      ) END AS "holidays!: _",
                      (SELECT id FROM games WHERE rematch_of = g.id) AS rematch,
                      CASE WHEN s.game IS NOT NULL THEN (
                          s.black_advantage,
                          (s.black_rating, s.black_provisional, s.black_win, s.black_short_win, s.black_loss),
                          (s.white_rating, s.white_provisional, s.white_win, s.white_short_win, s.white_loss)
                      ) END AS "stakes: _"
               FROM games g
               JOIN player_cards b ON b.id = g.black
               JOIN player_cards w ON w.id = g.white
               LEFT JOIN stakes s ON s.game = g.id
               CROSS JOIN LATERAL (
                   SELECT array_agg((seq, cell, remaining_ms, back_to_ply, courtesy) ORDER BY seq) AS events,
                          coalesce(g.ended_at, max(stored_at) FILTER (WHERE courtesy IS NULL), g.started_at) AS since
                   FROM game_events WHERE game = g.id
               ) e "#
                + $rest,
            $argument
        )
    };
}

impl Store {
    /// A game, finished or not.
    pub async fn game(&self, id: GameId) -> Result<Option<Record>, StoreError> {
        let query = select_records!("WHERE g.id = $1", id.as_str());
        with_timeout(query.fetch_optional(&self.pool)).await?.map(read).transpose()
    }

    /// Several games, oldest first.
    pub async fn games(&self, ids: &[GameId]) -> Result<Vec<Record>, StoreError> {
        let ids: Vec<_> = ids.iter().map(GameId::to_string).collect();
        let query = select_records!("WHERE g.id = ANY($1) ORDER BY g.started_at", &ids);
        Ok(read_all(with_timeout(query.fetch_all(&self.pool)).await?))
    }

    /// The latest public games that ended in a connection, newest first.
    pub async fn games_played_out(&self, count: u16) -> Result<Vec<Record>, StoreError> {
        let query = select_records!(
            "WHERE g.reason = 'connection' AND NOT g.private ORDER BY g.ended_at DESC LIMIT $1",
            i64::from(count)
        );
        Ok(read_all(with_timeout(query.fetch_all(&self.pool)).await?))
    }

    /// The latest public games that have a winner, however they were won, newest first.
    pub async fn games_decided(&self, count: u16) -> Result<Vec<Record>, StoreError> {
        let query = select_records!(
            "WHERE g.winner IS NOT NULL AND NOT g.private ORDER BY g.ended_at DESC LIMIT $1",
            i64::from(count)
        );
        Ok(read_all(with_timeout(query.fetch_all(&self.pool)).await?))
    }

    /// A player's unfinished games, oldest first.
    pub async fn unfinished_games_of(&self, player: PlayerId) -> Result<Vec<GameId>, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT game AS "game!" FROM unfinished_sides WHERE player = $1 ORDER BY started_at"#,
            player.0
        );
        columns::parse_all(&with_timeout(query.fetch_all(&self.pool)).await?)
    }

    /// How many unfinished games a player has that are not by correspondence.
    pub async fn live_game_count(&self, player: PlayerId) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar!(
            r#"SELECT count(*) FILTER (WHERE due_at IS NULL) AS "live!" FROM unfinished_sides WHERE player = $1"#,
            player.0
        );
        columns::count(with_timeout(query.fetch_one(&self.pool)).await?)
    }
}

/// One unreadable game is reported and left out, so that it cannot take the others with it.
fn read_all(rows: Vec<GameRow>) -> Vec<Record> {
    let readable = |row: GameRow| {
        let game = row.id.clone();
        read(row).inspect_err(|error| tracing::error!(game, %error, "skipped a game")).ok()
    };
    rows.into_iter().filter_map(readable).collect()
}

fn read(row: GameRow) -> Result<Record, StoreError> {
    let entries = match &row.reason {
        Some(reason) => compacted_entries(&row, reason)?,
        None => row.events.into_iter().flatten().map(journal::read).collect::<Result<_, _>>()?,
    };
    let origin = match (row.origin.as_str(), columns::parse_optional(row.rematch_of)?) {
        ("queue", _) => Origin::Queue,
        ("invite", _) => Origin::Invite,
        ("bot", _) => Origin::Bot,
        ("event", _) => Origin::Event,
        ("rematch", Some(earlier)) => Origin::Rematch(earlier),
        (other, _) => return Err(corrupt(other)),
    };

    let stakes = row.stakes.map(|(black_advantage, black, white)| Stakes {
        black_advantage,
        black: stake(black),
        white: stake(white),
    });
    let mut players =
        ByColor { black: columns::player(row.black)?, white: columns::player(row.white)? };
    if let Some(stakes) = stakes {
        Color::ALL.into_iter().for_each(|color| stakes.of(color).show_on(&mut players[color]));
    }
    let setup = Setup {
        id: columns::parse(&row.id)?,
        players,
        stakes,
        clock: columns::clock([row.clock_initial, row.clock_increment, row.clock_days]),
        origin,
        private: row.private,
        score: columns::score(row.black_score, row.white_score),
        started_at: columns::time(row.started_at_ms),
    };
    let mut rules = GameRules::usual(origin, setup.clock, stakes.is_some());
    (
        rules.courtesies,
        rules.abortable,
        rules.rematch,
        rules.free_chat,
        rules.fair_play,
        rules.waits_for_players,
    ) = row.rules;
    (rules.practice, rules.strength) = (row.practice, row.strength.map(i16::unsigned_abs));
    rules.first_move_within = columns::seconds(row.first_move_seconds.into());
    let mut history = History::with_rules(setup.clock, rules);
    if let Some(stones) = row.stones {
        history = history.starting_from(columns::stones(&stones)?.position().map_err(corrupt)?);
    }
    for entry in entries {
        history.push(entry).map_err(corrupt)?;
    }
    let (black_past, white_past, black, white) = row.holidays;
    let on_holiday = ByColor { black: black_past, white: white_past }[history.position().to_move()];
    let idle = columns::seconds(row.idle - on_holiday);
    let history = history.with_holidays(ByColor { black, white }.map(columns::seconds));
    Ok(Record { setup, history, idle, rematch: columns::parse_optional(row.rematch)? })
}

fn stake((rating, provisional, win, short_win, loss): StakeColumns) -> Stake {
    Stake { rating, provisional, win, short_win, loss }
}

fn moved(seq: i32, cell: &str, remaining_ms: Option<i32>) -> Result<Entry, StoreError> {
    let event =
        Event::Moved { cell: columns::parse(cell)?, remaining: columns::from_ms(remaining_ms) };
    Ok(Entry { seq: seq.unsigned_abs(), event })
}

fn compacted_entries(row: &GameRow, reason: &str) -> Result<Vec<Entry>, StoreError> {
    let (Some(seq), Some(moves), Some(seqs), Some(clocks)) =
        (row.seq, &row.moves, &row.move_seqs, &row.move_clocks_ms)
    else {
        return Err(corrupt("an ending without its moves"));
    };
    let cells = moves.split_whitespace();
    if [seqs.len(), clocks.len()] != [cells.clone().count(); 2] {
        return Err(corrupt("the moves and their stamps differ in number"));
    }
    let outcome = Outcome {
        winner: columns::color(row.winner.as_deref())?,
        reason: columns::reason(reason)?,
    };
    let ending = Entry {
        seq: seq.unsigned_abs(),
        event: Event::Ended { outcome, remaining: columns::from_ms(row.final_clock_ms) },
    };
    let moves = cells.zip(seqs).zip(clocks).map(|((cell, &seq), &clock)| moved(seq, cell, clock));
    // The gift was an event after the last move, so the number before the ending's is free.
    let gift = columns::from_ms(row.final_gift_ms).map(|time| Entry {
        seq: ending.seq - 1,
        event: Event::GaveTime { to: Color::at_ply(seqs.len()).opponent(), time },
    });
    moves.chain(gift.into_iter().chain([ending]).map(Ok)).collect()
}
