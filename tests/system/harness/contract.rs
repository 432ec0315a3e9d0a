//! Checks each answer and frame that a test receives against the server's own OpenAPI document.

use std::collections::HashMap;
use std::sync::OnceLock;

use boon::{Compiler, SchemaIndex, Schemas};
use reqwest::{Method, RequestBuilder, Response};
use serde_json::Value;

const ADDRESS: &str = "http://hex.test/openapi.json";

static CONTRACT: OnceLock<Contract> = OnceLock::new();

struct Contract {
    document: Value,
    schemas: Schemas,
    /// By their JSON pointers.
    compiled: HashMap<String, SchemaIndex>,
}

pub(super) fn load(fetch: impl FnOnce() -> Value) {
    CONTRACT.get_or_init(|| {
        let (document, mut compiler, mut schemas) = (fetch(), Compiler::new(), Schemas::new());
        compiler.add_resource(ADDRESS, document.clone()).unwrap();
        let mut pointers = vec![named("ServerMessage"), named("ApiError")];
        for (path, methods) in document["paths"].as_object().unwrap() {
            let methods = methods.as_object().unwrap().keys();
            pointers.extend(methods.map(|method| {
                format!(
                    "{}/responses/200/content/application~1json/schema",
                    operation(path, method)
                )
            }));
        }
        pointers.retain(|pointer| document.pointer(pointer).is_some());
        let compile = |pointer: String| {
            let address = format!("{ADDRESS}#{}", pointer.replace('{', "%7B").replace('}', "%7D"));
            (pointer, compiler.compile(&address, &mut schemas).unwrap())
        };
        let compiled = pointers.into_iter().map(compile).collect();
        Contract { document, schemas, compiled }
    });
}

fn named(schema: &str) -> String {
    format!("/components/schemas/{schema}")
}

fn operation(path: &str, method: &str) -> String {
    format!("/paths/{}/{method}", path.replace('/', "~1"))
}

impl Contract {
    fn check(&self, pointer: &str, value: &Value) {
        let schema =
            self.compiled.get(pointer).unwrap_or_else(|| panic!("the document has no {pointer}"));
        if let Err(error) = self.schemas.validate(value, *schema) {
            panic!("{value} does not fit {pointer}: {error:#}");
        }
    }

    fn check_answer(&self, method: &Method, path: &str, status: u16, json: Option<Value>) {
        let fits = |pattern: &&String| {
            let (wanted, given) = (pattern.split('/'), path.split('/'));
            wanted.clone().count() == given.clone().count()
                && wanted
                    .zip(given)
                    .all(|(wanted, given)| wanted == given || wanted.starts_with('{'))
        };
        // A literal segment sorts before a parameter, and so wins as it does in the router.
        let pattern = self.document["paths"].as_object().unwrap().keys().filter(fits).min();
        match (status, pattern, json) {
            (400.., _, Some(error)) => self.check(&named("ApiError"), &error),
            (200..300, Some(pattern), json) if method != Method::HEAD => {
                let answer = format!(
                    "{}/responses/{status}",
                    operation(pattern, &method.as_str().to_lowercase())
                );
                let described = self
                    .document
                    .pointer(&answer)
                    .unwrap_or_else(|| panic!("the document has no {answer}"));
                if let Some(json) = json.filter(|_| described["content"]["*/*"].is_null()) {
                    self.check(&format!("{answer}/content/application~1json/schema"), &json);
                }
            }
            _ => {}
        }
    }
}

/// Reads a frame from the server.
pub fn read_frame(text: &str) -> Value {
    let message = serde_json::from_str(text).unwrap();
    CONTRACT.get().unwrap().check(&named("ServerMessage"), &message);
    message
}

/// A request whose answer will be checked.
pub struct Request(pub(super) RequestBuilder);

impl Request {
    pub fn header(self, name: &str, value: impl AsRef<[u8]>) -> Request {
        Request(self.0.header(name, value.as_ref()))
    }

    pub fn bearer_auth(self, token: &str) -> Request {
        Request(self.0.bearer_auth(token))
    }

    pub fn json(self, body: &Value) -> Request {
        Request(self.0.json(body))
    }

    pub fn body(self, body: impl Into<reqwest::Body>) -> Request {
        Request(self.0.body(body))
    }

    pub async fn send(self) -> reqwest::Result<Response> {
        let (client, request) = self.0.build_split();
        let request = request?;
        let (method, path) = (request.method().clone(), request.url().path().to_owned());
        let answer = client.execute(request).await?;
        let (status, headers, body) =
            (answer.status(), answer.headers().clone(), answer.bytes().await?);
        let is_json = headers.get("content-type").is_some_and(|kind| kind == "application/json");
        let json = (is_json && !body.is_empty()).then(|| serde_json::from_slice(&body).unwrap());
        CONTRACT.get().unwrap().check_answer(&method, &path, status.as_u16(), json);
        let mut answer = axum::http::Response::new(body);
        (*answer.status_mut(), *answer.headers_mut()) = (status, headers);
        Ok(answer.into())
    }
}
