//! A server among real guests, bad networks and bad actors.

mod admission;
mod attacks;
mod bad_network;
mod career;
mod lobby;
mod long_run;
mod many;
mod moving_on;
mod operations;
mod replication;
mod seats;

use std::sync::Arc;

use witch_map::Map;
use witch_net::client::SessionError;
use witch_protocol::messages::Dismissal;

use crate::support::{LONG_TRUCE, maps, party::Party};

fn meadow() -> Arc<Map> {
    maps::tiny("Spawn(points: [(-12, 0), (12, 0), (0, 12), (0, -12)])")
}

#[track_caller]
fn wait_for_dismissal(party: &mut Party, client: usize, why: Dismissal) {
    party.until("the session to end", |party| party.session(client).ending.is_some());
    let ending = &party.session(client).ending;
    assert!(matches!(ending, Some(Err(SessionError::Dismissed(told))) if *told == why), "{ending:?}");
}
