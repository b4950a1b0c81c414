//! What the game's thread and the threads that take calls and datagrams tell each other.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use witch_net::{Digest, PlayerName, admission::Status};

use crate::{
    allowance::TokenBucket,
    bans::{Bans, address_prefix},
    lock,
};

/// As long as a token lasts.
const PASS_LIFE: Duration = Duration::from_secs(30);
const MAX_PASSES: usize = 1024;
/// A guest may still be fetching one that has been replaced.
const OFFERS_KEPT: usize = 3;
const MAX_HOUSEHOLDS: usize = 4096;

/// Leave for one connection, given with a token.
#[derive(Clone)]
pub(crate) struct PendingAuth {
    /// Her token's.
    pub client_id: u64,
    pub name: PlayerName,
    pub claim: Digest,
    pub person: Digest,
    pub address: IpAddr,
}

/// A token's nonce, which its connection request repeats in the clear.
pub(crate) type Nonce = [u8; 24];

#[derive(Clone, Default)]
pub(crate) struct StatusSnapshot {
    pub status: Status,
    /// One for each place that is taken, or kept for someone who may return.
    pub claims: Vec<Digest>,
}

/// What one household may still do.
#[derive(Clone, Copy)]
pub(super) struct Allowances {
    pub wrong_passwords: TokenBucket,
    pub wrong_admin_passwords: TokenBucket,
    /// Tokens, stages and replays.
    pub services: TokenBucket,
}

const FRESH: Allowances = Allowances {
    wrong_passwords: TokenBucket::new(10.0, 0.1),
    wrong_admin_passwords: TokenBucket::new(10.0, 0.1),
    services: TokenBucket::new(200.0, 4.0),
};

/// What guests may fetch by its hash, newest first.
#[derive(Default)]
pub(crate) struct Offers(Mutex<VecDeque<(Digest, Arc<[u8]>)>>);

impl Offers {
    pub fn add(&self, bytes: Vec<u8>) -> Digest {
        let (hash, mut offers) = (Digest::of(&bytes), lock(&self.0));
        offers.push_front((hash, bytes.into()));
        offers.truncate(OFFERS_KEPT);
        hash
    }

    pub(super) fn get(&self, hash: Digest) -> Option<Arc<[u8]>> {
        lock(&self.0).iter().find(|(own, _)| *own == hash).map(|(_, bytes)| bytes.clone())
    }
}

pub(crate) struct AdmissionState {
    board: Mutex<StatusSnapshot>,
    bans: Mutex<Bans>,
    passes: Mutex<VecDeque<(Nonce, Instant, PendingAuth)>>,
    pub stages: Offers,
    /// Only of matches that have ended.
    pub replays: Offers,
    allowances: Mutex<HashMap<IpAddr, Allowances>>,
}

impl AdmissionState {
    pub fn new(bans: Bans) -> Self {
        Self {
            board: Mutex::default(),
            bans: Mutex::new(bans),
            passes: Mutex::default(),
            stages: Offers::default(),
            replays: Offers::default(),
            allowances: Mutex::default(),
        }
    }

    pub fn board(&self) -> MutexGuard<'_, StatusSnapshot> {
        lock(&self.board)
    }

    pub fn bans(&self) -> MutexGuard<'_, Bans> {
        lock(&self.bans)
    }

    pub(super) fn issue(&self, nonce: Nonce, auth: PendingAuth) {
        let mut passes = lock(&self.passes);
        passes.retain(|(_, issued, _)| issued.elapsed() < PASS_LIFE);
        if passes.len() == MAX_PASSES {
            passes.pop_front();
        }
        passes.push_back((nonce, Instant::now(), auth));
    }

    /// Each serves once, so a request that was overheard cannot be sent again.
    pub fn redeem(&self, nonce: &[u8]) -> Option<PendingAuth> {
        let mut passes = lock(&self.passes);
        let index = passes.iter().position(|(own, issued, _)| own == nonce && issued.elapsed() < PASS_LIFE)?;
        passes.remove(index).map(|(.., auth)| auth)
    }

    pub(super) fn with_allowances<T>(&self, address: IpAddr, use_them: impl FnOnce(&mut Allowances) -> T) -> T {
        let mut all = lock(&self.allowances);
        if all.len() >= MAX_HOUSEHOLDS {
            all.retain(|_, own| !own.wrong_passwords.is_whole() || !own.wrong_admin_passwords.is_whole());
        }
        if all.len() >= MAX_HOUSEHOLDS {
            all.clear();
        }
        use_them(all.entry(address_prefix(address)).or_insert(FRESH))
    }
}
