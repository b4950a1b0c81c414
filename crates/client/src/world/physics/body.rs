//! What every loose thing shares: it tumbles for a while, lies still, and fades.

use bevy::{mesh::MeshTag, prelude::*};
use bevy_rapier3d::prelude::*;
use witch_art::faded;

use crate::{
    core::per_match::Cut,
    view::{Cutscene, Shot},
    world::scene::MapEntity,
};

/// By this age a thing has come to rest, and its rigid body is removed.
const TUMBLE_S: f32 = 5.0;
const FADE_S: f32 = 1.0;

#[derive(Component)]
#[require(MapEntity)]
pub(in crate::world) struct LooseBody {
    pub age_s: f32,
    lifetime_s: f32,
}

/// The components of a thing that is thrown with these velocities, in metres and radians a second.
pub(super) fn thrown(collider: Collider, linear: Vec3, angular: Vec3, bounce: f32, lifetime_s: f32) -> impl Bundle {
    (
        LooseBody { age_s: 0.0, lifetime_s },
        RigidBody::Dynamic,
        collider,
        Velocity { linear, angular },
        Restitution::coefficient(bounce),
        Damping { linear_damping: 0.4, angular_damping: 0.9 },
        // The ground has no thickness, and a slow frame would let a small thing through it.
        Ccd::enabled(),
    )
}

pub(super) fn age(
    mut commands: Commands,
    time: Res<Time>,
    mut things: Query<(Entity, &mut LooseBody, Option<&mut MeshTag>, Has<RigidBody>)>,
) {
    for (entity, mut loose, tag, is_tumbling) in &mut things {
        loose.age_s += time.delta_secs();
        let left_s = loose.lifetime_s - loose.age_s;
        if left_s <= 0.0 {
            commands.entity(entity).try_despawn();
            continue;
        }
        if is_tumbling && loose.age_s > TUMBLE_S {
            commands.entity(entity).try_remove::<(RigidBody, Collider)>();
        }
        if let Some(mut tag) = tag
            && left_s < FADE_S
        {
            *tag = faded(1.0 - left_s / FADE_S);
        }
    }
}

pub(super) fn clear(_: On<Cut>, mut commands: Commands, things: Query<Entity, With<LooseBody>>) {
    for thing in &things {
        commands.entity(thing).try_despawn();
    }
}

/// Her hat had not fallen yet.
pub(super) fn hide_in_last_seconds(cutscene: Res<Cutscene>, mut things: Query<&mut Visibility, With<LooseBody>>) {
    let is_past = matches!(cutscene.shot, Some(Shot::LastSeconds(_)));
    for mut visibility in &mut things {
        visibility.set_if_neq(if is_past { Visibility::Hidden } else { Visibility::Inherited });
    }
}
