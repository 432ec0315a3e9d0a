//! Keeping the properties that a record has no field for.

use super::syntax::{INFO_NODES, Item};
use super::write::{clock_property, info_properties};
use crate::draft::Draft;
use crate::limits::MAX_PROPERTY_BYTES;
use crate::note::Note;
use crate::properties::{bytes, can_be_carried};

/// Gives each node what else its item holds. The items belong to the draft's last nodes.
pub(super) fn other_properties(items: &[Item], draft: &mut Draft) {
    let info = info_properties(&draft.record.info);
    let first = draft.record.nodes.len() - items.len();
    let mut total = 0;
    for (index, (item, node)) in items.iter().zip(&mut draft.record.nodes[first..]).enumerate() {
        let clock = clock_property(node);
        let held = Vec::from_iter(clock.iter().chain(info.iter().filter(|_| index < INFO_NODES)));
        for (name, value) in &item.values {
            // Little Golem writes `EV[null]` for a game that is part of no event.
            let is_void = name == "EV" && value == "null";
            if !can_be_carried(name) || is_void || held.iter().any(|entry| entry.0 == name) {
                continue;
            }
            total += bytes(name, value);
            if total > MAX_PROPERTY_BYTES {
                draft.notes.push(Note::PropertiesDropped);
                return;
            }
            node.properties.entry(name.clone()).or_default().push(value.clone());
        }
    }
}
