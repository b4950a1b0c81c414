//! What Esc opens during a match.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::RichText};
use witch_art::{Quality, theme};
use witch_net::client::Stage;

use super::Screen;
use crate::controls;

const RULES: [&str; 2] = [
    "The Cursed One kills at once from behind. From the front she makes you bleed: drink a potion.",
    "She dies if you strike her from behind, or if two of you strike her together.",
];
const BACKLASH: &str = "Strike an innocent, and the blow comes back on you.";
const FRIENDLY_FIRE: &str = "Friendly fire is on: anyone can kill anyone.";

pub(super) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    mut screen: ResMut<Screen>,
    mut quality: ResMut<Quality>,
) -> Result {
    super::card(contexts.ctx_mut()?, "menu", 400.0, |ui| {
        ui.heading("The match goes on");
        for rule in RULES.into_iter().chain([if stage.rules.friendly_fire { FRIENDLY_FIRE } else { BACKLASH }]) {
            ui.label(RichText::new(rule).color(theme::LILAC));
        }
        ui.separator();
        ui.horizontal(|ui| {
            ui.add_space(110.0);
            super::key_table(ui, &controls::HELP);
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.y = 2.0;
            ui.add_space(30.0);
            ui.label("Graphics");
            for preset in Quality::ALL {
                if ui.selectable_label(*quality == preset, preset.name()).clicked() {
                    quality.set_if_neq(preset);
                }
            }
        });
        if super::go_on_or_leave(ui, &mut commands, "Back") {
            *screen = Screen::Match;
        }
    });
    Ok(())
}
