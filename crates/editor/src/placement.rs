//! Shows the props that are being placed or dragged. The scene is rebuilt only when they are put down.

use std::sync::Arc;

use bevy::prelude::*;
use witch_art::{Catalogue, lift};
use witch_client::{EditorCamera, SceneAssets};
use witch_draft::shape::HALF_M;
use witch_map::{format::Prop, placed_by_hand};

use crate::Editor;

const MAX_PREVIEWED: usize = 300;

#[derive(Component)]
pub struct PlacementPreview;

pub fn show(
    mut commands: Commands,
    editor: Res<Editor>,
    scene_assets: Option<Res<SceneAssets>>,
    editor_camera: Option<Res<EditorCamera>>,
    old: Query<Entity, With<PlacementPreview>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut models: Local<Vec<(Arc<Prop>, Handle<Mesh>)>>,
) {
    for entity in old.iter() {
        commands.entity(entity).despawn();
    }
    let map = editor.tabs.get(editor.current).and_then(|tab| tab.preview.map());
    let (Some(scene_assets), Some(map), Some(_)) = (scene_assets, map, editor_camera) else { return };
    let valid = editor.viewport.preview_objects.iter().filter(|object| object.check().is_ok());
    let props = valid.filter_map(|object| Some((object, editor.assets.prop(object.prop()?)?)));
    // A prop that nothing else holds is from before the asset library was last read.
    models.retain(|(prop, _)| Arc::strong_count(prop) > 1);
    for placed in props.flat_map(|(object, prop)| placed_by_hand(object, prop)).take(MAX_PREVIEWED) {
        let known = models.iter().position(|(prop, _)| Arc::ptr_eq(prop, &placed.prop)).unwrap_or_else(|| {
            models.push((placed.prop.clone(), meshes.add(Catalogue::prop(&placed.prop))));
            models.len() - 1
        });
        let place = Transform {
            translation: lift(placed.at + HALF_M, map),
            rotation: Quat::from_rotation_y(-placed.turn),
            scale: Vec3::new(placed.stretch, 1.0, 1.0) * placed.scale,
        };
        commands.spawn((PlacementPreview, scene_assets.on(&models[known].1), place));
    }
}
