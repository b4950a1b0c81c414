//! The components and resources in a match's private world. None of them leaves this crate.

use std::{collections::VecDeque, sync::Arc};

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::rngs::ChaCha12Rng;
use witch_map::Map;

use crate::{Body, Cause, Event, Fall, Intent, Logged, Moment, Pose, Public, Rules, Seat, SeatSet};

#[derive(Component)]
#[require(Will, Trail, Blow)]
pub(crate) struct Witch(pub Seat);

/// Marks a witch until she is out.
#[derive(Component)]
pub(crate) struct Alive;

#[derive(Component)]
pub(crate) struct Physique(pub Body);

/// What she asked for in this tick, and what came of it.
#[derive(Component, Default)]
pub(crate) struct Will {
    pub intent: Intent,
    pub moment: Option<Moment>,
}

#[derive(Component, Clone, Copy)]
pub(crate) struct Vitals {
    /// At 0 she has a [`MortalWound`], which is settled before the tick ends.
    pub health: f32,
    pub bleed_ticks: Option<u32>,
}

/// Her poses at the ends of the last ticks, newest first, to judge blows by what was seen.
#[derive(Component, Default)]
pub(crate) struct Trail(pub VecDeque<Pose>);

/// The blow that she is winding up.
#[derive(Component, Default)]
pub(crate) struct Blow(pub Option<WindUp>);

#[derive(Debug, Clone, Copy)]
pub(crate) struct WindUp {
    pub began: u32,
    pub target: Option<Seat>,
    pub from_behind: bool,
    /// It began in a survival period that has not ended since, so it can do more than shove.
    pub in_earnest: bool,
}

#[derive(Resource)]
pub(crate) struct Stage {
    pub map: Arc<Map>,
    pub rules: Arc<Rules>,
}

/// The witches' entities, in seat order.
#[derive(Resource)]
pub(crate) struct Seats(pub Vec<Entity>);

impl std::ops::Index<Seat> for Seats {
    type Output = Entity;

    fn index(&self, seat: Seat) -> &Entity {
        &self.0[seat.index()]
    }
}

#[derive(Resource)]
pub(crate) struct Clock(pub Public);

#[derive(Resource, Default)]
pub(crate) struct Log {
    /// The tick being played, counted from 1.
    pub tick: u32,
    pub entries: Vec<Logged>,
}

impl Log {
    pub fn record(&mut self, event: Event) {
        self.entries.push(Logged { tick: self.tick, event });
    }
}

#[derive(Resource)]
pub(crate) struct Chance {
    pub curse: ChaCha12Rng,
    pub placement: ChaCha12Rng,
    pub ties: ChaCha12Rng,
}

#[derive(Resource)]
pub(crate) struct Curse {
    /// Present throughout a survival period, and at no other time.
    pub current: Option<CursedOne>,
    /// Those who have not been cursed since the pool was last filled.
    pub pool: SeatSet,
    pub last: Option<Seat>,
    pub staged_draws: VecDeque<Seat>,
}

pub(crate) struct CursedOne {
    pub seat: Seat,
    /// She has the scent once no more than this is left on the clock.
    pub scent_from_ticks: u32,
    pub scent: Option<f32>,
    /// Who has struck her lately, and in which tick.
    pub struck_by: Vec<(Seat, u32)>,
}

/// The wounds that would kill in this tick. Only one of them will.
#[derive(Resource, Default)]
pub(crate) struct MortalWounds(pub Vec<MortalWound>);

#[derive(Clone)]
pub(crate) struct MortalWound {
    pub victim: Seat,
    pub by: Vec<Seat>,
    pub cause: Cause,
}

#[derive(Resource, Default)]
pub(crate) struct Falls(pub Vec<Fall>);

/// The potions that lie on the map.
#[derive(Resource)]
pub(crate) struct Potions(pub Vec<Vec2>);
