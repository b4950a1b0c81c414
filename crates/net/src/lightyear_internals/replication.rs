//! Reads replication's messages ahead of bevy_replicon 0.44, which panics on a component that it
//! does not know and on a length that runs past the end.

use bevy::{
    ecs::{component::Components, system::SystemParam},
    prelude::*,
};
use bevy_replicon::shared::replication::{registry::FnsId, rules::ReplicationRules};
use witch_protocol::messages::OwnBody;

use super::reader::Reader;

/// The flags that say which parts a message has. The first is common to both kinds.
const CHECKPOINT: u8 = 1;
const DESPAWNS: u8 = 4;
const REMOVALS: u8 = 8;
const CHANGES: u8 = 16;
const MESSAGE_COUNT: u8 = 2;
const MUTATIONS: u8 = 4;

#[derive(SystemParam)]
pub(super) struct Replicated<'w> {
    rules: Res<'w, ReplicationRules>,
    components: &'w Components,
}

impl Replicated<'_> {
    /// An update spawns and despawns. Each of its lists but the last begins with its length.
    pub fn check_update(&self, mut message: Reader) -> Option<()> {
        let flags = flags(&mut message, DESPAWNS | REMOVALS | CHANGES)?;
        let _tick: u32 = message.value()?;
        sized(&mut message)?;
        for part in [DESPAWNS, REMOVALS, CHANGES].into_iter().filter(|part| flags & part != 0) {
            let count = if flags >= 2 * part { Some(message.value::<usize>()?) } else { None };
            let mut read = 0;
            while count.map_or(!message.0.is_empty(), |count| read < count) {
                entity(&mut message)?;
                if part != DESPAWNS {
                    self.check_components(sized(&mut message)?, part == CHANGES)?;
                }
                read += 1;
            }
        }
        Some(())
    }

    pub fn check_mutation(&self, mut message: Reader) -> Option<()> {
        let flags = flags(&mut message, MESSAGE_COUNT | MUTATIONS)?;
        let _index_and_ticks: ([u8; 2], u32, u32) = message.value()?;
        sized(&mut message)?;
        if flags & MESSAGE_COUNT != 0 {
            message.value::<usize>()?;
        }
        while !message.0.is_empty() {
            entity(&mut message)?;
            self.check_components(sized(&mut message)?, true)?;
        }
        Some(())
    }

    /// Only the player's body is replicated, with markers that hold nothing.
    fn check_components(&self, mut list: Reader, has_values: bool) -> Option<()> {
        while !list.0.is_empty() {
            let number: FnsId = list.value()?;
            let known = self.rules.iter().flat_map(|rule| &rule.components).find(|known| known.fns_id == number)?;
            if Some(known.id) != self.components.component_id::<OwnBody>() {
                self.components.get_info(known.id).filter(|marker| marker.layout().size() == 0)?;
            } else if has_values {
                list.value::<OwnBody>().filter(|own| own.body.is_well_formed())?;
            }
        }
        Some(())
    }
}

/// Every message has a checkpoint, and it may have those `others`.
fn flags(message: &mut Reader, others: u8) -> Option<u8> {
    message.value::<u8>().filter(|flags| flags & !others == CHECKPOINT)
}

fn sized<'a>(message: &mut Reader<'a>) -> Option<Reader<'a>> {
    message.value().map(Reader)
}

/// The lowest bit of an entity's index says whether a generation follows.
fn entity(message: &mut Reader) -> Option<()> {
    if message.value::<u32>()? & 1 == 1 {
        message.value::<u32>()?;
    }
    Some(())
}
