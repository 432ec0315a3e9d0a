//! A table of routes, and what applies to all of them.

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{
    ApiMethodRouter, delete_with, get_with, patch_with, post_with, put_with,
};
use aide::operation::OperationHandler;
use aide::{OperationInput, OperationOutput};
use axum::body::Bytes;
use axum::handler::Handler;
use axum::http::header;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{any, get};
use axum::{Extension, Router};
use hex_protocol::ErrorCode;

use super::{headers, openapi, origin, rate_limit, trace};
use crate::platform::database::Database;
use crate::platform::error::Error;
use crate::platform::limits::Limits;
use crate::platform::settings::Settings;

/// Routes whose handlers take `State<S>`. The OpenAPI document is made from their types.
pub struct Routes<S = ()>(ApiRouter<S>);

macro_rules! methods {
    ($($name:ident: $with:ident),*) => {$(
        pub fn $name<H, I: OperationInput, O: OperationOutput, T: 'static>(
            self,
            path: &str,
            handler: H,
            summary: &str,
        ) -> Self
        where
            H: Handler<T, S> + OperationHandler<I, O>,
        {
            self.route(path, $with(handler, |operation| operation.summary(summary)))
        }
    )*};
}

impl<S: Clone + Send + Sync + 'static> Routes<S> {
    pub fn new() -> Self {
        Routes(ApiRouter::new())
    }

    methods!(get: get_with, post: post_with, put: put_with, patch: patch_with, delete: delete_with);

    /// For a route whose handler's types do not say all that the document needs.
    pub fn route(self, path: &str, route: ApiMethodRouter<S>) -> Self {
        Routes(self.0.api_route(path, route))
    }

    /// For pages and files, which the document leaves out.
    pub fn undocumented(router: Router<S>) -> Self {
        Routes(router.into())
    }

    pub fn with_state(self, state: S) -> Routes {
        Routes(self.0.with_state(state))
    }
}

impl Routes {
    pub fn merge(&mut self, other: Routes) {
        self.0 = std::mem::take(&mut self.0).merge(other.0);
    }

    pub fn finish(self, settings: Arc<Settings>, db: Arc<Database>, limits: Arc<Limits>) -> Router {
        let (router, document) = openapi::describe(self.0);
        let (document, https) = (Bytes::from(document.to_string()), settings.is_https());
        let document = async move || ([(header::CONTENT_TYPE, "application/json")], document);
        let wrong_method = async || {
            Error::new(ErrorCode::MethodNotAllowed, "This route does not take that method.")
        };
        let router = router
            .route("/api/v1/openapi.json", get(document))
            .route("/api/{*rest}", any(async || no_such_route()))
            .method_not_allowed_fallback(wrong_method)
            .layer(from_fn(origin::check))
            .layer(from_fn_with_state(limits, rate_limit::check))
            .layer(from_fn(trace::follow))
            .layer((Extension(settings), Extension(db)));
        headers::add_to(router, https)
    }
}

pub fn no_such_route() -> Error {
    Error::new(ErrorCode::NotFound, "There is no such route.")
}
