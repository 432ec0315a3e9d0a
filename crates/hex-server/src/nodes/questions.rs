//! What an HTTP request needs from other nodes: their games, and who is there.

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::future::join_all;
use hex_play::{GameId, PlayerId};
use hex_protocol::{Error, Game};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bus::subject;
use super::relay::{out_of_reach, reach_owner};
use super::{Link, Nodes};
use crate::app::App;
use crate::games;

#[derive(Serialize, Deserialize)]
enum Question {
    Snapshot(GameId),
    LiveGames,
    Resign(GameId, PlayerId),
    Online(Vec<PlayerId>),
    Bots,
}

type Answer<T> = Result<Vec<T>, Error>;

/// A game as the node that has it in memory sees it, if another has.
pub async fn snapshot(app: &App, game: GameId) -> Option<Game> {
    ask_all(&app.nodes, &Question::Snapshot(game)).await.pop()
}

/// The other nodes' most interesting games.
pub async fn live_games(app: &App) -> Vec<Game> {
    ask_all(&app.nodes, &Question::LiveGames).await
}

/// Those of `players` who have a socket open on any node.
pub async fn online(app: &App, players: Vec<PlayerId>) -> Vec<PlayerId> {
    [app.lobby.present(&players), ask_all(&app.nodes, &Question::Online(players)).await].concat()
}

/// The outside bots that are connected to any node.
pub async fn bots(app: &App) -> Vec<PlayerId> {
    [app.lobby.bots(), ask_all(&app.nodes, &Question::Bots).await].concat()
}

/// Resigns for a player on the game's owner, and waits until that is stored.
pub async fn resign(app: &Arc<App>, game: GameId, player: PlayerId) -> Result<(), Error> {
    match reach_owner(app, game).await? {
        Some(link) => ask::<()>(&app.nodes, &link, &Question::Resign(game, player)).await.map(drop),
        None => games::resign(app, game, player).await,
    }
}

/// A node that does not answer is left out.
async fn ask_all<T: DeserializeOwned>(nodes: &Nodes, question: &Question) -> Vec<T> {
    let links = nodes.links();
    let answers = links.iter().filter(|link| link.is_up()).map(|link| ask(nodes, link, question));
    join_all(answers).await.into_iter().flatten().flatten().collect()
}

async fn ask<T: DeserializeOwned>(nodes: &Nodes, link: &Link, question: &Question) -> Answer<T> {
    let bus = nodes.bus.as_ref().ok_or_else(out_of_reach)?;
    let json = serde_json::to_vec(question).expect("every question has a JSON form");
    let reply = bus.client.request(subject("questions", link.peer), json.into()).await;
    let answer = reply.ok().and_then(|reply| serde_json::from_slice(&reply.payload).ok());
    answer.unwrap_or_else(|| Err(out_of_reach()))
}

pub(super) async fn keep_answering(app: Arc<App>) {
    let Some(bus) = &app.nodes.bus else { return };
    let mut questions = bus.questions.lock().await;
    while let Some(message) = questions.next().await {
        let (held, client) = (app.clone(), bus.client.clone());
        if let (Some(reply), Ok(question)) =
            (message.reply, serde_json::from_slice(&message.payload))
        {
            app.spawn(async move {
                let _ = client.publish(reply, answer(&held, question).await.into()).await;
            });
        }
    }
}

async fn answer(app: &Arc<App>, question: Question) -> Vec<u8> {
    fn json<T: Serialize>(answer: Answer<T>) -> Vec<u8> {
        serde_json::to_vec(&answer).expect("every answer has a JSON form")
    }
    match question {
        Question::Snapshot(game) => json(Ok(app.games.snapshot(game).await.into_iter().collect())),
        Question::LiveGames => json(Ok(games::routes::liveliest(app).await)),
        Question::Resign(game, player) => {
            json::<()>(games::resign(app, game, player).await.map(|()| Vec::new()))
        }
        Question::Online(players) => json(Ok(app.lobby.present(&players))),
        Question::Bots => json(Ok(app.lobby.bots())),
    }
}
