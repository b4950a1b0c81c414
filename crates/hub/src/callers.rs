//! What each address may still do.

use std::{collections::HashMap, net::IpAddr, time::Instant};

use witch_net::rate_limit::{TokenBucket, subscriber};

/// Past this many, new addresses share one allowance until the table is tidied.
const MAX_CALLERS: usize = 100_000;

pub(crate) struct Allowance {
    pub requests: TokenBucket,
    pub wrong_codes: TokenBucket,
    /// Open just now.
    pub http_connections: usize,
    pub relay_connections: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            requests: TokenBucket::new(400.0, 50.0),
            wrong_codes: TokenBucket::new(10.0, 0.1),
            http_connections: 0,
            relay_connections: 0,
        }
    }
}

/// Names an allowance. It stays valid while a connection is counted under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Caller {
    Subscriber(IpAddr),
    Overflow,
}

#[derive(Default)]
pub(crate) struct Callers(HashMap<Caller, Allowance>);

impl Callers {
    pub fn identify(&self, address: IpAddr) -> Caller {
        let caller = Caller::Subscriber(subscriber(address));
        if self.0.len() < MAX_CALLERS || self.0.contains_key(&caller) { caller } else { Caller::Overflow }
    }

    pub fn allowance(&mut self, caller: Caller) -> &mut Allowance {
        self.0.entry(caller).or_default()
    }

    /// Forgets those whose allowance is as good as new.
    pub fn tidy(&mut self, now: Instant) {
        self.0.retain(|_, left| {
            let is_connected = left.http_connections + left.relay_connections > 0;
            is_connected || !left.requests.is_full(now) || !left.wrong_codes.is_full(now)
        });
    }
}
