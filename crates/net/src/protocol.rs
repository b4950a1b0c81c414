//! Every message, channel and replicated component. Client and server add the same [`plugin`].

use std::time::Duration;

use bevy::prelude::*;
use lightyear::prelude::{
    input::{InputConfig, native::InputPlugin},
    *,
};
use serde::{Deserialize, Serialize};
use witch_career::MatchStats;
use witch_sim::{Body, ChatLine, Notice, Seat, Speech, TICKS_PER_S};

use crate::{
    Digest, Input, ItemChanges, PlayerName, Presses, Snapshot,
    lesson::Lesson,
    lobby::{Lobby, Order, Persona},
};

/// Client and server must agree on this. Raise the last number with any change to what is sent.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+6");
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_S as u64);

/// Ordered and resent, both ways.
pub struct Reliable;
/// For snapshots. A lost one is not worth resending, and a late one still helps to interpolate.
pub struct Unreliable;

#[derive(Debug, Clone, PartialEq, Message, Serialize, Deserialize)]
pub enum ToClient {
    /// The hash of the map and rules to play with. She fetches them over TLS unless she has them.
    Stage(Digest),
    Lobby(Lobby),
    /// A line of the lobby's chat. One from the server or its host has no speaker.
    Chat {
        speaker: Option<PlayerName>,
        line: ChatLine,
    },
    /// It is sent to one who joins or returns during the match, too.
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
    /// The match is over, and its replay, which has this hash, can be fetched over TLS.
    Replay(Digest),
    Closing,
    Dismissed(Dismissal),
    /// All that she has done in this match on this connection. It comes now and then, and at the end.
    MatchStats(MatchStats),
    /// The match is over, and this ghost climbed highest in it.
    BestDuellist(Duellist),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duellist {
    pub seat: Seat,
    /// The highest that she won.
    pub level: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idleness {
    #[default]
    Active,
    Warned,
    /// A bot drives her witch until she does something.
    Replaced,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Dismissal {
    #[error("the server is full")]
    Full,
    #[error("you were kicked from the server")]
    Kicked,
    #[error("you were banned from the server")]
    Banned,
    #[error("you have joined this server again from another window")]
    Replaced,
    #[error("the server dropped you for sending what it cannot use, or too much")]
    Misbehaved,
    #[error("the server dropped you because your connection cannot keep up")]
    TooSlow,
}

#[derive(Debug, Clone, PartialEq, Eq, Message, Serialize, Deserialize)]
pub enum ToServer {
    /// She has the stage with this hash, and can play on it.
    Loaded(Digest),
    Ready(bool),
    /// Between matches.
    Become(Persona),
    Chat(ChatLine),
    Order(Order),
    /// Play the rest at full speed.
    SkipToResult,
    Say(Speech),
    /// As a ghost, she has won this level of the limbo duel. Her word is taken, since only a line of the recap rests on it.
    Duelled(u32),
}

/// The one replicated entity: a living player's own body, sent to her alone. It carries her inputs.
#[derive(Component, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct OwnBody {
    pub body: Body,
    pub answered: Presses,
}

pub fn plugin(app: &mut App) {
    // lightyear's systems return errors for bad traffic, and by default an error is a panic.
    app.set_error_handler(bevy::ecs::error::warn);

    app.add_observer(be_patient);
    // An acknowledgement waits for the other end's next frame, however short the way is.
    let reliable = ChannelMode::OrderedReliable(ReliableSettings { rtt_resend_min_delay: 3 * TICK, ..default() });
    app.add_channel::<Reliable>(ChannelSettings { mode: reliable, ..default() })
        .add_direction(NetworkDirection::Bidirectional);
    app.add_channel::<Unreliable>(ChannelSettings { mode: ChannelMode::UnorderedUnreliable, ..default() })
        .add_direction(NetworkDirection::ServerToClient);

    app.register_message::<ToClient>().add_direction(NetworkDirection::ServerToClient);
    app.register_message::<Snapshot>().add_direction(NetworkDirection::ServerToClient);
    app.register_message::<ToServer>().add_direction(NetworkDirection::ClientToServer);

    app.add_plugins(InputPlugin::<Input> { config: InputConfig { lag_compensation: true, ..default() } });
    app.component::<OwnBody>()
        .replicate()
        .predict()
        .with_rollback_condition(|one, other| one.answered != other.answered || !one.body.is_close_to(&other.body));
}

/// lightyear ignores an acknowledgement that comes after one and a half round trips. Each end sends
/// only once a tick, so on a short link all would be too late, and every message be resent for ever.
fn be_patient(connected: On<Add, Connected>, mut transports: Query<&mut Transport>) {
    if let Ok(mut transport) = transports.get_mut(connected.entity) {
        transport.set_packet_nack_settings(PacketNackSettings { minimum_timeout: Duration::from_secs(1), ..default() });
    }
}
