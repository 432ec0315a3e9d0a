//! How much one client may ask for. `docs/reliability.md` states these.
//!
//! Those by address leave a classroom of 60, who share one, at least ten times what they need.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use rustix::process::{Resource, getrlimit};
use tokio::sync::Semaphore;

use super::concurrency::{ConcurrencyLimit, KeyedLock, Permit};
use super::error::{Error, Result};

/// The longest real message is about 150 bytes.
pub const MESSAGE_BYTES: usize = 8 * 1024;
/// Room for two of the longest passwords, however they are escaped.
pub const BODY_BYTES: usize = 32 * 1024;
/// A request's line and headers. Other sites on the same host may add cookies of their own.
pub const HEAD_BYTES: usize = 64 * 1024;
/// How many messages may wait for a socket before it is dropped as too slow.
pub const OUTBOX_MESSAGES: usize = 512;
/// The wait for a request's headers, which is also how long an idle connection is kept.
pub const HEAD_WITHIN: Duration = Duration::from_secs(20);
pub const BODY_WITHIN: Duration = Duration::from_secs(20);
/// How long a peer may take no byte of what is sent to it, or answer no ping.
pub const SILENCE: Duration = Duration::from_secs(20);

/// Files kept for the database, mail and refusals.
const SPARE_FILES: usize = 100;

/// `--no-rate-limits` lifts all of these but the site's totals.
pub struct Limits {
    /// For one socket.
    pub messages: Option<Quota>,
    /// For one socket.
    pub watched_games: usize,
    /// For one player.
    pub open_invites: usize,
    /// For one player, checked when they start a bot game.
    pub unfinished_games: usize,
    /// One address leaves some of the store's 8 connections for requests to the others.
    pub database_shares: KeyedLock<IpAddr>,
    requests: Option<DefaultKeyedRateLimiter<IpAddr>>,
    connections: ConcurrencyLimit<()>,
    connections_from: ConcurrencyLimit<IpAddr>,
    sockets: ConcurrencyLimit<()>,
    sockets_from: ConcurrencyLimit<IpAddr>,
    sockets_of: ConcurrencyLimit<PlayerId>,
}

/// Counts one connection for as long as it is held.
pub struct ConnectionPass {
    _permits: (Permit<()>, Option<Permit<IpAddr>>),
}

/// Counts one socket for as long as it is held.
pub struct SocketPass {
    _permits: (Permit<()>, Permit<IpAddr>, Permit<PlayerId>),
}

const fn quota(a_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(a_second).unwrap())
        .allow_burst(NonZeroU32::new(burst).unwrap())
}

impl Limits {
    pub fn new(enforced: bool) -> Limits {
        let most = |count| if enforced { count } else { usize::MAX };
        let files = getrlimit(Resource::Nofile).current.and_then(|files| files.try_into().ok());
        let connections = files.unwrap_or(usize::MAX).saturating_sub(SPARE_FILES);
        Limits {
            messages: enforced.then_some(quota(50, 300)),
            watched_games: most(64),
            open_invites: most(50),
            unfinished_games: most(30),
            database_shares: KeyedLock::shared_by(most(6).min(Semaphore::MAX_PERMITS)),
            requests: enforced.then(|| RateLimiter::keyed(quota(200, 3_000))),
            connections: ConcurrencyLimit::new(connections),
            connections_from: ConcurrencyLimit::new(most(5_000)),
            // A site that is full of sockets still serves its pages and its health checks.
            sockets: ConcurrencyLimit::new(connections - connections / 20),
            sockets_from: ConcurrencyLimit::new(most(1_200)),
            sockets_of: ConcurrencyLimit::new(most(40)),
        }
    }

    pub fn admit_request(&self, from: IpAddr) -> Result<()> {
        if self.requests.as_ref().is_some_and(|requests| requests.check_key(&from).is_err()) {
            let message = "Too many requests have come from your address. Try again in a moment.";
            return Err(Error::new(ErrorCode::RateLimited, message));
        }
        Ok(())
    }

    /// A trusted proxy has no address here, since it carries everyone's connections.
    pub fn admit_connection(&self, from: Option<IpAddr>) -> Result<ConnectionPass> {
        let own = from.map(|from| {
            self.connections_from
                .take(from)
                .map_err(|most| too_many("Your address has", most, "connections"))
        });
        let own = own.transpose()?;
        Ok(ConnectionPass { _permits: (self.connections.take(()).map_err(full)?, own) })
    }

    pub fn admit_socket(&self, from: IpAddr, player: PlayerId) -> Result<SocketPass> {
        let of = self.sockets_of.take(player).map_err(|most| too_many("You have", most, "tabs"))?;
        let from = self
            .sockets_from
            .take(from)
            .map_err(|most| too_many("Your address has", most, "tabs"))?;
        Ok(SocketPass { _permits: (self.sockets.take(()).map_err(full)?, from, of) })
    }

    /// Forgets the addresses that have been quiet.
    pub fn sweep(&self) {
        if let Some(requests) = &self.requests {
            requests.retain_recent();
            requests.shrink_to_fit();
        }
    }
}

fn too_many(who_has: &str, most: usize, what: &str) -> Error {
    Error::new(
        ErrorCode::TooManyConnections,
        format!("{who_has} {most} {what} open. Close one first."),
    )
}

fn full(_most: usize) -> Error {
    Error::new(ErrorCode::SiteFull, "The site is full. Try again in a moment.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection_and_a_proxy_is_not_one_address() {
        let limits = Limits { connections: ConcurrencyLimit::new(usize::MAX), ..Limits::new(true) };
        let [crowded, other] = [1, 2].map(|host| Some(IpAddr::from([192, 0, 2, host])));
        let mut passes: Vec<_> =
            (0..5_000).map(|_| limits.admit_connection(crowded).unwrap()).collect();
        let refusal = limits.admit_connection(crowded).err().unwrap();
        assert_eq!(refusal.0.code, ErrorCode::TooManyConnections);
        assert!(limits.admit_connection(other).is_ok());
        passes.extend((0..6_000).map(|_| limits.admit_connection(None).unwrap()));
        passes.swap_remove(0);
        assert!(limits.admit_connection(crowded).is_ok());
    }
}
