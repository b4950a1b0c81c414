//! Builds the server's map, and keeps the material's view cone up to date.

use bevy::prelude::*;
use witch_art::{Catalogue, Cone, Night, scenery_meshes};
use witch_net::client::Stage;

use crate::{
    Frame,
    camera::{self, Focus},
    shown::Shown,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, build.run_if(resource_exists_and_changed::<Stage>).in_set(Frame::Perceive))
        .add_systems(Update, light.in_set(Frame::Draw).after(camera::follow));
}

/// The material that everything is drawn with. The resource is there once the map is built.
#[derive(Resource)]
pub(crate) struct Paint(pub Handle<Night>);

impl Paint {
    pub fn on(&self, mesh: &Handle<Mesh>) -> impl Bundle + use<> {
        (Mesh3d(mesh.clone()), MeshMaterial3d(self.0.clone()))
    }
}

#[derive(Component)]
struct Scenery;

fn build(
    mut commands: Commands,
    stage: Res<Stage>,
    catalogue: Res<Catalogue>,
    paint: Option<Res<Paint>>,
    old: Query<Entity, With<Scenery>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<Night>>,
) {
    old.iter().for_each(|chunk| commands.entity(chunk).despawn());
    let paint = Paint(paint.map_or_else(|| materials.reserve_handle(), |paint| paint.0.clone()));
    _ = materials.insert(&paint.0, Night::new(&stage.map, &mut images));
    for mesh in scenery_meshes(&stage.map, &catalogue) {
        commands.spawn((Scenery, paint.on(&meshes.add(mesh))));
    }
    commands.insert_resource(paint);
}

fn light(
    paint: If<Res<Paint>>,
    stage: If<Res<Stage>>,
    shown: Res<Shown>,
    focus: Res<Focus>,
    mut materials: ResMut<Assets<Night>>,
) {
    let Some(mut night) = materials.get_mut(&paint.0.0) else { return };
    let cone = shown.0.as_ref().and_then(|view| view.me).map(|me| Cone {
        eye: me.body.pose.at,
        forward: me.body.pose.forward(),
        width_deg: stage.rules.cone_deg,
        range_m: stage.rules.cone_m,
        ring_m: stage.rules.ring_m,
    });
    night.focus_on(focus.at, focus.on_witch);
    night.show_cone(cone, &stage.map);
}
