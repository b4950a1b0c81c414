//! The ground that a match is played on. It knows nothing of rules, players or Bevy.
//!
//! [`format`] is what people write. [`load`] gathers a map's files into a [`Pack`], and
//! [`Map::assemble`] turns a pack into something that answers questions: how high is the ground,
//! where does this body slide to, is this line clear, which way round. [`validate`] says whether
//! it is fit for a match, and a [`Library`] of blocks makes new maps that are.
//!
//! The world is 2.5D. A position is `Vec2(east, south)` in metres from the north-west corner, and
//! an angle is in radians, clockwise from east seen from above.

mod area;
mod area_graph;
mod area_set;
mod assemble;
mod collision;
mod contents;
mod door;
mod floor;
pub mod format;
mod generate;
mod grid;
mod lamps;
mod layout;
mod load;
mod palette;
mod rays;
mod row;
mod scatter;
mod sight_lines;
mod surfaces;
mod terrain;
pub mod validate;
mod walk;
mod walls;

pub use area::Area;
pub use area_set::AreaSet;
pub use assemble::Map;
pub use collision::{Barrier, Obstacle};
pub use contents::{Building, CLIFF_FOOT_M, Cliff, Contents, Deck, Generator, ItemZone, Placed};
pub use door::{DOOR_WIDTH_M, Door};
pub use floor::Floor;
pub use format::Pack;
pub use generate::{GenerateError, Library, check_generated_size, is_own};
pub use layout::placed_by_hand;
pub use load::{
    BUILTIN_PREFIX, Finding, Kind, Listing, LoadErrors, Loaded, block_source, builtin_files, builtin_maps, default_map,
    free_name, has_ron_ending, is_packed, is_plain_name, keep_map, load, load_embedded, map_folder, prop_source,
    ron_file, ron_names, saved_file, typed_ron_path,
};
pub use palette::ground_colour;
pub use rays::Contact;
pub use walk::WALK_CLEARANCE_M;
pub use walls::{door_near, doors_of};

/// The side of a block.
pub const BLOCK_M: f32 = 48.0;
const HALF_BLOCK_M: f32 = BLOCK_M / 2.0;
/// The width of the clear middle of a block's edge.
pub const GATE_M: f32 = 6.0;
