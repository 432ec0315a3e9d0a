//! The site's own games in the form that files are written from.

use hex_core::{ByColor, Color};
use hex_play::{Clock, Reason};
use hex_record::{Action, Cause, Ending, Info, Move, Placement, Record};
use time::OffsetDateTime;

use super::registry::Games;

impl Games {
    pub fn record(&self, hex_play::Record { setup, history, .. }: &hex_play::Record) -> Record {
        let (initial, increment) = match setup.clock {
            Some(Clock::Fischer { initial, increment }) => (Some(initial), Some(increment)),
            _ => (None, None),
        };
        let mut record = Record::new(history.position().board().size());
        record.nodes[0].setup = history
            .position()
            .stones()
            .iter()
            .map(|&(color, cell)| Placement { cell, stone: Some(color) })
            .collect();
        record.info = Info {
            players: ByColor::from_fn(|color| Some(setup.players[color].name.clone())),
            date: Some(OffsetDateTime::from(setup.started_at).date().to_string()),
            event: Some(
                if setup.stakes.is_some() { "Ranked game" } else { "Casual game" }.to_owned(),
            ),
            source: self
                .platform
                .settings
                .public_url
                .as_ref()
                .map(|site| format!("{site}/game/{}", setup.id)),
            initial,
            increment,
            result: history.outcome().map(|outcome| Ending {
                winner: outcome.winner,
                cause: match outcome.reason {
                    Reason::Connection | Reason::Aborted => None,
                    Reason::Resignation => Some(Cause::Resignation),
                    Reason::Timeout => Some(Cause::Timeout),
                    Reason::Abandonment => Some(Cause::Forfeit),
                },
            }),
        };
        for (ply, (&cell, stamp)) in
            history.position().moves().iter().zip(history.stamps()).enumerate()
        {
            let node = record.push(Move { color: Color::at_ply(ply), action: Action::Place(cell) });
            node.remaining =
                initial.and(stamp.remaining).map(|time| time.as_millis() as f64 / 1000.0);
        }
        record
    }
}
