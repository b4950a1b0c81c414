//! Rebuilds her [`View`] from snapshots. Others are shown a little in the past, on lightyear's
//! interpolation timeline, so that there are two snapshots to move them between.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_sim::{Body, Notice, View};

use super::{Session, SessionError, Stage, session};
use crate::{Snapshot, protocol::OwnBody};

/// Four seconds of them.
const MAX_SNAPSHOTS: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>().init_resource::<Perception>().add_message::<Noticed>().add_systems(
        PreUpdate,
        (collect, perceive, announce)
            .chain()
            .after(session::receive)
            .after(TimelineSystems::Advance)
            .after(RollbackSystems::Rollback),
    );
}

/// What has arrived, and waits for the timeline to reach it.
#[derive(Resource, Default)]
pub(super) struct Inbox {
    snapshots: BTreeMap<u32, Snapshot>,
    pub notices: VecDeque<(u32, Notice)>,
    /// Kept after the entity has gone, because the snapshots that she is shown run behind it.
    body: Option<Body>,
}

#[derive(Resource, Default)]
pub struct Perception {
    /// It still has the wire's margin, and no notices: those come as [`Noticed`].
    pub view: Option<View>,
    pub may_skip: bool,
}

/// A notice, at the moment when the view shows what it tells of.
#[derive(Message, Debug, Clone)]
pub struct Noticed(pub Notice);

fn collect(session: Res<Session>, mut inbox: ResMut<Inbox>, mut receiver: Single<&mut MessageReceiver<Snapshot>>) {
    let number = session.playing.as_ref().map(|playing| playing.number);
    for snapshot in receiver.receive().filter(|snapshot| Some(snapshot.match_number) == number) {
        inbox.snapshots.insert(snapshot.tick, snapshot);
        if inbox.snapshots.len() > MAX_SNAPSHOTS {
            inbox.snapshots.pop_first();
        }
    }
}

fn perceive(
    timeline: SyncedInterpolationTimeline,
    _: If<Res<Stage>>,
    own: Option<Single<&OwnBody>>,
    mut session: ResMut<Session>,
    mut inbox: ResMut<Inbox>,
    mut perception: ResMut<Perception>,
) {
    match own {
        Some(own) if !own.body.is_sound() => {
            return session.fail(SessionError::Nonsense("a body that is nowhere".into()));
        }
        Some(own) => inbox.body = Some(own.body),
        None => {}
    }
    let now = timeline.tick().0;
    let snapshots = &inbox.snapshots;
    let Some((&from, shown)) = snapshots.range(..=now).next_back().or(snapshots.first_key_value()) else {
        *perception = Perception::default();
        return;
    };
    let next = snapshots.range(now.saturating_add(1)..).next().map_or(shown, |(_, next)| next);
    let share =
        (now.saturating_sub(from) as f32 + timeline.overstep().to_f32()) / next.tick.saturating_sub(from).max(1) as f32;
    *perception = Perception { view: shown.view(next, share, inbox.body), may_skip: shown.may_skip };
    inbox.snapshots.retain(|&tick, _| tick >= from);
}

/// Runs with or without a view, or a guest who came as the match ended would never see its result.
fn announce(
    timeline: SyncedInterpolationTimeline,
    perception: Res<Perception>,
    mut session: ResMut<Session>,
    mut inbox: ResMut<Inbox>,
    mut noticed: MessageWriter<Noticed>,
) {
    let now = timeline.tick().0;

    let Some(playing) = &mut session.playing else { return };
    playing.seat = playing.seat.or(perception.view.as_ref().and_then(|view| view.me).map(|me| me.seat));
    while let Some((_, notice)) = inbox.notices.pop_front_if(|(tick, _)| *tick <= now) {
        if let Notice::Recap(falls) = &notice {
            playing.recap = Some(falls.clone());
        }
        noticed.write(Noticed(notice));
    }
}
