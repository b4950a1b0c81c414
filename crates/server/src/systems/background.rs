//! Starts the work that is done off the tick's thread, and takes in its results.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use witch_files::printable;
use witch_net::clock::Clock;
use witch_protocol::messages::{Denial, ToClient};

use crate::{
    config::Config,
    outbox::Outbox,
    state::{Background, NextMatch, Requester, Roster, ServerPhase},
    transport::{AdmissionState, Shared},
};

/// So soon is a fault in the files noticed, and a change that could not be saved tried again.
const SYNC_EVERY: Duration = Duration::from_secs(5);

pub(crate) fn finish_work(world: &mut World) {
    for finish in world.resource_mut::<Background>().take_finished() {
        finish(world);
    }
}

/// Puts a loaded stage in place while in the lobby, and begins the next change that waits.
pub(crate) fn change_stage(
    config: Res<Config>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    admission: Res<Shared<AdmissionState>>,
    mut next_match: ResMut<NextMatch>,
    mut background: ResMut<Background>,
) {
    if matches!(*phase, ServerPhase::Lobby(_)) {
        next_match.publish(&config, &admission);
    }
    let Some((work, requester)) = next_match.begin(&config, roster.humans().max(config.min_humans)) else { return };
    background.spawn(work, |prepared, world| {
        let result = world.resource_mut::<NextMatch>().finish(prepared);
        _ = world.run_system_cached_with(report_change, (requester, result));
    });
}

fn report_change(In((requester, result)): In<(Requester, Result<String, String>)>, mut outbox: Outbox) {
    match (requester, result) {
        (Requester::Console(reply), result) => reply.send(result.map(|map| format!("the next match is on {map}"))),
        (_, Ok(_)) => {}
        (Requester::Server, Err(cause)) => warn!("the map stays: {}", printable(&cause)),
        (Requester::Leader(link), Err(cause)) => {
            warn!("a leader's pick is refused: {}", printable(&cause));
            outbox.send(link, ToClient::Denied(Denial::Unplayable));
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct ListSync {
    last_ended: Option<Instant>,
    is_running: bool,
}

pub(crate) fn sync_access_lists(
    config: Res<Config>,
    clock: Res<Clock>,
    phase: Res<ServerPhase>,
    admission: Res<Shared<AdmissionState>>,
    mut sync: ResMut<ListSync>,
    mut background: ResMut<Background>,
    mut was_closing: Local<bool>,
) {
    let now = clock.now();
    let is_closing = matches!(*phase, ServerPhase::Closing { .. });
    let is_last_chance = is_closing && !*was_closing;
    *was_closing = is_closing;
    let is_due = !sync.is_running && now - *sync.last_ended.get_or_insert(now) >= SYNC_EVERY;
    if config.state_dir.is_none() || !(is_due || is_last_chance) {
        return;
    }
    sync.is_running = true;
    let admission = admission.0.clone();
    // Each logs its own faults.
    let work = move || _ = (admission.bans.sync(), admission.allowed.sync());
    background.spawn(work, |(), world| world.insert_resource(ListSync::default()));
}
