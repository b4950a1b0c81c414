//! What the server has said: who is in the lobby, and which match is on.

use std::collections::VecDeque;

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_career::MatchStats;
use witch_files::printable;
use witch_sim::{ChatLine, Fall, MAX_PLAYERS, Seat};

use super::{Perception, Receive, perception::Inbox};
use crate::{
    Digest, PlayerName, Snapshot,
    lesson::Lesson,
    lobby::{Lobby, Persona},
    protocol::{Dismissal, Duellist, Idleness, Reliable, ToClient, ToServer},
};

const CHAT_LINES_KEPT: usize = 50;
/// Far more than any honest server has waiting for her timeline.
const MAX_WAITING: usize = 100_000;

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
    /// The lobby's, oldest first. A line from the server or its host has no speaker.
    pub chat: VecDeque<(Option<PlayerName>, ChatLine)>,
    /// The match that is on, or else the last one.
    pub playing: Option<Playing>,
    /// Set once, when the session is over.
    pub ending: Option<Result<Ending, SessionError>>,
}

pub struct Playing {
    pub number: u32,
    /// In seat order.
    pub players: Vec<Persona>,
    pub idleness: Idleness,
    /// Hers, if she has had one in this match.
    pub seat: Option<Seat>,
    /// Every round's ending, once the match is over.
    pub recap: Option<Vec<Fall>>,
    /// The hash of its replay, once that can be fetched.
    pub replay: Option<Digest>,
    /// In the tutorial.
    pub lesson: Option<Lesson>,
    pub stats: MatchStats,
    pub best_duellist: Option<Duellist>,
}

impl Playing {
    pub fn new(number: u32, players: Vec<Persona>, seat: Option<Seat>) -> Self {
        let (idleness, recap, replay, lesson, stats, best_duellist) = default();
        Self { number, players, idleness, seat, recap, replay, lesson, stats, best_duellist }
    }

    /// The index of her colour.
    pub fn robe(&self, seat: Seat) -> usize {
        self.players.get(seat.index()).map_or(0, |player| player.robe.into())
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.players.get(seat.index()).map_or("?", |player| player.name.as_str())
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
    #[error(transparent)]
    Dismissed(Dismissal),
    #[error("cannot fetch the server's map: {0}")]
    NoStage(String),
    #[error("the connection to the server was lost; join again with the same --name to take your witch back")]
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
    mut session: ResMut<Session>,
    mut inbox: ResMut<Inbox>,
    mut perception: ResMut<Perception>,
    mut messages: MessageReader<ToClient>,
) {
    for message in messages.read().cloned() {
        match message {
            // What she last saw was on another map.
            ToClient::Stage(_) => (inbox.snapshots, *perception) = Default::default(),
            ToClient::MatchBegins { players, .. } | ToClient::Players(players) if players.len() > MAX_PLAYERS => {
                session.fail(SessionError::Nonsense("too many players".into()))
            }
            ToClient::Lobby(lobby) => session.lobby = lobby,
            ToClient::Chat { speaker, line } => {
                session.chat.push_back((speaker, line));
                if session.chat.len() > CHAT_LINES_KEPT {
                    session.chat.pop_front();
                }
            }
            ToClient::MatchBegins { number, players, seat } => {
                session.playing = Some(Playing::new(number, players, seat));
                (*inbox, *perception) = Default::default();
            }
            ToClient::Players(players) => _ = session.playing.as_mut().map(|playing| playing.players = players),
            ToClient::Idleness(idleness) => _ = session.playing.as_mut().map(|playing| playing.idleness = idleness),
            ToClient::Lesson(lesson) => _ = session.playing.as_mut().map(|playing| playing.lesson = Some(lesson)),
            ToClient::Replay(hash) => _ = session.playing.as_mut().map(|playing| playing.replay = Some(hash)),
            ToClient::MatchStats(stats) => _ = session.playing.as_mut().map(|playing| playing.stats = stats),
            ToClient::BestDuellist(best) => {
                _ = session.playing.as_mut().map(|playing| playing.best_duellist = Some(best))
            }
            ToClient::Dismissed(why) => session.fail(SessionError::Dismissed(why)),
            _ if inbox.notices.len() + inbox.item_changes.len() + inbox.items.len() > MAX_WAITING => {
                session.fail(SessionError::Nonsense("more than can be shown".into()))
            }
            ToClient::Notices { tick, notices } => {
                inbox.notices.extend(notices.into_iter().map(|notice| (tick, notice)))
            }
            ToClient::Items { tick, changes } => inbox.item_changes.push_back((tick, changes)),
            ToClient::Closing => _ = session.ending.get_or_insert(Ok(Ending::ServerClosed)),
        }
    }
}

fn watch_link(mut session: ResMut<Session>, link: Single<(Option<&Disconnected>, Has<RemoteId>), With<Client>>) {
    let (Some(Disconnected { reason }), was_connected) = *link else { return };
    session.fail(match reason {
        _ if was_connected => SessionError::Lost,
        DisconnectedReason::TransportError(state) if state == "ConnectionDenied" => {
            SessionError::Dismissed(Dismissal::Full)
        }
        _ => SessionError::NoUdp,
    });
}

fn send(mut messages: MessageReader<ToServer>, mut sender: Single<&mut MessageSender<ToServer>, With<Connected>>) {
    messages.read().for_each(|message| sender.send::<Reliable>(message.clone()));
}
