//! Who a bot is for a whole match: how well she plays, and in what way.

use std::str::FromStr;

use rand::{RngExt, rngs::ChaCha12Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::assumptions::{Assumptions, Temper, Wits};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Normal", "Hard"][self as usize]
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(text)).ok_or("write easy, normal or hard")
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Trusts nobody, and spends each round in a hiding spot.
    Hider,
    /// Keeps to a trio, and joins pincers.
    Cooperator,
    /// Stays near others without alarming them, and waits for a lone back.
    Stalker,
    /// Never stops collecting, and throws on a hunch.
    Looter,
    /// Never moves.
    Statue,
    /// Strikes everyone.
    Berserker,
    /// Hides, and never tends.
    Hermit,
    /// Never leaves the crowd.
    Huddler,
}

impl Style {
    /// The styles that fill a match.
    pub const PLAYED: [Self; 4] = [Self::Hider, Self::Cooperator, Self::Stalker, Self::Looter];
    /// The styles that ought not to pay. Only a balance study uses them.
    pub const BASELINES: [Self; 4] = [Self::Statue, Self::Berserker, Self::Hermit, Self::Huddler];

    pub fn name(self) -> &'static str {
        ["hider", "cooperator", "stalker", "looter", "statue", "berserker", "hermit", "huddler"][self as usize]
    }
}

/// What is asked of a new bot.
#[derive(Debug, Clone, Default)]
pub struct Character {
    pub skill: Skill,
    /// Drawn by the styles' shares when absent.
    pub style: Option<Style>,
    pub assumptions: Assumptions,
}

impl Character {
    pub fn of_skill(skill: Skill) -> Self {
        Self { skill, ..Self::default() }
    }

    pub fn of_style(style: Style) -> Self {
        Self { style: Some(style), ..Self::default() }
    }

    /// Her own figures: her style's, each a little off, and scaled by her skill.
    pub(crate) fn draw(&self, random: &mut ChaCha12Rng) -> (Style, Wits, Temper) {
        let assumed = &self.assumptions;
        let drawn = Style::PLAYED.choose_weighted(random, |&style| assumed.temper(style).share);
        let style = self.style.or(drawn.ok().copied()).unwrap_or(Style::Looter);
        let wits = assumed.wits(self.skill);
        let temper = assumed.temper(style);
        let mut about = |figure: f32| figure * (1.0 + assumed.spread * random.random_range(-1.0..1.0));
        let temper = Temper {
            wary_m: about(temper.wary_m),
            glance_every_s: about(temper.glance_every_s) / wits.wariness,
            alertness: (temper.alertness * wits.wariness).min(1.0),
            hunch_s: about(temper.hunch_s),
            follows_s: about(temper.follows_s),
            errand_m: about(temper.errand_m),
            blend_s: about(temper.blend_s),
            patience_s: about(temper.patience_s) * wits.patience,
            ..temper
        };
        (style, wits, temper)
    }
}
