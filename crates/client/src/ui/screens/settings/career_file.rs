//! A browser keeps a career for each site, so a player carries hers from one to another as a file.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;
use witch_career::Profile;
use witch_files::printable;
use witch_text::t;

use super::LABEL_WIDTH;
use crate::{
    core::{Browser, ChosenFile},
    session::CareerTracker,
    ui::kit::widgets,
};

#[derive(SystemParam)]
pub(super) struct CareerFile<'w, 's> {
    career: ResMut<'w, CareerTracker>,
    import: Local<'s, Import>,
}

#[derive(Default)]
enum Import {
    #[default]
    None,
    /// The player has yet to agree.
    Chosen(Box<Profile>),
    Done,
    Failed(String),
}

impl CareerFile<'_, '_> {
    pub fn draw(&mut self, ui: &mut Ui, browser: &dyn Browser) {
        let (store, import) = (&mut self.career.store, &mut *self.import);
        let failed =
            |error: witch_files::FileError| Import::Failed(printable(&format!("{}: {}", error.file, error.cause)));
        if let Some(ChosenFile { name, bytes }) = browser.take_chosen_file() {
            *import = Profile::of_file(name, &bytes).map_or_else(failed, |profile| Import::Chosen(profile.into()));
        }
        widgets::row(ui, LABEL_WIDTH, t!("settings-career"), |ui| {
            if ui.button(t!("settings-export")).clicked() {
                match store.export() {
                    Ok(text) => browser.download("profile.ron", text.as_bytes()),
                    Err(error) => *import = failed(error),
                }
            }
            if ui.button(t!("settings-import")).clicked() {
                browser.choose_file();
            }
            widgets::note(ui, t!("settings-career-per-site"));
        });
        widgets::row(ui, LABEL_WIDTH, "", |ui| match import {
            Import::None => {}
            Import::Chosen(profile) => {
                let replaces = ui.button(t!("rules-replace")).clicked();
                widgets::warning(
                    ui,
                    t!("settings-import-question", new = profile.experience, old = store.profile().experience),
                );
                if replaces {
                    *import = store.import((**profile).clone()).map_or_else(failed, |()| Import::Done);
                }
            }
            Import::Done => widgets::note(ui, t!("settings-imported")),
            Import::Failed(cause) => widgets::file_warning(ui, cause),
        });
    }
}
