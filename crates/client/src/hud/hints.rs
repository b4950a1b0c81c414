//! Which keys do what: in the first truce, and for a ghost.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Align2, RichText},
};
use witch_art::theme;
use witch_net::client::{Perception, Session};
use witch_sim::Phase;

use crate::{controls, screens::key_table, shown::Shown};

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<Shown>,
    session: Res<Session>,
    perception: Res<Perception>,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let (title, mut keys) = match (view.me, playing.seat) {
        (Some(_), _) if view.public.round == 1 && view.public.phase == Phase::Intermission => {
            (None, controls::HELP.to_vec())
        }
        (Some(_), _) => return Ok(()),
        (None, Some(_)) => (
            Some("You are a ghost"),
            vec![("Space", "follow the next witch"), ("WASD", "fly"), ("Enter", "talk to ghosts")],
        ),
        (None, None) => (Some("A match is on; you play in the next"), vec![("WASD", "look round the map")]),
    };
    if perception.may_skip {
        keys.push(("F", "skip to the result"));
    }
    super::plate(contexts.ctx_mut()?, "hints", Align2::RIGHT_BOTTOM, |ui| {
        if let Some(title) = title {
            ui.label(RichText::new(title).color(theme::LILAC));
        }
        key_table(ui, &keys);
    });
    Ok(())
}
