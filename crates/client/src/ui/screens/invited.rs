//! What a link opens on. The only question is the guest's name.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use witch_protocol::PlayerName;
use witch_text::t;

use crate::{
    core::{UiSet, settings::Settings},
    input::is_steered_by_pad,
    session::Invitation,
    state::{Menu, Navigate},
    ui::kit::{
        cards,
        widgets::{self, FORM_LABEL_WIDTH},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Invited)).in_set(UiSet::Screens));
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut invitation: ResMut<Invitation>,
    mut settings: ResMut<Settings>,
    mut typed: Local<String>,
) -> Result {
    cards::card(contexts.ctx_mut()?, "invited", 540.0, |ui| {
        widgets::heading(ui, t!("invited-heading"));
        ui.label(widgets::premise());
        ui.separator();
        // The name so far is only a hint, so there is nothing to delete before typing another.
        let field = widgets::row(ui, FORM_LABEL_WIDTH, t!("your-name"), |ui| {
            ui.add(widgets::field(&mut typed, PlayerName::MAX_CHARACTERS, settings.name.as_str()))
        });
        if ui.memory(|memory| memory.focused().is_none()) && !is_steered_by_pad(ui.ctx()) {
            field.request_focus();
        }
        match widgets::footer(ui, [t!("welcome-not-now"), t!("join-start")]) {
            [true, _] => commands.queue(Navigate::Back),
            [_, true] => {
                if let Ok(name) = typed.parse() {
                    settings.name = name;
                }
                invitation.is_accepted = true;
            }
            _ => {}
        }
    });
    Ok(())
}
