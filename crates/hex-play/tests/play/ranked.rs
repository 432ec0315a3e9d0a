use std::time::Duration;

use hex_core::ByColor;
use hex_core::Color::{Black, White};
use hex_play::advantage::{FitError, Sample, fit};
use hex_play::elo::{Entrant, Stakes};
use hex_play::matching::{Candidate, pass, window};
use hex_play::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::simulation::{id, newcomer, simulate};

fn stakes(black: (i32, u32), white: (i32, u32), advantage: i32) -> Stakes {
    let entrant = |(rating, games)| Entrant { rating, games, short_wins: 0 };
    Stakes::new(ByColor { black, white }.map(entrant), advantage)
}

fn worth(stakes: Stakes) -> [(i32, i32); 2] {
    [stakes.black, stakes.white].map(|stake| (stake.win, stake.loss))
}

#[test]
fn black_gains_less_and_risks_more_and_k_halves_after_twenty_games() {
    // Black expects 1 / (1 + 10^(-100/400)) = 0.640.
    assert_eq!(worth(stakes((1500, 0), (1500, 19), 100)), [(14, -26), (26, -14)]);
    assert_eq!(worth(stakes((1500, 20), (1500, 19), 100)), [(7, -13), (26, -14)]);
    assert_eq!(worth(stakes((1500, 0), (1500, 0), 0)), [(20, -20), (20, -20)]);
    assert_eq!(worth(stakes((1500, 50), (2000, 50), 100)), [(18, -2), (2, -18)]);
}

#[test]
fn a_third_short_win_earns_nothing_while_the_loser_still_pays() {
    let after = |short_wins| {
        let fresh = Entrant { rating: 1500, games: 0, short_wins: 0 };
        Stakes::new(ByColor { black: Entrant { short_wins, ..fresh }, white: fresh }, 100)
    };
    assert_eq!(after(1).change(Black, 24), ByColor { black: 14, white: -14 });
    assert_eq!(after(2).change(Black, 24), ByColor { black: 0, white: -14 });
    assert_eq!(after(2).change(Black, 25), ByColor { black: 14, white: -14 });
    assert_eq!(after(2).change(White, 2), ByColor { black: -26, white: 26 });
}

#[test]
fn the_fit_recovers_a_known_advantage_and_refuses_thin_data() {
    // Odds of 10 to 1 are 400 Elo, and even odds are none.
    let sample = |lead, games, black_wins| Sample { lead, games, black_wins };
    let found = fit(&[sample(250, 1_100, 1_000), sample(-150, 1_000, 500)]).unwrap();
    assert_eq!((found.advantage.round(), found.margin.round()), (150.0, 18.0));
    assert_eq!(fit(&[sample(0, 29, 15)]), Err(FitError::TooFew(29)));
    assert_eq!(fit(&[sample(0, 40, 40)]), Err(FitError::OneSided));
}

#[test]
fn black_goes_to_whoever_has_had_it_less_unless_they_aborted_as_white() {
    let mut rng = StdRng::seed_from_u64(1);
    let (level, behind) = (newcomer(1500), Standing { color_balance: -1, ..newcomer(1500) });
    assert_eq!(behind.color_against(&level, &mut rng), Black);
    assert_eq!(Standing { owes_white: true, ..behind }.color_against(&level, &mut rng), White);
}

/// Each is (rating, seconds waited, last opponent's index), at 5+5.
fn pairs(seekers: &[(i32, u64, Option<usize>)]) -> Vec<[usize; 2]> {
    let candidate =
        |(index, &(rating, waited, last)): (usize, &(i32, u64, Option<usize>))| Candidate {
            player: id(index),
            standing: Standing { last_opponent: last.map(id), ..newcomer(rating) },
            waited: Duration::from_secs(waited),
            clocks: [false, true, false],
            avoids: &[],
        };
    let candidates: Vec<_> = seekers.iter().enumerate().map(candidate).collect();
    pass(&candidates).into_iter().map(|(pair, _)| pair).collect()
}

#[test]
fn the_longest_wait_takes_the_nearest_rating_in_a_window_that_widens() {
    assert_eq!(pairs(&[(1500, 2, None), (1440, 1, None), (1550, 0, None)]), [[0, 2]]);
    assert!(pairs(&[(1500, 19, None), (1800, 0, None)]).is_empty());
    assert_eq!(pairs(&[(1500, 20, None), (1800, 0, None)]), [[0, 1]]);
}

#[test]
fn a_repeat_happens_only_when_there_is_no_choice() {
    let (one, other) = ((1500, 1, Some(1)), (1501, 0, Some(0)));
    assert_eq!(pairs(&[one, other]), [[0, 1]]);
    assert_eq!(pairs(&[one, other, (1590, 0, None)]), [[0, 2]]);
    assert_eq!(pairs(&[one, other, (1550, 5, None), (1551, 5, None)]), [[0, 2], [1, 3]]);
}

#[test]
fn a_pass_pairs_only_those_who_fit_and_leaves_no_two_who_do() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..300 {
        let candidates: Vec<_> = (0..rng.random_range(0..40))
            .map(|index| Candidate {
                player: id(index),
                standing: Standing {
                    last_opponent: Some(id(rng.random_range(0..40))),
                    ..newcomer(rng.random_range(0..3_000))
                },
                waited: Duration::from_millis(rng.random_range(0..8_000)),
                clocks: rng.random(),
                avoids: &[],
            })
            .collect();
        let fit_at = |one: usize, other: usize, slot: usize| {
            let (one, other) = (&candidates[one], &candidates[other]);
            let gap = one.standing.rating.abs_diff(other.standing.rating);
            one.player != other.player
                && one.clocks[slot]
                && other.clocks[slot]
                && gap <= window(one.waited)
        };
        let mut left: std::collections::BTreeSet<_> = (0..candidates.len()).collect();
        for ([one, other], clock) in pass(&candidates) {
            let slot = Clock::QUICK_MATCH.iter().position(|&quick| quick == clock).unwrap();
            assert!(fit_at(one, other, slot) && left.remove(&one) && left.remove(&other));
        }
        for &one in &left {
            assert!(!left.iter().any(|&other| (0..3).any(|slot| fit_at(one, other, slot))));
        }
    }
}

#[test]
fn in_a_simulated_club_ratings_converge_and_colours_stay_level() {
    let report = simulate(50, &[0, 100], 1);
    assert!(report.errors[1] < report.errors[0] / 2.0, "{:?}", report.errors);
    assert!(report.worst_balance <= 5 && report.repeats < 0.1);
    assert!(report.waits[1] < 60.0 && report.gaps[0] < 200.0);
    assert!((70.0..130.0).contains(&report.fitted_advantage));
}
