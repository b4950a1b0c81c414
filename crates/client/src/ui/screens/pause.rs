//! What Esc opens during a match or a replay.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText},
};
use witch_art::theme;
use witch_net::client::{Session, Stage};
use witch_protocol::{lobby::LeaderCommand, messages::ToServer};
use witch_sim::FamiliarDeed;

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
const GRIP: &str = "Her victim holds her for a moment, and then one blow is enough.";
const BACKLASH: &str = "Strike an innocent, and the blow comes back on you.";
const FRIENDLY_FIRE: &str = "Friendly fire is on: anyone can kill anyone.";

pub(super) fn plugin(app: &mut App) {
    let cards = (
        draw.run_if(in_state(Menu::Pause)),
        draw_confirm_leave.run_if(in_state(Menu::ConfirmLeave)),
        draw_confirm_end.run_if(in_state(Menu::ConfirmEnd)),
        draw_confirm_see_all.run_if(in_state(Menu::ConfirmSeeAll)),
    );
    app.add_systems(EguiPrimaryContextPass, cards.in_set(UiSet::Screens));
}

fn draw(
    mut contexts: EguiContexts,
    stage: If<Res<Stage>>,
    button_names: ButtonNames,
    screen: Screen,
    session: Res<Session>,
    mut commands: Commands,
) -> Result {
    let is_replay = screen.state() == AppState::Replay;
    widgets::card_over_match(contexts.ctx_mut()?, "menu", 520.0, |ui| {
        widgets::heading(ui, if is_replay { "The replay is paused" } else { "The match goes on" });
        if !is_replay {
            for rule in RULES
                .into_iter()
                .chain(stage.rules.grip.then_some(GRIP))
                .chain([if stage.rules.friendly_fire { FRIENDLY_FIRE } else { BACKLASH }])
            {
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
        let menus = [
            ("Players", Menu::Players, session.lobby.guests.len() > 1 || session.lobby.am_owner()),
            ("End the match", Menu::ConfirmEnd, session.lobby.am_owner()),
        ];
        let menus: Vec<_> = menus.into_iter().filter(|&(.., is_offered)| is_offered).collect();
        if !menus.is_empty() {
            ui.columns(menus.len(), |columns| {
                for (ui, &(label, menu, _)) in columns.iter_mut().zip(&menus) {
                    if ui.add_sized([ui.available_width(), 28.0], egui::Button::new(label)).clicked() {
                        commands.queue(Navigate::Open(menu));
                    }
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

fn draw_confirm_end(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    widgets::card(contexts.ctx_mut()?, "end match", 460.0, |ui| {
        widgets::heading(ui, "End the match?");
        ui.label("Everyone goes back to the lobby. There is no winner and no replay.");
        let [ends, plays_on] = widgets::footer(ui, ["End it", "Play on"]);
        if ends {
            to_server.write(ToServer::LeaderCommand(LeaderCommand::EndMatch));
        }
        if ends || plays_on {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}

fn draw_confirm_see_all(
    mut contexts: EguiContexts,
    mut commands: Commands,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    widgets::card(contexts.ctx_mut()?, "see all", 480.0, |ui| {
        widgets::heading(ui, "See everything?");
        ui.label("You will see the whole map, and who is cursed. For the rest of this match you back nobody, play no tricks, and familiars cannot hear you.");
        let [sees_all, stays] = widgets::footer(ui, ["See everything", "Stay a familiar"]);
        if sees_all {
            to_server.write(ToServer::Familiar(FamiliarDeed::SeeAll));
        }
        if sees_all || stays {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}
