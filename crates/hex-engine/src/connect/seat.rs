//! What the bot says to each message. It acts on whole games only, and asks for one after any news.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hex_core::{ByColor, Position, Size};
use hex_play::{Clock, GameId, PlayerId};
use hex_protocol::{ClientMessage, Game, ServerMessage};

use super::thinker::{Question, Thinker, Thought};

pub struct Seat {
    me: Option<PlayerId>,
    most_live: usize,
    /// The live games that it follows, and whether both players are at each.
    live: HashMap<GameId, bool>,
    /// The games in which it is to move: the position, and the engine's answer once there is one.
    turns: HashMap<GameId, (Position, Option<Thought>)>,
    /// Challenges to live games that it has accepted since the last answer to any.
    starting: usize,
}

impl Seat {
    pub fn new(most_live: usize) -> Seat {
        Seat { me: None, most_live, live: HashMap::new(), turns: HashMap::new(), starting: 0 }
    }

    pub fn take_message(
        &mut self,
        message: ServerMessage,
        thinker: &Thinker,
    ) -> Vec<ClientMessage> {
        match message {
            ServerMessage::Hello { player, games, .. } => {
                (self.me, self.starting) = (Some(player.id), 0);
                self.live.clear();
                self.turns.retain(|game, _| games.contains(game));
                games.into_iter().flat_map(|game| self.look_at(game)).collect()
            }
            ServerMessage::Challenged { invite } => {
                let is_live = invite.clock.and_then(Clock::per_move).is_none();
                let playing = self.live.values().filter(|&&attended| attended).count();
                let code = invite.code.to_string();
                if is_live && playing + self.starting >= self.most_live {
                    return vec![ClientMessage::DeclineInvite { code }];
                }
                self.starting += usize::from(is_live);
                vec![ClientMessage::AcceptInvite { code }]
            }
            ServerMessage::Game { game } => self.take_game(&game, thinker),
            ServerMessage::Moved { game, .. }
            | ServerMessage::GameListed { game, .. }
            | ServerMessage::Turn { game, yours: true, .. } => self.look_at(game),
            ServerMessage::GameStatus { game, status } => {
                self.live.entry(game).and_modify(|attended| {
                    *attended = status.present.black && status.present.white
                });
                Vec::new()
            }
            ServerMessage::GameUnlisted { game } => self.leave(game),
            // A move that was refused during an outage is sent again.
            ServerMessage::Heartbeat { .. } => {
                let unplayed = self.turns.iter().filter(|(_, (_, thought))| thought.is_some());
                unplayed.flat_map(|(&game, _)| self.look_at(game)).collect()
            }
            ServerMessage::Error { error, reference } => {
                eprintln!("the site refused: {}", error.message);
                self.starting = self.starting.saturating_sub(reference.game.is_none().into());
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// The game may have moved on meanwhile, so the move waits for a fresh look.
    pub fn take_thought(&mut self, thought: Thought) -> Vec<ClientMessage> {
        let game = thought.game;
        match self.turns.get_mut(&game) {
            Some((position, answer)) if position.moves() == thought.position.moves() => {
                *answer = Some(thought)
            }
            _ => return Vec::new(),
        }
        self.look_at(game)
    }

    fn take_game(&mut self, game: &Game, thinker: &Thinker) -> Vec<ClientMessage> {
        let (id, Ok(position), None) =
            (game.id, Position::from_moves(Size::STANDARD, &game.moves), game.result)
        else {
            return self.leave(game.id);
        };
        let mut replies = Vec::new();
        if game.clock.and_then(Clock::per_move).is_none() && !self.live.contains_key(&id) {
            self.live.insert(id, true);
            self.starting = self.starting.saturating_sub(1);
            replies.extend(self.look_at(id));
        }
        let mover = position.to_move();
        let is_mine =
            Some(ByColor { black: game.black.id, white: game.white.id }[mover]) == self.me;
        let game_id = id.to_string();
        match self.turns.get(&id).filter(|(asked, _)| asked.moves() == position.moves()) {
            _ if game.takeback_asked_by.is_some() => {
                replies.push(ClientMessage::AcceptTakeback { game: game_id })
            }
            _ if !is_mine => drop(self.turns.remove(&id)),
            Some((_, None)) => {}
            Some((_, Some(Thought { cell: None, .. }))) => {
                replies.push(ClientMessage::Resign { game: game_id })
            }
            Some((_, Some(Thought { cell: Some(cell), .. }))) => {
                replies.push(ClientMessage::Move {
                    game: game_id,
                    ply: position.ply(),
                    cell: cell.to_string(),
                    seq: Some(game.seq),
                });
            }
            None => {
                let left = game.status.remaining_ms.map(|ms| Duration::from_millis(ms[mover]));
                self.turns.insert(id, (position.clone(), None));
                thinker.ask(Question {
                    game: id,
                    position,
                    flag_at: left.map(|left| Instant::now() + left),
                });
            }
        }
        replies
    }

    /// Asks for a whole game. Only live ones stay watched, since a socket can watch only so many.
    fn look_at(&self, id: GameId) -> Vec<ClientMessage> {
        let (game, is_live) = (id.to_string(), self.live.contains_key(&id));
        let watch = ClientMessage::Watch { game: game.clone(), preview: Some(!is_live) };
        [watch].into_iter().chain((!is_live).then_some(ClientMessage::Unwatch { game })).collect()
    }

    fn leave(&mut self, game: GameId) -> Vec<ClientMessage> {
        self.turns.remove(&game);
        self.live.remove(&game);
        vec![ClientMessage::Unwatch { game: game.to_string() }]
    }
}
