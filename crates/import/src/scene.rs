//! Walks a model's nodes, and puts each mesh in its place.

use std::collections::BTreeSet;

use glam::Mat4;
use gltf::{Document, Mesh};
use witch_map::format::MAX_MESH_TRIANGLES;

use crate::{
    Notes, back_faces,
    material::Layer,
    primitive::{self, Triangle},
    resources::Resources,
    texture, title,
};

/// Meshes with no triangles cost time too.
const MAX_PRIMITIVES: usize = MAX_MESH_TRIANGLES;

/// There are at most [`MAX_MESH_TRIANGLES`]. glTF's axes are a prop's: east, up and south, with the front to the south.
pub(crate) fn triangles(
    document: &Document,
    buffers: &[Vec<u8>],
    resources: &mut Resources,
    notes: &mut Notes,
) -> Result<Vec<Triangle>, String> {
    let meshes = placed_meshes(document, notes)?;
    let primitives = || meshes.iter().flat_map(|(mesh, _)| mesh.primitives());
    if primitives().nth(MAX_PRIMITIVES).is_some() {
        return Err(format!("this model has more than {MAX_PRIMITIVES} pieces"));
    }
    let count = primitives().map(|primitive| primitive::triangle_count(&primitive)).fold(0, usize::saturating_add);
    if count > MAX_MESH_TRIANGLES {
        return Err(format!(
            "this model has {count} triangles, and a prop may have {MAX_MESH_TRIANGLES}; Blender's Decimate modifier makes fewer"
        ));
    }
    let layers = primitives().flat_map(|primitive| Layer::both_of(&primitive.material()));
    let wanted: BTreeSet<usize> = layers.filter_map(|layer| Some(layer.mapping?.picture)).collect();
    let pictures = texture::pictures(wanted, document, buffers, resources, notes);

    let mut triangles = Vec::new();
    let mut backs = Vec::new();
    for (mesh, placement) in &meshes {
        let name = title("mesh", mesh.name(), mesh.index());
        let mut own = Vec::new();
        for primitive in mesh.primitives() {
            match primitive::triangles(&primitive, buffers, &pictures, notes) {
                Ok(read) => own.extend(read),
                Err(cause) => notes.add(format!("a piece of {name} is left out: {cause}")),
            }
        }
        for Triangle { face, .. } in &mut own {
            face.corners = face.corners.map(|corner| placement.transform_point3(corner));
            // A mirror turns a triangle inside out.
            if placement.determinant() < 0.0 {
                face.corners.reverse();
            }
        }
        if own.iter().any(|triangle| !triangle.face.corners.iter().all(|corner| corner.is_finite())) {
            notes.add(format!("{name} is left out: a point of it is no number"));
            continue;
        }
        backs.extend(back_faces::of(&own));
        triangles.append(&mut own);
    }
    if triangles.len() + backs.len() <= MAX_MESH_TRIANGLES {
        triangles.append(&mut backs);
    } else {
        notes.add("open surfaces show from one side only, since their backs would be too many triangles");
    }
    Ok(triangles)
}

fn placed_meshes<'a>(document: &'a Document, notes: &mut Notes) -> Result<Vec<(Mesh<'a>, Mat4)>, String> {
    let Some(scene) = document.default_scene().or(document.scenes().next()) else {
        return Ok(document.meshes().map(|mesh| (mesh, Mat4::IDENTITY)).collect());
    };
    if document.scenes().len() > 1 {
        notes.add(format!("only {} is imported", title("scene", scene.name(), scene.index())));
    }
    let mut waiting: Vec<_> = scene.nodes().map(|node| (node, Mat4::IDENTITY)).collect();
    let mut seen = BTreeSet::new();
    let mut meshes = Vec::new();
    while let Some((node, above)) = waiting.pop() {
        if !seen.insert(node.index()) {
            return Err(format!("{} is inside itself, or in two places", title("node", node.name(), node.index())));
        }
        let placement = above * Mat4::from_cols_array_2d(&node.transform().matrix());
        // Bones place a skinned mesh, and its node does not.
        meshes.extend(node.mesh().map(|mesh| (mesh, if node.skin().is_some() { Mat4::IDENTITY } else { placement })));
        waiting.extend(node.children().map(|child| (child, placement)));
    }
    Ok(meshes)
}
