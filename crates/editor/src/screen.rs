//! One frame of the editor.

use std::{path::Path, sync::Arc};

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, WindowFocused},
};
use bevy_egui::{
    EguiContexts,
    egui::{self, CentralPanel, LayerId, Panel, Ui, UiBuilder},
};
use witch_client::{EditorCamera, EditorStatus, Quit, Settings};
use witch_draft::{Autosave, Draft};
use witch_map::{BLOCK_M, Kind};
use witch_net::client::Stage;
use witch_sim::Rules;

use crate::{Editor, action::ModifierKeys, dialogs::Dialog};

const CHECK_FILES_EVERY_S: f32 = 2.0;
/// A stroke of a brush rebuilds the scene no more often than this.
const RESTAGE_S: f32 = 0.4;
const NOTICE_S: f32 = 10.0;
const SIDE_PANEL: f32 = 250.0;

#[derive(Default)]
pub struct Timers {
    checked_files_s: f32,
    staged_s: f32,
    /// The notice that is up, and since when.
    notice: (String, f32),
}

pub fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut editor: ResMut<Editor>,
    mut editor_status: ResMut<EditorStatus>,
    (stage, editor_camera): (Option<Res<Stage>>, Option<Res<EditorCamera>>),
    (time, keys, settings): (Res<Time<Real>>, Res<ButtonInput<KeyCode>>, Res<Settings>),
    mut focus: MessageReader<WindowFocused>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut timers: Local<Timers>,
) -> Result {
    let context = &contexts.ctx_mut()?.clone();
    let editor = &mut *editor;
    let now_s = time.elapsed_secs();
    let has_just_opened = editor_camera.is_none();
    editor.prepare(has_just_opened)?;
    // Or a field keeps the keyboard through a drag.
    context.options_mut(|options| options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses);
    if focus.read().any(|change| change.focused) {
        editor.reload_assets();
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            editor.open_dropped(path_buf);
        }
    }
    editor.was_typing = context.egui_wants_keyboard_input();
    // A slow frame can hold the whole of a key's press.
    let any = |codes: &[KeyCode]| codes.iter().any(|&code| keys.pressed(code) || keys.just_released(code));
    let held = ModifierKeys {
        ctrl: any(&[KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight]),
        shift: any(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    };
    // The key that ended a playtest is not to begin another.
    if !has_just_opened && editor.dialog.is_none() {
        editor.handle_keys(context, held);
    }
    editor.prepare(false)?;
    editor.lay_out(context, held)?;
    editor.prepare(false)?;

    let is_busy = editor.viewport.is_busy || context.input(|input| input.pointer.any_down());
    let tab = &mut editor.tabs[editor.current];
    if !is_busy && !context.egui_wants_keyboard_input() {
        tab.draft.commit();
    }
    tab.prune_selection();
    let kind = tab.draft.kind();
    if !editor.viewport.toolbox(kind).tool().holds_scene() {
        tab.preview.update(&tab.draft, &editor.assets);
    }
    let has_scene = kind != Kind::Map;
    let is_new = |map: &&Arc<_>| stage.as_ref().is_none_or(|stage| !Arc::ptr_eq(&stage.map, map));
    if let Some(map) =
        tab.preview.scene().filter(is_new).filter(|_| has_scene && (!is_busy || now_s > timers.staged_s + RESTAGE_S))
    {
        timers.staged_s = now_s;
        commands.insert_resource(Stage::new(map.clone(), Arc::new(Rules::default())));
    }
    // A map's grid covers the scene, so none of that is built.
    let ground = if has_scene {
        Rect::new(0.0, 0.0, BLOCK_M, BLOCK_M)
    } else {
        Rect::from_center_size(Vec2::splat(-1000.0), Vec2::ONE)
    };
    commands.insert_resource(EditorCamera {
        eye: tab.orbit.eye(),
        focus: tab.orbit.target(),
        ground,
        hides_roofs: editor.hides_roofs,
    });
    if !is_busy && now_s > timers.checked_files_s + CHECK_FILES_EVERY_S {
        timers.checked_files_s = now_s;
        editor.check_files();
    }
    if timers.notice.0 != editor.notice {
        timers.notice = (editor.notice.clone(), now_s);
    } else if now_s > timers.notice.1 + NOTICE_S {
        editor.notice.clear();
    }
    if std::mem::take(&mut editor.wants_playtest) {
        editor.playtest(&settings);
    }
    editor_status.has_unsaved_work = editor.tabs.iter().any(|tab| tab.draft.is_unsaved());
    if let Some(next) = editor.next.take() {
        editor.check_files();
        commands.queue(next);
    }
    if editor.wants_quit {
        commands.queue(Quit);
    }
    Ok(())
}

impl Editor {
    /// Sees that there is a tab.
    fn prepare(&mut self, has_just_opened: bool) -> Result {
        if self.tabs.is_empty() {
            self.add(Draft::from_template("empty_block", &self.maps)?);
            if self.dialog.is_none() && self.next.is_none() && !self.wants_quit {
                self.dialog = Some(Dialog::open(&self.maps));
            }
        }
        if has_just_opened {
            self.reload_assets();
            let recovered_drafts = Autosave::recover(&self.recovery);
            if !recovered_drafts.is_empty() {
                self.recovered_drafts.extend(recovered_drafts);
                self.dialog = Some(Dialog::Recover);
            }
        }
        Ok(())
    }

    /// A file that is dropped on the window opens, unless a question is waiting for its answer.
    fn open_dropped(&mut self, path: &Path) {
        if matches!(self.dialog, None | Some(Dialog::Open(_) | Dialog::Browse(_) | Dialog::Message { .. })) {
            // What was said of an earlier file of the same drop is still to be read.
            self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Message { .. }));
            self.open_file(path).unwrap_or_else(|error| self.show_message("Cannot open it", error));
        }
    }

    fn lay_out(&mut self, context: &egui::Context, held: ModifierKeys) -> Result {
        self.had_open_popup = egui::Popup::is_any_open(context);
        let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        let ui = &mut Ui::new(context.clone(), "editor".into(), whole);
        if let Some(action) = Panel::top("bar").show(ui, |ui| self.show_bar(ui)).inner {
            self.perform(action);
            self.prepare(false)?;
        }
        Panel::bottom("status").show(ui, |ui| self.show_status(ui));
        Panel::left("kit").resizable(false).exact_size(SIDE_PANEL).show(ui, |ui| self.show_tools(ui));
        Panel::right("side").resizable(false).exact_size(SIDE_PANEL).show(ui, |ui| {
            Panel::bottom("problems")
                .resizable(true)
                .default_size(200.0)
                .frame(egui::Frame::NONE)
                .show(ui, |ui| self.show_problems(ui));
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_inspector(ui));
        });
        self.show_disk_notice(ui);
        if self.tab().draft.kind() != Kind::Map {
            CentralPanel::no_frame().show(ui, |ui| self.show_viewport(ui, held));
        } else {
            CentralPanel::default().show(ui, |ui| self.show_map_grid(ui));
        }
        self.show_dialog(context);
        Ok(())
    }
}
