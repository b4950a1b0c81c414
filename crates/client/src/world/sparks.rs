//! A burst of sparks shows where a blow or a throw landed, and where a witch fell or teleported.
//! A trickle rises from one who drinks, tends or grips, and from the Cursed One for those who know her.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use witch_art::{Catalogue, lift, theme};
use witch_map::format::Colour;
use witch_net::client::{Noticed, Stage};
use witch_sim::{Action, Impact, Noise, Notice, Seat};

use super::scene::SceneAssets;
use crate::{core::FrameSet, view::RenderView};

const LIFE_S: f32 = 0.7;
const GRAVITY_MPS2: f32 = 9.0;
/// A witch who was drawn this lately is still where a notice about her happened.
const FRESH_S: f64 = 0.4;

const TRICKLE_EVERY_S: f32 = 0.07;
const GOLDEN_ANGLE: f32 = 2.399_963;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (burst, trickle, fly).in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Spark {
    velocity: Vec3,
    gravity_mps2: f32,
    age_s: f32,
}

/// Spreads any number of things evenly: a direction for each, and a share from 0 to 1.
pub(crate) fn spiral(count: usize) -> impl Iterator<Item = (Vec2, f32)> {
    (0..count).map(move |index| (Vec2::from_angle(index as f32 * GOLDEN_ANGLE), (index as f32 + 0.5) / count as f32))
}

fn burst(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    shown: Res<RenderView>,
    mut noticed: MessageReader<Noticed>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut last_drawn: Local<HashMap<Seat, (Vec2, f64)>>,
) {
    let now_s = time.elapsed_secs_f64();
    last_drawn.retain(|_, &mut (_, when_s)| now_s - when_s < FRESH_S);
    last_drawn.extend(shown.witches().map(|witch| (witch.seat, (witch.pose.at, now_s))));
    let is_in_sight = |at| shown.sight(&stage).is_none_or(|sight| sight.sees(at));
    for Noticed(notice) in noticed.read() {
        let place_of = |seat: Option<Seat>| last_drawn.get(&seat?).map(|&(at, _)| at);
        let (at, colour, count) = match *notice {
            Notice::Blow { target, impact: Impact::Wound, .. } => (place_of(target), theme::BLOOD, 14),
            Notice::Blow { target, impact: Impact::Parry, .. } => (place_of(target), theme::ORANGE, 14),
            Notice::Blow { target, impact: Impact::Shove, .. } => (place_of(target), theme::WHITE, 6),
            Notice::Blow { target, impact: Impact::Rock, .. } => (place_of(target), theme::GOLD, 12),
            Notice::Blow { striker, impact: Impact::Backlash, .. } => (place_of(striker), theme::MINT, 18),
            Notice::Out { seat, .. } => (place_of(Some(seat)), theme::CURSE, 40),
            Notice::Heard { sound, .. } => {
                let (colour, count) = match sound.noise {
                    Noise::Thud => (theme::LILAC, 8),
                    Noise::Blast => (theme::ORANGE, 30),
                    Noise::Splat => (theme::LIME, 16),
                    Noise::Teleport => (theme::SKY, 24),
                    _ => continue,
                };
                (Some(sound.at.metres()).filter(|&at| is_in_sight(at)), colour, count)
            }
            _ => continue,
        };
        let Some(at) = at else { continue };
        let mesh = meshes.add(shard(colour));
        for (direction, share) in spiral(count) {
            let outward = direction * (4.0 - 3.0 * share);
            let spark = Spark {
                velocity: Vec3::new(outward.x, 1.0 + 4.0 * share, outward.y),
                gravity_mps2: GRAVITY_MPS2,
                age_s: 0.0,
            };
            commands.spawn((spark, assets.on(&mesh), Transform::from_translation(lift(at, &stage.map) + Vec3::Y)));
        }
    }
}

fn shard(colour: Color32) -> Mesh {
    Catalogue::spark(Colour([colour.r(), colour.g(), colour.b()]))
}

fn trickle(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    shown: Res<RenderView>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut shards: Local<HashMap<Color32, Handle<Mesh>>>,
    mut last_beat: Local<u32>,
) {
    let beat = (time.elapsed_secs_wrapped() / TRICKLE_EVERY_S) as u32;
    let Some(view) = &shown.0 else { return };
    if *last_beat == beat {
        return;
    }
    *last_beat = beat;
    let cursed = view.cursed.or(view.me.filter(|me| me.body.cursed).map(|me| me.seat));
    for witch in shown.witches() {
        let colour = match witch.action {
            Action::Drinking(_) => theme::MINT,
            Action::Tending => theme::SKY,
            Action::Gripping(_) => theme::BLOOD,
            _ if cursed == Some(witch.seat) => theme::CURSE,
            _ => continue,
        };
        let at = lift(witch.pose.at + Vec2::from_angle(beat as f32 * GOLDEN_ANGLE) * 0.75, &stage.map);
        let mesh = shards.entry(colour).or_insert_with(|| meshes.add(shard(colour)));
        let spark = Spark { velocity: Vec3::Y * 1.5, gravity_mps2: -3.0, age_s: 0.0 };
        commands.spawn((spark, assets.on(mesh), Transform::from_translation(at + Vec3::Y * 0.2)));
    }
}

fn fly(mut commands: Commands, time: Res<Time>, mut sparks: Query<(Entity, &mut Spark, &mut Transform)>) {
    for (entity, mut spark, mut transform) in &mut sparks {
        spark.age_s += time.delta_secs();
        spark.velocity.y -= spark.gravity_mps2 * time.delta_secs();
        transform.translation += spark.velocity * time.delta_secs();
        transform.scale = Vec3::splat((1.5 * (1.0 - spark.age_s / LIFE_S)).max(0.01));
        if spark.age_s > LIFE_S {
            commands.entity(entity).despawn();
        }
    }
}
