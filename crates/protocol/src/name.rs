use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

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

    /// Whether a reader would take the two for one name.
    pub fn is_like(&self, other: &str) -> bool {
        let letters =
            |name: &str| name.to_lowercase().replace(|letter: char| letter.is_whitespace() || is_invisible(letter), "");
        letters(&self.0) == letters(other)
    }

    /// This name with a number after it, shortened to make room if need be.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        Self(self.0.chars().take(Self::MAX_CHARACTERS - suffix.len()).chain(suffix.chars()).collect())
    }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{FEFF}')
}

impl FromStr for PlayerName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        witch_files::short_text("a name", text, Self::MAX_CHARACTERS).map(Self)
    }
}

impl TryFrom<String> for PlayerName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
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
