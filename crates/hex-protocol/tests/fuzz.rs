//! Seeded fuzzing of the message decoder. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make it a longer run.

use hex_protocol::{ClientMessage, ErrorCode, ServerMessage, decode};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, contextualize_config};
use serde_json::{Value, json};
use ts_rs::{Config, TS};

/// Every message's `type`, taken from the declaration so that a new one is fuzzed too.
fn types() -> Vec<String> {
    let declaration = ClientMessage::inline(&Config::new());
    let types = declaration.split("\"type\": \"").skip(1).filter_map(|rest| rest.split('"').next());
    types.map(str::to_owned).collect()
}

fn any_json() -> impl Strategy<Value = Value> {
    let edges = json!([
        null,
        true,
        "",
        "black",
        "\u{0}",
        "\u{202e}é",
        -1,
        0.5,
        1e308,
        4_294_967_296u64,
        u64::MAX
    ]);
    let leaf = prop_oneof![
        select(edges.as_array().unwrap().clone()),
        any::<String>().prop_map(Value::from)
    ];
    leaf.prop_recursive(3, 8, 3, |inner| {
        let key = select(&["initial", "increment", "days", "type"][..]);
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec((key, inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

/// A message with a good value in every field, of which a few are then replaced or removed.
fn near_message() -> impl Strategy<Value = Value> {
    let changes = prop::collection::vec((any::<Index>(), prop::option::of(any_json())), 0..4);
    (select(types()), changes).prop_map(|(kind, changes)| {
        let mut message = json!({
            "type": kind, "game": "222222222222", "ply": 0, "cell": "f6", "seq": 1, "code": "2",
            "level": 1, "color": "white", "clock": {"initial": 60, "increment": 1},
            "ranked": true, "visible": true, "preview": true, "request_id": 7,
        });
        let fields = message.as_object_mut().unwrap();
        for (field, value) in changes {
            let key = fields.keys().nth(field.index(fields.len())).unwrap().clone();
            match value {
                Some(value) => fields.insert(key, value),
                None => fields.remove(&key),
            };
        }
        message
    })
}

/// A frame is either a message that survives being written and read again, or gets an answer that a
/// client can read and that is not much longer than the frame.
fn check(text: &str) -> Result<(), TestCaseError> {
    match decode(text) {
        (_, Ok(message)) => {
            prop_assert_ne!(&message, &ClientMessage::Unknown);
            prop_assert_eq!(decode(&json!(message).to_string()).1, Ok(message));
        }
        (reference, Err(error)) => {
            use ErrorCode::*;
            prop_assert!([MalformedJson, InvalidMessage, UnknownType].contains(&error.code));
            prop_assert_eq!(
                error.code == MalformedJson,
                serde_json::from_str::<Value>(text).is_err()
            );
            let answer = json!(ServerMessage::Error { error, reference }).to_string();
            prop_assert_eq!(&serde_json::from_str::<Value>(&answer).unwrap()["type"], "error");
            prop_assert!(answer.len() < 300 + 8 * text.len());
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(contextualize_config(ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    }))]

    #[test]
    fn any_value_in_any_field_is_read_or_refused(message in near_message()) {
        check(&message.to_string())?;
    }

    #[test]
    fn damaged_text_is_read_or_refused(
        message in near_message(),
        edits in prop::collection::vec((any::<Index>(), 0..6usize, "[\\[\\]{}\",:\\\\ue0-9-]{0,6}|.{0,3}"), 1..4),
    ) {
        let mut text: Vec<char> = message.to_string().chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + removed), inserted.chars());
        }
        check(&String::from_iter(text))?;
    }
}
