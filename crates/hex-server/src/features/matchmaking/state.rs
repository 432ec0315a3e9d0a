use std::sync::Arc;

use hex_play::PlayerId;

use super::queue::LiveQueue;
use crate::cluster::Cluster;
use crate::engine::Embargo;
use crate::games::Games;
use crate::notify::Inbox;
use crate::platform::{Database, KeyedLock, Limits, Throttle};

pub struct Matchmaking {
    pub db: Arc<Database>,
    pub limits: Arc<Limits>,
    pub throttle: Arc<Throttle>,
    pub cluster: Arc<Cluster>,
    pub inbox: Arc<Inbox>,
    pub embargo: Arc<Embargo>,
    pub games: Arc<Games>,
    pub queue: LiveQueue,
    /// Held from counting a player's invites or games until one more is stored, so that several tabs
    /// cannot pass a limit together.
    pub counting: KeyedLock<PlayerId>,
    /// Held while a correspondence seek looks for its partner, for each number of days a move.
    pub seeking_days: KeyedLock<u32>,
}
