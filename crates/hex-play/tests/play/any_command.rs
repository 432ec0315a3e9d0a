//! The state machine against a plain model, under commands of any shape at any time.

use std::time::Duration;

use hex_core::{ByColor, Color, Position, Size};
use hex_play::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::table::*;

const MS: Duration = Duration::from_millis(1);

#[derive(Clone, Debug)]
enum Step {
    /// Each of its fields may be off from what the game expects by that much.
    Move {
        other_side: bool,
        ply_off: isize,
        index: usize,
        seq_behind: Option<u32>,
        lag: Duration,
    },
    Send(Color, Command),
    /// Time passes with nobody waking the game, as when its actor is late.
    Pass(Duration),
    Come(Color, Presence),
    Suspend,
    Restore,
}

fn step() -> impl Strategy<Value = Step> {
    let color = || prop::sample::select(&Color::ALL);
    let time = || {
        prop_oneof![200 => 0..3_000u32, 10 => 0..60_000u32, 1 => any::<u32>()]
            .prop_map(|ms| ms * MS)
    };
    let ply_off =
        prop_oneof![20 => Just(0), 4 => -3..3isize, 1 => any::<i64>().prop_map(|off| off as isize)];
    let command = prop_oneof![
        1 => Just(Command::Resign),
        2 => Just(Command::Abort),
        10 => Just(Command::ClaimWin),
        40 => prop::sample::select(&[Command::AskTakeback, Command::AcceptTakeback, Command::CancelTakeback, Command::GiveTime][..]),
        10 => prop::option::of(0..80u32).prop_map(|seq| Command::Undo { seq }),
    ];
    let presence =
        prop::sample::select(&[Presence::Away, Presence::Background, Presence::Looking][..]);
    prop_oneof![
        100 => (prop::bool::weighted(0.15), ply_off, 0..132usize, prop::option::of(0..3u32), time()).prop_map(
            |(other_side, ply_off, index, seq_behind, lag)| Step::Move { other_side, ply_off, index, seq_behind, lag }
        ),
        15 => (color(), command).prop_map(|(color, command)| Step::Send(color, command)),
        30 => time().prop_map(Step::Pass),
        5 => (color(), presence).prop_map(|(color, presence)| Step::Come(color, presence)),
        1 => Just(Step::Suspend),
        4 => Just(Step::Restore),
    ]
}

/// What a referee with a stopwatch would know.
struct Model {
    position: Position,
    suspended: bool,
    /// The time since the turn began or the site came back.
    turn: Duration,
    /// Whether the mover may still be within the grace after an outage.
    after_outage: bool,
    /// The lag that each side may yet be refunded.
    credit: ByColor<Duration>,
}

impl Model {
    fn new(position: Position, after_outage: bool) -> Model {
        let credit = ByColor::from_fn(|_| 1_000 * MS);
        Model { position, suspended: false, turn: Duration::ZERO, after_outage, credit }
    }

    fn judge(
        &mut self,
        table: &mut Table,
        color: Color,
        command: Command,
    ) -> Result<(), TestCaseError> {
        let (before, stored) = (table.game.history().clone(), table.journal.len());
        let (mover, ply) = (self.position.to_move(), self.position.ply());
        let decision = table.send(color, command);
        let events: Vec<_> = table.journal[stored..].iter().map(|entry| entry.event).collect();
        prop_assert!(events.is_empty() || (!self.suspended && before.outcome().is_none()));
        let clock = before.remaining().filter(|_| ply >= 2).map(|remaining| remaining[mover]);

        if let Command::Move { ply: named, cell, seq, .. } = command {
            let legal = (color, named) == (mover, ply) && self.position.check(cell).is_ok();
            let open = before.outcome().is_none()
                && !self.suspended
                && seq.is_none_or(|seq| seq == before.seq());
            prop_assert!(!(legal && open && events.is_empty()), "{decision:?}");
            prop_assert!(
                legal || !matches!(events[..], [Event::Moved { .. }, ..]),
                "an illegal move"
            );
            if decision == Ok(Decision::Repeat(named)) {
                prop_assert_eq!(
                    (self.position.moves()[named], Color::at_ply(named)),
                    (cell, color)
                );
            }
        }
        for &event in &events {
            match event {
                Event::Moved { cell, remaining } => {
                    self.position.play(cell).unwrap();
                    if let (Some(had), Some(has), Some(Clock::Fischer { increment, .. })) =
                        (clock, remaining, before.clock())
                    {
                        let charged = had + Duration::from_secs(increment.into()) - has;
                        prop_assert!(charged <= self.turn, "more than the turn was charged");
                        if !self.after_outage && table.setup.bot() != Some(mover) {
                            let refund = self.turn - charged;
                            prop_assert!(refund <= self.credit[mover].min(500 * MS));
                            self.credit[mover] = self.credit[mover] - refund + 100 * MS;
                        }
                    } else {
                        self.credit[mover] += 100 * MS;
                    }
                }
                Event::TookBack { ply } => {
                    let granted = command == Command::AcceptTakeback
                        && before.takeback_asked_by() == Some(color.opponent());
                    let owner = if granted { color.opponent() } else { color };
                    prop_assert!(
                        granted != table.setup.bot().is_some() && Color::at_ply(ply) == owner
                    );
                    self.position.truncate(ply);
                }
                Event::AskedTakeback { by } => {
                    prop_assert_eq!(by, (command == Command::AskTakeback).then_some(color))
                }
                Event::GaveTime { to, time } => {
                    let gained = table.game.history().remaining().unwrap()[to]
                        - before.remaining().unwrap()[to];
                    prop_assert_eq!((to, time, gained), (color.opponent(), 15_000 * MS, time));
                }
                Event::Ended { outcome: Outcome { winner, reason }, .. } => {
                    let justified = match reason {
                        Reason::Connection => winner == self.position.winner(),
                        Reason::Resignation => {
                            command == Command::Resign && winner == Some(color.opponent())
                        }
                        Reason::Timeout => {
                            winner == Some(mover.opponent())
                                && clock.is_some_and(|had| self.turn >= had)
                        }
                        Reason::Abandonment => !table.game.is_present(winner.unwrap().opponent()),
                        Reason::Aborted => winner.is_none() && ply < 2,
                    };
                    prop_assert!(justified, "{event:?} after {command:?}");
                }
            }
        }
        if events.iter().any(|event| !event.is_courtesy()) {
            self.turn = Duration::ZERO;
        }
        prop_assert_eq!(table.game.history().position().moves(), self.position.moves());
        prop_assert!(self.position.winner().is_none() || table.outcome().is_some());
        Ok(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_legal_moves_are_played_time_is_charged_fairly_and_every_ending_has_its_cause(
        origin in prop::sample::select(&[Origin::Queue, Origin::Invite, Origin::Bot][..]),
        clock in prop::sample::select(&[None, BLITZ, Some(Clock::Fischer { initial: 20, increment: 0 })][..]),
        steps in prop::collection::vec(step(), 0..500),
    ) {
        let mut table = Table::seated(origin, clock);
        let mut model = Model::new(Position::new(Size::STANDARD), false);
        for step in steps {
            match step {
                Step::Move { other_side, ply_off, index, seq_behind, lag } => {
                    let ply = table.ply().wrapping_add_signed(ply_off);
                    // A twelfth row lies off the board. An earlier ply is often resent as it was.
                    let fresh = format!("{}{}", char::from(b'a' + (index % 11) as u8), index / 11 + 1);
                    let resent = model.position.moves().get(ply).filter(|_| index % 2 == 0);
                    let cell = resent.copied().unwrap_or(fresh.parse().unwrap());
                    let seq = seq_behind.map(|behind| table.game.history().seq().saturating_sub(behind));
                    let color = Color::at_ply(ply % 2 + usize::from(other_side));
                    model.judge(&mut table, color, Command::Move { ply, cell, seq, lag })?;
                }
                Step::Send(color, command) => model.judge(&mut table, color, command)?,
                Step::Pass(time) => {
                    table.now += time;
                    model.turn += time;
                }
                Step::Come(color, presence) => table.game.set_presence(color, presence, table.now),
                Step::Suspend => {
                    table.game.suspend();
                    model.suspended = true;
                }
                Step::Restore => {
                    table.restart_after(Duration::ZERO);
                    model = Model::new(model.position, true);
                }
            }
            if model.suspended {
                prop_assert_eq!((table.game.expire(table.now), table.game.running(table.now)), (None, None));
            }
        }
    }
}
