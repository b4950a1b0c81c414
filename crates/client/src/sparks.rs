//! A burst of sparks shows where a blow landed and where a witch fell.

use std::collections::HashMap;

use bevy::prelude::*;
use witch_art::{Catalogue, lift, theme};
use witch_map::format::Colour;
use witch_net::client::{Noticed, Stage};
use witch_sim::{Impact, Notice, Seat};

use crate::{Frame, scene::Paint, shown::Shown};

const LIFE_S: f32 = 0.7;
const GRAVITY_MPS2: f32 = 9.0;
/// A witch who was drawn this lately is still where a notice about her happened.
const FRESH_S: f64 = 0.4;
/// Spreads any number of sparks evenly round a circle.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (burst, fly).in_set(Frame::Draw));
}

#[derive(Component)]
struct Spark {
    velocity: Vec3,
    age_s: f32,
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
    for Noticed(notice) in noticed.read() {
        let (seat, colour, count) = match *notice {
            Notice::Blow { target, impact: Impact::Wound, .. } => (target, theme::BLOOD, 14),
            Notice::Blow { target, impact: Impact::Parry, .. } => (target, theme::ORANGE, 14),
            Notice::Blow { target, impact: Impact::Shove, .. } => (target, theme::WHITE, 6),
            Notice::Blow { striker, impact: Impact::Backlash, .. } => (striker, theme::MINT, 18),
            Notice::Out { seat, .. } => (Some(seat), theme::CURSE, 40),
            Notice::CurseFell { .. } | Notice::Recap(_) => continue,
        };
        let Some(&(at, _)) = seat.and_then(|seat| last_drawn.get(&seat)) else { continue };
        let mesh = meshes.add(Catalogue::spark(Colour([colour.r(), colour.g(), colour.b()])));
        for index in 0..count {
            let share = (index as f32 + 0.5) / count as f32;
            let outward = Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * (4.0 - 3.0 * share);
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
