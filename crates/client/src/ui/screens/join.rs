//! Finding a server: on the local network, among the recent ones, or by its address.

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, RichText},
};
use witch_art::theme;
use witch_files::printable;
use witch_net::{
    admission::AdmissionClient,
    carrier::direct::{
        DirectEndpoint,
        lan::{self, Found},
    },
    task,
};

use crate::{
    core::{Options, UiSet, settings::Settings},
    session::{GameKind, Job, JoinRequest},
    state::{Menu, Navigate},
    ui::kit::widgets::{self, FORM_LABEL_WIDTH},
};

/// One search follows another for as long as the screen is up.
const SEARCH: Duration = Duration::from_secs(2);
const LIST_HEIGHT: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(OnEnter(Menu::Join), open)
        .add_systems(EguiPrimaryContextPass, draw.run_if(in_state(Menu::Join)).in_set(UiSet::Screens));
}

#[derive(Resource, Default)]
struct Form {
    address: String,
    search: Option<Task<Result<Vec<Found>, lan::Error>>>,
    /// Absent until the first search has ended.
    found: Option<Result<Vec<Found>, String>>,
    problem: Option<String>,
}

impl Form {
    fn keep_searching(&mut self) {
        if let Some(found) = task::take_finished(&mut self.search) {
            self.found = Some(found.map_err(|error| format!("Cannot search: {error}")));
        }
        if self.search.is_none() && !matches!(self.found, Some(Err(_))) {
            self.search = Some(IoTaskPool::get().spawn(lan::search(SEARCH)));
        }
    }
}

/// The address stays, for a player who comes back from a failure to mend it.
fn open(mut form: ResMut<Form>) {
    *form = Form { address: std::mem::take(&mut form.address), ..default() };
}

fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,

    options: Res<Options>,
    mut settings: ResMut<Settings>,
    mut form: ResMut<Form>,
) -> Result {
    if settings.lan {
        form.keep_searching();
    }
    let mut chosen = None;
    widgets::card(contexts.ctx_mut()?, "join", 720.0, |ui| {
        widgets::heading(ui, "Join a game");
        widgets::row(ui, FORM_LABEL_WIDTH, "Your name", |ui| widgets::name_field(ui, &mut settings.name));
        widgets::row(ui, FORM_LABEL_WIDTH, "Address", |ui| {
            ui.add(widgets::field(
                &mut form.address,
                260,
                "such as 192.168.1.20 or example.org:7913, or pick a game below",
            ))
        });
        ui.separator();
        widgets::columns(ui, [350.0; 2], |[near, recent]| {
            let (found, otherwise) = match &form.found {
                _ if !settings.lan => (&[][..], "Searching is turned off in the settings."),
                None => (&[][..], "Searching…"),
                Some(Ok(found)) => (&found[..], "None yet. A game shows here as soon as someone hosts it."),
                Some(Err(problem)) => (&[][..], problem.as_str()),
            };
            let found = found.iter().map(|server| (server.name.as_str(), server.address.to_string()));
            let played = settings.recent_servers.iter().map(|server| (server.name.as_str(), server.address.clone()));
            chosen = servers(near, "On your network", found, otherwise).or(servers(
                recent,
                "Recent",
                played,
                "You have joined none yet.",
            ));
        });
        if let Some(problem) = &form.problem {
            ui.label(RichText::new(problem).color(theme::GOLD));
        }
        match (widgets::footer(ui, ["Back", "Join"]), form.address.trim()) {
            ([true, _], _) => commands.queue(Navigate::Back),
            ([_, true], "") => form.problem = Some("Type an address, or pick a game from a list.".into()),
            ([_, true], address) => chosen = Some(address.to_owned()),
            _ => {}
        }
    });
    let Some(address) = chosen else { return Ok(()) };
    match options.data_dir.clone().map_or_else(|| Ok(AdmissionClient::anonymous()), AdmissionClient::stored_in) {
        Ok(mut client) => {
            client.may_rename = true;
            let server = Arc::new(DirectEndpoint::new(address));
            commands.queue(Job::Join(JoinRequest {
                client,
                server,
                name: settings.name.clone(),
                kind: GameKind::Joined,
            }));
        }
        Err(error) => form.problem = Some(error.to_string()),
    }
    Ok(())
}

/// Returns the address that the player has just picked.
fn servers<'a>(
    ui: &mut egui::Ui,
    title: &str,
    servers: impl ExactSizeIterator<Item = (&'a str, String)>,
    otherwise: &str,
) -> Option<String> {
    let mut chosen = None;
    ui.label(RichText::new(title).color(theme::ORANGE));
    widgets::list(ui, title, LIST_HEIGHT, |ui| {
        if servers.len() == 0 {
            widgets::note(ui, otherwise);
        }
        for (name, address) in servers {
            let shown: String = printable(&address).chars().take(24).collect();
            let button =
                egui::Button::new(printable(name)).right_text(RichText::new(shown).small().color(theme::WHITE));
            if ui.add(button.truncate().min_size([ui.available_width(), 28.0].into())).clicked() {
                chosen = Some(address);
            }
        }
    });
    chosen
}
