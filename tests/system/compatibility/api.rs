//! An OpenAPI document is flattened into facts, one a line. All of the release's must still hold.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::released;
use crate::harness::*;

/// They have always been sent as strings, but the release describes them as arrays and an object.
const MISDESCRIBED: [&str; 3] = ["GameId", "InviteCode", "Cell"];

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Request,
    Answer,
}

struct Facts<'a> {
    schemas: &'a Value,
    lines: BTreeSet<String>,
    /// The schemas that are being read, so that one which contains itself is read once.
    open: Vec<&'a str>,
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
}

/// The items of an array, or else the value itself if there is one.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        single => std::slice::from_ref(single),
    }
}

impl<'a> Facts<'a> {
    fn of(api: &'a Value) -> BTreeSet<String> {
        let schemas = &api["components"]["schemas"];
        let mut facts = Facts { schemas, lines: BTreeSet::new(), open: Vec::new() };
        for (path, methods) in entries(&api["paths"]) {
            for (method, operation) in entries(methods) {
                facts.operation(&format!("{} {path}", method.to_uppercase()), operation);
            }
        }
        facts.schema("ClientMessage", &schemas["ClientMessage"], Direction::Request);
        facts.schema("ServerMessage", &schemas["ServerMessage"], Direction::Answer);
        let names = entries(schemas).filter(|(name, _)| !MISDESCRIBED.contains(&name.as_str()));
        facts.lines.extend(names.map(|(name, _)| format!("a schema is named {name}")));
        facts.lines
    }

    fn operation(&mut self, route: &str, operation: &'a Value) {
        self.lines.insert(format!("{route} is named {}", operation["operationId"]));
        for parameter in items(&operation["parameters"]) {
            let place = format!("{route} {} parameter {}", parameter["in"], parameter["name"]);
            self.presence(&place, parameter["required"] == true, Direction::Request);
            self.schema(&place, &parameter["schema"], Direction::Request);
        }
        self.body(&format!("{route} request"), &operation["requestBody"], Direction::Request);
        for (status, answer) in entries(&operation["responses"]) {
            self.lines.insert(format!("{route} answers {status}"));
            self.body(&format!("{route} answer {status}"), answer, Direction::Answer);
        }
    }

    fn body(&mut self, place: &str, body: &'a Value, direction: Direction) {
        for (media_type, content) in entries(&body["content"]) {
            self.lines.insert(format!("{place} may be {media_type}"));
            self.schema(place, &content["schema"], direction);
        }
    }

    /// A client relies on getting what was always sent, and on leaving out what was optional.
    fn presence(&mut self, place: &str, required: bool, direction: Direction) {
        self.lines.insert(format!("{place} exists"));
        self.lines.extend(match (direction, required) {
            (Direction::Answer, true) => Some(format!("{place} is always sent")),
            (Direction::Request, false) => Some(format!("{place} may be left out")),
            _ => None,
        });
    }

    fn schema(&mut self, place: &str, schema: &'a Value, direction: Direction) {
        if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            if MISDESCRIBED.contains(&name) {
                self.lines.insert(format!("{place} may be a \"string\""));
            } else if !self.open.contains(&name) {
                self.open.push(name);
                self.schema(place, &self.schemas[name], direction);
                self.open.pop();
            }
        }
        // An answer that stops being null breaks no client.
        let matters = |kind: &&Value| **kind != "null" || direction == Direction::Request;
        for kind in items(&schema["type"]).iter().filter(matters) {
            self.lines.insert(format!("{place} may be a {kind}"));
        }
        for value in items(&schema["enum"]).iter().chain(items(&schema["const"])) {
            self.lines.insert(format!("{place} may be {value}"));
        }
        for (name, field) in entries(&schema["properties"]) {
            let place = format!("{place}.{name}");
            self.presence(&place, items(&schema["required"]).contains(&json!(name)), direction);
            self.schema(&place, field, direction);
        }
        for inner in ["items", "additionalProperties"].iter().flat_map(|key| items(&schema[key])) {
            self.schema(&format!("{place}[]"), inner, direction);
        }
        for part in ["allOf", "anyOf", "oneOf"].iter().flat_map(|key| items(&schema[key])) {
            // A variant is known by its tag, so that a field of one cannot stand in for another's.
            let tag = entries(&part["properties"]).find_map(|(_, field)| field["const"].as_str());
            let variant = tag.map(|tag| format!("({tag})")).unwrap_or_default();
            self.schema(&format!("{place}{variant}"), part, direction);
        }
    }
}

fn released_api() -> Value {
    serde_json::from_str(&released("openapi.json")).unwrap()
}

/// What the release says and `api` does not.
fn lost_in(api: &Value) -> Vec<String> {
    Facts::of(&released_api()).difference(&Facts::of(api)).cloned().collect()
}

#[tokio::test]
async fn every_released_route_parameter_field_message_and_error_code_is_still_there() {
    let lost = lost_in(&Site::start().get("/api/v1/openapi.json").await);
    assert!(lost.is_empty(), "these no longer hold:\n{}", lost.join("\n"));
}

#[test]
fn the_comparison_notices_each_kind_of_removal() {
    for (pointer, fact) in [
        ("/paths/~1api~1v1~1lobby", "GET /api/v1/lobby answers 200"),
        ("/paths/~1api~1v1~1me/delete", "DELETE /api/v1/me answers 204"),
        ("/paths/~1api~1v1~1me~1history/get/parameters/0", r#"parameter "before" exists"#),
        ("/components/schemas/Game/properties/seq", "answer 200.seq exists"),
        ("/components/schemas/Credentials/properties/name", "request.name exists"),
        ("/components/schemas/Player/required/0", ".id is always sent"),
        ("/components/schemas/ServerMessage/oneOf/0", "ServerMessage(hello).player exists"),
        ("/components/schemas/ServerMessage/oneOf/0/properties/games", "(hello).games exists"),
        ("/components/schemas/ClientMessage/oneOf/0", "ClientMessage("),
        ("/components/schemas/ColorChoice/oneOf/2", r#".color may be "random""#),
        ("/components/schemas/ErrorCode/enum/0", r#".code may be "malformed_json""#),
    ] {
        let mut api = released_api();
        api.pointer_mut(pointer).expect(pointer).take();
        let lost = lost_in(&api);
        assert!(lost.iter().any(|line| line.contains(fact)), "{pointer}: {lost:?}");
    }
}

#[test]
fn the_comparison_allows_additions_and_describing_ids_and_cells_as_strings() {
    let mut api = released_api();
    api["paths"]["/api/v1/new"] = api["paths"]["/api/v1/lobby"].clone();
    let schemas = &mut api["components"]["schemas"];
    schemas["Game"]["properties"]["new"] = json!({"$ref": "#/components/schemas/Game"});
    schemas["ErrorCode"]["enum"].as_array_mut().unwrap().insert(0, json!("new"));
    let message = json!({"properties": {"type": {"const": "new"}}});
    schemas["ServerMessage"]["oneOf"].as_array_mut().unwrap().insert(0, message);
    for name in MISDESCRIBED {
        schemas[name] = json!({"type": "string"});
    }
    assert_eq!(lost_in(&api), [""; 0]);
}
