//! How much one client may ask for. `docs/api.md` states these.

use std::num::NonZeroU32;

use governor::Quota;

/// The longest real message is about 150 bytes.
pub const MESSAGE_BYTES: usize = 8 * 1024;
/// Room for two of the longest passwords, however they are escaped.
pub const BODY_BYTES: usize = 32 * 1024;
/// How many messages may wait for a socket before it is dropped as too slow.
pub const OUTBOX_MESSAGES: usize = 512;

/// The limits that `--no-rate-limits` lifts.
pub struct Limits {
    /// For one socket.
    pub messages: Option<Quota>,
    /// For one socket.
    pub watched_games: usize,
    /// For one player.
    pub open_invites: usize,
    /// For one player, checked when they start a bot game.
    pub unfinished_games: usize,
}

impl Limits {
    pub const USUAL: Limits = Limits {
        messages: Some(
            Quota::per_second(NonZeroU32::new(50).unwrap())
                .allow_burst(NonZeroU32::new(300).unwrap()),
        ),
        watched_games: 64,
        open_invites: 50,
        unfinished_games: 30,
    };

    pub const NONE: Limits = Limits {
        messages: None,
        watched_games: usize::MAX,
        open_invites: usize::MAX,
        unfinished_games: usize::MAX,
    };
}
