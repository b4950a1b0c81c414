//! Which short sound goes with what.

use std::{collections::HashMap, mem::Discriminant};

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::output::OutputEvent};
use witch_net::client::{Noticed, Session, Stage};
use witch_protocol::lesson::Task;
use witch_sim::{Action, Impact, Noise, Notice, Phase, Seat, TICKS_PER_S, Tread};
use witch_sound::{Cue, Placement};

use super::device::AudioOutput;
use crate::{
    state::Screen,
    view::{Focus, RenderView, UiSound},
};

/// How far what a witch is seen to do is heard.
const DEED_M: f32 = 16.0;
/// Her own steps must not drown those of others.
const OWN_STEP: f32 = 0.45;
const TICKING_S: u32 = 5;
const HEARTBEAT_TICKS: u32 = 18;

fn cue_of(noise: Noise) -> Cue {
    match noise {
        Noise::Step(_, surface) => Cue::Step(surface),
        Noise::Blow => Cue::Blow,
        Noise::Door => Cue::Door,
        Noise::Books => Cue::Books,
        Noise::Thud => Cue::Thud,
        Noise::Blast => Cue::Blast,
        Noise::Splat => Cue::Splat,
        Noise::Clang => Cue::Clang,
        Noise::Teleport => Cue::Teleport,
    }
}

/// A ghost is told of the whole map, and hears only what is near her camera.
fn place(at: Vec2, range_m: f32, shown: &RenderView, focus: &Focus) -> Option<Placement> {
    let offset = at - shown.me().map_or(focus.at.xz(), |me| me.body.pose.at);
    (shown.me().is_some() || offset.length() <= range_m).then(|| Placement::at(offset, range_m))
}

pub(super) fn of_notices(
    speaker: Res<AudioOutput>,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    before: Res<Before>,
    mut noticed: MessageReader<Noticed>,
) {
    let own_seat = session.playing.as_ref().and_then(|playing| playing.seat);
    let at_witch = |seat: Seat| place(before.witches.get(&seat)?.at, DEED_M, &shown, &focus);
    let play =
        |cue, placement: Option<Placement>| placement.into_iter().for_each(|placement| speaker.play(cue, placement));
    let everywhere = Some(Placement::CENTRE);
    for Noticed(notice) in noticed.read() {
        match *notice {
            Notice::Heard { sound, own } => {
                let pace = match sound.noise {
                    Noise::Step(Tread::Sneak, _) => 0.3,
                    Noise::Step(Tread::Walk, _) => 0.75,
                    _ => 1.0,
                };
                let placed = match sound.noise {
                    // She has run ahead of where the server heard it.
                    Noise::Step(..) if own => Some(Placement { pan: 0.0, gain: OWN_STEP }),
                    noise => place(sound.at.metres(), noise.range_m(&stage.rules), &shown, &focus),
                };
                play(cue_of(sound.noise), placed.map(|placed| Placement { gain: placed.gain * pace, ..placed }));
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
            Notice::Recap(_) => play(Cue::Victory, everywhere),
            Notice::Hushed | Notice::Tracks { .. } => {}
        }
    }
}

/// How things stood in the last frame.
#[derive(Resource, Default)]
pub(super) struct Before {
    /// With those who were seen a moment ago, since one who falls is gone from the view.
    witches: HashMap<Seat, Seen>,
    clock: Option<(Phase, u32)>,
    items: usize,
    is_hidden: bool,
    heartbeat: Option<u32>,
    task: Option<Task>,
}

struct Seen {
    at: Vec2,
    action: Discriminant<Action>,
    tick: u32,
}

pub(super) fn of_changes(
    speaker: Res<AudioOutput>,
    session: Res<Session>,
    screen: Screen,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    mut before: ResMut<Before>,
) {
    let Some(view) = shown.0.as_ref().filter(|_| !screen.is_on_title()) else { return };
    before.witches.retain(|_, seen| view.tick.abs_diff(seen.tick) < TICKS_PER_S / 2);
    for witch in shown.witches() {
        let seen = Seen { at: witch.pose.at, action: std::mem::discriminant(&witch.action), tick: view.tick };
        let has_begun = before.witches.get(&witch.seat).is_some_and(|last| last.action != seen.action);
        before.witches.insert(witch.seat, seen);
        let cue = match witch.action {
            Action::Striking(_) if has_begun => Cue::WindUp,
            Action::Drinking(_) if has_begun => Cue::Drink,
            Action::Throwing(_) if has_begun => Cue::Throw,
            _ => continue,
        };
        place(witch.pose.at, DEED_M, &shown, &focus).into_iter().for_each(|placement| speaker.play(cue, placement));
    }

    let (phase, left_s) = (view.public.phase, view.public.ticks_left.div_ceil(TICKS_PER_S));
    let (items, is_hidden) = view.me.map_or((0, false), |me| (me.body.inventory.items().count(), me.hidden));
    let heartbeat = view.me.and_then(|me| Some(me.bleed_ticks? / HEARTBEAT_TICKS));
    let task = session.playing.as_ref().and_then(|playing| Some(playing.lesson?.task));
    let changes = [
        (Cue::Tick, before.clock.is_some_and(|clock| clock != (phase, left_s)) && (1..=TICKING_S).contains(&left_s)),
        (
            Cue::CurseLifted,
            before.clock.is_some_and(|(last, _)| (last, phase) == (Phase::Survival, Phase::Intermission)),
        ),
        (Cue::PickUp, before.clock.is_some() && items > before.items),
        (Cue::Hide, is_hidden && !before.is_hidden),
        (Cue::Heartbeat, heartbeat.is_some() && heartbeat != before.heartbeat),
        (Cue::WellDone, before.task.is_some() && task > before.task),
    ];
    changes
        .into_iter()
        .filter(|&(_, has_happened)| has_happened)
        .for_each(|(cue, _)| speaker.play(cue, Placement::CENTRE));
    (before.clock, before.items, before.is_hidden) = (Some((phase, left_s)), items, is_hidden);
    (before.heartbeat, before.task) = (heartbeat, task);
}

pub(super) fn of_ui_sounds(speaker: Res<AudioOutput>, mut sounds: MessageReader<UiSound>) {
    sounds.read().for_each(|&UiSound(cue)| speaker.play(cue, Placement::CENTRE));
}

pub(super) fn of_menus(mut contexts: EguiContexts, speaker: Res<AudioOutput>) -> Result {
    if contexts.ctx_mut()?.output(|output| output.events.iter().any(|event| matches!(event, OutputEvent::Clicked(_)))) {
        speaker.play(Cue::Click, Placement::CENTRE);
    }
    Ok(())
}
