//! The title, text and picture that a chat program shows for a link to the site.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse, Response};
use hex_core::Color;
use hex_play::{Clock, ColorChoice, Outcome, Reason};
use hex_protocol::tournament::TournamentSettings;
use hex_protocol::{Game, Invite, InviteState};
use html_escape::{encode_double_quoted_attribute, encode_text};
use tokio::time::timeout;

use super::client;
use super::state::Pages;
use crate::games::{invites, parse_game_id};
use crate::platform::{LOGO_SIDE, Result, Texts, from_json, no_such_route};

/// A player needs the page more than its preview, above all while the database is away.
const PATIENCE: Duration = Duration::from_secs(1);

struct Preview {
    title: String,
    description: String,
    /// A path on this site.
    picture: String,
    /// Its width and height.
    size: [u32; 2],
}

const BOARD_SIZE: [u32; 2] = [hex_picture::WIDTH, hex_picture::HEIGHT];

type Segment = Result<Path<String>, PathRejection>;

/// A site that no admin has set up keeps the page's own description.
pub async fn home(pages: State<Arc<Pages>>, headers: HeaderMap) -> Response {
    let club = pages.club.current().club.clone();
    if club.logo.is_none() && club.welcome.is_empty() {
        return pages.client.read().document(client::PAGE, &headers);
    }
    let texts = pages.club.texts_for(&headers);
    let description =
        if club.welcome.is_empty() { texts.say("preview-club", []) } else { club.welcome };
    respond(&pages, headers, texts, async { Ok(of_club(&pages, club.name, description)) }).await
}

pub async fn tournament(pages: State<Arc<Pages>>, id: Segment, headers: HeaderMap) -> Response {
    let texts = pages.club.texts_for(&headers);
    let found = async {
        let id = id.ok().and_then(|Path(id)| id.parse().ok()).ok_or_else(no_such_route)?;
        let row = pages.db.tournament(id).await?.ok_or_else(no_such_route)?;
        let settings: TournamentSettings = from_json(row.settings.as_bytes())?;
        Ok(of_club(
            &pages,
            settings.name,
            texts.say("preview-tournament", [("clock", at(texts, Some(settings.clock)).into())]),
        ))
    };
    respond(&pages, headers, texts, found).await
}

/// With the club's logo, if it has one.
fn of_club(pages: &Pages, title: String, description: String) -> Preview {
    let logo = pages.club.current().club.logo.clone().map(|logo| (logo, [LOGO_SIDE; 2]));
    let (picture, size) = logo.unwrap_or(("/board.png".to_owned(), BOARD_SIZE));
    Preview { title, description, picture, size }
}

pub async fn game(pages: State<Arc<Pages>>, id: Segment, headers: HeaderMap) -> Response {
    let id = id.map(|Path(id)| id).unwrap_or_default();
    let texts = pages.club.texts_for(&headers);
    let found = async { Ok(of_game(texts, &pages.games.describe(parse_game_id(&id)?).await?)) };
    respond(&pages, headers, texts, found).await
}

pub async fn invite(pages: State<Arc<Pages>>, code: Segment, headers: HeaderMap) -> Response {
    let code = code.map(|Path(code)| code).unwrap_or_default();
    let texts = pages.club.texts_for(&headers);
    let found = async {
        let invite = invites::find(&pages.games, &code).await?;
        Ok(match invite.game {
            Some(id) => of_game(texts, &pages.games.describe(id).await?),
            None => of_invite(texts, &invite),
        })
    };
    respond(&pages, headers, texts, found).await
}

async fn respond(
    pages: &Pages,
    headers: HeaderMap,
    texts: &Texts,
    found: impl Future<Output = Result<Preview>>,
) -> Response {
    let Ok(Ok(preview)) = timeout(PATIENCE, found).await else {
        return pages.client.read().document(client::PAGE, &headers);
    };
    let origin = pages.settings.public_url.clone().unwrap_or_else(|| {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        host.map(|host| format!("http://{host}")).unwrap_or_default()
    });
    let page =
        pages.client.read().page_with_head(&preview.head(texts, &origin, &pages.club.name()));
    ([(header::VARY, "accept-language")], Html(page)).into_response()
}

impl Preview {
    fn head(&self, texts: &Texts, origin: &str, site_name: &str) -> String {
        let Preview { title, description, picture, size: [width, height] } = self;
        let is_board = self.size == BOARD_SIZE;
        let board = texts.say("preview-picture", []);
        let tags = [
            ("name", "description", description.as_str()),
            ("name", "twitter:card", if is_board { "summary_large_image" } else { "summary" }),
            ("property", "og:type", "website"),
            ("property", "og:site_name", site_name),
            ("property", "og:title", title),
            ("property", "og:description", description),
            ("property", "og:image", &format!("{origin}{picture}")),
            ("property", "og:image:alt", if is_board { &board } else { site_name }),
            ("property", "og:image:width", &width.to_string()),
            ("property", "og:image:height", &height.to_string()),
        ]
        .map(|(kind, name, text)| {
            format!(r#"<meta {kind}="{name}" content="{}">"#, encode_double_quoted_attribute(text))
        });
        let full_title =
            if title == site_name { title.clone() } else { format!("{title} · {site_name}") };
        format!("<title>{}</title>{}", encode_text(&full_title), tags.concat())
    }
}

fn of_game(texts: &Texts, game: &Game) -> Preview {
    let name = |color| {
        let player = if color == Color::Black { &game.black } else { &game.white };
        match (player.level, game.strength) {
            (Some(_), Some(_)) => texts.say("game-matchMe", []),
            (Some(level), None) => texts.say(&format!("levels-{level}-name"), []),
            (None, _) => player.name.clone(),
        }
    };
    let state = match game.result {
        None => texts.say("preview-playing", []),
        Some(Outcome { winner: None, .. }) => texts.say("preview-aborted", []),
        Some(Outcome { winner: Some(winner), reason }) => {
            let how = match reason {
                Reason::Connection => "connection",
                Reason::Resignation => "resignation",
                Reason::Timeout => "timeout",
                Reason::Abandonment | Reason::Aborted => "abandonment",
            };
            texts.say("preview-won", [("name", name(winner).into()), ("how", how.into())])
        }
    };
    let kind = if game.ranked { "ranked" } else { "casual" };
    let terms =
        texts.say("preview-game", [("kind", kind.into()), ("clock", at(texts, game.clock).into())]);
    Preview {
        title: texts
            .say("preview-players", Color::ALL.map(|color| (color.name(), name(color).into()))),
        description: joined(texts, terms, state),
        // Chat programs keep a picture by its address, so each position has its own.
        picture: format!("/api/v1/games/{}/png?seq={}", game.id, game.seq),
        size: BOARD_SIZE,
    }
}

fn of_invite(texts: &Texts, invite: &Invite) -> Preview {
    let color = match invite.color {
        ColorChoice::Black => "white",
        ColorChoice::White => "black",
        ColorChoice::Random => "random",
    };
    let seat = texts
        .say("preview-seat", [("color", color.into()), ("clock", at(texts, invite.clock).into())]);
    let description = match invite.state {
        InviteState::Open if invite.ranked => seat,
        InviteState::Open => joined(texts, seat, texts.say("preview-noAccount", [])),
        _ => texts.say("preview-closed", []),
    };
    let title = texts.say("preview-invite", [("name", invite.inviter.name.as_str().into())]);
    Preview { title, description, picture: "/board.png".to_owned(), size: BOARD_SIZE }
}

fn joined(texts: &Texts, first: String, second: String) -> String {
    texts.say("preview-sentences", [("first", first.into()), ("second", second.into())])
}

fn at(texts: &Texts, clock: Option<Clock>) -> String {
    let (initial, increment) = match clock {
        Some(Clock::Fischer { initial, increment }) => (initial, increment),
        Some(Clock::Correspondence { days }) => {
            return texts.say("clock-days", [("days", days.into())]);
        }
        None => return texts.say("clock-none", []),
    };
    let clock = match (initial / 60, initial % 60) {
        (minutes, 0) => format!("{minutes}+{increment}"),
        (minutes, seconds) => format!("{minutes}:{seconds:02}+{increment}"),
    };
    texts.say("clock-timed", [("clock", clock.into())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_or_a_host_stays_text() {
        let text = r#""></title><script>"#;
        let preview = Preview {
            size: BOARD_SIZE,
            title: text.into(),
            description: text.into(),
            picture: "/".into(),
        };
        let head = preview.head(Texts::of("en"), text, text);
        assert!(!head.contains("<script"), "{head}");
        assert_eq!(head.matches("</title>").count(), 1);
        assert_eq!(head.matches(r#"content="&quot;&gt;"#).count(), 5);
    }
}
