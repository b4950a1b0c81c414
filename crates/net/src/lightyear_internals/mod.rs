//! All that knows lightyear's private formats, or replaces or removes its systems. The workspace pins lightyear's
//! version, and an upgrade must check each file here against the new one.

pub mod pacing;
pub mod pings;
mod reader;
mod replication;
pub mod token;
mod trim;
mod validator;

pub use self::{
    trim::trim_server,
    validator::{PacketValidator, Registries, Sender, Verdict},
};
