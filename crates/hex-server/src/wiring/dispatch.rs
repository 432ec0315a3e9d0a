//! Sends each client message to the node and the part of the server that answer it.

use std::sync::Arc;

use ClientMessage::*;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hex_play::{Command, GameId, PlayerKind};
use hex_protocol::{ClientMessage, ErrorCode, ServerMessage, Target};
use hex_store::Offer;

use crate::features::Services;
use crate::features::community::{Community, chat};
use crate::features::lobby::Lobby;
use crate::features::matchmaking::{Matchmaking, bots, challenges, invites, rematch, seeks};
use crate::features::status::Status;
use crate::features::tournaments::{Tournaments, audience};
use crate::games::{Action, Message, parse_game_id};
use crate::platform::{Error, Platform, Result};
use crate::players::roles;
use crate::realtime::{Handler, Request, Tab, TabCommand};

pub struct Dispatch {
    pub platform: Platform,
    pub services: Services,
    pub status: Arc<Status>,
    pub community: Arc<Community>,
    pub lobby: Arc<Lobby>,
    pub matchmaking: Arc<Matchmaking>,
    pub tournaments: Arc<Tournaments>,
}

impl Handler for Dispatch {
    /// The session is read again: a sign-out since the handshake would have missed this socket.
    fn greet<'a>(&'a self, tab: &'a Tab) -> BoxFuture<'a, Option<ServerMessage>> {
        let session = *tab.session.lock();
        Box::pin(async move {
            let (player, games, unread) =
                self.platform.db.greeting_with_unread(session).await.ok()??;
            self.services.games.check_seats(player.id, &games);
            if unread > 0 {
                tab.send(&ServerMessage::Inbox { item: None, unread });
            }
            if player.kind != PlayerKind::Guest {
                roles::greet(&self.platform.db, tab, &player).await.ok()?;
                challenges::greet(&self.matchmaking, tab).await.ok()?;
            }
            Some(ServerMessage::Hello { player, games, site: self.status.site() })
        })
    }

    fn handle<'a>(
        &'a self,
        request: &'a Request,
        message: ClientMessage,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let may_pass_on = self.services.cluster.is_shared() && request.tab.home().is_none();
            if may_pass_on && Box::pin(self.pass_on(request, &message)).await? {
                return Ok(());
            }
            self.answer(request, message).await
        })
    }

    fn follow(&self, tab: Arc<Tab>, game: GameId) -> BoxFuture<'static, ()> {
        self.services.games.clone().follow_new(tab, game).boxed()
    }
}

impl Dispatch {
    /// Passes a message to another node and returns true, unless it is for this one to answer.
    async fn pass_on(&self, request: &Request, message: &ClientMessage) -> Result<bool> {
        let (Services { cluster, games, .. }, tab) = (&self.services, &request.tab);
        let command = TabCommand::Handle { text: request.text.to_string(), lag: request.lag };
        let link = match message.target() {
            Target::Socket | Target::Site => None,
            Target::Queue => cluster.reach(async || Ok(cluster.leader())).await?,
            Target::Game(game) if matches!(message, ClientMessage::Unwatch { .. }) => {
                tab.remote.forget(parse_game_id(game)?);
                tab.command_all(&command);
                None
            }
            Target::Game(game) | Target::Chat(game) => {
                games.reach_owner_for(tab, parse_game_id(game)?).await?
            }
        };
        if let (Some(link), ClientMessage::Watch { game, .. }) = (&link, message) {
            tab.remote.expect(link, parse_game_id(game)?);
        }
        Ok(link.inspect(|link| tab.command(link, command)).is_some())
    }

    /// The rare requests are boxed, or every move would take room for the largest of them.
    async fn answer(&self, request: &Request, message: ClientMessage) -> Result<()> {
        let (Dispatch { community, matchmaking, .. }, tab) = (self, &request.tab);
        if matches!(message, Seek { .. }) || message.target() == Target::Site {
            self.platform.db.check()?;
        }
        if matches!(
            message,
            Seek { .. }
                | CreateInvite { .. }
                | Challenge { .. }
                | AcceptInvite { .. }
                | PlayBot { .. }
                | Rematch { .. }
                | Chat { .. }
        ) {
            Box::pin(roles::check_access(&self.platform.club, &self.platform.db, tab.player))
                .await?;
        }
        let terms = |color, clock, private, position, ranked| invites::Terms {
            offer: Offer { color, clock, private: private == Some(true), ..Offer::default() },
            position,
            ranked: ranked == Some(true),
        };
        let play = Action::Play;
        let (game, action) = match message {
            Ping => {
                tab.send_heartbeat();
                return Ok(());
            }
            Visibility { .. } | Unknown => unreachable!("the socket answers these itself"),
            Seek { ranked, clock } => {
                return Box::pin(seeks::seek(matchmaking, tab, ranked, clock)).await;
            }
            CancelSeek { ranked, clock } => {
                return Box::pin(seeks::cancel(matchmaking, tab, ranked, clock)).await;
            }
            CreateInvite { color, clock, private, position, ranked } => {
                return Box::pin(invites::create(
                    matchmaking,
                    tab,
                    terms(color, clock, private, position, ranked),
                ))
                .await;
            }
            Challenge { player, color, clock, private, position, ranked } => {
                return Box::pin(challenges::create(
                    matchmaking,
                    tab,
                    &player,
                    terms(color, clock, private, position, ranked),
                ))
                .await;
            }
            DeclineInvite { code } => {
                return Box::pin(challenges::decline(matchmaking, tab, &code)).await;
            }
            AcceptInvite { code } => {
                return Box::pin(invites::accept(matchmaking, tab, &code)).await;
            }
            CancelInvite { code } => {
                return Box::pin(invites::cancel(matchmaking, tab, &code)).await;
            }
            PlayBot { level, adaptive, color, clock, moves } => {
                return Box::pin(bots::play(
                    matchmaking,
                    tab,
                    (adaptive != Some(true)).then_some(level),
                    color,
                    clock,
                    moves.unwrap_or_default(),
                ))
                .await;
            }
            Rematch { game } => {
                return Box::pin(rematch::answer(matchmaking, tab, &game, true)).await;
            }
            CancelRematch { game } => {
                return Box::pin(rematch::answer(matchmaking, tab, &game, false)).await;
            }
            Chat { game, text } => {
                return Box::pin(chat::say(community, tab, parse_game_id(&game)?, &text)).await;
            }
            WatchLobby => return Box::pin(self.lobby.watch(tab)).await,
            UnwatchLobby => {
                self.lobby.room.leave(tab.id);
                return Ok(());
            }
            WatchTournament { tournament } => {
                return Box::pin(audience::watch(&self.tournaments, tab, &tournament)).await;
            }
            UnwatchTournament { tournament } => {
                return audience::unwatch(&self.tournaments, tab, &tournament);
            }
            Watch { game, preview } => return self.watch(tab, &game, preview == Some(true)).await,
            Unwatch { game } => return parse_game_id(&game).map(|game| tab.unwatch(game)),
            Move { game, ply, cell, seq } => {
                (game, play(Command::Move { ply, cell: cell.parse()?, seq, lag: request.lag }))
            }
            Resign { game } => (game, play(Command::Resign)),
            Abort { game } => (game, play(Command::Abort)),
            ClaimWin { game } => (game, play(Command::ClaimWin)),
            Undo { game, seq } => (game, play(Command::Undo { seq })),
            AskTakeback { game } => (game, play(Command::AskTakeback)),
            AcceptTakeback { game } => (game, play(Command::AcceptTakeback)),
            CancelTakeback { game } => (game, play(Command::CancelTakeback)),
            GiveTime { game } => (game, play(Command::GiveTime)),
            Hint { game } => (game, Action::Hint),
        };
        // The game's actor answers the tab itself.
        let game = self.services.games.open_for(tab, &game).await?;
        game.send(Message::Request(Box::new(request.clone()), action));
        Ok(())
    }

    async fn watch(&self, tab: &Arc<Tab>, game: &str, preview: bool) -> Result<()> {
        let (game, limit) =
            (self.services.games.open_for(tab, game).await?, self.platform.limits.watched_games);
        if tab.others_watched(game.id) >= limit {
            let message = format!("A socket can watch {limit} games at once. Unwatch one first.");
            return Err(Error::new(ErrorCode::TooManyWatched, message));
        }
        tab.watch(game, preview);
        Ok(())
    }
}
