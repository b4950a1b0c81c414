//! What the game's own things are called, in the player's language.

use witch_art::Quality;
use witch_career::{Cosmetic, Slot};
use witch_duel::{Trick, Weapon};
use witch_files::printable;
use witch_map::format::Biome;
use witch_protocol::{
    lobby::{Class, Skill},
    voice::VoiceRule,
};
use witch_sim::{Item, Phrase};
use witch_text::{Message, t};

use crate::core::settings::Act;

/// Something with one message for each of its values, such as `item-slime-egg`.
pub(crate) trait Named: std::fmt::Debug {
    const FAMILY: &str;

    fn message(&self) -> Message {
        Message::named(Self::FAMILY, &format!("{self:?}"))
    }

    fn title(&self) -> String {
        self.message().words()
    }
}

macro_rules! families {
    ($($kind:ty: $family:literal),*) => {$(
        impl Named for $kind {
            const FAMILY: &str = $family;
        }
    )*};
}

families!(
    Act: "act", Biome: "biome", Class: "class", Item: "item", Phrase: "phrase", Quality: "quality", Skill: "skill", Slot: "slot",
    VoiceRule: "voice-rule"
);

/// What a user has named keeps that name.
fn built_in_or_own(family: &str, name: &str) -> String {
    let id = name.strip_prefix("builtin:").unwrap_or(name);
    let message = Message::named(family, &id.replace(' ', "_").replace('\'', ""));
    if id == id.to_lowercase() && message.is_known() { message.words() } else { printable(name) }
}

pub(crate) fn map(name: &str) -> String {
    built_in_or_own("map-name", name)
}

pub(crate) fn rules(name: &str) -> String {
    built_in_or_own("preset", name)
}

pub(crate) fn cosmetic(cosmetic: &Cosmetic) -> String {
    Message::named("cosmetic", &cosmetic.key).words()
}

pub(crate) fn weapon(weapon: &Weapon) -> String {
    Message::named("weapon", &weapon.key()).words()
}

/// Its damage, as a multiple of the attack.
pub(crate) fn weapon_damage(weapon: &Weapon) -> String {
    let damage = weapon.damage;
    match weapon.trick {
        Trick::Plain => t!("weapon-damage-plain", damage),
        Trick::Lucky { times_in: (times, tries), by: 0.0 } => t!("weapon-damage-misses", damage, times, tries),
        Trick::Lucky { times_in: (times, tries), by } => t!("weapon-damage-lucky", damage, by, times, tries),
        Trick::AlwaysFirst => t!("weapon-damage-always-first", damage),
        Trick::NeverFirst => t!("weapon-damage-never-first", damage),
        Trick::WhenFirst(by) => t!("weapon-damage-when-first", damage, by),
        Trick::WhenSecond(by) => t!("weapon-damage-when-second", damage, by),
        Trick::Growing(by) => t!("weapon-damage-growing", damage, by),
        Trick::Alternating { odd, even } => t!("weapon-damage-alternating", odd = damage * odd, even = damage * even),
        Trick::Wild => t!("weapon-damage-wild", damage),
        Trick::FirstTwice => t!("weapon-damage-first-twice", damage),
    }
}

/// Such as "Ada, Bea and Cora".
pub(crate) fn list(names: impl IntoIterator<Item = String>) -> String {
    let mut names = Vec::from_iter(names);
    match names.pop() {
        Some(last) if !names.is_empty() => t!("list-of-names", last, others = names.join(", ")),
        last => last.unwrap_or_default(),
    }
}
