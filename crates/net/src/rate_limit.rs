//! What a server and a hub limit their callers with.

use std::net::{IpAddr, Ipv6Addr};

use bevy::platform::time::Instant;

/// What one subscriber has: an IPv4 address, or the first half of an IPv6 one.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

/// A rate limit that allows a burst.
#[derive(Clone, Copy)]
pub struct TokenBucket {
    tokens: f32,
    capacity: f32,
    refill_per_s: f32,
    refilled_at: Option<Instant>,
}

impl TokenBucket {
    /// The bucket starts full.
    pub const fn new(capacity: f32, refill_per_s: f32) -> Self {
        Self { tokens: capacity, capacity, refill_per_s, refilled_at: None }
    }

    pub fn has(&mut self, amount: f32, now: Instant) -> bool {
        let elapsed_s = self.refilled_at.map_or(0.0, |before| (now - before).as_secs_f32());
        self.refilled_at = Some(now);
        self.tokens = (self.tokens + elapsed_s * self.refill_per_s).min(self.capacity);
        self.tokens >= amount
    }

    /// Takes nothing, and returns false, if it has less than `amount`.
    pub fn spend(&mut self, amount: f32, now: Instant) -> bool {
        let has_enough = self.has(amount, now);
        if has_enough {
            self.tokens -= amount;
        }
        has_enough
    }

    pub fn is_full(&mut self, now: Instant) -> bool {
        self.has(self.capacity, now)
    }
}
