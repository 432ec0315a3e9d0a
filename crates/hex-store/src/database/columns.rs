//! How values are written in columns, and read back.

use std::fmt::Display;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use hex_core::{ByColor, Color};
use hex_play::elo::PROVISIONAL_GAMES;
use hex_play::{Clock, Player, PlayerId, PlayerKind, Reason};
use sqlx::Row;
use sqlx::postgres::PgRow;

use crate::error::StoreError;

const REASONS: [Reason; 5] = [
    Reason::Connection,
    Reason::Resignation,
    Reason::Timeout,
    Reason::Abandonment,
    Reason::Aborted,
];

pub(crate) fn corrupt(what: impl Display) -> StoreError {
    StoreError::Corrupt(what.to_string())
}

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, StoreError> {
    text.parse().map_err(|error| corrupt(format_args!("{text:?}: {error}")))
}

pub(crate) fn parse_optional<T: FromStr<Err: Display>>(
    row: &PgRow,
    column: &str,
) -> Result<Option<T>, StoreError> {
    row.try_get::<Option<&str>, _>(column)?.map(parse).transpose()
}

/// The longest clock, with every increment added, is under four days, and with gifts by
/// correspondence 14. About 24 fit.
pub(crate) fn to_ms(time: Option<Duration>) -> Option<i32> {
    time.map(|time| time.as_millis().try_into().unwrap_or(i32::MAX))
}

pub(crate) fn from_ms(ms: Option<i32>) -> Option<Duration> {
    ms.map(|ms| Duration::from_millis(ms.unsigned_abs().into()))
}

/// Reads a span in seconds, taking a negative one as zero.
pub(crate) fn seconds(row: &PgRow, column: &str) -> Result<Duration, StoreError> {
    Ok(Duration::try_from_secs_f64(row.try_get(column)?).unwrap_or_default())
}

pub(crate) fn started_at(row: &PgRow) -> sqlx::Result<SystemTime> {
    let ms: i64 = row.try_get("started_at_ms")?;
    Ok(SystemTime::UNIX_EPOCH + Duration::from_millis(ms.unsigned_abs()))
}

pub(crate) fn reason_name(reason: Reason) -> &'static str {
    match reason {
        Reason::Connection => "connection",
        Reason::Resignation => "resignation",
        Reason::Timeout => "timeout",
        Reason::Abandonment => "abandonment",
        Reason::Aborted => "aborted",
    }
}

pub(crate) fn reason(name: &str) -> Result<Reason, StoreError> {
    REASONS.into_iter().find(|&reason| reason_name(reason) == name).ok_or_else(|| corrupt(name))
}

pub(crate) fn color(row: &PgRow, column: &str) -> Result<Option<Color>, StoreError> {
    let named = |name| {
        Color::ALL.into_iter().find(|color| color.name() == name).ok_or_else(|| corrupt(name))
    };
    row.try_get::<Option<&str>, _>(column)?.map(named).transpose()
}

/// The values of `clock_initial`, `clock_increment` and `clock_days`.
pub(crate) fn clock_columns(clock: Option<Clock>) -> [Option<i32>; 3] {
    let values = match clock {
        Some(Clock::Fischer { initial, increment }) => [Some(initial), Some(increment), None],
        Some(Clock::Correspondence { days }) => [None, None, Some(days)],
        None => [None; 3],
    };
    values.map(|value| value.map(u32::cast_signed))
}

pub(crate) fn clock(row: &PgRow) -> Result<Option<Clock>, StoreError> {
    let read = |column| row.try_get(column).map(|value: Option<i32>| value.map(i32::unsigned_abs));
    Ok(match (read("clock_initial")?, read("clock_increment")?) {
        (Some(initial), Some(increment)) => Some(Clock::Fischer { initial, increment }),
        _ => read("clock_days")?.map(|days| Clock::Correspondence { days }),
    })
}

pub(crate) fn score(row: &PgRow) -> sqlx::Result<ByColor<u32>> {
    let wins = |column| row.try_get(column).map(i32::unsigned_abs);
    Ok(ByColor { black: wins("black_wins")?, white: wins("white_wins")? })
}

/// Reads the value of a `count(*)`.
pub(crate) fn count(row: &PgRow, column: &str) -> Result<u32, StoreError> {
    row.try_get::<i64, _>(column)?.try_into().map_err(corrupt)
}

/// Reads the columns of `player_cards`, each with `prefix` before its name.
pub(crate) fn player(row: &PgRow, prefix: &str) -> Result<Player, StoreError> {
    let column = |name| format!("{prefix}{name}");
    let level: Option<i16> = row.try_get(&*column("bot_level"))?;
    let rated_games: Option<i32> = row.try_get(&*column("rated_games"))?;
    Ok(Player {
        id: PlayerId(row.try_get(&*column("id"))?),
        name: row.try_get(&*column("name"))?,
        kind: match row.try_get(&*column("kind"))? {
            "guest" => PlayerKind::Guest,
            "account" => PlayerKind::Account,
            "bot" => PlayerKind::Bot,
            other => return Err(corrupt(other)),
        },
        rating: row.try_get(&*column("rating"))?,
        provisional: rated_games.map(|games| games.unsigned_abs() < PROVISIONAL_GAMES),
        level: level.map(u8::try_from).transpose().map_err(corrupt)?,
    })
}
