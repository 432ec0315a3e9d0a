//! How a module tells those above it that something has happened on this node. Any type can be an event.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::RwLock;

type Listener = Box<dyn Fn(&dyn Any) + Send + Sync>;

#[derive(Clone, Default)]
pub struct Events(Arc<RwLock<HashMap<TypeId, Vec<Listener>>>>);

impl Events {
    /// Calls `listener` with each `E` for as long as `owner` lives. It must not wait for anything.
    pub fn on<T: Send + Sync + 'static, E: 'static>(
        &self,
        owner: &Arc<T>,
        listener: fn(&Arc<T>, &E),
    ) {
        let owner = Arc::downgrade(owner);
        self.0.write().entry(TypeId::of::<E>()).or_default().push(Box::new(move |event| {
            if let (Some(owner), Some(event)) = (owner.upgrade(), event.downcast_ref()) {
                listener(&owner, event);
            }
        }));
    }

    /// Calls the listeners at once, in the order in which they were added.
    pub fn emit<E: 'static>(&self, event: &E) {
        let listeners = self.0.read_recursive();
        listeners
            .get(&TypeId::of::<E>())
            .into_iter()
            .flatten()
            .for_each(|listener| listener(event));
    }
}
