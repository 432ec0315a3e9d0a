use std::time::Duration;

use hex_core::Color::{Black, White};
use hex_play::*;

use crate::table::*;

#[test]
fn the_pause_starts_at_the_third_offence_and_doubles_up_to_a_cap() {
    let minutes =
        [0, 2, 3, 4, 5, 10, u32::MAX].map(|offences| queue_pause(offences).as_secs() / 60);
    assert_eq!(minutes, [0, 0, 2, 4, 8, 240, 240]);
}

#[test]
fn an_abort_is_blamed_on_whoever_asked_for_it_or_never_moved() {
    let mut table = Table::after(BLITZ, "");
    table.send(White, Command::Abort).unwrap();
    assert_eq!(table.blame, Some((White, Offence::Abort)));

    let mut table = Table::after(BLITZ, "f6");
    table.wait(FIRST_MOVE_WITHIN);
    assert_eq!(table.blame, Some((White, Offence::Abort)));
}

#[test]
fn losing_on_time_is_walking_out_only_for_someone_who_has_left() {
    for (leaves, blame) in [(true, Some((Black, Offence::WalkOut))), (false, None)] {
        let mut table = Table::after(BLITZ, "f6 d7");
        if leaves {
            table.leave(Black);
        }
        table.wait_secs(200);
        assert_eq!((table.outcome().is_some(), table.blame), (true, blame));
    }
}

#[test]
fn nobody_is_blamed_among_friends_or_after_an_outage() {
    let mut friends = Table::seated(Origin::Invite, BLITZ);
    friends.send(White, Command::Abort).unwrap();

    let mut thrown_out = Table::after(BLITZ, "f6 d7");
    thrown_out.restart_after(Duration::ZERO);
    thrown_out.wait_secs(300);

    for table in [friends, thrown_out] {
        assert_eq!((table.outcome().is_some(), table.blame), (true, None));
    }
}

#[test]
fn closing_the_tab_is_blamed_on_the_leaver_whether_the_other_aborts_or_waits() {
    for aborts in [true, false] {
        let mut table = Table::after(BLITZ, "");
        table.leave(White);
        if aborts {
            table.send(Black, Command::Abort).unwrap();
        }
        table.wait(FIRST_MOVE_WITHIN);
        assert_eq!(table.blame, Some((White, Offence::Abort)));
    }
}
