//! Sends messages to clients, and ends their connections.

use bevy::{ecs::system::SystemParam, prelude::*};
use lightyear::prelude::*;
use witch_net::registry::Reliable;
use witch_protocol::{
    lobby::GuestId,
    messages::{Dismissal, ToClient},
};
use witch_sim::Notice;

use crate::{
    state::{Connection, Member, PendingDisconnect, Roster},
    transport::{Counter, Metrics, Shared},
};

#[derive(SystemParam)]
pub(crate) struct Outbox<'w, 's> {
    commands: Commands<'w, 's>,
    senders: Query<'w, 's, &'static mut MessageSender<ToClient>>,
    metrics: Res<'w, Shared<Metrics>>,
}

impl Outbox<'_, '_> {
    pub fn send(&mut self, link: Entity, message: ToClient) {
        if let Ok(mut sender) = self.senders.get_mut(link) {
            sender.send::<Reliable>(message);
        }
    }

    /// Sends to those of the `members` who are connected.
    pub fn broadcast<'a>(&mut self, members: impl IntoIterator<Item = &'a Member>, message: &ToClient) {
        for link in members.into_iter().filter_map(|member| member.link) {
            self.send(link, message.clone());
        }
    }

    /// A ghost is told of thousands of footprints at once, and what came before must not wait for them.
    pub fn send_notices(&mut self, link: Entity, tick: u32, notices: &[Notice]) {
        const NOTICES_PER_MESSAGE: usize = 8;
        for notices in notices.chunks(NOTICES_PER_MESSAGE) {
            self.send(link, ToClient::Notices { tick, notices: notices.to_vec() });
        }
    }

    /// Says why, and ends the connection soon after. The guest keeps any seat.
    pub fn disconnect(&mut self, link: Entity, why: Dismissal) {
        self.commands.entity(link).try_insert(PendingDisconnect { why, ticks_waited: 0 }).try_remove::<Connection>();
        if why != Dismissal::Replaced {
            self.metrics.add(Counter::Dismissals, 1);
        }
    }

    /// Takes the guest off the roster too, so that any seat is a bot's for good.
    pub fn dismiss(&mut self, roster: &mut Roster, id: GuestId, why: Dismissal) {
        let Some(index) = roster.members.iter().position(|member| member.id == id) else { return };
        let member = roster.members.remove(index);
        info!("{} is dismissed: {why:?}", member.persona.name);
        if let Some(link) = member.link {
            self.disconnect(link, why);
        }
    }
}
