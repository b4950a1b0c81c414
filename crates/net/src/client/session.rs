//! What the server has said: who is in the lobby, and which match is on.

use std::collections::VecDeque;

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_career::MatchStats;
use witch_files::printable;
use witch_protocol::{
    Digest, PlayerName, Snapshot,
    evening::{MAX_STANDINGS, Standings},
    lobby::{LinkReport, Lobby, Persona},
    messages::{Announcement, Dismissal, Duellist, Idleness, ToClient, ToServer},
    voice::Speaker,
};
use witch_sim::{Fall, MAX_PLAYERS, Seat, VoiceSource};

use super::{
    Receive,
    chat::ChatEntry,
    link::LastHeard,
    mutes::Mutes,
    perception::{Perception, SnapshotBuffer},
};
use crate::registry::Reliable;
use witch_protocol::lesson::Lesson;

const CHAT_LINES_KEPT: usize = 50;
/// Far more than any honest server has waiting for the client's timeline.
const MAX_WAITING: usize = 100_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>()
        .add_message::<ToServer>()
        .add_message::<ToClient>()
        .add_message::<Snapshot>()
        .add_message::<MatchChanged>()
        .add_systems(
            PreUpdate,
            (decode::<ToClient>, decode::<Snapshot>, handle_messages, watch_handshake).chain().in_set(Receive),
        )
        .add_systems(PostUpdate, send.before(MessageSystems::Send));
}

#[derive(Resource, Default)]
pub struct Session {
    pub lobby: Lobby,
    /// Empty during a match.
    pub links: Vec<LinkReport>,
    pub standings: Standings,
    /// The lobby's chat, oldest first.
    pub chat: VecDeque<ChatEntry>,
    pub mutes: Mutes,
    /// Nobody hears what this player types or says.
    pub is_muted_by_host: bool,
    /// The match that is on, or else the last one.
    pub playing: Option<MatchInfo>,
    /// Set once, when the session is over.
    pub ending: Option<Result<Ending, SessionError>>,
    /// The client has rejoined, and does not yet know whether its match is still on.
    pub(super) is_catching_up: bool,
}

/// Another match has begun, or the last one is to be forgotten. Rejoining the same match is no change.
#[derive(Message)]
pub struct MatchChanged;

pub struct MatchInfo {
    pub number: u32,
    /// In seat order.
    pub players: Vec<Persona>,
    pub idleness: Idleness,
    /// This client's seat, if it has had one in this match.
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

impl MatchInfo {
    pub fn new(number: u32, players: Vec<Persona>, seat: Option<Seat>) -> Self {
        Self {
            number,
            players,
            seat,
            idleness: Idleness::Active,
            recap: None,
            replay: None,
            lesson: None,
            stats: default(),
            best_duellist: None,
        }
    }

    /// The index of that seat's colour.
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
    #[error("cannot open a connection: {0}")]
    Carrier(String),
    #[error(transparent)]
    Dismissed(Dismissal),
    #[error("cannot fetch the server's map: {0}")]
    NoStage(String),
    #[error("the connection to the server was lost; join again with the same --name to take your witch back")]
    Lost,
    #[error("the connection to the server was lost, and the server has gone: it has crashed or been stopped")]
    Gone,
    #[error(
        "the connection to the server was lost, and it no longer has a place for you: it has restarted, or sent you away"
    )]
    PlaceLost,
    #[error("the server sent something unusable: {}", printable(.0))]
    Invalid(String),
}

impl Session {
    /// An unseen speaker has none.
    pub fn name_of(&self, speaker: Speaker) -> Option<&PlayerName> {
        let persona = match speaker {
            Speaker::Guest(id) => &self.lobby.guests.iter().find(|guest| guest.id == id)?.persona,
            Speaker::Player(VoiceSource::Seen(seat) | VoiceSource::Ghost(seat)) => {
                self.playing.as_ref()?.players.get(seat.index())?
            }
            Speaker::Player(VoiceSource::Unseen(_) | VoiceSource::Anywhere) => return None,
        };
        Some(&persona.name)
    }

    pub(super) fn fail(&mut self, error: SessionError) {
        self.ending.get_or_insert(Err(error));
    }

    fn add_chat(&mut self, entry: ChatEntry) {
        self.chat.push_back(entry);
        if self.chat.len() > CHAT_LINES_KEPT {
            self.chat.pop_front();
        }
    }

    /// What comes for a match before that has begun is dropped.
    fn update_match(&mut self, update: impl FnOnce(&mut MatchInfo)) {
        if let Some(playing) = &mut self.playing {
            update(playing);
        }
    }
}

pub(super) fn decode<M: bevy::prelude::Message>(
    mut receiver: Single<&mut MessageReceiver<M>>,
    mut decoded: MessageWriter<M>,
) {
    decoded.write_batch(receiver.receive());
}

pub(super) fn handle_messages(
    mut session: ResMut<Session>,
    mut buffer: ResMut<SnapshotBuffer>,
    mut perception: ResMut<Perception>,
    mut messages: MessageReader<ToClient>,
    mut changes: MessageWriter<MatchChanged>,
) {
    let mut change_match = |session: &mut Session, playing, perception: &mut Perception| {
        session.playing = playing;
        *perception = default();
        changes.write(MatchChanged);
    };
    for message in messages.read().cloned() {
        match message {
            ToClient::Stage(_) => {}
            ToClient::MatchBegins { players, .. } | ToClient::Players(players) if players.len() > MAX_PLAYERS => {
                session.fail(SessionError::Invalid("too many players".into()))
            }
            ToClient::Lobby(lobby) => {
                let unfinished = session.playing.as_ref().filter(|playing| playing.recap.is_none());
                if session.is_catching_up
                    && unfinished.is_some_and(|playing| Some(playing.number) != lobby.match_number)
                {
                    change_match(&mut session, None, &mut perception);
                    *buffer = default();
                    session.add_chat(ChatEntry::MissedTheEnd);
                }
                session.mutes.follow(&lobby);
                session.lobby = lobby;
            }
            ToClient::Links(links) => session.links = links,
            ToClient::Muted(is_muted) => session.is_muted_by_host = is_muted,
            ToClient::Layout(layout) => buffer.layout = layout,
            ToClient::Standings(standings) if standings.rows.len() > MAX_STANDINGS => {
                session.fail(SessionError::Invalid("too many standings".into()))
            }
            ToClient::Standings(standings) => session.standings = standings,
            ToClient::Chat { speaker: Some(speaker), .. } if session.mutes.contains(&speaker) => {}
            ToClient::Chat { speaker: Some(speaker), line } => session.add_chat(ChatEntry::Guest(speaker, line)),
            ToClient::Chat { speaker: None, line } => session.add_chat(ChatEntry::Host(line)),
            ToClient::Denied(denial) => session.add_chat(ChatEntry::Denied(denial)),
            ToClient::Announced(announcement) => {
                if announcement == Announcement::MatchEnded {
                    change_match(&mut session, None, &mut perception);
                    *buffer = default();
                }
                session.add_chat(ChatEntry::Announced(announcement));
            }
            ToClient::MatchBegins { number, players, seat } => {
                *buffer = default();
                let is_catching_up = std::mem::take(&mut session.is_catching_up);
                match &mut session.playing {
                    Some(playing) if is_catching_up && (playing.number, playing.seat) == (number, seat) => {
                        playing.players = players;
                        playing.idleness = Idleness::Active;
                        // The server sends again those that are still there.
                        perception.last_seen.forget_footprints();
                    }
                    _ => change_match(&mut session, Some(MatchInfo::new(number, players, seat)), &mut perception),
                }
            }
            ToClient::Players(players) => session.update_match(|playing| playing.players = players),
            ToClient::Idleness(idleness) => session.update_match(|playing| playing.idleness = idleness),
            ToClient::Lesson(lesson) => session.update_match(|playing| playing.lesson = Some(lesson)),
            ToClient::Replay(hash) => session.update_match(|playing| playing.replay = Some(hash)),
            ToClient::MatchStats(stats) => session.update_match(|playing| playing.stats = stats),
            ToClient::BestDuellist(best) => session.update_match(|playing| playing.best_duellist = Some(best)),
            ToClient::Dismissed(why) => session.fail(SessionError::Dismissed(why)),
            _ if buffer.notices.len() + buffer.item_changes.len() + buffer.items.len() > MAX_WAITING => {
                session.fail(SessionError::Invalid("more than can be shown".into()))
            }
            ToClient::Notices { tick, notices } => {
                buffer.notices.extend(notices.into_iter().map(|notice| (tick, notice)))
            }
            ToClient::Items { tick, changes } => buffer.item_changes.push_back((tick, changes)),
            ToClient::Closing => _ = session.ending.get_or_insert(Ok(Ending::ServerClosed)),
        }
    }
}

/// Ends a session that never began. One that has begun rejoins when its link fails.
fn watch_handshake(mut session: ResMut<Session>, link: Single<(&Disconnected, &LastHeard), With<Client>>) {
    let (Disconnected { reason }, LastHeard(None)) = *link else { return };
    match reason {
        DisconnectedReason::TransportError(state) if state == "ConnectionDenied" => {
            session.fail(SessionError::Dismissed(Dismissal::Full))
        }
        _ if session.is_catching_up => {}
        _ => session.fail(SessionError::NoUdp),
    }
}

fn send(mut messages: MessageReader<ToServer>, mut sender: Single<&mut MessageSender<ToServer>, With<Connected>>) {
    for message in messages.read() {
        sender.send::<Reliable>(message.clone());
    }
}
