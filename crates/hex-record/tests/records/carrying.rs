//! SGF properties that the site does not use.

use hex_record::{MAX_PROPERTY_BYTES, Note, Reason, Record};
use serde_json::{Value, json};

use crate::{position, reading};

fn through_json(text: &str) -> String {
    let record: Record = serde_json::from_value(json!(reading(text))).unwrap();
    record.check().unwrap();
    record.sgf()
}

fn with_properties(properties: Value) -> Record {
    serde_json::from_value(json!({"size": 11, "nodes": [{"properties": properties}]})).unwrap()
}

#[test]
fn unused_properties_go_through_json_and_back_into_sgf() {
    let text = "(;GM[11]AP[HexGui:0.9]GN[Final]GC[a\\]b]BR[d3]WR[5k]RO[2]PC[Oslo]PB[Ann]\
                ;B[a1]BL[9]WL[8]N[start]LB[a1:x][b2:y]TR[c3]XYZ[])";
    assert_eq!(
        through_json(text),
        "(;FF[4]GM[11]CA[UTF-8]SZ[11]PB[Ann]BR[d3]GC[a\\]b]GN[Final]PC[Oslo]RO[2]WR[5k]\n\
         ;B[a1]BL[9]LB[a1:x][b2:y]N[start]TR[c3]WL[8]XYZ[])\n"
    );
    assert_eq!(json!(reading(text))["nodes"][1]["properties"]["LB"], json!(["a1:x", "b2:y"]));
    assert_eq!(json!(reading("(;GM[11]PB[Ann])"))["nodes"], json!([{"setup": []}]));
}

#[test]
fn game_information_that_is_not_understood_is_carried_until_it_is_replaced() {
    let text = "(;FF[4]GM[11]CA[UTF-8]SZ[11]OT[5x30 byo-yomi]RE[?])\n";
    assert_eq!(through_json(text), text);
    let mut record = reading(text).record;
    record.info.increment = Some(5);
    assert_eq!(record.sgf(), "(;FF[4]GM[11]CA[UTF-8]SZ[11]OT[5 fischer]RE[?])\n");
}

#[test]
fn a_value_stays_text_and_a_name_cannot_change_the_game() {
    let record = with_properties(json!({"GN": ["x];B[a1", "\\", "CA[GBK]é"]}));
    assert_eq!(reading(record.sgf()).record, record);
    assert_eq!(position(record.sgf()), "11|||black");
    for name in ["B", "AW", "SZ", "CA", "AP", "b", "", "N[];B", "WW", "ABCDEFGHI"] {
        let refusal = with_properties(json!({name: ["a1"]})).validate().unwrap_err();
        assert_eq!(refusal.reason, Reason::BadProperty { text: name.to_owned() });
    }
    assert!(with_properties(json!({"GN": []})).validate().is_err());
}

#[test]
fn beyond_the_limit_a_file_loses_properties_with_a_note_and_json_is_refused() {
    let fitting = "x".repeat(MAX_PROPERTY_BYTES - "GC[]".len());
    assert_eq!(reading(format!("(;GM[11]GC[{fitting}];B[a1])")).notes, []);
    let over = reading(format!("(;GM[11]GC[{fitting}];B[a1]N[])"));
    assert_eq!((over.notes, over.position.black.len()), (vec![Note::PropertiesDropped], 1));
    let refusal = with_properties(json!({"GC": [fitting + "x"]})).validate().unwrap_err();
    assert_eq!(refusal.reason, Reason::TooManyProperties { most: MAX_PROPERTY_BYTES });
}
