//! Questions that must be answered before the work goes on.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Event, Key, Modal, TextEdit, Ui};
use witch_art::theme;
use witch_draft::{Draft, templates};
use witch_files::typed_path;
use witch_files::{FileError, builtin_names};
use witch_map::{BUILTIN_PREFIX, is_plain_name, ron_file, ron_names, typed_ron_path};

use super::{choice, heading};
use crate::{Editor, files::AfterSave, tab::Tab};

pub enum Dialog {
    Open { own: [Vec<PathBuf>; 2], path: String, error: Option<FileError> },
    SaveAs { name: String, folder: String, then: AfterSave },
    Pack { path: String },
    Discard(AfterSave),
    Recover,
    Failure { headline: &'static str, cause: String },
}

impl Dialog {
    pub fn open(maps: &Path) -> Self {
        let files = |folder: PathBuf| ron_names(&folder).into_iter().map(|name| ron_file(&folder, &name)).collect();
        Self::Open { own: [maps.join("blocks"), maps.to_owned()].map(files), path: String::new(), error: None }
    }

    pub fn save_as(draft: &Draft, then: AfterSave) -> Self {
        Self::SaveAs { name: draft.name.clone(), folder: draft.home.display().to_string(), then }
    }
}

/// The button that Enter presses, unless another has the keyboard.
fn default_button(ui: &mut Ui, words: &str) -> bool {
    let is_enter = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    let is_meant = ui.is_enabled() && ui.memory(|memory| memory.focused().is_none());
    choice(ui, true, words).clicked() || (is_meant && ui.input(|input| input.events.iter().any(is_enter)))
}

fn line(ui: &mut Ui, text: &mut String) -> egui::Response {
    ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY))
}

impl Editor {
    pub(crate) fn show_dialog(&mut self, context: &egui::Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let is_done = Modal::new("dialog".into()).frame(theme::card()).show(context, |ui| {
            ui.set_width(560.0);
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
            self.ask(ui, &mut dialog) || ui.input(|input| input.key_pressed(Key::Escape))
        });
        if !is_done.inner {
            self.dialog = Some(dialog);
        }
    }

    /// Returns whether the dialog has been answered.
    fn ask(&mut self, ui: &mut Ui, dialog: &mut Dialog) -> bool {
        match dialog {
            Dialog::Open { own, path, error } => {
                ui.heading("What shall we make?");
                let opened = self.offer_drafts(ui, own, path);
                if let Some(error) = error.as_ref() {
                    ui.colored_label(theme::BLOOD, error.to_string());
                }
                match opened {
                    Some(Ok(draft)) => self.add(draft),
                    Some(Err(new)) => {
                        *error = Some(new);
                        return false;
                    }
                    None => return ui.button("Cancel").clicked(),
                }
                true
            }
            Dialog::SaveAs { name, folder, then } => self.ask_name(ui, name, folder, *then),
            Dialog::Pack { path } => {
                ui.heading("Pack for a friend");
                ui.label("One file with the map and every block and prop that it uses.");
                line(ui, path);
                ui.horizontal(|ui| {
                    let packs = default_button(ui, "Pack");
                    if packs {
                        self.pack(&typed_ron_path(path.trim()));
                    }
                    packs || ui.button("Cancel").clicked()
                })
                .inner
            }
            &mut Dialog::Discard(then) => {
                ui.heading(format!("Save {}?", self.tab().draft.name));
                ui.label("It has changes that are not saved.");
                let answers = ui
                    .horizontal(|ui| {
                        [
                            default_button(ui, "Save"),
                            ui.button("Discard the changes").clicked(),
                            ui.button("Cancel").clicked(),
                        ]
                    })
                    .inner;
                if answers[0] {
                    self.save(then);
                } else if answers[1] {
                    self.discard();
                    self.continue_after_save(if then == AfterSave::Close { AfterSave::Stay } else { then });
                }
                answers.contains(&true)
            }
            Dialog::Recover => self.offer_recovered_drafts(ui),
            Dialog::Failure { headline, cause } => {
                ui.heading(*headline);
                ui.label(&*cause);
                default_button(ui, "OK")
            }
        }
    }

    fn offer_drafts(
        &self,
        ui: &mut Ui,
        own: &[Vec<PathBuf>; 2],
        path: &mut String,
    ) -> Option<Result<Draft, FileError>> {
        let mut opened = None;
        let mut section =
            |ui: &mut Ui, title: &str, names: Vec<String>, open: &dyn Fn(usize) -> Result<Draft, FileError>| {
                if !names.is_empty() {
                    heading(ui, title);
                    ui.horizontal_wrapped(|ui| {
                        for (index, name) in names.iter().enumerate() {
                            if ui.button(name).clicked() {
                                opened = Some(open(index));
                            }
                        }
                    });
                }
            };
        egui::ScrollArea::vertical().max_height(420.0).min_scrolled_height(420.0).show(ui, |ui| {
            let spaced = templates().iter().map(|name| name.replace('_', " ")).collect();
            section(ui, "New", spaced, &|index| Draft::from_template(templates()[index], &self.maps));
            for (title, paths) in ["Your blocks", "Your maps"].into_iter().zip(own) {
                let names =
                    paths.iter().map(|path| path.file_stem().unwrap_or_default().to_string_lossy().into()).collect();
                section(ui, title, names, &|index| Draft::open_file(&paths[index]));
            }
            for (title, folder) in [("A copy of a built-in block", "maps/blocks"), ("A copy of a built-in map", "maps")]
            {
                let names = builtin_names(folder);
                section(ui, title, names.iter().map(|&name| name.into()).collect(), &|index| {
                    Draft::open(&format!("{BUILTIN_PREFIX}{}", names[index]), &self.maps)
                });
            }
        });
        heading(ui, "Any file");
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(path).hint_text("its path").desired_width(480.0));
            ui.add_enabled_ui(!path.is_empty(), |ui| default_button(ui, "Open"))
                .inner
                .then(|| Draft::open_file(&typed_path(path.trim())))
        })
        .inner
        .or(opened)
    }

    fn ask_name(&mut self, ui: &mut Ui, name: &mut String, folder: &mut String, then: AfterSave) -> bool {
        ui.heading("Save as");
        ui.weak("Name");
        let field = TextEdit::singleline(name).char_limit(60).desired_width(f32::INFINITY).show(ui);
        let is_idle =
            ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.key_pressed(Key::Enter));
        super::select_on_focus(field, is_idle);
        ui.weak("Folder of maps");
        line(ui, folder);
        let path = self.tab().draft.path_in(&typed_path(folder.trim()), name);
        let replaces = path.exists() && self.tab().draft.path() != Some(&path);
        match is_plain_name(name) {
            false => ui.colored_label(theme::BLOOD, "A name has only letters, digits, _ and -."),
            true if replaces => {
                ui.colored_label(theme::GOLD, format!("{} is there already. It will be backed up.", path.display()))
            }
            true => ui.weak(path.display().to_string()),
        };
        ui.horizontal(|ui| {
            let saves = ui
                .add_enabled_ui(is_plain_name(name), |ui| default_button(ui, if replaces { "Replace" } else { "Save" }))
                .inner;
            if saves {
                self.save_as(&path, then);
            }
            saves || ui.button("Cancel").clicked()
        })
        .inner
    }

    fn offer_recovered_drafts(&mut self, ui: &mut Ui) -> bool {
        ui.heading("Unsaved work was found");
        ui.label("The editor last stopped before these were saved.");
        for mut recovered in std::mem::take(&mut self.recovered_drafts) {
            let words = recovered.draft.as_ref().map_or_else(FileError::to_string, |draft| draft.name.clone());
            let [recovers, discards] = ui
                .horizontal_wrapped(|ui| {
                    let answers =
                        [recovered.draft.is_ok() && default_button(ui, "Recover"), ui.button("Discard").clicked()];
                    ui.label(words);
                    answers
                })
                .inner;
            match recovered.draft {
                Ok(draft) if recovers => {
                    self.drop_placeholder();
                    // Its file may have been opened again, as it was before the work.
                    self.tabs.retain(|tab| {
                        draft.path().is_none() || tab.draft.path() != draft.path() || tab.draft.is_unsaved()
                    });
                    self.tabs.push(Tab::new(draft, recovered.autosave));
                    self.switch_to(self.tabs.len() - 1);
                }
                _ if discards => recovered.autosave.discard(),
                _ => self.recovered_drafts.push(recovered),
            }
        }
        self.recovered_drafts.is_empty() || ui.button("Ask next time").clicked()
    }
}
