//! Pictures of a few models inside a menu. Each has a camera that draws it to a texture, and a render layer of its own.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    mesh::MeshTag,
    prelude::*,
    render::render_resource::{Extent3d, TextureFormat},
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use witch_art::{Catalogue, Limb, Outfit, Quality, Role, SceneMaterial, Thing, faded, theme};

use super::{
    camera,
    posture::Posture,
    rig::{Limbs, Rig},
};
use crate::core::{FrameSet, settings::Settings};

const FIELD_OF_VIEW_DEG: f32 = 24.0;
/// Drawn larger and shrunk, a picture has smooth edges at any quality.
const OVERSAMPLING: f32 = 2.0;
const MOST_PIXELS: f32 = 1600.0;
/// How many still pictures can be on screen, beside the one that moves.
pub(crate) const STILLS: usize = 12;
/// A still is drawn in this many frames after it changes, since its meshes reach the renderer a frame late.
const STILL_FRAMES: u8 = 3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ModelPreview>()
        .add_systems(Update, (update_cameras, update_models).chain().in_set(FrameSet::Draw));
}

#[derive(Clone, PartialEq)]
pub(crate) enum Model {
    Thing(Thing),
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

impl PreviewScene {
    /// Where a point of the scene is in a picture of it.
    pub fn project(&self, point: Vec3, picture: egui::Rect) -> egui::Pos2 {
        let seen = self.eye.compute_affine().inverse().transform_point3(point);
        let share = seen.xy() / -seen.z / (FIELD_OF_VIEW_DEG.to_radians() / 2.0).tan();
        picture.center() + egui::vec2(share.x, -share.y) * picture.height() / 2.0
    }
}

/// A picture's camera draws only in the frame after one in which it is painted. Where there is no model it is clear.
#[derive(Resource)]
pub(crate) struct ModelPreview {
    /// The one that moves, and then the stills.
    pictures: Vec<Picture>,
    material: Option<(SceneMaterial, Handle<SceneMaterial>)>,
}

struct Picture {
    image: Handle<Image>,
    texture: egui::TextureId,
    /// The scene to draw next, with its size in pixels.
    wanted: Option<(PreviewScene, UVec2)>,
    /// Made when it is first needed, so that egui takes the main camera for its own.
    camera: Option<Entity>,
    spawned: Vec<(Model, Entity, Rig)>,
    /// How often it has been drawn since its models or its size changed.
    times_drawn: u8,
}

impl FromWorld for ModelPreview {
    fn from_world(world: &mut World) -> Self {
        let picture = |_| {
            let image = world.add_asset(Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None));
            let texture = world.resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Strong(image.clone()));
            Picture { image, texture, wanted: None, camera: None, spawned: Vec::new(), times_drawn: 0 }
        };
        Self { pictures: (0..=STILLS).map(picture).collect(), material: None }
    }
}

impl ModelPreview {
    /// The picture that moves, in a niche of its own.
    pub fn show(&mut self, ui: &mut egui::Ui, size: egui::Vec2, scene: PreviewScene) -> egui::Response {
        let (place, response) = ui.allocate_exact_size(size, egui::Sense::DRAG);
        let edge = (1.0, theme::BRASS.lerp_to_gamma(theme::INK, 0.45));
        ui.painter().rect(place, 10, theme::DUSK, edge, egui::StrokeKind::Inside);
        self.paint(ui, place, scene);
        response
    }

    pub fn paint(&mut self, ui: &egui::Ui, place: egui::Rect, scene: PreviewScene) {
        self.pictures[0].paint(ui, place, scene);
    }

    /// It is drawn again only when it has other models. `index` is under [`STILLS`].
    pub fn paint_still(&mut self, index: usize, ui: &egui::Ui, place: egui::Rect, scene: PreviewScene) {
        if let Some(picture) = self.pictures.get_mut(1 + index) {
            picture.paint(ui, place, scene);
        }
    }
}

impl Picture {
    fn paint(&mut self, ui: &egui::Ui, place: egui::Rect, scene: PreviewScene) {
        let size = place.size();
        let scale = (ui.pixels_per_point() * OVERSAMPLING).min(MOST_PIXELS / size.max_elem());
        self.wanted = Some((scene, (Vec2::new(size.x, size.y) * scale).round().as_uvec2().max(UVec2::ONE)));
        egui::Image::new((self.texture, size)).corner_radius(10).paint_at(ui, place);
    }
}

fn layer(index: usize) -> RenderLayers {
    RenderLayers::layer(1 + index)
}

fn update_cameras(
    mut commands: Commands,
    quality: Res<Quality>,
    settings: Res<Settings>,
    mut preview: ResMut<ModelPreview>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<SceneMaterial>>,
    mut cameras: Query<(&mut Camera, &mut Transform)>,
) {
    let ModelPreview { pictures, material } = &mut *preview;
    if pictures.iter().any(|picture| picture.wanted.is_some()) {
        let (base, handle) =
            material.get_or_insert_with(|| (SceneMaterial::studio(&mut images), materials.reserve_handle()));
        base.hold_still(settings.reduced_motion);
        _ = materials.insert(&*handle, base.shaded(Role::Dynamic, *quality));
    }
    for (index, picture) in pictures.iter_mut().enumerate() {
        if picture.wanted.is_some() && picture.camera.is_none() {
            let order = -1 - index as isize;
            let camera = Camera { order, clear_color: Color::NONE.into(), is_active: false, ..default() };
            let target = RenderTarget::from(picture.image.clone());
            picture.camera =
                Some(commands.spawn((camera::unlit(FIELD_OF_VIEW_DEG), camera, target, Msaa::Off, layer(index))).id());
        }
        let Some((mut camera, mut eye)) = picture.camera.and_then(|camera| cameras.get_mut(camera).ok()) else {
            continue;
        };
        camera.is_active = false;
        let Some((scene, size)) = &picture.wanted else { continue };
        *eye = scene.eye;
        if images.get(&picture.image).is_some_and(|image| image.size() != *size)
            && let Some(mut image) = images.get_mut(&picture.image)
        {
            image.resize(Extent3d { width: size.x, height: size.y, ..default() });
            picture.times_drawn = 0;
        }
        camera.is_active = index == 0 || picture.times_drawn < STILL_FRAMES;
        picture.times_drawn = picture.times_drawn.saturating_add(1);
    }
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
    let ModelPreview { pictures, material: Some((_, material)) } = &mut *preview else { return };
    for (index, picture) in pictures.iter_mut().enumerate() {
        let models = picture.wanted.take().map_or_else(Vec::new, |(scene, _)| scene.models);
        let mut unused = std::mem::take(&mut picture.spawned);
        let mut drawn = |mesh| (Mesh3d(meshes.add(mesh)), MeshMaterial3d(material.clone()), layer(index));
        for PreviewModel { model, place, look } in models {
            let kept = unused.iter().position(|(own, ..)| *own == model).map(|index| unused.remove(index));
            let (model, root, rig) = kept.unwrap_or_else(|| {
                picture.times_drawn = 0;
                let root = commands.spawn((place, Visibility::default())).id();
                let (whole, limbs) = match &model {
                    Model::Thing(thing) => (Some(catalogue.thing(*thing)), Vec::new()),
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
                // A still takes its posture at once.
                rig.pose(posture, if index == 0 { time.delta_secs() } else { 1.0 }, &mut limbs);
                rig.tag(&tag, &mut limbs);
            }
            picture.spawned.push((model, root, rig));
        }
        for (_, root, _) in unused {
            commands.entity(root).despawn();
        }
    }
}
