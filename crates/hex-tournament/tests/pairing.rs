//! Whole events with seeded results, withdrawals and late entries.

use std::collections::HashSet;

use hex_core::Color::{self, Black, White};
use hex_tournament::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

fn event(format: Format, players: usize, double: bool) -> Event {
    Event { format, double, swiss_rounds: None, active: vec![true; players], pairings: Vec::new() }
}

fn play(event: &mut Event, mut games: Vec<Pairing>, mut winner: impl FnMut(&Pairing) -> Color) {
    for game in &mut games {
        game.verdict = game.verdict.or_else(|| Some(Verdict::Won(winner(game))));
    }
    event.pairings.extend(games);
    event.pairings.sort_by_key(|game| (game.round, game.board, game.leg));
}

/// Plays it to its end.
fn finish(event: &mut Event, mut winner: impl FnMut(&Pairing) -> Color) {
    loop {
        let games = match event.progress() {
            Progress::Tied(games) => games,
            Progress::BetweenRounds => event.next_round(),
            _ => return,
        };
        assert!(!games.is_empty());
        play(event, games, &mut winner);
    }
}

fn higher_seed(game: &Pairing) -> Color {
    if Some(game.black) < game.white { Black } else { White }
}

fn colors(event: &Event, player: usize) -> Vec<i32> {
    let games = event
        .pairings
        .iter()
        .filter(|game| game.white.is_some() && game.players().any(|own| own == player));
    games.map(|game| if game.black == player { 1 } else { -1 }).collect()
}

fn has_fair_colors(colors: &[i32]) -> bool {
    colors.iter().sum::<i32>().abs() <= 2
        && colors.windows(3).all(|three| three.iter().sum::<i32>().abs() < 3)
}

fn keeps_swiss_rules(event: &Event) -> bool {
    let mut met = HashSet::new();
    // A second bye shows as a repeated meeting with nobody.
    let mut meetings = event.pairings.iter().filter(|game| game.leg == 1);
    meetings.all(|game| met.insert((game.players().min(), game.white.and(game.players().max()))))
        && (0..event.active.len()).all(|player| has_fair_colors(&colors(event, player)))
}

/// By trying every way.
fn can_be_paired(event: &Event, waiting: &[usize]) -> bool {
    let [first, rest @ ..] = waiting else { return true };
    let others = rest.iter().flat_map(|&other| [(*first, Some(other)), (other, Some(*first))]);
    others.chain((rest.len() % 2 == 0).then_some((*first, None))).any(|(black, white)| {
        let mut next = event.clone();
        let game = Pairing { round: 99, board: 1, leg: 1, black, white, verdict: None };
        next.pairings.push(game);
        let rest: Vec<_> =
            rest.iter().copied().filter(|&own| game.players().all(|other| other != own)).collect();
        keeps_swiss_rules(&next) && can_be_paired(&next, &rest)
    })
}

#[test]
fn a_swiss_keeps_its_rules_through_withdrawals_and_late_entries_and_stops_only_when_it_must() {
    let mut stopped = 0;
    let fields = (2..=9).cycle().take(80).chain((10..=200).step_by(19));
    for (seed, players) in (0..).zip(fields) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut event = Event {
            swiss_rounds: Some(9),
            ..event(Format::Swiss, players, players > 9 && seed % 3 == 0)
        };
        while event.progress() == Progress::BetweenRounds {
            let active: Vec<_> =
                (0..event.active.len()).filter(|&player| event.active[player]).collect();
            let games = event.next_round();
            if games.is_empty() {
                assert!(active.len() < 2 || !can_be_paired(&event, &active), "seed {seed}");
                stopped += 1;
                break;
            }
            let mut paired: Vec<_> =
                games.iter().filter(|game| game.leg == 1).flat_map(Pairing::players).collect();
            paired.sort_unstable();
            assert_eq!(paired, active, "seed {seed}");
            play(&mut event, games, |_| if rng.random_bool(0.65) { Black } else { White });
            assert!(keeps_swiss_rules(&event), "seed {seed}");
            event.active.iter_mut().for_each(|active| *active ^= rng.random_bool(0.04));
            event.active.extend(rng.random_bool(0.15).then_some(true));
        }
    }
    assert!(stopped > 30, "{stopped}");
}

#[test]
fn a_swiss_opens_with_the_top_half_against_the_bottom_and_gives_the_bye_to_the_last() {
    let mut event = event(Format::Swiss, 9, false);
    let meetings: Vec<_> = event.next_round().iter().map(|game| (game.black, game.white)).collect();
    assert_eq!(meetings, [(0, Some(4)), (5, Some(1)), (2, Some(6)), (7, Some(3)), (8, None)]);
    finish(&mut event, higher_seed);
    assert_eq!(
        (event.round(), event.standings()[0].player, event.standings()[0].points),
        (5, 0, 5)
    );
}

#[test]
fn ties_are_broken_by_buchholz_then_sonneborn_berger_and_otherwise_shared() {
    let table = |format, players, results: &[(usize, usize)]| {
        let mut event = event(format, players, false);
        let game = |&(black, white)| Pairing {
            round: 1,
            board: 1,
            leg: 1,
            black,
            white: Some(white),
            verdict: None,
        };
        play(&mut event, results.iter().map(game).collect(), |_| Black);
        let line = |line: &Standing| {
            (line.player, line.place, [line.points, line.buchholz, line.sonneborn_berger])
        };
        event.standings().iter().map(line).collect::<Vec<_>>()
    };
    let swiss = table(Format::Swiss, 5, &[(0, 2), (1, 3), (3, 4)]);
    assert_eq!(swiss[..3], [(1, 1, [1, 1, 1]), (3, 2, [1, 1, 0]), (0, 3, [1, 0, 0])]);
    assert_eq!(swiss[3..], [(2, 4, [0, 1, 0]), (4, 4, [0, 1, 0])]);
}

#[test]
fn a_round_robin_follows_the_berger_tables_and_everyone_meets_everyone_once() {
    let mut six = event(Format::RoundRobin, 6, false);
    finish(&mut six, higher_seed);
    let table: Vec<_> = six
        .pairings
        .iter()
        .map(|game| format!("{}{}", game.black + 1, game.white.unwrap() + 1))
        .collect();
    assert_eq!(table.join(" "), "16 25 34 64 53 12 26 31 45 65 14 23 36 42 51");
    for players in 2..=Format::RoundRobin.most_players() {
        let mut event = event(Format::RoundRobin, players, false);
        finish(&mut event, higher_seed);
        assert!(keeps_swiss_rules(&event), "{players}");
        let points: Vec<_> = event.standings().iter().map(|line| line.points as usize).collect();
        assert_eq!(points, (0..players).rev().collect::<Vec<_>>());
    }
}

#[test]
fn in_a_knockout_the_top_seeds_have_the_byes_and_meet_last() {
    for players in 2..=200 {
        let mut event = event(Format::Knockout, players, false);
        finish(&mut event, higher_seed);
        let mut byes: Vec<_> = event
            .pairings
            .iter()
            .filter(|game| game.white.is_none())
            .map(|game| game.black)
            .collect();
        byes.sort_unstable();
        assert_eq!(byes, (0..players.next_power_of_two() - players).collect::<Vec<_>>());
        let podium: Vec<_> =
            event.standings().iter().take(4).map(|line| (line.player, line.place)).collect();
        assert_eq!(podium, [(0, 1), (1, 2), (2, 3), (3, 3)][..players.min(4)]);
    }
}

#[test]
fn a_tied_match_gets_a_third_game_and_a_match_that_nobody_came_to_gives_a_bye() {
    let mut tied = event(Format::Knockout, 2, true);
    finish(&mut tied, |_| White);
    assert_eq!(tied.pairings.iter().map(|game| game.black).collect::<Vec<_>>(), [0, 1, 0]);
    assert_eq!(tied.standings()[0].player, 1);

    let mut deserted = event(Format::Knockout, 4, false);
    let mut games = deserted.next_round();
    games[0].verdict = Some(Verdict::Void);
    play(&mut deserted, games, higher_seed);
    assert_eq!(
        deserted.next_round().iter().map(|game| (game.black, game.white)).collect::<Vec<_>>(),
        [(1, None)]
    );
}

#[test]
fn an_arena_doubles_a_streak_and_lets_two_players_go_on_with_alternating_colours() {
    let (mut event, mut points) = (event(Format::Arena, 2, false), Vec::new());
    for winner in [0, 0, 0, 0, 1, 0] {
        let games = event.next_round();
        play(&mut event, games, |game| if game.black == winner { Black } else { White });
        points.push(event.standings()[0].points);
    }
    assert_eq!((points, colors(&event, 0)), (vec![2, 4, 8, 12, 12, 14], vec![-1, 1, -1, 1, -1, 1]));
}

#[test]
fn an_arena_pairs_nobody_twice_at_once_or_while_paused_and_leaves_nobody_out() {
    for players in (3..=12).chain([51, 200]) {
        let (mut event, mut rng) =
            (event(Format::Arena, players + 1, false), SmallRng::seed_from_u64(players as u64));
        event.active[players] = false;
        for _ in 0..40 {
            event.pairings.extend(event.next_round());
            let (mut playing, open) =
                (HashSet::new(), event.pairings.iter_mut().filter(|game| game.verdict.is_none()));
            for game in open {
                assert!(game.players().all(|player| playing.insert(player)));
                game.verdict = rng.random_bool(0.5).then(|| Verdict::Won(higher_seed(game)));
            }
        }
        let games = |player| colors(&event, player).len();
        assert!((0..players).all(|player| games(player) >= 5) && games(players) == 0, "{players}");
    }
}
