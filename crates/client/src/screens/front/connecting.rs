//! While an errand runs, and when it or a connection has failed.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::LABEL_WIDTH;
use crate::{
    activity::{Activity, Errand, Go, Hosting, Remedy},
    screens::{Screen, Turn, widgets},
};

/// Returns whether she has given up.
pub(in crate::screens) fn waiting(context: &egui::Context, words: &str) -> bool {
    let mut gives_up = false;
    widgets::card(context, "waiting", 380.0, |ui| {
        ui.label(egui::RichText::new(words).size(20.0));
        gives_up = ui.add_sized([160.0, 32.0], egui::Button::new("Cancel")).clicked();
    });
    gives_up
}

pub(in crate::screens) fn draw_waiting(
    mut contexts: EguiContexts,
    activity: Res<Activity>,
    mut turn: ResMut<Turn>,
) -> Result {
    if let Activity::Waiting { errand, .. } = &*activity
        && waiting(contexts.ctx_mut()?, &errand.describe())
    {
        *turn = Turn::Back;
    }
    Ok(())
}

pub(in crate::screens) fn draw_trouble(
    mut commands: Commands,
    mut contexts: EguiContexts,
    activity: Res<Activity>,
    screen: Res<Screen>,
    hosting: Option<Res<Hosting>>,
    mut turn: ResMut<Turn>,
    mut password: Local<String>,
) -> Result {
    let Activity::Troubled { trouble, retry } = &*activity else { return Ok(()) };
    widgets::card(contexts.ctx_mut()?, "trouble", 560.0, |ui| {
        widgets::heading(ui, trouble.headline);
        ui.label(trouble.cause.chars().take(600).collect::<String>());
        if trouble.remedy == Remedy::Password {
            let field = widgets::row(ui, LABEL_WIDTH, "Password", |ui| {
                ui.add(widgets::field(&mut password, 200, "").password(true))
            });
            if ui.is_sizing_pass() || screen.is_changed() {
                field.request_focus();
            }
        }
        let [goes_back, retries] = if trouble.remedy == Remedy::Trust {
            // Enter must not be what trusts it.
            let [trusts, goes_back] = widgets::footer(ui, ["Trust it, and join", "Back"]);
            [goes_back, trusts]
        } else {
            let has_guests = hosting.is_some_and(|hosting| hosting.shared_at.is_some());
            widgets::footer(ui, [if has_guests { "End the game for everyone" } else { "Back" }, "Try again"])
        };
        if retries {
            let mut errand = retry.clone();
            match (&mut errand, trouble.remedy) {
                (Errand::Join(call), Remedy::Password) => call.caller.password = Some(std::mem::take(&mut *password)),
                (Errand::Join(call), Remedy::Trust) => call.caller.trusts_change = true,
                _ => {}
            }
            commands.insert_resource(Go::Run(errand));
        } else if goes_back {
            password.clear();
            *turn = Turn::Back;
        }
    });
    Ok(())
}
