//! How a client reaches a server, and a client that needs no window. This crate never sees a `Match`.
//!
//! A [`carrier`] moves bytes. [`admission`] asks over it for a connect token, and [`client`] then plays through
//! lightyear. The server shares [`registry`], [`lightyear_internals`] and the small helpers.

pub mod admission;
pub mod carrier;
pub mod client;
pub mod clock;
pub mod headless;
pub mod lightyear_internals;
pub mod rate_limit;
pub mod registry;
pub mod system_errors;
pub mod task;
