//! Draws the prop as it is in this frame, and a witch beside it for scale.

use bevy::prelude::*;
use witch_art::Catalogue;
use witch_client::{EditorCamera, SceneAssets};
use witch_draft::parts;
use witch_map::format::{Part, Prop};

use crate::{Editor, projection::PROP_ORIGIN};

/// From the prop's west side to the witch.
const BESIDE_M: f32 = 1.0;

#[derive(Component)]
pub struct WorkshopEntity;

pub fn show(
    mut commands: Commands,
    editor: Res<Editor>,
    catalogue: Res<Catalogue>,
    scene_assets: Option<Res<SceneAssets>>,
    editor_camera: Option<Res<EditorCamera>>,
    old: Query<Entity, With<WorkshopEntity>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut drawn: Local<Vec<Part>>,
    mut witch: Local<Vec<(Handle<Mesh>, Vec3)>>,
) {
    let tab = editor.tabs.get(editor.current).filter(|_| editor_camera.is_some() && scene_assets.is_some());
    let all = tab.map_or(&[][..], |tab| tab.draft.content.parts());
    if *drawn == all {
        return;
    }
    *drawn = all.to_vec();
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let prop = Prop::of_parts(all.iter().filter(|part| part.check().is_ok()).cloned().collect());
    let (Some(scene_assets), Some((min, _))) = (scene_assets, parts::bounds(&prop.parts)) else { return };
    let mesh = Catalogue::prop(&prop);
    if mesh.count_vertices() > 0 {
        commands.spawn((WorkshopEntity, scene_assets.on(&meshes.add(mesh)), Transform::from_translation(PROP_ORIGIN)));
    }
    if witch.is_empty() {
        witch.extend(catalogue.standing_witch().into_iter().map(|(mesh, at)| (meshes.add(mesh), at)));
    }
    // In whole metres, so that she keeps still through most drags.
    let feet = PROP_ORIGIN + Vec3::X * (min.x - BESIDE_M).floor();
    let stance = Transform::from_translation(feet).with_rotation(Quat::from_rotation_y(-1.0));
    for (limb, at) in &*witch {
        commands.spawn((WorkshopEntity, scene_assets.on(limb), stance * Transform::from_translation(*at)));
    }
}
