//! Names the buttons of the device that the player is using.

use bevy::{ecs::system::SystemParam, prelude::*};
use witch_net::client::Stage;
use witch_sim::Rules;
use witch_text::t;

use super::actions::Actions;
use crate::core::settings::{Act, Button, Settings, Slot};

#[derive(SystemParam)]
pub(crate) struct ButtonNames<'w> {
    settings: Res<'w, Settings>,
    actions: Res<'w, Actions>,
    stage: Option<Res<'w, Stage>>,
}

/// For a system that changes the settings, and so cannot have [`ButtonNames`].
pub(crate) fn name_of_act(act: Act, settings: &Settings, actions: &Actions) -> String {
    let slot = if actions.uses_pad { Slot::Pad } else { Slot::Key(0) };
    settings.controls.at(act, slot).map_or_else(|| t!("controls-no-button"), Button::name)
}

impl ButtonNames<'_> {
    pub fn of(&self, act: Act) -> String {
        name_of_act(act, &self.settings, &self.actions)
    }

    fn either(&self, keys: impl FnOnce() -> String, on_pad: String) -> String {
        if self.actions.uses_pad { on_pad } else { keys() }
    }

    pub fn movement(&self) -> String {
        let names = || [Act::North, Act::West, Act::South, Act::East].map(|act| self.of(act));
        self.either(|| names().join(if names().concat().len() == 4 { "" } else { " " }), t!("left-stick"))
    }

    pub fn facing(&self) -> String {
        self.either(|| t!("controls-pointer"), t!("controls-right-stick"))
    }

    pub fn slots(&self) -> String {
        let slots = self.stage.as_ref().map_or_else(|| Rules::default().slots, |stage| stage.rules.slots);
        self.either(
            || t!("controls-slots", slots),
            format!("{}, {}", self.of(Act::PreviousSlot), self.of(Act::NextSlot)),
        )
    }

    pub fn menu(&self) -> String {
        self.either(|| Button::Key(KeyCode::Escape).name(), Button::Pad(GamepadButton::Start).name())
    }

    pub fn back(&self) -> String {
        self.either(|| Button::Key(KeyCode::Escape).name(), Button::Pad(GamepadButton::East).name())
    }

    pub fn confirm(&self) -> String {
        self.either(|| Button::Key(KeyCode::Space).name(), Button::Pad(GamepadButton::South).name())
    }

    /// Each button of a living witch, and what it does.
    pub fn help(&self) -> Vec<(String, String)> {
        vec![
            (self.movement(), t!("controls-move")),
            (self.facing(), t!("controls-face")),
            (self.of(Act::Run), t!("controls-run")),
            (self.of(Act::Sneak), t!("controls-sneak-hide")),
            (self.of(Act::Strike), t!("controls-strike")),
            (self.of(Act::Use), t!("controls-aim-and-throw")),
            (self.slots(), t!("controls-choose-an-item")),
            (self.of(Act::Drop), t!("controls-drop-it")),
            (self.of(Act::Drink), t!("controls-drink-a-potion")),
            (self.of(Act::Door), t!("controls-door-tend")),
            (self.of(Act::Chat), t!("controls-chat")),
            (self.of(Act::Phrases), t!("controls-phrases")),
            (self.of(Act::Notebook), t!("controls-notebook")),
            (self.of(Act::Map), t!("controls-map")),
        ]
    }
}
