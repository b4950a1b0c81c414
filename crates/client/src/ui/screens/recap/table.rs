//! The recap's rounds, one to a row.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui};
use witch_art::{Catalogue, fonts, theme};
use witch_net::client::MatchInfo;
use witch_sim::{Cause, Fall, Seat};
use witch_text::t;

use crate::ui::kit::{fall_words, lettering, portrait::Portrait, widgets};

const HEIGHT: f32 = 176.0;
const ROW_HEIGHT: f32 = 32.0;
/// Where each column begins, and where the last ends.
const STOPS: [f32; 6] = [8.0, 70.0, 204.0, 338.0, 490.0, 604.0];

fn cause_name(cause: Cause) -> String {
    match cause {
        Cause::Pincer => t!("cause-pincer"),
        Cause::Backstab => t!("cause-backstab"),
        Cause::Bleed => t!("cause-bleed"),
        Cause::Blow => t!("cause-blow"),
        Cause::Item => t!("cause-item"),
        Cause::Timeout => t!("cause-timeout"),
    }
}

fn cell(ui: &Ui, row: Rect, column: usize, portrait: Option<Portrait>, words: String, colour: Color32) {
    let mut start = row.left_center() + egui::Vec2::X * STOPS[column];
    if let Some(portrait) = portrait {
        portrait.paint(ui.painter(), start + egui::Vec2::X * 13.0, 13.0);
        start.x += 31.0;
    }
    let words = lettering::fitted(
        ui.painter(),
        words,
        fonts::body(16.0),
        colour,
        row.left() + STOPS[column + 1] - start.x - 4.0,
    );
    lettering::paint(ui.painter(), start, Align2::LEFT_CENTER, words);
}

/// `is_new` brings the chosen row into view.
pub(super) fn draw(
    ui: &mut Ui,
    falls: &[Fall],
    playing: &MatchInfo,
    catalogue: &Catalogue,
    chosen: &mut usize,
    is_new: bool,
) {
    let (_, head) = ui.allocate_space(egui::vec2(ui.available_width(), 16.0));
    let titles = [t!("recap-round"), t!("recap-cursed-one"), t!("recap-out"), t!("recap-killer"), t!("recap-cause")];
    for (column, title) in titles.into_iter().enumerate() {
        cell(ui, head.translate(egui::vec2(4.0, 0.0)), column, None, title, theme::LILAC);
    }
    widgets::list(ui, "rounds", HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, fall) in falls.iter().enumerate() {
            let row = ui.add_sized([ui.available_width(), ROW_HEIGHT], egui::Button::selectable(index == *chosen, ""));
            row.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Button, true, t!("round-number", round = fall.round))
            });
            if index == *chosen && (is_new || ui.is_sizing_pass()) {
                row.scroll_to_me(Some(egui::Align::Center));
            }
            if row.clicked() || row.has_focus() {
                *chosen = index;
            }
            let portrait = |seat: Seat| Portrait::of(seat, playing, catalogue).cursed(seat == fall.cursed);
            let colour = |seat| if playing.seat == Some(seat) { theme::ORANGE } else { theme::WHITE };
            cell(ui, row.rect, 0, None, fall.round.to_string(), theme::WHITE);
            for (column, seat) in [(1, fall.cursed), (2, fall.player)] {
                cell(ui, row.rect, column, Some(portrait(seat)), playing.name(seat).to_owned(), colour(seat));
            }
            if let Some(&killer) = fall.by.iter().find(|&&seat| seat != fall.player) {
                cell(ui, row.rect, 3, Some(portrait(killer)), fall_words::killers(fall, playing), colour(killer));
            }
            cell(ui, row.rect, 4, None, cause_name(fall.cause), theme::WHITE);
        }
    });
}
