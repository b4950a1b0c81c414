//! Which buttons do what: in the first truce, for a ghost, and in a replay.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, RichText},
};
use witch_art::theme;
use witch_net::client::{Perception, Session};
use witch_sim::Phase;

use crate::{activity::Playback, input::Legend, screens::widgets::key_table, settings::Act, shown::Shown};

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<Shown>,
    session: Res<Session>,
    perception: Res<Perception>,
    playback: Option<Res<Playback>>,
    legend: Legend,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let pair = |one, other| format!("{}, {}", legend.of(one), legend.of(other));
    let is_first_truce = view.public.round == 1 && view.public.phase == Phase::Intermission;
    let (title, mut keys) = match (view.me, playing.seat) {
        (Some(_), _) if is_first_truce && playing.lesson.is_none() => (None, legend.help()),
        (Some(_), _) => return Ok(()),
        (None, _) if playback.is_some() => {
            let time = [
                (legend.of(Act::Pause), "pause"),
                (pair(Act::Rewind, Act::Forward), "leap"),
                (pair(Act::Slower, Act::Faster), "speed"),
            ];
            (Some("Replay"), time.into())
        }
        (None, Some(_)) => (Some("You are a ghost"), vec![(legend.of(Act::Chat), "talk to ghosts")]),
        (None, None) => (Some("You play in the next match"), Vec::new()),
    };
    if view.me.is_none() && playback.is_none() {
        keys.push((legend.of(Act::Duel), "limbo duel"));
    }
    if !view.witches.is_empty() && view.me.is_none() {
        keys.extend([
            (pair(Act::FollowPrevious, Act::FollowNext), "follow"),
            (legend.of(Act::FollowCursed), "the curse"),
        ]);
    }
    if view.me.is_none() {
        keys.extend([(legend.movement(), "fly"), (pair(Act::Notebook, Act::Map), "roster, map")]);
    }
    keys.extend(perception.may_skip.then(|| (legend.of(Act::Skip), "skip")));
    keys.push((legend.menu(), "menu"));
    super::plate(contexts.ctx_mut()?, "hints", Align2::RIGHT_BOTTOM, |ui| {
        if let Some(title) = title {
            ui.label(RichText::new(title).color(theme::LILAC));
        }
        key_table(ui, &keys);
    });
    Ok(())
}
