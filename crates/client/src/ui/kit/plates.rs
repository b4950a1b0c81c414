//! The dark plates that the HUD is written on.

use bevy_egui::egui::{self, Align2};
use witch_art::theme;

pub(crate) const WINDOW_MARGIN: f32 = 12.0;

/// Shows a piece of the HUD on a plate at the window's edge.
pub(crate) fn plate(context: &egui::Context, name: &str, corner: Align2, contents: impl FnOnce(&mut egui::Ui)) {
    raised_plate(context, name, corner, 0.0, contents);
}

pub(crate) fn raised_plate(
    context: &egui::Context,
    name: &str,
    corner: Align2,
    raised: f32,
    contents: impl FnOnce(&mut egui::Ui),
) {
    let offset = -corner.to_sign() * WINDOW_MARGIN - egui::vec2(0.0, raised);
    egui::Area::new(egui::Id::new(name)).anchor(corner, offset).interactable(false).show(context, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        theme::plate().show(ui, contents);
    });
}

/// Lays out centred lines in a column as wide as the widest of them, and wraps any that is wider than `most`.
pub(crate) fn centred(ui: &mut egui::Ui, lines: impl IntoIterator<Item = egui::RichText>, most: f32) {
    let lay_out = |line: egui::RichText| {
        egui::WidgetText::from(line).into_galley(ui, Some(egui::TextWrapMode::Wrap), most, egui::TextStyle::Body)
    };
    let galleys: Vec<_> = lines.into_iter().map(lay_out).collect();
    ui.set_width(galleys.iter().map(|galley| galley.size().x).fold(ui.min_size().x, f32::max));
    ui.vertical_centered(|ui| {
        for galley in galleys {
            ui.label(galley);
        }
    });
}
