//! Choosing a file or a folder from the disk.

use std::path::Path;

use bevy_egui::egui::{self, Align2};
use egui_file_dialog::{DialogState, FileDialog};

use witch_import::ENDINGS;

use super::Dialog;
use crate::Editor;

const FILTER: &str = "What the editor opens";

pub struct Browser {
    picker: FileDialog,
    /// The dialog to go back to. One that asks for a path gets it, and otherwise the file is opened.
    pub opener: Option<Dialog>,
}

impl Browser {
    /// It begins in the nearest folder to `start` that there is.
    fn dialog(title: &str, start: &Path, begin: fn(&mut FileDialog), endings: Vec<&'static str>) -> Dialog {
        let start = start.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let mut picker = FileDialog::new()
            .title(title)
            .initial_directory(start.to_owned())
            .anchor(Align2::CENTER_CENTER, [0.0; 2])
            .default_size([720.0, 400.0])
            .add_file_filter_extensions(FILTER, endings)
            .default_file_filter(FILTER);
        begin(&mut picker);
        Dialog::Browse(Box::new(Self { picker, opener: None }))
    }

    pub fn for_any_file(start: &Path) -> Dialog {
        Self::dialog(
            "Open a map, pack, block, prop or model",
            start,
            FileDialog::pick_file,
            [&["ron"][..], &ENDINGS].concat(),
        )
    }

    pub fn for_model(start: &Path) -> Dialog {
        Self::dialog("Import a glTF model", start, FileDialog::pick_file, ENDINGS.into())
    }

    pub fn for_folder(start: &Path) -> Dialog {
        Self::dialog("Choose a folder", start, FileDialog::pick_directory, vec!["ron"])
    }
}

impl Editor {
    pub(super) fn browse(&mut self, context: &egui::Context, mut browser: Box<Browser>) {
        browser.picker.update(context);
        match (browser.picker.take_picked(), &mut browser.opener) {
            (None, _) if *browser.picker.state() == DialogState::Open => {
                return self.dialog = Some(Dialog::Browse(browser));
            }
            (None, _) => {}
            (Some(picked), Some(Dialog::SaveAs { folder, .. })) => *folder = picked.display().to_string(),
            (Some(picked), Some(Dialog::Pack { path })) => {
                *path = picked.join(Path::new(path).file_name().unwrap_or_default()).display().to_string()
            }
            (Some(picked), _) => {
                self.browsed = picked.clone();
                return self.open_file(&picked).unwrap_or_else(|error| self.show_message("Cannot open it", error));
            }
        }
        self.dialog = browser.opener;
    }
}
