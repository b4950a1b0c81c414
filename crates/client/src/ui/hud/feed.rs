//! How many are alive, and who has lately gone out. Only a ghost who sees everything is told how.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, RichText},
};
use witch_art::theme;
use witch_net::client::{Noticed, Session};
use witch_sim::Notice;

use crate::{ui::kit::plates::plate, view::RenderView};

const LINGER_S: f64 = 12.0;
const MAX_LINES: usize = 3;
const WIDTH: f32 = 150.0;

/// Lines, oldest first, with the time at which each came.
#[derive(Resource, Default)]
pub(super) struct Feed(Vec<(String, f64)>);

pub(super) fn listen(
    time: Res<Time>,
    session: Res<Session>,
    mut noticed: MessageReader<Noticed>,
    mut feed: ResMut<Feed>,
) {
    let now_s = time.elapsed_secs_f64();
    feed.0.retain(|&(_, came_s)| now_s - came_s < LINGER_S);
    let Some(playing) = &session.playing else { return };
    for Noticed(notice) in noticed.read() {
        if let Notice::Out { seat, how } = notice {
            let how = how.as_ref().map_or("is out".into(), |fall| fall.describe(|seat| playing.name(seat).to_owned()));
            feed.0.push((format!("{} {how}", playing.name(*seat)), now_s));
        }
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<RenderView>,
    session: Res<Session>,
    feed: Res<Feed>,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let alive = RichText::new(format!("{} of {} alive", view.public.alive.count(), playing.players.len())).size(19.0);
    plate(contexts.ctx_mut()?, "feed", Align2::RIGHT_TOP, |ui| {
        ui.set_max_width(WIDTH);
        ui.label(alive);
        for (line, _) in feed.0.iter().rev().take(MAX_LINES) {
            ui.add(egui::Label::new(RichText::new(line).size(13.0).color(theme::ORANGE)).wrap());
        }
    });
    Ok(())
}
