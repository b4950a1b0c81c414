//! The material of all that is solid. It is ten times faster than `StandardMaterial` where there is no graphics card.

use bevy::{
    asset::uuid_handle,
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError},
    shader::ShaderRef,
};
use witch_map::{Map, format::Zone};

use crate::{Quality, Sky, light_map};

const SHADER: Handle<Shader> = uuid_handle!("6d0f3c1e-52b7-4a41-9c0b-7a1be0c5d913");
/// How many rays of sight there are round the eye. The shader must have the same number.
const RAYS: usize = 512;

/// How much of the cone's light is spread everywhere for a viewer who has no cone.
const NO_CONE_LIGHT: f32 = 0.4;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<SceneMaterial>::default());
    crate::embed_shader(app, &SHADER, "assets/shaders/night.wgsl");
}

/// What a mesh is. Each gets a shader that does no more than it needs, which is what a software renderer's frame rate turns on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// Ground. The view cone's edge shows on it, so it is lit pixel by pixel at any quality.
    Ground,
    /// Ground of which some is paved.
    Paving,
    /// The rest of a chunk of scenery.
    Scenery,
    /// Scenery that may hide the player's witch. A shader that can drop pixels costs more even for hidden ones.
    Occluder,
    /// Anything with a transform. It can be [`faded`].
    Dynamic,
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Ground, Self::Paving, Self::Scenery, Self::Occluder, Self::Dynamic];

    fn is_ground(self) -> bool {
        matches!(self, Self::Ground | Self::Paving)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shading {
    role: Role,
    is_coarse: bool,
}

impl From<&SceneMaterial> for Shading {
    fn from(night: &SceneMaterial) -> Self {
        night.shading
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Shading)]
pub struct SceneMaterial {
    shading: Shading,
    #[uniform(0)]
    uniform: Uniform,
    #[texture(1)]
    #[sampler(2)]
    light_map: Handle<Image>,
}

/// The shader documents each field.
#[derive(ShaderType, Clone)]
struct Uniform {
    focus: Vec3,
    reveal: f32,
    towards_camera: Mat3,
    moonlight: Vec3,
    fog_m: f32,
    shadow: Vec3,
    fog: Vec3,
    eye: Vec2,
    forward: Vec2,
    to_light_map: Vec2,
    cone_cos: f32,
    cone_m: f32,
    ring_m: f32,
    everywhere: f32,
    indoors: f32,
    fire_m: f32,
    pace: f32,
    room: Vec4,
    room_axis: Vec4,
    fire_east: Vec4,
    fire_south: Vec4,
    fire_strength: Vec4,
    reach: [Vec4; RAYS / 4],
}

/// What a witch can see: a cone in front and a ring all round.
pub struct Cone {
    pub eye: Vec2,
    pub forward: Vec2,
    pub width_deg: f32,
    pub range_m: f32,
    pub ring_m: f32,
}

impl SceneMaterial {
    /// A lamp shows players up within `lamp_share` of its radius.
    pub fn new(map: &Map, lamp_share: f32, images: &mut Assets<Image>) -> Self {
        Self::over(map.size(), images.add(light_map::bake(map, lamp_share)))
    }

    /// For figures on show, away from any map.
    pub fn studio(images: &mut Assets<Image>) -> Self {
        let mut night = Self::over(Vec2::ONE, images.add(light_map::blank()));
        let sky = Sky { moon: Vec3::splat(0.4), shadow: Vec3::new(0.26, 0.24, 0.32), fog: Vec3::ZERO };
        night.light_by(sky, 1000.0, 1.0);
        night
    }

    fn over(size: Vec2, light_map: Handle<Image>) -> Self {
        let uniform = Uniform {
            focus: Vec3::ZERO,
            reveal: 0.0,
            towards_camera: Mat3::IDENTITY,
            moonlight: Vec3::ZERO,
            fog_m: 1.0,
            shadow: Vec3::ZERO,
            fog: Vec3::ZERO,
            eye: Vec2::ZERO,
            forward: Vec2::X,
            to_light_map: size.recip(),
            cone_cos: 1.0,
            cone_m: 1.0,
            ring_m: 0.0,
            everywhere: NO_CONE_LIGHT,
            indoors: 0.0,
            fire_m: 1.0,
            pace: 1.0,
            room: Vec4::ZERO,
            room_axis: Vec4::X,
            fire_east: Vec4::ZERO,
            fire_south: Vec4::ZERO,
            fire_strength: Vec4::ZERO,
            reach: [Vec4::ZERO; RAYS / 4],
        };
        let shading = Shading { role: Role::Dynamic, is_coarse: false };
        Self { shading, uniform, light_map }
    }

    /// A copy of this material, with the shader for that role and quality.
    pub fn shaded(&self, role: Role, quality: Quality) -> Self {
        Self { shading: Shading { role, is_coarse: quality.is_coarse() && !role.is_ground() }, ..self.clone() }
    }

    /// Sets the point that the camera follows. With `reveal`, scenery in front of it fades.
    pub fn focus_on(&mut self, focus: Vec3, camera: Vec3, reveal: bool) {
        let towards = (camera - focus - Vec3::Y).normalize_or(Vec3::Z);
        let across = Vec3::Y.cross(towards).normalize_or(Vec3::X);
        self.uniform.towards_camera = Mat3::from_cols(across, towards.cross(across), towards);
        self.uniform.focus = focus;
        self.uniform.reveal = reveal.into();
    }

    /// The fog is thickest `fog_m` from the focus. `brightness` multiplies the sky's light, and leaves lamps as they are.
    pub fn light_by(&mut self, sky: Sky, fog_m: f32, brightness: f32) {
        let uniform = &mut self.uniform;
        [uniform.moonlight, uniform.shadow, uniform.fog] =
            [sky.moon, sky.shadow, sky.fog].map(|light| light * brightness.powi(2));
        uniform.fog_m = fog_m;
    }

    /// Stops all that sways and flickers.
    pub fn hold_still(&mut self, is_still: bool) {
        self.uniform.pace = f32::from(!is_still);
    }

    /// Darkens all but a room, by a `share` from 0 to 1.
    pub fn close_in(&mut self, room: Zone, share: f32) {
        let half = room.size() / 2.0;
        self.uniform.room = room.centre().extend(half.x).extend(half.y);
        self.uniform.room_axis = room.axis().extend(0.0).extend(0.0);
        self.uniform.indoors = share;
    }

    /// Lights the ground round the first four fires.
    pub fn show_fires(&mut self, fires: impl Iterator<Item = Vec2>, radius_m: f32, strength: f32) {
        let uniform = &mut self.uniform;
        uniform.fire_m = radius_m.max(0.01);
        uniform.fire_strength = Vec4::ZERO;
        for (index, at) in fires.take(4).enumerate() {
            uniform.fire_east[index] = at.x;
            uniform.fire_south[index] = at.y;
            uniform.fire_strength[index] = strength;
        }
    }

    /// Lights what a cone covers, as far as `reach` says for each direction and range. Without a cone, all is lit a little.
    pub fn show_cone(&mut self, cone: Option<Cone>, reach: impl Fn(Vec2, Vec2, f32) -> f32) {
        let uniform = &mut self.uniform;
        let Some(cone) = cone else {
            uniform.everywhere = NO_CONE_LIGHT;
            uniform.cone_cos = 1.0;
            uniform.ring_m = 0.0;
            return;
        };
        let half_width = cone.width_deg.to_radians() / 2.0;
        uniform.everywhere = 0.0;
        uniform.eye = cone.eye;
        uniform.forward = cone.forward;
        uniform.cone_cos = half_width.cos();
        uniform.cone_m = cone.range_m;
        uniform.ring_m = cone.ring_m;
        // The rays keep their angles as the witch turns, so the edges of shadows hold still.
        for ray in 0..RAYS {
            let round = 4.0 * ray as f32 / RAYS as f32;
            let across = (round - 2.0).abs() - 1.0;
            let direction = Vec2::new(across, (1.0 - across.abs()).copysign(2.0 - round)).normalize();
            let in_cone = direction.dot(cone.forward) > uniform.cone_cos - 0.02;
            let range = if in_cone { cone.range_m.max(cone.ring_m) } else { cone.ring_m };
            uniform.reach[ray / 4][ray % 4] = reach(cone.eye, direction, range);
        }
    }
}

/// Makes a mesh see-through, from 0 for solid to 1 for gone.
pub fn faded(share: f32) -> MeshTag {
    flashing(share, 0.0)
}

/// Like [`faded`], and also turns the mesh white by a share of `flash`.
pub fn flashing(fade: f32, flash: f32) -> MeshTag {
    let [fade, flash] = [fade, flash].map(|share| (share.clamp(0.0, 1.0) * 255.0) as u32);
    MeshTag(flash << 8 | fade)
}

impl Material for SceneMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// Masked meshes are drawn last, so the ground is shaded only where nothing stands on it.
    fn alpha_mode(&self) -> AlphaMode {
        if self.shading.role.is_ground() { AlphaMode::Mask(0.5) } else { AlphaMode::Opaque }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Shading { role, is_coarse } = key.bind_group_data;
        let switches: &[&str] = match role {
            Role::Ground => &["GROUND"],
            Role::Paving => &["GROUND", "PAVED"],
            Role::Scenery => &[],
            Role::Occluder => &["FADES"],
            Role::Dynamic => &["FADES", "MOVES"],
        };
        for &name in switches.iter().chain(is_coarse.then_some(&"COARSE")) {
            descriptor.vertex.shader_defs.push(name.into());
            if let Some(fragment) = &mut descriptor.fragment {
                fragment.shader_defs.push(name.into());
            }
        }
        Ok(())
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}
