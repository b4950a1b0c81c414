//! From bytes to a model whose indices all lead somewhere.

use gltf::{Document, Gltf, Semantic, json::validation::Checked};

use crate::Notes;

const GLB_HEADER_BYTES: u32 = 12;
/// The extensions that are read.
const KNOWN: [&str; 3] = ["KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit", "KHR_texture_transform"];
/// Extensions whose names begin so change only how a model is lit, so it can do without them.
const FOR_LOOKS: [&str; 4] = ["KHR_materials_", "KHR_lights_", "KHR_texture_", "EXT_texture_"];

pub(crate) fn parse(bytes: &[u8], notes: &mut Notes) -> Result<Gltf, String> {
    let unreadable = |error: gltf::Error| format!("this is not a whole glTF 2 or GLB file: {error}");
    let Gltf { document, blob } = match *bytes {
        [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] if u32::from_le_bytes([a, b, c, d]) < GLB_HEADER_BYTES => {
            return Err("this GLB file's header gives a length that is too short".into());
        }
        [b'g', b'l', b'T', b'F', ..] => Gltf::from_slice_without_validation(bytes),
        _ => Gltf::from_slice_without_validation(encoding_rs::UTF_8.decode(bytes).0.as_bytes()),
    }
    .map_err(unreadable)?;
    let mut root = document.into_json();
    let is_for_looks = |name: &String| FOR_LOOKS.iter().any(|start| name.starts_with(start));
    if let Some(name) = root.extensions_required.iter().find(|name| !is_for_looks(name)) {
        return Err(format!("this model needs `{name}`, which cannot be read; export it without compression"));
    }
    root.extensions_required.clear();
    for name in root.extensions_used.iter().filter(|name| !KNOWN.contains(&name.as_str())) {
        notes.add(match name.as_str() {
            "KHR_lights_punctual" => "lights are left out; give the prop a `light` instead".to_owned(),
            _ => format!("`{name}` is left out"),
        });
    }
    let left_out = [
        (root.animations.len(), "animations are left out"),
        (root.cameras.len(), "cameras are left out"),
        (root.skins.len(), "bones are left out, so the model keeps the pose that it was made in"),
    ];
    for (_, note) in left_out.into_iter().filter(|&(count, _)| count > 0) {
        notes.add(note);
    }
    // The crate's own validation follows these indices before it checks them.
    let primitives = root.meshes.iter().flat_map(|mesh| &mesh.primitives);
    let mut positions =
        primitives.filter_map(|primitive| primitive.attributes.get(&Checked::Valid(Semantic::Positions)));
    if let Some(index) = positions.find(|index| index.value() >= root.accessors.len()) {
        return Err(format!("a mesh takes its points from accessor {index}, and there is none"));
    }
    Ok(Gltf { document: Document::from_json(root).map_err(unreadable)?, blob })
}
