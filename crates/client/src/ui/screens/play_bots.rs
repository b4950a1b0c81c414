//! What to play against bots.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::{
    core::{UiSet, settings::Settings},
    session::Job,
    state::{Menu, Navigate},
    ui::kit::{
        match_form::{self, MatchForm},
        widgets,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::PlayBots), match_form::open)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::PlayBots)).in_set(UiSet::Screens));
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    form: Res<MatchForm>,
    mut settings: ResMut<Settings>,
) -> Result {
    widgets::card(contexts.ctx_mut()?, "play bots", 520.0, |ui| {
        widgets::heading(ui, "Play with bots");
        match_form::draw(ui, &mut settings.next_match, &form, false);
        match widgets::footer(ui, ["Back", "Play"]) {
            [_, true] => commands.queue(Job::PlayBots),
            [true, _] => commands.queue(Navigate::Back),
            _ => {}
        }
    });
    Ok(())
}
