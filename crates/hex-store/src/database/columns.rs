//! How values are written in columns, and read back.

use std::fmt::Display;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use hex_core::{ByColor, Cell, Color};
use hex_play::elo::PROVISIONAL_GAMES;
use hex_play::{Clock, Player, PlayerId, PlayerKind, Reason, Stones};
use uuid::Uuid;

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
    text: Option<String>,
) -> Result<Option<T>, StoreError> {
    text.as_deref().map(parse).transpose()
}

pub(crate) fn parse_all<T: FromStr<Err: Display>>(texts: &[String]) -> Result<Vec<T>, StoreError> {
    texts.iter().map(|text| parse(text)).collect()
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
pub(crate) fn seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default()
}

/// Reads milliseconds since 1970.
pub(crate) fn time(ms: i64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(ms.unsigned_abs())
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

pub(crate) fn color(name: Option<&str>) -> Result<Option<Color>, StoreError> {
    let named = |name| {
        Color::ALL.into_iter().find(|color| color.name() == name).ok_or_else(|| corrupt(name))
    };
    name.map(named).transpose()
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

/// The reverse of [`clock_columns`].
pub(crate) fn clock(columns: [Option<i32>; 3]) -> Option<Clock> {
    match columns.map(|value| value.map(i32::unsigned_abs)) {
        [Some(initial), Some(increment), _] => Some(Clock::Fischer { initial, increment }),
        [.., days] => days.map(|days| Clock::Correspondence { days }),
    }
}

pub(crate) fn score(black_wins: i32, white_wins: i32) -> ByColor<u32> {
    ByColor { black: black_wins.unsigned_abs(), white: white_wins.unsigned_abs() }
}

/// Reads the value of a `count(*)`.
pub(crate) fn count(count: i64) -> Result<u32, StoreError> {
    count.try_into().map_err(corrupt)
}

/// A row of the view `player_cards`, which a query selects as `ROW(card.*) AS "player!: Card"`.
pub(crate) type Card = (Uuid, String, String, Option<i16>, bool, Option<i32>, Option<i32>);

pub(crate) fn player(card: Card) -> Result<Player, StoreError> {
    let (id, kind, name, bot_level, _retired, rating, rated_games) = card;
    Ok(Player {
        id: PlayerId(id),
        name,
        kind: match kind.as_str() {
            "guest" => PlayerKind::Guest,
            "account" => PlayerKind::Account,
            "bot" => PlayerKind::Bot,
            other => return Err(corrupt(other)),
        },
        rating,
        provisional: rated_games.map(|games| games.unsigned_abs() < PROVISIONAL_GAMES),
        level: bot_level.map(u8::try_from).transpose().map_err(corrupt)?,
    })
}

/// The value of a column `stones`.
pub(crate) fn stones_text(Stones { black, white }: &Stones) -> String {
    [black, white]
        .map(|cells| cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
        .join("/")
}

/// The reverse of [`stones_text`].
pub(crate) fn stones(text: &str) -> Result<Stones, StoreError> {
    let (black, white) = text.split_once('/').ok_or_else(|| corrupt(text))?;
    let cells = |cells: &str| cells.split_whitespace().map(parse).collect::<Result<_, _>>();
    Ok(Stones { black: cells(black)?, white: cells(white)? })
}

/// Reads cells that are separated by spaces.
pub(crate) fn cells(text: &str) -> Result<Vec<Cell>, StoreError> {
    text.split_whitespace().map(parse).collect()
}

pub(crate) fn words(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}
