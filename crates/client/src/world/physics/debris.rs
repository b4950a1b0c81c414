//! Chips of a rock and the shell of an egg fly from where the player sees one land.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use witch_art::{Catalogue, Thing, faded, lift};
use witch_map::format::{Part, Shape};
use witch_net::client::{Noticed, Stage};
use witch_sim::{Noise, Notice};

use super::body::thrown;
use crate::{
    view::{Focus, RenderView},
    world::{scene::SceneAssets, sparks::spiral},
};

const LIFETIME_S: f32 = 3.5;
const SIZE_M: Vec3 = Vec3::new(0.24, 0.1, 0.18);
/// A replay at full speed, or a hostile server, could ask for any number.
const MAX_PIECES: usize = 60;

#[derive(Component)]
pub(super) struct Debris;

pub(super) fn scatter(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    catalogue: Res<Catalogue>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    debris: Query<(), With<Debris>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut noticed: MessageReader<Noticed>,
) {
    let mut pieces = debris.count();
    for Noticed(notice) in noticed.read() {
        let Notice::Heard { sound, .. } = notice else { continue };
        let (thing, count, speed_mps) = match sound.noise {
            Noise::Thud => (Thing::Rock, 4, 1.8),
            Noise::Splat => (Thing::SlimeEgg, 6, 2.4),
            Noise::Blast => (Thing::ExplodingEgg, 9, 4.5),
            _ => continue,
        };
        let at = sound.at.metres();
        let is_seen = focus.visible_ground.contains(at) && shown.sight(&stage).is_none_or(|sight| sight.sees(at));
        let Some(shell) = catalogue.parts(thing).first().filter(|_| is_seen && pieces + count <= MAX_PIECES) else {
            continue;
        };
        pieces += count;
        let mesh = meshes.add(Catalogue::loose_part(&Part::new(Shape::Box, SIZE_M, shell.colour)));
        for (direction, share) in spiral(count) {
            let outward = Vec3::new(direction.x, 0.0, direction.y);
            let velocity = (outward * (1.0 - 0.5 * share) + Vec3::Y * (0.9 + share)) * speed_mps;
            let shape = Collider::cuboid(SIZE_M.x / 2.0, SIZE_M.y / 2.0, SIZE_M.z / 2.0);
            commands.spawn((
                Name::new("debris"),
                Debris,
                thrown(shape, velocity, Vec3::Y.cross(velocity) * 4.0, 0.5, LIFETIME_S),
                assets.on(&mesh),
                faded(0.0),
                Transform::from_translation(lift(at, &stage.map) + outward * 0.25 + Vec3::Y * (0.3 + 0.3 * share)),
            ));
        }
    }
}
