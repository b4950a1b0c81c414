//! Bots are players: they read a [`View`], the map and their own memory, and send an [`Intent`].
//!
//! A bot plans five times a second (`hunt` when she is cursed, `survive` when she is not, and `roam`
//! when nothing else calls) and steers towards her goal every tick.

mod clues;
mod hide;
mod hindrances;
mod hunt;
mod memory;
mod roam;
mod route;
mod skill;
mod steer;
mod survive;
mod talk;
mod throw;

use std::sync::Arc;

use glam::Vec2;
use rand::{RngExt, rngs::ChaCha12Rng};
use witch_map::Map;
use witch_sim::{Deed, Intent, Me, Pace, Phase, Phrase, Rules, Seat, Stream, View};

pub use crate::skill::Skill;
use crate::{clues::Clues, memory::Memory, route::Route, skill::Wits};

const PLAN_EVERY_TICKS: u32 = 6;

pub struct Bot {
    map: Arc<Map>,
    rules: Arc<Rules>,
    random: ChaCha12Rng,
    wits: Wits,
    temper: Temper,
    memory: Memory,
    clues: Clues,
    route: Route,
    goal: Goal,
    /// Staggers the bots, so that they do not all plan in one tick.
    planning_phase: u32,
    /// The ticks from which she may do each of these again.
    next_throw: u32,
    next_door: u32,
    next_hide: u32,
    next_listen: u32,
    next_saying: [u32; Phrase::ALL.len()],
}

/// What sets one bot apart from another, for a whole match.
struct Temper {
    /// She stands and fights a known Cursed One, and does not only flee.
    brave: bool,
    /// How close a stranger may come before she turns to watch her.
    wary_m: f32,
    /// How long she waits for a victim's back before she strikes from the front.
    patience_s: f32,
    /// How often she looks over her shoulder while the curse is abroad.
    glance_every_s: f32,
    /// The chance that she turns to a sound behind her.
    alertness: f64,
    /// She spends some of each round in hiding.
    shy: bool,
    /// She calls others to follow her.
    sociable: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Goal {
    Travel {
        to: Vec2,
        pace: Pace,
    },
    /// Stand, rest and look about, until that tick.
    Watch {
        until: u32,
    },
    /// Stand and look at one place, until that tick.
    Face {
        at: Vec2,
        until: u32,
    },
    /// Go there and crouch, until that tick.
    Hide {
        at: Vec2,
        until: u32,
    },
    /// Throw what is in the slot, by that tick or not at all.
    Throw {
        slot: u8,
        at: Vec2,
        until: u32,
    },
    /// Face a stranger and keep out of her reach.
    Guard(Seat),
    Flee {
        from: Seat,
        to: Vec2,
    },
    /// Close in and strike.
    Attack {
        seat: Seat,
        since: u32,
        from_behind: bool,
    },
}

impl Bot {
    pub fn new(map: Arc<Map>, rules: Arc<Rules>, seat: Seat, seed: u64) -> Self {
        Self::skilled(map, rules, seat, seed, Skill::default())
    }

    pub fn skilled(map: Arc<Map>, rules: Arc<Rules>, seat: Seat, seed: u64, skill: Skill) -> Self {
        let (mut random, wits) = (Stream::Bot(seat).seeded(seed), skill.wits());
        let temper = Temper {
            brave: random.random(),
            wary_m: random.random_range(2.5..6.0),
            patience_s: random.random_range(1.0..4.0) * wits.patience,
            glance_every_s: random.random_range(2.0..5.0) / wits.wariness,
            alertness: (random.random_range(0.2..0.7) * f64::from(wits.wariness)).min(1.0),
            shy: random.random_bool(0.35),
            sociable: random.random_bool(0.3),
        };
        Self {
            memory: Memory::new(&map),
            clues: Clues::default(),
            route: Route::default(),
            next_throw: 0,
            next_door: 0,
            next_hide: 0,
            next_listen: 0,
            next_saying: Default::default(),
            goal: Goal::Watch { until: 0 },
            planning_phase: random.random_range(0..PLAN_EVERY_TICKS),
            map,
            rules,
            random,
            wits,
            temper,
        }
    }

    /// Call once a tick, with a view that has no margin.
    pub fn act(&mut self, view: &View) -> Intent {
        let Some(me) = &view.me else { return Intent::default() };
        self.memory.observe(view, me);
        self.clues.observe(view, self.memory.now);
        let mut say = None;
        if self.memory.now % PLAN_EVERY_TICKS == self.planning_phase {
            self.memory.survey(view, me, &self.map, &self.rules);
            self.goal = self.plan(view, me);
            say = self.speak(view, me);
        }
        // The Cursed One glances about like anyone, to blend in, except when she has tracks to read.
        let is_tracking = me.body.cursed && self.clues.has_trail();
        let intent = self.steer(me, view.public.phase == Phase::Survival && !is_tracking);
        let intent = self.mind_hindrances(intent, view, me);
        let deed = self.wants_potion(me).then_some(Deed::Drink).or(intent.deed).or_else(|| self.make_room(view, me));
        Intent { deed, say, ..intent }
    }

    /// In place of [`Self::act`]: she walks to a place as she would to any, and heeds nothing else.
    pub fn walk_to(&mut self, view: &View, to: Vec2) -> Intent {
        let Some(me) = &view.me else { return Intent::default() };
        self.memory.observe(view, me);
        self.goal = Goal::Travel { to, pace: Pace::Walk };
        let intent = self.steer(me, false);
        self.mind_hindrances(intent, view, me)
    }

    fn plan(&mut self, view: &View, me: &Me) -> Goal {
        let urgent = match self.goal {
            Goal::Throw { until, .. } if self.memory.now < until => Some(self.goal),
            _ if me.body.cursed => self.hunt(view, me),
            _ => self.survive(view, me).or_else(|| self.follow(me)).or_else(|| self.hide(view, me)),
        };
        urgent.unwrap_or_else(|| self.roam(me))
    }
}
