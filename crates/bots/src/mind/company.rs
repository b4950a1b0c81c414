//! Whom a bot follows, and whom she has come to take for a companion.

use glam::Vec2;
use witch_sim::{MAX_PLAYERS, Me, Notice, Phase, Phrase, Said, Seat, SeatSet, Speech, TICK_S, View, seconds};

use crate::{
    assumptions::{Habits, Temper},
    mind::Memory,
};

/// A voice from this near to someone who then comes into sight, or to where her leader should be, was that
/// witch's.
const VOICE_M: f32 = 3.0;
/// She goes to a voice for this long without seeing whose it was.
const UNSEEN_CALL_S: f32 = 6.0;
/// With this many companions, her band is a trio.
const COMPANIONS: usize = 2;

pub(crate) struct Company {
    follows_s: f32,
    habits: Habits,
    pub call: Option<Call>,
    pub companions: SeatSet,
    /// Who last said "watch my back" in her sight, and when.
    pub asked_to_guard: Option<(Seat, u32)>,
    /// By seat: for how many seconds that witch has been seen nearby, and the last tick in which she was.
    together: [(f32, u32); MAX_PLAYERS],
}

/// A "follow me" that she is following.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub caller: Option<Seat>,
    pub at: Vec2,
    tick: u32,
}

impl Company {
    pub fn new(temper: Temper, habits: Habits) -> Self {
        Self {
            follows_s: temper.follows_s,
            habits,
            call: None,
            asked_to_guard: None,
            companions: SeatSet::default(),
            together: Default::default(),
        }
    }

    pub fn leader(&self) -> Option<Seat> {
        self.call?.caller
    }

    pub fn is_full(&self) -> bool {
        self.companions.count() >= COMPANIONS
    }

    pub fn is_trio(&self) -> bool {
        self.companions.count() == COMPANIONS
    }

    pub fn part_from(&mut self, seat: Seat) {
        self.companions.remove(seat);
    }

    pub fn observe(&mut self, view: &View, me: &Me, memory: &Memory, foe: Option<Seat>) {
        let now = memory.now;
        let here = me.body.pose.at;
        let companions = self.companions;
        let is_companion = |speaker: Option<Seat>| speaker.is_none_or(|seat| companions.contains(seat));
        let is_thereabouts = |seat, at: Vec2| {
            memory.extrapolate(seat, UNSEEN_CALL_S).is_some_and(|(there, _)| there.distance(at) < VOICE_M)
        };
        for notice in &view.notices {
            if let Notice::Said(Said {
                speech: Speech::Phrase(Phrase::WatchMyBack),
                speaker: Some(seat),
                at: Some(_),
                ..
            }) = *notice
                && seat != me.seat
                && self.follows_s > 0.0
            {
                self.asked_to_guard = Some((seat, now));
            }
            if let Notice::Said(Said { speech: Speech::Phrase(Phrase::FollowMe), at: Some(at), speaker, .. }) = *notice
                && speaker != Some(me.seat)
                && let speaker = speaker.or_else(|| self.leader().filter(|&leader| is_thereabouts(leader, at.metres())))
                && self.leader().map_or(!self.is_full() || is_companion(speaker), |leader| speaker == Some(leader))
            {
                self.call = Some(Call { caller: speaker, at: at.metres(), tick: now });
            }
        }
        for witch in view.witches.iter().filter(|witch| witch.seat.index() < MAX_PLAYERS) {
            if let Some(call) = self.call.as_mut().filter(|call| call.at.distance(witch.pose.at) < VOICE_M) {
                call.caller.get_or_insert(witch.seat);
            }
            // She makes no new friends while the curse is abroad.
            let may_join = view.public.phase != Phase::Survival || self.companions.contains(witch.seat);
            if may_join && witch.pose.at.distance(here) < self.habits.company_m {
                let (so_far_s, last) = &mut self.together[witch.seat.index()];
                *so_far_s = TICK_S + if seconds(now - *last) < self.habits.parted_s { *so_far_s } else { 0.0 };
                *last = now;
                if *so_far_s > self.habits.familiar_s && self.follows_s > 0.0 {
                    self.companions.insert(witch.seat);
                }
            }
        }
        let is_lost = |seat: Seat| !view.public.alive.contains(seat) || Some(seat) == foe;
        for seat in self.companions.iter() {
            if is_lost(seat) || seconds(now - self.together[seat.index()].1) > self.habits.parted_s {
                self.companions.remove(seat);
            }
        }
        // The last to join a band that turns out too large is the one to leave it.
        let is_one_too_many = self.companions.count() > COMPANIONS;
        self.call.take_if(|call| {
            let since_s = seconds(now - call.tick);
            let is_gone = call.caller.is_none_or(|seat| memory.glimpse(seat, self.habits.parted_s).is_none());
            since_s >= self.follows_s
                || call.caller.is_some_and(is_lost)
                || is_gone && since_s > UNSEEN_CALL_S
                || is_one_too_many && since_s < self.habits.parted_s
        });
    }
}
