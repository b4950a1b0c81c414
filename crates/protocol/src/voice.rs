//! Voice chat. It travels unreliably, and the server passes it on without decoding it.

use std::str::FromStr;

use bevy::prelude::Message;
use serde::{Deserialize, Serialize};
use witch_sim::{VoiceReach, VoiceSource};

use crate::lobby::GuestId;

pub const FRAMES_PER_S: u32 = 50;
/// A listener is sent no more voices than this at once.
pub const MAX_VOICES: usize = 4;

/// Who hears whom in a match. Between matches all hear all, unless it is off.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum VoiceRule {
    #[default]
    Proximity,
    Everyone,
    Off,
}

impl VoiceRule {
    pub const ALL: [Self; 3] = [Self::Proximity, Self::Everyone, Self::Off];

    pub fn reach(self) -> Option<VoiceReach> {
        match self {
            Self::Proximity => Some(VoiceReach::Earshot),
            Self::Everyone => Some(VoiceReach::Everywhere),
            Self::Off => None,
        }
    }
}

impl FromStr for VoiceRule {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let is_named = |rule: &Self| format!("{rule:?}").eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named).ok_or("voice is `proximity`, `everyone` or `off`")
    }
}

/// 20 ms of Opus. Every packet has one size, which so tells nothing of the speaker or the words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub struct OpusPacket(Vec<u8>);

impl OpusPacket {
    /// 22.4 kbit/s.
    pub const BYTES: usize = 56;

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl From<[u8; Self::BYTES]> for OpusPacket {
    fn from(bytes: [u8; Self::BYTES]) -> Self {
        Self(bytes.into())
    }
}

impl TryFrom<Vec<u8>> for OpusPacket {
    type Error = &'static str;

    fn try_from(bytes: Vec<u8>) -> Result<Self, Self::Error> {
        if bytes.len() == Self::BYTES { Ok(Self(bytes)) } else { Err("a frame of voice has the wrong size") }
    }
}

/// From a speaker to the server.
#[derive(Debug, Clone, PartialEq, Eq, Message, Serialize, Deserialize)]
pub struct SpokenFrame {
    /// It goes up by one each time that the speaker begins to talk. Both numbers wrap.
    pub utterance: u8,
    pub sequence: u8,
    pub packet: OpusPacket,
}

/// From the server to a listener.
#[derive(Debug, Clone, PartialEq, Eq, Message, Serialize, Deserialize)]
pub struct HeardFrame {
    /// Random, and this listener's alone. It is new at each utterance, and as the speaker enters or leaves sight.
    /// It always takes two bytes, since the transport sorts messages by their size.
    #[serde(with = "postcard::fixint::le")]
    pub handle: u16,
    /// Counted from the handle's first frame.
    pub sequence: u8,
    pub speaker: Speaker,
    pub packet: OpusPacket,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speaker {
    /// Neither the speaker nor the listener is playing a match.
    Guest(GuestId),
    Player(VoiceSource),
}

/// How many steps `later` is after `earlier`, for numbers that wrap. It is negative if it is before.
pub fn steps_between(earlier: u8, later: u8) -> i8 {
    later.wrapping_sub(earlier).cast_signed()
}
