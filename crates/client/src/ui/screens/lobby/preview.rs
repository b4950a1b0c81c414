//! The next match's map, and the address that a host gives to friends.

use std::net::SocketAddr;

use bevy_egui::egui::{self, RichText};
use witch_art::theme;
use witch_files::printable;
use witch_net::client::Stage;

use crate::ui::kit::{
    map_image::{self, MapImages},
    rule_words, widgets,
};

const MAX_DIFFERENCES: usize = 3;

pub(super) fn draw(
    ui: &mut egui::Ui,
    stage: Option<&Stage>,
    map_images: &mut MapImages,
    shared_at: Option<SocketAddr>,
) {
    let side = ui.available_width();
    match stage {
        Some(Stage { map, rules, .. }) => {
            map_images.show(ui, side, map, map_image::whole(map), |_| 1.0);
            ui.add(
                egui::Label::new(format!("{} × {} m  ·  {}", map.size().x, map.size().y, printable(map.name())))
                    .truncate(),
            );
            let mut unusual = rule_words::differences(rules);
            if unusual.len() > MAX_DIFFERENCES {
                let rest = unusual.split_off(MAX_DIFFERENCES - 1);
                unusual.push(format!("and {} more changes to the rules", rest.len()));
            }
            if !unusual.is_empty() {
                ui.label(RichText::new(unusual.join("\n")).small().color(theme::GOLD));
            }
        }
        None => _ = ui.add_sized([side, side], egui::Label::new(RichText::new("Loading the map…").color(theme::LILAC))),
    }
    if let Some(address) = shared_at.map(|address| address.to_string()) {
        widgets::note(ui, "Your address on this network:");
        let button =
            egui::Button::new(RichText::new(&address).size(15.0)).right_text(RichText::new("copy").small()).truncate();
        if ui.add(button.min_size([side, 0.0].into())).clicked() {
            ui.ctx().copy_text(address);
        }
    }
}
