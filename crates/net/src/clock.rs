//! The time that a server and its clients go by.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};

/// The system's clock by default. Clones of a stepped clock move together, and only when one is advanced.
#[derive(Resource, Clone, Default)]
pub struct Clock(Option<Arc<Mutex<Instant>>>);

impl Clock {
    pub fn stepped() -> Self {
        Self(Some(Arc::new(Mutex::new(Instant::now()))))
    }

    pub fn is_stepped(&self) -> bool {
        self.0.is_some()
    }

    pub fn now(&self) -> Instant {
        self.0.as_ref().map_or_else(Instant::now, |now| *now.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Does nothing to the system's clock.
    pub fn advance(&self, by: Duration) {
        if let Some(now) = &self.0 {
            *now.lock().unwrap_or_else(PoisonError::into_inner) += by;
        }
    }

    /// Makes this the app's clock, which Bevy's `Time` then follows.
    pub fn install(&self, app: &mut App) {
        app.insert_resource(self.clone());
        if self.is_stepped() {
            app.add_systems(First, set_time.before(TimeSystems));
        }
    }
}

fn set_time(clock: Res<Clock>, mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(clock.now());
}
