//! Builds the scenery near the camera, and drops what it has left behind.

use std::collections::HashMap;

use bevy::{
    camera::{primitives::Aabb, visibility::NoAutoAabb},
    prelude::*,
};
use witch_art::{CHUNK_M, Catalogue, Glow, Quality, Scenery};
use witch_net::client::Stage;

use crate::{
    Frame,
    camera::{self, Focus},
    scene::Paint,
};

/// A chunk is built when its middle is this near to what the camera shows, since its props reach out of it.
const BUILD_M: f32 = 10.0;
const KEEP_M: f32 = 20.0;
/// How far weather drifts from its chunk, and halos spread.
const MOTES_REACH_M: Vec3 = Vec3::new(6.0, 6.0, 3.0);

pub(crate) fn plugin(app: &mut App) {
    let restart = restart.run_if(resource_exists_and_changed::<Paint>.or_else(resource_changed::<Quality>));
    app.add_systems(Update, (restart, stream).chain().in_set(Frame::Draw).after(camera::follow));
}

#[derive(Resource)]
struct Chunks {
    scenery: Scenery,
    glow: Handle<Glow>,
    built: HashMap<IVec2, Vec<Entity>>,
}

fn restart(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    old: Option<Res<Chunks>>,
    mut materials: ResMut<Assets<Glow>>,
) {
    old.iter().flat_map(|old| old.built.values()).flatten().for_each(|&mesh| commands.entity(mesh).despawn());
    commands.insert_resource(Chunks {
        scenery: Scenery::new(stage.map.clone()),
        glow: materials.add(Glow {}),
        built: HashMap::new(),
    });
}

fn stream(
    mut commands: Commands,
    paint: If<Res<Paint>>,
    catalogue: Res<Catalogue>,
    quality: Res<Quality>,
    focus: Res<Focus>,
    mut chunks: If<ResMut<Chunks>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Chunks { scenery, glow, built } = &mut **chunks;
    let middle = |chunk: IVec2| (chunk.as_vec2() + 0.5) * CHUNK_M as f32;
    let left_behind = built.extract_if(|&chunk, _| !focus.shown.inflate(KEEP_M).contains(middle(chunk)));
    left_behind.flat_map(|(_, entities)| entities).for_each(|mesh| commands.entity(mesh).despawn());

    let near = focus.shown.inflate(BUILD_M);
    let [first, last] = [near.min, near.max].map(|corner| (corner / CHUNK_M as f32 - 0.5).round().as_ivec2());
    for chunk in (first.y..=last.y).flat_map(|south| (first.x..=last.x).map(move |east| IVec2::new(east, south))) {
        built.entry(chunk).or_insert_with(|| {
            let built = scenery.build(chunk, &catalogue, *quality);
            let solid = built.solid.map(|mesh| commands.spawn(paint.on(&meshes.add(mesh))).id());
            let motes = built.motes.map(|mesh| {
                let (centre, reach) = (middle(chunk).extend(0.0).xzy(), MOTES_REACH_M + CHUNK_M as f32 / 2.0);
                let bounds = (Aabb::from_min_max(centre - reach, centre + reach), NoAutoAabb);
                commands.spawn((Mesh3d(meshes.add(mesh)), MeshMaterial3d(glow.clone()), bounds)).id()
            });
            solid.into_iter().chain(motes).collect()
        });
    }
}
