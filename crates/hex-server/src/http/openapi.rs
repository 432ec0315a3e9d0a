//! The OpenAPI description. `aide` reads it off the routes and their handlers' types, and this tells
//! it what the site's own extractors and answers stand for.

use std::sync::{Arc, OnceLock};

use aide::axum::ApiRouter;
use aide::generate::{self, GenContext};
use aide::openapi::{OpenApi, Operation, Response};
use aide::transform::TransformOperation;
use aide::{OperationInput, OperationOutput};
use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use hex_protocol::{ClientMessage, Error, ServerMessage};
use schemars::JsonSchema;
use serde_json::{Value, json};

use super::{Address, Body, Download, Failure, Parameters, Segment};
use crate::accounts::session::{SESSION, SignedIn, WithCookies};
use crate::app::App;

/// Gives a route its summary.
pub fn about(
    summary: &'static str,
) -> impl FnOnce(TransformOperation<'_>) -> TransformOperation<'_> {
    move |operation| operation.summary(summary)
}

/// It is made when first asked for, from a second copy of the routes.
pub fn describe(routes: fn() -> ApiRouter<Arc<App>>) -> &'static Value {
    static DESCRIPTION: OnceLock<Value> = OnceLock::new();
    DESCRIPTION.get_or_init(|| {
        generate::reset_context();
        generate::in_context(|context| {
            context.schema.subschema_for::<ClientMessage>();
            context.schema.subschema_for::<ServerMessage>();
        });
        let mut api = OpenApi::default();
        drop(
            routes().finish_api_with(&mut api, |api| {
                api.title("Hex").version(env!("CARGO_PKG_VERSION"))
            }),
        );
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
        api
    })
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

impl OperationOutput for Failure {
    type Inner = Error;

    fn inferred_responses(context: &mut GenContext, operation: &mut Operation) -> Responses {
        Json::<Error>::operation_response(context, operation)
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
