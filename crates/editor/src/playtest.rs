//! Into a match with bots on the work as it is, and back.

use bevy::{prelude::*, window::WindowCloseRequested};
use bevy_egui::{EguiContexts, egui};
use witch_art::theme;
use witch_client::{EditorCamera, EditorStatus, Settings, Start};
use witch_draft::{Inspection, playtest, shape::HALF_M};
use witch_map::Kind;
use witch_server::{Config, ServerThread};

use crate::{Editor, action::Action};

const BEFORE_A_PROP: Vec2 = Vec2::new(0.0, 6.0);

impl Editor {
    pub(crate) fn playtest(&mut self, settings: &Settings) {
        self.check_files();
        match self.start(settings) {
            Ok(start) => self.next = Some(start),
            Err(cause) => self.show_message("Cannot playtest", cause),
        }
    }

    fn start(&self, settings: &Settings) -> Result<Start, Box<dyn std::error::Error>> {
        let tab = self.tab();
        let inspection = Inspection::of(self.assets.gather(&tab.draft))?;
        let from = self.viewport.pointer.or((tab.draft.kind() == Kind::Block).then_some(tab.orbit.focus));
        let from = if tab.draft.kind() == Kind::Prop { Some(BEFORE_A_PROP) } else { from };
        let setup = playtest::setup(&inspection.map, from.map(|from| from + HALF_M))?;
        let server = ServerThread::spawn(Config { waive_validity: true, ..Config::private(setup) }, |_| Ok(()))?;
        Ok(Start::playtest(server, &settings.name)?)
    }
}

pub fn return_to_editor(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    editor_status: Res<EditorStatus>,
    editor_camera: Option<Res<EditorCamera>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut closings: MessageReader<WindowCloseRequested>,
) {
    let must_ask = closings.read().count() > 0 && editor_status.has_unsaved_work;
    if must_ask {
        editor.dialog = None;
        editor.perform(Action::Quit);
    }
    if editor_status.is_open() && editor_camera.is_none() && (must_ask || keys.just_pressed(KeyCode::F5)) {
        commands.queue(Start::Editor);
    }
}

pub fn banner(
    mut contexts: EguiContexts,
    editor_status: Res<EditorStatus>,
    editor_camera: Option<Res<EditorCamera>>,
) -> Result {
    if editor_status.is_open() && editor_camera.is_none() {
        let area =
            egui::Area::new("playtest".into()).anchor(egui::Align2::LEFT_CENTER, [12.0, 0.0]).interactable(false);
        area.show(contexts.ctx_mut()?, |ui| {
            theme::plate().show(ui, |ui| ui.colored_label(theme::GOLD, "Playtest\nF5: back to the editor"))
        });
    }
    Ok(())
}
