//! Who is alive, and who has lately gone out. Only a ghost who sees everything is told how.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Align2, RichText},
};
use witch_art::{Catalogue, fonts, theme};
use witch_net::client::{Noticed, Session};
use witch_sim::{Fall, Notice, Seat};
use witch_text::t;

use crate::{
    ui::kit::{fall_words, plates::plate, portrait::Portrait},
    view::RenderView,
};

const LINGER_S: f64 = 12.0;
const MAX_LINES: usize = 3;
const WIDTH: f32 = 155.0;

/// Who has gone out and how, oldest first, with the time of each.
#[derive(Resource, Default)]
pub(super) struct Feed(Vec<(Seat, Option<Fall>, f64)>);

pub(super) fn listen(time: Res<Time>, mut noticed: MessageReader<Noticed>, mut feed: ResMut<Feed>) {
    let now_s = time.elapsed_secs_f64();
    feed.0.retain(|&(.., came_s)| now_s - came_s < LINGER_S);

    for Noticed(notice) in noticed.read() {
        if let Notice::Out { seat, how } = notice {
            feed.0.push((*seat, how.clone(), now_s));
        }
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    shown: Res<RenderView>,
    session: Res<Session>,
    catalogue: Res<Catalogue>,
    feed: Res<Feed>,
) -> Result {
    let (Some(view), Some(playing)) = (&shown.0, &session.playing) else { return Ok(()) };
    let players = playing.players.len();
    let alive = t!("feed-alive-players-alive", players, alive = view.public.alive.count());
    plate(contexts.ctx_mut()?, "feed", Align2::RIGHT_TOP, |ui| {
        ui.set_width(WIDTH);
        ui.label(RichText::new(alive).font(fonts::display(21.0)));
        let side = if players > 15 { 17.5 } else { 29.0 };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
            for seat in Seat::all(players) {
                let portrait = Portrait::of(seat, playing, &catalogue).cursed(view.cursed == Some(seat));
                portrait.out(!view.public.alive.contains(seat)).show(ui, side);
            }
        });
        for (seat, how, _) in feed.0.iter().rev().take(MAX_LINES) {
            let plainly = || t!("is-out", name = playing.name(*seat));
            let line = how.as_ref().map_or_else(plainly, |fall| fall_words::story(fall, playing));
            ui.add(egui::Label::new(RichText::new(line).small().color(theme::ORANGE)).wrap());
        }
    });
    Ok(())
}
