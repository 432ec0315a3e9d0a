use std::cmp::Reverse;

use crate::event::{Event, Format};
use crate::history::History;

/// One line of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Who.
    pub player: usize,
    /// From 1. Players whom nothing separates share one.
    pub place: u32,
    /// One a win, except in an arena.
    pub points: u32,
    /// The points of the opponent in each game, added up.
    pub buchholz: u32,
    /// The same for the games that were won.
    pub sonneborn_berger: u32,
    /// Whether an arena's next win counts double.
    pub is_on_streak: bool,
}

impl Event {
    /// The first place first.
    pub fn standings(&self) -> Vec<Standing> {
        let histories = self.histories();
        let line = |(player, own): (usize, &History)| {
            let sum = |only_wins: bool| {
                let games = own.games.iter().filter(|&&(_, won)| won || !only_wins);
                games.map(|&(opponent, _)| histories[opponent].points).sum()
            };
            let is_on_streak = self.format == Format::Arena && own.is_on_streak();
            Standing {
                player,
                place: 1,
                points: own.points,
                buchholz: sum(false),
                sonneborn_berger: sum(true),
                is_on_streak,
            }
        };
        let through =
            if self.format == Format::Knockout { self.winners(self.round()) } else { Vec::new() };
        let merit = |line: &Standing| match self.format {
            Format::Knockout => {
                [histories[line.player].last_round, through.contains(&Some(line.player)).into(), 0]
            }
            _ => [line.points, line.buchholz, line.sonneborn_berger],
        };
        let mut table: Vec<_> = histories.iter().enumerate().map(line).collect();
        table.sort_by_key(|line| Reverse(merit(line)));
        for index in 1..table.len() {
            let is_tied = merit(&table[index]) == merit(&table[index - 1]);
            table[index].place = if is_tied { table[index - 1].place } else { index as u32 + 1 };
        }
        table
    }
}
