//! Every figure in the rules. `assets/rules.ron` holds the defaults and says what each one means.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize};
use witch_files::{FileError, Flaw, Format, Source, Version, within};
use witch_map::WALK_CLEARANCE_M;

const DEFAULTS_PATH: &str = "assets/rules.ron";
const DAY_S: f32 = 86_400.0;

/// Declares each figure once, with its type and the range that a host may set it in.
macro_rules! figures {
    ($($name:ident: $kind:ty = $range:expr,)*) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Rules {
            $(pub $name: $kind,)*
        }

        /// A rules file, which names only what it changes.
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct RulesFile {
            version: Version,
            $(#[serde(deserialize_with = "given")] $name: Option<$kind>,)*
        }

        impl RulesFile {
            fn naming_all(rules: &Rules) -> Self {
                Self { version: Self::VERSION, $($name: Some(rules.$name),)* }
            }

            fn over(self, base: Option<&Rules>) -> Option<Rules> {
                Some(Rules { $($name: self.$name.or(base.map(|base| base.$name))?,)* })
            }
        }

        impl Format for RulesFile {
            const KIND: &'static str = "rules";

            fn version(&self) -> Version {
                self.version
            }

            fn check(&self) -> Result<(), Flaw> {
                $(if let Some(value) = self.$name {
                    let field = stringify!($name);
                    within(field, value, $range).map_err(|cause| Flaw::in_field(field, cause))?;
                })*
                Ok(())
            }
        }
    };
}

/// A figure that is named must have a value: `None` would be silently ignored.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

figures! {
    first_intermission_s: f32 = 0.0..=DAY_S,
    intermission_s: f32 = 0.0..=DAY_S,
    survival_base_s: f32 = 0.0..=DAY_S,
    survival_spread_s: f32 = 0.0..=DAY_S,

    health: f32 = 1.0..=10_000.0,
    stamina: f32 = 1.0..=10_000.0,
    curse_strength: f32 = 1.0..=10.0,
    body_radius_m: f32 = 0.1..=WALK_CLEARANCE_M,
    turn_deg_per_s: f32 = 30.0..=5_400.0,
    sneak_mps: f32 = 0.1..=20.0,
    walk_mps: f32 = 0.1..=20.0,
    run_mps: f32 = 0.1..=20.0,
    top_run_mps: f32 = 0.1..=20.0,
    run_build_s: f32 = 0.0..=60.0,
    run_stamina_per_s: f32 = 0.0..=1_000.0,
    second_wind_stamina: f32 = 0.0..=10_000.0,
    rest_after_s: f32 = 0.0..=60.0,
    rest_stamina_per_s: f32 = 0.0..=1_000.0,
    walk_stamina_per_s: f32 = 0.0..=1_000.0,
    cursed_rest_health_per_s: f32 = 0.0..=1_000.0,

    blow_stamina: f32 = 0.0..=10_000.0,
    blow_reach_m: f32 = 0.5..=10.0,
    blow_arc_deg: f32 = 1.0..=360.0,
    blow_wind_up_s: f32 = 0.05..=5.0,
    blow_cooldown_s: f32 = 0.0..=60.0,
    blow_lunge_m: f32 = 0.0..=5.0,
    blow_damage: f32 = 0.0..=10_000.0,
    max_rewind_s: f32 = 0.0..=2.0,
    backstab_arc_deg: f32 = 0.0..=360.0,
    pincer_window_s: f32 = 0.0..=60.0,
    bleed_s: f32 = 0.05..=DAY_S,
    backlash_damage: f32 = 0.0..=10_000.0,
    backlash_stun_s: f32 = 0.0..=60.0,
    parry_throw_m: f32 = 0.0..=30.0,
    shove_m: f32 = 0.0..=30.0,
    thrown_mps: f32 = 1.0..=60.0,

    drink_s: f32 = 0.05..=60.0,
    potions_carried: u8 = 0..=6,
    pickup_reach_m: f32 = 0.1..=5.0,
    starting_potions: usize = 0..=100,
    least_potions: usize = 0..=100,

    cone_deg: f32 = 1.0..=360.0,
    cone_m: f32 = 1.0..=60.0,
    ring_m: f32 = 0.0..=60.0,

    scent_share: f32 = 0.0..=1.0,
    scent_players: usize = 0..=32,
    scent_every_s: f32 = 0.05..=600.0,
}

static DEFAULTS: LazyLock<Rules> = LazyLock::new(|| {
    let file: RulesFile = Rules::default_source().parse().expect("the built-in rules are tested");
    file.over(None).expect("the built-in rules name every figure")
});

impl Default for Rules {
    fn default() -> Self {
        DEFAULTS.clone()
    }
}

impl Rules {
    /// The default rules as a commented file.
    pub fn default_source() -> Source {
        Source::builtin(DEFAULTS_PATH).expect("the built-in rules are embedded")
    }

    /// The defaults, changed by a rules file on disk.
    pub fn open(path: &std::path::Path) -> Result<Self, FileError> {
        Self::parse(&Source::open::<RulesFile>(path)?)
    }

    /// The defaults, changed by whatever `source` names.
    pub fn parse(source: &Source) -> Result<Self, FileError> {
        Ok(source.parse::<RulesFile>()?.over(Some(&DEFAULTS)).unwrap_or_default())
    }

    /// A rules file that names every figure.
    pub fn to_text(&self) -> Result<String, FileError> {
        witch_files::to_text(&RulesFile::naming_all(self))
    }

    /// The length of a survival period that starts with this many alive.
    pub fn survival_s(&self, alive: usize) -> f32 {
        self.survival_base_s + self.survival_spread_s / alive as f32
    }

    pub fn max_health(&self, cursed: bool) -> f32 {
        self.health * if cursed { self.curse_strength } else { 1.0 }
    }

    pub fn max_stamina(&self, cursed: bool) -> f32 {
        self.stamina * if cursed { self.curse_strength } else { 1.0 }
    }
}
