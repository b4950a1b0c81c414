//! Before the tutorial, and after it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use witch_text::t;

use crate::{
    core::{UiSet, settings::Settings},
    session::{Job, Start},
    state::{Menu, Navigate},
    ui::kit::{
        cards,
        widgets::{self, FORM_LABEL_WIDTH},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Welcome)).in_set(UiSet::Screens)).add_systems(
        EguiPrimaryContextPass,
        draw_tutorial_done.run_if(in_state(Menu::TutorialDone)).in_set(UiSet::Screens),
    );
}

fn draw(mut commands: Commands, mut contexts: EguiContexts, mut settings: ResMut<Settings>) -> Result {
    settings.offer_tutorial = false;
    cards::card(contexts.ctx_mut()?, "welcome", 540.0, |ui| {
        widgets::heading(ui, t!("welcome-welcome-witch-one"));
        ui.label(widgets::premise());
        ui.separator();
        widgets::row(ui, FORM_LABEL_WIDTH, t!("your-name"), |ui| widgets::name_field(ui, &mut settings.name));
        widgets::note(ui, t!("welcome-tutorial-takes-about-four"));
        let [declines, accepts] = widgets::footer(ui, [t!("welcome-not-now"), t!("welcome-play-the-tutorial")]);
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
    cards::card(contexts.ctx_mut()?, "graduation", 520.0, |ui| {
        widgets::heading(ui, t!("welcome-you-are-ready"));
        ui.label(t!("welcome-real-match-nobody-told"));
        ui.label(t!("welcome-be-sure-before-you"));
        match widgets::footer(ui, [t!("welcome-title-screen"), t!("play-with-bots")]) {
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
