//! An [`Intent`] as it travels. Client and server both act on the rounded form, so they agree.

use std::f32::consts::TAU;

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};
use witch_sim::{Deed, Intent, Pace};

const HEADING_STEPS: f32 = i8::MAX as f32;
const ANGLE_STEPS: f32 = 65_536.0;

/// An input holds only whole numbers, so no client can send NaN.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Reflect)]
#[reflect(opaque, no_auto_register)]
pub struct Input {
    heading: [i8; 2],
    face: Option<u16>,
    pace: Pace,
    tends: bool,
    /// The last deed that the player asked for.
    deed: Option<Deed>,
    presses: Presses,
    /// The low byte of the tick that the deed was meant for.
    deed_tick: u8,
}

/// How many deeds the player has asked for. A deed that is sent with its count happens exactly once,
/// even if an input is lost, late or repeated.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presses(u8);

impl Input {
    /// The input that follows this one, for that `tick`. Speech and a familiar's deeds travel apart, reliably.
    pub fn next(&self, intent: &Intent, tick: u32) -> Self {
        Self {
            heading: intent.heading.to_array().map(|part| (part * HEADING_STEPS).round() as i8),
            face: intent.face.map(pack_angle),
            pace: intent.pace,
            tends: intent.tends,
            deed: intent.deed.or(self.deed),
            presses: Presses(self.presses.0.wrapping_add(intent.deed.is_some().into())),
            deed_tick: if intent.deed.is_some() { tick as u8 } else { self.deed_tick },
        }
    }

    /// How many ticks late its deed is in that `tick`, as when a relay has had to send a packet again.
    pub fn ticks_late(&self, tick: u32) -> u32 {
        (tick as u8).wrapping_sub(self.deed_tick).cast_signed().max(0) as u32
    }

    /// The intent, with its deed only if that is not yet among the `answered`.
    pub fn unpack(&self, handled_presses: &mut Presses) -> Intent {
        let is_new = self.presses.0.wrapping_sub(handled_presses.0).cast_signed() > 0;
        if is_new {
            *handled_presses = self.presses;
        }
        Intent {
            heading: Vec2::from(self.heading.map(|part| f32::from(part) / HEADING_STEPS)),
            pace: self.pace,
            tends: self.tends,
            face: self.face.map(unpack_angle),
            deed: self.deed.filter(|_| is_new),
            ..Intent::default()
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
