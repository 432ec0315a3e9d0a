use std::time::Duration;

use hex_core::Color::{Black, White};
use hex_play::*;

use crate::table::*;

const THREE_DAYS: Option<Clock> = Some(Clock::Correspondence { days: 3 });
const HOUR: Duration = Duration::from_hours(1);

#[test]
fn each_move_has_the_whole_time_and_being_away_forfeits_nothing() {
    let mut table = Table::empty(Origin::Queue, THREE_DAYS);
    for cell in ["f6", "d7", "e5", "c3"] {
        table.wait(71 * HOUR);
        assert_eq!(table.game.claim_at(Black).or(table.game.claim_at(White)), None);
        table.play(cell);
    }
    assert_eq!(table.clocks(), ((72 * HOUR).as_millis(), (72 * HOUR).as_millis()));
    table.wait(73 * HOUR);
    assert_eq!((table.outcome(), table.blame), (Some(Outcome::win(White, Reason::Timeout)), None));
}

#[test]
fn a_turn_goes_on_through_being_put_away_and_read_back() {
    for (moves, outcome) in
        [("f6", Outcome::ABORTED), ("f6 d7 e5", Outcome::win(Black, Reason::Timeout))]
    {
        let mut table = Table::after(THREE_DAYS, moves);
        table.restart_after(40 * HOUR);
        table.send(Black, Command::GiveTime).unwrap();
        table.restart_after(55 * HOUR);
        assert_eq!((table.game.pause(table.now), table.game.expire(table.now)), (None, None));
        table.restart_after(2 * HOUR);
        table.send(White, move_at(table.ply(), "a1")).unwrap();
        assert_eq!(table.outcome(), Some(outcome));
    }
}

#[test]
fn it_is_played_at_one_three_or_seven_days() {
    let allowed: Vec<_> =
        (0..40).filter(|&days| Clock::Correspondence { days }.check().is_ok()).collect();
    assert_eq!(allowed, [1, 3, 7]);
}
