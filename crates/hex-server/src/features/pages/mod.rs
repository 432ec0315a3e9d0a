//! The addresses of the client's pages, and what a link to each shows before it is opened.

mod branding;
mod client;
mod picture;
mod preview;
mod state;

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Method, Uri, header};
use axum::response::AppendHeaders;
use axum::routing::get;
use parking_lot::RwLock;

use crate::features::{Feature, Services};
use crate::platform::{ClubChanged, Download, Platform, Routes};

pub use state::Pages;

/// These are one document, and the client reads the address. `web/src/shell/app.tsx` has its list.
const PLAIN: &[&str] = &[
    "/local",
    "/watch",
    "/learn",
    "/learn/{lesson}",
    "/game/{id}/review",
    "/study",
    "/study/{id}",
    "/studies",
    "/games",
    "/puzzles",
    "/puzzles/{puzzle}",
    "/leaderboard",
    "/player/{name}",
    "/me",
    "/account",
    "/moderation",
    "/friends",
    "/inbox",
    "/tournaments",
    "/tournaments/new",
    "/admin",
    "/admin/{section}",
    "/club",
    "/join",
    "/classes",
    "/classes/{id}",
    "/classes/{id}/boards",
    "/class",
    "/tournament/{id}/projector",
    "/correspondence",
    "/register",
    "/sign-in",
    "/recover",
    "/verify-email",
];

impl Feature for Pages {
    fn start(
        Platform { settings, club, db, events, .. }: Platform,
        Services { games, .. }: Services,
    ) -> Arc<Self> {
        let pages = Arc::new(Pages { settings, club, db, games, client: RwLock::default() });
        pages.rebrand();
        events.on(&pages, |pages, ClubChanged| pages.rebrand());
        pages
    }

    fn routes() -> Routes<Arc<Self>> {
        let page = |file| {
            get(async move |pages: State<Arc<Pages>>, headers: HeaderMap| {
                pages.client.read().document(file, &headers)
            })
        };
        let article = |name| {
            get(async move |pages: State<Arc<Pages>>, headers: HeaderMap| {
                let file = format!("{name}.{}.html", pages.club.texts_for(&headers).tag);
                (
                    AppendHeaders([(header::VARY, "accept-language")]),
                    pages.client.read().document(&file, &headers),
                )
            })
        };
        let file =
            async |pages: State<Arc<Pages>>, method: Method, uri: Uri, headers: HeaderMap| {
                pages.client.read().file(&method, &uri, headers)
            };
        let pages = (PLAIN
            .iter()
            .fold(Router::new(), |routes, path| routes.route(path, page(client::PAGE))))
        .route("/rules", article("rules"))
        .route("/about", article("about"))
        .route("/", get(preview::home))
        .route("/tournament/{id}", get(preview::tournament))
        .route("/logo.png", get(picture::logo))
        .route("/game/{id}", get(preview::game))
        .route("/invite/{code}", get(preview::invite))
        .route("/board.png", get(picture::example))
        .fallback(file);
        Routes::undocumented(pages).route(
            "/api/v1/games/{id}/png",
            get_with(picture::game, |route| {
                route.summary("Its board, as a PNG picture").response::<200, Download>()
            }),
        )
    }
}
