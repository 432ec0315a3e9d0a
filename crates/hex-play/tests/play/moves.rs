use std::time::Duration;

use hex_core::Color::{Black, White};
use hex_core::PlaceError;
use hex_play::*;

use crate::table::*;

#[test]
fn each_bad_move_has_its_own_refusal_and_stores_nothing() {
    let mut table = Table::after(BLITZ, "f6 d7");
    let cell = |name: &str| name.parse().unwrap();
    for (color, command, refusal) in [
        (White, move_at(2, "a1"), Refusal::NotYourTurn(Black)),
        (White, move_at(3, "a1"), Refusal::NotYourTurn(Black)),
        (Black, move_at(2, "d7"), Refusal::Place(PlaceError::Occupied(cell("d7")))),
        (Black, move_at(2, "l1"), Refusal::Place(PlaceError::OffBoard(cell("l1")))),
        (Black, move_at(0, "a1"), Refusal::WrongPly(2)),
        (Black, move_at(4, "a1"), Refusal::WrongPly(2)),
        (White, move_at(0, "f6"), Refusal::WrongPly(2)),
    ] {
        assert_eq!(table.send(color, command), Err(refusal));
    }
    assert_eq!(table.journal.len(), 2);
}

#[test]
fn a_resent_move_is_acknowledged_and_played_once_even_if_it_won() {
    let mut table = Table::after(BLITZ, BLACK_ABOUT_TO_WIN);
    assert_eq!(table.send(Black, move_at(0, "a1")), Ok(Decision::Repeat(0)));
    table.play("a11");
    assert_eq!(table.send(Black, move_at(20, "a11")), Ok(Decision::Repeat(20)));
    assert_eq!(table.send(White, move_at(21, "k1")), Err(Refusal::Finished));
    assert_eq!(table.outcome(), Some(Outcome::win(Black, Reason::Connection)));
    assert_eq!(table.journal.len(), 22);
}

#[test]
fn undo_takes_back_the_reply_too_and_rewinds_the_clocks() {
    let mut table = Table::seated(Origin::Bot, BLITZ);
    table.play("f6 d7");
    table.wait_secs(10);
    table.play("e5 c3");
    table.send(Black, Command::Undo { seq: Some(4) }).unwrap();
    assert_eq!((table.ply(), table.game.history().seq()), (2, 5));
    assert_eq!(table.clocks(), (180_000, 180_000));
    assert_eq!(table.send(Black, Command::Undo { seq: Some(4) }), Err(Refusal::TakenBack));
}

#[test]
fn a_move_resent_after_it_was_taken_back_is_refused() {
    let mut table = Table::seated(Origin::Bot, None);
    let cell = "f6".parse().unwrap();
    let after_seeing = |seq| Command::Move { ply: 0, cell, seq: Some(seq), lag: Duration::ZERO };
    table.send(Black, after_seeing(0)).unwrap();
    table.send(Black, Command::Undo { seq: None }).unwrap();
    assert_eq!(table.send(Black, after_seeing(0)), Err(Refusal::TakenBack));
    assert_eq!(table.send(Black, Command::Undo { seq: None }), Err(Refusal::NothingToUndo));
    table.send(Black, after_seeing(2)).unwrap();
    assert_eq!(table.ply(), 1);
}

#[test]
fn undo_and_hints_are_refused_against_a_person() {
    let mut table = Table::after(None, "f6 d7");
    assert_eq!(table.send(Black, Command::Undo { seq: None }), Err(Refusal::NotABotGame));
    assert_eq!(table.game.check_hint(Black), Err(Refusal::NotABotGame));
}
