//! Bots are players: they read a [`View`], the map and their own memory, and send an [`Intent`].
//!
//! A bot plans five times a second (`hunt` when she is cursed, `survive` when she is not, and `roam`
//! when neither has anything to do) and steers towards her goal every tick.

mod hunt;
mod memory;
mod roam;
mod route;
mod steer;
mod survive;

use std::sync::Arc;

use glam::Vec2;
use rand::{RngExt, rngs::ChaCha12Rng};
use witch_map::Map;
use witch_sim::{Intent, Me, Pace, Phase, Rules, Seat, Stream, View};

use crate::{memory::Memory, route::Route};

const PLAN_EVERY_TICKS: u32 = 6;
/// How long it takes a bot to answer a surprise.
const REACTION_S: f32 = 0.3;

pub struct Bot {
    map: Arc<Map>,
    rules: Arc<Rules>,
    random: ChaCha12Rng,
    temper: Temper,
    memory: Memory,
    route: Route,
    goal: Goal,
    /// Staggers the bots, so that they do not all plan in one tick.
    planning_phase: u32,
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
        let mut random = Stream::Bot(seat).seeded(seed);
        let temper = Temper {
            brave: random.random(),
            wary_m: random.random_range(2.5..6.0),
            patience_s: random.random_range(1.0..4.0),
            glance_every_s: random.random_range(2.0..5.0),
        };
        Self {
            memory: Memory::new(&map),
            route: Route::default(),
            goal: Goal::Watch { until: 0 },
            planning_phase: random.random_range(0..PLAN_EVERY_TICKS),
            map,
            rules,
            random,
            temper,
        }
    }

    /// Call once a tick, with a view that has no margin.
    pub fn act(&mut self, view: &View) -> Intent {
        let Some(me) = &view.me else { return Intent::default() };
        self.memory.observe(view, me);
        if self.memory.now % PLAN_EVERY_TICKS == self.planning_phase {
            self.memory.survey(view, me, &self.map, &self.rules);
            self.goal = self.plan(view, me);
        }
        Intent { drink: self.wants_potion(me), ..self.steer(me, view.public.phase == Phase::Survival) }
    }

    fn plan(&mut self, view: &View, me: &Me) -> Goal {
        let urgent = if me.body.cursed { self.hunt(view, me) } else { self.survive(view, me) };
        urgent.unwrap_or_else(|| self.roam(me))
    }
}
