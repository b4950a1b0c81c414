//! A burst of sparks shows where a blow or a throw landed, and where a witch fell or teleported.

use std::collections::HashMap;

use bevy::prelude::*;
use witch_art::{Catalogue, lift, theme};
use witch_map::format::Colour;
use witch_net::client::{Noticed, Stage};
use witch_sim::{Impact, Noise, Notice, Seat};

use crate::{Frame, scene::Paint, shown::Shown};

const LIFE_S: f32 = 0.7;
const GRAVITY_MPS2: f32 = 9.0;
/// A witch who was drawn this lately is still where a notice about her happened.
const FRESH_S: f64 = 0.4;

const GOLDEN_ANGLE: f32 = 2.399_963;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (burst, fly).in_set(Frame::Draw));
}

#[derive(Component)]
struct Spark {
    velocity: Vec3,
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
    paint: If<Res<Paint>>,
    shown: Res<Shown>,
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
        let mesh = meshes.add(Catalogue::spark(Colour([colour.r(), colour.g(), colour.b()])));
        for (direction, share) in spiral(count) {
            let outward = direction * (4.0 - 3.0 * share);
            let spark = Spark { velocity: Vec3::new(outward.x, 1.0 + 4.0 * share, outward.y), age_s: 0.0 };
            commands.spawn((spark, paint.on(&mesh), Transform::from_translation(lift(at, &stage.map) + Vec3::Y)));
        }
    }
}

fn fly(mut commands: Commands, time: Res<Time>, mut sparks: Query<(Entity, &mut Spark, &mut Transform)>) {
    for (entity, mut spark, mut transform) in &mut sparks {
        spark.age_s += time.delta_secs();
        spark.velocity.y -= GRAVITY_MPS2 * time.delta_secs();
        transform.translation += spark.velocity * time.delta_secs();
        transform.scale = Vec3::splat((1.5 * (1.0 - spark.age_s / LIFE_S)).max(0.01));
        if spark.age_s > LIFE_S {
            commands.entity(entity).despawn();
        }
    }
}
