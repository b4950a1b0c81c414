//! Rebuilds the client's [`View`] from what the server sent. Others are shown a little in the past, on
//! lightyear's interpolation timeline, so that there are two snapshots to move them between.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_protocol::{ItemChanges, Snapshot, messages::OwnBody};
use witch_sim::{Body, Loot, Notice, RoundLayout, SeatSet, Sighting, View};

use super::{
    Receive,
    last_seen::LastSeen,
    session::{self, Session, SessionError},
    stage::Stage,
};

/// Four seconds of snapshots.
const MAX_SNAPSHOTS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SnapshotBuffer>()
        .init_resource::<Perception>()
        .add_message::<Noticed>()
        .add_systems(
            PreUpdate,
            collect_snapshots.in_set(Receive).after(session::handle_messages).after(super::stage::load_wanted_stage),
        )
        .add_systems(
            PreUpdate,
            (perceive, release_notices)
                .chain()
                .after(Receive)
                .after(TimelineSystems::Advance)
                .after(RollbackSystems::Rollback),
        );
}

/// What has arrived, and waits for the timeline to reach it.
#[derive(Resource, Default)]
pub(super) struct SnapshotBuffer {
    pub snapshots: BTreeMap<u32, Snapshot>,
    pub notices: VecDeque<(u32, Notice)>,
    pub item_changes: VecDeque<(u32, ItemChanges)>,
    pub items: Vec<Loot>,
    /// Each snapshot is given it on arriving.
    pub layout: RoundLayout,
    /// The tick of the snapshot that was last shown.
    shown_tick: Option<u32>,
    /// Kept after the entity has gone, because the snapshots that are shown run behind it.
    body: Option<Body>,
}

impl SnapshotBuffer {
    pub fn newest(&self) -> Option<&Snapshot> {
        self.snapshots.values().next_back()
    }
}

#[derive(Resource, Default)]
pub struct Perception {
    /// This view still has the wire's margin, and no notices: those come as [`Noticed`].
    pub view: Option<View>,
    pub may_skip: bool,
    pub last_seen: LastSeen,
    /// Everyone in the snapshots that the timeline has passed since the last update, newest first.
    passed_sightings: Vec<Sighting>,
}

impl Perception {
    /// What the player sees from `body`, without the margin. It holds anyone who was seen since the last
    /// update, so that a slow frame misses nobody who was in sight for a single tick.
    pub fn seen_from(&self, body: Option<Body>, stage: &Stage) -> Option<View> {
        let mut view = self.view.clone()?;
        if let Some(me) = &mut view.me {
            me.body = body.unwrap_or(me.body);
            view.witches.extend(self.passed_sightings.iter().filter(|witch| view.public.alive.contains(witch.seat)));
        }
        view.clip(&stage.map, &stage.rules);
        let mut listed = SeatSet::default();
        view.witches.retain(|witch| listed.insert(witch.seat));
        Some(view)
    }
}

/// A notice, at the moment when the view shows what it tells of.
#[derive(Message, Debug, Clone)]
pub struct Noticed(pub Notice);

fn collect_snapshots(
    stage: If<Res<Stage>>,
    mut session: ResMut<Session>,
    mut buffer: ResMut<SnapshotBuffer>,
    mut snapshots: MessageReader<Snapshot>,
) {
    // A snapshot that comes after the recap may be of the last map.
    let number = session.playing.as_ref().filter(|playing| playing.recap.is_none()).map(|playing| playing.number);
    for snapshot in snapshots.read().filter(|snapshot| Some(snapshot.match_number) == number) {
        let mut snapshot = snapshot.clone();
        snapshot.details.fixtures.layout = buffer.layout;
        if !snapshot.fits(&stage.map) {
            return session.fail(SessionError::Invalid("a view that does not fit its map".into()));
        }
        buffer.snapshots.insert(snapshot.tick, snapshot);
        if buffer.snapshots.len() > MAX_SNAPSHOTS {
            buffer.snapshots.pop_first();
        }
    }
}

fn perceive(
    timeline: SyncedInterpolationTimeline,
    _: If<Res<Stage>>,
    own: Option<Single<&OwnBody>>,
    mut session: ResMut<Session>,
    mut buffer: ResMut<SnapshotBuffer>,
    mut perception: ResMut<Perception>,
) {
    let buffer = &mut *buffer;
    let perception = &mut *perception;
    match own {
        Some(own) if !own.body.is_well_formed() => {
            return session.fail(SessionError::Invalid("a body that is nowhere".into()));
        }
        Some(own) => buffer.body = Some(own.body),
        None => {}
    }
    let now = timeline.tick().0;
    while let Some((_, changes)) = buffer.item_changes.pop_front_if(|(tick, _)| *tick <= now) {
        changes.apply(&mut buffer.items);
    }
    let snapshots = &buffer.snapshots;
    let Some((&from, shown)) = snapshots.range(..=now).next_back().or(snapshots.first_key_value()) else { return };
    let next = snapshots.range(now.saturating_add(1)..).next().map_or(shown, |(_, next)| next);
    let share =
        (now.saturating_sub(from) as f32 + timeline.overstep().to_f32()) / next.tick.saturating_sub(from).max(1) as f32;
    perception.view = shown.view(next, share, buffer.body).map(|view| View { items: buffer.items.clone(), ..view });
    perception.may_skip = shown.details.may_skip;

    // A snapshot that came too late for its moment is among these, since all older ones were dropped.
    let passed = snapshots.range(..=from).rev().filter(|&(&tick, _)| Some(tick) != buffer.shown_tick);
    let sightings = passed.flat_map(|(_, snapshot)| snapshot.witches().chain(snapshot.glimpsed()));
    // A glimpse lasts for a tick, however short the frames are.
    perception.passed_sightings = shown.glimpsed().filter(|_| now == from).chain(sightings).collect();
    if let Some(view) = &perception.view {
        perception.last_seen.see(view);
    }
    buffer.shown_tick = Some(from);
    buffer.snapshots.retain(|&tick, _| tick >= from);
}

/// Runs with or without a view, or a guest who came as the match ended would never see its result.
fn release_notices(
    timeline: SyncedInterpolationTimeline,
    mut perception: ResMut<Perception>,
    mut session: ResMut<Session>,
    mut buffer: ResMut<SnapshotBuffer>,
    mut noticed: MessageWriter<Noticed>,
) {
    let Session { playing: Some(playing), mutes, lobby, .. } = &mut *session else { return };
    let now = timeline.tick().0;
    let match_tick = perception.view.as_ref().map_or(0, |view| view.tick);
    while let Some((_, notice)) = buffer.notices.pop_front_if(|(tick, _)| *tick <= now) {
        let notice = match notice {
            Notice::Said(said) => {
                let Some(said) = mutes.filter(said, &playing.players, playing.seat, lobby) else { continue };
                Notice::Said(said)
            }
            other => other,
        };
        if let Notice::Recap(falls) = &notice {
            playing.recap = Some(falls.clone());
        }
        perception.last_seen.notice(&notice, match_tick);
        noticed.write(Noticed(notice));
    }
}
