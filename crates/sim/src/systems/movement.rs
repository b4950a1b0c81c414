//! Bodies move, and block each other softly.

use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::RngExt;

use crate::{
    Noise,
    state::{Alive, BodyComponent, PoseHistory, RandomStreams, Scene, TickEvents, TickInput, Witch},
};

pub(super) fn step_bodies(
    scene: Scene,
    mut tick_events: ResMut<TickEvents>,
    mut witches: Query<(&Witch, &mut BodyComponent, &mut TickInput, &mut PoseHistory), With<Alive>>,
) {
    let around = scene.surroundings();
    for (witch, mut body, mut input, mut history) in &mut witches {
        let from = body.0.pose.at;
        let teleports = body.0.is_about_to_teleport();
        input.action_event = body.0.step(&input.intent, around);
        if teleports {
            history.teleported = Some(around.tick);
            tick_events.sound(Noise::Teleport, from, witch.0);
            tick_events.sound(Noise::Teleport, body.0.pose.at, witch.0);
        }
    }
}

/// Two bodies that overlap each give half the way, so one who walks on can nudge another aside.
pub(super) fn separate_bodies(
    scene: Scene,
    mut streams: ResMut<RandomStreams>,
    mut witches: Query<&mut BodyComponent, With<Alive>>,
) {
    let around = scene.surroundings();
    let radius = around.rules.body_radius_m;
    // Every push is worked out from the same positions, so the order of seats does not matter.
    let places: Vec<Vec2> = witches.iter().map(|body| body.0.pose.at).collect();
    let mut pushes = vec![Vec2::ZERO; places.len()];
    for (one, here) in places.iter().enumerate() {
        for (other, there) in places[..one].iter().enumerate() {
            let overlap = 2.0 * radius - here.distance(*there);
            if overlap > 0.0 {
                let away = (here - there)
                    .try_normalize()
                    .unwrap_or_else(|| Vec2::from_angle(streams.ties.random_range(0.0..TAU)));
                pushes[one] += away * overlap / 2.0;
                pushes[other] -= away * overlap / 2.0;
            }
        }
    }
    for (mut body, push) in witches.iter_mut().zip(pushes).filter(|&(_, push)| push != Vec2::ZERO) {
        body.0.pose.at = around.slide(body.0.pose.at, push);
    }
}
