//! A server without its sockets, for tests of what cannot be brought about from outside.

use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use hex_store::{EmbeddedPostgres, NodeMode, Store};
use tokio_util::sync::CancellationToken;

use crate::app::App;

pub async fn with_app<F: Future<Output = ()> + Send + 'static>(test: impl FnOnce(Arc<App>) -> F) {
    let folder = tempfile::tempdir().unwrap();
    let cluster = EmbeddedPostgres::start(folder.path(), None).await.unwrap();
    let store = Store::open(cluster.options()).await.unwrap();
    let crate::Command::Serve(settings) = Parser::parse_from(["hex-server", "serve"]) else {
        unreachable!();
    };
    let store = store.join(NodeMode::Private).await.unwrap().unwrap();
    let app = App::new(store, None, &settings, CancellationToken::new()).await.unwrap();
    let outcome = tokio::spawn(tokio::time::timeout(Duration::from_secs(40), test(app))).await;
    cluster.stop().await;
    outcome.unwrap().unwrap();
}
