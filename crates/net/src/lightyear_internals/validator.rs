//! Keeps from lightyear the packets that would make it panic or allocate without limit.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::system::SystemParam, prelude::*};
use lightyear::prelude::{ChannelRegistry, MessageRegistry, Pong, SenderMetadata};
use lightyear_messages::registry::MessageKind;
use lightyear_replication::channels::RepliconChannelMap;

use super::{reader::Reader, replication::Replicated};

/// The kinds of netcode packet that each end may send.
const FROM_CLIENT: [u8; 4] = [0, 3, 4, 5];
const FROM_SERVER: [u8; 4] = [1, 2, 4, 5];
const DISCONNECT: u8 = 6;
const HEADER_BYTES: usize = 13;
/// The kinds of transport packet. Those that are compressed are never sent.
const DATA: u8 = 0;
const FRAGMENT: u8 = 1;
pub(super) const ACKS: u8 = 4;
/// Replication's channels, in the order that each end lists those which it sends on.
const UPDATES: usize = 0;
const MUTATIONS: usize = 1;
const MUTATION_ACKS: usize = 0;
/// A ghost's first list of items on the fullest map fits in this many fragments.
const MAX_FRAGMENTS: u64 = 128;
/// A longer span of ticks turns negative inside lightyear, which then panics.
const MAX_SPAN_TICKS: u32 = 100_000;
/// Each `SenderMetadata` message adds an entry to a map that is never emptied. An honest end sends one or two.
const MAX_METADATA: u32 = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sender {
    Client,
    Server,
}

impl Sender {
    /// Whether a datagram is fit to be decrypted. Anyone can forge one that is not, so it is no sign of a bad peer.
    pub fn has_valid_header(self, datagram: &[u8]) -> bool {
        let Some(&prefix) = datagram.first() else { return false };
        let sequence_bytes = prefix >> 4;
        let kind = prefix & 0xf;
        let kinds = if self == Self::Client { FROM_CLIENT } else { FROM_SERVER };
        (kinds.contains(&kind) || kind == DISCONNECT) && sequence_bytes <= 8 && (kind == 0) == (sequence_bytes == 0)
    }

    /// How many reliable messages past the first missing one are kept.
    fn window(self) -> u16 {
        if self == Self::Client { 128 } else { 2048 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    /// The packet is too far ahead to keep. Unacknowledged, it will be sent again.
    Early,
    /// No honest peer sends it.
    Malformed,
}

#[derive(SystemParam)]
pub struct Registries<'w> {
    channels: Res<'w, ChannelRegistry>,
    messages: Res<'w, MessageRegistry>,
    replication: Res<'w, RepliconChannelMap>,
    replicated: Replicated<'w>,
}

impl Registries<'_> {
    /// Which of replication's channels `channel` is, if any.
    fn replication_index(&self, sender: Sender, channel: u16) -> Option<usize> {
        let map = &self.replication;
        let channels = if sender == Sender::Client { &map.client_channels } else { &map.server_channels };
        channels.iter().position(|&(_, own)| own == channel)
    }

    fn is<M: 'static>(&self, id: u16) -> bool {
        self.messages.kind_map.net_id(&MessageKind::of::<M>()) == Some(&id)
    }
}

/// Looks into the decrypted packets of one link.
#[derive(Component)]
pub struct PacketValidator {
    sender: Sender,
    /// By reliable channel.
    windows: BTreeMap<u16, Window>,
    metadata: u32,
}

#[derive(Default)]
struct Window {
    first_missing: u16,
    later: BTreeSet<u16>,
}

impl PacketValidator {
    pub fn new(sender: Sender) -> Self {
        Self { sender, windows: BTreeMap::new(), metadata: 0 }
    }

    pub fn validate(&mut self, packet: &[u8], registries: &Registries) -> Verdict {
        let Some(reliable) = self.read(Reader(packet), registries) else { return Verdict::Malformed };
        let ahead = |windows: &BTreeMap<u16, Window>, (channel, id): (u16, u16)| {
            id.wrapping_sub(windows.get(&channel).map_or(0, |window| window.first_missing))
        };
        // From half way round and on, an id is one that has been and gone.
        if reliable.iter().any(|&message| (self.sender.window()..=0x8000).contains(&ahead(&self.windows, message))) {
            return Verdict::Early;
        }
        for message @ (channel, id) in reliable {
            if ahead(&self.windows, message) < self.sender.window() {
                let window = self.windows.entry(channel).or_default();
                window.later.insert(id);
                while window.later.remove(&window.first_missing) {
                    window.first_missing = window.first_missing.wrapping_add(1);
                }
            }
        }
        Verdict::Pass
    }

    /// The channel and id of each reliable message in a packet, or nothing if it is malformed.
    fn read(&mut self, mut reader: Reader, registries: &Registries) -> Option<Vec<(u16, u16)>> {
        let is_reliable = |channel| {
            Some(registries.channels.settings(*registries.channels.get_kind_from_net_id(channel)?)?.mode.is_reliable())
        };
        let mut reliable = Vec::new();
        match reader.take(HEADER_BYTES)?[0] {
            DATA | ACKS => {}
            // Nothing that a client says needs more than a packet.
            FRAGMENT if self.sender == Sender::Server => {
                let channel = reader.id()?;
                let id = reader.u16()?;
                let index = reader.varint()?;
                let count = reader.varint()?;
                (count <= MAX_FRAGMENTS && (index > 0 || reader.take(1)? == [0])).then_some(())?;
                // Nor does the player's body, which is all that is replicated.
                let bytes = reader.bytes().filter(|_| registries.replication_index(self.sender, channel).is_none())?;
                if index == 0 {
                    self.check_message(channel, bytes, registries)?;
                }
                reliable.extend(is_reliable(channel)?.then_some((channel, id)));
            }
            _ => return None,
        }
        while !reader.0.is_empty() {
            let channel = reader.id()?;
            let is_reliable = is_reliable(channel)?;
            for _ in 0..reader.take(1)?[0] {
                let id = if reader.take(1)? == [0] { None } else { Some(reader.u16()?) };
                self.check_message(channel, reader.bytes()?, registries)?;
                if is_reliable {
                    reliable.push((channel, id?));
                }
            }
        }
        Some(reliable)
    }

    fn check_message(&mut self, channel: u16, mut message: Reader, registries: &Registries) -> Option<()> {
        match (self.sender, registries.replication_index(self.sender, channel)) {
            (Sender::Server, Some(UPDATES)) => return registries.replicated.check_update(message),
            (Sender::Server, Some(MUTATIONS)) => return registries.replicated.check_mutation(message),
            (Sender::Client, Some(MUTATION_ACKS)) => return Some(()),
            (_, Some(_)) => return None,
            (_, None) => {}
        }
        let kind = message.id()?;
        if registries.is::<Pong>(kind) {
            message.u16()?;
        } else if registries.is::<SenderMetadata>(kind) {
            self.metadata += 1;
        } else {
            return Some(());
        }
        let span_ticks = u32::from_be_bytes(message.take(4)?.try_into().ok()?);
        (span_ticks <= MAX_SPAN_TICKS && self.metadata <= MAX_METADATA).then_some(())
    }
}
