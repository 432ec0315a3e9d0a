//! The names and passwords that pupils are given.

use hex_store::classes::PupilName;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::players::guest_names;
use crate::players::name::Name;

/// Without those that are misread on paper.
const CONSONANTS: &[u8] = b"bdfghjkmnprstvwz";
const VOWELS: &[u8] = b"aeiu";
const DIGITS: &[u8] = b"23456789";

/// Such as `Otter472`. It says nothing of the child.
pub fn suggest_name() -> PupilName {
    let animal = guest_names::ANIMALS.split(' ').choose(&mut rand::rng()).unwrap_or_default();
    let typed = format!("{animal}{}", draw(&[DIGITS; 3]));
    let Name { shown, key, shapes } =
        Name::new(&typed).expect("an animal and a number make a name");
    PupilName { shown, key, shapes }
}

/// Such as `bakemu47`, one of 16 million. The throttle on signing in allows about 30 guesses in 15 minutes.
pub fn suggest_password() -> String {
    draw(&[CONSONANTS, VOWELS, CONSONANTS, VOWELS, CONSONANTS, VOWELS, DIGITS, DIGITS])
}

fn draw(alphabets: &[&[u8]]) -> String {
    alphabets
        .iter()
        .filter_map(|alphabet| alphabet.choose(&mut rand::rng()))
        .map(|&byte| char::from(byte))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_animal_makes_a_name_that_is_allowed() {
        for animal in guest_names::ANIMALS.split(' ') {
            assert!(Name::new(&format!("{animal}234")).is_ok(), "{animal}");
        }
    }
}
