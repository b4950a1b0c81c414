//! The next match's rules. The leader changes a draft of them, and everyone reads how they differ from standard.

mod figures;
mod saved;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{Button, RichText, Ui},
};
use witch_art::theme;
use witch_net::client::{Session, Stage};
use witch_protocol::{
    lobby::{LeaderCommand, LeaderRight},
    messages::ToServer,
};
use witch_sim::{Preset, Rules};
use witch_text::t;

use self::saved::SavedRules;
use crate::{
    core::{Options, UiSet},
    state::{Menu, Navigate},
    ui::kit::{cards, names, rule_words, widgets},
};

const WIDTHS: [f32; 2] = [620.0, 290.0];
const LIST_HEIGHT: f32 = 345.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Rules), open)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Rules)).in_set(UiSet::Screens));
}

#[derive(Resource)]
struct RulesDraft {
    rules: Rules,
    shows_more: bool,
    saved: SavedRules,
}

fn open(mut commands: Commands, options: Res<Options>, stage: Option<Res<Stage>>) {
    let rules = stage.map(|stage| Rules::clone(&stage.rules)).unwrap_or_default();
    commands.insert_resource(RulesDraft {
        rules,
        shows_more: false,
        saved: SavedRules::in_folder(options.folder("rules")),
    });
}

fn draw(
    mut contexts: EguiContexts,
    mut commands: Commands,
    session: Res<Session>,
    stage: Option<Res<Stage>>,
    mut draft: ResMut<RulesDraft>,
    mut to_server: MessageWriter<ToServer>,
) -> Result {
    let RulesDraft { rules, shows_more, saved } = &mut *draft;
    if !session.lobby.may(LeaderRight::Rules) {
        if let Some(stage) = &stage {
            rules.clone_from(&stage.rules);
        }
        cards::card(contexts.ctx_mut()?, "rules to read", 460.0, |ui| {
            widgets::heading(ui, t!("rules-the-rules"));
            list_differences(ui, rules, 280.0);
            if let [true] = widgets::footer(ui, [t!("back")]) {
                commands.queue(Navigate::Back);
            }
        });
        return Ok(());
    }
    cards::card(contexts.ctx_mut()?, "rules", WIDTHS.iter().sum::<f32>() + 20.0, |ui| {
        widgets::heading(ui, t!("rules-the-rules"));
        widgets::columns(ui, WIDTHS, |[left, right]| {
            widgets::row(left, 96.0, t!("rules-start-from"), |ui| {
                for preset in Preset::ALL {
                    if ui.add(Button::new(names::rules(preset.name())).selected(preset.rules() == rules)).clicked() {
                        rules.clone_from(preset.rules());
                    }
                }
                ui.add_space(20.0);
                *shows_more ^= ui.add(Button::new(t!("rules-more-figures")).selected(*shows_more)).clicked();
            });
            widgets::list(left, if *shows_more { "more" } else { "main" }, LIST_HEIGHT, |ui| {
                if *shows_more { figures::draw_more(ui, rules) } else { figures::draw_main(ui, rules) }
            });
            list_differences(right, rules, 200.0);
            right.separator();
            saved.draw(right, rules);
        });
        let [cancels, applies] = widgets::footer(ui, [t!("cancel"), t!("rules-play-by-these")]);
        if applies && stage.is_none_or(|stage| *stage.rules != *rules) {
            to_server.write(ToServer::LeaderCommand(LeaderCommand::OwnRules(rules.changes())));
        }
        if cancels || applies {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}

fn list_differences(ui: &mut Ui, rules: &Rules, height: f32) {
    let lines = rule_words::differences(rules);
    widgets::note(
        ui,
        if lines.is_empty() { t!("rules-these-standard-rules") } else { t!("rules-these-differ-from-standard") },
    );
    widgets::list(ui, "differences", height, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in lines {
            ui.label(RichText::new(line).size(14.0).color(theme::GOLD));
        }
    });
}
