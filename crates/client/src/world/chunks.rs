//! Builds the scenery near the camera, and drops what it has left behind.

use std::collections::HashMap;

use bevy::{
    camera::{primitives::Aabb, visibility::NoAutoAabb},
    math::bounding::{Aabb3d, IntersectsVolume, RayCast3d},
    prelude::*,
};
use witch_art::{CHUNK_M, Catalogue, GlowMaterial, Quality, Role, SceneMaterial, Scenery};
use witch_net::client::Stage;

use super::scene::SceneAssets;
use crate::{
    core::{FrameSet, settings::Settings},
    view::{EditorCamera, Focus, MainCamera},
};

/// A chunk is built when its middle is this near to what the camera shows, since its props reach out of it.
const BUILD_M: f32 = 10.0;
/// Those that are this near are built ahead, one in each frame, so that no frame must build a whole row.
const AHEAD_M: f32 = 14.0;
const KEEP_M: f32 = 22.0;
/// Scenery this near to the line from the witch to the camera may hide her. That allows for a frame of running.
const IN_THE_WAY_M: f32 = 2.2;
/// How far weather drifts from its chunk, and halos spread.
const MOTES_REACH_M: Vec3 = Vec3::new(6.0, 6.0, 3.0);

pub(crate) fn plugin(app: &mut App) {
    let rebuild = rebuild.run_if(
        resource_exists_and_changed::<SceneAssets>.or_eager(resource_changed::<Quality>).or_eager(motion_changed),
    );
    app.add_systems(Update, (rebuild, stream, fade_occluders).chain().in_set(FrameSet::Draw));
}

#[derive(Resource)]
struct Chunks {
    scenery: Scenery,
    glow: Handle<GlowMaterial>,
    built: HashMap<IVec2, Vec<Entity>>,
}

#[derive(Component)]
struct SceneryChunk;

fn motion_changed(settings: Res<Settings>, mut was_reduced: Local<bool>) -> bool {
    let has_changed = *was_reduced != settings.reduced_motion;
    *was_reduced = settings.reduced_motion;
    has_changed
}

fn rebuild(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    old: Option<Res<Chunks>>,
    editor_camera: Option<Res<EditorCamera>>,
    settings: Res<Settings>,
    mut materials: ResMut<Assets<GlowMaterial>>,
) {
    if let Some(old) = &old {
        for &mesh in old.built.values().flatten() {
            commands.entity(mesh).despawn();
        }
    }
    commands.insert_resource(Chunks {
        scenery: Scenery::new(stage.map.clone(), editor_camera.is_some()),
        glow: materials.add(GlowMaterial::new(settings.reduced_motion)),
        built: HashMap::new(),
    });
}

fn stream(
    mut commands: Commands,
    assets: If<Res<SceneAssets>>,
    catalogue: Res<Catalogue>,
    quality: Res<Quality>,
    focus: Res<Focus>,
    mut chunks: If<ResMut<Chunks>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Chunks { scenery, glow, built } = &mut **chunks;
    let middle = |chunk: IVec2| (chunk.as_vec2() + 0.5) * CHUNK_M as f32;
    let left_behind = built.extract_if(|&chunk, _| !focus.visible_ground.inflate(KEEP_M).contains(middle(chunk)));
    for mesh in left_behind.flat_map(|(_, entities)| entities) {
        commands.entity(mesh).despawn();
    }

    let ahead = chunks_in(focus.visible_ground.inflate(AHEAD_M)).filter(|chunk| !built.contains_key(chunk));
    let next = ahead.min_by_key(|&chunk| middle(chunk).distance_squared(focus.at.xz()) as u32);
    for chunk in chunks_in(focus.visible_ground.inflate(BUILD_M)).chain(next) {
        built.entry(chunk).or_insert_with(|| {
            let built = scenery.build(chunk, &catalogue, *quality);
            let ground =
                built.ground.map(|(mesh, role)| commands.spawn((Mesh3d(meshes.add(mesh)), assets.material(role))).id());
            let standing = built.standing.map(|mesh| {
                commands.spawn((SceneryChunk, Mesh3d(meshes.add(mesh)), assets.material(Role::Scenery))).id()
            });
            let motes = built.motes.map(|mesh| {
                let centre = middle(chunk).extend(0.0).xzy();
                let reach = MOTES_REACH_M + CHUNK_M as f32 / 2.0;
                let bounds = (Aabb::from_min_max(centre - reach, centre + reach), NoAutoAabb);
                commands.spawn((Mesh3d(meshes.add(mesh)), MeshMaterial3d(glow.clone()), bounds)).id()
            });
            [ground, standing, motes].into_iter().flatten().collect()
        });
    }
}

fn chunks_in(ground: Rect) -> impl Iterator<Item = IVec2> {
    let [first, last] = [ground.min, ground.max].map(|corner| (corner / CHUNK_M as f32 - 0.5).round().as_ivec2());
    (first.y..=last.y).flat_map(move |south| (first.x..=last.x).map(move |east| IVec2::new(east, south)))
}

/// Gives the material that fades to the chunks that stand between the witch and the camera.
fn fade_occluders(
    assets: If<Res<SceneAssets>>,
    focus: Res<Focus>,
    camera: Single<&Transform, With<MainCamera>>,
    mut chunks: Query<(&Aabb, &mut MeshMaterial3d<SceneMaterial>), With<SceneryChunk>>,
) {
    let chest = focus.at + Vec3::Y;
    let line = RayCast3d::new(
        chest,
        Dir3::new(camera.translation - chest).unwrap_or(Dir3::Y),
        chest.distance(camera.translation),
    );
    for (bounds, mut material) in &mut chunks {
        let is_in_the_way = line.intersects(&Aabb3d::new(bounds.center, bounds.half_extents + IN_THE_WAY_M));
        material.set_if_neq(assets.material(if is_in_the_way { Role::Occluder } else { Role::Scenery }));
    }
}
