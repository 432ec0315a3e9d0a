use crate::event::Meeting;

/// A round of the Berger tables, whose first mover is Black here. With an odd number of players,
/// whoever would meet the missing last one has the bye.
pub(crate) fn berger(players: usize, round: u32) -> Vec<Meeting> {
    let circle = players.next_multiple_of(2) - 1;
    let first = (round as usize - 1) * circle.div_ceil(2) % circle;
    let around = |step| ((first + step) % circle, Some((first + circle - step) % circle));
    let mut meetings: Vec<_> = (1..circle.div_ceil(2)).map(around).collect();
    match (players > circle, round % 2) {
        (true, 1) => meetings.insert(0, (first, Some(circle))),
        (true, _) => meetings.insert(0, (circle, Some(first))),
        (false, _) => meetings.push((first, None)),
    }
    meetings
}
