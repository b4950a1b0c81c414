//! A match that has been read, and can be looked at from any moment.

use std::{ops::Range, sync::Arc};

use glam::Vec2;
use witch_map::Map;
use witch_sim::{
    Action, Fall, FallenBody, Fixtures, Loot, MAX_BODIES, MAX_PLAYERS, Missile, Notice, Phase, Public, RoundLayout,
    Rules, Seat, Sighting, View,
};

use crate::Summary;

/// Whatever moves farther than this between two frames has teleported, or is another thing.
const JUMP_M: f32 = 2.5;

pub struct Replay {
    pub summary: Summary,
    pub map: Arc<Map>,
    pub rules: Arc<Rules>,
    /// The match log, as `--log` writes it.
    pub log: String,
    /// In order of time, from tick 0. There is at least one.
    pub(crate) states: Vec<State>,
    /// Each with the tick of its fall, in order of time.
    pub(crate) bodies: Vec<(u32, FallenBody)>,
}

pub(crate) struct State {
    pub tick: u32,
    pub public: Public,
    pub cursed: Option<Seat>,
    pub witches: Vec<Sighting>,
    pub missiles: Vec<Missile>,
    pub items: Arc<[Loot]>,
    /// Only the doors and books that are not as they began.
    pub fixtures: Arc<Fixtures>,
    pub layout: RoundLayout,
    /// Since the last state.
    pub notices: Vec<Notice>,
}

/// A replay does not store them: each lies where its witch was last recorded.
pub(crate) fn bodies_in(states: &[State]) -> Vec<(u32, FallenBody)> {
    let falls = states.array_windows().flat_map(|[before, after]| {
        let fallen = before.witches.iter().filter(|witch| !after.public.alive.contains(witch.seat));
        fallen.map(|witch| (after.tick, FallenBody { seat: witch.seat, at: witch.pose.at.into() }))
    });
    falls.take(MAX_PLAYERS).collect()
}

impl Replay {
    pub fn last_tick(&self) -> u32 {
        self.states[self.states.len() - 1].tick
    }

    /// How many states there are up to and at a tick.
    fn count_to(&self, tick: u32) -> usize {
        self.states.partition_point(|state| state.tick <= tick)
    }

    /// Everything at that moment as a ghost sees it, but for the notices.
    pub fn view(&self, tick: f32) -> View {
        let index = self.count_to(tick as u32) - 1;
        let (state, next) = (&self.states[index], self.states.get(index + 1).unwrap_or(&self.states[index]));
        let since = (tick - state.tick as f32).clamp(0.0, (next.tick - state.tick) as f32);
        let share = since / (next.tick - state.tick).max(1) as f32;
        let whole = since as u32;
        let witches = state.witches.iter().map(|&witch| {
            let action = match witch.action {
                Action::Striking(left) => Action::Striking(left.saturating_sub(whole)),
                other => other,
            };
            Sighting { action, ..witch.towards(next.witches.iter().copied(), share, JUMP_M) }
        });
        let missiles =
            state.missiles.iter().map(|missile| missile.towards(next.missiles.iter().copied(), share, JUMP_M));
        let fallen = &self.bodies[..self.bodies.partition_point(|&(fell, _)| fell <= state.tick)];
        let bodies = fallen[fallen.len().saturating_sub(MAX_BODIES)..].iter().map(|&(_, body)| body).collect();
        View {
            tick: state.tick + whole,
            public: Public { ticks_left: state.public.ticks_left.saturating_sub(whole), ..state.public },
            me: None,
            familiar: None,
            witches: witches.collect(),
            items: state.items.to_vec(),
            missiles: missiles.collect(),
            fixtures: Fixtures { layout: state.layout, bodies, ..Fixtures::clone(&state.fixtures) },
            cursed: state.cursed,
            notices: Vec::new(),
        }
    }

    /// What happened after the first of these ticks and up to the second, each with its tick.
    pub fn notices(&self, ticks: Range<u32>) -> impl Iterator<Item = (u32, &Notice)> {
        let states = self.states.get(self.count_to(ticks.start)..self.count_to(ticks.end)).unwrap_or_default();
        states.iter().flat_map(|state| state.notices.iter().map(|notice| (state.tick, notice)))
    }

    pub fn falls(&self) -> impl Iterator<Item = &Fall> {
        self.notices(0..u32::MAX)
            .filter_map(|(_, notice)| if let Notice::Out { how, .. } = notice { how.as_ref() } else { None })
    }

    fn survival_states(&self, round: u32) -> impl Iterator<Item = &State> {
        self.states.iter().filter(move |state| (state.public.round, state.public.phase) == (round, Phase::Survival))
    }

    /// The tick in which a round's curse fell.
    pub fn draw_tick(&self, round: u32) -> Option<u32> {
        self.survival_states(round).next().map(|state| state.tick)
    }

    /// Where a seat's witch went while a round's curse was abroad. A teleport begins a new line.
    pub fn path(&self, round: u32, seat: Seat) -> Vec<Vec<Vec2>> {
        let sightings =
            self.survival_states(round).filter_map(|state| state.witches.iter().find(|witch| witch.seat == seat));
        let points: Vec<Vec2> = sightings.map(|witch| witch.pose.at).collect();
        points.chunk_by(|one, next| one.distance(*next) < JUMP_M).map(<[Vec2]>::to_vec).collect()
    }
}
