//! Which buttons do what.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Source, Version};
use witch_text::{Message, t};

pub(crate) const SLOT_KEYS: [KeyCode; witch_sim::MAX_SLOTS] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
const KEYS_PER_ACT: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Act {
    North,
    West,
    South,
    East,
    Notebook,
    Map,
    Chat,
    Phrases,
    Talk,
    // From here, while the player's witch lives.
    Run,
    Sneak,
    Strike,
    Use,
    Drink,
    Door,
    Drop,
    PreviousSlot,
    NextSlot,
    // From here, as a ghost or in a replay.
    FollowPrevious,
    FollowNext,
    FollowCursed,
    Skip,
    Duel,
    Pause,
    Rewind,
    Forward,
    Slower,
    Faster,
}

impl Act {
    pub fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.acts.keys().copied()
    }

    /// On a gamepad, the left stick does the movement acts.
    pub(crate) fn is_movement(self) -> bool {
        self <= Self::East
    }

    /// Whether the two can be wanted at one time, and so cannot share a button.
    fn clashes_with(self, other: Self) -> bool {
        self != other
            && (self.min(other) < Self::Run || (self < Self::FollowPrevious) == (other < Self::FollowPrevious))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

impl Button {
    pub(crate) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// A reserved button cannot be bound: it always chooses a slot, opens the menu, or toggles full screen.
    pub(crate) fn is_reserved(self) -> bool {
        matches!(self, Self::Key(KeyCode::Escape | KeyCode::F11) | Self::Pad(GamepadButton::Start))
            || matches!(self, Self::Key(key) if SLOT_KEYS.contains(&key))
            // With W, it closes a browser's tab.
            || cfg!(target_family = "wasm") && self == Self::Key(KeyCode::ControlLeft)
    }

    /// The two Shifts count as one key, and so do the two Ctrls.
    pub(crate) fn key(key: KeyCode) -> Self {
        Self::Key(match key {
            KeyCode::ShiftRight => KeyCode::ShiftLeft,
            KeyCode::ControlRight => KeyCode::ControlLeft,
            other => other,
        })
    }

    /// Keys are named as on a US keyboard, and a gamepad's buttons as on an Xbox one.
    pub(crate) fn name(self) -> String {
        let id = match self {
            Self::Key(key) => format!("{key:?}").trim_start_matches("Key").to_owned(),
            Self::Mouse(MouseButton::Other(number)) => return t!("button-other-mouse", number),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(button) => format!("Pad{button:?}"),
        };
        // A letter, or a rare key, goes by its own name.
        let message = Message::named("button", &id);
        if message.is_known() { message.words() } else { id.chars().take(14).collect() }
    }
}

/// Which of an act's buttons.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    Key(usize),
    Pad,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Defaults {
    #[serde(default)]
    version: Version,
    acts: BTreeMap<Act, Vec<Button>>,
}

impl Format for Defaults {
    const KIND: &'static str = "controls";

    fn version(&self) -> Version {
        self.version
    }
}

static DEFAULTS: LazyLock<Defaults> = LazyLock::new(|| {
    let mut defaults: Defaults = Source::parse_builtin("assets/controls.ron");
    for buttons in defaults.acts.values_mut() {
        buttons.retain(|button| !button.is_reserved());
    }
    defaults
});

/// Each act's buttons. Only those that differ from the defaults are stored.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Act, Vec<Button>>", into = "BTreeMap<Act, Vec<Button>>")]
pub struct Bindings(BTreeMap<Act, Vec<Button>>);

impl From<BTreeMap<Act, Vec<Button>>> for Bindings {
    /// Settings from before there was voice may have given its usual buttons to other acts, which must not open the microphone.
    fn from(stored: BTreeMap<Act, Vec<Button>>) -> Self {
        let mut bindings = Self(stored);
        if !bindings.0.contains_key(&Act::Talk) {
            let is_free = |button: &Button| bindings.0.values().flatten().all(|taken| taken != button);
            bindings.set(Act::Talk, bindings.of(Act::Talk).iter().copied().filter(is_free).collect());
        }
        bindings
    }
}

impl From<Bindings> for BTreeMap<Act, Vec<Button>> {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

impl Bindings {
    pub fn of(&self, act: Act) -> &[Button] {
        self.0.get(&act).or(DEFAULTS.acts.get(&act)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn at(&self, act: Act, slot: Slot) -> Option<Button> {
        let mut buttons = self.of(act).iter().copied().filter(|button| button.is_on_pad() == (slot == Slot::Pad));
        buttons.nth(if let Slot::Key(index) = slot { index } else { 0 })
    }

    /// Puts `new` in the place of `old`. Returns the acts that it was taken from.
    pub fn replace(&mut self, act: Act, old: Option<Button>, new: Option<Button>) -> Vec<Act> {
        let has_it = |other: &Act| act.clashes_with(*other) && new.is_some_and(|new| self.of(*other).contains(&new));
        let taken_from: Vec<Act> = Act::all().filter(has_it).collect();
        for &other in &taken_from {
            self.set(other, self.of(other).iter().copied().filter(|&button| Some(button) != new).collect());
        }
        let mut buttons = self.of(act).to_vec();
        let place = buttons.iter().position(|&button| Some(button) == old).unwrap_or(buttons.len());
        buttons.retain(|&button| Some(button) != old && Some(button) != new);
        buttons.splice(place.min(buttons.len())..place.min(buttons.len()), new);
        self.set(act, buttons);
        taken_from
    }

    fn set(&mut self, act: Act, buttons: Vec<Button>) {
        self.0.remove(&act);
        if self.of(act) != buttons {
            self.0.insert(act, buttons);
        }
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        for (act, buttons) in &self.0 {
            let on_pad = buttons.iter().filter(|button| button.is_on_pad()).count();
            let cause = match buttons.iter().find(|button| button.is_reserved()) {
                Some(button) => format!("`{button:?}` has a use of its own, and cannot be bound"),
                None if buttons
                    .iter()
                    .any(|&button| matches!(button, Button::Key(key) if Button::key(key) != button)) =>
                {
                    "write `ShiftLeft` for either Shift, and `ControlLeft` for either Ctrl".to_owned()
                }
                None if on_pad > 1 || buttons.len() - on_pad > KEYS_PER_ACT => {
                    format!("an act has at most {KEYS_PER_ACT} keys and one gamepad button")
                }
                None => continue,
            };
            return Err(Flaw::in_field(&format!("{act:?}"), cause));
        }
        Ok(())
    }
}
