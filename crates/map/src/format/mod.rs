//! The files that map makers write, field for field. `docs/maps.md` is their manual.

mod block;
pub(crate) mod budget;
mod colour;
pub mod limits;
mod map_file;
mod mesh;
mod object;
mod outline;
mod pack;
mod part;
mod prop;
mod zone;

pub use block::{Biome, Block, Side, Surface, Terrain};
pub use colour::Colour;
pub(crate) use map_file::beside;
pub use map_file::{AreaEntry, MAX_AREAS, MAX_EXTRA_THROWABLES, MapFile};
pub use mesh::{Face, MAX_MESH_TRIANGLES, MESH_STEPS};
pub use object::{Object, RoofStyle, Throwable};
pub(crate) use outline::cross;
pub use outline::{Outline, nearest_on};
pub use pack::Pack;
pub use part::{Motion, Part, Shape};
pub use prop::{Footprint, Light, MAX_PARTS, Prop};
pub use zone::Zone;

use witch_files::Flaw;

fn one() -> f32 {
    1.0
}

fn is_one(value: &f32) -> bool {
    *value == 1.0
}

fn yes() -> bool {
    true
}

fn is_yes(value: &bool) -> bool {
    *value
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Checks each item of a list field, and blames the first that fails.
fn check_each<T>(
    field: &'static str,
    items: &[T],
    mut check: impl FnMut(&T) -> Result<(), String>,
) -> Result<(), Flaw> {
    items
        .iter()
        .enumerate()
        .try_for_each(|(index, item)| check(item).map_err(|cause| Flaw::in_item(field, &[index], cause)))
}
