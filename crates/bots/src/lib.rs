//! Bots are players: they read a [`View`], the map and their own memory, and send an [`Intent`].
//!
//! Each tick a bot takes in what she perceives (`mind`). Five times a second she chooses a goal
//! (`plan`), and each tick she steers towards it (`steer`).

mod assumptions;
mod character;
mod familiar;
mod goal;
mod mind;
mod plan;
mod steer;

use std::sync::Arc;

use glam::Vec2;
use rand::{RngExt, rngs::ChaCha12Rng};
use witch_map::{AreaSet, Map};
use witch_sim::{
    Deed, Detail, Intent, Me, Notice, Pace, Phase, Phrase, RoundLayout, Rules, Seat, SeatSet, Stream, View, seconds,
    ticks,
};

pub use crate::{
    assumptions::{Assumption, Assumptions},
    character::{Character, Skill, Style},
};
use crate::{
    assumptions::{Habits, Temper, Wits},
    goal::Goal,
    mind::{Clues, Company, KnownPlaces, Memory, Suspicion},
    steer::{Detour, Gaze, Route, Vigilance},
};

const PLAN_EVERY_TICKS: u32 = 6;

pub struct Bot {
    map: Arc<Map>,
    rules: Arc<Rules>,
    random: ChaCha12Rng,
    style: Style,
    wits: Wits,
    temper: Temper,
    habits: Habits,
    memory: Memory,
    suspicion: Suspicion,
    company: Company,
    places: KnownPlaces,
    clues: Clues,
    round: Round,
    layout: RoundLayout,
    /// The areas that she can walk in now, and those that she makes her plans in.
    walkable: AreaSet,
    clear: AreaSet,
    /// The tick of the draw for which she has set off out of the mist.
    leaves_mist_for: Option<u32>,
    /// The round for which she has backed a witch, as a familiar.
    backed_in_round: u32,
    /// She is cursed, and past pretending that she is not. Nothing else in her may go by the curse itself.
    is_hunting: bool,
    goal: Goal,
    route: Route,
    gaze: Gaze,
    detour: Detour,
    /// What she multiplies her reach by, until she next plans.
    reach_as_judged: f32,
    /// The last tick in which she had cause to move away from someone.
    retreated: Option<u32>,
    /// She goes no nearer to a crystal until this tick, since someone was in the way.
    gives_way_until: u32,
    /// The last tick in which her goal had her walk.
    last_walked: u32,
    /// She trails nobody whom she has not seen since this tick.
    left_off_stalking: u32,
    /// Staggers the bots, so that they do not all plan in one tick.
    planning_phase: u32,
    /// The ticks from which she may do each of these again.
    next_throw: u32,
    next_door: u32,
    next_listen: u32,
    next_saying: [u32; Phrase::ALL.len()],
}

/// The state that lasts from one draw of the curse to the next.
#[derive(Default)]
struct Round {
    /// She would stand and fight the Cursed One.
    brave: bool,
    /// Cursed or not, she plays as an innocent until this tick.
    blends_until: u32,
    /// How long, as the Cursed One, she has waited near others for a back.
    waited_s: f32,
    /// The witches whom she has found too well guarded to attack.
    shunned: SeatSet,
    /// The tick in which, as the Cursed One, she was last by a crystal.
    saw_crystal: Option<u32>,
}

impl Bot {
    pub fn new(map: Arc<Map>, rules: Arc<Rules>, seat: Seat, seed: u64, character: &Character) -> Self {
        let mut random = Stream::Bot(seat).seeded(seed);
        let (style, wits, temper) = character.draw(&mut random);
        let habits = character.assumptions.habits;
        Self {
            memory: Memory::new(wits),
            suspicion: Suspicion::new(wits, temper, habits),
            company: Company::new(temper, habits),
            places: KnownPlaces::new(&map, &rules),
            clues: Clues::new(habits),
            round: Round { brave: random.random_bool(temper.courage.into()), ..Round::default() },
            layout: RoundLayout::default(),
            walkable: AreaSet::ALL,
            clear: AreaSet::ALL,
            leaves_mist_for: None,
            backed_in_round: 0,
            is_hunting: false,
            goal: Goal::Watch { until: 0 },
            route: Route::new(&rules),
            gaze: Gaze::default(),
            detour: Detour::default(),
            reach_as_judged: 1.0,
            retreated: None,
            gives_way_until: 0,
            last_walked: 0,
            left_off_stalking: 0,
            planning_phase: random.random_range(0..PLAN_EVERY_TICKS),
            next_throw: 0,
            next_door: 0,
            next_listen: 0,
            next_saying: Default::default(),
            map,
            rules,
            random,
            style,
            wits,
            temper,
            habits,
        }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// How much of her next view she will read. More changes nothing that she does.
    pub fn attention(&self) -> Detail {
        if (self.memory.now + 1) % PLAN_EVERY_TICKS == self.planning_phase { Detail::Full } else { Detail::Glance }
    }

    /// Call once a tick, with a view that has no margin. Once she is a familiar, call it when [`Self::is_familiars_turn`].
    pub fn act(&mut self, view: &View) -> Intent {
        if self.style == Style::Statue {
            return Intent::default();
        }
        let Some(me) = &view.me else {
            return Intent { familiar_deed: self.act_as_familiar(view), ..Intent::default() };
        };
        let plans = self.attention() == Detail::Full;
        self.observe(view, me);
        let mut say = None;
        let mut drop = None;
        if plans {
            self.places.observe(view, me, &self.map, &self.rules, self.clear, self.memory.now);
            self.reach_as_judged = 1.0 + self.aim_error();
            self.goal = self.plan(view, me);
            say = self.speak(view, me);
            drop = self.make_room(view, me);
        }
        let vigilance = match view.public.phase {
            Phase::Survival if !self.is_hunting => Vigilance::Wary,
            // The Cursed One glances about like anyone, except when she has tracks to read.
            Phase::Survival if !self.clues.has_trail() => Vigilance::Glancing,
            // A band that never looked back would not stay one.
            Phase::Intermission if self.company.companions.count() > 0 || self.style == Style::Cooperator => {
                Vigilance::Glancing
            }
            _ => Vigilance::None,
        };
        let intent = self.steer(me, vigilance);
        let intent = self.keep_apart(intent, me);
        let intent = self.avoid_obstacles(intent, view, me);
        let intent = Intent { face: self.gaze.spin_limiter.limit(me.body.pose, intent.face), ..intent };
        let drink = self.wants_potion(view, me).then_some(Deed::Drink);
        Intent { deed: self.parry(view, me).or(drink).or(intent.deed).or(drop), say, ..intent }
    }

    /// In place of [`Self::act`]: she walks to a place as she would to any, and ignores all else.
    pub fn walk_to(&mut self, view: &View, to: Vec2) -> Intent {
        let Some(me) = &view.me else { return Intent::default() };
        self.memory.observe(view, me);
        self.goal = Goal::Travel { to, pace: Pace::Walk };
        let intent = self.steer(me, Vigilance::None);
        self.avoid_obstacles(intent, view, me)
    }

    fn observe(&mut self, view: &View, me: &Me) {
        self.memory.observe(view, me);
        self.observe_layout(view);
        self.clues.observe(view, self.memory.now);
        self.suspicion.observe(view, me, &self.memory, &self.company, &self.rules);
        self.company.observe(view, me, &self.memory, self.suspicion.sure_of());
        // The same random draws are made whoever was cursed, so that nothing she does next can tell.
        if view.notices.iter().any(|notice| matches!(notice, Notice::CurseFell { .. })) {
            self.round = Round {
                brave: self.random.random_bool(self.temper.courage.into()),
                blends_until: self.memory.now + ticks(self.temper.blend_s),
                ..Round::default()
            };
        }
        // With two left there is no secret to keep.
        let is_known = view.public.alive.count() == 2 || self.suspicion.is_unmasked();
        let has_blended = self.memory.now >= self.round.blends_until;
        self.is_hunting =
            me.body.cursed && (is_known || has_blended && (self.is_hunting || !self.keeps_feigning(view, me)));
    }

    fn observe_layout(&mut self, view: &View) {
        self.layout = view.fixtures.layout;
        self.walkable = self.layout.clear_at(view.tick);
        let is_mist_near = seconds(self.layout.draw_tick.saturating_sub(view.tick)) < self.habits.heeds_mist_s
            || self.leaves_mist_for == Some(self.layout.draw_tick);
        let clear = if is_mist_near { self.layout.clear_after_draw } else { self.walkable };
        if std::mem::replace(&mut self.clear, clear) != clear {
            self.places.forget_outside(&self.map, clear);
            self.goal = Goal::Watch { until: 0 };
        }
    }

    /// While she blends in, she spends no more than an innocent would have.
    fn stamina(&self, me: &Me) -> f32 {
        me.body.stamina / if me.body.cursed && !self.is_hunting { self.rules.curse_strength } else { 1.0 }
    }

    /// An error of her aim, in radians.
    fn aim_error(&mut self) -> f32 {
        self.wits.aim_deg.to_radians() * self.random.random_range(-1.0..1.0)
    }
}
