//! A witch who is seen to fall leaves her hat, which tumbles away.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use witch_art::faded;
use witch_net::client::Noticed;
use witch_sim::Notice;

use super::body::thrown;
use crate::world::{
    figures::{Figure, WITCH_SCALE},
    scene::SceneAssets,
};

const LIFETIME_S: f32 = 40.0;
/// The hat's size, before `WITCH_SCALE`.
const BRIM_M: f32 = 0.5;
const CROWN_M: f32 = 0.8;

pub(super) fn knock_off(
    mut commands: Commands,
    assets: If<Res<SceneAssets>>,
    figures: Query<(&Figure, &Transform)>,
    limbs: Query<(&Mesh3d, &GlobalTransform)>,
    mut noticed: MessageReader<Noticed>,
) {
    for Noticed(notice) in noticed.read() {
        let Notice::Out { seat, .. } = *notice else { continue };
        let Some((figure, stance)) = figures.iter().find(|(figure, _)| figure.seat == seat) else { continue };
        let Some((mesh, worn)) = figure.hat().and_then(|hat| limbs.get(hat).ok()) else { continue };
        let forward = stance.rotation * Vec3::X;
        let cone =
            Collider::compound(vec![(Vec3::Y * CROWN_M / 2.0, Quat::IDENTITY, Collider::cone(CROWN_M / 2.0, BRIM_M))]);
        let velocity = forward * 1.6 + Vec3::Y * 4.5;
        let spin = Vec3::Y.cross(forward) * 7.0 + Vec3::Y * 3.0;
        commands.spawn((
            Name::new("hat"),
            thrown(cone, velocity, spin, 0.5, LIFETIME_S),
            assets.on(mesh),
            faded(0.0),
            worn.compute_transform().with_scale(Vec3::splat(WITCH_SCALE)),
        ));
    }
}
