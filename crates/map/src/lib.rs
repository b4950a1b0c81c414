//! The ground that a match is played on. It knows nothing of rules, players or Bevy.
//!
//! [`format`] is what people write. [`load`] gathers a map's files into a [`Pack`], and
//! [`Map::assemble`] turns a pack into something that answers questions: how high is the ground,
//! where does this body slide to, is this line clear, which way round.
//!
//! The world is 2.5D. A position is `Vec2(east, south)` in metres from the north-west corner, and
//! an angle is in radians, clockwise from east seen from above.

mod assemble;
mod collision;
mod door;
pub mod format;
mod grid;
mod lamps;
mod layout;
mod load;
mod rays;
mod scatter;
mod terrain;
mod walk;

pub use assemble::{Area, Map};
pub use collision::Barrier;
pub use door::{DOOR_WIDTH_M, Door};
pub use format::Pack;
pub use layout::{Building, Contents, Generator, ItemZone, Placed};
pub use load::{DEFAULT_MAP, load};
pub use rays::Contact;
pub use walk::WALK_CLEARANCE_M;

/// The side of a block.
pub const BLOCK_M: f32 = 48.0;
const HALF_BLOCK_M: f32 = BLOCK_M / 2.0;
/// The width of the clear middle of a block's edge.
const GATE_M: f32 = 6.0;
