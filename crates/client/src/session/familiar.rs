//! As a familiar, the player backs a witch and plays tricks.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::input::EguiWantsInput;
use witch_art::lift;
use witch_net::client::Stage;
use witch_protocol::messages::ToServer;
use witch_sim::{FamiliarDeed, Phase, Seat, Trick, View};
use witch_sound::Cue;

use super::{controls::pointed_from, flow::MatchFlow};
use crate::{
    core::{FrameSet, settings::Act},
    input::Actions,
    state::{Menu, Navigate, Overlay, Screen},
    view::{Cutscene, MainCamera, RenderView, TrickAim, UiSound},
};

/// Until then the camera stays where her witch fell, and a button that she was pressing to stay alive does nothing.
pub(super) const ARRIVAL_S: f32 = 1.5;
/// Books or a door this near to where she points are what she means.
const SNAP_M: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (choose, play_tricks).in_set(FrameSet::Control));
}

/// Backing the next living witch in seat order, or the one before. There is none outside a truce.
pub(crate) fn back_another(view: &View, is_forward: bool) -> Option<ToServer> {
    let backs = view.familiar.as_ref().filter(|_| view.public.phase == Phase::Intermission)?.backs;
    let steps = |seat: &Seat| if is_forward { seat.0.wrapping_sub(backs.0) } else { backs.0.wrapping_sub(seat.0) };
    let next = view.public.alive.iter().filter(|&seat| seat != backs).min_by_key(steps)?;
    Some(ToServer::Familiar(FamiliarDeed::Back(next)))
}

fn choose(
    mut commands: Commands,
    actions: Res<Actions>,
    screen: Screen,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    flow: Res<MatchFlow>,
    mut to_server: MessageWriter<ToServer>,
) {
    let is_ready = flow.out_s > ARRIVAL_S && !screen.ui_has_keyboard();
    let Some(view) = shown.0.as_ref().filter(|view| view.familiar.is_some() && is_ready) else { return };
    if actions.pressed(Act::FollowNext) || actions.pressed(Act::FollowPrevious) {
        to_server.write_batch(back_another(view, actions.pressed(Act::FollowNext)));
    } else if actions.pressed(Act::FollowCursed) && stage.rules.ghosts_see_all {
        commands.queue(Navigate::Open(Menu::ConfirmSeeAll));
    }
}

fn play_tricks(
    actions: Res<Actions>,
    screen: Screen,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
    interface: Res<EguiWantsInput>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    flow: Res<MatchFlow>,
    cutscene: Res<Cutscene>,
    mut aim: ResMut<TrickAim>,
    mut to_server: MessageWriter<ToServer>,
    mut sounds: MessageWriter<UiSound>,
) {
    aim.0 = None;
    let (Some(view), Some(backed)) = (&shown.0, shown.backed()) else { return };
    let is_due = view.familiar.as_ref().is_some_and(|familiar| familiar.ticks_until_trick == 0);
    let is_on_a_button = interface.is_pointer_over_area() && !actions.uses_pad;
    if !is_due
        || cutscene.is_on()
        || is_on_a_button
        || flow.out_s < ARRIVAL_S
        || screen.overlay() != Some(Overlay::Closed)
    {
        return;
    }
    let (from, range_m) = (backed.pose.at, stage.rules.familiar_sight_m);
    let pointed = if actions.uses_pad {
        Some(actions.right_stick * range_m)
    } else {
        pointed_from(lift(from, &stage.map), &window, *camera)
    };
    let Some(at) = pointed.map(|offset| from + offset.clamp_length_max(range_m)) else { return };
    let around = view.surroundings(&stage.map, &stage.rules);
    let fixture = |trick: Trick| Some((trick, trick.fixture(from, at, around)?.1));
    let near = Trick::ALL.into_iter().filter_map(fixture).find(|(_, place)| place.distance(at) < SNAP_M);
    let (trick, at) = *aim.0.insert(near.unwrap_or((Trick::Footsteps, at)));
    if actions.pressed(Act::Strike) {
        to_server.write(ToServer::Familiar(FamiliarDeed::Trick(trick, at.into())));
        sounds.write(UiSound(Cue::Trick));
    }
}
