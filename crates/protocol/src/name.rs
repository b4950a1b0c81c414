use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use witch_files::{looks_alike, looks_blank, pasted_line, short_text};

/// A name that is safe to show anywhere: 1 to 24 characters of any script, with no controls.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayerName(String);

impl Default for PlayerName {
    fn default() -> Self {
        Self("Witch".into())
    }
}

impl PlayerName {
    pub const MAX_CHARACTERS: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Saved settings may hold such a name, which a server replaces.
    pub fn is_blank(&self) -> bool {
        looks_blank(&self.0)
    }

    /// Whether a reader would take the two for one name.
    pub fn is_like(&self, other: &str) -> bool {
        looks_alike(&self.0, other)
    }

    /// This name with a number after it, shortened to make room if need be.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        Self(self.0.chars().take(Self::MAX_CHARACTERS - suffix.len()).chain(suffix.chars()).collect())
    }
}

/// For what a person has typed or pasted.
impl FromStr for PlayerName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = Self::try_from(pasted_line(text))?;
        if name.is_blank() { Err("a name needs a letter or a sign that can be seen".into()) } else { Ok(name) }
    }
}

impl TryFrom<String> for PlayerName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        short_text("a name", &text, Self::MAX_CHARACTERS).map(Self)
    }
}

impl From<PlayerName> for String {
    fn from(name: PlayerName) -> Self {
        name.0
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
