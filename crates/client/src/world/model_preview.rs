//! A picture of a few models inside a menu. A second camera draws them to a texture, on a render layer of their own.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    mesh::MeshTag,
    prelude::*,
    render::render_resource::{Extent3d, TextureFormat},
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use witch_art::{Catalogue, Limb, Outfit, Quality, Role, SceneMaterial, Thing, faded};

use super::{
    camera,
    posture::Posture,
    rig::{Limbs, Rig},
};
use crate::core::{FrameSet, settings::Settings};

const LAYER: RenderLayers = RenderLayers::layer(1);
const FIELD_OF_VIEW_DEG: f32 = 24.0;
const BACKDROP: Color = Color::srgb_u8(0x26, 0x1a, 0x4c);
/// Drawn larger and shrunk, the picture has smooth edges at any quality.
const OVERSAMPLING: f32 = 2.0;
const MOST_PIXELS: f32 = 1600.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ModelPreview>()
        .add_systems(Update, (update_camera, update_models).chain().in_set(FrameSet::Draw));
}

#[derive(Clone, PartialEq)]
pub(crate) enum Model {
    Dais,
    Witch(Outfit),
    /// One step of the footprints with this key.
    Stamp(String),
}

pub(crate) struct PreviewModel {
    pub model: Model,
    pub place: Transform,
    /// Only for a witch: her posture, and her fade and flash.
    pub look: Option<(Posture, MeshTag)>,
}

pub(crate) struct PreviewScene {
    pub eye: Transform,
    pub models: Vec<PreviewModel>,
}

/// The preview's camera draws only in the frame after one in which `show` is called.
#[derive(Resource)]
pub(crate) struct ModelPreview {
    image: Handle<Image>,
    texture: egui::TextureId,
    /// The scene to draw next, with its size in pixels.
    wanted: Option<(PreviewScene, UVec2)>,
    /// Made when it is first needed, so that egui takes the main camera for its own.
    camera_setup: Option<(Entity, SceneMaterial, Handle<SceneMaterial>)>,
    spawned: Vec<(Model, Entity, Rig)>,
}

impl FromWorld for ModelPreview {
    fn from_world(world: &mut World) -> Self {
        let image = world.add_asset(Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None));
        let texture = world.resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Strong(image.clone()));
        Self { image, texture, wanted: None, camera_setup: None, spawned: Vec::new() }
    }
}

impl ModelPreview {
    pub fn show(&mut self, ui: &mut egui::Ui, size: egui::Vec2, picture: PreviewScene) -> egui::Response {
        let scale = (ui.pixels_per_point() * OVERSAMPLING).min(MOST_PIXELS / size.max_elem());
        self.wanted = Some((picture, (Vec2::new(size.x, size.y) * scale).as_uvec2().max(UVec2::ONE)));
        ui.add(egui::Image::new((self.texture, size)).corner_radius(10).sense(egui::Sense::DRAG))
    }
}

fn update_camera(
    mut commands: Commands,
    quality: Res<Quality>,
    settings: Res<Settings>,
    mut preview: ResMut<ModelPreview>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<SceneMaterial>>,
    mut cameras: Query<(&mut Camera, &mut Transform)>,
) {
    let ModelPreview { image, wanted, camera_setup, .. } = &mut *preview;
    if wanted.is_some() && camera_setup.is_none() {
        let camera_settings = Camera { order: -1, clear_color: BACKDROP.into(), is_active: false, ..default() };
        let target = RenderTarget::from(image.clone());
        let camera = commands.spawn((camera::unlit(FIELD_OF_VIEW_DEG), camera_settings, target, Msaa::Off, LAYER)).id();
        *camera_setup = Some((camera, SceneMaterial::studio(&mut images), materials.reserve_handle()));
    }
    let Some((camera, base_material, material)) = camera_setup else { return };
    let Ok((mut camera, mut eye)) = cameras.get_mut(*camera) else { return };
    camera.is_active = wanted.is_some();
    let Some((picture, size)) = wanted else { return };
    *eye = picture.eye;
    if images.get(&*image).is_some_and(|image| image.size() != *size)
        && let Some(mut image) = images.get_mut(&*image)
    {
        image.resize(Extent3d { width: size.x, height: size.y, ..default() });
    }
    base_material.hold_still(settings.reduced_motion);
    _ = materials.insert(&*material, base_material.shaded(Role::Dynamic, *quality));
}

fn update_models(
    mut commands: Commands,
    time: Res<Time>,
    catalogue: Res<Catalogue>,
    mut preview: ResMut<ModelPreview>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut places: Query<&mut Transform, Without<Limb>>,
    mut limbs: Limbs,
) {
    let ModelPreview { wanted, camera_setup: Some((.., material)), spawned, .. } = &mut *preview else { return };
    let models = wanted.take().map_or_else(Vec::new, |(picture, _)| picture.models);
    let mut unused = std::mem::take(spawned);
    let mut drawn = |mesh| (Mesh3d(meshes.add(mesh)), MeshMaterial3d(material.clone()), LAYER);
    for PreviewModel { model, place, look } in models {
        let kept = unused.iter().position(|(own, ..)| *own == model).map(|index| unused.remove(index));
        let (model, root, rig) = kept.unwrap_or_else(|| {
            let root = commands.spawn((place, Visibility::default())).id();
            let (whole, limbs) = match &model {
                Model::Dais => (catalogue.things().find(|(thing, _)| *thing == Thing::Dais).map(|it| it.1), Vec::new()),
                Model::Stamp(key) => (catalogue.stamp(key), Vec::new()),
                Model::Witch(outfit) => (None, catalogue.witch(outfit)),
            };
            if let Some(mesh) = whole {
                commands.entity(root).insert((drawn(mesh), faded(0.0)));
            }
            (model, root, Rig::spawn(&mut commands, root, limbs, &mut drawn))
        });
        if let Ok(mut transform) = places.get_mut(root) {
            *transform = place;
        }
        if let Some((posture, tag)) = look {
            rig.pose(posture, time.delta_secs(), &mut limbs);
            rig.tag(&tag, &mut limbs);
        }
        spawned.push((model, root, rig));
    }
    for (_, root, _) in unused {
        commands.entity(root).despawn();
    }
}
