//! Sends each client message to the part of the server that answers it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_play::Command;
use hex_protocol::{ClientMessage, Error, ErrorCode, Reference};
use hex_store::Offer;

use super::Tab;
use crate::app::App;
use crate::community::chat;
use crate::games::{self, Action, Message, Request};
use crate::lobby::{challenges, invites, seeks};
use crate::{bots, nodes};

/// `lag` is the socket's last measured round trip.
pub async fn handle(app: &Arc<App>, tab: &Arc<Tab>, text: &str, lag: Duration) {
    let received_at = Instant::now();
    let (reference, message) = hex_protocol::decode(text);
    let context = Context { app, tab, reference, received_at };
    let answer = async {
        let message = message?;
        if app.nodes.is_shared() && Box::pin(nodes::pass_on(app, tab, &message, text, lag)).await? {
            return Ok(());
        }
        context.route(message, lag).await
    };
    if let Err(error) = answer.await {
        tab.refuse(context.reference, error);
    }
}

struct Context<'a> {
    app: &'a Arc<App>,
    tab: &'a Arc<Tab>,
    reference: Reference,
    received_at: Instant,
}

impl Context<'_> {
    /// The rare requests are boxed, or every idle socket would hold room for the largest of them.
    async fn route(&self, message: ClientMessage, lag: Duration) -> Result<(), Error> {
        use ClientMessage::*;
        let Context { app, tab, .. } = *self;
        if matches!(
            message,
            Seek { .. }
                | CreateInvite { .. }
                | Challenge { .. }
                | DeclineInvite { .. }
                | AcceptInvite { .. }
                | CancelInvite { .. }
                | PlayBot { .. }
        ) {
            app.health.check_database()?;
        }
        let offer = |color, clock, private| Offer {
            color,
            clock,
            private: private == Some(true),
            ..Offer::default()
        };
        match message {
            Ping => tab.send_heartbeat(),
            Visibility { visible } => tab.set_visible(visible),

            Seek { ranked, clock } => Box::pin(seeks::seek(app, tab, ranked, clock)).await?,
            CancelSeek { ranked, clock } => {
                Box::pin(seeks::cancel(app, tab, ranked, clock)).await?
            }
            CreateInvite { color, clock, private } => {
                let _turn = Box::pin(app.lobby.turn(tab.player)).await;
                Box::pin(invites::create(app, tab, offer(color, clock, private))).await?;
            }
            Challenge { player, color, clock, private } => {
                let _turn = Box::pin(app.lobby.turn(tab.player)).await;
                Box::pin(challenges::create(app, tab, &player, offer(color, clock, private)))
                    .await?
            }
            DeclineInvite { code } => Box::pin(challenges::decline(app, tab, &code)).await?,
            AcceptInvite { code } => Box::pin(invites::accept(app, tab, &code)).await?,
            CancelInvite { code } => Box::pin(invites::cancel(app, tab, &code)).await?,
            PlayBot { level, color, clock, moves } => {
                let _turn = Box::pin(app.lobby.turn(tab.player)).await;
                Box::pin(bots::play(app, tab, level, color, clock, moves.unwrap_or_default()))
                    .await?
            }

            Watch { game, preview } => self.watch(&game, preview.unwrap_or(false)).await?,
            Unwatch { game } => tab.unwatch(games::parse_id(&game)?),
            Move { game, ply, cell, seq } => {
                let command = Command::Move { ply, cell: cell.parse()?, seq, lag };
                self.ask(&game, Action::Play(command)).await?;
            }
            Resign { game } => self.ask(&game, Action::Play(Command::Resign)).await?,
            Abort { game } => self.ask(&game, Action::Play(Command::Abort)).await?,
            ClaimWin { game } => self.ask(&game, Action::Play(Command::ClaimWin)).await?,
            Undo { game, seq } => self.ask(&game, Action::Play(Command::Undo { seq })).await?,
            AskTakeback { game } => self.ask(&game, Action::Play(Command::AskTakeback)).await?,
            AcceptTakeback { game } => {
                self.ask(&game, Action::Play(Command::AcceptTakeback)).await?
            }
            CancelTakeback { game } => {
                self.ask(&game, Action::Play(Command::CancelTakeback)).await?
            }
            GiveTime { game } => self.ask(&game, Action::Play(Command::GiveTime)).await?,
            Hint { game } => self.ask(&game, Action::Hint).await?,
            Rematch { game } => self.ask(&game, Action::Rematch).await?,
            CancelRematch { game } => self.ask(&game, Action::CancelRematch).await?,

            Chat { game, text } => {
                Box::pin(chat::say(app, tab, games::parse_id(&game)?, &text)).await?
            }

            Unknown => unreachable!("the decoder refuses unknown types"),
        }
        Ok(())
    }

    async fn watch(&self, game: &str, preview: bool) -> Result<(), Error> {
        let id = games::parse_id(game)?;
        let limit = self.app.limits.watched_games;
        if self.tab.others_watched(id) >= limit {
            let message = format!("A socket can watch {limit} games at once. Unwatch one first.");
            return Err(Error::new(ErrorCode::TooManyWatched, message));
        }
        self.tab.watch(games::open(self.app, id).await?, preview);
        Ok(())
    }

    /// Passes a request to the game's actor, which answers the tab itself.
    async fn ask(&self, game: &str, action: Action) -> Result<(), Error> {
        games::open(self.app, games::parse_id(game)?).await?.send(Message::Request(Box::new(
            Request {
                tab: self.tab.clone(),
                reference: self.reference.clone(),
                received_at: self.received_at,
                action,
            },
        )));
        Ok(())
    }
}
