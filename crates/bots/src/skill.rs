//! How good a bot is. `assets/bot_skills.ron` says what each figure means.

use std::{str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};
use witch_files::{Format, Source, Version};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wits {
    pub reaction_s: f32,
    pub aim_deg: f32,
    pub memory: f32,
    pub wariness: f32,
    pub patience: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Skills {
    #[serde(default)]
    version: Version,
    easy: Wits,
    normal: Wits,
    hard: Wits,
}

impl Format for Skills {
    const KIND: &'static str = "skills";

    fn version(&self) -> Version {
        self.version
    }
}

static SKILLS: LazyLock<Skills> = LazyLock::new(|| Source::parse_builtin("assets/bot_skills.ron"));

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Normal", "Hard"][self as usize]
    }

    pub(crate) fn wits(self) -> Wits {
        [SKILLS.easy, SKILLS.normal, SKILLS.hard][self as usize]
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(text)).ok_or("write easy, normal or hard")
    }
}
