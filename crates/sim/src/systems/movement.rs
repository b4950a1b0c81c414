//! Bodies move, and block each other softly.

use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::RngExt;

use crate::state::{Alive, Chance, Physique, Stage, Will};

pub(super) fn step_bodies(stage: Res<Stage>, mut witches: Query<(&mut Physique, &mut Will), With<Alive>>) {
    for (mut physique, mut will) in &mut witches {
        will.moment = physique.0.step(&will.intent, &stage.rules, &stage.map);
    }
}

/// Two bodies that overlap each give half the way, so one who walks on can nudge another aside.
pub(super) fn part_bodies(
    stage: Res<Stage>,
    mut chance: ResMut<Chance>,
    mut witches: Query<&mut Physique, With<Alive>>,
) {
    let radius = stage.rules.body_radius_m;
    // Every push is worked out from the same positions, so the order of seats does not matter.
    let places: Vec<Vec2> = witches.iter().map(|physique| physique.0.pose.at).collect();
    let mut pushes = vec![Vec2::ZERO; places.len()];
    for (one, here) in places.iter().enumerate() {
        for (other, there) in places[..one].iter().enumerate() {
            let overlap = 2.0 * radius - here.distance(*there);
            if overlap > 0.0 {
                let away = (here - there)
                    .try_normalize()
                    .unwrap_or_else(|| Vec2::from_angle(chance.ties.random_range(0.0..TAU)));
                pushes[one] += away * overlap / 2.0;
                pushes[other] -= away * overlap / 2.0;
            }
        }
    }
    for (mut physique, push) in witches.iter_mut().zip(pushes) {
        physique.0.pose.at = stage.map.slide(physique.0.pose.at, push, radius);
    }
}
