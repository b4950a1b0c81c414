//! What Esc opens during a match or a replay, and the way out of a game.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, egui::RichText};
use witch_art::theme;
use witch_net::client::{Session, Stage};

use super::{Screen, Turn, widgets};
use crate::{
    activity::{Activity, Go, Hosting},
    input::Legend,
};

const RULES: [&str; 2] = [
    "The Cursed One kills at once from behind. From the front she makes you bleed: drink a potion.",
    "She dies if you strike her from behind, or if two of you strike her together.",
];
const BACKLASH: &str = "Strike an innocent, and the blow comes back on you.";
const FRIENDLY_FIRE: &str = "Friendly fire is on: anyone can kill anyone.";

/// The ways off a screen.
#[derive(SystemParam)]
pub(super) struct Exits<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub turn: ResMut<'w, Turn>,
    pub activity: Res<'w, Activity>,
    pub hosting: Option<Res<'w, Hosting>>,
    session: Res<'w, Session>,
}

impl Exits<'_, '_> {
    /// Whether her leaving would close the server on someone.
    pub fn has_guests(&self) -> bool {
        self.hosting.is_some() && self.session.lobby.guests.len() > 1
    }

    pub fn leave(&mut self) {
        if self.has_guests() {
            *self.turn = Turn::To(Screen::Farewell);
        } else {
            self.commands.insert_resource(Go::Title(self.activity.origin()));
        }
    }
}

pub(super) fn draw(mut contexts: EguiContexts, stage: If<Res<Stage>>, legend: Legend, mut exits: Exits) -> Result {
    let is_replay = matches!(*exits.activity, Activity::Watching);
    widgets::card_over_match(contexts.ctx_mut()?, "menu", 520.0, |ui| {
        widgets::heading(ui, if is_replay { "The replay is paused" } else { "The match goes on" });
        if !is_replay {
            for rule in RULES.into_iter().chain([if stage.rules.friendly_fire { FRIENDLY_FIRE } else { BACKLASH }]) {
                ui.label(RichText::new(rule).color(theme::LILAC));
            }
            ui.separator();
            let help = legend.help();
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
