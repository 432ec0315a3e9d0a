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
use crate::platform::{LOGO_SIDE, Result, from_json, no_such_route};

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
    let description =
        if club.welcome.is_empty() { "Play Hex with us.".to_owned() } else { club.welcome };
    respond(&pages, headers, async { Ok(of_club(&pages, club.name, description)) }).await
}

pub async fn tournament(pages: State<Arc<Pages>>, id: Segment, headers: HeaderMap) -> Response {
    let found = async {
        let id = id.ok().and_then(|Path(id)| id.parse().ok()).ok_or_else(no_such_route)?;
        let row = pages.db.tournament(id).await?.ok_or_else(no_such_route)?;
        let settings: TournamentSettings = from_json(row.settings.as_bytes())?;
        Ok(of_club(
            &pages,
            settings.name,
            format!("A Hex tournament {}.", at(Some(settings.clock))),
        ))
    };
    respond(&pages, headers, found).await
}

/// With the club's logo, if it has one.
fn of_club(pages: &Pages, title: String, description: String) -> Preview {
    let logo = pages.club.current().club.logo.clone().map(|logo| (logo, [LOGO_SIDE; 2]));
    let (picture, size) = logo.unwrap_or(("/board.png".to_owned(), BOARD_SIZE));
    Preview { title, description, picture, size }
}

pub async fn game(pages: State<Arc<Pages>>, id: Segment, headers: HeaderMap) -> Response {
    let id = id.map(|Path(id)| id).unwrap_or_default();
    let found = async { Ok(of_game(&pages.games.describe(parse_game_id(&id)?).await?)) };
    respond(&pages, headers, found).await
}

pub async fn invite(pages: State<Arc<Pages>>, code: Segment, headers: HeaderMap) -> Response {
    let code = code.map(|Path(code)| code).unwrap_or_default();
    let found = async {
        let invite = invites::find(&pages.games, &code).await?;
        Ok(match invite.game {
            Some(id) => of_game(&pages.games.describe(id).await?),
            None => of_invite(&invite),
        })
    };
    respond(&pages, headers, found).await
}

async fn respond(
    pages: &Pages,
    headers: HeaderMap,
    found: impl Future<Output = Result<Preview>>,
) -> Response {
    let Ok(Ok(preview)) = timeout(PATIENCE, found).await else {
        return pages.client.read().document(client::PAGE, &headers);
    };
    let origin = pages.settings.public_url.clone().unwrap_or_else(|| {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        host.map(|host| format!("http://{host}")).unwrap_or_default()
    });
    Html(pages.client.read().page_with_head(&preview.head(&origin, &pages.club.name())))
        .into_response()
}

impl Preview {
    fn head(&self, origin: &str, site_name: &str) -> String {
        let Preview { title, description, picture, size: [width, height] } = self;
        let is_board = self.size == BOARD_SIZE;
        let tags = [
            ("name", "description", description.as_str()),
            ("name", "twitter:card", if is_board { "summary_large_image" } else { "summary" }),
            ("property", "og:type", "website"),
            ("property", "og:site_name", site_name),
            ("property", "og:title", title),
            ("property", "og:description", description),
            ("property", "og:image", &format!("{origin}{picture}")),
            ("property", "og:image:alt", if is_board { "A Hex board" } else { site_name }),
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

fn of_game(game: &Game) -> Preview {
    let name = |color| if color == Color::Black { &game.black.name } else { &game.white.name };
    let state = match game.result {
        None => "Watch it live".to_owned(),
        Some(Outcome { winner: None, .. }) => "It was aborted".to_owned(),
        Some(Outcome { winner: Some(winner), reason }) => {
            let how = match reason {
                Reason::Connection => "by joining their edges",
                Reason::Resignation => "by resignation",
                Reason::Timeout => "on time",
                Reason::Abandonment | Reason::Aborted => "when the opponent left",
            };
            format!("{} won {how}", name(winner))
        }
    };
    let kind = if game.ranked { "ranked" } else { "casual" };
    Preview {
        title: format!("{} against {}", game.black.name, game.white.name),
        description: format!("A {kind} game of Hex {}. {state}.", at(game.clock)),
        // Chat programs keep a picture by its address, so each position has its own.
        picture: format!("/api/v1/games/{}/png?seq={}", game.id, game.seq),
        size: BOARD_SIZE,
    }
}

fn of_invite(invite: &Invite) -> Preview {
    let seat = match invite.color {
        ColorChoice::Black => "Play White",
        ColorChoice::White => "Play Black",
        ColorChoice::Random => "Play",
    };
    let description = match invite.state {
        InviteState::Open => format!("{seat} {}. No account is needed.", at(invite.clock)),
        _ => "This invite is no longer open.".to_owned(),
    };
    let title = format!("{} invites you to play Hex", invite.inviter.name);
    Preview { title, description, picture: "/board.png".to_owned(), size: BOARD_SIZE }
}

fn at(clock: Option<Clock>) -> String {
    let (initial, increment) = match clock {
        Some(Clock::Fischer { initial, increment }) => (initial, increment),
        Some(Clock::Correspondence { days: 1 }) => return "at a day a move".to_owned(),
        Some(Clock::Correspondence { days }) => return format!("at {days} days a move"),
        None => return "with no clock".to_owned(),
    };
    match (initial / 60, initial % 60) {
        (minutes, 0) => format!("at {minutes}+{increment}"),
        (minutes, seconds) => format!("at {minutes}:{seconds:02}+{increment}"),
    }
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
        let head = preview.head(text, text);
        assert!(!head.contains("<script"), "{head}");
        assert_eq!(head.matches("</title>").count(), 1);
        assert_eq!(head.matches(r#"content="&quot;&gt;"#).count(), 5);
    }
}
