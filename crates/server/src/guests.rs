//! Connections as they come and go, and what is said over them.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use lightyear::{connection::client::Disconnecting, prelude::*};
use witch_net::{
    Digest,
    lobby::GuestId,
    protocol::{Dismissal, ToClient, ToServer},
};
use witch_sim::{BREATH_S, LINES_IN_A_BREATH, ticks};

use crate::{
    allowance::TokenBucket, briefing::SentState, hall::Hall, lobby, metrics::Counter, names, requests, socket::Caller,
};

/// How long a dismissal is given to arrive.
const GOODBYE_S: f32 = 1.0;
/// Far more than anyone can type or click.
const MESSAGES: TokenBucket = TokenBucket::new(100.0, 30.0);
/// Each may load a map.
const ORDERS: TokenBucket = TokenBucket::new(8.0, 2.0);

pub(crate) fn plugin(app: &mut App) {
    // Messages are cleared every update, so they cannot be read in `FixedUpdate`.
    app.add_systems(
        PreUpdate,
        (notice_departures, welcome, listen, lobby::publish).chain().after(MessageSystems::Receive),
    )
    .add_systems(FixedUpdate, see_off);
}

/// On the link of someone who is connected. It goes when her connection does; her seat does not.
#[derive(Component)]
#[require(SentState)]
pub(crate) struct Connection {
    pub id: GuestId,
    pub told_of_stage: Option<Digest>,
    /// The edition that she has, counted from 1.
    pub told_of_lobby: u64,
    pub orders: TokenBucket,
    messages: TokenBucket,
    /// When she said her latest lines in the lobby.
    spoke: VecDeque<Instant>,
}

impl Connection {
    pub fn take_breath(&mut self) -> bool {
        self.spoke.retain(|spoke| spoke.elapsed() < Duration::from_secs_f32(BREATH_S));
        let has_breath = self.spoke.len() < LINES_IN_A_BREATH;
        self.spoke.extend(has_breath.then(Instant::now));
        has_breath
    }
}

#[derive(Component)]
pub(crate) struct Leaving {
    why: Dismissal,
    ticks_left: u32,
}

impl Leaving {
    pub fn new(why: Dismissal) -> Self {
        Self { why, ticks_left: ticks(GOODBYE_S) }
    }
}

fn notice_departures(mut hall: Hall, guests: Query<(Entity, &Connection, &Caller)>) {
    for (link, guest, caller) in &guests {
        match caller.fault {
            // That is no fault of hers, so she keeps her seat.
            Some(Dismissal::TooSlow) => hall.hang_up(link, Dismissal::TooSlow),
            Some(why) => hall.dismiss(guest.id, why),
            None => {}
        }
    }
    for member in hall.roster.members.iter_mut().filter(|member| member.link.is_some_and(|link| !guests.contains(link)))
    {
        info!("{} left", member.persona.name);
        (member.link, member.loaded, member.ready) = (None, None, false);
    }
    let table = hall.phase.table();
    hall.roster
        .members
        .retain(|member| member.link.is_some() || table.is_some_and(|table| table.seat_of(member.id).is_some()));
    hall.roster.keep_a_leader();
}

fn welcome(
    mut hall: Hall,
    arrivals: Query<(Entity, &Caller, &RemoteId), (With<Connected>, Without<Connection>, Without<Leaving>)>,
) {
    for (link, Caller { auth, .. }, remote) in &arrivals {
        let known = hall.roster.members.iter().position(|member| member.auth.claim == auth.claim);
        let refusal = match known {
            // Her first datagram showed one token, and she has connected with another.
            _ if remote.0 != PeerId::Netcode(auth.client_id) => Some(Dismissal::Misbehaved),
            _ if hall.shared.desk.bans().keep_out(auth.address, auth.person) => Some(Dismissal::Banned),
            None if hall.roster.members.len() >= hall.config.max_players => Some(Dismissal::Full),
            _ => None,
        };
        if let Some(why) = refusal {
            hall.hang_up(link, why);
            continue;
        }
        let id = if let Some(index) = known {
            let member = &mut hall.roster.members[index];
            info!("{} is back, from {}", member.persona.name, auth.address);
            (member.auth, member.loaded) = (auth.clone(), None);
            let (id, old) = (member.id, member.link.replace(link));
            old.into_iter().for_each(|old| hall.hang_up(old, Dismissal::Replaced));
            id
        } else {
            let seated = hall.phase.running().into_iter().flat_map(|table| &table.players);
            let others: Vec<_> = hall.roster.members.iter().map(|member| &member.persona).chain(seated).collect();
            let persona = names::persona(&auth.name, &others);
            info!("{} joined, from {}", persona.name, auth.address);
            hall.roster.add(auth.clone(), persona, link)
        };
        hall.roster.keep_a_leader();
        hall.shared.metrics.add(Counter::Joins, 1);
        let guest = Connection {
            id,
            told_of_stage: None,
            told_of_lobby: 0,
            orders: ORDERS,
            messages: MESSAGES,
            spoke: VecDeque::new(),
        };
        hall.commands.entity(link).insert((guest, ReplicationSender));
    }
}

fn listen(mut hall: Hall, mut guests: Query<(&mut Connection, &mut MessageReceiver<ToServer>)>) {
    for (mut guest, mut receiver) in &mut guests {
        for message in receiver.receive() {
            if guest.messages.spend(1.0) {
                requests::heed(&mut hall, &mut guest, message);
            } else {
                hall.dismiss(guest.id, Dismissal::Misbehaved);
            }
        }
    }
}

fn see_off(mut hall: Hall, mut links: Query<(Entity, &mut Leaving), Without<Disconnecting>>) {
    for (link, mut leaving) in &mut links {
        if leaving.ticks_left == ticks(GOODBYE_S) {
            hall.send(link, ToClient::Dismissed(leaving.why));
        }
        leaving.ticks_left = leaving.ticks_left.saturating_sub(1);
        if leaving.ticks_left == 0 {
            hall.commands.entity(link).try_insert(Disconnecting);
        }
    }
}
