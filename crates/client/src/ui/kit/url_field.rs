//! The field for a hub's or a page's URL, on the screens that host and join.

use std::str::FromStr;

use bevy_egui::egui::Ui;
use witch_net::carrier::invite::HubUrl;
use witch_text::t;

use super::widgets::{self, FORM_LABEL_WIDTH};

const MAX_CHARACTERS: usize = 300;

#[derive(Default)]
pub(crate) struct UrlField {
    typed: String,
    problem: Option<String>,
    /// What is in it may be half typed, so no hub is called meanwhile.
    pub is_being_edited: bool,
}

impl UrlField {
    pub fn new(url: Option<&impl ToString>) -> Self {
        Self { typed: url.map(ToString::to_string).unwrap_or_default(), ..Self::default() }
    }

    pub fn show_hub(&mut self, ui: &mut Ui, hub: &mut Option<HubUrl>, hint: String) {
        if let Some(problem) = self.show(ui, t!("hub-label"), hub, hint) {
            widgets::warning(ui, t!("hub-field-problem", problem));
        }
    }

    /// Sets `url` to what has been typed, or to none while that is not one. Returns why not, once the typing is over.
    pub fn show<T: FromStr<Err = String>>(
        &mut self,
        ui: &mut Ui,
        label: String,
        url: &mut Option<T>,
        hint: String,
    ) -> Option<&String> {
        let field = widgets::row(ui, FORM_LABEL_WIDTH, label, |ui| {
            ui.add(widgets::field(&mut self.typed, MAX_CHARACTERS, hint))
        });
        self.is_being_edited = field.has_focus();
        if field.changed() {
            let parsed = Some(self.typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose();
            self.problem = parsed.as_ref().err().cloned();
            *url = parsed.unwrap_or_default();
        }
        self.problem.as_ref().filter(|_| !self.is_being_edited)
    }
}
