//! Getting in from anywhere, and staying in: invites, hubs, routers and rejoining.

#[cfg(target_os = "linux")]
mod addresses;
#[cfg(target_os = "linux")]
mod breaks;
#[cfg(target_os = "linux")]
mod homes;
mod hub;
mod invites;
mod links;
mod page;
mod rejoin;
mod web_socket;

use witch_protocol::lobby::Route;
use witch_server::Config;

use crate::support::{LONG_TRUCE, maps, party::Party};

/// Nobody is cursed, and a match begins when that many guests are ready.
fn truce(humans: usize) -> Config {
    Party::config(maps::tiny("Spawn(points: [(-12, 0), (12, 0), (0, 12), (0, -12)])"), LONG_TRUCE, 3, humans)
}

/// How the lobby says that a client is connected.
fn own_route(session: &witch_net::client::Session) -> Option<Route> {
    session.links.iter().find(|link| link.guest == session.lobby.you).map(|link| link.route)
}
