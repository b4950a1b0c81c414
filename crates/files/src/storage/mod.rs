//! Where the player's files are: on disk, or in a browser's storage under paths of the same shape. Whatever a browser's
//! client reads or writes goes through here, since `std::fs` only fails there.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

#[cfg(target_family = "wasm")]
pub use self::browser::*;
#[cfg(not(target_family = "wasm"))]
pub use self::disk::*;
