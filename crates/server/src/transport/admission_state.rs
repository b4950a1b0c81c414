//! What the server's systems and its admission service tell each other.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, OnceLock},
    time::Duration,
};

use bevy::platform::time::Instant;
use witch_files::FileError;
use witch_net::{lightyear_internals::token::Nonce, rate_limit::TokenBucket};
use witch_protocol::{
    Digest, PlayerName, REJOIN_PERIOD,
    admission::{Refusal, Status},
};

use super::{access_entry::ListKind, access_list::AccessList, origin::Origin, shared::lock};
use crate::config::Config;

/// As long as a token lasts.
const PENDING_LIFE: Duration = Duration::from_secs(30);
const MAX_PENDING: usize = 1024;
/// A client may still be downloading a stage or a replay that has been replaced.
const DOWNLOADS_KEPT: usize = 3;
const MAX_RECENT: usize = 256;
const MAX_PREFIXES: usize = 4096;
/// A client's last try may begin at the end of its period, and take a while.
const RETURN_PERIOD: Duration = REJOIN_PERIOD.saturating_add(Duration::from_secs(30));

/// Whom a connect token was minted for.
#[derive(Clone)]
pub(crate) struct PendingAuth {
    /// The id in the token.
    pub client_id: u64,
    pub name: PlayerName,
    pub claim: Digest,
    pub person: Digest,
    pub origin: Origin,
    /// It is the client that hosts this server from its menu.
    pub is_owner: bool,
    /// The client lost its connection and is coming back by itself, with all that it knew.
    pub is_rejoin: bool,
}

/// The server as it was at its last update.
#[derive(Clone, Default)]
pub(crate) struct StatusSnapshot {
    pub status: Status,
    /// One for each place that is taken, or kept for someone who may return.
    pub claims: Vec<Digest>,
    /// The identities of those who hold the places.
    pub persons: Vec<Digest>,
    pub uses_allow_list: bool,
}

/// Hashes, so that how long a comparison takes tells nothing of a password.
#[derive(Clone, Copy, Default)]
pub(super) struct Passwords {
    pub guests: Option<Digest>,
    pub admin: Option<Digest>,
}

/// Space at the ends is no part of a password, since one that is pasted often brings a line break along.
pub(super) fn hash_password(password: &str) -> Digest {
    let trimmed = password.trim();
    Digest::of(if trimmed.is_empty() { password } else { trimmed }.as_bytes())
}

/// What one address prefix may still do.
#[derive(Clone, Copy)]
pub(super) struct RateLimits {
    pub wrong_passwords: TokenBucket,
    pub wrong_admin_passwords: TokenBucket,
    /// For tokens, stages and replays.
    pub requests: TokenBucket,
    /// The same for those who have a place, so that strangers at their address or relay cannot keep them out.
    pub members_requests: TokenBucket,
}

const RATE_LIMITS: RateLimits = RateLimits {
    wrong_passwords: TokenBucket::new(10.0, 0.1),
    wrong_admin_passwords: TokenBucket::new(10.0, 0.1),
    requests: TokenBucket::new(200.0, 4.0),
    members_requests: TokenBucket::new(200.0, 4.0),
};

#[derive(Clone)]
pub(crate) struct Download {
    hash: Digest,
    pub bytes: Arc<[u8]>,
}

impl Download {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { hash: Digest::of(&bytes), bytes: bytes.into() }
    }
}

/// What clients may download by its hash, newest first.
#[derive(Default)]
pub(crate) struct Downloads(Mutex<VecDeque<(Digest, Arc<[u8]>)>>);

impl Downloads {
    pub fn add(&self, Download { hash, bytes }: Download) -> Digest {
        let mut offers = lock(&self.0);
        offers.push_front((hash, bytes));
        offers.truncate(DOWNLOADS_KEPT);
        hash
    }

    pub(super) fn get(&self, hash: Digest) -> Option<Arc<[u8]>> {
        lock(&self.0).iter().find(|(own, _)| *own == hash).map(|(_, bytes)| bytes.clone())
    }
}

pub(crate) struct AdmissionState {
    snapshot: Mutex<StatusSnapshot>,
    pub bans: AccessList,
    pub allowed: AccessList,
    passwords: Mutex<Passwords>,
    /// Who has lately joined or been turned away, newest first, under the last name that each had.
    recent: Mutex<VecDeque<PendingAuth>>,
    /// The claims of guests with no seat whose connections have failed, and when each fell silent.
    returning: Mutex<Vec<(Digest, Instant)>>,
    /// The identity of the first in-process client, if the config says that there is an owner.
    pub(super) owner: OnceLock<Digest>,
    /// With the time at which each was minted.
    pending: Mutex<VecDeque<(Nonce, Instant, PendingAuth)>>,
    pub stages: Downloads,
    /// Only of matches that have ended.
    pub replays: Downloads,
    rate_limits: Mutex<HashMap<Origin, RateLimits>>,
}

impl AdmissionState {
    pub fn open(config: &Config) -> Result<Self, FileError> {
        let state = Self {
            snapshot: Mutex::default(),
            bans: AccessList::open(ListKind::Bans, config.state_dir.as_deref())?,
            allowed: AccessList::open(ListKind::Allowed, config.state_dir.as_deref())?,
            passwords: Mutex::default(),
            recent: Mutex::default(),
            returning: Mutex::default(),
            owner: OnceLock::new(),
            pending: Mutex::default(),
            stages: Downloads::default(),
            replays: Downloads::default(),
            rate_limits: Mutex::default(),
        };
        state.set_passwords(config);
        Ok(state)
    }

    pub fn snapshot(&self) -> MutexGuard<'_, StatusSnapshot> {
        lock(&self.snapshot)
    }

    pub fn set_passwords(&self, config: &Config) {
        let [guests, admin] = [&config.password, &config.admin_password].map(|it| it.as_deref().map(hash_password));
        *lock(&self.passwords) = Passwords { guests, admin };
    }

    pub(super) fn passwords(&self) -> Passwords {
        *lock(&self.passwords)
    }

    pub fn remember(&self, auth: PendingAuth) {
        let mut recent = lock(&self.recent);
        recent.retain(|other| other.claim != auth.claim);
        recent.push_front(auth);
        recent.truncate(MAX_RECENT);
    }

    /// Lets a guest who has dropped off the roster rejoin for a while, past the lock and the password.
    pub fn expect_back(&self, claim: Digest, silent_since: Instant) {
        let mut returning = lock(&self.returning);
        returning.retain(|&(_, since)| silent_since.saturating_duration_since(since) < RETURN_PERIOD);
        returning.push((claim, silent_since));
    }

    pub fn stop_expecting(&self, claim: Digest) {
        lock(&self.returning).retain(|&(other, _)| other != claim);
    }

    /// Whether that claim is on the roster, or is expected back.
    pub(super) fn has_place(&self, claim: Digest, now: Instant) -> bool {
        let is_expected = |&(other, since): &(Digest, Instant)| other == claim && now - since < RETURN_PERIOD;
        self.snapshot().claims.contains(&claim) || lock(&self.returning).iter().any(is_expected)
    }

    /// Whether a caller's address can change the answer that it gets.
    #[cfg(feature = "listen")]
    pub(super) fn goes_by_address(&self) -> bool {
        let has_address = |list: &AccessList| list.entries().iter().any(|entry| entry.address.is_some());
        self.passwords().guests.is_some() || has_address(&self.bans) || has_address(&self.allowed)
    }

    pub fn recent(&self) -> Vec<PendingAuth> {
        lock(&self.recent).iter().cloned().collect()
    }

    /// By what is in memory. Only a ban keeps out someone who holds a place, and nothing keeps out the owner.
    pub fn check_entry(&self, auth: &PendingAuth, now: Instant) -> Result<(), Refusal> {
        let snapshot = self.snapshot().clone();
        let is_unlisted = || snapshot.uses_allow_list && !self.allowed.contains(auth.origin, auth.person);
        match () {
            _ if auth.is_owner => Ok(()),
            _ if self.bans.contains(auth.origin, auth.person) => Err(Refusal::Banned),
            _ if snapshot.claims.contains(&auth.claim) => Ok(()),
            _ if auth.is_rejoin && !self.has_place(auth.claim, now) => Err(Refusal::PlaceLost),
            _ if snapshot.status.draining => Err(Refusal::Draining),
            _ if auth.is_rejoin => Ok(()),
            _ if snapshot.status.locked => Err(Refusal::Locked),
            _ if is_unlisted() => Err(Refusal::NotAllowed),
            _ => Ok(()),
        }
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
