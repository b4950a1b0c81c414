//! What the host and the guests have decided about who may come and speak. It lasts until the server closes.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use witch_protocol::Digest;

/// How long a vote to kick counts.
const VOTE_LIFE: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
pub(crate) struct Moderation {
    pub is_locked: bool,
    /// No match begins, and the server closes once none is on.
    pub is_draining: bool,
    /// By identity, so that joining again lifts none. With when each ends, if it does.
    mutes: Vec<(Digest, Option<Instant>)>,
    votes: Vec<Vote>,
}

/// Between identities, so that several windows of one data folder have one vote.
struct Vote {
    voter: Digest,
    target: Digest,
    cast_at: Instant,
}

impl Moderation {
    pub fn mute(&mut self, person: Digest, until: Option<Instant>) {
        self.unmute(person);
        self.mutes.push((person, until));
    }

    pub fn unmute(&mut self, person: Digest) {
        self.mutes.retain(|&(muted, _)| muted != person);
    }

    pub fn is_muted(&self, person: Digest, now: Instant) -> bool {
        self.mutes.iter().any(|&(muted, until)| muted == person && until.is_none_or(|until| now < until))
    }

    /// Each has one vote at a time. Returns all who now vote against the target.
    pub fn vote(&mut self, voter: Digest, target: Digest, now: Instant) -> Vec<Digest> {
        self.votes.retain(|vote| vote.voter != voter && now - vote.cast_at < VOTE_LIFE);
        self.votes.push(Vote { voter, target, cast_at: now });
        self.votes.iter().filter(|vote| vote.target == target).map(|vote| vote.voter).collect()
    }
}
