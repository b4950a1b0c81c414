//! The footprints of the wardrobe. They show for a moment behind a witch who is in sight, and the tracks
//! that stay are the same for everyone, or they would say whose they are.

use std::collections::HashMap;

use bevy::{mesh::MeshTag, prelude::*};
use witch_art::{Catalogue, faded, lift};
use witch_career::Slot;
use witch_net::client::{Session, Stage};
use witch_sim::Seat;

use super::scene::{MapEntity, SceneAssets};
use crate::{core::FrameSet, view::RenderView};

const STRIDE_M: f32 = 0.8;
const FEET_APART_M: f32 = 0.4;
/// Clear of the ground's facets, and of the tracks on them.
const RAISED_M: f32 = 0.1;
const SCALE: f32 = 1.3;
const LIFE_S: f32 = 1.8;
const FADE_S: f32 = 0.6;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (stamp, fade).in_set(FrameSet::Draw));
}

#[derive(Component, Default)]
struct Stamp {
    age_s: f32,
}

fn stamp(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    session: Res<Session>,
    shown: Res<RenderView>,
    catalogue: Res<Catalogue>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut made: Local<HashMap<&'static str, Option<Handle<Mesh>>>>,
    // Where each witch last set a foot down, and to which side: 1 or -1.
    mut last_steps: Local<HashMap<Seat, (Vec2, f32)>>,
) {
    last_steps.retain(|&seat, _| shown.witch(seat).is_some());
    let players = session.playing.as_ref().map_or(&[][..], |playing| &playing.players);
    for witch in shown.witches() {
        let (last, side) = last_steps.entry(witch.seat).or_insert((witch.pose.at, 1.0));
        let (along, distance) = (witch.pose.at - *last).normalize_and_length();
        if distance < STRIDE_M {
            continue;
        }
        *last = witch.pose.at;
        *side = -*side;
        let Some(worn) = players.get(witch.seat.index()).and_then(|player| player.attire.in_slot(Slot::Footprints))
        else {
            continue;
        };
        if let Some(mesh) = made.entry(&worn.key).or_insert_with(|| Some(meshes.add(catalogue.stamp(&worn.key)?))) {
            let place = Transform {
                translation: lift(*last + along.perp() * *side * FEET_APART_M / 2.0, &stage.map) + Vec3::Y * RAISED_M,
                rotation: Quat::from_rotation_y(-along.to_angle()),
                scale: Vec3::splat(SCALE),
            };
            commands.spawn((Stamp::default(), MapEntity, assets.on(mesh), faded(0.0), place));
        }
    }
}

fn fade(mut commands: Commands, time: Res<Time>, mut stamps: Query<(Entity, &mut Stamp, &mut MeshTag)>) {
    for (entity, mut stamp, mut tag) in &mut stamps {
        stamp.age_s += time.delta_secs();
        tag.set_if_neq(faded(1.0 - (LIFE_S - stamp.age_s) / FADE_S));
        if stamp.age_s > LIFE_S {
            commands.entity(entity).try_despawn();
        }
    }
}
