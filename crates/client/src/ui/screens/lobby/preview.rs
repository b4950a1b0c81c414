//! The next match's map and unusual rules, and the address that a host gives to friends.

use std::net::SocketAddr;

use bevy_egui::egui::{self, RichText};
use witch_art::{fonts, theme};
use witch_net::client::Stage;
use witch_text::t;

use crate::ui::kit::{
    lettering,
    map_image::{self, MapImages},
    names, rule_words, widgets,
};

const MAX_DIFFERENCES: usize = 3;

pub(super) fn draw(
    ui: &mut egui::Ui,
    stage: Option<&Stage>,
    map_images: &mut MapImages,
    shared_at: Option<SocketAddr>,
) {
    let side = ui.available_width();
    ui.spacing_mut().item_spacing.y = 2.0;
    match stage {
        Some(Stage { map, .. }) => {
            map_images.show(ui, side, map, map_image::whole(map), |_| 1.0);
            ui.label(lettering::fitted(ui.painter(), names::map(map.name()), fonts::display(21.0), theme::GOLD, side));
            if shared_at.is_none() {
                widgets::note(ui, t!("lobby-map-size", width = map.size().x, depth = map.size().y));
            }
        }
        None => {
            _ = ui.add_sized(
                [side, side],
                egui::Label::new(RichText::new(t!("lobby-loading-the-map")).color(theme::LILAC)),
            )
        }
    }
    if let Some(address) = shared_at.map(|address| address.to_string()) {
        ui.label(lettering::fitted(
            ui.painter(),
            t!("lobby-local-address"),
            fonts::body(theme::SMALL),
            theme::LILAC,
            side,
        ));
        if widgets::button(ui, [side, 28.0], &address).clicked() {
            ui.ctx().copy_text(address);
        }
    }
}

pub(super) fn draw_rules(ui: &mut egui::Ui, stage: Option<&Stage>) {
    let mut unusual = stage.map(|stage| rule_words::differences(&stage.rules)).unwrap_or_default();
    if unusual.len() > MAX_DIFFERENCES {
        let count = unusual.split_off(MAX_DIFFERENCES - 1).len();
        unusual.push(t!("lobby-more-changes", count));
    }
    if !unusual.is_empty() {
        ui.add(egui::Label::new(RichText::new(unusual.join("  ·  ")).small().color(theme::GOLD)).truncate());
    }
}
