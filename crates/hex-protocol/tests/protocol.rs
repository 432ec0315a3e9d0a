//! The decoder's refusals, and the files that must keep step with the types.

use hex_protocol::{ClientMessage, ErrorCode, ServerMessage, decode, typescript};
use serde_json::json;
use ts_rs::{Config, TS};

#[test]
fn the_generated_typescript_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/protocol.ts");
    if std::env::var_os("UPDATE_PROTOCOL").is_some() {
        std::fs::write(path, typescript()).unwrap();
    }
    let current = std::fs::read_to_string(path).unwrap() == typescript();
    assert!(current, "run: UPDATE_PROTOCOL=1 cargo test -p hex-protocol");
}

#[test]
fn the_manual_lists_every_error_code_and_message() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/api.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let config = Config::new();
    let codes = ErrorCode::inline(&config);
    let messages = ClientMessage::inline(&config) + &ServerMessage::inline(&config);
    let types = messages.split("\"type\": \"").skip(1).filter_map(|rest| rest.split('"').next());
    let names: Vec<_> = codes.split('"').skip(1).step_by(2).chain(types).collect();
    assert!(names.contains(&"cell_occupied") && names.contains(&"game_over"));
    for name in names {
        let listed = [" ", "`"].iter().any(|end| manual.contains(&format!("| `{name}{end}")));
        assert!(listed, "docs/api.md has no row for {name}");
    }
}

#[test]
fn each_kind_of_bad_frame_has_its_own_code() {
    let deep = "[".repeat(4_000);
    for (text, code, cause) in [
        ("", ErrorCode::MalformedJson, "EOF"),
        ("{\"type\": \"ping\"", ErrorCode::MalformedJson, "EOF"),
        (&deep, ErrorCode::MalformedJson, "recursion limit"),
        ("[\"ping\"]", ErrorCode::InvalidMessage, "object"),
        ("{\"type\": 0}", ErrorCode::InvalidMessage, "type"),
        ("{\"type\": \"offer_draw\"}", ErrorCode::UnknownType, "offer_draw"),
        ("{\"type\": \"resign\"}", ErrorCode::InvalidMessage, "`game`"),
        ("{\"type\": \"create_invite\", \"color\": \"red\"}", ErrorCode::InvalidMessage, "`red`"),
    ] {
        let error = decode(text).1.unwrap_err();
        assert_eq!(error.code, code, "{text}");
        assert!(error.message.contains(cause), "{}", error.message);
    }
}

#[test]
fn a_refused_message_keeps_its_game_and_request_id() {
    let (reference, message) =
        decode(r#"{"type": "move", "game": "g", "ply": -1, "request_id": 7}"#);
    assert_eq!(message.unwrap_err().code, ErrorCode::InvalidMessage);
    assert_eq!(json!(reference), json!({"game": "g", "request_id": 7}));
}

#[test]
fn unknown_fields_are_ignored() {
    assert_eq!(decode(r#"{"type": "ping", "later": true}"#).1, Ok(ClientMessage::Ping));
}
