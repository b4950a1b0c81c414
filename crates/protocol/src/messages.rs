//! The messages of a connection, and its one replicated component.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use witch_career::MatchStats;
use witch_sim::{Body, ChatLine, FamiliarDeed, MIN_PLAYERS, Notice, RoundLayout, Seat, Speech};

use crate::{
    digest::Digest,
    evening::Standings,
    input::Presses,
    item_changes::ItemChanges,
    lesson::Lesson,
    lobby::{GuestId, LeaderCommand, LinkReport, Lobby, Persona},
    name::PlayerName,
};

#[derive(Debug, Clone, PartialEq, Message, Serialize, Deserialize)]
pub enum ToClient {
    /// The hash of the map and rules to play with. The client downloads them unless it has them.
    Stage(Digest),
    Lobby(Lobby),
    /// A line of the lobby's chat. One from the server or its host has no speaker.
    Chat {
        speaker: Option<PlayerName>,
        line: ChatLine,
    },
    /// Also sent to a client that joins or returns during the match.
    MatchBegins {
        number: u32,
        /// In seat order.
        players: Vec<Persona>,
        seat: Option<Seat>,
    },
    /// Someone has taken a bot's seat.
    Players(Vec<Persona>),
    Idleness(Idleness),
    Notices {
        tick: u32,
        notices: Vec<Notice>,
    },
    Items {
        tick: u32,
        changes: ItemChanges,
    },
    Lesson(Lesson),
    /// The match is over, and its replay, which has this hash, can be downloaded.
    Replay(Digest),
    Closing,
    Announced(Announcement),
    Dismissed(Dismissal),
    Denied(Denial),
    /// All that the player has done in this match on this connection. Sent now and then, and at the end.
    MatchStats(MatchStats),
    /// The match is over, and this ghost climbed highest in it.
    BestDuellist(Duellist),
    /// Sent now and then between matches, and empty once one begins.
    Links(Vec<LinkReport>),
    /// The part of the view that changes only from round to round.
    Layout(RoundLayout),
    /// They change only as a match ends, or they would name a killer.
    Standings(Standings),
    /// Whether the host has muted this client, so that its player is never wrongly shown as heard.
    Muted(bool),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duellist {
    pub seat: Seat,
    /// The highest level that this ghost won.
    pub level: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idleness {
    #[default]
    Active,
    Warned,
    /// A bot drives the player's witch until the player does something.
    Replaced,
}

/// Why the server ends a connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Dismissal {
    #[error("the server is full")]
    Full,
    #[error("you were kicked from the server")]
    Kicked,
    #[error("you were banned from the server")]
    Banned,
    #[error("the other players voted you out; you can come back in ten minutes")]
    VotedOut,
    #[error("the server has stopped admitting newcomers")]
    NotAdmitted,
    #[error("you have joined this server again from another window")]
    Replaced,
    #[error("the server dropped you for sending what it cannot use, or too much")]
    Misbehaved,
    #[error("the server dropped you because your connection cannot keep up")]
    TooSlow,
}

/// Why the server did not do what a connected client asked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Denial {
    #[error("Too fast: nobody heard that")]
    ChatTooFast,
    #[error("Too fast: that was not done")]
    CommandTooFast,
    #[error("That must wait until the match is over")]
    MatchIsOn,
    /// The cause may name the host's files, so only the server's log has it.
    #[error("That cannot be played here; the server's log says why")]
    Unplayable,
    #[error("A match on this map takes {MIN_PLAYERS} to {most} players")]
    PlayerCount { most: usize },
    #[error("You cannot kick yourself")]
    SelfKick,
    #[error("This server does not allow that")]
    NotAllowed,
    #[error("The host has muted you: nobody heard that")]
    Muted,
    #[error("A ghost cannot vote against the living")]
    GhostVote,
}

/// What the server tells its guests of itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Announcement {
    /// The client forgets the match.
    #[error("The host has ended the match")]
    MatchEnded,
    #[error("The server closes after this match")]
    Draining,
    #[error("{voter} votes to kick {target}: {votes} of the {needed} votes needed. Vote under Players")]
    Vote { voter: PlayerName, target: PlayerName, votes: usize, needed: usize },
    /// For the voter alone, during a match. A public vote would reach players who are out of earshot.
    #[error("Your vote to kick {0} counts for a minute. During a match, nobody is told of it")]
    SecretVote(PlayerName),
    #[error("{0} is voted out")]
    VotedOut(PlayerName),
}

#[derive(Debug, Clone, PartialEq, Message, Serialize, Deserialize)]
pub enum ToServer {
    /// The client has the stage with this hash, and can play on it.
    Loaded(Digest),
    Ready(bool),
    /// Ignored while the player is in a match.
    SetPersona(Persona),
    Chat(ChatLine),
    LeaderCommand(LeaderCommand),
    /// Play the rest at full speed.
    SkipToResult,
    Say(Speech),
    VoteKick(GuestId),
    /// The player is using a menu, and so is not away.
    Active,
    /// A ghost has won this level of the limbo duel. The client is trusted, since only a line of the recap rests on it.
    Duelled(u32),
    Familiar(FamiliarDeed),
    /// Stops the match or lets it go on. Only a player who is alone with bots on a private server is obeyed.
    Pause(bool),
    /// All whose voices this client does not want. Only the server knows whose an unseen voice is.
    MuteVoices(Vec<GuestId>),
}

/// The one replicated entity: a living player's own body, sent to that client alone. It carries the client's inputs.
#[derive(Component, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct OwnBody {
    #[serde(with = "crate::sparse")]
    pub body: Body,
    /// The presses that have been acted on, so that each happens once, even after a rollback.
    pub handled_presses: Presses,
}
