//! An [`Intent`] as it travels. Client and server both act on the rounded form, so they agree.

use std::f32::consts::TAU;

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};
use witch_sim::{Intent, Pace};

const HEADING_STEPS: f32 = i8::MAX as f32;
const ANGLE_STEPS: f32 = 65_536.0;

/// It holds only whole numbers, so no client can send NaN.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[reflect(opaque, no_auto_register)]
pub struct Input {
    heading: [i8; 2],
    face: Option<u16>,
    pace: Pace,
    presses: Presses,
}

/// How often each button has been pressed. A press that is sent as a count happens exactly once,
/// though an input be lost, late or repeated.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presses {
    strike: u8,
    drink: u8,
}

impl Input {
    /// Packs an intent, and adds its presses to those `sent` so far.
    pub fn pack(intent: &Intent, sent: &mut Presses) -> Self {
        sent.strike = sent.strike.wrapping_add(intent.strike.into());
        sent.drink = sent.drink.wrapping_add(intent.drink.into());
        Self {
            heading: intent.heading.to_array().map(|part| (part * HEADING_STEPS).round() as i8),
            face: intent.face.map(pack_angle),
            pace: intent.pace,
            presses: *sent,
        }
    }

    /// The intent, with only those presses that are not yet among the `answered`.
    pub fn unpack(&self, answered: &mut Presses) -> Intent {
        let is_new = |count: u8, answered: &mut u8| {
            let ahead = count.wrapping_sub(*answered).cast_signed() > 0;
            if ahead {
                *answered = count;
            }
            ahead
        };
        Intent {
            heading: Vec2::from(self.heading.map(|part| f32::from(part) / HEADING_STEPS)),
            pace: self.pace,
            face: self.face.map(unpack_angle),
            strike: is_new(self.presses.strike, &mut answered.strike),
            drink: is_new(self.presses.drink, &mut answered.drink),
            rewind_ticks: 0,
        }
    }
}

impl MapEntities for Input {
    fn map_entities<M: EntityMapper>(&mut self, _: &mut M) {}
}

pub(crate) fn pack_angle(radians: f32) -> u16 {
    (radians / TAU * ANGLE_STEPS).round() as i32 as u16
}

pub(crate) fn unpack_angle(steps: u16) -> f32 {
    f32::from(steps.cast_signed()) / ANGLE_STEPS * TAU
}
