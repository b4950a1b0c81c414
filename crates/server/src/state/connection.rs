//! The components of a link, in the order that it gains them.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use witch_career::MatchStats;
use witch_net::rate_limit::TokenBucket;
use witch_protocol::{
    Digest,
    lesson::Lesson,
    lobby::{GuestId, Persona},
    messages::{Dismissal, Duellist, Idleness},
};
use witch_sim::{CHAT_LINES_PER_WINDOW, CHAT_WINDOW_S, Loot, Notice, RoundLayout, Seat, Sighting};

use super::voice::{VoiceInput, VoiceOutput};
use crate::transport::{PacketSink, PendingAuth};

/// In bytes. An honest client sends about 3 kB a second.
const INBOUND: TokenBucket = TokenBucket::new(128e3, 32e3);
/// What a client does not acknowledge is sent again and again, so this also bounds what is kept for it.
const OUTBOUND: TokenBucket = TokenBucket::new(4e6, 400e3);
/// Far more than anyone can type or click.
const MESSAGES: TokenBucket = TokenBucket::new(100.0, 30.0);
/// Each command may load a map.
const LEADER_COMMANDS: TokenBucket = TokenBucket::new(8.0, 2.0);

/// On every link, from its first packet.
#[derive(Component)]
pub(crate) struct PeerLink {
    pub auth: PendingAuth,
    pub sink: Arc<dyn PacketSink>,
    pub opened_at: Instant,
    /// When a packet last came that was truly the client's.
    pub heard_at: Instant,
    /// Why the connection is to be ended.
    pub fault: Option<Dismissal>,
    pub inbound: TokenBucket,
    pub outbound: TokenBucket,
}

impl PeerLink {
    pub fn new(auth: PendingAuth, sink: Arc<dyn PacketSink>, now: Instant) -> Self {
        Self { auth, sink, opened_at: now, heard_at: now, fault: None, inbound: INBOUND, outbound: OUTBOUND }
    }
}

/// On the link of a guest who is in the roster. It goes with the connection, and the guest's seat does not.
#[derive(Component)]
#[require(SentState, VoiceInput, VoiceOutput)]
pub(crate) struct Connection {
    pub id: GuestId,
    pub sent_stage: Option<Digest>,
    /// The revision of the lobby that the client has, counted from 1.
    pub sent_lobby: u64,
    /// The revision of the standings that the client has.
    pub sent_standings: Option<u64>,
    pub messages: TokenBucket,
    pub leader_commands: TokenBucket,
    /// When the guest's latest lines came in the lobby's chat.
    chatted_at: VecDeque<Instant>,
}

impl Connection {
    pub fn new(id: GuestId) -> Self {
        Self {
            id,
            sent_stage: None,
            sent_lobby: 0,
            sent_standings: None,
            messages: MESSAGES,
            leader_commands: LEADER_COMMANDS,
            chatted_at: VecDeque::new(),
        }
    }

    /// Counts a line of chat, unless it is over the limit that a match has too.
    pub fn try_chat(&mut self, now: Instant) -> bool {
        self.chatted_at.retain(|&then| now - then < Duration::from_secs_f32(CHAT_WINDOW_S));
        let may_chat = self.chatted_at.len() < CHAT_LINES_PER_WINDOW;
        if may_chat {
            self.chatted_at.push_back(now);
        }
        may_chat
    }
}

/// What a client has been sent of a match, so that it is sent only the changes.
#[derive(Component, Default)]
pub(crate) struct SentState {
    /// The match's number and the guest's seat. The client is sent nothing else of a match before these.
    pub seating: Option<(u32, Option<Seat>)>,
    pub players: Vec<Persona>,
    pub idleness: Idleness,
    pub lesson: Option<Lesson>,
    pub replay: Option<Digest>,
    pub stats: MatchStats,
    pub best_duellist: Option<Duellist>,
    /// The items in the client's view.
    pub items: Vec<Loot>,
    pub layout: RoundLayout,
    /// Those since the last packet, with the server's tick for each lot.
    pub unsent_notices: Vec<(u32, Vec<Notice>)>,
    pub unsent_sightings: Vec<Sighting>,
}

impl SentState {
    pub fn follows(&self, match_number: u32) -> bool {
        self.seating.is_some_and(|(number, _)| number == match_number)
    }
}

/// In place of [`Connection`] on a link that is about to be ended. Its messages are no longer read.
#[derive(Component)]
pub(crate) struct PendingDisconnect {
    pub why: Dismissal,
    pub ticks_waited: u32,
}
