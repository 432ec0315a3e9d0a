//! Who a visitor is: guests, accounts, their sessions, and the ways back in.

pub mod entry;
mod guest_names;
pub mod mail;
pub mod manage;
pub mod name;
mod password;
pub mod recovery;
pub mod secret;
pub mod session;
mod throttle;

use password::Hasher;
use throttle::Throttle;

pub struct Accounts {
    hasher: Hasher,
    throttle: Throttle,
    pub mailer: Option<mail::Mailer>,
}

impl Accounts {
    pub fn new(mailer: Option<mail::Mailer>, throttled: bool) -> Accounts {
        Accounts { hasher: Hasher::default(), throttle: Throttle::new(throttled), mailer }
    }
}
