//! What players say to each other.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The limit on chat: nobody is heard more than this many times in [`CHAT_WINDOW_S`] seconds.
pub const CHAT_LINES_PER_WINDOW: usize = 5;
pub const CHAT_WINDOW_S: f32 = 5.0;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Speech {
    Phrase(Phrase),
    Line(ChatLine),
}

/// A set phrase, which bots understand too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phrase {
    FollowMe,
    /// Said of the witch in sight whom the speaker faces most squarely.
    ItsHer,
    StrikeNow,
    NotMe,
    WatchMyBack,
}

impl Phrase {
    pub const ALL: [Self; 5] = [Self::FollowMe, Self::ItsHer, Self::StrikeNow, Self::NotMe, Self::WatchMyBack];

    pub fn words(self) -> &'static str {
        match self {
            Self::FollowMe => "Follow me",
            Self::ItsHer => "It's her",
            Self::StrikeNow => "Strike now",
            Self::NotMe => "Not me",
            Self::WatchMyBack => "Watch my back",
        }
    }
}

/// A line that is safe to show anywhere: 1 to 200 characters of any script, with no controls.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ChatLine(String);

impl ChatLine {
    pub const MAX_CHARACTERS: usize = 200;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// For what a person has typed or pasted.
impl FromStr for ChatLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        witch_files::pasted_line(text).try_into()
    }
}

impl TryFrom<String> for ChatLine {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        witch_files::short_text("a chat line", &text, Self::MAX_CHARACTERS).map(Self)
    }
}
