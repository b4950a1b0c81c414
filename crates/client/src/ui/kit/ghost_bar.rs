//! The bar at the bottom of the screen of a familiar, a ghost and a replay.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Sense, Ui};
use witch_art::theme;
use witch_protocol::messages::ToServer;
use witch_text::t;

use super::plates::WINDOW_MARGIN;
use crate::state::{Menu, Navigate};

pub(crate) const WIDTH: f32 = 430.0;

pub(crate) fn bar(context: &egui::Context, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::Area::new("watching".into()).sense(Sense::hover()).anchor(Align2::CENTER_BOTTOM, [0.0, -WINDOW_MARGIN]);
    area.show(context, |ui| {
        theme::plate().show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
            ui.spacing_mut().item_spacing = egui::vec2(5.0, 5.0);
            contents(ui);
        });
    });
}

/// A button that takes no focus, because Tab and Space have other uses here.
pub(crate) fn button(ui: &mut Ui, label: impl Into<String>, is_on: bool) -> bool {
    let (fill, text) = if is_on { (theme::ORANGE, theme::INK) } else { (theme::VIOLET, theme::WHITE) };
    let button = egui::Button::new(RichText::new(label).size(14.0).color(text)).fill(fill);
    ui.add(button.min_size([30.0, 24.0].into()).sense(Sense::CLICK)).clicked()
}

pub(crate) fn pastimes(ui: &mut Ui, may_skip: bool, commands: &mut Commands, to_server: &mut MessageWriter<ToServer>) {
    let (duels, skips) = if may_skip {
        ui.horizontal(|ui| (button(ui, t!("limbo-duel"), false), button(ui, t!("ghost-only-bots-left-skip"), false)))
            .inner
    } else {
        (ui.vertical_centered(|ui| button(ui, t!("ghost-pass-time-limbo-duel"), false)).inner, false)
    };
    if skips {
        to_server.write(ToServer::SkipToResult);
    }
    if duels {
        commands.queue(Navigate::Open(Menu::Duel));
    }
}
