//! Replays. They store states and not inputs, in their own types and with the map inside, so they
//! still open after the rules have changed. `format.rs` lays the file out.

mod codes;
mod format;
mod frames;
mod playback;
mod read;
mod record;
mod store;

pub use format::{MAX_BYTES, Player, Summary};
pub use playback::Replay;
pub use record::{Recorder, log_text};
pub use store::{ReplayStore, StoredReplay};

pub const EXTENSION: &str = "replay";
