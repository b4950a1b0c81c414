//! The menus and tabs above, and the status line below.

use bevy_egui::egui::{self, Align, Button, Layout, Panel, Ui};
use witch_art::theme;
use witch_map::Kind;

use super::choice;
use crate::{Editor, action::Action, overlay::OverlayKind, tab::Disk};

impl Editor {
    pub(crate) fn show_bar(&mut self, ui: &mut Ui) -> Option<Action> {
        let mut requested = None;
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            for (name, actions) in Action::MENUS {
                ui.menu_button(name, |ui| {
                    for &action in actions {
                        let (words, keys) = action.label();
                        if ui.add_enabled(self.can(action), Button::new(words).shortcut_text(keys)).clicked() {
                            requested = Some(action);
                        }
                    }
                });
            }
            ui.separator();
            for action in [Action::Save, Action::Undo, Action::Redo, Action::Top, Action::Roofs] {
                let (words, keys) = action.label();
                if ui.add_enabled(self.can(action), Button::new(words)).on_hover_text(keys).clicked() {
                    requested = Some(action);
                }
            }
            ui.checkbox(&mut self.choices.snaps, "Snap")
                .on_hover_text("To 15°, and 0.5 m or in a prop 0.05 m. Hold Ctrl for the opposite.");
            ui.separator();
            if self.tab().draft.kind() != Kind::Prop {
                ui.weak("Overlay");
                for layer in OverlayKind::ALL {
                    if choice(ui, self.overlay.layer == layer, layer.words().0).clicked() {
                        self.overlay.layer = layer;
                    }
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if choice(ui, true, "Playtest (F5)").on_hover_text("With bots. F5 starts you at the pointer.").clicked()
                {
                    requested = Some(Action::Playtest);
                }
            });
        });
        ui.horizontal_wrapped(|ui| {
            for index in 0..self.tabs.len() {
                let draft = &self.tabs[index].draft;
                let words = format!(
                    "{} {}{}",
                    match draft.kind() {
                        Kind::Map => "Map",
                        Kind::Block => "Block",
                        Kind::Prop => "Prop",
                    },
                    draft.name,
                    if draft.is_unsaved() { " *" } else { "" }
                );
                let path = draft.path().map_or("Not saved yet".into(), |path| path.display().to_string());
                if ui.selectable_label(index == self.current, words).on_hover_text(path).clicked() {
                    self.switch_to(index);
                }
                if index == self.current && ui.small_button("×").on_hover_text("Close").clicked() {
                    requested = Some(Action::Close);
                }
            }
            if ui.small_button("+").on_hover_text("New or open").clicked() {
                requested = Some(Action::Open);
            }
        });
        ui.add_space(2.0);
        requested
    }

    pub(crate) fn show_status(&mut self, ui: &mut Ui) {
        let kind = self.tab().draft.kind();
        let is_block = kind == Kind::Block;
        let tool = self.viewport.toolbox(kind).tool().info();
        ui.horizontal(|ui| {
            ui.label(if kind != Kind::Map {
                tool.hint
            } else {
                "Drag blocks onto the grid. Right-click turns one, and a double click opens it."
            });
            if let Some(prop) = tool.prop_use.map(|prop_use| self.choices.prop(prop_use)).filter(|_| is_block) {
                ui.colored_label(theme::ORANGE, super::plain(prop));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(at) = self.viewport.pointer.filter(|_| is_block) {
                    ui.weak(format!("{:.1}, {:.1}", at.x, at.y));
                }
                ui.add(egui::Label::new(egui::RichText::new(&self.notice).color(theme::GOLD)).truncate());
            });
        });
    }

    pub(crate) fn show_disk_notice(&mut self, ui: &mut Ui) {
        if self.tab().disk != Disk::Changed {
            return;
        }
        Panel::top("disk").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(theme::GOLD, "Another program has changed or removed this file.");
                if ui.button("Load it").on_hover_text("This can be undone.").clicked() {
                    match self.tab_mut().draft.reload() {
                        Ok(()) => {
                            self.tab_mut().disk = Disk::AsRead;
                            self.tab_mut().selection.clear();
                        }
                        Err(error) => self.show_message("Cannot load it", error),
                    }
                }
                if ui.button("Keep mine").on_hover_text("Saving will back the other up.").clicked() {
                    self.tab_mut().disk = Disk::Ignored;
                }
            })
        });
    }
}
