//! Each player's past in an event.

use hex_core::Color;

use crate::event::{Event, Format};

/// An arena's points for a win. They are doubled once a player has won this many games in a row.
const ARENA_WIN: u32 = 2;
const STREAK: u32 = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    pub points: u32,
    /// The opponent in each game, and whether it was won. A game that is undecided was not.
    pub games: Vec<(usize, bool)>,
    pub colors: Vec<Color>,
    pub had_bye: bool,
    pub last_round: u32,
    wins_in_a_row: u32,
}

impl History {
    pub fn is_on_streak(&self) -> bool {
        self.wins_in_a_row >= STREAK
    }

    pub fn has_met(&self, other: usize) -> bool {
        self.games.iter().any(|&(opponent, _)| opponent == other)
    }

    /// Games as Black, minus games as White.
    pub fn balance(&self) -> i32 {
        self.colors.iter().map(|&color| if color == Color::Black { 1 } else { -1 }).sum()
    }

    /// The colour that would be a third in a row, or put the two counts three apart.
    pub fn forbidden_color(&self) -> Option<Color> {
        match (self.balance(), &self.colors[..]) {
            (2.., _) => Some(Color::Black),
            (..=-2, _) => Some(Color::White),
            (_, [.., one, other]) if one == other => Some(*one),
            _ => None,
        }
    }

    /// Black goes to whoever has the lower one.
    pub fn claim_to_black(&self) -> (i32, i32, i32) {
        let sign = |color| match color {
            Some(Color::Black) => 1,
            Some(Color::White) => -1,
            None => 0,
        };
        (sign(self.forbidden_color()), self.balance(), sign(self.colors.last().copied()))
    }
}

impl Event {
    pub(crate) fn histories(&self) -> Vec<History> {
        let mut histories = vec![History::default(); self.active.len()];
        for pairing in &self.pairings {
            for (player, color) in pairing.players().zip(Color::ALL) {
                let (own, won) = (&mut histories[player], pairing.winner() == Some(player));
                match pairing.players().find(|&other| other != player) {
                    Some(opponent) => {
                        own.games.push((opponent, won));
                        own.colors.push(color);
                    }
                    None => own.had_bye = true,
                }
                let worth = if self.format == Format::Arena {
                    ARENA_WIN << u32::from(own.is_on_streak())
                } else {
                    1
                };
                own.points += worth * u32::from(won);
                own.last_round = pairing.round;
                if pairing.verdict.is_some() {
                    own.wins_in_a_row = (own.wins_in_a_row + 1) * u32::from(won);
                }
            }
        }
        histories
    }
}

/// Gives out the colours. `first` has Black if the two have the same claim to it.
pub(crate) fn seat(histories: &[History], first: usize, second: usize) -> (usize, Option<usize>) {
    let claim = |player: usize| histories[player].claim_to_black();
    if claim(first) <= claim(second) { (first, Some(second)) } else { (second, Some(first)) }
}
