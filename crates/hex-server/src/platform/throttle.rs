//! Slowing down guessers without letting them lock an owner out.
//!
//! Every try is charged before the password is checked, so that tries in parallel all count, and a
//! right one is refunded.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use hex_store::SecretHash;
use parking_lot::Mutex;

use super::error::{Error, Result};

const WINDOW: Duration = Duration::from_mins(15);
const CHAT_WINDOW: Duration = Duration::from_secs(20);

/// Something that is counted for a window.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Counter {
    /// Wrong guesses from one address, at any accounts.
    Address(IpAddr),
    /// Wrong guesses at one account, from browsers that it does not know.
    Account(PlayerId),
    /// The same, from one address.
    AccountFrom(PlayerId, IpAddr),
    /// Wrong guesses from a browser or session that the account knows.
    Known(PlayerId, SecretHash),
    Guests(IpAddr),
    Registrations(IpAddr),
    /// Passwords checked at sign-in, right or wrong, since each takes a core for a moment.
    SignIns(IpAddr),
    /// The same for the password that a change to an account asks for.
    Changes(PlayerId),
    /// Reset links for one account, which anyone can ask for.
    ResetsFor(PlayerId),
    /// Confirmation links, which only its owner can.
    ConfirmationsFor(PlayerId),
    /// Both kinds, from one address.
    MailsFrom(IpAddr),
    /// Challenges that one player sends.
    Challenges(PlayerId),
    /// Lines that one player writes, in a window of seconds.
    ChatLines(PlayerId),
    /// The same for all who write in the lobby.
    LobbyLines,
}

/// A classroom of 60 behind one address stays well within those by address.
fn allowance(counter: Counter) -> u32 {
    match counter {
        Counter::Guests(_) | Counter::SignIns(_) => 1_000,
        Counter::Address(_) | Counter::Registrations(_) | Counter::MailsFrom(_) => 300,
        Counter::Changes(_) => 100,
        Counter::Challenges(_) => 60,
        Counter::Account(_) | Counter::LobbyLines => 30,
        Counter::AccountFrom(..) | Counter::Known(..) => 10,
        Counter::ChatLines(_) => 8,
        Counter::ResetsFor(_) | Counter::ConfirmationsFor(_) => 5,
    }
}

pub struct Throttle {
    enabled: bool,
    /// Each count, and when its window ends.
    counts: Mutex<HashMap<Counter, (u32, Instant)>>,
}

impl Throttle {
    pub fn new(enabled: bool) -> Throttle {
        Throttle { enabled, counts: Mutex::default() }
    }

    /// Charges all of `counters`, or none if one is used up.
    pub fn charge(&self, counters: &[Counter], now: Instant) -> Result<()> {
        if !self.enabled {
            return Ok(());
        }
        let mut counts = self.counts.lock();
        if counts.len() == counts.capacity() {
            counts.retain(|_, &mut (_, ends)| ends > now);
        }
        let current =
            |counter: &Counter| counts.get(counter).copied().filter(|&(_, ends)| ends > now);
        // However many strangers have guessed, an address that has not gets its one try.
        let first_try = counters.iter().any(|counter| {
            matches!(counter, Counter::AccountFrom(..))
                && current(counter).is_none_or(|(count, _)| count == 0)
        });
        let binding = counters
            .iter()
            .filter(|counter| !(first_try && matches!(counter, Counter::Account(_))));
        let used_up = binding.filter_map(|counter| {
            current(counter).filter(|&(count, _)| count >= allowance(*counter))
        });
        if let Some(ends) = used_up.map(|(_, ends)| ends).max() {
            let minutes = (ends - now).as_secs().div_ceil(60).max(1);
            let what = match counters {
                [Counter::Guests(_)] => "new guests from your address",
                [Counter::Registrations(_)] => "registrations from your address",
                [Counter::Challenges(_)] => "challenges from you",
                _ => "tries",
            };
            let message = format!("There have been too many {what}. Try again in {minutes} min.");
            return Err(Error::new(ErrorCode::RateLimited, message).with("minutes", minutes));
        }
        for &counter in counters {
            let window = if let Counter::ChatLines(_) | Counter::LobbyLines = counter {
                CHAT_WINDOW
            } else {
                WINDOW
            };
            let (count, ends) = counts
                .get(&counter)
                .copied()
                .filter(|&(_, ends)| ends > now)
                .unwrap_or((0, now + window));
            counts.insert(counter, (count + 1, ends));
        }
        Ok(())
    }

    pub fn refund(&self, counters: &[Counter]) {
        let mut counts = self.counts.lock();
        for counter in counters {
            if let Some((count, _)) = counts.get_mut(counter) {
                *count = count.saturating_sub(1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guesses_allowed(throttle: &Throttle, account: u128, address: u8, now: Instant) -> usize {
        let id = format!("\"{account:032x}\"");
        let (account, address) =
            (serde_json::from_str(&id).unwrap(), IpAddr::from([192, 0, 2, address]));
        let counters = [
            Counter::Address(address),
            Counter::Account(account),
            Counter::AccountFrom(account, address),
        ];
        (0..100).take_while(|_| throttle.charge(&counters, now).is_ok()).count()
    }

    #[test]
    fn many_addresses_wear_an_account_down_to_one_try_each_and_never_to_none() {
        let (throttle, now) = (Throttle::new(true), Instant::now());
        assert_eq!(
            [1, 2, 3, 4, 5].map(|address| guesses_allowed(&throttle, 1, address, now)),
            [10, 10, 10, 1, 1]
        );
        assert_eq!(guesses_allowed(&throttle, 1, 1, now + WINDOW), 10);
    }

    #[test]
    fn accounts_and_sign_ins_are_limited_however_good_their_passwords() {
        let (throttle, now, address) = (Throttle::new(true), Instant::now(), [192, 0, 2, 1].into());
        let allowed =
            |counter| (0..2_000).take_while(|_| throttle.charge(&[counter], now).is_ok()).count();
        assert_eq!(
            [Counter::Registrations(address), Counter::SignIns(address)].map(allowed),
            [300, 1_000]
        );
    }

    #[test]
    fn one_address_cannot_try_every_account() {
        let (throttle, now) = (Throttle::new(true), Instant::now());
        assert_eq!(
            (0..50).map(|account| guesses_allowed(&throttle, account, 1, now)).sum::<usize>(),
            300
        );
    }
}
