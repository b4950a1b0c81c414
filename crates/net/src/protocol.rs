//! Every message, channel and replicated component. Client and server add the same [`plugin`].

use std::time::Duration;

use bevy::prelude::*;
use lightyear::prelude::{
    input::{InputConfig, native::InputPlugin},
    *,
};
use serde::{Deserialize, Serialize};
use witch_sim::{Body, Notice, Speech, TICKS_PER_S};

use crate::{Input, ItemChanges, PlayerName, Presses, Snapshot};

/// Client and server must agree on this. Raise the last number with any change to what is sent.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+2");
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_S as u64);

/// Ordered and resent, both ways.
pub struct Reliable;
/// For snapshots. A lost one is not worth resending, and a late one still helps to interpolate.
pub struct Unreliable;

#[derive(Debug, Clone, PartialEq, Message, Serialize, Deserialize)]
pub enum ToClient {
    /// The packed map and the rules, as text for the one reader of files.
    Stage {
        map: String,
        rules: String,
    },
    Lobby(Lobby),
    /// Names are in seat order.
    MatchBegins {
        number: u32,
        names: Vec<PlayerName>,
    },
    Notices {
        tick: u32,
        notices: Vec<Notice>,
    },
    Items {
        tick: u32,
        changes: ItemChanges,
    },
    Closing,
}

#[derive(Debug, Clone, PartialEq, Eq, Message, Serialize, Deserialize)]
pub enum ToServer {
    Ready(bool),
    /// Play the rest at full speed.
    SkipToResult,
    Say(Speech),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order that they joined.
    pub guests: Vec<LobbyGuest>,
    /// Which of them the receiver is.
    pub you: usize,
    pub min_humans: usize,
    /// Bots fill a match up to this size.
    pub players: usize,
}

impl Lobby {
    pub fn am_ready(&self) -> bool {
        self.guests.get(self.you).is_some_and(|guest| guest.ready)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyGuest {
    pub name: PlayerName,
    pub ready: bool,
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

    let reliable = ChannelMode::OrderedReliable(ReliableSettings::default());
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
