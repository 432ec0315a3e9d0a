//! The OpenAPI description. `aide` reads it off the routes and their handlers' types, and this tells
//! it what the site's own extractors and answers stand for.

use aide::axum::ApiRouter;
use aide::generate::{self, GenContext};
use aide::openapi::{OpenApi, Operation, Response};
use aide::{OperationInput, OperationOutput};
use axum::body::Bytes;
use axum::extract::Query;
use axum::{Json, Router};
use hex_protocol::{ClientMessage, ServerMessage};
use schemars::JsonSchema;
use serde_json::{Value, json};

use super::download::Download;
use super::extract::{Address, Body, Parameters, Segment, Segments};
use super::session::{SESSION, SignedIn, WithCookies};
use crate::platform::error::Error;

/// Gives back the routes, with their description. They must have been made on this thread.
pub fn describe(routes: ApiRouter) -> (Router, Value) {
    generate::in_context(|context| {
        context.schema.subschema_for::<ClientMessage>();
        context.schema.subschema_for::<ServerMessage>();
    });
    let mut api = OpenApi::default();
    let router =
        routes.finish_api_with(&mut api, |api| api.title("Hex").version(env!("CARGO_PKG_VERSION")));
    let mut api = json!(api);
    api["components"]["securitySchemes"] = json!({
        "cookie": {"type": "apiKey", "in": "cookie", "name": SESSION},
        "token": {"type": "http", "scheme": "bearer"},
    });
    for (path, item) in api["paths"].as_object_mut().expect("there are routes") {
        for (method, operation) in item.as_object_mut().expect("a path has methods") {
            complete(method, path, operation);
        }
    }
    (router, api)
}

/// Adds what no handler's type can say: a name, and the parameters in the path.
fn complete(method: &str, path: &str, operation: &mut Value) {
    let words = path.trim_start_matches("/api/v1").split(|c: char| !c.is_ascii_alphanumeric());
    let name = [method].into_iter().chain(words.filter(|word| !word.is_empty()));
    operation["operationId"] = json!(name.collect::<Vec<_>>().join("_"));
    let mut parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
    if let Some(session) =
        parameters.extract_if(.., |parameter| parameter["name"] == SESSION).next()
    {
        let anyone = (session["required"] != true).then(|| json!({}));
        operation["security"] =
            [json!({"cookie": []}), json!({"token": []})].into_iter().chain(anyone).collect();
    }
    let named = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    parameters.extend(named.map(
        |name| json!({"in": "path", "name": name, "required": true, "schema": {"type": "string"}}),
    ));
    operation["parameters"] = parameters.into();
}

impl OperationInput for Address {}
impl OperationInput for Segment {}
impl OperationInput for Segments {}

/// As a parameter, which `aide` makes optional for an `Option`. [`complete`] turns it into security.
impl OperationInput for SignedIn {
    fn operation_input(_: &mut GenContext, operation: &mut Operation) {
        let cookie = json!({"in": "cookie", "name": SESSION, "required": true, "schema": {}});
        operation.parameters.push(serde_json::from_value(cookie).expect("it is a parameter"));
    }
}

impl<T: JsonSchema> OperationInput for Body<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Json::<T>::operation_input(context, operation);
    }
}

impl<T: JsonSchema> OperationInput for Parameters<T> {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        Query::<T>::operation_input(context, operation);
    }
}

type Responses = Vec<(Option<u16>, Response)>;

impl OperationOutput for Error {
    type Inner = hex_protocol::Error;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        Json::<hex_protocol::Error>::operation_response(context, operation)
            .map(|error| (None, error))
            .into_iter()
            .collect()
    }
}

impl OperationOutput for Download {
    type Inner = Bytes;

    fn operation_response(_: &mut GenContext, _: &mut Operation) -> Option<Response> {
        serde_json::from_value(json!({"description": "The file", "content": {"*/*": {}}})).ok()
    }

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        Self::operation_response(context, operation)
            .map(|file| (Some(200), file))
            .into_iter()
            .collect()
    }
}

impl<T: OperationOutput> OperationOutput for WithCookies<T> {
    type Inner = T::Inner;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        T::inferred_responses(context, operation)
    }
}
