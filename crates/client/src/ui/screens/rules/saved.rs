//! The player's own rules files. A server on this machine offers them too, and `--rules` takes them.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, RichText, Ui};
use witch_art::theme;
use witch_files::printable;
use witch_map::{ron_file, ron_names};
use witch_sim::{Preset, Rules};
use witch_text::t;

use crate::ui::kit::widgets;

const MAX_NAME_CHARACTERS: usize = 32;

pub(super) struct SavedRules {
    folder: Option<PathBuf>,
    names: Vec<String>,
    typed: String,
    /// How the last saving or opening went.
    outcome: Option<Result<String, String>>,
}

impl SavedRules {
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        Self {
            names: folder.as_deref().map(ron_names).unwrap_or_default(),
            folder,
            typed: String::new(),
            outcome: None,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, rules: &mut Rules) {
        let Some(folder) = &self.folder else { return widgets::note(ui, t!("rules-there-no-data-folder")) };
        if !self.names.is_empty()
            && let Some(name) = widgets::dropdown(ui, "saved", &t!("rules-open-saved-rules"), &self.names, printable)
        {
            let opened = Rules::open(&ron_file(folder, &name)).map(|opened| *rules = opened);
            self.outcome = opened
                .err()
                .map(|error| Err(t!("rules-cannot-open-name-cause", name = printable(&name), cause = error.cause)));
            self.typed = name;
        }
        ui.horizontal(|ui| {
            ui.add(
                widgets::field(&mut self.typed, MAX_NAME_CHARACTERS, t!("rules-name-for-these")).desired_width(160.0),
            );
            let name = self.typed.trim();
            let exists = self.names.iter().any(|other| other.to_lowercase() == name.to_lowercase());
            if ui.button(if exists { t!("rules-replace") } else { t!("rules-save") }).clicked() {
                self.outcome = Some(save(folder, name, rules).map(|()| t!("rules-saved-as-name", name)));
                self.names = ron_names(folder);
            }
        });
        match &self.outcome {
            Some(Ok(words)) => widgets::note(ui, words),
            Some(Err(cause)) => _ = ui.add(egui::Label::new(RichText::new(cause).small().color(theme::ORANGE)).wrap()),
            None => {}
        }
    }
}

fn save(folder: &Path, name: &str, rules: &Rules) -> Result<(), String> {
    if name.is_empty() || !name.chars().all(|it| it.is_alphanumeric() || " -_'".contains(it)) {
        return Err(t!("rules-name-made-letters-digits"));
    }
    if Preset::named(&name.to_lowercase()).is_some() {
        return Err(t!("rules-that-name-built-rules"));
    }
    let saved = witch_files::save_with_backup(&ron_file(folder, name), rules.changes_as_text().as_bytes());
    saved.map(drop).map_err(|error| t!("rules-not-saved-cause", cause = error.cause))
}
