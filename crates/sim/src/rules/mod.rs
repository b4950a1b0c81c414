//! Every figure in the rules. `assets/rules.ron` holds the defaults and says what each one means.

mod figure;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use witch_files::{FileError, Flaw, Format, Source, Version, given, within};
use witch_map::{WALK_CLEARANCE_M, format::Surface};

use self::figure::FigureValue;
pub use self::figure::{Figure, FigureKind, RuleChange};
use crate::{Item, MAX_SLOTS};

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

        impl Rules {
            /// Every figure, in the order of the rules file.
            pub fn figures(&self) -> Vec<Figure> {
                vec![$(Figure::new(stringify!($name), self.$name, $range),)*]
            }

            /// Does nothing for a name that is no figure's. The caller keeps to the figure's range.
            pub fn set(&mut self, name: &str, value: f32) {
                $(if name == stringify!($name) {
                    self.$name = FigureValue::from_number(value);
                })*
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

figures! {
    first_intermission_s: f32 = 0.0..=DAY_S,
    intermission_s: f32 = 0.0..=DAY_S,
    survival_base_s: f32 = 0.0..=DAY_S,
    survival_spread_s: f32 = 0.0..=DAY_S,
    friendly_fire: bool = false..=true,
    ghosts_see_all: bool = false..=true,
    overdue_weight: usize = 1..=100,

    crystal: bool = false..=true,
    second_crystal_players: usize = 2..=33,
    crystal_wakes_s: f32 = 0.0..=600.0,
    tend_s: f32 = 0.05..=600.0,
    tend_reach_m: f32 = 1.0..=10.0,
    tend_arc_deg: f32 = 10.0..=360.0,
    tend_heard_m: f32 = 0.0..=100.0,
    summons: bool = false..=true,
    summons_after_s: f32 = 0.0..=600.0,
    summons_beyond_m: f32 = 0.0..=100.0,
    summons_daze_s: f32 = 0.0..=60.0,

    grip: bool = false..=true,
    grip_s: f32 = 0.05..=10.0,

    mist: bool = false..=true,
    players_per_area: f32 = 0.25..=32.0,
    least_clear_areas: usize = 1..=64,
    mist_daze_s: f32 = 0.0..=60.0,
    least_clear_potions: usize = 0..=100,

    familiars: bool = false..=true,
    familiar_sight_m: f32 = 1.0..=60.0,
    trick_every_s: f32 = 1.0..=DAY_S,

    evening: bool = false..=true,
    evening_matches: u32 = 1..=100,
    round_points: u32 = 0..=100,
    catch_points: u32 = 0..=100,
    pincer_points: u32 = 0..=100,
    tend_points: u32 = 0..=100,
    backing_points: u32 = 0..=100,
    win_points: u32 = 0..=100,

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

    slots: usize = 1..=MAX_SLOTS,
    pickup_reach_m: f32 = 0.1..=5.0,
    rock_weight: u32 = 0..=1_000,
    exploding_egg_weight: u32 = 0..=1_000,
    slime_egg_weight: u32 = 0..=1_000,
    trap_rune_weight: u32 = 0..=1_000,
    teleport_rune_weight: u32 = 0..=1_000,

    drink_s: f32 = 0.05..=60.0,
    potions_carried: usize = 0..=MAX_SLOTS,
    starting_potions: usize = 0..=100,
    least_potions: usize = 0..=100,

    throw_stamina: f32 = 0.0..=10_000.0,
    throw_s: f32 = 0.05..=10.0,
    throw_range_m: f32 = 1.0..=60.0,
    throw_mps: f32 = 3.0..=60.0,
    throw_gravity: f32 = 1.0..=100.0,
    throw_bounce: f32 = 0.0..=1.0,
    take_hold_s: f32 = 0.0..=10.0,
    rock_damage: f32 = 0.0..=10_000.0,
    rock_stun_s: f32 = 0.0..=60.0,
    fire_radius_m: f32 = 0.5..=20.0,
    fire_s: f32 = 0.05..=600.0,
    fire_damage_per_s: f32 = 0.0..=10_000.0,
    fire_damage: f32 = 0.0..=10_000.0,
    slime_radius_m: f32 = 0.5..=20.0,
    slime_s: f32 = 0.05..=600.0,
    slime_speed_share: f32 = 0.0..=1.0,
    cage_across_m: f32 = 2.0..=20.0,
    cage_s: f32 = 0.05..=600.0,
    cage_health: u32 = 1..=10_000,
    cage_blow_damage: u32 = 0..=10_000,

    door_reach_m: f32 = 1.0..=5.0,
    door_swing_s: f32 = 0.0..=10.0,

    cone_deg: f32 = 1.0..=360.0,
    cone_m: f32 = 1.0..=60.0,
    ring_m: f32 = 0.0..=60.0,
    grown_ring_m: f32 = 0.0..=60.0,
    ring_grows_after_s: f32 = 0.0..=DAY_S,
    lit_sight_m: f32 = 0.0..=60.0,
    lamp_share: f32 = 0.0..=1.0,
    fire_light_m: f32 = 0.0..=20.0,
    fixture_feel_m: f32 = 0.0..=10.0,
    exposed_s: f32 = 0.0..=600.0,

    sneak_heard_m: f32 = 0.0..=100.0,
    walk_heard_m: f32 = 0.0..=100.0,
    run_heard_m: f32 = 0.0..=100.0,
    blow_heard_m: f32 = 0.0..=100.0,
    door_heard_m: f32 = 0.0..=100.0,
    landing_heard_m: f32 = 0.0..=100.0,
    crash_heard_m: f32 = 0.0..=100.0,
    voice_m: f32 = 0.0..=1_000.0,
    grass_loudness: f32 = 0.0..=10.0,
    dirt_loudness: f32 = 0.0..=10.0,
    stone_loudness: f32 = 0.0..=10.0,
    wood_loudness: f32 = 0.0..=10.0,
    mud_loudness: f32 = 0.0..=10.0,
    shallow_water_loudness: f32 = 0.0..=10.0,
    snow_loudness: f32 = 0.0..=10.0,
    dry_leaves_loudness: f32 = 0.0..=10.0,

    stride_m: f32 = 0.3..=5.0,
    footprints_kept: usize = 0..=1_000,
    footprint_sight_m: f32 = 0.0..=60.0,
    fresh_footprint_s: f32 = 0.0..=DAY_S,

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

/// The rules that need no file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preset {
    Standard,
    /// Shorter timers.
    Quick,
    /// The game of release 0.1.0.
    Classic,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Quick, Self::Classic];

    pub fn name(self) -> &'static str {
        ["standard", "quick", "classic"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name() == name)
    }

    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == rules)
    }

    pub fn rules(self) -> &'static Rules {
        fn changed(path: &'static str) -> Rules {
            Source::parse_builtin::<RulesFile>(path).over(Some(&DEFAULTS)).unwrap_or_default()
        }
        static QUICK: LazyLock<Rules> = LazyLock::new(|| changed("assets/quick_rules.ron"));
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| changed("assets/classic_rules.ron"));
        match self {
            Self::Standard => &DEFAULTS,
            Self::Quick => &QUICK,
            Self::Classic => &CLASSIC,
        }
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

    /// As a host names them: a file, or a preset where there is no such file.
    pub fn open_or_preset(path: &std::path::Path) -> Result<Self, FileError> {
        match path.to_str().and_then(Preset::named) {
            Some(preset) if !path.is_file() => Ok(preset.rules().clone()),
            _ => Self::open(path),
        }
    }

    /// The defaults, changed by whatever `source` names.
    pub fn parse(source: &Source) -> Result<Self, FileError> {
        DEFAULTS.changed_by(source)
    }

    pub fn changed_by(&self, source: &Source) -> Result<Self, FileError> {
        Ok(source.parse::<RulesFile>()?.over(Some(self)).unwrap_or_default())
    }

    /// How many areas the mist leaves to this many.
    pub fn clear_areas(&self, alive: usize) -> usize {
        ((alive as f32 / self.players_per_area).round() as usize).max(self.least_clear_areas)
    }

    /// A rules file that names every figure.
    pub fn to_text(&self) -> Result<String, FileError> {
        witch_files::to_text(&RulesFile::naming_all(self))
    }

    /// The length of a survival period that starts with this many alive.
    pub fn survival_s(&self, alive: usize) -> f32 {
        self.survival_base_s + self.survival_spread_s / alive as f32
    }

    /// For how much of that, at its end, the Cursed One has the scent.
    pub fn scent_s(&self, alive: usize) -> f32 {
        self.survival_s(alive) * if alive <= self.scent_players { 1.0 } else { self.scent_share }
    }

    pub fn max_health(&self, cursed: bool) -> f32 {
        self.health * if cursed { self.curse_strength } else { 1.0 }
    }

    /// No item kills from full health, whatever its figures.
    pub(crate) fn most_item_damage(&self, cursed: bool) -> f32 {
        self.max_health(cursed) - 1.0
    }

    pub(crate) fn scatter_weights(&self) -> [(Item, u32); 5] {
        [
            (Item::Rock, self.rock_weight),
            (Item::ExplodingEgg, self.exploding_egg_weight),
            (Item::SlimeEgg, self.slime_egg_weight),
            (Item::TrapRune, self.trap_rune_weight),
            (Item::TeleportRune, self.teleport_rune_weight),
        ]
    }

    /// What the reach of a step's sound is multiplied by.
    pub fn loudness(&self, surface: Surface) -> f32 {
        match surface {
            Surface::Grass => self.grass_loudness,
            Surface::Dirt => self.dirt_loudness,
            Surface::Stone => self.stone_loudness,
            Surface::Wood => self.wood_loudness,
            Surface::Mud => self.mud_loudness,
            Surface::ShallowWater => self.shallow_water_loudness,
            Surface::Snow => self.snow_loudness,
            Surface::DryLeaves => self.dry_leaves_loudness,
        }
    }

    pub fn max_stamina(&self, cursed: bool) -> f32 {
        self.stamina * if cursed { self.curse_strength } else { 1.0 }
    }
}
