//! Who is waiting for a match, how each looks, and what the leader has picked.

use serde::{Deserialize, Serialize};
use witch_career::Attire;
use witch_replay::Player;
use witch_sim::RuleChange;

use crate::{name::PlayerName, voice::VoiceRule};
pub use witch_bots::Skill;

/// How many colours of robe there are.
pub const ROBES: u8 = 16;

/// Classes differ in looks only. Replays store their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Class {
    Druid,
    Pyromancer,
    Seer,
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Druid, Self::Pyromancer, Self::Seer];
}

/// All that others know of someone. A bot has one too.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    pub name: PlayerName,
    /// Below [`ROBES`].
    pub robe: u8,
    pub class: Class,
    pub attire: Attire,
}

impl From<&Persona> for Player {
    fn from(persona: &Persona) -> Self {
        let attire = persona.attire.keys().collect();
        Self { name: persona.name.to_string(), robe: persona.robe, class: persona.class as u8, attire }
    }
}

impl From<&Player> for Persona {
    fn from(player: &Player) -> Self {
        let class = Class::ALL[usize::from(player.class) % Class::ALL.len()];
        let attire = player.attire.iter().cloned().collect();
        Self { name: player.name.parse().unwrap_or_default(), robe: player.robe % ROBES, class, attire }
    }
}

/// Counts up, so the lowest has been there longest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GuestId(pub u32);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub server_name: String,
    /// In the order that they joined.
    pub guests: Vec<LobbyGuest>,
    pub you: GuestId,
    pub leader: Option<GuestId>,
    /// Whoever hosts from the game's menu, and may do all that a leader may at any time.
    pub owner: Option<GuestId>,
    pub leader_may: Vec<LeaderRight>,
    pub is_locked: bool,
    pub allows_vote_kick: bool,
    pub min_humans: usize,
    /// Bots fill a match up to this size.
    pub players: usize,
    pub skill: Skill,
    pub voice: VoiceRule,
    pub map: Choice,
    pub rules: Choice,
    /// How many seconds until the match begins, ready or not.
    pub countdown_s: Option<u32>,
    /// The number of the match that is on, or whose result is being shown.
    pub match_number: Option<u32>,
}

impl Lobby {
    pub fn me(&self) -> Option<&LobbyGuest> {
        self.guests.iter().find(|guest| guest.id == self.you)
    }

    pub fn am_leader(&self) -> bool {
        self.leader == Some(self.you)
    }

    pub fn am_owner(&self) -> bool {
        self.owner == Some(self.you)
    }

    /// Whether this client may use that right now.
    pub fn may(&self, right: LeaderRight) -> bool {
        self.am_owner() || self.am_leader() && self.leader_may.contains(&right)
    }
}

/// What a server's host can let the leader do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LeaderRight {
    Map,
    Rules,
    Bots,
    Skill,
    Kick,
    Countdown,
    Voice,
}

impl LeaderRight {
    pub const ALL: [Self; 7] =
        [Self::Map, Self::Rules, Self::Bots, Self::Skill, Self::Kick, Self::Countdown, Self::Voice];
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyGuest {
    pub id: GuestId,
    pub persona: Persona,
    pub ready: bool,
}

/// How a guest is connected. Nobody is told during a match, where it would show whose witch a bot has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkReport {
    pub guest: GuestId,
    pub route: Route,
    pub round_trip_ms: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Route {
    /// The guest is in the server's own process.
    Local,
    Direct,
    Relayed,
    /// Nothing has come from the guest lately.
    Silent,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub picked: String,
    pub offered: Vec<String>,
}

/// What the leader may ask for between matches. The owner may ask too, and during a match can still kick, lock and end it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum LeaderCommand {
    /// One of the offered maps.
    Map(String),
    /// One of the offered rules.
    Rules(String),
    /// The standard rules, with these changes.
    OwnRules(Vec<RuleChange>),
    Players(usize),
    Skill(Skill),
    Kick(GuestId),
    /// Begins the countdown, or calls it off.
    CountDown(bool),
    /// Passes the lead on.
    Lead(GuestId),
    /// The owner's alone.
    Lock(bool),
    /// The owner's alone. It goes back to the lobby with no result.
    EndMatch,
    Voice(VoiceRule),
}
