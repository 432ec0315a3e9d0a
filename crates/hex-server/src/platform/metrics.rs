//! Figures for Prometheus, on an address of their own. No label holds anything that a visitor chose.

use std::sync::LazyLock;

use anyhow::Context;
use axum::Router;
use axum::http::header;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};
use tokio::net::TcpListener;

const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Bounds of buckets, in seconds.
const BRIEF: &[f64] =
    &[0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0];
const LONG: &[f64] = &[0.1, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 60.0, 120.0, 300.0, 600.0];

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

/// [`Metrics::new`] says what each one means.
pub struct Metrics {
    pub sockets: Gauge,
    pub games: Gauge,
    pub online: Gauge,
    pub seeking: Gauge,
    pub database_up: Gauge,
    pub games_started: Counter,
    pub games_ended: Counter,
    pub moves: Histogram,
    pub commits: Histogram,
    pub commit_failures: Counter,
    pub casual_waits: Histogram,
    pub ranked_waits: Histogram,
    pub bot_threads: Gauge,
    pub bot_questions: Gauge,
    pub bot_waits: Histogram,
    pub bot_searches: Histogram,
    pub engine_failures: Counter,
    requests: Family<[(&'static str, String); 2], Counter>,
    registry: Registry,
}

impl Metrics {
    fn new() -> Metrics {
        fn add<M: Metric + Clone>(to: &mut Registry, metric: M, name: &str, help: &str) -> M {
            to.register(name, help, metric.clone());
            metric
        }
        let gauge = |to: &mut _, name, help| add(to, Gauge::default(), name, help);
        let counter = |to: &mut _, name, help| add(to, Counter::default(), name, help);
        let timer = |to: &mut _, bounds: &[f64], name, help| {
            add(to, Histogram::new(bounds.iter().copied()), name, help)
        };
        let mut registry = Registry::with_prefix("hex");
        let all = &mut registry;
        Metrics {
            sockets: gauge(all, "sockets", "Open WebSockets"),
            games: gauge(all, "games", "Games in memory"),
            online: gauge(all, "players_online", "People online, on the whole site"),
            seeking: gauge(all, "players_seeking", "People in the queue, on the whole site"),
            database_up: gauge(all, "database_up", "Whether the database answers"),
            games_started: counter(all, "games_started", "Games started"),
            games_ended: counter(all, "games_ended", "Games ended"),
            moves: timer(all, BRIEF, "move_seconds", "From a move's arrival to its broadcast"),
            commits: timer(all, BRIEF, "commit_seconds", "Storing a move, takeback or ending"),
            commit_failures: counter(all, "commit_failures", "Commits that failed"),
            casual_waits: timer(all, LONG, "casual_wait_seconds", "From a casual seek to its game"),
            ranked_waits: timer(all, LONG, "ranked_wait_seconds", "From a ranked seek to its game"),
            bot_threads: gauge(all, "bot_threads", "Threads on which the engine thinks"),
            bot_questions: gauge(all, "bot_questions", "Searches that are waiting or running"),
            bot_waits: timer(all, BRIEF, "bot_wait_seconds", "A search's wait for a thread"),
            bot_searches: timer(all, BRIEF, "bot_search_seconds", "A search's time on its thread"),
            engine_failures: counter(all, "engine_failures", "Searches in which the engine failed"),
            requests: add(all, Family::default(), "http_requests", "Answers, by route and status"),
            registry,
        }
    }

    /// `route` is a pattern from the router, never the path that was asked for.
    pub fn count_request(&self, route: &str, status: u16) {
        let labels = [("route", route.to_owned()), ("status", status.to_string())];
        self.requests.get_or_create(&labels).inc();
    }
}

/// Adds one to a gauge for as long as it lives.
pub struct Counted(&'static Gauge);

impl Counted {
    pub fn by(gauge: &'static Gauge) -> Counted {
        gauge.inc();
        Counted(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

/// Answers `GET /metrics` at `address` until the process ends.
pub async fn publish_metrics(address: &str) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await.with_context(|| {
        format!(
            "cannot listen on {address}. Give --metrics-listen an address of this computer and a \
             free port, as in 127.0.0.1:9464"
        )
    })?;
    tracing::info!(address = %listener.local_addr()?, "serving /metrics");
    let scrape = async || {
        let mut text = String::new();
        encode(&mut text, &METRICS.registry).expect("writing to a string cannot fail");
        ([(header::CONTENT_TYPE, CONTENT_TYPE)], text)
    };
    tokio::spawn(axum::serve(listener, Router::new().route("/metrics", get(scrape))).into_future());
    Ok(())
}
