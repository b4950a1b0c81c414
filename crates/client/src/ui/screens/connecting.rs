//! While a job runs, and when it or a connection has failed.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use witch_text::t;

use crate::{
    core::{Options, UiSet},
    session::{ErrorDialog, Job, LocalServer, RecoveryAction},
    state::{Menu, Navigate, reset},
    ui::kit::{
        cards,
        widgets::{self, FORM_LABEL_WIDTH},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PasswordField>()
        .add_systems(OnEnter(Menu::Error), reset::<PasswordField>)
        .add_systems(EguiPrimaryContextPass, draw_pending.run_if(in_state(Menu::Pending)).in_set(UiSet::Screens))
        .add_systems(EguiPrimaryContextPass, draw_error.run_if(in_state(Menu::Error)).in_set(UiSet::Screens));
}

fn draw_pending(mut commands: Commands, mut contexts: EguiContexts, job: Res<Job>) -> Result {
    if cards::waiting_card(contexts.ctx_mut()?, &job.describe()) {
        commands.queue(Navigate::Back);
    }
    Ok(())
}

#[derive(Resource, Default)]
struct PasswordField {
    typed: String,
    has_had_focus: bool,
}

fn draw_error(
    mut commands: Commands,
    mut contexts: EguiContexts,
    dialog: Res<ErrorDialog>,
    job: Option<Res<Job>>,
    options: Res<Options>,
    server: Option<Res<LocalServer>>,
    mut password: ResMut<PasswordField>,
) -> Result {
    cards::card(contexts.ctx_mut()?, "error", 560.0, |ui| {
        widgets::heading(ui, dialog.headline.words());
        ui.label(dialog.cause.words());
        if dialog.recovery == RecoveryAction::Password {
            let field = widgets::row(ui, FORM_LABEL_WIDTH, t!("password"), |ui| {
                ui.add(widgets::field(&mut password.typed, 200, "").password(true))
            });
            if ui.is_sizing_pass() || !password.has_had_focus {
                password.has_had_focus = true;
                field.request_focus();
            }
        }
        let [goes_back, retries] = match dialog.recovery {
            RecoveryAction::None => [widgets::footer(ui, [t!("back")]) == [true], false],
            RecoveryAction::Reload => widgets::footer(ui, [t!("back"), t!("page-reload")]),
            RecoveryAction::Trust => {
                // Enter must not be what trusts it.
                let [trusts, goes_back] = widgets::footer(ui, [t!("connecting-trust-join"), t!("back")]);
                [goes_back, trusts]
            }
            RecoveryAction::Retry | RecoveryAction::Password => {
                let has_guests = server.is_some_and(|server| server.shared_at.is_some());
                let back = if has_guests { t!("connecting-end-game-for-everyone") } else { t!("back") };
                widgets::footer(ui, [back, t!("connecting-try-again")])
            }
        };
        if let Some(browser) = options.browser.as_ref().filter(|_| retries && dialog.recovery == RecoveryAction::Reload)
        {
            return browser.reload();
        }
        if retries || goes_back {
            commands.queue(Navigate::Back);
        }
        if let Some(mut job) = job.as_deref().cloned().filter(|_| retries) {
            match (&mut job, dialog.recovery) {
                (Job::Join(request), RecoveryAction::Password) => {
                    request.client.password = Some(password.typed.clone())
                }
                (Job::Join(request), RecoveryAction::Trust) => request.client.trusts_change = true,
                _ => {}
            }
            commands.queue(job);
        }
    });
    Ok(())
}
