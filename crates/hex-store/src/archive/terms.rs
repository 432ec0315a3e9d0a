//! The numbers under which a game is indexed. They are stored, so none may change its meaning.

use hex_core::{Cell, Position, PositionKey, Size};
use hex_play::{Origin, PlayerKind, Record};

/// Every indexed game has this one.
pub(super) const ANY_GAME: i64 = 0;
/// A ranked game has a term for each band up to its lower rating. The term is the band's least rating.
const LOWEST_BAND: i32 = 1200;
const BAND: i32 = 100;
/// A position with fewer stones has its moves summed in `opening_moves`.
const SUMMED_BELOW: usize = 12;
/// Games with a bot are most of a site's, and their later positions would be most of the index.
const BOT_GAME_STONES: usize = 10;

/// A kind of game. Each game is one of the first three, and may be of the others too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It changed ratings.
    Ranked = 1,
    /// Any other between people.
    Casual = 2,
    /// A bot played in it.
    Bot = 3,
    /// A tournament paired it.
    Tournament = 4,
    /// At days a move.
    Correspondence = 5,
}

pub(super) struct Term {
    pub number: i64,
    /// For a position, the move that people made in it, as [`cell_number`] gives it.
    pub cell: Option<i16>,
    pub is_summed: bool,
}

pub(super) fn of_game(Record { setup, history, .. }: &Record) -> Vec<Term> {
    let has_bot = setup.players.values().any(|player| player.kind == PlayerKind::Bot);
    let kinds = [
        (Kind::Bot, has_bot),
        (Kind::Ranked, !has_bot && setup.stakes.is_some()),
        (Kind::Casual, !has_bot && setup.stakes.is_none()),
        (Kind::Tournament, setup.origin == Origin::Event),
        (Kind::Correspondence, setup.is_correspondence()),
    ];
    let kinds = kinds.into_iter().filter_map(|(kind, applies)| applies.then_some(kind as i64));
    let rating = setup.stakes.map_or(0, |stakes| stakes.black.rating.min(stakes.white.rating));
    let bands = (LOWEST_BAND..=rating).step_by(BAND as usize).map(i64::from);
    let plain = |number| Term { number, cell: None, is_summed: false };
    let mut terms: Vec<_> = [ANY_GAME].into_iter().chain(kinds).chain(bands).map(plain).collect();

    let mut position = history.position().clone();
    position.truncate(0);
    for next in history.position().moves().iter().copied().map(Some).chain([None]) {
        if has_bot && stones(&position) > BOT_GAME_STONES {
            break;
        }
        let key = PositionKey::of(&position);
        let cell = next.filter(|_| !has_bot).map(|cell| cell_number(key.orient(cell)));
        terms.push(Term {
            number: of_key(key),
            cell,
            is_summed: cell.is_some() && is_summed(&position),
        });
        next.inspect(|&cell| position.play(cell).expect("stored games are legal"));
    }
    terms
}

pub(super) fn of_key(key: PositionKey) -> i64 {
    key.number().cast_signed()
}

/// The rarest term that all games with both players at `rating` or above have.
pub(super) fn of_rating(rating: i32) -> i64 {
    if rating < LOWEST_BAND { Kind::Ranked as i64 } else { (rating / BAND * BAND).into() }
}

pub(super) fn is_summed(position: &Position) -> bool {
    stones(position) < SUMMED_BELOW
}

pub(super) fn stones(position: &Position) -> usize {
    position.stones().len() + position.ply()
}

fn cell_number(cell: Cell) -> i16 {
    Size::STANDARD.index_of(cell).expect("games are on the standard board") as i16
}
