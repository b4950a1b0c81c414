//! Offers the work that was left unsaved.

use bevy_egui::egui::Ui;
use witch_files::FileError;

use super::default_button;
use crate::{Editor, tab::Tab};

impl Editor {
    pub(super) fn offer_recovered_drafts(&mut self, ui: &mut Ui) -> bool {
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
