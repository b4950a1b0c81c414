//! The one colour of a triangle, from its material, its vertices and its texture.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2, Vec3};
use gltf::{
    Material,
    texture::{Info, WrappingMode},
};
use witch_map::format::Colour;

use crate::texture::Picture;

/// A triangle that gives off this much light glows.
const GLOW: f32 = 0.1;
/// A texture is a picture, and no palette, where it changes by this much within one triangle.
const DETAIL: f32 = 0.2;

pub(crate) fn linear(srgb: [u8; 3]) -> Vec3 {
    let shares = Vec3::from(srgb.map(f32::from)) / 255.0;
    shares.map(|share| if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) })
}

fn srgb(linear: Vec3) -> Colour {
    let shares =
        linear.map(|share| if share <= 0.003_130_8 { share * 12.92 } else { 1.055 * share.powf(1.0 / 2.4) - 0.055 });
    Colour((shares * 255.0).round().as_u8vec3().to_array())
}

/// A colour, which a texture may vary.
pub(crate) struct Layer {
    factor: Vec3,
    pub mapping: Option<Mapping>,
}

pub(crate) struct Mapping {
    pub picture: usize,
    /// Which of a mesh's sets of texture coordinates it goes by.
    pub set: u32,
    transform: Affine2,
    wrapping: [WrappingMode; 2],
}

impl Layer {
    /// The material's own colour, and then the light that it gives off.
    pub fn both_of(material: &Material) -> [Self; 2] {
        let (factor, texture) = match material.pbr_specular_glossiness() {
            Some(older) => (older.diffuse_factor(), older.diffuse_texture()),
            None => (
                material.pbr_metallic_roughness().base_color_factor(),
                material.pbr_metallic_roughness().base_color_texture(),
            ),
        };
        [
            Self { factor: Vec3::from_slice(&factor), mapping: texture.map(Mapping::of) },
            Self { factor: material.emissive_factor().into(), mapping: material.emissive_texture().map(Mapping::of) },
        ]
    }

    pub fn at(&self, place: Vec2, pictures: &BTreeMap<usize, Picture>) -> Option<Vec3> {
        let Some(mapping) = &self.mapping else { return Some(self.factor) };
        Some(
            self.factor
                * pictures.get(&mapping.picture)?.at(mapping.transform.transform_point2(place), mapping.wrapping),
        )
    }

    pub fn untextured(&self) -> Vec3 {
        self.factor
    }

    /// Whether one colour falls short of what a triangle with these texture coordinates shows.
    pub fn has_detail(&self, corners: [Vec2; 3], pictures: &BTreeMap<usize, Picture>) -> bool {
        let middle = corners.iter().sum::<Vec2>() / 3.0;
        let differs = |corner: Vec2| {
            Some(self.at(middle, pictures)?.distance(self.at(middle.midpoint(corner), pictures)?) > DETAIL)
        };
        corners.into_iter().any(|corner| differs(corner) == Some(true))
    }
}

impl Mapping {
    fn of(info: Info) -> Self {
        let moved = info.texture_transform();
        let sampler = info.texture().sampler();
        Self {
            picture: info.texture().source().index(),
            set: moved.as_ref().and_then(|moved| moved.tex_coord()).unwrap_or(info.tex_coord()),
            transform: moved.map_or(Affine2::IDENTITY, |moved| {
                Affine2::from_scale_angle_translation(moved.scale().into(), -moved.rotation(), moved.offset().into())
            }),
            wrapping: [sampler.wrap_s(), sampler.wrap_t()],
        }
    }
}

/// A triangle's colour, and whether it glows.
pub(crate) fn finish(own: Vec3, given_off: Vec3) -> (Colour, bool) {
    let glows = given_off.max_element() > GLOW;
    (srgb(if glows { given_off } else { own }), glows)
}
