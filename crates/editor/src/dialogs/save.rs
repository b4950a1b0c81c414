//! The questions about a tab's file. Each returns whether it has been answered.

use bevy_egui::egui::{Key, TextEdit, Ui};
use witch_art::theme;
use witch_files::typed_path;
use witch_map::{is_plain_name, ron_names, typed_ron_path};

use super::{browse::Browser, default_button};
use crate::{Editor, files::AfterSave, panels::select_on_focus};

const MOST_USERS_NAMED: usize = 12;

fn name_field(ui: &mut Ui, name: &mut String) {
    let field = TextEdit::singleline(name).char_limit(60).desired_width(f32::INFINITY).show(ui);
    let is_idle = ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.key_pressed(Key::Enter));
    select_on_focus(field, is_idle);
}

/// Returns whether to go ahead, once that or Cancel has been chosen.
fn confirm(ui: &mut Ui, words: &str, is_enabled: bool) -> Option<bool> {
    let buttons = ui.horizontal(|ui| {
        let confirms = ui.add_enabled_ui(is_enabled, |ui| default_button(ui, words)).inner;
        (ui.button("Cancel").clicked() || confirms).then_some(confirms)
    });
    buttons.inner
}

fn listed(users: &[String]) -> String {
    let rest = users.len().saturating_sub(MOST_USERS_NAMED);
    Vec::from_iter(users.iter().take(MOST_USERS_NAMED).cloned().chain((rest > 0).then(|| format!("{rest} more"))))
        .join(", ")
}

impl Editor {
    fn path_field(&mut self, ui: &mut Ui, path: &mut String) {
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(path).desired_width(460.0));
            if ui.button("Browse…").clicked() {
                self.dialog = Some(Browser::for_folder(&typed_path(path.trim())));
            }
        });
    }

    pub(super) fn ask_where_to_save(
        &mut self,
        ui: &mut Ui,
        name: &mut String,
        folder: &mut String,
        then: AfterSave,
    ) -> bool {
        ui.heading("Save as");
        ui.weak("Name");
        name_field(ui, name);
        ui.weak("Folder of maps");
        self.path_field(ui, folder);
        let draft = &self.tab().draft;
        let path = draft.path_in(&typed_path(folder.trim()), name);
        let replaces = path.exists() && draft.path() != Some(&path);
        let others = path.parent().map(ron_names).unwrap_or_default();
        match others.iter().find(|other| *other != name && other.to_lowercase() == name.to_lowercase()) {
            _ if !is_plain_name(name) => ui.colored_label(theme::BLOOD, "A name has only letters, digits, _ and -."),
            _ if replaces => {
                ui.colored_label(theme::GOLD, format!("{} is there already. It will be backed up.", path.display()))
            }
            Some(other) => ui.colored_label(
                theme::GOLD,
                format!("{other} is there, and Windows and macOS take the two names for one."),
            ),
            None => ui.weak(path.display().to_string()),
        };
        let answer = confirm(ui, if replaces { "Replace" } else { "Save" }, is_plain_name(name));
        if answer == Some(true) {
            self.save_as(&path, then);
        }
        answer.is_some()
    }

    pub(super) fn ask_new_name(&mut self, ui: &mut Ui, name: &mut String, users: &[String]) -> bool {
        let draft = &self.tab().draft;
        ui.heading(format!("Rename {}", draft.name));
        name_field(ui, name);
        let is_open = self
            .tabs
            .iter()
            .any(|tab| tab.draft.kind() == draft.kind() && tab.draft.name == *name && *name != draft.name);
        let fault = draft.name_fault(name).or(is_open.then(|| "Another tab has that name.".into()));
        match &fault {
            Some(cause) => ui.colored_label(theme::BLOOD, cause),
            None if users.is_empty() => ui.weak("Nothing in its folder uses it."),
            None => ui.label(format!("These use it, and will follow it: {}.", listed(users))),
        };
        let answer = confirm(ui, "Rename", fault.is_none() && *name != draft.name);
        if answer == Some(true) {
            self.rename(name);
        }
        answer.is_some()
    }

    pub(super) fn ask_to_delete(&mut self, ui: &mut Ui, users: &[String]) -> bool {
        let draft = &self.tab().draft;
        ui.heading(format!("Delete {}?", draft.name));
        if users.is_empty() {
            ui.label("Nothing in its folder uses it.");
        } else {
            ui.colored_label(
                theme::BLOOD,
                format!("These use it, and cannot be played without it: {}.", listed(users)),
            );
        }
        ui.weak(format!(
            "The file is kept beside the others as a backup{}.",
            if draft.is_unsaved() { ", without the changes that are not saved" } else { "" }
        ));
        let [cancels, deletes] =
            ui.horizontal(|ui| [default_button(ui, "Cancel"), ui.button("Delete it").clicked()]).inner;
        if deletes {
            self.delete_file();
        }
        cancels || deletes
    }

    pub(super) fn ask_where_to_pack(&mut self, ui: &mut Ui, path: &mut String) -> bool {
        ui.heading("Pack for a friend");
        ui.label("One file with the map and every block and prop that it uses.");
        self.path_field(ui, path);
        let answer = confirm(ui, "Pack", true);
        if answer == Some(true) {
            self.pack(&typed_ron_path(path.trim()));
        }
        answer.is_some()
    }

    pub(super) fn ask_to_save(&mut self, ui: &mut Ui, then: AfterSave) -> bool {
        ui.heading(format!("Save {}?", self.tab().draft.name));
        ui.label("It has changes that are not saved.");
        let buttons = |ui: &mut Ui| {
            [default_button(ui, "Save"), ui.button("Discard the changes").clicked(), ui.button("Cancel").clicked()]
        };
        let [saves, discards, cancels] = ui.horizontal(buttons).inner;
        if saves {
            self.save(then);
        } else if discards {
            self.discard();
            self.continue_after_save(if then == AfterSave::Close { AfterSave::Stay } else { then });
        }
        saves || discards || cancels
    }
}
