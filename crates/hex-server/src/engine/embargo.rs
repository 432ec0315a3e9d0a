//! No help in live games: who may not ask the engine now, and about which positions nobody may.
//!
//! Each game's actor holds a [`Claim`] that follows its game, so asking costs no query.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use hex_core::{Board, Cell, Color, Position, Size};
use hex_play::{GameId, History, PlayerId, Setup};
use hex_protocol::ErrorCode;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast;

use crate::platform::{Error, Result};

/// Positions with this many stones or fewer are openings, which many games share.
const OPENING_STONES: u32 = 6;
const LAST: u8 = Size::STANDARD.get() - 1;

/// Each side's stones on the standard board, a bit for each cell.
type Stones = [u128; 2];
/// The same in halves, since messages between nodes hold no larger numbers.
type Key = [[u64; 2]; 2];

/// How many changes may wait to be sent to other nodes. Those that are lost are soon repeated.
const CHANGES_KEPT: usize = 1_024;

pub struct Embargo {
    /// Both count the claims on each key, since two games can pass through one position.
    players: Mutex<HashMap<PlayerId, usize>>,
    positions: Mutex<HashMap<Key, usize>>,
    /// What this node's own games claim.
    own: Mutex<HashMap<GameId, Terms>>,
    changes: broadcast::Sender<(GameId, Terms)>,
}

/// What one game puts under embargo.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub(super) players: Option<[PlayerId; 2]>,
    /// The position, and the one before it, whose best line would give away the reply.
    pub(super) positions: Option<[Key; 2]>,
}

/// Keeps terms in force until it is dropped.
pub struct Claim {
    embargo: Arc<Embargo>,
    terms: Terms,
    /// The game, if it is on this node.
    own: Option<GameId>,
}

impl Default for Embargo {
    fn default() -> Embargo {
        let (players, positions, own) = Default::default();
        Embargo { players, positions, own, changes: broadcast::Sender::new(CHANGES_KEPT) }
    }
}

impl Embargo {
    pub(super) fn changes(&self) -> broadcast::Receiver<(GameId, Terms)> {
        self.changes.subscribe()
    }

    pub(super) fn own_claims(&self) -> Vec<(GameId, Terms)> {
        self.own.lock().iter().map(|(&game, &terms)| (game, terms)).collect()
    }

    /// Refuses someone who is in an unfinished game with a person.
    pub fn check_player(&self, player: PlayerId) -> Result<()> {
        if self.players.lock().contains_key(&player) {
            let message =
                "The engine cannot help you or play you until your game with a person is over.";
            return Err(Error::new(ErrorCode::InLiveGame, message));
        }
        Ok(())
    }

    /// Refuses what is claimed and what has one stone more, in any of the board's symmetries.
    pub fn check_board(&self, board: &Board) -> Result<()> {
        if board.size() != Size::STANDARD {
            return Ok(());
        }
        let forms = [(false, false), (true, false), (false, true), (true, true)]
            .map(|(turned, mirrored)| stones(board, turned, mirrored));
        if forms[0].iter().map(|side| side.count_ones()).sum::<u32>() <= OPENING_STONES {
            return Ok(());
        }
        let claimed = self.positions.lock();
        let is_claimed = |[black, white]: Stones| {
            let fewer =
                (0..u128::BITS).map(|cell| 1 << cell).filter(|bit| (black | white) & bit != 0);
            fewer.chain([0]).any(|bit| claimed.contains_key(&key([black & !bit, white & !bit])))
        };
        if forms.into_iter().any(is_claimed) {
            let message = "A ranked game is at this position now, so the engine keeps out of it.";
            return Err(Error::new(ErrorCode::PositionInPlay, message));
        }
        Ok(())
    }

    /// Checks every position of a game, since anyone can copy a ranked game's moves into another.
    pub fn check_game(&self, player: PlayerId, game: &Position) -> Result<()> {
        let mut passed = game.clone();
        passed.truncate(0);
        self.check(player, passed.board())?;
        game.moves().iter().try_for_each(|&cell| {
            passed.play(cell).expect("a position's moves are legal");
            self.check_board(passed.board())
        })
    }

    pub fn check(&self, player: PlayerId, board: &Board) -> Result<()> {
        self.check_player(player)?;
        self.check_board(board)
    }
}

impl Claim {
    /// For a game on this node.
    pub fn new(embargo: &Arc<Embargo>, setup: &Setup, history: &History) -> Claim {
        let mut claim = Claim::of(embargo, Terms::default());
        claim.own = Some(setup.id);
        claim.follow(setup, history);
        claim
    }

    pub(super) fn of(embargo: &Arc<Embargo>, terms: Terms) -> Claim {
        let mut claim = Claim { embargo: embargo.clone(), terms: Terms::default(), own: None };
        claim.set(terms);
        claim
    }

    /// Brings the claim up to date with its game.
    pub fn follow(&mut self, setup: &Setup, history: &History) {
        let is_live =
            history.outcome().is_none() && setup.bot().is_none() && !setup.is_correspondence();
        let terms = Terms {
            players: is_live.then(|| Color::ALL.map(|color| setup.players[color].id)),
            positions: (is_live && setup.stakes.is_some()).then(|| last_two(history.position())),
        };
        if terms != self.terms {
            self.set(terms);
            // On a lone server nobody listens.
            let _ = self.embargo.changes.send((setup.id, terms));
        }
    }

    fn set(&mut self, terms: Terms) {
        if terms == self.terms {
            return;
        }
        exchange(&self.embargo.players, &mut self.terms.players, terms.players);
        exchange(&self.embargo.positions, &mut self.terms.positions, terms.positions);
        match (self.own, terms.players) {
            (Some(game), Some(_)) => drop(self.embargo.own.lock().insert(game, terms)),
            (Some(game), None) => drop(self.embargo.own.lock().remove(&game)),
            (None, _) => {}
        }
    }
}

/// The other nodes are not told, because the game may go on elsewhere.
impl Drop for Claim {
    fn drop(&mut self) {
        self.set(Terms::default());
    }
}

pub(super) fn last_two(position: &Position) -> [Key; 2] {
    let now = stones(position.board(), false, false);
    let last = position.moves().last().map_or(0, |&cell| bit(cell.column(), cell.row()));
    [now, now.map(|side| side & !last)].map(key)
}

fn key(stones: Stones) -> Key {
    stones.map(|side| [side as u64, (side >> 64) as u64])
}

/// Gives up the keys that are `held` for `wanted` ones, in one step.
fn exchange<K: Copy + Eq + Hash>(
    counts: &Mutex<HashMap<K, usize>>,
    held: &mut Option<[K; 2]>,
    wanted: Option<[K; 2]>,
) {
    if *held != wanted {
        let mut counts = counts.lock();
        wanted.into_iter().flatten().for_each(|key| *counts.entry(key).or_default() += 1);
        for key in std::mem::replace(held, wanted).into_iter().flatten() {
            if let Some(count @ 2..) = counts.remove(&key) {
                counts.insert(key, count - 1);
            }
        }
    }
}

/// A board can be turned half round, and mirrored in its long diagonal with the colours exchanged.
fn stones(board: &Board, turned: bool, mirrored: bool) -> Stones {
    let place = |cell: Cell| {
        let [a, b] =
            [cell.column(), cell.row()].map(|line| if turned { LAST - line } else { line });
        if mirrored { bit(b, a) } else { bit(a, b) }
    };
    Color::ALL.map(|color| {
        let stone = Some(if mirrored { color.opponent() } else { color });
        board.size().cells().filter(|&cell| board.stone(cell) == stone).map(place).sum()
    })
}

fn bit(column: u8, row: u8) -> u128 {
    1 << (row * Size::STANDARD.get() + column)
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: &str = "f6 d7 c2 e9 g3 h8 b10 a4";

    fn position(moves: &str) -> Position {
        let moves: Vec<_> = moves.split(' ').map(|cell| cell.parse().unwrap()).collect();
        Position::from_moves(Size::STANDARD, &moves).unwrap()
    }

    fn terms(moves: &str) -> Terms {
        Terms { players: None, positions: Some(last_two(&position(moves))) }
    }

    fn claim(embargo: &Arc<Embargo>, moves: &str) -> Claim {
        Claim::of(embargo, terms(moves))
    }

    fn is_open(embargo: &Embargo, moves: &str) -> bool {
        embargo.check_board(position(moves).board()).is_ok()
    }

    #[test]
    fn a_position_is_closed_in_any_order_or_symmetry_and_a_move_either_way() {
        let embargo = Arc::default();
        let _claim = claim(&embargo, GAME);
        for closed in [
            GAME,
            "b10 a4 g3 h8 c2 e9 f6 d7",
            "f6 h5 i10 g3 e9 d4 j2 k8",
            "g4 f6 i5 b3 h8 c7 d1 j2",
            "e8 f6 c7 j9 d4 i5 h11 b10",
            "f6 d7 c2 e9 g3 h8 b10 a4 k11",
            "f6 h5 i10 g3 e9 d4 j2 k8 a1",
            "f6 d7 c2 e9 g3 h8 b10",
        ] {
            assert!(!is_open(&embargo, closed), "{closed}");
        }
        for open in ["f6 d7 c2 e9 g3 h8 b10 a4 k11 k1", "f6 d7 c3 e9 g3 h8 b10 a4"] {
            assert!(is_open(&embargo, open), "{open}");
        }
    }

    #[test]
    fn openings_stay_open() {
        let embargo = Arc::default();
        let _claim = claim(&embargo, "f6 d7 c2 e9 g3 h8");
        assert!(is_open(&embargo, "f6 d7 c2 e9 g3 h8"));
        assert!(!is_open(&embargo, "f6 d7 c2 e9 g3 h8 b10"));
    }

    #[test]
    fn a_position_opens_when_the_last_game_in_it_leaves_and_nothing_is_kept() {
        let embargo = Arc::default();
        let (first, mut second) = (claim(&embargo, GAME), claim(&embargo, GAME));
        drop(first);
        assert!(!is_open(&embargo, GAME));
        second.set(terms(&format!("{GAME} k1 k2")));
        assert!(is_open(&embargo, GAME));
        drop(second);
        assert!(embargo.positions.lock().is_empty());
    }
}
