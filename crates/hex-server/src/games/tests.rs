//! What cannot be brought about from outside: a panic, and a gallery that is caught halfway.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use hex_core::ByColor;
use hex_play::{Command, GameId, Origin, PlayerId, PlayerKind};
use hex_protocol::ServerMessage;

use tokio_util::sync::CancellationToken;

use super::gallery::Gallery;
use super::{Action, Message, Request};
use crate::app::App;
use crate::fixture::with_app;
use crate::lobby::start::{Plan, start};
use crate::sockets::{Tab, Wire};

type Socket = (Arc<Tab>, Arc<Wire>);

fn socket(player: PlayerId) -> Socket {
    Tab::new(player, [0; 32], None, CancellationToken::new())
}

async fn next(wire: &Wire) -> String {
    std::future::poll_fn(|context| wire.poll_sent(context)).await
}

async fn begin(app: &Arc<App>) -> (GameId, [Socket; 2]) {
    let guest = async || socket(app.store.create_guest("Guest", rand::random()).await.unwrap().id);
    let (black, white) = (guest().await, guest().await);
    [&black, &white].into_iter().for_each(|(tab, _)| app.lobby.enter(tab, PlayerKind::Guest));
    let seats = ByColor { black: (&black.0).into(), white: (&white.0).into() };
    let game = start(app, Plan::casual(seats, None, Origin::Queue)).await.unwrap().unwrap();
    (game, [black, white])
}

/// Plays a move, and gives the `seq` that acknowledges it.
async fn play(
    app: &Arc<App>,
    game: GameId,
    (tab, frames): &mut Socket,
    ply: usize,
    cell: &str,
) -> u32 {
    let command =
        Command::Move { ply, cell: cell.parse().unwrap(), seq: None, lag: Duration::ZERO };
    let (tab, reference, action) = (tab.clone(), Default::default(), Action::Play(command));
    let request = Request { tab, reference, received_at: Instant::now(), action };
    super::open(app, game).await.unwrap().send(Message::Request(Box::new(request)));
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
        crate::health::start_pulse(Arc::downgrade(&app)).unwrap();
        app.keep(super::keep_resuming);
        let ((struck, mut victims), (spared, mut others)) = (begin(&app).await, begin(&app).await);
        play(&app, struck, &mut victims[0], 0, "f6").await;
        play(&app, spared, &mut others[0], 0, "c3").await;

        let mut returning = socket(victims[1].0.player);
        app.lobby.enter(&returning.0, PlayerKind::Guest);
        app.games.get(struck).unwrap().send(Message::Panic);
        // With nobody asking for it, the game gets a new actor, so that its deadlines still fire.
        while !next(&returning.1).await.contains("game_listed") {}
        assert!(victims.iter().all(|(tab, _)| tab.is_closed()));
        assert!(others.iter().all(|(tab, _)| !tab.is_closed()));
        assert_eq!(play(&app, spared, &mut others[1], 1, "d4").await, 2);
        assert_eq!(play(&app, struck, &mut returning, 1, "d7").await, 2);
    })
    .await;
}

#[test]
fn whoever_joins_or_leaves_a_gallery_halfway_gets_just_the_frames_of_their_stay() {
    let nobody = serde_json::from_str(&format!("\"{:032x}\"", 1)).unwrap();
    let (mut gallery, mut stays) = (Gallery::default(), Vec::new());
    for frame in 0..40 {
        for _ in 0..20 {
            let (tab, frames) = socket(nobody);
            gallery.join(tab.clone());
            stays.push((tab.id, frames, frame..40));
        }
        gallery.post(frame.to_string().into());
        gallery.tell_some();
        let (leaver, _, stay) = &mut stays[frame * 7];
        assert!(gallery.leave(*leaver).is_some());
        stay.end = frame + 1;
    }
    assert!(gallery.is_behind());
    while gallery.is_behind() {
        gallery.tell_some();
    }
    for (_, frames, stay) in stays {
        let told =
            std::iter::from_fn(|| next(&frames).now_or_never()).map(|frame| frame.parse().unwrap());
        assert_eq!(told.collect::<Vec<usize>>(), stay.collect::<Vec<_>>());
    }
}
