//! The rules, a sentence at a time. Every scenario runs in both seat orders.

mod backlash;
mod blows;
mod bodies;
mod buildings;
mod crystal;
mod fallen;
mod familiars;
mod footprints;
mod friendly_fire;
mod ghosts;
mod grip;
mod hearing;
mod hiding;
mod items;
mod mist;
mod parries;
mod pincers;
mod potions;
mod properties;
mod same_tick;
mod score;
mod sight;
mod spells;
mod summons;
mod talk;
mod the_loop;
mod throws;

use crate::support::scenario::*;

/// The cursed Cora stands within reach of Ada, who faces `ada_faces`. East is away from her.
fn cora_meets_ada(ada_faces: glam::Vec2) -> Scenario {
    Scenario::new().witch(CORA, (0.0, 0.0), EAST).curse(CORA).witch(ADA, (1.5, 0.0), ada_faces)
}

/// Cora faces north, with Ada on her right and Bea on her left, both facing her.
fn cora_between_ada_and_bea() -> Scenario {
    Scenario::new().witch(CORA, (0.0, 0.0), NORTH).curse(CORA).witch(ADA, (1.5, 0.0), WEST).witch(
        BEA,
        (-1.5, 0.0),
        EAST,
    )
}

fn degrees(angle: f32) -> glam::Vec2 {
    glam::Vec2::from_angle(angle.to_radians())
}

fn cora() -> Scenario {
    Scenario::new().witch(CORA, (0.0, 0.0), EAST).curse(CORA)
}
