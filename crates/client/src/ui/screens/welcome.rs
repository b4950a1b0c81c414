//! Before the tutorial, and after it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::{
    core::{UiSet, settings::Settings},
    session::{Job, Start},
    state::{Menu, Navigate},
    ui::kit::widgets::{self, FORM_LABEL_WIDTH, PREMISE},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Welcome)).in_set(UiSet::Screens)).add_systems(
        EguiPrimaryContextPass,
        draw_tutorial_done.run_if(in_state(Menu::TutorialDone)).in_set(UiSet::Screens),
    );
}

fn draw(mut commands: Commands, mut contexts: EguiContexts, mut settings: ResMut<Settings>) -> Result {
    settings.offer_tutorial = false;
    widgets::card(contexts.ctx_mut()?, "welcome", 480.0, |ui| {
        widgets::heading(ui, "Welcome to Witch One");
        ui.label(PREMISE);
        ui.separator();
        widgets::row(ui, FORM_LABEL_WIDTH, "Your name", |ui| widgets::name_field(ui, &mut settings.name));
        widgets::note(ui, "The tutorial takes about four minutes. You can play it later from the title screen.");
        let [declines, accepts] = widgets::footer(ui, ["Not now", "Play the tutorial"]);
        if accepts {
            commands.queue(Navigate::Back);
            commands.queue(Job::Tutorial);
        } else if declines {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}

fn draw_tutorial_done(mut commands: Commands, mut contexts: EguiContexts) -> Result {
    widgets::card(contexts.ctx_mut()?, "graduation", 520.0, |ui| {
        widgets::heading(ui, "You are ready");
        ui.label("In a real match nobody is told who is cursed, and it may be you. Then you must kill before the clock runs out: walk like anyone else, and strike from behind.");
        ui.label("Be sure before you strike. A blow on an innocent comes back on you.");
        match widgets::footer(ui, ["Title screen", "Play with bots"]) {
            [true, _] => commands.queue(Start::Title),
            [_, true] => {
                commands.queue(Start::Title);
                commands.queue(Navigate::Open(Menu::PlayBots));
            }
            _ => {}
        }
    });
    Ok(())
}
