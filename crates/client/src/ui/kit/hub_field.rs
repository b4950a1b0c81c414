//! The field for a hub's URL, on the screens that host and join.

use bevy_egui::egui::Ui;
use witch_net::carrier::invite::HubUrl;
use witch_text::t;

use super::widgets::{self, FORM_LABEL_WIDTH};

const MAX_CHARACTERS: usize = 300;

#[derive(Default)]
pub(crate) struct HubField {
    typed: String,
    problem: Option<String>,
    /// What is in it may be half typed, so no hub is called meanwhile.
    pub is_being_edited: bool,
}

impl HubField {
    pub fn new(hub: Option<&HubUrl>) -> Self {
        Self { typed: hub.map(HubUrl::to_string).unwrap_or_default(), ..Self::default() }
    }

    /// Sets `hub` to what has been typed, or to none while that is not a URL.
    pub fn show(&mut self, ui: &mut Ui, hub: &mut Option<HubUrl>, hint: String) {
        let field = widgets::row(ui, FORM_LABEL_WIDTH, t!("hub-label"), |ui| {
            ui.add(widgets::field(&mut self.typed, MAX_CHARACTERS, hint))
        });
        self.is_being_edited = field.has_focus();
        if field.changed() {
            let parsed = Some(self.typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose();
            self.problem = parsed.clone().err();
            *hub = parsed.unwrap_or_default();
        }
        if let Some(problem) = self.problem.as_ref().filter(|_| !self.is_being_edited) {
            widgets::warning(ui, t!("hub-field-problem", problem));
        }
    }
}
