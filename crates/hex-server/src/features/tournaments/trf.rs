//! FIDE's tournament report file, TRF-16, which pairing and rating programs read. Its fields are fixed columns.

use std::collections::BTreeSet;
use std::time::Duration;

use hex_play::Player;
use hex_protocol::tournament::Format;
use time::UtcDateTime;

use super::snapshot::Snapshot;

const UNPAIRED: &str = "  0000 - Z";

pub fn write(snapshot: &Snapshot) -> String {
    let Snapshot { summary, entries, event, .. } = snapshot;
    // Each game of a double round is a round of the file.
    let legs: BTreeSet<_> =
        event.pairings.iter().map(|pairing| (pairing.round, pairing.leg)).collect();
    let mut results = vec![vec![UNPAIRED.to_owned(); legs.len()]; entries.len()];
    for (pairing, row) in event.pairings.iter().zip(&snapshot.pairings) {
        let column = legs.range(..(pairing.round, pairing.leg)).count();
        for (player, color) in pairing.players().zip(['b', 'w']) {
            let won = pairing.winner() == Some(player);
            let result = match row.decided_by.as_deref() {
                None => ' ',
                Some("forfeit") => {
                    if won {
                        '+'
                    } else {
                        '-'
                    }
                }
                Some(_) if pairing.winner().is_none() => '-',
                Some(_) => {
                    if won {
                        '1'
                    } else {
                        '0'
                    }
                }
            };
            match pairing.players().find(|&other| other != player) {
                Some(opponent) => {
                    results[player][column] = format!("  {:>4} {color} {result}", opponent + 1)
                }
                None if won => results[player][column] = "  0000 - U".to_owned(),
                None => {}
            }
        }
    }
    let system = match event.format {
        Format::RoundRobin => "Round Robin",
        Format::Knockout => "Knockout",
        Format::Swiss | Format::Arena => "Swiss System",
    };
    let mut lines = vec![format!("012 {}", summary.settings.name)];
    let date =
        summary.starts_at_ms.map(|ms| (UtcDateTime::UNIX_EPOCH + Duration::from_millis(ms)).date());
    lines.extend(date.map(|date| format!("042 {}", date.to_string().replace('-', "/"))));
    lines.extend([
        format!("062 {}", entries.len()),
        format!("092 Individual: {system}"),
        format!("102 {}", summary.organiser.name),
    ]);
    let games_a_round = if event.double { 2 } else { 1 };
    lines.push(format!(
        "XXR {}",
        legs.len().max(event.planned_rounds().unwrap_or(0) as usize * games_a_round)
    ));
    let mut table = snapshot.table.clone();
    table.sort_by_key(|line| line.player);
    lines.extend(table.iter().map(|line| {
        let (seed, Player { name, rating, .. }) = (line.player + 1, &entries[line.player].player);
        let (rating, points) =
            (rating.map(|rating| rating.to_string()).unwrap_or_default(), f64::from(line.points));
        format!(
            "001 {seed:>4}      {name:<33} {rating:>4}{:28}{points:>4.1} {:>4}{}",
            "",
            line.place,
            results[line.player].concat()
        )
    }));
    lines.join("\r\n") + "\r\n"
}
