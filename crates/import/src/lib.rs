//! Makes a prop of a glTF model. The prop holds its own triangles, so nothing needs the model afterwards.
//!
//! A model comes from a stranger. The `gltf` crate trusts some of what a file says, so `document` and `primitive` check
//! that first. `docs/maps.md` has the limits.

mod back_faces;
mod document;
mod material;
mod primitive;
mod prop;
mod resources;
mod scene;
mod texture;

use std::{collections::BTreeSet, path::Path};

use witch_files::{FileError, printable};
use witch_map::format::Prop;

use crate::resources::Resources;

/// The endings of the files that can be imported.
pub const ENDINGS: [&str; 2] = ["glb", "gltf"];
/// Those of models that Blender can turn into glTF.
const OTHER_ENDINGS: [&str; 6] = ["blend", "fbx", "obj", "dae", "stl", "ply"];
const MAX_NOTES: usize = 20;
const MAX_NAME_CHARACTERS: usize = 40;

/// How large the prop is to be.
#[derive(Debug, Clone, Copy)]
pub enum Size {
    /// So many metres to each of the model's units.
    Scale(f32),
    HeightM(f32),
}

#[derive(Debug)]
pub struct Imported {
    pub prop: Prop,
    /// What of the model was left out or changed. Each is one line, and safe to show.
    pub notes: Vec<String>,
}

#[derive(Default)]
struct Notes(BTreeSet<String>);

impl Notes {
    fn add(&mut self, note: impl Into<String>) {
        self.0.insert(printable(&note.into()));
    }

    fn into_lines(self) -> Vec<String> {
        let rest = self.0.len().saturating_sub(MAX_NOTES);
        self.0.into_iter().take(MAX_NOTES).chain((rest > 0).then(|| format!("and {rest} more"))).collect()
    }
}

/// What a message calls something in a model, such as "the mesh `Roof`".
fn title(kind: &str, name: Option<&str>, index: usize) -> String {
    match name {
        Some(name) => format!("the {kind} `{}`", String::from_iter(name.chars().take(MAX_NAME_CHARACTERS))),
        None => format!("{kind} {index}"),
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// Whether a file's name is that of a model, of a kind that can be imported or not.
pub fn is_model(path: &Path) -> bool {
    has_ending(path, &ENDINGS) || has_ending(path, &OTHER_ENDINGS)
}

/// The prop passes every check that a prop's file does.
pub fn import(path: &Path, size: Size) -> Result<Imported, FileError> {
    read(path, size).map_err(|cause| FileError::whole(path.display().to_string(), cause))
}

fn read(path: &Path, size: Size) -> Result<Imported, String> {
    if has_ending(path, &OTHER_ENDINGS) {
        return Err("only glTF can be imported; in Blender, choose File, Export, glTF 2.0".into());
    }
    let mut notes = Notes::default();
    let mut resources = Resources::beside(path);
    let model = document::parse(&resources.read_file(path)?, &mut notes)?;
    let buffers = resources.buffers(&model.document, model.blob)?;
    let triangles = scene::triangles(&model.document, &buffers, &mut resources, &mut notes)?;
    if triangles.is_empty() {
        let causes = ["this model has no triangles that can be used".to_owned()].into_iter().chain(notes.into_lines());
        return Err(Vec::from_iter(causes).join("; "));
    }
    let prop = prop::of_triangles(triangles, size, &mut notes)?;
    Ok(Imported { prop, notes: notes.into_lines() })
}
