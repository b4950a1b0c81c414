//! The editor's work, with no window.

mod arranging;
mod files;
mod history;
mod parts;
mod problems;
mod remixing;

use glam::Vec2;
use witch_draft::{AssetLibrary, Draft, Inspection};
use witch_map::format::Object;

use crate::support::process::Sandbox;

fn barrel(east: f32, south: f32) -> Object {
    Object::placed("builtin:barrel", Vec2::new(east, south))
}

fn add(draft: &mut Draft, object: Object) {
    draft.content.objects_mut().unwrap().push(object);
    draft.commit();
}

fn inspect(draft: &Draft) -> Inspection {
    Inspection::of(AssetLibrary::read(&draft.home).gather(draft)).unwrap()
}

/// A block in the sandbox's folder of maps.
fn block_of(sandbox: &Sandbox, objects: &str) -> Draft {
    sandbox.write("maps/blocks/own.ron", &format!("(biome: Forest, objects: [{objects}])"));
    Draft::open_file(&sandbox.path("maps/blocks/own.ron")).unwrap()
}
