//! What Esc opens during a match or a replay.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui::RichText};
use witch_art::theme;
use witch_net::client::Stage;

use super::{Screen, Turn, exits::Exits, widgets};
use crate::{
    activity::{Activity, Go},
    input::ButtonNames,
};

const RULES: [&str; 2] = [
    "The Cursed One kills at once from behind. From the front she makes you bleed: drink a potion.",
    "She dies if you strike her from behind, or if two of you strike her together.",
];
const BACKLASH: &str = "Strike an innocent, and the blow comes back on you.";
const FRIENDLY_FIRE: &str = "Friendly fire is on: anyone can kill anyone.";

pub(super) fn draw(mut contexts: EguiContexts, stage: If<Res<Stage>>, button_names: ButtonNames, mut exits: Exits) -> Result {
    let is_replay = matches!(*exits.activity, Activity::Watching);
    widgets::card_over_match(contexts.ctx_mut()?, "menu", 520.0, |ui| {
        widgets::heading(ui, if is_replay { "The replay is paused" } else { "The match goes on" });
        if !is_replay {
            for rule in RULES.into_iter().chain([if stage.rules.friendly_fire { FRIENDLY_FIRE } else { BACKLASH }]) {
                ui.label(RichText::new(rule).color(theme::LILAC));
            }
            ui.separator();
            let help = button_names.help();
            widgets::columns(ui, [20.0, 230.0, 230.0], |[_, columns @ ..]| {
                columns
                    .iter_mut()
                    .zip(help.chunks(help.len().div_ceil(2)))
                    .for_each(|(ui, keys)| widgets::key_table(ui, keys))
            });
        }
        match widgets::footer(ui, ["Leave", "Settings", "Back"]) {
            [true, ..] => exits.leave(),
            [_, true, _] => *exits.turn = Turn::To(Screen::Settings),
            [.., true] => *exits.turn = Turn::Back,
            _ => {}
        }
    });
    Ok(())
}

pub(super) fn draw_farewell(mut contexts: EguiContexts, mut exits: Exits) -> Result {
    widgets::card(contexts.ctx_mut()?, "farewell", 460.0, |ui| {
        widgets::heading(ui, "End the game for everyone?");
        ui.label("You are the host, so your guests cannot play on without you.");
        match widgets::footer(ui, ["End it, and leave", "Stay"]) {
            [true, _] => exits.commands.insert_resource(Go::Title(Screen::Title)),
            [_, true] => *exits.turn = Turn::Back,
            _ => {}
        }
    });
    Ok(())
}
