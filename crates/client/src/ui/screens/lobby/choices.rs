//! What the player chooses for their own witch, and what the leader chooses for everyone.

use bevy_egui::egui::{self, Key, Modifiers, RichText, Sense, Stroke};
use witch_art::{Catalogue, theme};
use witch_files::printable;
use witch_protocol::{
    PlayerName,
    lobby::{Choice, Class, LeaderCommand, LeaderRight, Lobby, Persona, ROBES},
    messages::ToServer,
};
use witch_sim::{MAX_PLAYERS, MIN_PLAYERS};

use crate::ui::kit::widgets;

const LABEL_WIDTH: f32 = 62.0;
const ROW_HEIGHT: f32 = 26.0;
const SWATCHES_PER_ROW: u8 = 8;

fn row(ui: &mut egui::Ui, label: &str, contents: impl FnOnce(&mut egui::Ui)) {
    widgets::row(ui, LABEL_WIDTH, label, contents);
}

/// Returns the new persona, if the player has just changed anything.
pub(super) fn draw_own(
    ui: &mut egui::Ui,
    persona: &Persona,
    catalogue: &Catalogue,
    typed: &mut String,
) -> Option<Persona> {
    let mut wanted = persona.clone();
    row(ui, "Name", |ui| {
        let field = ui.add(widgets::field(typed, PlayerName::MAX_CHARACTERS, ""));
        if field.lost_focus() {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            wanted.name = typed.parse().unwrap_or_else(|_| persona.name.clone());
        } else if !field.has_focus() {
            persona.name.as_str().clone_into(typed);
        }
    });
    for first in (0..ROBES).step_by(SWATCHES_PER_ROW.into()) {
        row(ui, if first == 0 { "Colour" } else { "" }, |ui| {
            for robe in first..first + SWATCHES_PER_ROW {
                let (place, swatch) = ui.allocate_exact_size(egui::vec2(30.0, ROW_HEIGHT), Sense::click());
                swatch.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Colour {}", robe + 1))
                });
                let ring = if robe == persona.robe {
                    theme::WHITE
                } else if swatch.hovered() || swatch.has_focus() {
                    theme::ORANGE
                } else {
                    theme::INK
                };
                ui.painter().circle_filled(place.center(), 9.5, catalogue.robe_colour(robe.into()));
                ui.painter().circle_stroke(place.center(), 12.0, Stroke::new(2.0, ring));
                if swatch.clicked() {
                    wanted.robe = robe;
                }
            }
        });
    }
    row(ui, "Class", |ui| {
        for class in Class::ALL {
            ui.selectable_value(&mut wanted.class, class, format!("{class:?}"));
        }
    });
    (wanted != *persona).then_some(wanted)
}

/// Returns whether the player asks for the rules' own screen.
pub(super) fn draw_match(ui: &mut egui::Ui, lobby: &Lobby, requests: &mut Vec<ToServer>) -> bool {
    let mut opens_rules = false;
    let mut leader_commands = Vec::new();
    row(ui, "Map", |ui| {
        leader_commands.extend(pick(ui, "map", &lobby.map, lobby.may(LeaderRight::Map)).map(LeaderCommand::Map))
    });
    row(ui, "Rules", |ui| {
        leader_commands
            .extend(pick(ui, "rules", &lobby.rules, lobby.may(LeaderRight::Rules)).map(LeaderCommand::Rules));
        opens_rules = ui.button(if lobby.may(LeaderRight::Rules) { "Change" } else { "Read" }).clicked();
    });
    row(ui, "Bots", |ui| {
        let people = lobby.guests.len();
        let players = lobby.players.clamp(MIN_PLAYERS, MAX_PLAYERS).max(lobby.guests.len());
        if lobby.may(LeaderRight::Bots) {
            leader_commands.extend(
                widgets::stepper(ui, players, people.max(MIN_PLAYERS)..=MAX_PLAYERS).map(LeaderCommand::Players),
            );
        }
        ui.label(format!("{}, for a match of {players}", players - people));
    });
    row(ui, "Skill", |ui| {
        let mut skill = lobby.skill;
        if lobby.may(LeaderRight::Skill) {
            widgets::skill_choice(ui, &mut skill)
        } else {
            _ = ui.label(skill.name())
        }
        if skill != lobby.skill {
            leader_commands.push(LeaderCommand::Skill(skill));
        }
    });
    row(ui, "", |ui| {
        let is_counting = lobby.countdown_s.is_some();
        if !lobby.may(LeaderRight::Countdown) {
            let words = if lobby.am_leader() { "The host has fixed the rest." } else { "The leader picks these." };
            ui.label(RichText::new(words).small().color(theme::LILAC));
        } else if ui.button(if is_counting { "Call off the countdown" } else { "Start the countdown" }).clicked() {
            leader_commands.push(LeaderCommand::CountDown(!is_counting));
        }
    });
    requests.extend(leader_commands.into_iter().map(ToServer::LeaderCommand));
    opens_rules
}

/// Returns what the leader has just picked. Anyone else sees only a label.
fn pick(ui: &mut egui::Ui, name: &str, choice: &Choice, may_pick: bool) -> Option<String> {
    if !may_pick {
        ui.add(egui::Label::new(printable(&choice.picked)).truncate());
        return None;
    }
    widgets::dropdown(ui, name, &choice.picked, &choice.offered)
}
