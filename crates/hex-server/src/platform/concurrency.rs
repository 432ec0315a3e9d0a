//! Limits on how much is done at once for each key.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::error::Result;

type Counts<K> = Arc<Mutex<HashMap<K, usize>>>;

pub struct ConcurrencyLimit<K> {
    most: usize,
    counts: Counts<K>,
}

/// Counts toward its key's limit until it is dropped.
pub struct Permit<K: Copy + Eq + Hash> {
    key: K,
    weight: usize,
    counts: Counts<K>,
}

impl<K: Copy + Eq + Hash> ConcurrencyLimit<K> {
    pub fn new(most: usize) -> ConcurrencyLimit<K> {
        ConcurrencyLimit { most, counts: Arc::default() }
    }

    /// A permit, or the limit if all are taken.
    pub fn take(&self, key: K) -> Result<Permit<K>, usize> {
        self.take_many(key, 1)
    }

    /// The same for one that counts as `weight`.
    pub fn take_many(&self, key: K, weight: usize) -> Result<Permit<K>, usize> {
        let mut counts = self.counts.lock();
        let count = counts.get(&key).unwrap_or(&0) + weight;
        if count > self.most {
            return Err(self.most);
        }
        counts.insert(key, count);
        Ok(Permit { key, weight, counts: self.counts.clone() })
    }
}

impl<K: Copy + Eq + Hash> Drop for Permit<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.counts.lock().entry(self.key) {
            *count.get_mut() -= self.weight;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// An async lock for each key. Only the locks that are in use take any memory.
pub struct KeyedLock<K> {
    holders: usize,
    locks: Mutex<HashMap<K, Weak<Semaphore>>>,
}

pub type KeyedLockGuard = tokio::sync::OwnedSemaphorePermit;

impl<K: Eq + Hash> KeyedLock<K> {
    pub fn new() -> KeyedLock<K> {
        KeyedLock::shared_by(1)
    }

    /// Each of its locks can have this many holders at once.
    pub fn shared_by(holders: usize) -> KeyedLock<K> {
        KeyedLock { holders, locks: Mutex::default() }
    }

    pub async fn lock(&self, key: K) -> KeyedLockGuard {
        self.get(key).acquire_owned().await.expect("none is ever closed")
    }

    pub fn try_lock(&self, key: K) -> Option<KeyedLockGuard> {
        self.get(key).try_acquire_owned().ok()
    }

    pub fn get(&self, key: K) -> Arc<Semaphore> {
        let mut locks = self.locks.lock();
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let entry = locks.entry(key).or_default();
        let lock = entry.upgrade().unwrap_or_else(|| Semaphore::new(self.holders).into());
        *entry = Arc::downgrade(&lock);
        lock
    }
}
