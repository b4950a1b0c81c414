//! Into a match with bots on the work as it is, and back.

use bevy::{prelude::*, window::WindowCloseRequested};
use bevy_egui::{EguiContexts, egui};
use witch_art::theme;
use witch_client::{
    Settings, Start,
    workbench::{Departure, Viewpoint, Workbench},
};
use witch_draft::{Inspection, shape::HALF_M, trial};
use witch_server::{Config, ServerThread};

use crate::{Editor, action::Action};

impl Editor {
    pub(crate) fn playtest(&mut self, settings: &Settings) {
        self.mind_files();
        match self.start(settings) {
            Ok(start) => self.departure = Some(Departure::Playtest(start)),
            Err(cause) => self.fail("Cannot playtest", cause),
        }
    }

    fn start(&self, settings: &Settings) -> Result<Start, Box<dyn std::error::Error>> {
        let tab = self.tab();
        let inspection = Inspection::of(self.stock.gather(&tab.draft))?;
        let from = self.viewport.pointer.or(tab.draft.content.is_block().then_some(tab.orbit.focus));
        let setup = trial::setup(&inspection.map, from.map(|from| from + HALF_M))?;
        let server = ServerThread::spawn(Config { waive_validity: true, ..Config::private(setup) }, |_| Ok(()))?;
        Ok(Start::alone_on(server, &settings.name)?)
    }
}

pub fn come_back(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    workbench: Res<Workbench>,
    viewpoint: Option<Res<Viewpoint>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut closings: MessageReader<WindowCloseRequested>,
) {
    let must_ask = closings.read().count() > 0 && workbench.has_unsaved_work;
    if must_ask {
        editor.dialog = None;
        editor.perform(Action::Quit);
    }
    if workbench.is_open() && viewpoint.is_none() && (must_ask || keys.just_pressed(KeyCode::F5)) {
        commands.queue(Departure::BackToEditor);
    }
}

pub fn banner(mut contexts: EguiContexts, workbench: Res<Workbench>, viewpoint: Option<Res<Viewpoint>>) -> Result {
    if workbench.is_open() && viewpoint.is_none() {
        let area =
            egui::Area::new("playtest".into()).anchor(egui::Align2::LEFT_CENTER, [12.0, 0.0]).interactable(false);
        area.show(contexts.ctx_mut()?, |ui| {
            theme::plate().show(ui, |ui| ui.colored_label(theme::GOLD, "Playtest\nF5: back to the editor"))
        });
    }
    Ok(())
}
