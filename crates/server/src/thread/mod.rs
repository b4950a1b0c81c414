//! A server beside a client in one process. It is still a separate app, reached through a carrier.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use self::browser::ServerThread;
#[cfg(not(target_family = "wasm"))]
pub use self::native::ServerThread;
