//! A lock for each of any number of keys, which takes memory only while it is held or awaited.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Each key can be held `HOLDERS` times at once, and is given out in the order of asking.
pub struct Locks<K, const HOLDERS: usize = 1>(Mutex<HashMap<K, Weak<Semaphore>>>);

impl<K, const HOLDERS: usize> Default for Locks<K, HOLDERS> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, const HOLDERS: usize> Locks<K, HOLDERS> {
    pub fn lock(&self, key: K) -> impl Future<Output = OwnedSemaphorePermit> + use<K, HOLDERS> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| Semaphore::new(HOLDERS).into());
        locks.insert(key, Arc::downgrade(&lock));
        async { lock.acquire_owned().await.expect("nothing closes the semaphore") }
    }
}
