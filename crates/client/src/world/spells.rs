//! Draws what thrown items leave: fire, slime, cages and portals.

use std::f32::consts::TAU;

use bevy::prelude::*;
use witch_art::{Thing, decals, lift};
use witch_map::format::Colour;
use witch_net::client::Stage;
use witch_sim::{Spell, SpellKind, seconds};

use super::{scene::SceneAssets, sparks::spiral};
use crate::{core::FrameSet, view::RenderView};

/// How long a spell takes to spring up, and to sink away.
const RISE_S: f32 = 0.25;
const BARS_PER_M: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn, animate).chain().in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Drawn {
    spell: Spell,
    age_s: f32,
}

impl Drawn {
    fn is(&self, spell: &Spell) -> bool {
        let identity = |spell: &Spell| (spell.at, spell.from, std::mem::discriminant(&spell.kind));
        identity(&self.spell) == identity(spell)
    }
}

/// A flame, a bubble or a bar.
#[derive(Component)]
struct Piece(usize);

fn spawn(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    shown: Res<RenderView>,
    drawn: Query<&Drawn>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Some(view) = &shown.0 else { return };
    for &spell in view.fixtures.spells.iter().filter(|spell| !drawn.iter().any(|drawn| drawn.is(spell))) {
        let map = &stage.map;
        let at = spell.at.metres();
        let radius = spell.radius(&stage.rules);
        let circle =
            |count: usize| (0..count).map(|index| Vec2::from_angle(TAU * index as f32 / count as f32)).collect();
        let strewn = |count: usize| spiral(count).map(|(direction, share)| direction * share.sqrt() * 0.9).collect();
        let (piece, places, ground): (_, Vec<Vec2>, _) = match spell.kind {
            SpellKind::Fire => (Thing::Flame, strewn(16), Some([[0x80, 0x20, 0x10], [0xff, 0x80, 0x20]])),
            SpellKind::Slime => (Thing::Bubble, strewn(22), Some([[0x34, 0x64, 0x24], [0x84, 0xc0, 0x38]])),
            SpellKind::Cage { .. } => (Thing::CageBar, circle((TAU * radius * BARS_PER_M) as usize), None),
            SpellKind::Portal => (Thing::Wisp, circle(7), Some([[0x28, 0x70, 0xc0], [0xa0, 0xf0, 0xff]])),
        };
        let origin = lift(at, map);
        let mut whole =
            commands.spawn((Drawn { spell, age_s: 0.0 }, Transform::from_translation(origin), Visibility::default()));
        if let Some(colours) = ground {
            whole.with_child(assets.on(&meshes.add(decals::puddle(at, radius, colours.map(Colour), map))));
        }
        for (index, place) in places.into_iter().map(|place| at + place * radius).enumerate() {
            if spell.is_cage() || view.surroundings(map, &stage.rules).reaches(spell, f32::INFINITY, place) {
                whole.with_child((
                    Piece(index),
                    assets.thing(piece),
                    Transform::from_translation(lift(place, map) - origin),
                ));
            }
        }
    }
}

fn animate(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    mut drawn: Query<(Entity, &mut Drawn, &mut Transform, Option<&Children>)>,
    mut pieces: Query<(&Piece, &mut Transform), Without<Drawn>>,
) {
    for (entity, mut drawn, mut transform, children) in &mut drawn {
        let current = shown
            .0
            .as_ref()
            .and_then(|view| Some((view.fixtures.spells.iter().find(|spell| drawn.is(spell))?, view.tick)));
        let Some((spell, tick)) = current else {
            commands.entity(entity).despawn();
            continue;
        };
        // A spell that the player comes upon later is there already, and does not spring up again.
        drawn.age_s = (drawn.age_s + time.delta_secs()).max(seconds(tick.saturating_sub(spell.from)));
        let size = (drawn.age_s.min(seconds(spell.until.saturating_sub(tick))) / RISE_S).clamp(0.05, 1.0);
        transform.scale = match spell.kind {
            SpellKind::Fire | SpellKind::Slime => Vec3::splat(size),
            SpellKind::Cage { .. } => Vec3::ONE.with_y(size),
            // A portal is too brief to grow.
            SpellKind::Portal => Vec3::ONE,
        };

        for &child in children.into_iter().flatten() {
            let Ok((&Piece(index), mut piece)) = pieces.get_mut(child) else { continue };
            let wave = |per_s: f32| (time.elapsed_secs_wrapped() * per_s + index as f32 * 2.3).sin();
            match spell.kind {
                SpellKind::Fire | SpellKind::Portal => piece.scale = Vec3::ONE.with_y(1.0 + 0.4 * wave(13.0)),
                SpellKind::Slime => piece.scale = Vec3::splat(0.7 + 0.5 * wave(2.0)),
                // A cage that has been struck is bent.
                SpellKind::Cage { health } => {
                    let damage = 1.0 - (health as f32 / stage.rules.cage_health as f32).min(1.0);
                    piece.rotation = Quat::from_rotation_y(index as f32 * 2.3) * Quat::from_rotation_x(0.6 * damage);
                }
            }
        }
    }
}
