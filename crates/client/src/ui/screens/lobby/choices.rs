//! What the player chooses for their own witch, and what the leader chooses for everyone.

use bevy_egui::egui::{self, Key, Modifiers, Sense, Stroke};
use witch_art::{Catalogue, fonts, theme};

use witch_protocol::{
    PlayerName,
    lobby::{Choice, Class, LeaderCommand, LeaderRight, Lobby, Persona, ROBES},
    messages::ToServer,
    voice::VoiceRule,
};
use witch_sim::{MAX_PLAYERS, MIN_PLAYERS};
use witch_text::t;

use crate::ui::kit::{
    lettering,
    names::{self, Named},
    widgets,
};

const LABEL_WIDTH: f32 = 58.0;
const ROW_HEIGHT: f32 = 26.0;
const SWATCHES_PER_ROW: u8 = 8;

fn row(ui: &mut egui::Ui, label: impl Into<String>, contents: impl FnOnce(&mut egui::Ui)) {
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
    row(ui, t!("lobby-name"), |ui| {
        let field = ui.add(widgets::field(typed, PlayerName::MAX_CHARACTERS, ""));
        if field.lost_focus() {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            wanted.name = typed.parse().unwrap_or_else(|_| persona.name.clone());
        } else if !field.has_focus() {
            persona.name.as_str().clone_into(typed);
        }
    });
    for first in (0..ROBES).step_by(SWATCHES_PER_ROW.into()) {
        row(ui, if first == 0 { t!("lobby-colour") } else { String::new() }, |ui| {
            for robe in first..first + SWATCHES_PER_ROW {
                let (place, swatch) = ui.allocate_exact_size(egui::vec2(21.0, ROW_HEIGHT), Sense::click());
                swatch.widget_info(|| {
                    egui::WidgetInfo::labeled(
                        egui::WidgetType::Button,
                        true,
                        t!("lobby-colour-number", number = robe + 1),
                    )
                });
                let ring = if robe == persona.robe {
                    theme::WHITE
                } else if swatch.hovered() || swatch.has_focus() {
                    theme::ORANGE
                } else {
                    theme::INK
                };
                ui.painter().circle_filled(place.center(), 8.5, catalogue.robe_colour(robe.into()));
                ui.painter().circle_stroke(place.center(), 10.5, Stroke::new(2.0, ring));
                if swatch.clicked() {
                    wanted.robe = robe;
                }
            }
        });
    }
    ui.columns_const::<3, _>(|columns| {
        for (ui, class) in columns.iter_mut().zip(Class::ALL) {
            let label = lettering::fitted(
                ui.painter(),
                class.title(),
                fonts::bold(15.0),
                theme::WHITE,
                ui.available_width() - 12.0,
            );
            ui.spacing_mut().button_padding.x = 2.0;
            if ui
                .add_sized([ui.available_width(), ROW_HEIGHT], egui::Button::selectable(wanted.class == class, label))
                .clicked()
            {
                wanted.class = class;
            }
        }
    });
    (wanted != *persona).then_some(wanted)
}

/// Returns whether the player asks for the rules' own screen.
pub(super) fn draw_match(ui: &mut egui::Ui, lobby: &Lobby, requests: &mut Vec<ToServer>) -> bool {
    let mut opens_rules = false;
    let mut leader_commands = Vec::new();
    row(ui, t!("map"), |ui| {
        leader_commands
            .extend(pick(ui, "map", &lobby.map, lobby.may(LeaderRight::Map), names::map).map(LeaderCommand::Map));
        let is_counting = lobby.countdown_s.is_some();
        let label = if is_counting { t!("lobby-call-off") } else { t!("lobby-start") };
        if lobby.may(LeaderRight::Countdown) && widgets::button(ui, [ui.available_width(), ROW_HEIGHT], label).clicked()
        {
            leader_commands.push(LeaderCommand::CountDown(!is_counting));
            // While everyone is ready, it would run on.
            requests.extend(is_counting.then_some(ToServer::Ready(false)));
        }
    });
    row(ui, t!("lobby-rules"), |ui| {
        leader_commands.extend(
            pick(ui, "rules", &lobby.rules, lobby.may(LeaderRight::Rules), names::rules).map(LeaderCommand::Rules),
        );
        let label = if lobby.may(LeaderRight::Rules) { t!("lobby-change") } else { t!("lobby-read") };
        opens_rules = widgets::button(ui, [ui.available_width(), ROW_HEIGHT], label).clicked();
    });
    row(ui, t!("bots"), |ui| {
        let people = lobby.guests.len();
        let players = lobby.players.clamp(MIN_PLAYERS, MAX_PLAYERS).max(lobby.guests.len());
        if lobby.may(LeaderRight::Bots) {
            leader_commands.extend(
                widgets::stepper(ui, players, people.max(MIN_PLAYERS)..=MAX_PLAYERS).map(LeaderCommand::Players),
            );
        }
        ui.add(egui::Label::new(t!("lobby-bots-for-match-players", players, bots = players - people)).truncate());
    });
    row(ui, t!("lobby-skill"), |ui| {
        let mut skill = lobby.skill;
        if lobby.may(LeaderRight::Skill) {
            widgets::skill_choice(ui, &mut skill)
        } else {
            _ = ui.label(skill.title())
        }
        if skill != lobby.skill {
            leader_commands.push(LeaderCommand::Skill(skill));
        }
    });

    row(ui, t!("tab-voice"), |ui| {
        if !lobby.may(LeaderRight::Voice) {
            ui.label(lobby.voice.title());
            return;
        }
        for rule in VoiceRule::ALL {
            if ui.selectable_label(lobby.voice == rule, rule.title()).clicked() {
                leader_commands.push(LeaderCommand::Voice(rule));
            }
        }
    });

    requests.extend(leader_commands.into_iter().map(ToServer::LeaderCommand));
    opens_rules
}

/// Returns what the leader has just picked. Anyone else sees only a label.
fn pick(ui: &mut egui::Ui, name: &str, choice: &Choice, may_pick: bool, title: fn(&str) -> String) -> Option<String> {
    if !may_pick {
        let words = lettering::fitted(
            ui.painter(),
            title(&choice.picked),
            fonts::body(16.0),
            theme::WHITE,
            widgets::DROPDOWN_WIDTH,
        );
        ui.label(words);
        return None;
    }
    widgets::dropdown(ui, name, &choice.picked, &choice.offered, title)
}
