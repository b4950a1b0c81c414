//! Gets a client back into its place when the server falls silent. The old link stays until a new one is granted, so a
//! short gap heals by itself.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use lightyear::prelude::{Client, Disconnected};
use witch_files::printable;
use witch_protocol::{REJOIN_PERIOD, SILENCE, admission::Refusal, messages::Dismissal};

use super::{
    Receive,
    link::{self, LastHeard},
    session::{self, Session, SessionError},
};
use crate::{admission::Ticket, carrier::JoinError, clock::Clock, task};

const BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// A handshake on a bad link takes longer than the silence that ends a working one.
const HANDSHAKE: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_systems(PreUpdate, (watch_silence, try_again).chain().in_set(Receive).after(session::handle_messages));
}

/// A resource that exists from when the server falls silent until it is heard again.
#[derive(Resource)]
pub struct Rejoining {
    gives_up_at: Instant,
    next_try: Instant,
    attempt: Option<Task<Result<Ticket, JoinError>>>,
}

impl Rejoining {
    pub fn time_left(&self, clock: &Clock) -> Duration {
        self.gives_up_at.saturating_duration_since(clock.now())
    }

    pub(super) fn is_asking(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| !attempt.is_finished())
    }
}

fn watch_silence(
    mut commands: Commands,
    clock: Res<Clock>,
    session: Res<Session>,
    rejoining: Option<Res<Rejoining>>,
    link: Single<(&LastHeard, Has<Disconnected>), With<Client>>,
) {
    let now = clock.now();
    // A link that has never been heard on is still in its handshake.
    let (&LastHeard(Some(heard)), is_disconnected) = *link else { return };
    let is_lost = (is_disconnected || now - heard > SILENCE) && session.ending.is_none();
    if is_lost && rejoining.is_none() {
        warn!("the server has gone silent; trying to rejoin");
        commands.insert_resource(Rejoining { gives_up_at: now + REJOIN_PERIOD, next_try: now, attempt: None });
    } else if !is_lost && rejoining.is_some() {
        if session.ending.is_none() {
            info!("the connection is back");
        }
        commands.remove_resource::<Rejoining>();
    }
}

fn try_again(
    mut commands: Commands,
    clock: Res<Clock>,
    ticket: If<Res<Ticket>>,
    mut rejoining: If<ResMut<Rejoining>>,
    mut session: ResMut<Session>,
) {
    let now = clock.now();
    if session.ending.is_some() {
        return commands.remove_resource::<Rejoining>();
    }
    match task::take_finished(&mut rejoining.attempt) {
        Some(Ok(ticket)) => {
            rejoining.next_try = now + HANDSHAKE;
            session.is_catching_up = true;
            commands.queue(|world: &mut World| link::replace(world, ticket));
        }
        Some(Err(error)) if error.is_final() => session.fail(ending(error)),
        Some(Err(error)) => {
            debug!("cannot rejoin yet: {}", printable(&error.to_string()));
            rejoining.next_try = now + BETWEEN_TRIES;
        }
        None if rejoining.attempt.is_some() || now < rejoining.next_try => {}
        None if now >= rejoining.gives_up_at => session.fail(SessionError::Lost),
        None => rejoining.attempt = Some(IoTaskPool::get().spawn(ticket.clone().renew())),
    }
}

fn ending(error: JoinError) -> SessionError {
    match error {
        JoinError::Refused { reason: Refusal::Banned, .. } => SessionError::Dismissed(Dismissal::Banned),
        JoinError::Refused { reason: Refusal::Full { .. }, .. } => SessionError::Dismissed(Dismissal::Full),
        JoinError::Refused { reason: Refusal::PlaceLost, .. } => SessionError::PlaceLost,
        _ => SessionError::Gone,
    }
}
