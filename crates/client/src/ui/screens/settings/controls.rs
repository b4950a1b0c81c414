//! Rebinding: a table of buttons, and a card that waits for the new one.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use witch_art::theme;
use witch_text::t;

use crate::{
    core::settings::{Act, Bindings, Button, Slot},
    input::Actions,
    ui::kit::{
        cards,
        names::{self, Named},
        widgets,
    },
};

const CELL: [f32; 2] = [150.0, 24.0];
const LABEL_WIDTH: f32 = 250.0;

#[derive(Resource, Default)]
pub(super) struct Rebinding {
    /// The next button that the player presses goes here.
    wanted: Option<(Act, Slot)>,
    /// The cell that a gamepad is to go on from.
    returns_to: Option<(Act, Slot)>,
    /// A note on the last change, such as which act lost the button.
    pub outcome: Option<String>,
}

impl Rebinding {
    pub fn is_on(&self) -> bool {
        self.wanted.is_some()
    }
}

pub(super) fn table(ui: &mut Ui, bindings: &mut Bindings, rebinding: &mut Rebinding) {
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::row(ui, LABEL_WIDTH, "", |ui| {
        for title in [t!("settings-key"), t!("settings-other-key"), t!("settings-gamepad")] {
            ui.add_sized(CELL, egui::Label::new(RichText::new(title).color(theme::ORANGE)));
        }
    });
    for act in Act::all() {
        widgets::row(ui, LABEL_WIDTH, act.title(), |ui| {
            for slot in [Slot::Key(0), Slot::Key(1), Slot::Pad] {
                if slot == Slot::Pad && act.is_movement() {
                    ui.add_sized(CELL, egui::Label::new(t!("left-stick")));
                    continue;
                }
                let name = bindings.at(act, slot).map_or_else(|| "–".to_owned(), Button::name);
                let cell = ui.add_sized(CELL, egui::Button::new(RichText::new(name).size(15.0)).truncate());
                if rebinding.returns_to == Some((act, slot)) {
                    rebinding.returns_to = None;
                    cell.request_focus();
                }
                if cell.clicked() {
                    *rebinding = Rebinding { wanted: Some((act, slot)), ..default() };
                }
            }
        });
    }
    widgets::note(ui, t!("settings-always-1-9-mouses"));
    if ui.button(t!("settings-back-usual-buttons")).clicked() {
        *bindings = Bindings::default();
        rebinding.outcome = None;
    }
}

pub(super) fn capture_button(
    context: &egui::Context,
    actions: &Actions,
    bindings: &mut Bindings,
    rebinding: &mut Rebinding,
) {
    let Some((act, slot)) = rebinding.wanted else { return };
    cards::card(context, "capture", 440.0, |ui| {
        widgets::heading(ui, act.title());
        ui.label(if slot == Slot::Pad {
            t!("settings-press-button-on-gamepad")
        } else {
            t!("settings-press-key-or-mouse")
        });
        widgets::note(ui, t!("settings-esc-or-start-leaves"));
    });
    // A frame that is laid out twice must not take the press that opened this.
    let Some(&pressed) = actions.buttons.first().filter(|_| context.current_pass_index() == 0) else { return };
    let old = bindings.at(act, slot);
    match pressed {
        _ if actions.wants_menu() => {}
        Button::Key(KeyCode::Backspace) => _ = bindings.replace(act, old, None),
        _ if pressed.is_on_pad() != (slot == Slot::Pad) => return,
        _ if pressed.is_reserved() => rebinding.outcome = Some(t!("settings-that-key-use-its")),
        _ => {
            let taken_from: Vec<_> = bindings
                .replace(act, old, Some(pressed))
                .into_iter()
                .map(|act| t!("voices-quoted", words = act.title()))
                .collect();
            rebinding.outcome = (!taken_from.is_empty())
                .then(|| t!("settings-button-was-taken-from", button = pressed.name(), acts = names::list(taken_from)));
        }
    }
    rebinding.returns_to = rebinding.wanted.take().filter(|_| actions.uses_pad);
}
