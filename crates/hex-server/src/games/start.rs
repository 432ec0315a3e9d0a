//! The one way in which a game begins, however its players met.

use std::sync::Arc;
use std::time::Duration;

use hex_core::{ByColor, Color, Position, Size};
use hex_play::{
    Clock, GameId, GameRules, History, InviteCode, Origin, Player, PlayerId, Record, TournamentId,
};
use hex_protocol::ServerMessage;
use hex_protocol::inbox::News;
use hex_store::{NewGame, NodeId, Obstacle};
use serde::{Deserialize, Serialize};

use super::announce::CorrespondenceNews;
use super::registry::Games;
use crate::cluster::ClusterEvent;
use crate::platform::Result;
use crate::realtime::{Tab, TabCommand, TabId};

/// A player, and the tab in which they asked for the game.
pub struct Seat {
    pub player: PlayerId,
    pub tab: Option<Arc<Tab>>,
}

impl From<&Arc<Tab>> for Seat {
    fn from(tab: &Arc<Tab>) -> Seat {
        Seat { player: tab.player, tab: Some(tab.clone()) }
    }
}

pub struct Plan {
    pub id: GameId,
    pub seats: ByColor<Seat>,
    pub clock: Option<Clock>,
    pub origin: Origin,
    pub rules: GameRules,
    pub private: bool,
    /// The invite that the game spends.
    pub invite: Option<InviteCode>,
    /// What is on the board already.
    pub start: Position,
    /// The event that paired it.
    pub tournament: Option<TournamentId>,
}

impl Plan {
    /// A public game with the usual rules for its origin.
    pub fn new(seats: ByColor<Seat>, clock: Option<Clock>, origin: Origin, rated: bool) -> Plan {
        let rules = GameRules::usual(origin, clock, rated);
        let id = GameId::random(&mut rand::rng());
        Plan {
            id,
            seats,
            clock,
            origin,
            rules,
            private: false,
            invite: None,
            start: Position::new(Size::STANDARD),
            tournament: None,
        }
    }
}

/// A player has a seat in a game that has just been stored.
#[derive(Serialize, Deserialize)]
pub struct Seated {
    game: GameId,
    owner: NodeId,
    pub player: PlayerId,
    color: Color,
    pub opponent: Player,
    /// The tab that asked for the game.
    tab: Option<(NodeId, TabId)>,
    /// Its page's name for itself. The page may have come back on another node since it asked.
    key: Option<u64>,
    /// With no `tab`, the one in which this invite was made is taken to have asked.
    invite: Option<InviteCode>,
    /// So is one that follows this tournament.
    tournament: Option<TournamentId>,
    pub clock: Option<Clock>,
}

impl ClusterEvent for Seated {
    const NAME: &'static str = "Seated";
}

impl Games {
    /// Stores the game, and only then tells its players.
    pub async fn start(self: &Arc<Self>, plan: Plan) -> Result<Result<GameId, Obstacle>> {
        let Plan { id: game, seats, clock, origin, rules, private, invite, start, tournament } =
            plan;
        let players = ByColor::from_fn(|color| seats[color].player);
        // Nobody is taken away from what they are doing for a game at days a move.
        let tournament = tournament.filter(|_| clock.and_then(Clock::per_move).is_none());
        let black_advantage = rules.rated.then_some(self.platform.settings.black_advantage);
        let new = NewGame { id: game, players, clock, origin, black_advantage, private, invite };
        let me = self.cluster.me;
        let tabs = ByColor::from_fn(|color| {
            let tab = seats[color].tab.as_ref().filter(|tab| !tab.is_closed())?;
            Some(tab.home().unwrap_or((me, tab.id)))
        });
        // With a player, so that games spread as the sockets do, and half of the moves need no relay.
        let owner =
            tabs.values().flatten().map(|tab| tab.0).find(|&node| self.cluster.reaches(node));
        let owner = owner.unwrap_or(me);
        let created = self.db.create_game_with(&new, rules, Some(owner), &start).await;
        let created = created.inspect_err(|error| {
            self.db.write_failed(error);
            // It may have been stored all the same.
            self.look_for_strays();
        });
        let setup = match created? {
            Ok(setup) => setup,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        // Only the database knows the stamps of opening moves, and who is on holiday.
        if owner == me && start.ply() == 0 && !setup.is_correspondence() {
            let history = History::with_rules(clock, rules).starting_from(start.clone());
            self.begin(Record {
                setup: setup.clone(),
                history,
                idle: Duration::ZERO,
                rematch: None,
            });
        } else if owner == me {
            self.begin(self.load(game).await.inspect_err(|_| self.look_for_strays())?);
        }
        // Both follow the game before either can move in it.
        let open = players.values().flat_map(|&player| self.presence.tabs_of(player));
        let _corks: Vec<_> = open.map(|tab| tab.cork()).collect();
        for color in Color::ALL.into_iter().filter(|&color| setup.bot() != Some(color)) {
            let (player, opponent) = (players[color], setup.players[color.opponent()].clone());
            let (tab, key) = (tabs[color], seats[color].tab.as_ref().and_then(|tab| tab.key));
            self.cluster.broadcast(&Seated {
                game,
                owner,
                player,
                color,
                opponent,
                tab,
                key,
                invite,
                tournament,
                clock,
            });
        }
        if setup.is_correspondence() {
            let to = start.to_move();
            let (news, is_looking) = (News::Turn { game }, tabs[to].is_some());
            self.platform.events.emit(&CorrespondenceNews { setup, to, news, is_looking });
        }
        Ok(Ok(game))
    }

    /// Takes the tab that asked for a game to it, if that tab is here, and lists the game in the others.
    pub(super) fn seat(self: &Arc<Self>, seated: &Seated) {
        let &Seated {
            game,
            owner,
            player,
            color,
            ref opponent,
            tab,
            key,
            invite,
            tournament,
            clock,
        } = seated;
        let (me, tabs) = (self.cluster.me, self.presence.tabs_of(player));
        let asked = |candidate: &&Arc<Tab>| match tab {
            Some(tab) => tab == (me, candidate.id) || key.is_some() && key == candidate.key,
            None => {
                invite.is_some_and(|code| candidate.invites.lock().contains(&code))
                    || tournament.is_some_and(|id| candidate.tournaments.lock().contains(&id))
            }
        };
        let asker = tabs
            .iter()
            .filter(|tab| !tab.is_closed())
            .filter(asked)
            .min_by_key(|tab| !tab.is_visible());
        if let Some(asker) = asker {
            let _cork = asker.cork();
            asker.send(&ServerMessage::GameStarted {
                game,
                color,
                opponent: opponent.clone(),
                clock,
            });
            if let Some(handle) = self.get(game) {
                asker.watch_own(handle);
            } else if let Some(link) = self.cluster.link(owner) {
                asker.remote.expect(&link, game);
                asker.command(&link, TabCommand::Follow(game));
            } else {
                self.platform.tasks.spawn(self.clone().follow_new(asker.clone(), game));
            }
        } else if owner == me && self.get(game).is_none() {
            self.look_for_strays();
        }
        let elsewhere = tab.is_some_and(|(node, _)| node != me);
        let listed = ServerMessage::GameListed { game, unclaimed: asker.is_none() && !elsewhere };
        tabs.iter().for_each(|tab| tab.send(&listed));
    }
}
