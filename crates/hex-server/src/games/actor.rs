//! What the task that owns one game holds. `run.rs` has its loop.

use std::sync::Arc;
use std::time::Instant;

use hex_core::{ByColor, Cell, Color};
use hex_play::{Game, GameId, Pause, Setup};
use tokio_util::task::AbortOnDropHandle;

use super::audience::Audience;
use super::handle::GameHandle;
use super::registry::Games;
use crate::engine::Claim;
use crate::realtime::Tab;

pub(super) struct Actor {
    pub games: Arc<Games>,
    pub handle: Arc<GameHandle>,
    pub setup: Setup,
    pub game: Game,
    pub audience: Audience,
    pub announced: Announced,
    pub rematch: Rematch,
    pub thinking: Thinking,
    /// Keeps the engine from helping in this game.
    pub claim: Claim,
    /// Set while the game is suspended, because what is stored is in doubt.
    pub reload_at: Option<Instant>,
    /// How many of the server's freezes the game has made up for.
    pub freezes: u32,
}

impl Actor {
    pub fn new(
        games: Arc<Games>,
        handle: Arc<GameHandle>,
        setup: Setup,
        game: Game,
        rematch: Option<GameId>,
    ) -> Actor {
        Actor {
            claim: Claim::new(&games.embargo, &setup, game.history()),
            freezes: games.platform.pulse.freezes(),
            games,
            handle,
            setup,
            game,
            audience: Audience::default(),
            announced: Announced::default(),
            rematch: rematch.map_or(Rematch::None, Rematch::Started),
            thinking: Thinking::default(),
            reload_at: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.history().outcome().is_some()
    }
}

/// After a panic, the watchers reconnect and a new actor reads the game from the database.
impl Drop for Actor {
    fn drop(&mut self) {
        let mut actors = self.games.actors.write();
        if actors.get(&self.setup.id).is_some_and(|handle| Arc::ptr_eq(handle, &self.handle)) {
            actors.remove(&self.setup.id);
            self.games.look_for_strays();
        }
        self.audience.close_all();
    }
}

/// What the audience was last told.
#[derive(Default)]
pub(super) struct Announced {
    pub news: Option<LastStatus>,
    pub watchers: u32,
    pub at: Option<Instant>,
}

/// The status, in a form that does not change merely because time passes.
#[derive(PartialEq)]
pub(super) struct LastStatus {
    /// With the `seq`, because `moved` says nothing of a pause that carries on.
    pub pause: Option<(Pause, u32)>,
    pub present: ByColor<bool>,
    pub abort_at: Option<Instant>,
    pub claim_at: ByColor<Option<Instant>>,
    pub rematch: (Option<Color>, Option<GameId>),
}

/// The questions that are with the engine. Dropping one withdraws it.
#[derive(Default)]
pub(super) struct Thinking {
    /// The event that they follow.
    pub seq: u32,
    pub reply: Option<AbortOnDropHandle<()>>,
    pub hint: Hint,
}

#[derive(Default)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Sought {
        askers: Vec<Arc<Tab>>,
        _search: AbortOnDropHandle<()>,
    },
    Found(Cell),
}

pub(super) enum Rematch {
    None,
    /// After a live game, it lasts while its maker has the game open. After a correspondence game it is
    /// stored.
    Offered(Color, Option<Arc<Tab>>),
    Started(GameId),
}

impl Rematch {
    pub fn offered_by(&self) -> Option<Color> {
        if let Rematch::Offered(color, _) = self { Some(*color) } else { None }
    }

    pub fn game(&self) -> Option<GameId> {
        if let Rematch::Started(game) = self { Some(*game) } else { None }
    }
}
