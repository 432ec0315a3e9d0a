//! The club's name, texts and colour, who may play, and announcements.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Json;
use axum::extract::State;
use hex_protocol::ErrorCode;
use hex_protocol::club::{Access, AdminSite, HouseRules, NewAnnouncement, SiteChange};
use hex_protocol::profile::LeaderboardThreshold;
use hex_store::club::ClubChange;

use super::state::Admin;
use crate::platform::{
    Body, Error, LONGEST_SITE_NAME, Result, Segment, SignedIn, no_such_route, one_line, paragraphs,
    recovery_code,
};

const LONGEST_WELCOME: usize = 500;
const LONGEST_CONTACT: usize = 200;
const LONGEST_HOUSE_RULES: usize = 5_000;
const LONGEST_LANGUAGE: usize = 20;
const LONGEST_ANNOUNCEMENT: usize = 300;
const MOST_ANNOUNCEMENTS: usize = 5;
const MOST_GAMES_NEEDED: u32 = 200;
const MOST_OPPONENTS_NEEDED: u32 = 50;
const FURTHEST_END: Duration = Duration::from_hours(366 * 24);

pub async fn house_rules(admin: State<Arc<Admin>>) -> Json<HouseRules> {
    Json(HouseRules { text: admin.club.current().house_rules.clone() })
}

pub async fn show(admin: State<Arc<Admin>>, me: SignedIn) -> Result<Json<AdminSite>> {
    admin.check(&me).await?;
    admin.describe().await
}

pub async fn change(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    Body(typed): Body<SiteChange>,
) -> Result<Json<AdminSite>> {
    admin.check(&me).await?;
    let change = serde_json::json!(tidy(typed)?);
    if change["access"] == serde_json::json!(Access::Members)
        && admin.describe().await?.join_code.is_none()
    {
        let _ = admin.change(&me, ClubChange::JoinCode(&join_code())).await?;
    }
    let fields = change.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let names: Vec<_> = fields.map(|(name, _)| name.as_str()).collect();
    admin.change(&me, ClubChange::Settings(&change.to_string(), &names.join(" "))).await
}

/// Those who are members stay so.
pub async fn renew_join_code(admin: State<Arc<Admin>>, me: SignedIn) -> Result<Json<AdminSite>> {
    admin.check(&me).await?;
    admin.change(&me, ClubChange::JoinCode(&join_code())).await
}

pub async fn announce(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    Body(NewAnnouncement { text, ends_at_ms }): Body<NewAnnouncement>,
) -> Result<Json<AdminSite>> {
    admin.check(&me).await?;
    let text = one_line(&text, LONGEST_ANNOUNCEMENT)?;
    let left = Duration::from_millis(ends_at_ms)
        .saturating_sub(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
    if text.is_empty() {
        Err(invalid("text", "An announcement needs some text."))
    } else if left.is_zero() || left > FURTHEST_END {
        Err(invalid("ends_at_ms", "An announcement must end within a year from now."))
    } else if admin.describe().await?.club.announcements.len() >= MOST_ANNOUNCEMENTS {
        let message = format!("There are {MOST_ANNOUNCEMENTS} announcements. End one first.");
        Err(Error::new(ErrorCode::TooManyAnnouncements, message).with("most", MOST_ANNOUNCEMENTS))
    } else {
        admin.change(&me, ClubChange::Announce(&text, ends_at_ms)).await
    }
}

pub async fn end_announcement(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<Json<AdminSite>> {
    admin.check(&me).await?;
    admin.change(&me, ClubChange::EndAnnouncement(id.parse().map_err(|_| no_such_route())?)).await
}

fn tidy(typed: SiteChange) -> Result<SiteChange> {
    let clean =
        |field: &str, text: Option<String>, clean: fn(&str, usize) -> Result<String>, most| {
            text.map(|text| clean(&text, most).map_err(|error| error.with("field", field)))
                .transpose()
        };
    let change = SiteChange {
        name: clean("name", typed.name, one_line, LONGEST_SITE_NAME)?,
        access: typed.access,
        leaderboard: typed.leaderboard.map(check_threshold).transpose()?,
        lobby_chat: typed.lobby_chat,
        accent: typed.accent.map(|accent| accent.trim().to_ascii_lowercase()),
        welcome: clean("welcome", typed.welcome, paragraphs, LONGEST_WELCOME)?,
        contact: clean("contact", typed.contact, one_line, LONGEST_CONTACT)?,
        house_rules: clean("house_rules", typed.house_rules, paragraphs, LONGEST_HOUSE_RULES)?,
        language: clean("language", typed.language, one_line, LONGEST_LANGUAGE)?,
    };
    let is_colour = |text: &str| {
        text.strip_prefix('#').is_some_and(|digits| {
            digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
        })
    };
    if change.accent.as_deref().is_some_and(|accent| !accent.is_empty() && !is_colour(accent)) {
        return Err(invalid(
            "accent",
            "A colour is # and six hexadecimal digits, such as #2a6f4e.",
        ));
    }
    if change
        .language
        .as_deref()
        .is_some_and(|tag| !tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))
    {
        return Err(invalid("language", "A language is given by its tag, such as en or zh-Hans."));
    }
    Ok(change)
}

fn check_threshold(threshold: LeaderboardThreshold) -> Result<LeaderboardThreshold> {
    let LeaderboardThreshold { games, opponents } = threshold;
    if games > MOST_GAMES_NEEDED || !(1..=games.min(MOST_OPPONENTS_NEEDED)).contains(&opponents) {
        let message = format!(
            "The leaderboard can ask for 1 to {MOST_GAMES_NEEDED} games, against 1 to \
             {MOST_OPPONENTS_NEEDED} people, and for no more people than games."
        );
        return Err(invalid("leaderboard", &message));
    }
    Ok(threshold)
}

/// Half of a recovery code: 40 bits, which can be read out to a room.
fn join_code() -> String {
    recovery_code()[..9].to_owned()
}

fn invalid(field: &str, message: &str) -> Error {
    Error::new(ErrorCode::InvalidSetting, message).with("field", field)
}
