//! Whom a bot has seen, where and when.

use glam::Vec2;
use witch_sim::{MAX_PLAYERS, Me, Notice, Seat, SeatSet, Sighting, TICK_S, View, angle_between, seconds, ticks};

use crate::assumptions::Wits;

/// Anything faster is a teleport.
const MAX_MPS: f32 = 40.0;
/// Someone who has been out of sight for longer is a surprise again.
const EXPECTED_S: f32 = 2.0;

pub(crate) struct Memory {
    /// How many ticks she has played.
    pub now: u32,
    /// The tick in which her bleeding began.
    pub bleeding_since: Option<u32>,
    reaction_s: f32,
    glimpses: [Option<Glimpse>; MAX_PLAYERS],
    /// The seats that have an entry in `glimpses`.
    met: SeatSet,
}

/// The last time that she saw someone.
#[derive(Clone, Copy)]
struct Glimpse {
    /// The remembered facing lags the real one by her reaction time, so a quick turn can catch her out.
    witch: Sighting,
    tick: u32,
    /// She acts on this glimpse from this tick.
    noticed: u32,
    /// Known once the witch has been seen in two ticks running.
    velocity: Option<Vec2>,
}

impl Memory {
    pub fn new(wits: Wits) -> Self {
        Self {
            now: 0,
            bleeding_since: None,
            reaction_s: wits.reaction_s,
            glimpses: [None; MAX_PLAYERS],
            met: SeatSet::default(),
        }
    }

    pub fn seconds_since(&self, tick: u32) -> f32 {
        seconds(self.now - tick)
    }

    /// Whether she has had time to answer what happened in that tick.
    pub fn has_reacted_to(&self, tick: u32) -> bool {
        self.now - tick >= ticks(self.reaction_s)
    }

    fn noticed(&self, seat: Seat, within_s: f32) -> Option<&Glimpse> {
        let glimpse = self.glimpses.get(seat.index())?.as_ref()?;
        (self.now >= glimpse.noticed && self.seconds_since(glimpse.tick) <= within_s).then_some(glimpse)
    }

    /// Someone as she last saw her, if that was no longer ago than `within_s`.
    pub fn glimpse(&self, seat: Seat, within_s: f32) -> Option<Sighting> {
        self.noticed(seat, within_s).map(|glimpse| glimpse.witch)
    }

    pub fn glimpses(&self, within_s: f32) -> impl Iterator<Item = Sighting> {
        self.met.iter().filter_map(move |seat| self.glimpse(seat, within_s))
    }

    /// The nearest of [`Self::glimpses`] that passes a test.
    pub fn nearest(&self, to: Vec2, within_s: f32, passes: impl Fn(&Sighting) -> bool) -> Option<Sighting> {
        let distance = |witch: &Sighting| to.distance_squared(witch.pose.at);
        self.glimpses(within_s).filter(passes).min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Where someone should be by now and her velocity, if she was seen no longer ago than `within_s`.
    pub fn extrapolate(&self, seat: Seat, within_s: f32) -> Option<(Vec2, Vec2)> {
        let glimpse = self.noticed(seat, within_s)?;
        let velocity = glimpse.velocity?;
        Some((glimpse.witch.pose.at + velocity * self.seconds_since(glimpse.tick), velocity))
    }

    /// Whether someone, when last seen, was moving more or less straight at a place.
    pub fn is_approaching(&self, witch: &Sighting, place: Vec2) -> bool {
        let velocity = self.noticed(witch.seat, f32::INFINITY).and_then(|glimpse| glimpse.velocity);
        velocity.is_some_and(|velocity| {
            velocity.length() > 1.0 && velocity.normalize().dot((place - witch.pose.at).normalize_or_zero()) > 0.85
        })
    }

    pub fn forget(&mut self, seat: Seat) {
        self.met.remove(seat);
        if let Some(glimpse) = self.glimpses.get_mut(seat.index()) {
            *glimpse = None;
        }
    }

    pub fn observe(&mut self, view: &View, me: &Me) {
        self.now += 1;
        for &witch in &view.witches {
            let Some(glimpse) = self.glimpses.get_mut(witch.seat.index()) else { continue };
            let expected = glimpse.filter(|last| seconds(self.now - last.tick) < EXPECTED_S);
            let noticed = expected.map_or(self.now + ticks(self.reaction_s), |last| last.noticed);
            let mut new = Glimpse { witch, tick: self.now, noticed, velocity: None };
            if let Some(last) = glimpse.filter(|last| self.now - last.tick == 1) {
                // Over a network two ticks can share a view, so the velocity is smoothed over several.
                let latest = Some((witch.pose.at - last.witch.pose.at) / TICK_S).filter(|it| it.length() < MAX_MPS);
                new.velocity = latest.map(|latest| last.velocity.map_or(latest, |before| before.lerp(latest, 0.3)));
                let turn = angle_between(last.witch.pose.facing, witch.pose.facing);
                new.witch.pose.facing = last.witch.pose.facing + turn * TICK_S / self.reaction_s.max(TICK_S);
            }
            *glimpse = Some(new);
            self.met.insert(witch.seat);
        }
        self.bleeding_since = me.bleed_ticks.map(|_| self.bleeding_since.unwrap_or(self.now));
        for notice in &view.notices {
            if let Notice::Out { seat, .. } = *notice {
                self.forget(seat);
            }
        }
    }
}
