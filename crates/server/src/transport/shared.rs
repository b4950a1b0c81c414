use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

/// A resource that the carriers' threads use too.
#[derive(Resource, Deref)]
pub(crate) struct Shared<T: Send + Sync + 'static>(pub Arc<T>);

/// No holder leaves what it guards half changed, so another's panic does not matter.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
