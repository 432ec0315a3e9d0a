//! Reading games, and finding some to watch.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_protocol::{Game, GameList};

use crate::features::{Feature, Services};
use crate::games::{Games, describe_stored, parse_game_id};
use crate::platform::{Database, Platform, Result, Routes, Segment, SignedIn};

const FINISHED_LISTED: u16 = 6;

pub struct Watching {
    db: Arc<Database>,
    games: Arc<Games>,
}

impl Feature for Watching {
    fn start(Platform { db, .. }: Platform, Services { games, .. }: Services) -> Arc<Self> {
        Arc::new(Watching { db, games })
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/games", list, "Games to watch")
            .get("/api/v1/games/{id}", show, "A game")
            .get("/api/v1/me/games", mine, "The caller's unfinished games")
    }
}

async fn list(watching: State<Arc<Watching>>) -> Result<Json<GameList>> {
    let live = watching.games.liveliest().await;
    let finished = watching.db.games_decided(FINISHED_LISTED).await?;
    Ok(Json(GameList { live, finished: finished.iter().map(describe_stored).collect() }))
}

async fn show(watching: State<Arc<Watching>>, Segment(id): Segment) -> Result<Json<Game>> {
    Ok(Json(watching.games.describe(parse_game_id(&id)?).await?))
}

async fn mine(watching: State<Arc<Watching>>, me: SignedIn) -> Result<Json<Vec<Game>>> {
    let (db, mut games) = (&watching.db, Vec::new());
    for record in db.games(&db.unfinished_games_of(me.player.id).await?).await? {
        games.push(if record.setup.is_correspondence() {
            describe_stored(&record)
        } else {
            watching.games.describe(record.setup.id).await?
        });
    }
    Ok(Json(games))
}
