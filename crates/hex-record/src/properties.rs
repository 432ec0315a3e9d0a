//! The SGF properties that a record carries without using them.

use std::collections::BTreeMap;

use hex_core::Cell;

use crate::limits::MAX_PROPERTY_BYTES;
use crate::reason::{Reason, excerpt};

/// The values of each property, under its name.
pub type Properties = BTreeMap<String, Vec<String>>;

pub(crate) const MAX_NAME: usize = 8;
/// These make up the game, or tell how its file is to be read, so only the writer may write them.
const RESERVED: [&str; 12] = ["B", "W", "AB", "AW", "AE", "PL", "C", "FF", "GM", "SZ", "CA", "AP"];

pub(crate) fn can_be_carried(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_uppercase())
        && !RESERVED.contains(&name)
}

/// Whether an unknown property is a move with a slip in its name.
pub(crate) fn is_mistyped_move(name: &str, value: &str) -> bool {
    let known = ["B", "W", "PB", "PW", "BR", "WR", "BT", "WT", "TB", "TW", "LB", "VW"];
    !known.contains(&name) && name.contains(['B', 'W']) && value.parse::<Cell>().is_ok()
}

/// What a value counts towards [`MAX_PROPERTY_BYTES`].
pub(crate) fn bytes(name: &str, value: &str) -> usize {
    name.len() + value.len() + "[]".len()
}

/// Checks that the properties of a game's nodes would be read back as they are.
pub(crate) fn check<'a>(nodes: impl Iterator<Item = &'a Properties>) -> Result<(), Reason> {
    let mut total = 0;
    for (name, values) in nodes.flatten() {
        let looks_like_a_move = values.iter().any(|value| is_mistyped_move(name, value));
        if !can_be_carried(name) || values.is_empty() || looks_like_a_move {
            return Err(Reason::BadProperty { text: excerpt(name) });
        }
        total += values.iter().map(|value| bytes(name, value)).sum::<usize>();
    }
    let most = MAX_PROPERTY_BYTES;
    if total > most { Err(Reason::TooManyProperties { most }) } else { Ok(()) }
}
