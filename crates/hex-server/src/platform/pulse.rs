//! Notices when the whole process stands still, as it does while its virtual machine is paused.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::events::Events;

const PULSE_EVERY: Duration = Duration::from_millis(200);
/// A gap this long in the pulse means that the process was not running.
const FROZEN_AFTER: Duration = Duration::from_millis(1_500);

/// An event: the process is running again.
pub struct ProcessFroze;

/// When the process was last seen running, and how often it has frozen.
pub struct Pulse(Mutex<(Instant, u32)>);

impl Pulse {
    /// Takes the pulse on a thread of its own, so that a busy site is not mistaken for a frozen one.
    pub fn start(events: Events) -> std::io::Result<Arc<Pulse>> {
        let pulse = Arc::new(Pulse(Mutex::new((Instant::now(), 0))));
        let (weak, mut known) = (Arc::downgrade(&pulse), 0);
        std::thread::Builder::new().name("pulse".into()).spawn(move || {
            while let Some(freezes) = weak.upgrade().map(|pulse| pulse.freezes()) {
                if std::mem::replace(&mut known, freezes) != freezes {
                    tracing::warn!("the server stood still for a while; each turn starts afresh");
                    events.emit(&ProcessFroze);
                }
                std::thread::sleep(PULSE_EVERY);
            }
        })?;
        Ok(pulse)
    }

    /// How often the process has frozen. Whoever runs first after a freeze is the one to notice it,
    /// so no flag can fall before that.
    pub fn freezes(&self) -> u32 {
        let (seen_at, freezes) = &mut *self.0.lock();
        let now = Instant::now();
        *freezes += u32::from(now - *seen_at > FROZEN_AFTER);
        *seen_at = now;
        *freezes
    }
}
