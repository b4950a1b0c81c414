//! Bakes the light of the server's map, and keeps the material's view cone and lights up to date.

use std::collections::BTreeMap;

use bevy::prelude::*;
use witch_art::{Catalogue, Cone, Quality, Role, SceneMaterial, Thing, lift};
use witch_net::client::Stage;
use witch_sim::SpellKind;

use super::camera;
use crate::{
    core::{FrameSet, settings::Settings},
    view::{CameraOverride, EditorCamera, Focus, Indoors, MainCamera, RenderView},
};

/// How fast the ring is drawn growing and shrinking, per second.
const RING_RATE: f32 = 10.0;
const NO_FOG_M: f32 = 1000.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, build.run_if(resource_exists_and_changed::<Stage>).in_set(FrameSet::Perceive))
        .add_systems(Update, update_materials.in_set(FrameSet::Draw));
}

/// The materials that everything is drawn with, and the meshes that are shared. The resource is
/// there once the map is built, and changes when it is built again.
#[derive(Resource)]
pub struct SceneAssets {
    /// The lighting and view cone that every role's material is made from.
    base_material: SceneMaterial,
    materials: [Handle<SceneMaterial>; Role::ALL.len()],
    things: BTreeMap<Thing, Handle<Mesh>>,
}

impl SceneAssets {
    pub fn on(&self, mesh: &Handle<Mesh>) -> impl Bundle + use<> {
        (Mesh3d(mesh.clone()), self.material(Role::Dynamic))
    }

    pub fn material(&self, role: Role) -> MeshMaterial3d<SceneMaterial> {
        MeshMaterial3d(self.materials[role as usize].clone())
    }

    pub fn mesh(&self, thing: Thing) -> Mesh3d {
        Mesh3d(self.things.get(&thing).cloned().unwrap_or_default())
    }

    pub fn thing(&self, thing: Thing) -> impl Bundle + use<> {
        self.on(&self.mesh(thing))
    }
}

/// Marks an entity that is despawned when the map is built again.
#[derive(Component, Default)]
pub(crate) struct MapEntity;

fn build(
    mut commands: Commands,
    stage: Res<Stage>,
    catalogue: Res<Catalogue>,
    assets: Option<Res<SceneAssets>>,
    old: Query<Entity, With<MapEntity>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    materials: Res<Assets<SceneMaterial>>,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let assets = SceneAssets {
        base_material: SceneMaterial::new(&stage.map, stage.rules.lamp_share, &mut images),
        materials: assets
            .map_or_else(|| Role::ALL.map(|_| materials.reserve_handle()), |assets| assets.materials.clone()),
        things: catalogue.things().map(|(thing, mesh)| (thing, meshes.add(mesh))).collect(),
    };
    for generator in &stage.map.contents().generators {
        commands.spawn((
            MapEntity,
            assets.thing(Thing::Plinth),
            Transform::from_translation(lift(generator.at, &stage.map)),
        ));
    }
    commands.insert_resource(assets);
}

fn update_materials(
    time: Res<Time>,
    mut assets: If<ResMut<SceneAssets>>,
    quality: Res<Quality>,
    camera: Single<&Transform, With<MainCamera>>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    indoors: Res<Indoors>,
    catalogue: Res<Catalogue>,
    camera_override: Res<CameraOverride>,
    settings: Res<Settings>,
    editor_camera: Option<Res<EditorCamera>>,
    mut materials: ResMut<Assets<SceneMaterial>>,
    mut ring_m: Local<f32>,
) {
    // A change to `SceneAssets` means a new map.
    let SceneAssets { base_material, materials: handles, .. } = assets.bypass_change_detection();
    let rules = &stage.rules;
    let around = shown.0.as_ref().map(|view| view.surroundings(&stage.map, &stage.rules));
    let cone = shown.me().map(|me| {
        ring_m.smooth_nudge(&me.body.ring_m(rules), RING_RATE, time.delta_secs());
        Cone {
            eye: me.body.pose.at,
            forward: me.body.pose.forward(),
            width_deg: rules.cone_deg,
            range_m: rules.cone_m,
            ring_m: *ring_m,
        }
    });
    let familiars_ring = shown.backed().map(|witch| {
        let range_m = rules.familiar_sight_m;
        Cone { eye: witch.pose.at, forward: Vec2::X, width_deg: 0.0, range_m, ring_m: range_m }
    });
    base_material.focus_on(focus.at, camera.translation, focus.on_witch);
    base_material.light_by(
        catalogue.sky_at(focus.at.xz(), &stage.map),
        if editor_camera.is_some() { NO_FOG_M } else { camera::fog_m(&camera_override) },
        settings.brightness,
    );
    base_material.hold_still(settings.reduced_motion);
    base_material.show_cone(cone.or(familiars_ring), |eye, direction, range| {
        around.map_or(range, |around| around.sight_reach(eye, direction, range))
    });
    if let Some(room) = indoors.room {
        base_material.close_in(room, indoors.share);
    }
    let flicker = 0.9 + 0.1 * (time.elapsed_secs_wrapped() * 17.0).sin();
    let fires = around.into_iter().flat_map(|around| around.spells()).filter(|spell| spell.kind == SpellKind::Fire);
    base_material.show_fires(fires.map(|fire| fire.at.metres()), rules.fire_light_m, flicker);
    for (handle, role) in handles.iter().zip(Role::ALL) {
        _ = materials.insert(handle, base_material.shaded(role, *quality));
    }
}
