//! What guests ask for, and who may.

use bevy::prelude::*;
use witch_net::{
    lobby::{GuestId, Order, Persona, ROBES},
    protocol::{Dismissal, ToServer},
};

use crate::{guests::Connection, hall::Hall, names};

pub(crate) fn heed(hall: &mut Hall, guest: &mut Connection, message: ToServer) {
    let (id, is_leader, is_playing) = (guest.id, hall.roster.leader == Some(guest.id), hall.is_playing(guest.id));
    hall.roster.leader_has_stirred |= is_leader;
    let Some(member) = hall.roster.get_mut(id) else { return };
    match message {
        ToServer::Loaded(hash) => member.loaded = Some(hash),
        ToServer::Ready(ready) => member.ready = ready,
        // Those in a match are heard only as its rules say.
        ToServer::Become(_) | ToServer::Chat(_) if is_playing => {}
        ToServer::Become(wanted) => dress(hall, id, wanted),
        ToServer::Chat(line) if guest.take_breath() => {
            let speaker = member.persona.name.clone();
            hall.chat(Some(speaker), &line, |hall, listener| !hall.is_playing(listener));
        }
        ToServer::Chat(_) => hall.tell(id, "Too fast: nobody heard that"),
        ToServer::Order(_) | ToServer::SkipToResult if !is_leader => {}
        ToServer::Order(_) if !guest.orders.spend(1.0) => hall.tell(id, "Too fast: that was not done"),
        ToServer::Order(order) => obey(hall, id, order).unwrap_or_else(|cause| hall.tell(id, &cause)),
        ToServer::SkipToResult => {
            hall.phase.table_mut().into_iter().for_each(|table| table.skipping |= table.only_bots_are_alive())
        }
        ToServer::Duelled(level) => _ = hall.phase.table_mut().map(|table| table.note_duel(id, level)),
        ToServer::Say(speech) => _ = hall.phase.table_mut().map(|table| table.say(id, speech)),
    }
}

fn dress(hall: &mut Hall, id: GuestId, wanted: Persona) {
    let others: Vec<_> =
        hall.roster.members.iter().filter(|member| member.id != id).map(|member| &member.persona).collect();
    let (name, attire) = (names::distinct(&wanted.name, &others), wanted.attire.keys().collect());
    let persona = Persona { name, robe: wanted.robe % ROBES, class: wanted.class, attire };
    if let Some(member) = hall.roster.get_mut(id) {
        if member.persona.name != persona.name {
            info!("{} is now {}", member.persona.name, persona.name);
        }
        member.persona = persona;
    }
}

fn obey(hall: &mut Hall, leader: GuestId, order: Order) -> Result<(), String> {
    hall.phase.cut_result_short(&mut hall.next_match, hall.roster.present().count());
    if hall.phase.table().is_some() {
        return Err("That must wait until the match is over".into());
    }
    let party = hall.party();
    // The cause may name the host's files, so only the log has it.
    let discreetly = |cause: String| {
        warn!("a leader's pick is refused: {}", witch_files::printable(&cause));
        "That cannot be played here; the server's log says why".to_owned()
    };
    match order {
        Order::Map(name) => hall.next_match.pick_map(&name, party).map_err(discreetly),
        Order::Rules(name) => hall.next_match.pick_rules(&name).map_err(discreetly),
        Order::Players(players) => hall.next_match.pick_players(players),
        Order::Skill(skill) => {
            hall.next_match.skill = skill;
            Ok(())
        }
        Order::Kick(id) if id == leader => Err("You cannot kick yourself".into()),
        Order::Kick(id) => {
            hall.dismiss(id, Dismissal::Kicked);
            Ok(())
        }
        Order::CountDown(is_on) => hall.phase.count_down(is_on),
    }
}
