//! The client's side of a carrier: a way to move bytes to a server and back.
//!
//! A carrier offers streams, each for one admission request, and unreliable packets for lightyear. Tokens,
//! encryption, packet validation and `View` are the same on every carrier. [`direct`] is TLS and UDP to an address,
//! [`invite`] is QUIC to a key, through a relay, and [`web_socket`] is for browsers. The in-process carrier is in
//! `witch-server`. What a browser does in its own way is in `browser`, which takes the place of `native`.

#[cfg(target_family = "wasm")]
mod browser;
pub mod direct;
mod error;
pub mod invite;
mod link;
#[cfg(not(target_family = "wasm"))]
mod native;
pub mod stream;
mod typed;
pub mod web_socket;

use std::{fmt, io, pin::Pin, sync::Arc};

use witch_protocol::{
    Digest,
    admission::{Reply, Request},
};

#[cfg(target_family = "wasm")]
use self::browser as platform;
#[cfg(not(target_family = "wasm"))]
use self::native as platform;
pub use self::{
    error::JoinError,
    link::{PageLink, PageUrl, ServedBy, link_to_code, link_to_invite},
    platform::{runtime, search_lan},
    typed::{RelayOptions, endpoint_for},
};

/// A carrier's work in progress. Polling it never blocks.
pub type Pending<T> = Pin<Box<dyn Future<Output = Result<T, JoinError>> + Send>>;

/// A server, as one carrier reaches it. `Display` names it for a person.
pub trait Endpoint: fmt::Display + Send + Sync {
    /// Connects and learns who the server is. Nothing is sent until [`Stream::exchange`] is called.
    fn open_stream(&self) -> Pending<Stream>;

    /// Whether packets get through, which a firewall can prevent while streams do.
    fn probe(&self) -> Pending<bool>;

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>>;

    /// For an endpoint that keeps a connection: the same server over a new one.
    fn redial(&self) -> Option<Arc<dyn Endpoint>> {
        None
    }

    /// What a player can paste to come back another day, if that is better than what was typed.
    fn bookmark(&self) -> Option<String> {
        None
    }
}

/// An open stream to a server, good for one request.
pub struct Stream {
    /// Who the server has proved itself to be.
    pub fingerprint: Digest,
    /// The name to remember the fingerprint under. Without one, the carrier already vouches for the server.
    pub pin_name: Option<String>,
    /// Where to find this very server again, when a name has several addresses.
    pub endpoint: Arc<dyn Endpoint>,
    /// Sends the request and reads the reply, whose body may have at most so many bytes.
    pub exchange: Box<dyn FnOnce(Request, usize) -> Pending<Reply> + Send>,
}

/// One connection's packets. They may be lost, repeated or reordered, and neither call waits.
pub trait PacketIo: Send + Sync {
    fn send(&mut self, packet: &[u8]);
    fn receive(&mut self) -> Option<Vec<u8>>;
}
