//! Rebinding: a table of buttons, and a card that waits for the new one.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use witch_art::theme;

use crate::{
    core::settings::{Act, Bindings, Button, Slot},
    input::Actions,
    ui::kit::widgets,
};

const CELL: [f32; 2] = [136.0, 24.0];
const LABEL_WIDTH: f32 = 200.0;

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
        for title in ["Key", "Other key", "Gamepad"] {
            ui.add_sized(CELL, egui::Label::new(RichText::new(title).color(theme::ORANGE)));
        }
    });
    for act in Act::all() {
        widgets::row(ui, LABEL_WIDTH, act.words(), |ui| {
            for slot in [Slot::Key(0), Slot::Key(1), Slot::Pad] {
                if slot == Slot::Pad && act.is_movement() {
                    ui.add_sized(CELL, egui::Label::new("Left stick"));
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
    widgets::note(ui, "Always: 1 to 9 and the mouse's wheel choose a slot, and Esc or Start opens the menu.");
    if ui.button("Back to the usual buttons").clicked() {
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
    widgets::card(context, "capture", 440.0, |ui| {
        widgets::heading(ui, act.words());
        ui.label(if slot == Slot::Pad { "Press a button on the gamepad." } else { "Press a key or a mouse button." });
        widgets::note(ui, "Esc or Start leaves it as it is, and Backspace clears it.");
    });
    // A frame that is laid out twice must not take the press that opened this.
    let Some(&pressed) = actions.buttons.first().filter(|_| context.current_pass_index() == 0) else { return };
    let old = bindings.at(act, slot);
    match pressed {
        _ if actions.wants_menu() => {}
        Button::Key(KeyCode::Backspace) => _ = bindings.replace(act, old, None),
        _ if pressed.is_on_pad() != (slot == Slot::Pad) => return,
        _ if pressed.is_reserved() => rebinding.outcome = Some("That key has a use of its own.".into()),
        _ => {
            let taken_from: Vec<_> = bindings.replace(act, old, Some(pressed)).into_iter().map(Act::words).collect();
            rebinding.outcome = (!taken_from.is_empty())
                .then(|| format!("{} was taken from “{}”.", pressed.name(), taken_from.join("” and “")));
        }
    }
    rebinding.returns_to = rebinding.wanted.take().filter(|_| actions.uses_pad);
}
