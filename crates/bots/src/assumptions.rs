//! What bots assume about how people play. `assets/bots.ron` holds the figures and says what each means.

use std::{ops::RangeInclusive, path::Path, sync::LazyLock};

use serde::{Deserialize, Serialize};
use witch_files::{FileError, Flaw, Format, Source, Version, check_given, figures, given};

use crate::{Skill, Style};

const DEFAULTS_PATH: &str = "assets/bots.ron";
const SPREADS: RangeInclusive<f32> = 0.0..=0.9;

figures! {
    Wits, WitsChanges {
        reaction_s: 0.0..=5.0,
        aim_deg: 0.0..=45.0,
        memory_s: 1.0..=600.0,
        tell_s: 1.2..=600.0,
        wariness: 0.01..=10.0,
        patience: 0.0..=10.0,
    }
}

figures! {
    Temper, TemperChanges {
        share: 0.0..=1_000.0,
        wary_m: 0.0..=15.0,
        glance_every_s: 1.0..=600.0,
        alertness: 0.0..=1.0,
        hunch_s: 0.1..=60.0,
        courage: 0.0..=1.0,
        follows_s: 0.0..=3_600.0,
        errand_m: 0.0..=500.0,
        blend_s: 0.0..=60.0,
        patience_s: 0.0..=600.0,
        shy_s: 0.0..=600.0,
    }
}

figures! {
    Habits, HabitsChanges {
        company_m: 1.0..=50.0,
        familiar_s: 0.0..=600.0,
        parted_s: 1.0..=600.0,
        companion_m: 0.0..=10.0,
        apart_m: 0.0..=10.0,
        detour_m: 0.0..=100.0,
        trailing_m: 2.0..=50.0,
        call_every_s: 2.0..=600.0,
        last_of_truce_s: 0.0..=600.0,
        time_for_company_s: 0.0..=600.0,
        throwable_worth: 0.0..=1.0,
        revisit_s: 5.0..=3_600.0,
        between_throws_s: 1.0..=600.0,
        charge_m: 0.0..=50.0,
        haste_weight: 0.0..=1.0,
        creep_m: 0.0..=50.0,
        creep_weight: 0.0..=1.0,
        calming: 0.01..=10.0,
        earshot_m: 0.0..=50.0,
        sidle_m: 0.0..=50.0,
        at_her_back_m: 0.1..=50.0,
        threat_m: 1.0..=50.0,
        threat_s: 0.5..=600.0,
        face_threat_m: 0.0..=50.0,
        stab_m: 0.0..=50.0,
        ally_m: 0.0..=50.0,
        rally_s: 0.0..=600.0,
        hide_within_m: 0.0..=500.0,
        unseen_m: 0.0..=50.0,
        bolt_m: 0.0..=50.0,
        visited_s: 1.0..=3_600.0,
        desperate_s: 0.0..=600.0,
        loiter_m: 1.0..=50.0,
        witness_m: 0.1..=50.0,
        sprint_m: 0.0..=50.0,
        blows_in_hand: 0.0..=10.0,
        echo_s: 0.0..=600.0,
        trail_s: 0.0..=600.0,
        along_scent_m: 0.0..=100.0,
        aside_m: 0.0..=100.0,
        early_s: 0.0..=600.0,
        queue_m: 3.0..=50.0,
        heeds_summons_s: 0.0..=600.0,
        heeds_mist_s: 0.0..=600.0,
        guard_s: 0.0..=600.0,
        mischief: 0.0..=1.0,
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AssumptionsFile {
    version: Version,
    #[serde(deserialize_with = "given")]
    spread: Option<f32>,
    easy: WitsChanges,
    normal: WitsChanges,
    hard: WitsChanges,
    hider: TemperChanges,
    cooperator: TemperChanges,
    stalker: TemperChanges,
    looter: TemperChanges,
    habits: HabitsChanges,
}

impl AssumptionsFile {
    fn over(&self, base: &Assumptions) -> Assumptions {
        Assumptions {
            spread: self.spread.unwrap_or(base.spread),
            easy: base.easy.changed(&self.easy),
            normal: base.normal.changed(&self.normal),
            hard: base.hard.changed(&self.hard),
            hider: base.hider.changed(&self.hider),
            cooperator: base.cooperator.changed(&self.cooperator),
            stalker: base.stalker.changed(&self.stalker),
            looter: base.looter.changed(&self.looter),
            habits: base.habits.changed(&self.habits),
        }
    }
}

impl Format for AssumptionsFile {
    const KIND: &'static str = "assumptions";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        check_given("spread", self.spread, SPREADS)?;
        for (skill, wits) in Skill::ALL.into_iter().zip([&self.easy, &self.normal, &self.hard]) {
            wits.check().map_err(|flaw| flaw.inside(&[&skill.name().to_lowercase()]))?;
        }
        let tempers = [&self.hider, &self.cooperator, &self.stalker, &self.looter];
        for (style, temper) in Style::PLAYED.into_iter().zip(tempers) {
            temper.check().map_err(|flaw| flaw.inside(&[style.name()]))?;
        }
        self.habits.check().map_err(|flaw| flaw.inside(&["habits"]))?;
        if tempers.iter().all(|temper| temper.share == Some(0.0)) {
            return Err(Flaw::in_field("share", "every style's `share` is 0; one must have more").inside(&["looter"]));
        }
        Ok(())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Assumptions {
    pub(crate) spread: f32,
    easy: Wits,
    normal: Wits,
    hard: Wits,
    hider: Temper,
    cooperator: Temper,
    stalker: Temper,
    looter: Temper,
    pub(crate) habits: Habits,
}

static DEFAULTS: LazyLock<Assumptions> = LazyLock::new(|| {
    let [easy, normal, hard] = [Wits::default(); 3];
    let [hider, cooperator, stalker, looter] = [Temper::default(); 4];
    let habits = Habits::default();
    let nothing = Assumptions { spread: 0.0, easy, normal, hard, hider, cooperator, stalker, looter, habits };
    Source::parse_builtin::<AssumptionsFile>(DEFAULTS_PATH).over(&nothing)
});

impl Default for Assumptions {
    fn default() -> Self {
        DEFAULTS.clone()
    }
}

/// One thing that a study can vary.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Assumption {
    /// The figure of that name, in every skill, every style or the habits.
    Figure(&'static str),
    Share(Style),
}

impl Assumption {
    pub fn all() -> impl Iterator<Item = Self> {
        let names = Wits::NAMES.iter().chain(Temper::NAMES).chain(Habits::NAMES).chain(&["spread"]);
        // `patience` only multiplies `patience_s`, and shares that all grow alike change nothing.
        let figures = names.filter(|name| !["patience", "share"].contains(name)).map(|name| Self::Figure(name));
        figures.chain(Style::PLAYED.map(Self::Share))
    }

    pub fn name(self) -> String {
        match self {
            Self::Figure(name) => name.to_owned(),
            Self::Share(style) => format!("{}.share", style.name()),
        }
    }
}

impl Assumptions {
    /// The defaults as a commented file.
    pub fn default_source() -> Source {
        Source::builtin(DEFAULTS_PATH).expect("the built-in assumptions are embedded")
    }

    /// The defaults, changed by a file on disk.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::parse(&Source::open::<AssumptionsFile>(path)?)
    }

    /// The defaults, changed by whatever `source` names.
    pub fn parse(source: &Source) -> Result<Self, FileError> {
        Ok(source.parse::<AssumptionsFile>()?.over(&DEFAULTS))
    }

    /// Multiplies one assumption, as far as its range allows.
    pub fn scale(&mut self, assumption: Assumption, factor: f32) {
        let tempers = [&mut self.hider, &mut self.cooperator, &mut self.stalker, &mut self.looter];
        match assumption {
            Assumption::Figure("spread") => self.spread = (self.spread * factor).min(*SPREADS.end()),
            Assumption::Figure(name) => {
                self.habits.scale(name, factor);
                for temper in tempers {
                    temper.scale(name, factor);
                }
                for wits in [&mut self.easy, &mut self.normal, &mut self.hard] {
                    wits.scale(name, factor);
                }
            }
            Assumption::Share(style) => {
                for (played, temper) in Style::PLAYED.into_iter().zip(tempers) {
                    if played == style {
                        temper.scale("share", factor);
                    }
                }
            }
        }
    }

    pub(crate) fn wits(&self, skill: Skill) -> Wits {
        [self.easy, self.normal, self.hard][skill as usize]
    }

    /// In all but its one habit, a baseline is the style nearest to it.
    pub(crate) fn temper(&self, style: Style) -> Temper {
        match style {
            Style::Hider | Style::Hermit => self.hider,
            Style::Cooperator | Style::Huddler => self.cooperator,
            Style::Stalker => self.stalker,
            Style::Looter | Style::Statue | Style::Berserker => self.looter,
        }
    }
}
