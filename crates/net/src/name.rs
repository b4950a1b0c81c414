use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

const MAX_CHARACTERS: usize = 24;

/// A name that is safe to show anywhere: 1 to 24 characters of any script, with no controls.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// This name with a number after it, shortened to make room if need be.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        Self(self.0.chars().take(MAX_CHARACTERS - suffix.len()).chain(suffix.chars()).collect())
    }
}

impl FromStr for PlayerName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        witch_files::short_text("a name", text, MAX_CHARACTERS).map(Self)
    }
}

impl TryFrom<String> for PlayerName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
