//! Seats outlive connections.

use bevy::prelude::*;
use witch_net::{
    admission::AdmissionClient,
    client::{Perception, leave},
    task::block_on,
};
use witch_protocol::messages::{Dismissal, Idleness, ToClient, ToServer};
use witch_sim::{Intent, Item, Pace, Phase, Seat};

use super::{LONG_TRUCE, meadow, wait_for_dismissal};
use crate::support::{party::Party, scenario::*, share_machine, slow_link::LinkQuality};

#[derive(Clone, Copy, PartialEq, Debug)]
enum Drop {
    Leaves,
    Crashes,
}

/// The guest drops and comes back as a new client, whose index is returned.
fn drop_and_return(party: &mut Party, client: usize, identity: &AdmissionClient, name: &str, how: Drop) -> usize {
    if how == Drop::Leaves {
        let humans =
            |party: &Party| block_on(AdmissionClient::anonymous().status(&*party.endpoint())).unwrap().status.humans;
        let before = humans(party);
        leave(party.clients[client].world_mut());
        party.until("the server to notice", |party| humans(party) < before);
    }
    party.crash(client);
    party.join_as(identity, name, LinkQuality::default())
}

fn phase(party: &Party) -> Option<Phase> {
    party.server.game().map(|game| game.public().phase)
}

#[test]
fn the_leader_and_the_cursed_one_drop_in_every_phase_and_return_to_the_same_body_role_and_items() {
    let _machine = share_machine();
    for how in [Drop::Leaves, Drop::Crashes] {
        // Walls keep the three apart, so the bots that stand in can neither kill nor throw.
        let cells = Scenario::new().wall((-8.0, -24.0), (-8.0, 24.0)).wall((8.0, -24.0), (8.0, 24.0)).ground("Snow");
        let ada = cells
            .witch(ADA, (-16.0, 0.0), NORTH)
            .carrying(&[Item::Potion])
            .witch(BEA, (0.0, 0.0), NORTH)
            .carrying(&[Item::Potion, Item::Rock]);
        let rules = "first_intermission_s: 6, intermission_s: 0, survival_base_s: 6, survival_spread_s: 0";
        let mut party =
            Party::scripted(&ada.witch(CORA, (16.0, 0.0), NORTH).curse(BEA).curse(CORA).rules(rules), 3, |_, _| {
                default()
            });
        let identities = [AdmissionClient::anonymous(), AdmissionClient::anonymous(), AdmissionClient::anonymous()];
        let names = [ADA, BEA, CORA];
        let mut clients: [usize; 3] =
            std::array::from_fn(|guest| party.join_as(&identities[guest], names[guest], default()));
        let mut return_all = |party: &mut Party, guests: &[usize]| {
            for &guest in guests {
                clients[guest] = drop_and_return(party, clients[guest], &identities[guest], names[guest], how);
            }
            clients
        };

        // In the lobby, a guest who has left has no place to keep, so all three go round in turn.
        let [ada, bea, cora] = return_all(&mut party, &[0, 1, 2]);
        party.until("Ada to lead", |party| {
            party.session(ada).lobby.am_leader() && party.session(ada).lobby.guests.len() == 3
        });
        for client in [ada, bea, cora] {
            party.say(client, ToServer::Ready(true));
        }
        party.until("Bea's witch", |party| party.view(bea).is_some());
        party.until("Cora's witch", |party| party.view(cora).is_some());
        party.control(cora, Intent { pace: Pace::Sneak, ..default() });
        party.control(bea, Intent { heading: NORTH, ..default() });
        party.until("Bea to leave tracks", |party| party.on_server(1).body.pose.at.y < MIDDLE.y - 3.0);
        let told_to_cora = party.messages(cora).len();

        for wanted in [Phase::Intermission, Phase::Survival] {
            party.until("the phase", |party| phase(party) == Some(wanted));
            let [ada, bea, _] = return_all(&mut party, &[0, 1]);
            party.until("both their witches", |party| {
                [ada, bea].iter().all(|&client| party.view(client).is_some_and(|view| view.me.is_some()))
            });
            let [adas, beas] = [ada, bea].map(|client| party.view(client).unwrap().me.unwrap());
            assert_eq!((adas.seat, beas.seat, adas.body.cursed), (Seat(0), Seat(1), false), "{how:?}");
            party.until("Bea's role", |party| party.bodies(bea)[0].cursed == (phase(party) == Some(Phase::Survival)));
            assert_eq!(Vec::from_iter(beas.body.inventory.items()), [Item::Potion, Item::Rock]);
            assert_eq!(party.session(ada).playing.as_ref().unwrap().idleness, Idleness::Active);
            party.until("Bea's tracks", |party| {
                party.clients[bea].world().resource::<Perception>().last_seen.footprints().count() > 2
            });
            party.control(bea, Intent { face: Some(1.0), pace: Pace::Sneak, ..default() });
            party.until("Bea to drive again", |party| (party.on_server(1).body.pose.facing - 1.0).abs() < 0.01);
        }
        let signs = party.messages(cora)[told_to_cora..].iter().filter(|message| {
            !matches!(message, ToClient::Notices { .. } | ToClient::Items { .. } | ToClient::MatchStats(_))
        });
        assert_eq!(Vec::from_iter(signs), [&ToClient::Closing; 0], "Cora was given a sign");

        party.until("Bea to be out", |party| party.server.game().unwrap().falls().len() == 1);
        let [_, ghost, _] = return_all(&mut party, &[1]);
        party
            .until("Bea to see as a ghost", |party| party.view(ghost).is_some_and(|view| view.cursed == Some(Seat(2))));
        party.until("the result", |party| matches!(phase(party), Some(Phase::Over { .. })));
        let [_, bea, _] = return_all(&mut party, &[0, 1]);
        party.until("a lobby of three with a leader", |party| {
            let lobby = &party.session(bea).lobby;
            phase(party).is_none()
                && lobby.guests.len() == 3
                && lobby.guests.iter().any(|guest| Some(guest.id) == lobby.leader)
        });
    }
}

#[test]
fn a_bot_plays_on_for_a_guest_who_left_and_nobody_else_can_claim_the_seat() {
    let _machine = share_machine();
    let config = witch_server::Config { max_players: 4, ..Party::config(meadow(), LONG_TRUCE, 3, 2) };
    let mut party = Party::serving(config);
    let identity = AdmissionClient::anonymous();
    let (ada, bea) = (party.join_as(&identity, "Ada", default()), party.join("Bea"));
    party.begin();
    let start = party.on_server(0).body.pose.at;
    leave(party.clients[ada].world_mut());
    party.until("a bot to walk off with Ada's witch", |party| party.on_server(0).body.pose.at.distance(start) > 2.0);

    // In the first intermission a newcomer takes the one seat that was always a bot's, and the next has none.
    let seat = |party: &Party, client| party.session(client).playing.as_ref().map(|playing| playing.seat);
    let impostor = party.join("Ada");
    let watcher = party.join("Watcher");
    party.until("their views", |party| party.view(impostor).is_some() && party.view(watcher).is_some());
    assert_eq!([seat(&party, impostor), seat(&party, watcher)], [Some(Some(Seat(2))), Some(None)]);
    assert_eq!(party.session(bea).playing.as_ref().unwrap().name(Seat(2)), "Ada 2");
    let public = party.view(watcher).unwrap();
    assert_eq!((public.public.alive.count(), public.me, public.witches.len()), (3, None, 0));

    // The server is full, but Ada's place was kept.
    let back = party.join_as(&identity, "Ada", default());
    party.until("Ada's seat", |party| seat(party, back) == Some(Some(Seat(0))));
    party.join_as(&identity, "Ada", default());
    wait_for_dismissal(&mut party, back, Dismissal::Replaced);
}

#[test]
fn a_guest_who_does_nothing_is_warned_replaced_a_round_later_and_back_at_a_touch_but_one_who_crouches_is_not_idle() {
    let _machine = share_machine();
    let scenario =
        Scenario::new().witch(ADA, (-12.0, 0.0), NORTH).witch(BEA, (12.0, 0.0), NORTH).bystanders(&[CORA, DOT]);
    let rules = "first_intermission_s: 3, intermission_s: 1, survival_base_s: 6, survival_spread_s: 0";
    let mut party = Party::scripted(&scenario.curse(CORA).curse(DOT).rules(rules), 2, |_, _| default());
    let (ada, bea) = (party.join(ADA), party.join(BEA));
    party.begin();
    party.control(bea, Intent { pace: Pace::Sneak, ..default() });
    // The camera's arrival swings a pointer that nobody is touching.
    for face in [EAST, NORTH].map(Vec2::to_angle) {
        party.control(ada, Intent { face: Some(face), ..default() });
        party.until("Ada to turn", |party| (party.on_server(0).body.pose.facing - face).abs() < 0.2);
    }
    let idleness = |party: &Party, client| party.session(client).playing.as_ref().unwrap().idleness;
    for (state, round) in [(Idleness::Warned, 1), (Idleness::Replaced, 2)] {
        party.until("the next step", |party| idleness(party, ada) == state);
        assert_eq!(
            (party.server.game().unwrap().public().round, party.server.game().unwrap().public().phase),
            (round, Phase::Survival)
        );
    }
    party.until("the bot to move Ada", |party| (party.on_server(0).body.pose.facing - NORTH.to_angle()).abs() > 0.1);
    party.control(ada, Intent { heading: SOUTH, ..default() });
    party.until("Ada to be back", |party| idleness(party, ada) == Idleness::Active);
    assert!(!party.messages(bea).iter().any(|message| matches!(message, ToClient::Idleness(_))));
}
