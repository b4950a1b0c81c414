//! Questions that must be answered before the work goes on.

mod browse;
mod open;
mod recover;
mod save;

use std::path::Path;

use bevy_egui::egui::{self, Event, Key, Modal, Ui};
use witch_art::theme;
use witch_draft::Draft;

use self::{browse::Browser, open::Shelves};
use crate::{Editor, files::AfterSave, panels::choice};

pub enum Dialog {
    Open(Shelves),
    Browse(Box<Browser>),
    SaveAs { name: String, folder: String, then: AfterSave },
    Rename { name: String, users: Vec<String> },
    Delete { users: Vec<String> },
    Pack { path: String },
    Discard(AfterSave),
    Recover,
    Message { headline: &'static str, text: String },
}

impl Dialog {
    pub fn open(maps: &Path) -> Self {
        Self::Open(Shelves::read(maps))
    }

    pub fn import(start: &Path) -> Self {
        Browser::for_model(start)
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

impl Editor {
    pub(crate) fn show_dialog(&mut self, context: &egui::Context) {
        let mut dialog = match self.dialog.take() {
            Some(Dialog::Browse(browser)) => return self.browse(context, browser),
            Some(dialog) => dialog,
            None => return,
        };
        let is_done = Modal::new("dialog".into()).frame(theme::card()).show(context, |ui| {
            ui.set_width(560.0);
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
            self.ask(ui, &mut dialog) || ui.input(|input| input.key_pressed(Key::Escape))
        });
        match &mut self.dialog {
            Some(Dialog::Browse(browser)) => browser.opener = Some(dialog),
            _ if !is_done.inner => self.dialog = Some(dialog),
            _ => {}
        }
    }

    /// Returns whether the dialog has been answered.
    fn ask(&mut self, ui: &mut Ui, dialog: &mut Dialog) -> bool {
        match dialog {
            Dialog::Open(shelves) => self.offer_drafts(ui, shelves),
            Dialog::Browse(_) => true,
            Dialog::SaveAs { name, folder, then } => self.ask_where_to_save(ui, name, folder, *then),
            Dialog::Rename { name, users } => self.ask_new_name(ui, name, users),
            Dialog::Delete { users } => self.ask_to_delete(ui, users),
            Dialog::Pack { path } => self.ask_where_to_pack(ui, path),
            &mut Dialog::Discard(then) => self.ask_to_save(ui, then),
            Dialog::Recover => self.offer_recovered_drafts(ui),
            Dialog::Message { headline, text } => {
                ui.heading(*headline);
                egui::ScrollArea::vertical().max_height(360.0).show(ui, |ui| ui.label(&*text));
                default_button(ui, "OK")
            }
        }
    }
}
