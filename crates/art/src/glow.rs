//! The material of halos and weather: soft dots that add their light to what is behind them.
//! The shader moves them, so they cost nothing between frames.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
};

const SHADER: Handle<Shader> = uuid_handle!("b1c7a0d2-3e58-4f6b-8a94-5d20c7e1f3a6");

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<GlowMaterial>::default());
    crate::embed_shader(app, &SHADER, "assets/shaders/glow.wgsl");
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct GlowMaterial {
    #[uniform(0)]
    pace: Vec4,
}

impl GlowMaterial {
    pub fn new(is_still: bool) -> Self {
        Self { pace: Vec4::splat(f32::from(!is_still)) }
    }
}

impl Material for GlowMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Add
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

/// One particle of a halo or of weather.
pub(crate) struct Mote {
    /// Where the mote starts each of its lives.
    pub at: Vec3,
    pub radius: f32,
    pub colour: Vec3,
    /// The mote fades in and out over this long. At 0 it shines for ever.
    pub life_s: f32,
    /// How far through its life the mote starts, from 0 to 1.
    pub phase: f32,
    pub travel: Vec3,
    pub wander_m: f32,
}

impl Mote {
    pub fn halo(at: Vec3, radius: f32, colour: Vec3) -> Self {
        Self { at, radius, colour, life_s: 0.0, phase: (at.x + at.z).fract(), travel: Vec3::ZERO, wander_m: 0.0 }
    }
}

#[derive(Default)]
pub(crate) struct Motes(Vec<Mote>);

impl Motes {
    pub fn add(&mut self, mote: Mote) {
        self.0.push(mote);
    }

    /// A quad for each mote. The shader says what each attribute carries.
    pub fn into_mesh_if_any(self) -> Option<Mesh> {
        fn each<T: Copy>(motes: &[Mote], of: impl Fn(&Mote) -> T) -> Vec<T> {
            motes.iter().flat_map(|mote| [of(mote); 4]).collect()
        }
        let motes = &self.0;
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].repeat(motes.len());
        let indices = (0..motes.len() as u32).flat_map(|mote| [0, 1, 2, 0, 2, 3].map(|corner| 4 * mote + corner));
        (!motes.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, each(motes, |mote| mote.at))
                .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, each(motes, |mote| mote.travel))
                .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners)
                .with_inserted_attribute(
                    Mesh::ATTRIBUTE_TANGENT,
                    each(motes, |mote| [mote.radius, mote.life_s, mote.phase, mote.wander_m]),
                )
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, each(motes, |mote| mote.colour.extend(1.0)))
                .with_inserted_indices(Indices::U32(indices.collect()))
        })
    }
}
