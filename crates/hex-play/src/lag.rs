use std::time::Duration;

const MOST_PER_MOVE: Duration = Duration::from_millis(500);
const GAIN_PER_MOVE: Duration = Duration::from_millis(100);
const FULL: Duration = Duration::from_secs(1);

/// How much network lag a player can still have refunded.
///
/// A client can inflate its round trip by answering pings late, so the quota is what bounds the
/// gain: one second, plus a tenth for every move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LagQuota(Duration);

impl Default for LagQuota {
    fn default() -> LagQuota {
        LagQuota(FULL)
    }
}

impl LagQuota {
    /// The most that the next move can be refunded.
    pub(crate) fn allowance(self) -> Duration {
        self.0.min(MOST_PER_MOVE)
    }

    pub(crate) fn spend(&mut self, refund: Duration) {
        self.0 = (self.0.saturating_sub(refund) + GAIN_PER_MOVE).min(FULL);
    }
}
