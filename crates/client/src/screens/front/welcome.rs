//! Before the tutorial, and after it.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{LABEL_WIDTH, PREMISE};
use crate::{
    activity::{Errand, Go},
    screens::{Screen, Turn, widgets},
    settings::Settings,
};

pub(in crate::screens) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut settings: ResMut<Settings>,
    mut turn: ResMut<Turn>,
) -> Result {
    settings.offer_tutorial = false;
    widgets::card(contexts.ctx_mut()?, "welcome", 480.0, |ui| {
        widgets::heading(ui, "Welcome to Witch One");
        ui.label(PREMISE);
        ui.separator();
        widgets::row(ui, LABEL_WIDTH, "Your name", |ui| widgets::name_field(ui, &mut settings.name));
        widgets::note(ui, "The tutorial takes about two minutes. You can play it later from the title screen.");
        let [declines, accepts] = widgets::footer(ui, ["Not now", "Play the tutorial"]);
        if accepts {
            commands.insert_resource(Go::Run(Errand::Tutorial));
        } else if declines {
            *turn = Turn::Back;
        }
    });
    Ok(())
}

pub(in crate::screens) fn draw_graduation(mut commands: Commands, mut contexts: EguiContexts) -> Result {
    widgets::card(contexts.ctx_mut()?, "graduation", 520.0, |ui| {
        widgets::heading(ui, "You are ready");
        ui.label("In a real match nobody is told who is cursed, and it may be you. Then you must kill before the clock runs out: walk like anyone else, and strike from behind.");
        ui.label("Be sure before you strike. A blow on an innocent comes back on you.");
        match widgets::footer(ui, ["Title screen", "Play with bots"]) {
            [true, _] => commands.insert_resource(Go::Title(Screen::Title)),
            [_, true] => commands.insert_resource(Go::Title(Screen::PlayBots)),
            _ => {}
        }
    });
    Ok(())
}
