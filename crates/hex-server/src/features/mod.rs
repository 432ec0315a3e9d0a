//! What the site offers, one folder each. A feature imports from no other feature: what two of them
//! need belongs in a lower module, and what one must hear from another is an event.

pub mod accounts;
pub mod archive;
pub mod classes;
pub mod club;
pub mod community;
pub mod correspondence;
pub mod inbox;
pub mod lobby;
pub mod matchmaking;
pub mod notifications;
pub mod pages;
pub mod profiles;
pub mod puzzles;
pub mod status;
pub mod study;
pub mod sweeping;
pub mod tournaments;
pub mod watching;

use std::sync::Arc;

use crate::cluster::Cluster;
use crate::engine::{Embargo, SearchPool};
use crate::games::Games;
use crate::notify::{Inbox, Notifier};
use crate::platform::{Platform, Routes};
use crate::realtime::Presence;

/// The modules between the platform and the features.
#[derive(Clone)]
pub struct Services {
    pub cluster: Arc<Cluster>,
    pub presence: Arc<Presence>,
    pub inbox: Arc<Inbox>,
    pub notifier: Arc<Notifier>,
    pub pool: Arc<SearchPool>,
    pub embargo: Arc<Embargo>,
    pub games: Arc<Games>,
}

pub trait Feature: Send + Sync + Sized + 'static {
    /// Takes the parts that it needs, says which events it listens for, and starts its jobs.
    fn start(platform: Platform, services: Services) -> Arc<Self>;

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
    }
}
