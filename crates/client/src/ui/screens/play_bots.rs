//! What to play against bots.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use witch_text::t;

use crate::{
    core::{UiSet, settings::Settings},
    session::Job,
    state::{Menu, Navigate},
    ui::kit::{
        cards,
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
    cards::card(contexts.ctx_mut()?, "play bots", 600.0, |ui| {
        widgets::heading(ui, t!("play-with-bots"));
        match_form::draw(ui, &mut settings.next_match, &form, false);
        match widgets::footer(ui, [t!("back"), t!("match-play")]) {
            [_, true] => commands.queue(Job::PlayBots),
            [true, _] => commands.queue(Navigate::Back),
            _ => {}
        }
    });
    Ok(())
}
