//! What the hub's tasks share.

use std::{
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use witch_protocol::hub::HubInfo;

use crate::{
    callers::Callers,
    config::{HubConfig, Limits},
    metrics::Metrics,
    rooms::Rooms,
};

pub(crate) struct HubState {
    pub info: HubInfo,
    pub limits: Limits,
    pub metrics: Metrics,
    trusted_proxies: Vec<IpAddr>,
    rooms: Mutex<Rooms>,
    callers: Mutex<Callers>,
}

impl HubState {
    pub fn new(config: &HubConfig, info: HubInfo) -> Self {
        Self {
            info,
            limits: config.limits,
            metrics: Metrics::default(),
            trusted_proxies: config.trusted_proxies.iter().map(IpAddr::to_canonical).collect(),
            rooms: Mutex::default(),
            callers: Mutex::default(),
        }
    }

    pub fn is_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.contains(&address.to_canonical())
    }

    pub fn rooms(&self) -> MutexGuard<'_, Rooms> {
        lock(&self.rooms)
    }

    pub fn callers(&self) -> MutexGuard<'_, Callers> {
        lock(&self.callers)
    }

    pub fn tidy(&self) {
        self.rooms().tidy(Instant::now());
        self.callers().tidy(Instant::now());
    }
}

/// No holder leaves what it guards half changed, so another's panic does not matter.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
