//! A witch who is seen to fall leaves her hat, which tumbles away. Rapier moves it, and only for looks.

use bevy::prelude::*;
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, Pose, RigidBodyBuilder, RigidBodyHandle};
use witch_art::{faded, lift};
use witch_map::Map;
use witch_net::client::{Noticed, Stage};
use witch_sim::Notice;

use crate::{
    FrameSet,
    figures::{self, Figure, WITCH_SCALE},
    per_match::NewMatch,
    scene::{MapEntity, SceneAssets},
};

const TUMBLES_S: f32 = 5.0;
const LIES_S: f32 = 40.0;
const STEP_S: f32 = 1.0 / 60.0;
/// The ground is laid this far round where she fell.
const GROUND_M: i32 = 6;
const BRIM_M: f32 = 0.5 * WITCH_SCALE;
const CROWN_M: f32 = 0.8 * WITCH_SCALE;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(clear)
        .add_systems(Update, (knock_off, tumble).chain().in_set(FrameSet::Draw).before(figures::pose_witches));
}

/// Each has a small world of its own, since no two need meet.
#[derive(Component)]
struct Hat {
    world: Box<PhysicsWorld>,
    body: RigidBodyHandle,
    age_s: f32,
    simulated_s: f32,
}

fn clear(_: On<NewMatch>, mut commands: Commands, hats: Query<Entity, With<Hat>>) {
    hats.iter().for_each(|hat| commands.entity(hat).try_despawn());
}

fn knock_off(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    figures: Query<(&Figure, &Transform)>,
    limbs: Query<(&Mesh3d, &GlobalTransform)>,
    mut noticed: MessageReader<Noticed>,
) {
    for Noticed(notice) in noticed.read() {
        let Notice::Out { seat, .. } = *notice else { continue };
        let Some((figure, stance)) = figures.iter().find(|(figure, _)| figure.seat == seat) else { continue };
        let Some((mesh, worn)) = figure.hat().and_then(|hat| limbs.get(hat).ok()) else { continue };
        let (worn, forward) =
            (worn.compute_transform().with_scale(Vec3::splat(WITCH_SCALE)), stance.rotation * Vec3::X);
        let mut world = Box::new(PhysicsWorld::new());
        world.integration_parameters.dt = STEP_S;
        ground(stance.translation.xz(), &stage.map)
            .into_iter()
            .for_each(|ground| _ = world.insert_collider(ground, None));
        let body = RigidBodyBuilder::dynamic()
            .pose(Pose::from_parts(worn.translation, worn.rotation))
            .linvel(forward * 1.6 + Vec3::Y * 4.5)
            .angvel(Vec3::Y.cross(forward) * 7.0 + Vec3::Y * 3.0)
            .linear_damping(0.4)
            .angular_damping(0.9);
        let cone = ColliderBuilder::cone(CROWN_M / 2.0, BRIM_M).translation(Vec3::Y * CROWN_M / 2.0).restitution(0.5);
        let (body, _) = world.insert(body, cone);
        commands.spawn((Hat { world, body, age_s: 0.0, simulated_s: 0.0 }, MapEntity, assets.on(mesh), faded(0.0), worn));
    }
}

fn ground(centre: Vec2, map: &Map) -> Option<ColliderBuilder> {
    let (offsets, side) = (|| (-GROUND_M..=GROUND_M).map(|metres| metres as f32), 2 * GROUND_M as u32 + 1);
    let corners = offsets().flat_map(|south| offsets().map(move |east| lift(centre + Vec2::new(east, south), map)));
    let squares = (0..side - 1).flat_map(|row| (0..side - 1).map(move |column| row * side + column));
    let triangles =
        squares.flat_map(|first| [[first, first + side, first + 1], [first + 1, first + side, first + side + 1]]);
    ColliderBuilder::trimesh(corners.collect(), triangles.collect()).ok()
}

fn tumble(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    mut hats: Query<(Entity, &mut Hat, &mut Transform)>,
) {
    for (entity, mut hat, mut transform) in &mut hats {
        let Hat { world, body, age_s, simulated_s } = &mut *hat;
        *age_s += time.delta_secs();
        while *simulated_s < age_s.min(TUMBLES_S) {
            *simulated_s += STEP_S;
            world.step();
            // It slides along walls as a body does.
            let (body, from) = (&mut world.bodies[*body], transform.translation.xz());
            let at = stage.map.slide(from, body.translation().xz() - from, stage.rules.body_radius_m, &[]);
            (transform.translation, transform.rotation) =
                (Vec3::new(at.x, body.translation().y, at.y), *body.rotation());
            body.set_translation(transform.translation, false);
        }
        if *age_s > LIES_S {
            commands.entity(entity).try_despawn();
        } else if *age_s > LIES_S - 1.0 {
            commands.entity(entity).try_insert(faded(*age_s + 1.0 - LIES_S));
        }
    }
}
