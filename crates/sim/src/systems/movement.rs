//! Bodies move, and block each other softly.

use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::RngExt;

use crate::{
    Noise,
    state::{Alive, Chance, Physique, Scene, Tidings, Trail, Will, Witch},
};

pub(super) fn step_bodies(
    scene: Scene,
    mut tidings: ResMut<Tidings>,
    mut witches: Query<(&Witch, &mut Physique, &mut Will, &mut Trail), With<Alive>>,
) {
    let around = scene.surroundings();
    for (witch, mut physique, mut will, mut trail) in &mut witches {
        let (from, teleports) = (physique.0.pose.at, physique.0.is_about_to_teleport());
        will.moment = physique.0.step(&will.intent, around);
        if teleports {
            trail.teleported = Some(around.tick);
            tidings.sound(Noise::Teleport, from, witch.0);
            tidings.sound(Noise::Teleport, physique.0.pose.at, witch.0);
        }
    }
}

/// Two bodies that overlap each give half the way, so one who walks on can nudge another aside.
pub(super) fn part_bodies(scene: Scene, mut chance: ResMut<Chance>, mut witches: Query<&mut Physique, With<Alive>>) {
    let around = scene.surroundings();
    let radius = around.rules.body_radius_m;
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
    for (mut physique, push) in witches.iter_mut().zip(pushes).filter(|&(_, push)| push != Vec2::ZERO) {
        physique.0.pose.at = around.slide(physique.0.pose.at, push);
    }
}
