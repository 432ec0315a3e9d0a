use hex_core::Color;
use hex_play::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::table::player_id;

#[test]
fn a_player_is_paired_with_the_oldest_other_seek_at_their_clock() {
    let [fast, medium, slow] = Clock::QUICK_MATCH;
    let mut queue = Queue::default();
    for (player, clock, tab) in [(1, fast, 'a'), (1, fast, 'a'), (1, fast, 'b'), (1, slow, 'a')] {
        queue.add(Seek { player: player_id(player), clock, tab });
    }
    assert_eq!(queue.partner(player_id(1), fast), None);
    assert_eq!(queue.partner(player_id(2), medium), None);
    assert_eq!(queue.partner(player_id(2), fast).map(|seek| seek.tab), Some('a'));
    assert_eq!(queue.clocks_of(&'a'), [fast, slow]);
    assert_eq!([None, Some(fast), Some(medium)].map(|clock| queue.waiting(clock)), [1, 1, 0]);
}

#[test]
fn two_players_who_keep_meeting_alternate_colours() {
    let mut rng = StdRng::seed_from_u64(1);
    let (mut one, mut other, mut last) = (ColorRun::default(), ColorRun::default(), None);
    for _ in 0..10 {
        let color = one.color_against(other, &mut rng);
        assert_ne!(last.replace(color), Some(color));
        (one, other) = (one.after(color), other.after(color.opponent()));
    }
}

#[test]
fn when_both_are_due_a_colour_the_longer_wait_gets_it() {
    let mut rng = StdRng::seed_from_u64(1);
    let once_white = ColorRun(3).after(Color::White);
    let twice_white = once_white.after(Color::White);
    assert_eq!(twice_white.color_against(once_white, &mut rng), Color::Black);
    assert_eq!(once_white.color_against(twice_white, &mut rng), Color::White);
}
