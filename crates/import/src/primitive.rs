//! The triangles of one mesh that have one material.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use gltf::{
    Accessor, Primitive, Semantic,
    accessor::{DataType, Dimensions},
    material::AlphaMode,
    mesh::Mode,
};
use witch_map::format::{Face, MAX_MESH_TRIANGLES};

use crate::{
    Notes,
    material::{Layer, finish},
    resources::bytes_of,
    texture::Picture,
    title,
};

#[derive(Clone, Copy)]
pub(crate) struct Triangle {
    pub face: Face,
    pub material: Option<usize>,
    pub glows: bool,
    pub is_double_sided: bool,
}

/// How many triangles it claims to have, which is known before any is read.
pub(crate) fn triangle_count(primitive: &Primitive) -> usize {
    let corners = primitive.indices().or(primitive.get(&Semantic::Positions)).map_or(0, |accessor| accessor.count());
    match primitive.mode() {
        Mode::Triangles => corners / 3,
        Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
        _ => 0,
    }
}

/// The crate's readers panic on an accessor of the wrong type, and on one that is empty or overflows.
fn check(
    what: &str,
    accessor: Option<Accessor>,
    types: &[DataType],
    shapes: &[Dimensions],
    buffers: &[Vec<u8>],
) -> Result<(), String> {
    let Some(accessor) = accessor else { return Ok(()) };
    if !types.contains(&accessor.data_type()) || !shapes.contains(&accessor.dimensions()) {
        return Err(format!("its {what} are of the wrong type"));
    }
    let view =
        accessor.view().filter(|_| accessor.sparse().is_none()).ok_or_else(|| format!("its {what} are sparse"))?;
    let stride = view.stride().unwrap_or(accessor.size());
    let fits = || {
        let end = stride
            .checked_mul(accessor.count().checked_sub(1)?)?
            .checked_add(accessor.offset())?
            .checked_add(accessor.size())?;
        Some(stride >= accessor.size() && end <= bytes_of(&view, buffers)?.len())
    };
    if fits() == Some(true) { Ok(()) } else { Err(format!("its {what} are not all in the file")) }
}

/// The triangles are in the mesh's own coordinates. An error is why they are all left out.
pub(crate) fn triangles(
    primitive: &Primitive,
    buffers: &[Vec<u8>],
    pictures: &BTreeMap<usize, Picture>,
    notes: &mut Notes,
) -> Result<Vec<Triangle>, String> {
    use DataType::{F32, U8, U16, U32};
    if triangle_count(primitive) == 0 {
        return Err("it is made of points or lines".into());
    }
    let material = primitive.material();
    let layers = Layer::both_of(&material);
    let sets = layers.each_ref().map(|layer| layer.mapping.as_ref().map(|mapping| mapping.set));
    check("points", primitive.get(&Semantic::Positions), &[F32], &[Dimensions::Vec3], buffers)?;
    check("indices", primitive.indices(), &[U8, U16, U32], &[Dimensions::Scalar], buffers)?;
    check(
        "colours",
        primitive.get(&Semantic::Colors(0)),
        &[U8, U16, F32],
        &[Dimensions::Vec3, Dimensions::Vec4],
        buffers,
    )?;
    for set in sets.into_iter().flatten() {
        check(
            "texture coordinates",
            primitive.get(&Semantic::TexCoords(set)),
            &[U8, U16, F32],
            &[Dimensions::Vec2],
            buffers,
        )?;
    }

    let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(Vec::as_slice));
    let points = reader.read_positions().ok_or("it has no points")?;
    let indices: Vec<usize> = match reader.read_indices() {
        Some(indices) => indices.into_u32().take(3 * MAX_MESH_TRIANGLES).map(|index| index as usize).collect(),
        None => (0..points.len().min(3 * MAX_MESH_TRIANGLES)).collect(),
    };
    let tints = reader.read_colors(0).map(|colours| colours.into_rgb_f32());
    let places = sets.map(|set| Some(reader.read_tex_coords(set?)?.into_f32()));

    let name = title("material", material.name(), material.index().unwrap_or(0));
    let mut triangles = Vec::new();
    for index in 0..triangle_count(primitive) {
        let corners = match primitive.mode() {
            Mode::TriangleStrip => [index, index + 1 + index % 2, index + 2 - index % 2],
            Mode::TriangleFan => [index + 1, index + 2, 0],
            _ => [3 * index, 3 * index + 1, 3 * index + 2],
        }
        .map(|corner| indices[corner]);
        let [own_places, glow_places] =
            places.each_ref().map(|places| pick(places.as_ref(), corners).unwrap_or_default().map(Vec2::from));
        let middle = |places: [Vec2; 3]| places.iter().sum::<Vec2>() / 3.0;
        let tint =
            pick(tints.as_ref(), corners).map_or(Vec3::ONE, |tints| tints.map(Vec3::from).iter().sum::<Vec3>() / 3.0);
        let own = layers[0].at(middle(own_places), pictures).unwrap_or(layers[0].untextured());
        let (colour, glows) = finish(own * tint, layers[1].at(middle(glow_places), pictures).unwrap_or_default());
        if layers[0].has_detail(own_places, pictures) {
            notes.add(format!("the detail in the texture of {name} is left out, since a triangle has one colour"));
        }
        let corners = pick(Some(&points), corners).ok_or("a triangle names a point that is not there")?.map(Vec3::from);
        triangles.push(Triangle {
            face: Face { corners, colour },
            material: material.index(),
            glows,
            is_double_sided: material.double_sided(),
        });
    }
    if material.alpha_mode() != AlphaMode::Opaque {
        notes.add(format!("{name} is made opaque"));
    }
    if material.normal_texture().is_some() {
        notes.add(format!("the normal map of {name} is left out"));
    }
    if primitive.morph_targets().len() > 0 {
        notes.add("shape keys are left out");
    }
    Ok(triangles)
}

/// An attribute at a triangle's corners. These iterators skip in constant time, so a mesh with millions of unused
/// points costs nothing.
fn pick<T>(values: Option<&(impl Iterator<Item = T> + Clone)>, corners: [usize; 3]) -> Option<[T; 3]> {
    let [a, b, c] = corners.map(|index| values?.clone().nth(index));
    Some([a?, b?, c?])
}
