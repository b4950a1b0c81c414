//! What to host, and on which port.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use witch_art::theme;
use witch_protocol::DEFAULT_PORT;
use witch_server::{MAX_SERVER_NAME_CHARACTERS, check_server_name};

use crate::{
    core::{UiSet, settings::Settings},
    session::Job,
    state::{Menu, Navigate},
    ui::kit::{
        match_form::{self, MatchForm},
        widgets::{self, FORM_LABEL_WIDTH},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(OnEnter(Menu::Host), (open, match_form::open))
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Host)).in_set(UiSet::Screens));
}

#[derive(Resource, Default)]
struct Form {
    /// Never saved to the settings.
    password: String,
    /// The text in the port's field is not a port number.
    is_port_wrong: bool,
}

fn open(mut form: ResMut<Form>) {
    form.is_port_wrong = false;
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    choices: Res<MatchForm>,
    mut settings: ResMut<Settings>,
    mut form: ResMut<Form>,
) -> Result {
    widgets::card(contexts.ctx_mut()?, "host", 520.0, |ui| {
        widgets::heading(ui, "Host a game");
        draw_server(ui, &mut settings, &mut form);
        ui.separator();
        match_form::draw(ui, &mut settings.next_match, &choices, true);
        let [goes_back, hosts] = widgets::footer(ui, ["Back", "Host"]);
        if hosts && !form.is_port_wrong {
            let password = Some(form.password.clone()).filter(|password| !password.is_empty());
            commands.queue(Job::Host { password });
        } else if goes_back {
            commands.queue(Navigate::Back);
        }
    });
    Ok(())
}

fn draw_server(ui: &mut egui::Ui, settings: &mut Settings, form: &mut Form) {
    let default_name = settings.default_server_name();
    let hosting = &mut settings.hosting;
    widgets::row(ui, FORM_LABEL_WIDTH, "Game's name", |ui| {
        if let Some(typed) = widgets::value_field(
            ui,
            "server",
            hosting.name.as_deref().unwrap_or_default(),
            MAX_SERVER_NAME_CHARACTERS,
            &default_name,
        ) {
            hosting.name = check_server_name(&typed).ok();
        }
    });
    widgets::row(ui, FORM_LABEL_WIDTH, "Password", |ui| {
        ui.add(widgets::field(&mut form.password, 200, "none").password(true))
    });
    widgets::row(ui, FORM_LABEL_WIDTH, "Port", |ui| {
        let port = if form.is_port_wrong { String::new() } else { hosting.port.to_string() };
        if let Some(typed) = widgets::value_field(ui, "port", &port, 5, "").map(|typed| typed.trim().parse()) {
            form.is_port_wrong = typed.is_err();
            hosting.port = typed.unwrap_or(DEFAULT_PORT);
        }
    });
    if form.is_port_wrong {
        ui.label(
            egui::RichText::new(format!("A port is a number up to 65535. The usual one is {DEFAULT_PORT}."))
                .color(theme::GOLD),
        );
    }
    widgets::note(
        ui,
        "Friends on your network find the game under Join. For others, forward this port on your router, for TCP and UDP.",
    );
}
