//! Limits on how much is done at once for each key.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::error::Result;

type Counts<K> = Arc<Mutex<HashMap<K, usize>>>;

pub struct ConcurrencyLimit<K> {
    most: usize,
    counts: Counts<K>,
}

/// Counts toward its key's limit until it is dropped.
pub struct Permit<K: Copy + Eq + Hash> {
    key: K,
    counts: Counts<K>,
}

impl<K: Copy + Eq + Hash> ConcurrencyLimit<K> {
    pub fn new(most: usize) -> ConcurrencyLimit<K> {
        ConcurrencyLimit { most, counts: Arc::default() }
    }

    /// A permit, or the limit if all are taken.
    pub fn take(&self, key: K) -> Result<Permit<K>, usize> {
        let mut counts = self.counts.lock();
        let count = counts.entry(key).or_default();
        if *count >= self.most {
            return Err(self.most);
        }
        *count += 1;
        Ok(Permit { key, counts: self.counts.clone() })
    }
}

impl<K: Copy + Eq + Hash> Drop for Permit<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.counts.lock().entry(self.key) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// An async lock for each key. Only the locks that are in use take any memory.
pub struct KeyedLock<K>(Mutex<HashMap<K, Weak<tokio::sync::Mutex<()>>>>);

pub type KeyedLockGuard = tokio::sync::OwnedMutexGuard<()>;

impl<K: Eq + Hash> KeyedLock<K> {
    pub fn new() -> KeyedLock<K> {
        KeyedLock(Mutex::default())
    }

    pub async fn lock(&self, key: K) -> KeyedLockGuard {
        self.get(key).lock_owned().await
    }

    pub fn try_lock(&self, key: K) -> Option<KeyedLockGuard> {
        self.get(key).try_lock_owned().ok()
    }

    fn get(&self, key: K) -> Arc<tokio::sync::Mutex<()>> {
        let mut locks = self.0.lock();
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let entry = locks.entry(key).or_default();
        let lock = entry.upgrade().unwrap_or_default();
        *entry = Arc::downgrade(&lock);
        lock
    }
}
