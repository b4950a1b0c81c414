//! What Esc opens during a match or a replay.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui::RichText};
use witch_art::theme;
use witch_net::client::Stage;

use crate::{
    core::UiSet,
    input::ButtonNames,
    session::{AskToLeave, Leave},
    state::{AppState, Menu, Navigate, Screen},
    ui::kit::widgets,
};

const RULES: [&str; 2] = [
    "The Cursed One kills at once from behind. From the front she makes you bleed: drink a potion.",
    "She dies if you strike her from behind, or if two of you strike her together.",
];
const BACKLASH: &str = "Strike an innocent, and the blow comes back on you.";
const FRIENDLY_FIRE: &str = "Friendly fire is on: anyone can kill anyone.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Pause)).in_set(UiSet::Screens)).add_systems(
        EguiPrimaryContextPass,
        draw_confirm_leave.run_if(in_state(Menu::ConfirmLeave)).in_set(UiSet::Screens),
    );
}

fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    button_names: ButtonNames,
    screen: Screen,
    mut commands: Commands,
) -> Result {
    let is_replay = screen.state() == AppState::Replay;
    widgets::card_over_match(contexts.ctx_mut()?, "menu", 520.0, |ui| {
        widgets::heading(ui, if is_replay { "The replay is paused" } else { "The match goes on" });
        if !is_replay {
            for rule in RULES.into_iter().chain([if stage.rules.friendly_fire { FRIENDLY_FIRE } else { BACKLASH }]) {
                ui.label(RichText::new(rule).color(theme::LILAC));
            }
            ui.separator();
            let help = button_names.help();
            widgets::columns(ui, [20.0, 230.0, 230.0], |[_, columns @ ..]| {
                for (ui, keys) in columns.iter_mut().zip(help.chunks(help.len().div_ceil(2))) {
                    widgets::key_table(ui, keys);
                }
            });
        }
        match widgets::footer(ui, ["Leave", "Settings", "Back"]) {
            [true, ..] => commands.queue(AskToLeave),
            [_, true, _] => commands.queue(Navigate::Open(Menu::Settings)),
            [.., true] => commands.queue(Navigate::Back),
            _ => {}
        }
    });
    Ok(())
}

fn draw_confirm_leave(mut contexts: EguiContexts, mut commands: Commands) -> Result {
    widgets::card(contexts.ctx_mut()?, "farewell", 460.0, |ui| {
        widgets::heading(ui, "End the game for everyone?");
        ui.label("You are the host, so your guests cannot play on without you.");
        match widgets::footer(ui, ["End it, and leave", "Stay"]) {
            [true, _] => commands.queue(Leave),
            [_, true] => commands.queue(Navigate::Back),
            _ => {}
        }
    });
    Ok(())
}
