//! Finding a server: on the local network, among those she has played on, or by its address.

use std::{thread::JoinHandle, time::Duration};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, RichText},
};
use witch_art::theme;
use witch_files::printable;
use witch_net::{
    admission::AdmissionClient,
    lan::{self, Found},
};

use super::LABEL_WIDTH;
use crate::{
    Options,
    activity::{Call, Errand, Go},
    screens::{Screen, Turn, widgets},
    settings::Settings,
};

/// One search follows another for as long as the screen is up.
const SEARCH: Duration = Duration::from_secs(2);
const LIST_HEIGHT: f32 = 220.0;

#[derive(Default)]
pub(in crate::screens) struct Form {
    address: String,
    search: Option<JoinHandle<Result<Vec<Found>, lan::Error>>>,
    /// Absent until the first search has ended.
    found: Option<Result<Vec<Found>, String>>,
    problem: Option<String>,
}

impl Form {
    fn keep_searching(&mut self) {
        if let Some(Ok(found)) = self.search.take_if(|search| search.is_finished()).map(JoinHandle::join) {
            self.found = Some(found.map_err(|error| format!("Cannot search: {error}")));
        }
        if self.search.is_none() && !matches!(self.found, Some(Err(_))) {
            self.search = Some(std::thread::spawn(|| lan::search(SEARCH)));
        }
    }
}

pub(in crate::screens) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    screen: Res<Screen>,
    options: Res<Options>,
    mut settings: ResMut<Settings>,
    mut turn: ResMut<Turn>,
    mut form: Local<Form>,
) -> Result {
    if screen.is_changed() {
        (form.search, form.found, form.problem) = (None, None, None);
    }
    if settings.lan {
        form.keep_searching();
    }
    let mut chosen = None;
    widgets::card(contexts.ctx_mut()?, "join", 720.0, |ui| {
        widgets::heading(ui, "Join a game");
        widgets::row(ui, LABEL_WIDTH, "Your name", |ui| widgets::name_field(ui, &mut settings.name));
        widgets::row(ui, LABEL_WIDTH, "Address", |ui| {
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
            ([true, _], _) => *turn = Turn::Back,
            ([_, true], "") => form.problem = Some("Type an address, or pick a game from a list.".into()),
            ([_, true], address) => chosen = Some(address.to_owned()),
            _ => {}
        }
    });
    let Some(address) = chosen else { return Ok(()) };
    match options.data_dir.clone().map_or_else(|| Ok(AdmissionClient::anonymous()), AdmissionClient::stored_in) {
        Ok(mut caller) => {
            caller.may_rename = true;
            commands.insert_resource(Go::Run(Errand::Join(Call { caller, address, name: settings.name.clone() })));
        }
        Err(error) => form.problem = Some(error.to_string()),
    }
    Ok(())
}

/// Returns the address that she has just picked.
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
