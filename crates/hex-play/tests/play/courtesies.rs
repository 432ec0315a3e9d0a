use hex_core::Color::{Black, White};
use hex_play::Command::{AcceptTakeback, AskTakeback, CancelTakeback, GiveTime};
use hex_play::*;

use crate::table::*;

#[test]
fn a_takeback_needs_the_opponents_consent_and_undoes_their_reply_too() {
    let mut table = Table::after(BLITZ, "f6 d7 e5 c3");
    assert_eq!(table.send(White, AcceptTakeback), Err(Refusal::NoTakebackAsked));
    table.send(Black, AskTakeback).unwrap();
    assert_eq!(table.send(Black, AcceptTakeback), Err(Refusal::NoTakebackAsked));
    table.send(White, AcceptTakeback).unwrap();
    assert_eq!(table.ply(), 2);
    assert_eq!(table.send(White, AcceptTakeback), Err(Refusal::NoTakebackAsked));
}

#[test]
fn each_may_ask_once_in_a_position_and_a_move_ends_the_request() {
    let mut table = Table::after(None, "f6");
    assert_eq!(table.send(White, AskTakeback), Err(Refusal::NothingToUndo));
    table.send(Black, AskTakeback).unwrap();
    table.send(White, CancelTakeback).unwrap();
    assert_eq!(table.send(Black, AskTakeback), Err(Refusal::TakebackAsked));
    table.play("d7");
    table.send(Black, AskTakeback).unwrap();
    table.play("e5");
    assert_eq!(table.send(White, AcceptTakeback), Err(Refusal::NoTakebackAsked));
}

#[test]
fn a_gift_adds_time_to_either_clock_and_does_not_restart_the_turn() {
    let mut table = Table::after(BLITZ, "f6 d7");
    table.wait_secs(10);
    table.send(White, GiveTime).unwrap();
    table.send(Black, GiveTime).unwrap();
    assert_eq!(table.clocks(), (185_000, 195_000));
    table.play("e5");
    assert_eq!(table.clocks(), (187_000, 195_000));
    table.wait_secs(194);
    assert_eq!(table.outcome(), None);
    table.wait_secs(2);
    assert_eq!(table.outcome(), Some(Outcome::win(Black, Reason::Timeout)));
}

#[test]
fn gifts_have_a_limit_and_need_a_clock_and_a_person() {
    let gifts =
        |mut table: Table| (0..1_000).take_while(|_| table.send(Black, GiveTime).is_ok()).count();
    let clocks = [BLITZ, Some(Clock::Correspondence { days: 7 }), None];
    assert_eq!(clocks.map(|clock| gifts(Table::after(clock, "f6 d7"))), [120, 7, 0]);
    assert_eq!(Table::seated(Origin::Bot, BLITZ).send(Black, GiveTime), Err(Refusal::NoCourtesies));
}

#[test]
fn a_gift_stays_on_the_final_clock() {
    let mut table = Table::after(BLITZ, "f6 d7");
    table.send(Black, GiveTime).unwrap();
    table.send(White, GiveTime).unwrap();
    table.send(Black, Command::Resign).unwrap();
    assert_eq!(table.clocks(), (195_000, 195_000));
}
