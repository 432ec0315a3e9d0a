use std::time::Duration;

use hex_core::Color::{Black, White};
use hex_play::*;

use crate::table::*;

const MS: Duration = Duration::from_millis(1);

fn lagged(ply: usize, cell: &str, lag: Duration) -> Command {
    Command::Move { ply, cell: cell.parse().unwrap(), seq: None, lag }
}

#[test]
fn clocks_start_once_both_have_moved_and_add_the_increment() {
    let mut table = Table::after(BLITZ, "");
    for cell in ["f6", "d7"] {
        assert_eq!(table.game.running(table.now), None);
        table.wait_secs(20);
        table.play(cell);
    }
    assert_eq!((table.clocks(), table.game.running(table.now)), ((180_000, 180_000), Some(Black)));
    table.wait_secs(10);
    table.play("e5");
    table.wait_secs(5);
    assert_eq!(table.clocks(), (172_000, 175_000));
}

#[test]
fn a_slow_commit_is_charged_to_neither_player() {
    let mut table = Table::after(BLITZ, "f6 d7");
    let Ok(Decision::Change(change)) = table.game.decide(Black, move_at(2, "e5"), table.now) else {
        panic!("the move is legal");
    };
    table.now += Duration::from_secs(4);
    table.game.apply(&change, table.now);
    assert_eq!(table.clocks(), (182_000, 180_000));
}

#[test]
fn a_player_who_unplugs_is_charged_and_flagged_with_nobody_watching() {
    let mut table = Table::after(BLITZ, "f6 d7");
    table.leave(Black);
    table.leave(White);
    table.wait_secs(179);
    assert_eq!((table.clocks(), table.outcome()), ((1_000, 180_000), None));
    table.wait_secs(2);
    assert_eq!(table.outcome(), Some(Outcome::win(White, Reason::Timeout)));
    assert_eq!(table.clocks(), (0, 180_000));
}

#[test]
fn lag_is_refunded_up_to_a_quota() {
    let mut table = Table::after(Some(Clock::Fischer { initial: 100, increment: 0 }), "a1 b1");
    let mut charged = Vec::new();
    for row in 2..=6 {
        let before = table.clocks().0;
        table.wait_secs(1);
        table.send(Black, lagged(table.ply(), &format!("a{row}"), 5_000 * MS)).unwrap();
        charged.push(before - table.clocks().0);
        table.play(&format!("b{row}"));
    }
    assert_eq!(charged, [500, 500, 800, 900, 900]);
}

#[test]
fn a_late_move_counts_only_if_its_lag_explains_the_delay() {
    for (lag, outcome) in [(300, None), (100, Some(Outcome::win(White, Reason::Timeout)))] {
        let mut table = Table::after(BLITZ, "f6 d7");
        table.wait(180_200 * MS);
        table.send(Black, lagged(2, "e5", lag * MS)).unwrap();
        assert_eq!(table.outcome(), outcome);
    }
}

#[test]
fn an_outage_costs_no_time_and_each_clock_waits_for_its_player() {
    let mut table = Table::after(BLITZ, "f6 d7");
    table.wait_secs(30);
    table.restart_after(Duration::from_hours(2));
    table.wait_secs(10);
    assert_eq!(table.game.pause(table.now), Some(Pause::Reconnecting));
    table.arrive(Black);
    table.wait_secs(5);
    table.play("e5");
    table.wait_secs(20);
    assert_eq!((table.clocks(), table.game.running(table.now)), ((177_000, 180_000), None));
    table.arrive(White);
    table.wait_secs(1);
    assert_eq!(table.clocks(), (177_000, 179_000));
}

#[test]
fn after_the_grace_period_the_clock_runs_for_a_player_who_stays_away() {
    let mut table = Table::after(BLITZ, "f6 d7");
    table.restart_after(Duration::ZERO);
    assert_eq!(table.game.wake_at(table.now), Some(table.now + OUTAGE_GRACE));
    table.wait(OUTAGE_GRACE + 7_000 * MS);
    table.arrive(Black);
    assert_eq!(table.clocks(), (173_000, 180_000));
}

#[test]
fn a_suspended_game_stands_still_and_refuses_commands() {
    let mut table = Table::after(BLITZ, "f6 d7");
    table.game.suspend();
    table.wait_secs(1_000);
    assert_eq!(table.game.pause(table.now), Some(Pause::Database));
    assert_eq!((table.clocks(), table.outcome()), ((180_000, 180_000), None));
    assert_eq!(table.send(Black, move_at(2, "e5")), Err(Refusal::Suspended));
}

#[test]
fn a_bot_that_is_kept_waiting_does_not_lose_on_time() {
    let mut table = Table::seated(Origin::Bot, BLITZ);
    table.play("f6 d7 e5");
    table.wait_secs(1_000);
    table.play("c3");
    assert_eq!((table.ply(), table.outcome()), (4, None));
}

#[test]
fn clocks_out_of_range_are_refused_and_the_longest_does_not_overflow() {
    let check = |initial, increment| Clock::Fischer { initial, increment }.check();
    assert_eq!(check(0, 5), Err(ClockError::Initial(0)));
    assert_eq!(check(86_401, 0), Err(ClockError::Initial(86_401)));
    assert_eq!(check(60, 3_601), Err(ClockError::Increment(3_601)));
    assert_eq!(check(86_400, 3_600), Ok(()));

    let table = Table::after(
        Some(Clock::Fischer { initial: 86_400, increment: 3_600 }),
        BLACK_ABOUT_TO_WIN,
    );
    assert_eq!(table.game.wake_at(table.now), Some(table.now + (33 * 3_600_000 + 500) * MS));
}

#[test]
fn excusing_the_absent_stops_their_clock_and_the_claim_but_not_the_clock_of_whoever_is_there() {
    for absent in [Black, White] {
        let mut table = Table::after(BLITZ, "f6 d7");
        table.leave(absent);
        for _ in 0..4 {
            table.wait_secs(20);
            table.game.excuse_absent(table.now);
        }
        assert_eq!(table.clocks(), (if absent == Black { 180_000 } else { 100_000 }, 180_000));
        let claim = table.send(absent.opponent(), Command::ClaimWin);
        assert_eq!(claim, Err(Refusal::ClaimTooEarly(CLAIM_AFTER)));
    }
}
