//! Which short sound goes with what.

use std::{collections::HashMap, mem::Discriminant};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Id, output::OutputEvent},
};
use witch_net::client::{Noticed, Session, Stage};
use witch_protocol::lesson::Task;
use witch_sim::{Action, Impact, Noise, Notice, Phase, Seat, TICKS_PER_S, Tread};
use witch_sound::{Cue, Placement};

use super::output::AudioOutput;
use crate::{
    state::{Menu, Screen},
    view::{Focus, RenderView, UiSound},
};

/// How far the sound of a witch's visible action carries.
const ACTION_RANGE_M: f32 = 16.0;
/// The gain of the player's own steps, which must not drown those of others.
const OWN_STEP_GAIN: f32 = 0.45;
const TICKING_S: u32 = 5;
const HEARTBEAT_TICKS: u32 = 18;

/// A voice is its own sound.
fn cue_of(noise: Noise) -> Option<Cue> {
    Some(match noise {
        Noise::Step(_, surface) => Cue::Step(surface),
        Noise::Blow => Cue::Blow,
        Noise::Door => Cue::Door,
        Noise::Books => Cue::Books,
        Noise::Thud => Cue::Thud,
        Noise::Blast => Cue::Blast,
        Noise::Splat => Cue::Splat,
        Noise::Clang => Cue::Clang,
        Noise::Teleport => Cue::Teleport,
        Noise::Hum => Cue::Hum,
        Noise::Voice => return None,
    })
}

/// A ghost is told of the whole map, and hears only what is near the camera.
fn place(at: Vec2, range_m: f32, shown: &RenderView, focus: &Focus) -> Option<Placement> {
    let offset = at - shown.me().map_or(focus.at.xz(), |me| me.body.pose.at);
    (shown.me().is_some() || offset.length() <= range_m).then(|| Placement::at(offset, range_m))
}

pub(super) fn play_notices(
    audio: Res<AudioOutput>,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    previous: Res<PreviousFrame>,
    mut noticed: MessageReader<Noticed>,
) {
    let own_seat = session.playing.as_ref().and_then(|playing| playing.seat);
    let at_witch = |seat: Seat| place(previous.witches.get(&seat)?.at, ACTION_RANGE_M, &shown, &focus);
    let play = |cue, placement: Option<Placement>| {
        if let Some(placement) = placement {
            audio.play(cue, placement);
        }
    };
    let everywhere = Some(Placement::CENTRE);
    for Noticed(notice) in noticed.read() {
        match *notice {
            Notice::Heard { sound, own } => {
                let Some(cue) = cue_of(sound.noise) else { continue };
                let pace = match sound.noise {
                    Noise::Step(Tread::Sneak, _) => 0.3,
                    Noise::Step(Tread::Walk, _) => 0.75,
                    _ => 1.0,
                };
                let placed = match sound.noise {
                    // The predicted body is ahead of where the server heard the step.
                    Noise::Step(..) if own => Some(Placement { pan: 0.0, gain: OWN_STEP_GAIN }),
                    noise => place(sound.at.metres(), noise.range_m(&stage.rules), &shown, &focus),
                };
                play(cue, placed.map(|placed| Placement { gain: placed.gain * pace, ..placed }));
            }
            Notice::Blow { striker, target, impact } => {
                let cue = match impact {
                    Impact::Shove => Cue::Shove,
                    Impact::Parry => Cue::Parry,
                    Impact::Wound => Cue::Wound,
                    Impact::Backlash => Cue::Backlash,
                    Impact::Rock => Cue::RockHit,
                };
                play(cue, target.and_then(at_witch).or(striker.and_then(at_witch)));
            }
            Notice::CurseFell { on_you } => play(if on_you { Cue::Cursed } else { Cue::CurseFell }, everywhere),
            Notice::Out { seat, .. } if Some(seat) == own_seat => play(Cue::YouAreOut, everywhere),
            Notice::Out { seat, .. } => play(Cue::Fall, at_witch(seat)),
            Notice::Said(ref said) => play(
                Cue::Voice,
                said.at.map_or(everywhere, |at| place(at.metres(), stage.rules.voice_m, &shown, &focus)),
            ),
            Notice::Carried(_) => play(Cue::Mist, everywhere),
            Notice::Recap(_) => {
                play(Cue::Victory, everywhere);
                play(Cue::Cheer, everywhere);
            }
            Notice::Hushed | Notice::Tracks { .. } => {}
        }
    }
}

/// How things stood in the last frame.
#[derive(Resource, Default)]
pub(super) struct PreviousFrame {
    /// Includes witches who were seen a moment ago, since one who falls is gone from the view.
    witches: HashMap<Seat, SeenWitch>,
    clock: Option<(Phase, u32)>,
    items: usize,
    is_hidden: bool,
    is_warded: bool,
    is_crystal_awake: bool,
    heartbeat: Option<u32>,
    task: Option<Task>,
}

struct SeenWitch {
    at: Vec2,
    action: Discriminant<Action>,
    tick: u32,
}

pub(super) fn play_changes(
    audio: Res<AudioOutput>,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    screen: Screen,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    mut previous: ResMut<PreviousFrame>,
) {
    let Some(view) = shown.0.as_ref().filter(|_| !screen.is_on_title()) else { return };
    previous.witches.retain(|_, seen| view.tick.abs_diff(seen.tick) < TICKS_PER_S / 2);
    for witch in shown.witches() {
        let seen = SeenWitch { at: witch.pose.at, action: std::mem::discriminant(&witch.action), tick: view.tick };
        let has_begun = previous.witches.get(&witch.seat).is_some_and(|last| last.action != seen.action);
        previous.witches.insert(witch.seat, seen);
        let cue = match witch.action {
            Action::Striking(_) if has_begun => Cue::WindUp,
            Action::Drinking(_) if has_begun => Cue::Drink,
            Action::Throwing(_) if has_begun => Cue::Throw,
            Action::Gripping(_) if has_begun => Cue::Grip,
            _ => continue,
        };
        if let Some(placement) = place(witch.pose.at, ACTION_RANGE_M, &shown, &focus) {
            audio.play(cue, placement);
        }
    }

    let phase = view.public.phase;
    let left_s = view.public.ticks_left.div_ceil(TICKS_PER_S);
    let (items, is_hidden) = view.me.map_or((0, false), |me| (me.body.inventory.items().count(), me.hidden));
    let heartbeat = view.me.and_then(|me| Some(me.bleed_ticks? / HEARTBEAT_TICKS));
    let task = session.playing.as_ref().and_then(|playing| Some(playing.lesson?.task));
    let is_warded = view.me.is_some_and(|me| me.body.is_warded(&stage.rules));
    let layout = view.fixtures.layout;
    let is_crystal_awake = layout.crystals().next().is_some() && view.tick >= layout.wake_tick(&stage.rules);
    let changes = [
        (Cue::Warded, previous.clock.is_some() && is_warded && !previous.is_warded),
        (Cue::CrystalWakes, previous.clock.is_some() && is_crystal_awake && !previous.is_crystal_awake),
        (Cue::Tick, previous.clock.is_some_and(|clock| clock != (phase, left_s)) && (1..=TICKING_S).contains(&left_s)),
        (
            Cue::CurseLifted,
            previous.clock.is_some_and(|(last, _)| (last, phase) == (Phase::Survival, Phase::Intermission)),
        ),
        (Cue::PickUp, previous.clock.is_some() && items > previous.items),
        (Cue::Hide, is_hidden && !previous.is_hidden),
        (Cue::Heartbeat, heartbeat.is_some() && heartbeat != previous.heartbeat),
        (Cue::WellDone, previous.task.is_some() && task > previous.task),
    ];
    for (cue, has_happened) in changes {
        if has_happened {
            audio.play(cue, Placement::CENTRE);
        }
    }
    previous.clock = Some((phase, left_s));
    previous.items = items;
    previous.is_hidden = is_hidden;
    previous.is_warded = is_warded;
    previous.is_crystal_awake = is_crystal_awake;
    previous.heartbeat = heartbeat;
    previous.task = task;
}

pub(super) fn play_ui_sounds(audio: Res<AudioOutput>, mut sounds: MessageReader<UiSound>) {
    for &UiSound(cue) in sounds.read() {
        audio.play(cue, Placement::CENTRE);
    }
}

pub(super) fn play_openings(audio: Res<AudioOutput>, screen: Screen, mut last: Local<Menu>) {
    if std::mem::replace(&mut *last, screen.menu()) != screen.menu() && screen.menu() != Menu::Closed {
        audio.play(Cue::Open, Placement::CENTRE);
    }
}

pub(super) fn play_clicks(
    mut contexts: EguiContexts,
    audio: Res<AudioOutput>,
    mut last_hovered: Local<Option<Id>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if context.output(|output| output.events.iter().any(|event| matches!(event, OutputEvent::Clicked(_)))) {
        audio.play(Cue::Click, Placement::CENTRE);
    }
    let is_button = |&id: &Id| context.read_response(id).is_some_and(|widget| widget.sense.senses_click());
    let hovered = context.interaction_snapshot(|snapshot| snapshot.hovered.clone()).into_iter().find(is_button);
    if std::mem::replace(&mut *last_hovered, hovered) != hovered && hovered.is_some() {
        audio.play(Cue::Hover, Placement::CENTRE);
    }
    Ok(())
}
