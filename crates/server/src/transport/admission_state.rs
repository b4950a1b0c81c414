//! What the server's systems and its admission service tell each other.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use witch_net::lightyear_internals::token::Nonce;
use witch_protocol::{Digest, PlayerName, admission::Status};

use super::{bans::Bans, origin::Origin, shared::lock, token_bucket::TokenBucket};

/// As long as a token lasts.
const PENDING_LIFE: Duration = Duration::from_secs(30);
const MAX_PENDING: usize = 1024;
/// A client may still be downloading a stage or a replay that has been replaced.
const DOWNLOADS_KEPT: usize = 3;
const MAX_PREFIXES: usize = 4096;

/// Whom a connect token was minted for.
#[derive(Clone)]
pub(crate) struct PendingAuth {
    /// The id in the token.
    pub client_id: u64,
    pub name: PlayerName,
    pub claim: Digest,
    pub person: Digest,
    pub origin: Origin,
}

/// The server as it was at its last update.
#[derive(Clone, Default)]
pub(crate) struct StatusSnapshot {
    pub status: Status,
    /// One for each place that is taken, or kept for someone who may return.
    pub claims: Vec<Digest>,
}

/// What one address prefix may still do.
#[derive(Clone, Copy)]
pub(super) struct RateLimits {
    pub wrong_passwords: TokenBucket,
    pub wrong_admin_passwords: TokenBucket,
    /// For tokens, stages and replays.
    pub requests: TokenBucket,
}

const RATE_LIMITS: RateLimits = RateLimits {
    wrong_passwords: TokenBucket::new(10.0, 0.1),
    wrong_admin_passwords: TokenBucket::new(10.0, 0.1),
    requests: TokenBucket::new(200.0, 4.0),
};

/// What clients may download by its hash, newest first.
#[derive(Default)]
pub(crate) struct Downloads(Mutex<VecDeque<(Digest, Arc<[u8]>)>>);

impl Downloads {
    pub fn add(&self, bytes: Vec<u8>) -> Digest {
        let hash = Digest::of(&bytes);
        let mut offers = lock(&self.0);
        offers.push_front((hash, bytes.into()));
        offers.truncate(DOWNLOADS_KEPT);
        hash
    }

    pub(super) fn get(&self, hash: Digest) -> Option<Arc<[u8]>> {
        lock(&self.0).iter().find(|(own, _)| *own == hash).map(|(_, bytes)| bytes.clone())
    }
}

pub(crate) struct AdmissionState {
    snapshot: Mutex<StatusSnapshot>,
    bans: Mutex<Bans>,
    /// With the time at which each was minted.
    pending: Mutex<VecDeque<(Nonce, Instant, PendingAuth)>>,
    pub stages: Downloads,
    /// Only of matches that have ended.
    pub replays: Downloads,
    rate_limits: Mutex<HashMap<Origin, RateLimits>>,
}

impl AdmissionState {
    pub fn new(bans: Bans) -> Self {
        Self {
            snapshot: Mutex::default(),
            bans: Mutex::new(bans),
            pending: Mutex::default(),
            stages: Downloads::default(),
            replays: Downloads::default(),
            rate_limits: Mutex::default(),
        }
    }

    pub fn snapshot(&self) -> MutexGuard<'_, StatusSnapshot> {
        lock(&self.snapshot)
    }

    pub fn bans(&self) -> MutexGuard<'_, Bans> {
        lock(&self.bans)
    }

    pub(super) fn expect(&self, nonce: Nonce, auth: PendingAuth, now: Instant) {
        let mut pending = lock(&self.pending);
        pending.retain(|&(_, minted, _)| now - minted < PENDING_LIFE);
        if pending.len() == MAX_PENDING {
            pending.pop_front();
        }
        pending.push_back((nonce, now, auth));
    }

    /// Each token serves once, so a connection request that was overheard cannot be sent again.
    pub(super) fn redeem(&self, nonce: Nonce, now: Instant) -> Option<PendingAuth> {
        let mut pending = lock(&self.pending);
        let index = pending.iter().position(|&(own, minted, _)| own == nonce && now - minted < PENDING_LIFE)?;
        pending.remove(index).map(|(.., auth)| auth)
    }

    pub(super) fn with_rate_limits<T>(
        &self,
        origin: Origin,
        now: Instant,
        apply: impl FnOnce(&mut RateLimits) -> T,
    ) -> T {
        let mut all = lock(&self.rate_limits);
        if all.len() >= MAX_PREFIXES {
            all.retain(|_, limits| !limits.wrong_passwords.is_full(now) || !limits.wrong_admin_passwords.is_full(now));
        }
        if all.len() >= MAX_PREFIXES {
            all.clear();
        }
        apply(all.entry(origin.prefix()).or_insert(RATE_LIMITS))
    }
}
