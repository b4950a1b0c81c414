//! The rows that choose a match, for playing with bots and for hosting.

use bevy::prelude::*;
use bevy_egui::egui;
use witch_server::{AUTO_MAP, RANDOM_MAP, common_maps};
use witch_sim::{MAX_PLAYERS, MIN_PLAYERS};
use witch_text::t;

use super::{
    names,
    widgets::{self, FORM_LABEL_WIDTH},
};
use crate::core::{Options, settings::MatchChoices};

/// What there is to choose from.
#[derive(Resource)]
pub(crate) struct MatchForm {
    maps: Vec<String>,
}

/// A system for `OnEnter`, since the player may have added a map.
pub(crate) fn open(mut commands: Commands, options: Res<Options>) {
    let own = options.folder("maps").map(|folder| witch_map::ron_names(&folder)).unwrap_or_default();
    let mut maps: Vec<String> = common_maps().filter(|name| !own.contains(name)).collect();
    maps.extend(own);
    commands.insert_resource(MatchForm { maps });
}

/// A host chooses how many play, and a solo player how many bots.
pub(crate) fn draw(ui: &mut egui::Ui, choices: &mut MatchChoices, form: &MatchForm, hosts: bool) {
    widgets::row(ui, FORM_LABEL_WIDTH, if hosts { t!("players") } else { t!("bots") }, |ui| {
        choices.players = widgets::stepper(ui, choices.players, MIN_PLAYERS..=MAX_PLAYERS).unwrap_or(choices.players);
        ui.label(if hosts {
            t!("match-count-bots-fill-empty", count = choices.players)
        } else {
            (choices.players - 1).to_string()
        });
    });
    widgets::row(ui, FORM_LABEL_WIDTH, t!("match-bots-skill"), |ui| widgets::skill_choice(ui, &mut choices.skill));
    widgets::row(ui, FORM_LABEL_WIDTH, t!("map"), |ui| {
        if let Some(map) = widgets::dropdown(ui, "map", &choices.map, &form.maps, names::map) {
            choices.map = map;
        }
        match choices.map.as_str() {
            AUTO_MAP => widgets::note(ui, t!("match-one-that-fits-party")),
            RANDOM_MAP => widgets::note(ui, t!("match-new-one-for-each")),
            _ => {}
        }
    });
    widgets::row(ui, FORM_LABEL_WIDTH, t!("match-timers"), |ui| {
        ui.selectable_value(&mut choices.quick, false, names::rules("standard"));
        ui.selectable_value(&mut choices.quick, true, names::rules("quick"));
        let rules = choices.preset().rules();
        let rounds_s: f32 = (2..=choices.players).map(|alive| rules.intermission_s + rules.survival_s(alive)).sum();
        let longest_s = rounds_s + rules.first_intermission_s - rules.intermission_s;
        widgets::note(ui, t!("match-minute-at-most", count = (longest_s / 60.0).ceil() as u32));
    });
}
