use serde_json::{Value, json};

use crate::harness::*;

fn references<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    found.extend(value["$ref"].as_str());
    let items = value.as_array().into_iter().flatten();
    items
        .chain(value.as_object().into_iter().flat_map(|object| object.values()))
        .for_each(|inner| references(inner, found));
}

#[tokio::test]
async fn the_description_has_every_route_with_its_types_and_who_may_call_it() {
    let api = Site::start().get("/api/v1/openapi.json").await;
    for (route, body, [stranger, ..]) in crate::permissions::routes() {
        let (method, path) = route.split_once(' ').unwrap();
        if !path.starts_with("/api/") || path.ends_with("openapi.json") {
            continue;
        }
        let operation = &api["paths"][path][method.to_lowercase()];
        let (responses, security) =
            (operation["responses"].as_object().expect(route), operation["security"].as_array());
        assert!(
            operation["summary"].is_string()
                && responses.keys().any(|status| status.starts_with('2')),
            "{route}"
        );
        assert_eq!(operation["requestBody"].is_object(), !body.is_null(), "{route}");
        assert_eq!(
            security.is_some_and(|ways| !ways.contains(&json!({}))),
            stranger == "not_signed_in",
            "{route}"
        );
    }

    let mut found = Vec::new();
    references(&api, &mut found);
    assert!(found.contains(&"#/components/schemas/Game"));
    for reference in found {
        assert!(api.pointer(&reference[1..]).is_some(), "{reference}");
    }
    let schemas = &api["components"]["schemas"];
    assert!(
        schemas["Game"]["properties"]["remaining_ms"].is_object()
            && schemas["ClientMessage"].is_object()
    );
}

#[tokio::test]
#[should_panic(expected = "does not fit")]
async fn the_harness_refuses_a_frame_that_the_description_does_not_allow() {
    drop(Site::start());
    read_frame(r#"{"type": "game_unlisted", "game": [1, 2]}"#);
}
