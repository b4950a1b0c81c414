//! Which buttons do what: in the first truce, for a ghost, and in a replay.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, RichText},
};
use witch_art::theme;
use witch_net::client::{Perception, Session, Stage};
use witch_sim::Phase;

use crate::{
    core::settings::Act,
    input::ButtonNames,
    session::Playback,
    ui::kit::{plates::plate, widgets::key_table},
    view::RenderView,
};

pub(super) fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    session: Res<Session>,
    perception: Res<Perception>,
    playback: Option<Res<Playback>>,
    button_names: ButtonNames,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let pair = |one, other| format!("{}, {}", button_names.of(one), button_names.of(other));
    let is_first_truce = view.public.round == 1 && view.public.phase == Phase::Intermission;
    let (title, mut keys) = match (view.me, playing.seat) {
        (Some(_), _) if is_first_truce && playing.lesson.is_none() => (None, button_names.help()),
        (Some(_), _) => return Ok(()),
        (None, _) if playback.is_some() => {
            let time = [
                (button_names.of(Act::Pause), "pause"),
                (pair(Act::Rewind, Act::Forward), "leap"),
                (pair(Act::Slower, Act::Faster), "speed"),
            ];
            (Some("Replay"), time.into())
        }
        (None, Some(_)) if view.familiar.is_some() => (
            Some("You are a familiar"),
            vec![
                (button_names.of(Act::Strike), "play a trick"),
                (pair(Act::FollowPrevious, Act::FollowNext), "back another"),
                (button_names.of(Act::Chat), "talk to familiars"),
            ],
        ),
        (None, Some(_)) => (Some("You are a ghost"), vec![(button_names.of(Act::Chat), "talk to ghosts")]),
        (None, None) => (Some("You play in the next match"), Vec::new()),
    };
    if view.me.is_none() && playback.is_none() {
        keys.push((button_names.of(Act::Duel), "limbo duel"));
    }
    if view.familiar.is_some() && stage.rules.ghosts_see_all {
        keys.push((button_names.of(Act::FollowCursed), "see everything"));
    }
    if !view.witches.is_empty() && !view.is_local() {
        keys.extend([
            (pair(Act::FollowPrevious, Act::FollowNext), "follow"),
            (button_names.of(Act::FollowCursed), "the curse"),
        ]);
    }
    if !view.is_local() {
        keys.extend([(button_names.movement(), "fly"), (pair(Act::Notebook, Act::Map), "roster, map")]);
    }
    if perception.may_skip {
        keys.push((button_names.of(Act::Skip), "skip"));
    }
    keys.push((button_names.menu(), "menu"));
    plate(contexts.ctx_mut()?, "hints", Align2::RIGHT_BOTTOM, |ui| {
        if let Some(title) = title {
            ui.label(RichText::new(title).color(theme::LILAC));
        }
        key_table(ui, &keys);
    });
    Ok(())
}
