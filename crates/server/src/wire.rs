//! Intents in, views out. All that this sends a guest is taken from her `View`.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use lightyear::prelude::{
    input::native::{ActionState, NativeBuffer, NativeStateSequence},
    server::input::{InputValidationAppExt, authorize_controlled_targets},
    *,
};
use witch_net::{
    Input, ItemChanges, Presses, Snapshot,
    protocol::{OwnBody, Reliable, ToClient, Unreliable},
};
use witch_sim::{Intent, Match, Notice, Pace};

use crate::{briefing::SentState, phase::ServerPhase, guests::Connection, roster::Roster};

/// She predicts her body, so it is sent only to correct her. In every tick it would be a third of her traffic.
pub(crate) const BODY_EVERY_TICKS: u32 = 3;
/// lightyear repeats a missing input for ever. After this many ticks of it, her witch stands still.
const STALE_INPUT_TICKS: i32 = 10;
/// How many ticks are played in one while skipping to the result.
const SKIP_SPEED: usize = 300;
/// A slow machine plays fewer, so that it still answers.
const SKIP_WORK: Duration = Duration::from_millis(20);

/// A ghost is told of thousands of footprints at once, and what came before must not wait for them.
const NOTICES_PER_MESSAGE: usize = 8;

#[derive(Resource)]
pub(crate) struct Observer(pub Box<dyn FnMut(&Match) + Send + Sync>);

pub(crate) fn plugin(app: &mut App) {
    // Without this, any client could drive any body.
    app.add_input_validator(authorize_controlled_targets::<NativeStateSequence<Input>>);
}

pub(crate) fn send_notices(sender: &mut MessageSender<ToClient>, tick: u32, notices: &[Notice]) {
    for notices in notices.chunks(NOTICES_PER_MESSAGE) {
        sender.send::<Reliable>(ToClient::Notices { tick, notices: notices.to_vec() });
    }
}

/// Steps the match, and tells each guest what she noticed.
pub(crate) fn play(
    timeline: Res<LocalTimeline>,
    mut phase: ResMut<ServerPhase>,
    mut guests: Query<(&Connection, &SentState, &mut MessageSender<ToClient>)>,
    mut observer: Option<ResMut<Observer>>,
    delays: Query<&InterpolationDelay>,
    mut bodies: Query<(&ControlledBy, &mut OwnBody, &ActionState<Input>, &NativeBuffer<Input>)>,
) {
    let Some(table) = phase.table_mut().filter(|table| table.game.winner().is_none()) else { return };
    let (now, began) = (timeline.tick(), Instant::now());
    let mut intent_of = |link| {
        let (_, mut own, state, buffer) = bodies.iter_mut().find(|(control, ..)| control.owner == link)?;
        if buffer.last_remote_tick.is_none_or(|last| now - last > STALE_INPUT_TICKS) {
            // She stays crouched, or lost packets would give her hiding place away.
            return Some(Intent { pace: if own.body.crouching { Pace::Sneak } else { Pace::Walk }, ..default() });
        }
        // The latest view is already one tick old. The rules limit how far she may rewind.
        let delay =
            delays.get(link).map_or(0.0, |behind| behind.delay.tick_diff() as f32 + behind.delay.overstep().to_f32());
        Some(Intent { rewind_ticks: (delay - 1.0).round() as u32, ..state.0.unpack(&mut own.answered) })
    };
    for _ in 0..if table.skipping { SKIP_SPEED } else { 1 } {
        table.step(|link| intent_of(link).unwrap_or_default());
        if let Some(observer) = &mut observer {
            observer.0(&table.game);
        }
        for (guest, _, mut sender) in guests.iter_mut().filter(|(_, sent, _)| sent.follows(table.number)) {
            let mut notices = table.game.notices_of(table.viewer(guest.id));
            // At full speed, every step of every bot would flood her.
            notices.retain(|notice| !table.skipping || matches!(notice, Notice::Out { .. } | Notice::Recap(_)));
            send_notices(&mut sender, now.0, &notices);
        }
        if table.game.winner().is_some() || began.elapsed() > SKIP_WORK {
            break;
        }
    }
}

/// Sends each guest her view: a snapshot, the changes to its items, and her body.
pub(crate) fn send_views(
    mut commands: Commands,
    timeline: Res<LocalTimeline>,
    phase: Res<ServerPhase>,
    roster: Res<Roster>,
    mut guests: Query<(
        Entity,
        &RemoteId,
        &Connection,
        &mut SentState,
        &mut MessageSender<Snapshot>,
        &mut MessageSender<ToClient>,
    )>,
    mut bodies: Query<(Entity, &ControlledBy, &mut OwnBody)>,
) {
    let Some(table) = phase.table() else {
        return bodies.iter().for_each(|(body, ..)| commands.entity(body).despawn());
    };
    let tick = timeline.tick().0;
    let may_skip = roster.leader.filter(|_| table.only_bots_are_alive() && !table.skipping);
    for (link, remote, guest, mut sent, mut snapshots, mut messages) in &mut guests {
        if !sent.follows(table.number) {
            continue;
        }
        let view = table.game.view(table.viewer(guest.id));
        snapshots.send::<Unreliable>(Snapshot::of(&view, table.number, tick, may_skip == Some(guest.id)));
        if sent.of_items != view.items {
            let changes = ItemChanges::between(&sent.of_items, &view.items);
            messages.send::<Reliable>(ToClient::Items { tick, changes });
            sent.of_items = view.items;
        }
        // There is one replicated body for each guest who is alive in a running match, and no other.
        let me = view.me.filter(|_| table.game.winner().is_none());
        match (me, bodies.iter_mut().find(|(_, control, _)| control.owner == link)) {
            (Some(me), Some((.., mut own))) => own.body = me.body,
            (Some(me), None) => {
                commands.spawn((
                    OwnBody { body: me.body, answered: Presses::default() },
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
