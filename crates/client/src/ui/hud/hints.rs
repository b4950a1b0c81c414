//! Which buttons do what: in the first truce, for a ghost, and in a replay.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, RichText},
};
use witch_art::{fonts, theme};
use witch_net::client::{Perception, Session, Stage};
use witch_sim::{Phase, seconds};
use witch_text::t;

use crate::{
    core::settings::Act,
    input::ButtonNames,
    session::Playback,
    ui::kit::{plates::plate, widgets::key_table},
    view::RenderView,
};

const HELP_S: f32 = 40.0;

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
    // The list makes way once there has been time to read it. The menu has it too.
    let is_new = seconds(view.tick) < HELP_S;
    let (title, mut keys) = match (view.me, playing.seat) {
        (Some(_), _) if is_first_truce && is_new && playing.lesson.is_none() => (None, button_names.help()),
        (Some(_), _) => return Ok(()),
        (None, _) if playback.is_some() => {
            let time = [
                (button_names.of(Act::Pause), t!("hints-pause")),
                (pair(Act::Rewind, Act::Forward), t!("hints-leap")),
                (pair(Act::Slower, Act::Faster), t!("hints-speed")),
            ];
            (Some(t!("hints-replay")), time.into())
        }
        (None, Some(_)) if view.familiar.is_some() => (
            Some(t!("hints-you-familiar")),
            vec![
                (button_names.of(Act::Strike), t!("hints-play-a-trick")),
                (pair(Act::FollowPrevious, Act::FollowNext), t!("hints-back-another")),
                (button_names.of(Act::Chat), t!("hints-talk-to-familiars")),
            ],
        ),
        (None, Some(_)) => {
            (Some(t!("hints-you-ghost")), vec![(button_names.of(Act::Chat), t!("hints-talk-to-ghosts"))])
        }
        (None, None) => (Some(t!("hints-you-play-next-match")), Vec::new()),
    };
    if view.me.is_none() && playback.is_none() {
        keys.push((button_names.of(Act::Duel), t!("hints-limbo-duel")));
    }
    if view.familiar.is_some() && stage.rules.ghosts_see_all {
        keys.push((button_names.of(Act::FollowCursed), t!("hints-see-everything")));
    }
    if !view.witches.is_empty() && !view.is_local() {
        keys.extend([
            (pair(Act::FollowPrevious, Act::FollowNext), t!("follow")),
            (button_names.of(Act::FollowCursed), t!("hints-the-curse")),
        ]);
    }
    if !view.is_local() {
        keys.extend([
            (button_names.movement(), t!("hints-fly")),
            (pair(Act::Notebook, Act::Map), t!("hints-roster-map")),
        ]);
    }
    if perception.may_skip {
        keys.push((button_names.of(Act::Skip), t!("hints-skip")));
    }
    keys.push((button_names.menu(), t!("hints-menu")));
    plate(contexts.ctx_mut()?, "hints", Align2::RIGHT_BOTTOM, |ui| {
        if let Some(title) = title {
            ui.label(RichText::new(title).font(fonts::display(19.0)).color(theme::GOLD));
        }
        key_table(ui, &keys);
    });
    Ok(())
}
