//! The duel's figures. `assets/duel.ron` holds them and says what each means.

use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use witch_files::{Format, Source, Version};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armoury {
    version: Version,
    pub blows_to_fall: u32,
    pub(crate) enemy_health: Vec<HealthRange>,
    /// The first is always on offer.
    pub weapons: Vec<Weapon>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HealthRange {
    pub over: f64,
    pub up_to: f64,
    pub weight: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    pub damage: f64,
    #[serde(default)]
    pub trick: Trick,
    #[serde(skip)]
    pub(crate) win_chance: OnceLock<f64>,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Trick {
    #[default]
    Plain,
    Lucky {
        times_in: (u32, u32),
        by: f64,
    },
    AlwaysFirst,
    NeverFirst,
    WhenFirst(f64),
    WhenSecond(f64),
    Growing(f64),
    Alternating {
        odd: f64,
        even: f64,
    },
    Wild,
    FirstTwice,
}

/// What a blow's damage may depend on, besides luck.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// Counted from 1.
    pub number: u32,
    pub is_first: bool,
    pub was_first: bool,
}

/// What one blow may do, as a multiple of the player's attack.
pub(crate) enum Damage {
    /// `lucky` with that chance, and else `usual`.
    Either { usual: f64, lucky: f64, chance: f64 },
    /// Uniform from nothing up to that.
    UpTo(f64),
}

impl Format for Armoury {
    const KIND: &'static str = "duel";

    fn version(&self) -> Version {
        self.version
    }
}

impl Armoury {
    pub fn builtin() -> &'static Self {
        static ARMOURY: LazyLock<Armoury> = LazyLock::new(|| Source::parse_builtin("assets/duel.ron"));
        &ARMOURY
    }
}

impl Weapon {
    /// The name as an identifier, such as `twin_dagger`.
    pub fn key(&self) -> String {
        self.name.to_lowercase().replace(' ', "_")
    }

    pub(crate) fn chance_of_being_first(&self) -> f64 {
        match self.trick {
            Trick::AlwaysFirst => 1.0,
            Trick::NeverFirst => 0.0,
            _ => 0.5,
        }
    }

    pub(crate) fn damage(&self, turn: Turn) -> Damage {
        let by = match self.trick {
            Trick::Wild => return Damage::UpTo(self.damage),
            Trick::Lucky { times_in: (times, tries), by } => {
                let chance = f64::from(times) / f64::from(tries);
                return Damage::Either { usual: self.damage, lucky: self.damage * by, chance };
            }
            Trick::WhenFirst(by) if turn.is_first => by,
            Trick::WhenSecond(by) if !turn.is_first => by,
            Trick::Growing(by) => by.powf(f64::from(turn.number - 1)),
            Trick::Alternating { odd, even } => [even, odd][turn.number as usize % 2],
            Trick::FirstTwice => f64::from(turn.is_first && turn.was_first),
            Trick::Plain | Trick::AlwaysFirst | Trick::NeverFirst | Trick::WhenFirst(_) | Trick::WhenSecond(_) => 1.0,
        };
        Damage::Either { usual: self.damage * by, lucky: 0.0, chance: 0.0 }
    }

    /// The weapon's damage in words, as a multiple of the player's attack.
    pub fn describe(&self) -> String {
        let damage = self.damage;
        let odds = |times, tries| format!("{times} {} in {tries}", if times == 1 { "blow" } else { "blows" });
        match self.trick {
            Trick::Plain => format!("{damage}"),
            Trick::Lucky { times_in: (times, tries), by: 0.0 } => format!("{damage}; misses {}", odds(times, tries)),
            Trick::Lucky { times_in: (times, tries), by } => format!("{damage}; × {by} on {}", odds(times, tries)),
            Trick::AlwaysFirst => format!("{damage}; always first"),
            Trick::NeverFirst => format!("{damage}; never first"),
            Trick::WhenFirst(by) => format!("{damage}; × {by} when first"),
            Trick::WhenSecond(by) => format!("{damage}; × {by} when second"),
            Trick::Growing(by) => format!("{damage}, then × {by} each turn"),
            Trick::Alternating { odd, even } => format!("{} on odd turns, {} on even", damage * odd, damage * even),
            Trick::Wild => format!("anything from 0 to {damage}"),
            Trick::FirstTwice => format!("0; {damage} when first twice running"),
        }
    }
}
