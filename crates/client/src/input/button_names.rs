//! Names the buttons of the device that the player is using.

use bevy::{ecs::system::SystemParam, prelude::*};
use witch_net::client::Stage;
use witch_sim::Rules;

use super::actions::Actions;
use crate::core::settings::{Act, Button, Settings, Slot};

#[derive(SystemParam)]
pub(crate) struct ButtonNames<'w> {
    settings: Res<'w, Settings>,
    actions: Res<'w, Actions>,
    stage: Option<Res<'w, Stage>>,
}

impl ButtonNames<'_> {
    pub fn of(&self, act: Act) -> String {
        let slot = if self.actions.uses_pad { Slot::Pad } else { Slot::Key(0) };
        self.settings.controls.at(act, slot).map_or_else(|| "(no button)".to_owned(), Button::name)
    }

    fn either(&self, keys: impl FnOnce() -> String, on_pad: &str) -> String {
        if self.actions.uses_pad { on_pad.to_owned() } else { keys() }
    }

    pub fn movement(&self) -> String {
        let names = || [Act::North, Act::West, Act::South, Act::East].map(|act| self.of(act));
        self.either(|| names().join(if names().concat().len() == 4 { "" } else { " " }), "Left stick")
    }

    pub fn facing(&self) -> String {
        self.either(|| "Pointer".into(), "Right stick")
    }

    pub fn slots(&self) -> String {
        let slots = self.stage.as_ref().map_or_else(|| Rules::default().slots, |stage| stage.rules.slots);
        self.either(
            || format!("1–{slots}, wheel"),
            &format!("{}, {}", self.of(Act::PreviousSlot), self.of(Act::NextSlot)),
        )
    }

    pub fn menu(&self) -> String {
        self.either(|| "Esc".into(), "Start")
    }

    pub fn back(&self) -> String {
        self.either(|| "Esc".into(), "B")
    }

    pub fn confirm(&self) -> String {
        self.either(|| "Space".into(), "A")
    }

    /// Each button of a living witch, and what it does.
    pub fn help(&self) -> Vec<(String, &'static str)> {
        vec![
            (self.movement(), "move"),
            (self.facing(), "face"),
            (self.of(Act::Run), "run"),
            (self.of(Act::Sneak), "sneak, hide"),
            (self.of(Act::Strike), "strike"),
            (self.of(Act::Use), "aim and throw"),
            (self.slots(), "choose an item"),
            (self.of(Act::Drop), "drop it"),
            (self.of(Act::Drink), "drink a potion"),
            (self.of(Act::Door), "door, tend"),
            (self.of(Act::Chat), "chat"),
            (self.of(Act::Phrases), "phrases"),
            (self.of(Act::Notebook), "notebook"),
            (self.of(Act::Map), "map"),
        ]
    }
}
