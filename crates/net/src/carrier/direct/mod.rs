//! The direct carrier: requests over TLS and packets over UDP, both to one port number. A browser has no such sockets,
//! and uses only the lines and the TLS, inside other carriers.

mod address;
#[cfg(not(target_family = "wasm"))]
pub mod bind;
#[cfg(not(target_family = "wasm"))]
mod endpoint;
#[cfg(not(target_family = "wasm"))]
pub mod lan;
pub mod line;
#[cfg(not(target_family = "wasm"))]
pub mod probe;
pub mod tls;

pub use self::address::{BindAddress, Found, host_and_port, resolve};
#[cfg(not(target_family = "wasm"))]
pub use self::endpoint::DirectEndpoint;

/// The most that fits an Ethernet frame. The game's packets are smaller.
pub const MAX_DATAGRAM_BYTES: usize = 1472;
