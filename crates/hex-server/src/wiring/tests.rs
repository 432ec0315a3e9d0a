//! What cannot be brought about from outside: a panic, and a runtime that is stopping.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_core::ByColor;
use hex_play::{Command, GameId, Origin, PlayerId, PlayerKind};
use hex_protocol::ServerMessage;
use hex_store::{EmbeddedPostgres, NodeMode, Store};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::app::App;
use crate::cluster::Link;
use crate::games::{Action, Message, Plan};
use crate::platform::{Platform, Settings};
use crate::realtime::{Request, Tab, Wire};

async fn with_app<F: Future<Output = ()> + Send + 'static>(test: impl FnOnce(App) -> F) {
    let folder = tempfile::tempdir().unwrap();
    let postgres = EmbeddedPostgres::start(folder.path(), None).await.unwrap();
    let store = Store::open(postgres.options()).await.unwrap();
    let store = store.join(NodeMode::Private).await.unwrap().unwrap();
    let platform = Platform::start(Settings::of(&[]).into(), store, CancellationToken::new());
    let app = App::start(platform.unwrap(), None).await.unwrap();
    let outcome = tokio::spawn(tokio::time::timeout(Duration::from_secs(40), test(app))).await;
    postgres.stop().await;
    outcome.unwrap().unwrap();
}

type Socket = (Arc<Tab>, Arc<Wire>);

fn socket(player: PlayerId) -> Socket {
    Tab::new(player, [0; 32], None, CancellationToken::new())
}

async fn next(wire: &Wire) -> String {
    std::future::poll_fn(|context| wire.poll_sent(context)).await
}

async fn begin(app: &App) -> (GameId, [Socket; 2]) {
    let guest =
        async || socket(app.platform.db.create_guest("Guest", rand::random()).await.unwrap().id);
    let (black, white) = (guest().await, guest().await);
    [&black, &white]
        .into_iter()
        .for_each(|(tab, _)| app.services.presence.enter(tab, PlayerKind::Guest));
    let seats = ByColor { black: (&black.0).into(), white: (&white.0).into() };
    let game = app
        .services
        .games
        .start(Plan::new(seats, None, Origin::Queue, false))
        .await
        .unwrap()
        .unwrap();
    (game, [black, white])
}

/// Plays a move, and gives the `seq` that acknowledges it.
async fn play(app: &App, game: GameId, (tab, frames): &mut Socket, ply: usize, cell: &str) -> u32 {
    let command =
        Command::Move { ply, cell: cell.parse().unwrap(), seq: None, lag: Duration::ZERO };
    let (reference, text, lag) = Default::default();
    let request = Request { tab: tab.clone(), reference, text, received_at: Instant::now(), lag };
    let game = app.services.games.open(game).await.unwrap();
    game.send(Message::Request(Box::new(request), Action::Play(command)));
    loop {
        match serde_json::from_str(&next(frames).await).unwrap() {
            ServerMessage::Moved { ply: moved, seq, .. } if moved == ply => return seq,
            ServerMessage::Error { error, .. } => panic!("{}", error.message),
            _ => {}
        }
    }
}

#[tokio::test]
async fn a_panic_in_one_game_touches_no_other_and_loses_nothing() {
    with_app(async |app| {
        let ((struck, mut victims), (spared, mut others)) = (begin(&app).await, begin(&app).await);
        play(&app, struck, &mut victims[0], 0, "f6").await;
        play(&app, spared, &mut others[0], 0, "c3").await;

        let mut returning = socket(victims[1].0.player);
        app.services.presence.enter(&returning.0, PlayerKind::Guest);
        app.services.games.get(struck).unwrap().send(Message::Panic);
        // With nobody asking for it, the game gets a new actor, so that its deadlines still fire.
        while !next(&returning.1).await.contains("game_listed") {}
        assert!(victims.iter().all(|(tab, _)| tab.is_closed()));
        assert!(others.iter().all(|(tab, _)| !tab.is_closed()));
        assert_eq!(play(&app, spared, &mut others[1], 1, "d4").await, 2);
        assert_eq!(play(&app, struck, &mut returning, 1, "d7").await, 2);
    })
    .await;
}

#[tokio::test]
async fn a_command_that_arrives_as_the_runtime_stops_does_not_hang() {
    with_app(async |app| {
        let player = app.platform.db.create_guest("Guest", [0; 32]).await.unwrap().id;
        let ((outbox, mut sent), me) = (mpsc::unbounded_channel(), app.services.cluster.me);
        let link = Arc::new(Link::new(me, me, outbox));
        let command = serde_json::json!([{"player": player, "tab": 1, "visible": true}, "Report"]);
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
            let stopped = runtime.handle().clone();
            drop(runtime);
            let _inside = stopped.enter();
            app.remote_tabs.receive(&link, serde_json::from_value(command).unwrap());
        });
        assert!(sent.recv().await.unwrap().1.note.get().contains("Dismissed"));
    })
    .await;
}
