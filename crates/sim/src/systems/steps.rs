//! Steps make sounds and leave footprints, and footprints are found.

use bevy_ecs::prelude::*;
use witch_map::format::Surface;

use crate::{
    Gait, Margin, Noise, Sight, Tread,
    state::{Alive, BodyComponent, Fallen, Feet, PoseHistory, Scene, TickEvents, Witch},
    tracks::Tracks,
};

/// How far each foot falls from the line that she walks.
const FOOT_ASIDE_M: f32 = 0.13;
/// Each witch looks at the ground once in this many ticks.
const LOOK_EVERY_TICKS: u32 = 5;

/// Each stride leaves a print, and every second one is heard.
pub(super) fn tread(
    scene: Scene,
    mut tick_events: ResMut<TickEvents>,
    mut tracks: ResMut<Tracks>,
    mut witches: Query<(&Witch, &BodyComponent, &PoseHistory, &mut Feet), With<Alive>>,
) {
    let around = scene.surroundings();
    for (witch, BodyComponent(body), history, mut feet) in &mut witches {
        let tread = match body.gait {
            Gait::Sneak => Tread::Sneak,
            Gait::Walk => Tread::Walk,
            Gait::Run => Tread::Run,
            Gait::Still | Gait::Thrown => continue,
        };
        let Some(before) = history.poses.front().filter(|_| history.teleported != Some(around.tick)) else { continue };
        let (direction, distance) = (body.pose.at - before.at).normalize_and_length();
        feet.since_step_m += distance;
        feet.loudest = feet.loudest.max(Some(tread));
        if feet.since_step_m < around.rules.stride_m || distance == 0.0 {
            continue;
        }
        feet.since_step_m %= around.rules.stride_m;
        feet.left = !feet.left;
        let surface = around.map.surface_at(body.pose.at);
        if feet.left {
            tick_events.sound(Noise::Step(feet.loudest.take().unwrap_or(tread), surface), body.pose.at, witch.0);
        }
        if matches!(surface, Surface::Mud | Surface::Snow | Surface::Dirt) && around.rules.footprints_kept > 0 {
            let at = body.pose.at + direction.perp() * if feet.left { -FOOT_ASIDE_M } else { FOOT_ASIDE_M };
            tracks.make(witch.0, at.into(), direction, around.tick, around.rules);
        }
    }
}

pub(super) fn find_footprints(
    scene: Scene,
    fallen: Res<Fallen>,
    mut tracks: ResMut<Tracks>,
    witches: Query<(&Witch, &BodyComponent), With<Alive>>,
) {
    let around = scene.surroundings();
    for seat in fallen.0.iter() {
        tracks.wipe(seat);
    }
    for (witch, BodyComponent(body)) in &witches {
        if (around.tick + u32::from(witch.0.0)).is_multiple_of(LOOK_EVERY_TICKS) {
            let sight = Sight::new(body, Margin::NONE, around);
            let range = around.rules.footprint_sight_m.max(body.ring_m(around.rules));
            tracks.look(witch.0, body.pose.at, range, &sight, around.tick, around.rules);
        }
    }
}
