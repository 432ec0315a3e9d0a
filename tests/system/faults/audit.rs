//! Holding the database to what the players were told.

use std::collections::HashMap;
use std::time::Duration;

use hex_core::{ByColor, Color, Position, Size};
use hex_play::GameId;
use hex_play::elo::{INITIAL_RATING, SHORT_GAME};
use serde_json::json;
use sqlx::Row;
use sqlx::postgres::PgRow;

use super::ledger::{Ledger, Outage, Part, Told};
use super::player::INCREMENT;
use super::stage::Stage;

/// The most lag that the site refunds on a move.
const REFUND: Duration = Duration::from_millis(500);
/// Clocks are stored in whole milliseconds.
const ROUNDING: Duration = Duration::from_millis(1);
/// What a turn may be charged while nodes notice that one is silent: their limit of 1.25 s, and two
/// of the intervals at which they check it.
const NOTICING: Duration = Duration::from_millis(1_750);

#[derive(Debug, Default)]
pub struct Totals {
    pub games: usize,
    pub rated_games: usize,
    pub moves: usize,
    pub turns_across_outages: usize,
    pub own_cuts_charged: usize,
}

pub async fn check(stage: &Stage) -> Totals {
    let mut database = stage.database.direct().await;
    let mut rows =
        async |query: &'static str| sqlx::query(query).fetch_all(&mut database).await.unwrap();
    let left = rows("SELECT game FROM game_events UNION SELECT game FROM live_seats").await;
    assert!(left.is_empty(), "games are stuck: {left:?}");
    let games = rows(
        "SELECT id, black::text, white::text, winner, reason, seq, moves, move_seqs, move_clocks_ms, stakes.*
         FROM games LEFT JOIN stakes ON game = id ORDER BY started_at",
    )
    .await;
    let histories = rows("SELECT FROM results").await;
    let stored_ratings = rows("SELECT player::text, rating, games FROM ratings").await;

    let (ledger, mut totals, mut ratings) =
        (stage.ledger.lock(), Totals::default(), HashMap::new());
    assert_eq!(ledger.complaints, [""; 0]);
    assert_eq!(games.len(), ledger.games.len(), "the games stored and the games played");
    assert_eq!(histories.len(), 2 * games.len(), "each game is once in each player's history");
    for row in &games {
        let id: GameId = row.get::<&str, _>("id").parse().unwrap();
        let told = &ledger.games[&id];
        totals.games += 1;
        totals.moves += check_moves(id, row, told);
        check_clocks(id, row, &ledger, stage.sites.len(), &mut totals);
        let change = rate(row, &mut ratings);
        assert_eq!(told.result.unwrap().1, change, "{id}: the rating change that was told");
        totals.rated_games += usize::from(change.is_some());
    }
    for row in stored_ratings {
        let explained =
            ratings.get(row.get::<&str, _>("player")).copied().unwrap_or((INITIAL_RATING, 0));
        assert_eq!((row.get("rating"), row.get("games")), explained, "a rating and its games");
    }
    totals
}

/// Every move and the result are stored once and in order, and nothing else is.
fn check_moves(id: GameId, row: &PgRow, told: &Told) -> usize {
    let stored: Vec<_> =
        row.get::<&str, _>("moves").split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    let heard: Vec<_> = told.turns.values().filter_map(|turn| Some(turn.heard?.0)).collect();
    assert_eq!(stored, heard, "{id}");
    let events = [row.get::<Vec<i32>, _>("move_seqs"), vec![row.get("seq")]].concat();
    assert!(events.into_iter().eq(1..=stored.len() as i32 + 1), "{id}: the events' numbers");

    assert_ne!(row.get::<&str, _>("reason"), "aborted", "{id}, after {stored:?}");
    let (winner, reason): (&str, &str) = (row.get("winner"), row.get("reason"));
    assert_eq!(json!(told.result.unwrap().0), json!({"winner": winner, "reason": reason}), "{id}");
    // Nobody here runs out of time or leaves, so any other ending is the site's doing.
    let connected = Position::from_moves(Size::STANDARD, &stored).unwrap().winner();
    assert_eq!(reason, connected.map_or("resignation", |_| "connection"), "{id}");
    stored.len()
}

fn check_clocks(id: GameId, row: &PgRow, ledger: &Ledger, nodes: usize, totals: &mut Totals) {
    let (turns, clocks) = (&ledger.games[&id].turns, row.get::<Vec<i32>, _>("move_clocks_ms"));
    for ply in 2..clocks.len() {
        let (turn, after) = (&turns[&ply], u64::from(clocks[ply].unsigned_abs()));
        assert!(
            turn.remaining_ms.is_none_or(|told| told == after),
            "{id}, ply {ply}: the clock that was told"
        );
        let before = u64::from(clocks[ply - 2].unsigned_abs()) + u64::from(INCREMENT) * 1_000;
        let charged =
            Duration::from_millis(before.checked_sub(after).expect("a clock gained time"));

        // The turn lies between the sending of the move before it and the first news of its own.
        let (from, (sent, thought), to) =
            (turns[&(ply - 1)].sent.unwrap().0, turn.sent.unwrap(), turn.heard.unwrap().1);
        let mut free = Duration::ZERO;
        for &Outage { part, start, end } in &ledger.outages {
            let overlap = end.min(to) - start.max(from);
            let excused = if nodes > 1 {
                overlap.saturating_sub(thought + NOTICING)
            } else if part == Part::Database && sent - thought < end {
                // The player knew that it was their turn and could reach the server, so their clock
                // rightly ran until the move arrived.
                end.min(to) - start.max(turn.read_by.unwrap_or(to))
            } else {
                overlap
            };
            free += excused;
            totals.turns_across_outages +=
                usize::from(overlap == end - start && !excused.is_zero());
        }
        assert!(
            charged <= (to - from) - free + ROUNDING,
            "{id}, ply {ply}: charged {charged:?} of {:?}, with an outage of {free:?}",
            to - from
        );

        if let Some(cut) = turn.own_cut.filter(|_| !turn.paused) {
            assert!(
                charged >= cut - REFUND,
                "{id}, ply {ply}: charged {charged:?} for a cut of {cut:?}"
            );
            totals.own_cuts_charged += 1;
        }
    }
}

/// Moves each player's rating and count of games on by this game, if it is ranked.
fn rate(row: &PgRow, ratings: &mut HashMap<String, (i32, i32)>) -> Option<ByColor<i32>> {
    row.get::<Option<i32>, _>("black_advantage")?;
    let short = row.get::<Vec<i32>, _>("move_seqs").len() <= SHORT_GAME;
    let mut change = ByColor { black: 0, white: 0 };
    for color in Color::ALL {
        let stake = |name: &str| row.get::<i32, _>(&*format!("{color}_{name}"));
        let (rating, games) = ratings.entry(row.get(color.name())).or_insert((INITIAL_RATING, 0));
        assert_eq!(
            stake("rating"),
            *rating,
            "a game began with a rating that the earlier ones do not give"
        );
        let won = row.get::<&str, _>("winner") == color.name();
        change[color] = stake(if !won {
            "loss"
        } else if short {
            "short_win"
        } else {
            "win"
        });
        (*rating, *games) = (*rating + change[color], *games + 1);
    }
    Some(change)
}
