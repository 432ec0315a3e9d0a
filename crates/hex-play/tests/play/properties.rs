use std::time::Duration;

use hex_core::{Color, Size};
use hex_play::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::table::*;

#[derive(Clone, Debug)]
enum Step {
    Play { index: usize, lag_ms: u64 },
    Send(Color, Command),
    Come(Color, Presence),
    Wait(u64),
    Restart(u64),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let color = || prop::sample::select(&Color::ALL);
    let command = prop::sample::select(
        &[Command::Resign, Command::Abort, Command::ClaimWin, Command::Undo { seq: None }][..],
    );
    let presence =
        prop::sample::select(&[Presence::Away, Presence::Background, Presence::Looking][..]);
    let step = prop_oneof![
        100 => (0..121usize, 0..900u64).prop_map(|(index, lag_ms)| Step::Play { index, lag_ms }),
        1 => (color(), command).prop_map(|(color, command)| Step::Send(color, command)),
        10 => (color(), presence).prop_map(|(color, presence)| Step::Come(color, presence)),
        20 => (0..20_000_000u64).prop_map(Step::Wait),
        5 => (0..100_000u64).prop_map(Step::Restart),
    ];
    prop::collection::vec(step, 0..400)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_happens_the_journal_rebuilds_the_game_and_it_ends_once(
        origin in prop::sample::select(&[Origin::Queue, Origin::Invite, Origin::Bot][..]),
        clock in prop::sample::select(&[None, BLITZ][..]),
        steps in steps(),
    ) {
        let mut table = Table::empty(origin, clock);
        for step in steps {
            match step {
                Step::Play { index, lag_ms } => {
                    let (ply, cell) = (table.ply(), Size::STANDARD.cell_at(index).unwrap());
                    let lag = Duration::from_millis(lag_ms);
                    let _ = table.send(Color::at_ply(ply), Command::Move { ply, cell, seq: None, lag });
                }
                Step::Send(color, command) => drop(table.send(color, command)),
                Step::Come(color, presence) => table.game.set_presence(color, presence, table.now),
                Step::Wait(micros) => table.wait(Duration::from_micros(micros)),
                Step::Restart(seconds) => {
                    let (before, outcome) = (table.game.clone(), table.outcome());
                    let shown = before.remaining(table.now);
                    table.restart_after(Duration::from_secs(seconds));
                    let (before, after) = (before.history(), table.game.history());
                    prop_assert_eq!(before.position().moves(), after.position().moves());
                    prop_assert_eq!(outcome, after.outcome());
                    for color in Color::ALL {
                        let now = table.game.remaining(table.now).map(|time| time[color]);
                        prop_assert!(now >= shown.map(|time| time[color]));
                    }
                }
            }
        }
        prop_assert!(table.journal.iter().map(|entry| entry.seq).eq(1..=table.game.history().seq()));
        let ending = table.journal.iter().position(|entry| matches!(entry.event, Event::Ended { .. }));
        prop_assert_eq!(ending, table.outcome().map(|_| table.journal.len() - 1));

        // No game is stuck: once everyone has left, it ends or waits only for its bot.
        table.leave(Color::Black);
        table.leave(Color::White);
        table.wait(ABANDON_BOT_GAME_AFTER);
        prop_assert!(table.outcome().is_some() || table.game.awaits_bot());
    }
}
