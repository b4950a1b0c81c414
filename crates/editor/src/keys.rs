//! The keyboard.

use bevy::math::Vec3;
use bevy_egui::egui::{self, Key};
use witch_map::Kind;

use crate::{
    Editor,
    action::{Action, ModifierKeys},
    tools::SNAP_M,
};

const NUDGES: [(Key, Vec3); 6] = [
    (Key::ArrowUp, Vec3::NEG_Z),
    (Key::ArrowDown, Vec3::Z),
    (Key::ArrowLeft, Vec3::NEG_X),
    (Key::ArrowRight, Vec3::X),
    (Key::PageUp, Vec3::Y),
    (Key::PageDown, Vec3::NEG_Y),
];
/// Each takes the tool that has its place in the first row.
const TOOL_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

impl Editor {
    pub(crate) fn handle_keys(&mut self, context: &egui::Context, held: ModifierKeys) {
        for event in context.input(|input| input.events.clone()) {
            let egui::Event::Key { key, pressed: true, .. } = event else { continue };
            let Some(kind) = self.tabs.get(self.current).map(|tab| tab.draft.kind()).filter(|_| self.dialog.is_none())
            else {
                return;
            };
            match Action::of_key(key, held) {
                Some(action @ (Action::Save | Action::SaveAs | Action::Playtest)) => self.perform(action),
                _ if self.was_typing => {}
                Some(Action::Turn) if kind == Kind::Block && self.viewport.toolbox(kind).tool().info().has_facing => {
                    self.choices.turn_deg = (self.choices.turn_deg + 90.0) % 360.0
                }
                Some(action) => {
                    self.perform(action);
                    // In a slow frame the key's letter comes too, and a dialog that has just opened would take it.
                    context.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Text(_))));
                }
                None if key == Key::Escape && !egui::Popup::is_any_open(context) => self.escape(kind),
                None if self.viewport.is_busy => {}
                None => self.nudge_or_take_tool(key, kind),
            }
        }
    }

    fn escape(&mut self, kind: Kind) {
        let tab = &mut self.tabs[self.current];
        if self.viewport.cancel_all(tab) {
            return;
        }
        let toolbox = self.viewport.toolbox(kind);
        if kind == Kind::Block && toolbox.current() != 0 {
            return toolbox.take(0);
        }
        tab.selection.clear();
        tab.area = None;
    }

    fn nudge_or_take_tool(&mut self, key: Key, kind: Kind) {
        let step_m = if self.choices.snaps { SNAP_M } else { 0.1 } / if kind == Kind::Prop { 10.0 } else { 1.0 };
        if let Some(&(_, way)) = NUDGES.iter().find(|(own, _)| *own == key) {
            self.tab_mut().shift_selected(way * step_m);
        }
        if let Some(index) = TOOL_KEYS.iter().position(|&own| own == key) {
            self.viewport.toolbox(kind).take(index);
        }
    }
}
