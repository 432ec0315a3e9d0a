use std::time::Duration;

use hex_core::Color::{Black, White};
use hex_play::*;

use crate::table::*;

#[test]
fn a_game_can_be_aborted_only_before_both_have_moved() {
    let mut table = Table::after(BLITZ, "f6");
    table.send(Black, Command::Abort).unwrap();
    assert_eq!(table.outcome(), Some(Outcome::ABORTED));
    let mut table = Table::after(BLITZ, "f6 d7");
    assert_eq!(table.send(Black, Command::Abort), Err(Refusal::TooLateToAbort));
}

#[test]
fn each_player_has_thirty_seconds_for_a_first_move() {
    let mut table = Table::empty(Origin::Queue, BLITZ);
    table.wait_secs(29);
    table.play("f6");
    assert_eq!(table.game.abort_at(), Some(table.now + FIRST_MOVE_WITHIN));
    table.wait_secs(29);
    assert_eq!(table.outcome(), None);
    table.wait_secs(1);
    assert_eq!(table.outcome(), Some(Outcome::ABORTED));
}

#[test]
fn nothing_counts_down_until_the_inviter_is_looking() {
    let mut table = Table::empty(Origin::Invite, BLITZ);
    table.arrive(Black);
    table.play("f6");
    table.wait_secs(3_600);
    table.game.set_presence(White, Presence::Background, table.now);
    table.wait_secs(3_600);
    assert_eq!((table.game.abort_at(), table.clocks()), (None, (180_000, 180_000)));
    assert_eq!(table.send(Black, Command::ClaimWin), Err(Refusal::NothingToClaim));
    table.arrive(White);
    assert_eq!(table.game.abort_at(), Some(table.now + FIRST_MOVE_WITHIN));
}

#[test]
fn an_accepted_invite_whose_inviter_never_comes_is_aborted_after_a_day() {
    let mut table = Table::empty(Origin::Invite, BLITZ);
    table.arrive(White);
    table.wait(ABANDON_AFTER);
    assert_eq!(table.outcome(), Some(Outcome::ABORTED));
}

#[test]
fn the_win_can_be_claimed_a_minute_after_the_opponent_left() {
    let mut table = Table::after(BLITZ, "f6 d7");
    assert_eq!(table.send(White, Command::ClaimWin), Err(Refusal::NothingToClaim));
    table.leave(Black);
    table.wait_secs(50);
    table.arrive(Black);
    table.leave(Black);
    table.wait_secs(59);
    let too_early = Refusal::ClaimTooEarly(Duration::from_secs(1));
    assert_eq!(table.send(White, Command::ClaimWin), Err(too_early));
    table.wait_secs(1);
    table.send(White, Command::ClaimWin).unwrap();
    assert_eq!(table.outcome(), Some(Outcome::win(White, Reason::Abandonment)));
}

#[test]
fn an_outage_restarts_the_count_toward_a_claim() {
    let mut table = Table::after(BLITZ, "f6 d7");
    table.leave(Black);
    table.wait_secs(55);
    table.restart_after(Duration::from_secs(600));
    assert_eq!(table.game.claim_at(White), Some(table.now + CLAIM_AFTER));
}

#[test]
fn an_untimed_game_is_lost_by_a_mover_who_stays_away_for_a_day() {
    let mut table = Table::after(None, "f6 d7");
    table.leave(Black);
    table.wait(Duration::from_hours(20));
    assert_eq!(table.send(White, Command::ClaimWin), Err(Refusal::NothingToClaim));
    // A restart does not put the ending off.
    table.restart_after(Duration::ZERO);
    table.wait(Duration::from_hours(3));
    assert_eq!(table.outcome(), None);
    table.wait(Duration::from_hours(1));
    assert_eq!(table.outcome(), Some(Outcome::win(White, Reason::Abandonment)));
}

#[test]
fn an_untimed_game_survives_a_long_think_and_a_long_outage() {
    let mut table = Table::after(None, "f6 d7");
    table.wait(3 * ABANDON_AFTER);
    table.restart_after(3 * ABANDON_AFTER);
    table.wait(Duration::from_mins(59));
    assert_eq!(table.outcome(), None);
}

#[test]
fn a_bot_game_that_is_set_aside_keeps_for_a_week() {
    let mut table = Table::seated(Origin::Bot, None);
    table.leave(Black);
    table.wait(ABANDON_BOT_GAME_AFTER - Duration::from_secs(1));
    assert_eq!(table.outcome(), None);
    table.wait_secs(1);
    assert_eq!(table.outcome(), Some(Outcome::ABORTED));
}

#[test]
fn a_flag_that_fell_first_beats_the_winning_move_and_the_resignation() {
    let mut table = Table::after(BLITZ, BLACK_ABOUT_TO_WIN);
    // The timer has not fired yet.
    table.now += Duration::from_secs(500);
    table.send(White, Command::Resign).unwrap();
    assert_eq!(table.send(Black, move_at(20, "a11")), Err(Refusal::Finished));
    assert_eq!(table.outcome(), Some(Outcome::win(White, Reason::Timeout)));
    assert_eq!(table.journal.len(), 21);
}
