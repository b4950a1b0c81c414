//! The invite carrier: QUIC to a host's public key, on iroh. A connection begins through a relay, and goes direct where
//! the routers let it.
//!
//! Each request is a QUIC stream with the direct carrier's TLS inside it. A guest's identity is derived from that
//! certificate, so it is the same on both carriers, and so are its bans and its seat.

mod dial;
mod hub;
mod hub_url;
pub mod packets;
pub mod quic;

mod text;

pub use self::{
    dial::InviteEndpoint,
    hub::{HubClient, HubError},
    hub_url::{HubUrl, Scope},
    text::{Invite, InviteError, Relay},
};
