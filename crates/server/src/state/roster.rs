//! The people at a server. A guest who has a seat stays on the roster while the connection is down.

use std::collections::VecDeque;

use bevy::{platform::time::Instant, prelude::*};
use witch_protocol::{
    Digest,
    lobby::{GuestId, Persona},
};

use crate::transport::PendingAuth;

/// How many of those who were never cursed in their last match are remembered.
const MAX_OVERDUE: usize = 1024;

pub(crate) struct Member {
    pub id: GuestId,
    pub auth: PendingAuth,
    pub persona: Persona,
    pub ready: bool,
    /// Absent while the guest's connection is down.
    pub link: Option<Entity>,
    /// When the client was last heard, once that is long enough ago for it to be trying to rejoin.
    pub silent_since: Option<Instant>,
    /// The stage that the guest's client has.
    pub loaded: Option<Digest>,
}

#[derive(Resource, Default)]
pub(crate) struct Roster {
    /// In the order that they joined.
    pub members: Vec<Member>,
    pub leader: Option<GuestId>,
    /// The leader has said or done something since this was last cleared.
    pub leader_was_active: bool,
    last_id: GuestId,
    /// Guests who were never cursed in their last match. By claim, so that it holds if they leave and come back.
    overdue: VecDeque<Digest>,
}

impl Roster {
    pub fn add(&mut self, auth: PendingAuth, persona: Persona, link: Entity) -> GuestId {
        self.last_id.0 = self.last_id.0.wrapping_add(1);
        self.members.push(Member {
            id: self.last_id,
            auth,
            persona,
            ready: false,
            link: Some(link),
            silent_since: None,
            loaded: None,
        });
        self.last_id
    }

    pub fn get(&self, id: GuestId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn get_mut(&mut self, id: GuestId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.link.is_some())
    }

    /// How many people are connected.
    pub fn humans(&self) -> usize {
        self.present().count()
    }

    pub fn owner(&self) -> Option<GuestId> {
        self.members.iter().find(|member| member.auth.is_owner).map(|member| member.id)
    }

    /// Returns whether that guest is there to take it.
    pub fn pass_lead(&mut self, id: GuestId) -> bool {
        let is_there = self.present().any(|member| member.id == id);
        if is_there {
            self.leader = Some(id);
            self.leader_was_active = true;
        }
        is_there
    }

    /// A leader who has gone is replaced by the owner, or else by whoever has been there longest.
    pub fn keep_a_leader(&mut self) {
        if !self.present().any(|member| Some(member.id) == self.leader) {
            self.leader = self.present().min_by_key(|member| !member.auth.is_owner).map(|member| member.id);
            self.leader_was_active = true;
        }
    }

    /// Whether the guest went through the last match without being cursed.
    pub fn is_overdue(&self, member: &Member) -> bool {
        self.overdue.contains(&member.auth.claim)
    }

    pub fn record_match(&mut self, id: GuestId, was_cursed: bool) {
        let Some(claim) = self.get(id).map(|member| member.auth.claim) else { return };
        self.overdue.retain(|&other| other != claim);
        if !was_cursed {
            self.overdue.push_front(claim);
            self.overdue.truncate(MAX_OVERDUE);
        }
    }
}

impl Member {
    /// Who this is, under the present name.
    pub fn identity(&self) -> PendingAuth {
        PendingAuth { name: self.persona.name.clone(), ..self.auth.clone() }
    }
}
