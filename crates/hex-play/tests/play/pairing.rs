use hex_core::Color;
use hex_play::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::table::player_id;

#[test]
fn a_casual_seek_meets_only_another_players_casual_seek_at_its_clock() {
    let [fast, medium, slow] = Clock::QUICK_MATCH;
    let (mut queue, since, seeker) = (Queue::default(), std::time::Instant::now(), player_id(1));
    for (ranked, clock, tab) in [
        (false, fast, 'a'),
        (false, fast, 'a'),
        (false, fast, 'b'),
        (true, medium, 'a'),
        (false, slow, 'a'),
    ] {
        queue.add(seeker, Seek { terms: Terms { ranked, clock }, tab, since, standing: None });
    }
    let partner = |queue: &Queue<char>, player, clock| {
        queue.casual_partner(player_id(player), clock).map(|seek| seek.tab)
    };
    assert_eq!(
        [(1, fast), (2, medium), (2, fast)].map(|(player, clock)| partner(&queue, player, clock)),
        [None, None, Some('a')]
    );

    assert_eq!(queue.remove(seeker, |seek| seek.tab == 'a').len(), 3);
    assert_eq!(partner(&queue, 2, fast), Some('b'));
    let casual = |clock| Some(Terms { ranked: false, clock });
    assert_eq!([None, casual(fast), casual(slow)].map(|terms| queue.waiting(terms)), [1, 1, 0]);
}

#[test]
fn when_both_are_due_a_colour_the_longer_wait_gets_it() {
    let mut rng = StdRng::seed_from_u64(1);
    let (once_white, twice_white) = (ColorRun(-1), ColorRun(-2));
    assert_eq!(twice_white.color_against(once_white, &mut rng), Color::Black);
    assert_eq!(once_white.color_against(twice_white, &mut rng), Color::White);
}
