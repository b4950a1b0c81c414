//! A server among real guests, bad networks and bad actors.

mod admission;
mod attacks;
mod background;
mod bad_network;
mod bans;
mod career;
mod evening;
mod lobby;
mod long_run;
mod many;
mod moderation;
mod moving_on;
mod operations;
mod replication;
mod seats;

use std::sync::Arc;

use witch_map::Map;
use witch_net::{admission::AdmissionClient, carrier::JoinError, client::SessionError};
use witch_protocol::{admission::Refusal, messages::Dismissal};

use crate::support::{LONG_TRUCE, maps, party::Party};

fn meadow() -> Arc<Map> {
    maps::tiny("Spawn(points: [(-12, 0), (12, 0), (0, 12), (0, -12)])")
}

/// Why the server turns that identity away, if it does.
fn refusal_of(party: &Party, identity: &AdmissionClient, name: &str) -> Option<Refusal> {
    match party.ask_to_join(identity, name) {
        Ok(_) => None,
        Err(JoinError::Refused { reason, .. }) => Some(reason),
        Err(error) => panic!("{error}"),
    }
}

fn has_read(party: &Party, client: usize, words: &str) -> bool {
    party.session(client).chat.iter().any(|entry| entry.to_string().contains(words))
}

#[track_caller]
fn wait_for_dismissal(party: &mut Party, client: usize, why: Dismissal) {
    party.until("the session to end", |party| party.session(client).ending.is_some());
    let ending = &party.session(client).ending;
    assert!(matches!(ending, Some(Err(SessionError::Dismissed(told))) if *told == why), "{ending:?}");
}
