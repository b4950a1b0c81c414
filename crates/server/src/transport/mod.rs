//! How clients reach the server. A carrier hands its requests and packets to the [`Gateway`], from any thread, and
//! the systems find them in the [`Shared`] resources. A new carrier needs nothing else.

mod access_entry;
mod access_list;
mod admission;
mod admission_state;
#[cfg(feature = "listen")]
pub(crate) mod certificate;
mod console;
#[cfg(feature = "listen")]
pub(crate) mod direct;
mod gateway;
mod in_process;
#[cfg(feature = "listen")]
pub(crate) mod invite;
mod metrics;
mod origin;
mod peers;
mod shared;

mod waker;
#[cfg(feature = "listen")]
pub(crate) mod web;

pub(crate) use self::{
    access_entry::{AccessEntry, AddressRange, is_tag, tag},
    access_list::AccessList,
    admission::AdmissionService,
    admission_state::{AdmissionState, Download, PendingAuth, StatusSnapshot},
    console::{CommandResult, ConsoleQueue, ConsoleReply},
    metrics::{Counter, Metrics},
    origin::Origin,
    peers::{PacketSink, Peers},
    shared::Shared,
    waker::{Sleeper, Waker},
};
pub use self::{console::Console, gateway::Gateway, in_process::InProcessEndpoint};
