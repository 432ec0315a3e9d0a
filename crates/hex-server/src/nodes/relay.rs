//! Passing a tab's requests to the node that answers them, and its answers back.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_play::GameId;
use hex_protocol::{ClientMessage, Error, ErrorCode};
use hex_store::NodeId;

use super::{Link, Note, Order};
use crate::app::App;
use crate::games;
use crate::health::unavailable;
use crate::sockets::Tab;

/// Enough for a silent node's lease to run out, so that a request waits for the takeover.
const WAIT_FOR_TAKEOVER: Duration = Duration::from_secs(6);
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// Passes a message on and returns true, unless it is for this node to answer.
pub async fn pass_on(
    app: &App,
    tab: &Tab,
    message: &ClientMessage,
    text: &str,
    lag: Duration,
) -> Result<bool, Error> {
    use ClientMessage::*;
    let order = || Order::Handle { text: text.to_owned(), lag };
    let link = match message {
        // A stand-in was sent here because this node keeps the queue, or is about to.
        Seek { .. } | CancelSeek { .. } if tab.home().is_none() => {
            reach(app, async || Ok(app.nodes.keeper())).await?
        }
        Unwatch { game } => {
            tab.afar.forget(games::parse_id(game)?);
            tab.order_all(&order());
            None
        }
        Watch { game, .. } => {
            let game = games::parse_id(game)?;
            owner(app, tab, game).await?.inspect(|link| tab.afar.expect(link, game))
        }
        Move { game, .. }
        | Resign { game }
        | Abort { game }
        | ClaimWin { game }
        | Undo { game, .. }
        | AskTakeback { game }
        | AcceptTakeback { game }
        | CancelTakeback { game }
        | GiveTime { game }
        | Hint { game }
        | Chat { game, .. }
        | Rematch { game }
        | CancelRematch { game } => owner(app, tab, games::parse_id(game)?).await?,
        _ => None,
    };
    Ok(link.inspect(|link| tab.order(link, order())).is_some())
}

/// The link to a game's owner, unless that is this node.
async fn owner(app: &App, tab: &Tab, game: GameId) -> Result<Option<Arc<Link>>, Error> {
    if tab.home().is_some() {
        return Ok(None);
    }
    match tab.afar.link_for(game).filter(|link| link.is_up()) {
        Some(link) => Ok(Some(link)),
        None => reach_owner(app, game).await,
    }
}

pub(super) async fn reach_owner(app: &App, game: GameId) -> Result<Option<Arc<Link>>, Error> {
    if !app.nodes.is_shared() || app.games.get(game).is_some() {
        return Ok(None);
    }
    let find = async || {
        app.health.check_database()?;
        Ok(app.store.claim(game, true).await.map_err(unavailable)?.unwrap_or(app.nodes.me))
    };
    reach(app, find).await
}

async fn reach<F: Future<Output = Result<NodeId, Error>>>(
    app: &App,
    find: impl Fn() -> F,
) -> Result<Option<Arc<Link>>, Error> {
    let deadline = Instant::now() + WAIT_FOR_TAKEOVER;
    while Instant::now() < deadline && !app.shutdown.is_cancelled() {
        let node = find().await?;
        match app.nodes.link(node) {
            Some(link) if link.is_up() => return Ok(Some(link)),
            None if node == app.nodes.me => return Ok(None),
            _ => tokio::time::sleep(LOOK_EVERY).await,
        }
    }
    Err(out_of_reach())
}

pub fn out_of_reach() -> Error {
    Error::new(ErrorCode::Unavailable, "Part of the site is out of reach. Try again in a moment.")
}

/// Subscribes a tab to a game that it has started, wherever that is.
pub fn follow(app: &Arc<App>, tab: &Arc<Tab>, game: GameId, owner: NodeId) {
    if let Some(handle) = app.games.get(game) {
        tab.watch_own(handle);
    } else if let Some(link) = app.nodes.link(owner) {
        tab.afar.expect(&link, game);
        tab.order(&link, Order::Follow(game));
    } else {
        let (held, tab) = (app.clone(), tab.clone());
        app.spawn(async move { follow_here(&held, &tab, game).await });
    }
}

pub(super) async fn follow_here(app: &Arc<App>, tab: &Arc<Tab>, game: GameId) {
    match games::open_new(app, game).await {
        Ok(handle) => tab.watch_own(handle),
        // Its next greeting lists the game.
        Err(_) => tab.evict(),
    }
}

/// Gives a stand-in's note to its tab, if that is still open.
pub(super) fn deliver(app: &App, link: &Link, note: Note) {
    let (Note::Frame { player, tab, .. }
    | Note::Following { player, tab, .. }
    | Note::Dismissed { player, tab }) = note
    else {
        return;
    };
    let Some(tab) = app.lobby.tabs_of(player).into_iter().find(|open| open.id == tab) else {
        return;
    };
    match note {
        Note::Frame { text, .. } => tab.send_encoded(text.into()),
        Note::Following { games, .. } => tab.afar.set_following(link.peer, games),
        _ => tab.evict(),
    }
}
