//! Checking what an organiser asks for, and filling in the defaults.

use hex_protocol::ErrorCode;
use hex_protocol::tournament::{Format, NewTournament, TournamentDetails, TournamentSettings};

use crate::platform::{Error, Result, one_line};

const LONGEST_NAME: usize = 60;
const MOST_ROUNDS: u32 = 30;
const MOST_MINUTES: u32 = 360;
const LONGEST_PAUSE: u32 = 30 * 24 * 60 * 60;
const LONGEST_GRACE: u32 = 30 * 60;
const FURTHEST_START_MS: u64 = 2 * 366 * 24 * 60 * 60 * 1_000;
/// A start that is this far in the past is taken to mean now, since clocks differ.
const SLACK_MS: u64 = 5 * 60 * 1_000;

pub fn settle(new: &NewTournament, now_ms: u64) -> Result<TournamentSettings> {
    let clock = new.clock.ok_or_else(|| invalid("clock", "A tournament needs a clock."))?;
    clock.check()?;
    let (is_arena, by_days) = (new.format == Format::Arena, clock.per_move().is_some());
    let settings = TournamentSettings {
        name: one_line(&new.name, LONGEST_NAME)?,
        format: new.format,
        clock,
        ranked: new.ranked,
        rounds: new.rounds.filter(|_| new.format == Format::Swiss),
        minutes: is_arena.then(|| new.minutes.unwrap_or(60)),
        double: new.double == Some(true),
        drawn_opening: new.drawn_opening == Some(true),
        pause_seconds: new.pause_seconds.unwrap_or(if is_arena { 5 } else { 60 }),
        grace_seconds: new.grace_seconds.unwrap_or(if is_arena { 30 } else { 90 }),
        public: new.public != Some(false) && new.class.is_none(),
        guests: new.guests.unwrap_or(!new.ranked) && new.class.is_none(),
        class: new.class,
        weekly: new.weekly == Some(true),
        time_zone: one_line(new.time_zone.as_deref().unwrap_or("UTC"), LONGEST_NAME)?,
    };
    let ranges = [
        ("rounds", settings.rounds, 1, MOST_ROUNDS),
        ("minutes", settings.minutes, 1, MOST_MINUTES),
        ("pause_seconds", Some(settings.pause_seconds), 0, LONGEST_PAUSE),
        ("grace_seconds", Some(settings.grace_seconds), 1, LONGEST_GRACE),
    ];
    for (field, value, least, most) in ranges {
        if let Some(value) = value.filter(|value| !(least..=most).contains(value)) {
            let message = format!("A tournament's {field} can be {least} to {most}, not {value}.");
            return Err(invalid(field, &message).with("least", least).with("most", most));
        }
    }
    let start = new.starts_at_ms;
    let conflicts = [
        ("name", settings.name.is_empty(), "A tournament needs a name."),
        ("clock", is_arena && by_days, "An arena cannot be played by correspondence."),
        ("ranked", settings.ranked && by_days, "A tournament by correspondence cannot be ranked."),
        (
            "ranked",
            settings.ranked && new.class.is_some(),
            "Pupils have no rating, so a class's tournament cannot be ranked.",
        ),
        (
            "guests",
            settings.ranked && settings.guests,
            "Guests have no rating, so a ranked tournament cannot admit them.",
        ),
        (
            "drawn_opening",
            settings.ranked && settings.drawn_opening,
            "A ranked game starts from the empty board.",
        ),
        (
            "weekly",
            settings.weekly && start.is_none(),
            "A weekly tournament needs a starting time.",
        ),
        (
            "starts_at_ms",
            start.is_some_and(|at| at < now_ms - SLACK_MS),
            "That starting time has passed.",
        ),
        (
            "starts_at_ms",
            start.is_some_and(|at| at > now_ms + FURTHEST_START_MS),
            "A tournament can start at most two years from now.",
        ),
    ];
    conflicts
        .into_iter()
        .find(|conflict| conflict.1)
        .map_or(Ok(settings), |(field, _, message)| Err(invalid(field, message)))
}

/// The settings of an event whose details are changed, checked as a new event's are.
pub fn amend(
    old: &TournamentSettings,
    details: &TournamentDetails,
    now_ms: u64,
) -> Result<TournamentSettings> {
    if details.clock.per_move().is_some() != old.clock.per_move().is_some() {
        return Err(invalid(
            "clock",
            "A tournament cannot change between live play and correspondence.",
        ));
    }
    let new = NewTournament {
        name: details.name.clone(),
        clock: Some(details.clock),
        starts_at_ms: details.starts_at_ms,
        ..serde_json::from_value(serde_json::json!(old))
            .expect("settings are a request with every default filled in")
    };
    settle(&new, now_ms)
}

pub fn invalid(field: &str, message: &str) -> Error {
    Error::new(ErrorCode::InvalidTournament, message).with("field", field)
}
