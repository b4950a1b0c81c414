//! What happens in a tick, one subject to a file. `tick.rs` puts it in order.

pub(crate) mod background;
pub(crate) mod connections;
pub(crate) mod console;
pub(crate) mod leader;
pub(crate) mod links;
pub(crate) mod lobby;
pub(crate) mod match_sync;
pub(crate) mod phase;
pub(crate) mod play;
pub(crate) mod requests;
pub(crate) mod voice;
pub(crate) mod votes;
