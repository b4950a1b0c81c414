//! Intents in, views out. All that this tells a client of the match is taken from its `View`.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use lightyear::prelude::{
    input::native::{ActionState, NativeBuffer},
    *,
};
use witch_net::registry::Unreliable;
use witch_protocol::{
    Input, ItemChanges, Presses, Snapshot, TICKS_PER_SEND,
    messages::{OwnBody, ToClient},
};
use witch_sim::{Detail, Intent, Match, Notice, Pace};

use crate::{
    outbox::Outbox,
    state::{Connection, Roster, SentState, ServerPhase},
};

/// A client predicts its body, which is sent only as a correction. In every packet it would be a third of the traffic.
pub(crate) const BODY_EVERY_TICKS: u32 = 2 * TICKS_PER_SEND;
/// lightyear repeats a missing input for ever. After this many ticks of it, the witch stands still.
const STALE_INPUT_TICKS: i32 = 10;
/// How many ticks are played in one while skipping to the result.
const SKIP_SPEED: usize = 300;
/// A slow machine plays fewer, so that it still answers.
const SKIP_WORK: Duration = Duration::from_millis(20);

#[derive(Resource)]
pub(crate) struct MatchObserver(pub Box<dyn FnMut(&Match) + Send + Sync>);

/// Steps the match, and keeps each client's notices for its next packet.
pub(crate) fn step(
    timeline: Res<LocalTimeline>,
    mut phase: ResMut<ServerPhase>,
    mut connections: Query<(&Connection, &mut SentState)>,
    mut observer: Option<ResMut<MatchObserver>>,
    delays: Query<&InterpolationDelay>,
    mut bodies: Query<(&ControlledBy, &mut OwnBody, &ActionState<Input>, &NativeBuffer<Input>)>,
) {
    let Some(running) = phase.current_mut().filter(|running| running.game.winner().is_none() && !running.is_paused)
    else {
        return;
    };
    let now = timeline.tick();
    let began = Instant::now();
    let mut intent_of = |link| {
        let (_, mut own, state, buffer) = bodies.iter_mut().find(|(control, ..)| control.owner == link)?;
        if buffer.last_remote_tick.is_none_or(|last| now - last > STALE_INPUT_TICKS) {
            // The witch stays crouched, or lost packets would give her hiding place away.
            return Some(Intent { pace: if own.body.crouching { Pace::Sneak } else { Pace::Walk }, ..default() });
        }
        // The latest view is already one tick old. The rules limit how far a client may rewind.
        let delay =
            delays.get(link).map_or(0.0, |behind| behind.delay.tick_diff() as f32 + behind.delay.overstep().to_f32());
        let rewind_ticks = ((delay - 1.0).round() as u32).saturating_add(state.0.ticks_late(now.0));
        Some(Intent { rewind_ticks, ..state.0.unpack(&mut own.handled_presses) })
    };
    for _ in 0..if running.skipping { SKIP_SPEED } else { 1 } {
        running.step(|link| intent_of(link).unwrap_or_default());
        if let Some(observer) = &mut observer {
            observer.0(&running.game);
        }
        for (connection, mut sent) in connections.iter_mut().filter(|(.., sent)| sent.follows(running.number)) {
            let mut notices = running.game.notices_of(running.viewer(connection.id));
            // At full speed, every step of every bot would flood the client.
            notices.retain(|notice| !running.skipping || matches!(notice, Notice::Out { .. } | Notice::Recap(_)));
            if !notices.is_empty() {
                sent.unsent_notices.push((now.0, notices));
            }
        }
        if running.game.winner().is_some() || began.elapsed() > SKIP_WORK {
            break;
        }
    }
}

/// In a tick that has no snapshot, keeps whom each client sees for the next one.
pub(crate) fn keep_sightings(phase: Res<ServerPhase>, mut connections: Query<(&Connection, &mut SentState)>) {
    let Some(running) = phase.current().filter(|running| !running.skipping) else { return };
    for (connection, mut sent) in connections.iter_mut().filter(|(_, sent)| sent.follows(running.number)) {
        sent.unsent_sightings = running.game.view_in(running.viewer(connection.id), Detail::Glance).witches;
    }
}

/// Sends each client its view: the notices, a snapshot, the changes to its layout and items, and its own body.
pub(crate) fn send_views(
    mut commands: Commands,
    timeline: Res<LocalTimeline>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    mut connections: Query<(Entity, &RemoteId, &Connection, &mut SentState, &mut MessageSender<Snapshot>)>,
    mut outbox: Outbox,
    mut bodies: Query<(Entity, &ControlledBy, &mut OwnBody)>,
) {
    let Some(running) = phase.current() else {
        for (body, ..) in &bodies {
            commands.entity(body).despawn();
        }
        return;
    };
    let tick = timeline.tick().0;
    let may_skip = roster.leader.filter(|_| running.only_bots_are_alive() && !running.skipping);
    for (link, remote, connection, mut sent, mut snapshots) in &mut connections {
        if !sent.follows(running.number) {
            continue;
        }
        for (tick, notices) in sent.unsent_notices.drain(..) {
            outbox.send_notices(link, tick, &notices);
        }
        let view = running.game.view(running.viewer(connection.id));
        let snapshot = Snapshot::of(&view, running.number, tick, may_skip == Some(connection.id));
        snapshots.send::<Unreliable>(snapshot.after(&std::mem::take(&mut sent.unsent_sightings)));
        if sent.layout != view.fixtures.layout {
            sent.layout = view.fixtures.layout;
            outbox.send(link, ToClient::Layout(sent.layout));
        }
        if sent.items != view.items {
            let changes = ItemChanges::between(&sent.items, &view.items);
            outbox.send(link, ToClient::Items { tick, changes });
            sent.items = view.items;
        }
        // There is one replicated body for each guest who is alive in a running match, and no other.
        let me = view.me.filter(|_| running.game.winner().is_none());
        match (me, bodies.iter_mut().find(|(_, control, _)| control.owner == link)) {
            (Some(me), Some((.., mut own))) => own.body = me.body,
            (Some(me), None) => {
                commands.spawn((
                    OwnBody { body: me.body, handled_presses: Presses::default() },
                    // Naming the one link fails closed: nobody who joins later is sent it.
                    Replicate::manual(vec![link]),
                    PredictionTarget::to_clients(NetworkTarget::Single(remote.0)),
                    ControlledBy { owner: link, lifetime: Lifetime::SessionBased },
                ));
            }
            (None, Some((body, ..))) => commands.entity(body).despawn(),
            (None, None) => {}
        }
    }
}
