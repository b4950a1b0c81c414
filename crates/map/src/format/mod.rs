//! The files that map makers write, field for field. `docs/maps.md` is their manual.

mod block;
mod colour;
mod map_file;
mod pack;
mod prop;
mod zone;

pub use block::{Biome, Block, MAX_OBJECTS, Object, Side, Surface, Terrain, Throwable};
pub use colour::Colour;
pub use map_file::{AreaEntry, MapFile};
pub use pack::Pack;
pub use prop::{Footprint, Light, Part, Prop, Shape};
pub use zone::Zone;

use witch_files::Flaw;

fn one() -> f32 {
    1.0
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
