//! Counting what is open at once, up to a limit for each key.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;

type Counts<K> = Arc<Mutex<HashMap<K, usize>>>;

pub struct Tally<K> {
    most: usize,
    counts: Counts<K>,
}

/// One of a key's places, which is given back when this is dropped.
pub struct Place<K: Copy + Eq + Hash> {
    key: K,
    counts: Counts<K>,
}

impl<K: Copy + Eq + Hash> Tally<K> {
    pub fn new(most: usize) -> Tally<K> {
        Tally { most, counts: Arc::default() }
    }

    /// A place, or the limit if all are taken.
    pub fn take(&self, key: K) -> Result<Place<K>, usize> {
        let mut counts = self.counts.lock();
        let count = counts.entry(key).or_default();
        if *count >= self.most {
            return Err(self.most);
        }
        *count += 1;
        Ok(Place { key, counts: self.counts.clone() })
    }
}

impl<K: Copy + Eq + Hash> Drop for Place<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.counts.lock().entry(self.key) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
