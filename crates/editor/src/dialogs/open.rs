//! "New or open".

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, TextEdit, Ui};
use witch_art::theme;
use witch_draft::{Draft, templates};
use witch_files::{FileError, builtin_names, typed_path};
use witch_map::{Kind, ron_file, ron_names};

use super::{browse::Browser, default_button};
use crate::{Editor, panels::heading};

const KINDS: [Kind; 3] = [Kind::Block, Kind::Map, Kind::Prop];

pub struct Shelves {
    /// The user's files of each of [`KINDS`].
    own: [Vec<PathBuf>; 3],
    path: String,
    error: Option<FileError>,
}

impl Shelves {
    pub fn read(maps: &Path) -> Self {
        let files = |folder: PathBuf| ron_names(&folder).into_iter().map(|name| ron_file(&folder, &name)).collect();
        Self { own: KINDS.map(|kind| files(maps.join(kind.subfolder()))), path: String::new(), error: None }
    }
}

/// Returns the one that is clicked.
fn shelf<'a, T>(ui: &mut Ui, title: &str, all: &'a [T], name: impl Fn(&T) -> String) -> Option<&'a T> {
    if all.is_empty() {
        return None;
    }
    heading(ui, title);
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        for one in all {
            if ui.button(name(one)).clicked() {
                clicked = Some(one);
            }
        }
    });
    clicked
}

impl Editor {
    pub(super) fn offer_drafts(&mut self, ui: &mut Ui, shelves: &mut Shelves) -> bool {
        ui.heading("What shall we make?");
        let mut opened = None;
        let height = (ui.ctx().viewport_rect().height() - 220.0).clamp(120.0, 420.0);
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if let Some(template) = shelf(ui, "New", &templates(), |name| name.replace('_', " ")) {
                opened = Some(Draft::from_template(template, &self.maps).map(|draft| self.add(draft)));
            }
            for (kind, paths) in KINDS.into_iter().zip(&shelves.own) {
                let stem = |path: &PathBuf| path.file_stem().unwrap_or_default().to_string_lossy().into();
                if let Some(path) = shelf(ui, &format!("Your {}s", kind.name()), paths, stem) {
                    opened = Some(self.open_file(path));
                }
            }
            for kind in KINDS {
                let title = format!("A copy of a built-in {}", kind.name());
                if let Some(name) = shelf(ui, &title, &builtin_names(kind.builtin_folder()), |&name| name.into()) {
                    opened = Some(Draft::copy_of_builtin(kind, name, &self.maps).map(|draft| self.add(draft)));
                }
            }
        });
        heading(ui, "Any file, a friend's pack or a glTF model");
        ui.horizontal(|ui| {
            if ui.button("Browse…").clicked() {
                self.dialog = Some(Browser::for_any_file(&self.browsed));
            }
            ui.add(
                TextEdit::singleline(&mut shelves.path)
                    .hint_text("or type its path, or drop it on this window")
                    .desired_width(400.0),
            );
            if ui.add_enabled_ui(!shelves.path.is_empty(), |ui| default_button(ui, "Open")).inner {
                opened = Some(self.open_file(&typed_path(shelves.path.trim())));
            }
        });
        match opened {
            Some(Ok(())) => return true,
            Some(Err(error)) => shelves.error = Some(error),
            None => {}
        }
        if let Some(error) = &shelves.error {
            ui.colored_label(theme::BLOOD, error.to_string());
        }
        ui.button("Cancel").clicked()
    }
}
