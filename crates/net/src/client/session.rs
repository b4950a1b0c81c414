//! What the server has said: the map and rules, who is in the lobby, and which match is on.

use std::sync::Arc;

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_files::{FileError, Source, printable};
use witch_map::Map;
use witch_sim::{Fall, Rules, Seat};

use super::{Perception, Receive, perception::Inbox};
use crate::{
    PlayerName, Snapshot,
    protocol::{Lobby, Reliable, ToClient, ToServer},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>()
        .add_message::<ToServer>()
        .add_message::<ToClient>()
        .add_message::<Snapshot>()
        .add_systems(PreUpdate, (decode::<ToClient>, decode::<Snapshot>, listen, watch_link).chain().in_set(Receive))
        .add_systems(PostUpdate, send.before(MessageSystems::Send));
}

#[derive(Resource, Default)]
pub struct Session {
    pub lobby: Lobby,
    /// The match that is on, or else the last one.
    pub playing: Option<Playing>,
    /// Set once, when the session is over.
    pub ending: Option<Result<Ending, SessionError>>,
}

/// The server's map and rules. The resource is there once they have arrived.
#[derive(Resource, Clone)]
pub struct Stage {
    pub map: Arc<Map>,
    pub rules: Arc<Rules>,
}

pub struct Playing {
    pub number: u32,
    pub names: Vec<PlayerName>,
    /// Hers, if she has had one in this match.
    pub seat: Option<Seat>,
    /// Every round's ending, once the match is over.
    pub recap: Option<Vec<Fall>>,
}

impl Playing {
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("?", PlayerName::as_str)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Left,
    ServerClosed,
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum SessionError {
    #[error("the server let us in over TCP, but does not answer over UDP; is a firewall in the way?")]
    NoUdp,
    #[error("the server is full")]
    Full,
    #[error("the connection to the server was lost")]
    Lost,
    #[error("the server sent something unusable: {}", printable(.0))]
    Nonsense(String),
}

impl Session {
    pub(super) fn fail(&mut self, error: SessionError) {
        self.ending.get_or_insert(Err(error));
    }
}

fn decode<M: bevy::prelude::Message>(mut receiver: Single<&mut MessageReceiver<M>>, mut decoded: MessageWriter<M>) {
    decoded.write_batch(receiver.receive());
}

pub(super) fn listen(
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut inbox: ResMut<Inbox>,
    mut perception: ResMut<Perception>,
    mut messages: MessageReader<ToClient>,
) {
    for message in messages.read().cloned() {
        match message {
            ToClient::Stage { map, rules } => match read_stage(map, rules) {
                Ok(stage) => commands.insert_resource(stage),
                Err(error) => session.fail(SessionError::Nonsense(error.to_string())),
            },
            ToClient::Lobby(lobby) => session.lobby = lobby,
            ToClient::MatchBegins { number, names } => {
                session.playing = Some(Playing { number, names, seat: None, recap: None });
                (*inbox, *perception) = Default::default();
            }
            ToClient::Notices { tick, notices } => {
                inbox.notices.extend(notices.into_iter().map(|notice| (tick, notice)))
            }
            ToClient::Items { tick, changes } => inbox.item_changes.push_back((tick, changes)),
            ToClient::Closing => _ = session.ending.get_or_insert(Ok(Ending::ServerClosed)),
        }
    }
}

fn read_stage(map: String, rules: String) -> Result<Stage, FileError> {
    Ok(Stage {
        map: Arc::new(Map::assemble(Source::new("its map", map).parse()?)?),
        rules: Arc::new(Rules::parse(&Source::new("its rules", rules))?),
    })
}

fn watch_link(mut session: ResMut<Session>, link: Single<(Option<&Disconnected>, Has<RemoteId>), With<Client>>) {
    let (Some(Disconnected { reason }), was_connected) = *link else { return };
    session.fail(match reason {
        _ if was_connected => SessionError::Lost,
        DisconnectedReason::TransportError(state) if state == "ConnectionDenied" => SessionError::Full,
        _ => SessionError::NoUdp,
    });
}

fn send(mut messages: MessageReader<ToServer>, mut sender: Single<&mut MessageSender<ToServer>, With<Connected>>) {
    messages.read().for_each(|message| sender.send::<Reliable>(message.clone()));
}
