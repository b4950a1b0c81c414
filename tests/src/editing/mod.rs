//! The editor's work, with no window.

mod files;
mod history;
mod problems;

use glam::Vec2;
use witch_draft::{AssetLibrary, Draft, Inspection};
use witch_map::format::Object;

fn barrel(east: f32, south: f32) -> Object {
    Object::Prop { name: "builtin:barrel".into(), at: Vec2::new(east, south), turn: 0.0, scale: 1.0 }
}

fn add(draft: &mut Draft, object: Object) {
    draft.content.objects_mut().unwrap().push(object);
    draft.commit();
}

fn inspect(draft: &Draft) -> Inspection {
    Inspection::of(AssetLibrary::read(&draft.home).gather(draft)).unwrap()
}
