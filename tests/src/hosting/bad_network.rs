//! Play over a link with a 150 ms round trip, 30 ms of jitter, and 5% loss each way; and from a very fast screen.

use std::time::Duration;

use bevy::prelude::*;
use lightyear::{
    prelude::{ConnectionSystems, Link},
    transport::plugin::TransportSystems,
};
use witch_net::{admission::AdmissionClient, client::Autopilot};
use witch_sim::{BlowResult, Deed, Event, Intent, Item, Phase, Seat, ticks};

use super::{LONG_TRUCE, meadow};
use crate::support::{maps, party::Party, scenario::*, share_machine, slow_link::LinkQuality};

const BAD: LinkQuality = LinkQuality { round_trip_ms: 150, jitter_ms: 30, loss: 0.05 };

#[test]
fn a_match_is_played_to_its_end() {
    let _machine = share_machine();
    let map = maps::tiny(
        "Spawn(points: [(-5, 0), (5, 0), (0, 5), (0, -5)]), ItemZone(zone: Circle(at: (0, 0), radius: 9), count: 40)",
    );
    let mut party =
        Party::new(map, "first_intermission_s: 5, intermission_s: 1, survival_base_s: 5, survival_spread_s: 0", 3, 3);
    for (seed, name) in (0..).zip([ADA, BEA, CORA]) {
        let client = party.join_as(&AdmissionClient::anonymous(), name, BAD);
        party.clients[client].insert_resource(Autopilot::new(Some(seed)));
    }
    party.begin();
    party.until("the end", |party| party.server.game().unwrap().winner().is_some());
    let game = party.server.game().unwrap();
    let falls = game.falls().to_vec();
    assert!(game.log().iter().any(|entry| matches!(entry.event, Event::Pickup { item, .. } if item != Item::Potion)));
    party.until("everyone's recap", |party| (0..3).all(|client| party.has_recap(client)));
    assert!((0..3).all(|client| party.session(client).ending.is_none()
        && party.session(client).playing.as_ref().unwrap().recap.as_ref() == Some(&falls)));
}

#[test]
fn at_least_18_of_20_backstabs_on_a_walking_target_land() {
    const WALKERS: [&str; 20] =
        ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t"];
    const FIRST_S: f32 = 4.0;
    const BETWEEN_S: f32 = 1.3;
    let _machine = share_machine();
    // They file past Ada one by one. With friendly fire each can fall without ending the round.
    let rules = "friendly_fire: true, first_intermission_s: 3, survival_base_s: 600, blow_stamina: 0, blow_lunge_m: 0";
    let ada = Scenario::new()
        .rules(rules)
        .witch(ADA, (0.0, 0.7), Vec2::new(1.0, -0.6))
        .witch(BEA, (0.0, 22.0), SOUTH)
        .curse(BEA);
    let scenario = (0..)
        .zip(WALKERS)
        .fold(ada, |scenario, (place, name)| scenario.witch(name, (-2.0 - 0.9 * place as f32, 0.0), EAST));
    let mut party = Party::scripted(&scenario, 1, |seat, tick| {
        let has_set_off = seat.0 >= 2 && tick > ticks(FIRST_S + (BETWEEN_S - 0.3) * f32::from(seat.0 - 2));
        Intent { heading: if has_set_off { EAST } else { Vec2::ZERO }, ..default() }
    });
    let ada = party.join_as(&AdmissionClient::anonymous(), ADA, BAD);
    party.begin();
    for seat in (2..22).map(Seat) {
        // On Ada's screen the walker's back is just in reach. On the server it has long been out of it.
        party.until("the next back", |party| {
            let view = party.view(ada).unwrap();
            view.public.phase == Phase::Survival
                && view.witches.iter().any(|witch| witch.seat == seat && witch.pose.at.x - MIDDLE.x > 0.9)
        });
        party.control(ada, Intent::to(Deed::Strike));
    }
    let last = party.server.game().unwrap().tick();
    party.until("the last blow", |party| party.server.game().unwrap().tick() > last + 30);
    let log = party.server.game().unwrap().log();
    let landed =
        log.iter().filter(|entry| matches!(entry.event, Event::Blow { result: BlowResult::Backstab, .. })).count();
    println!("{landed} of 20 landed");
    assert!(landed >= 18, "{landed} of 20 landed");
}

#[test]
fn a_guest_with_a_fast_screen_on_a_short_link_sends_one_small_packet_a_tick() {
    #[derive(Resource, Default)]
    struct Packets(Vec<usize>);
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 2, 1);
    let ada = party.join(ADA);
    party.begin();
    let count = |mut link: Single<&mut Link>, mut packets: ResMut<Packets>| {
        for packet in Vec::from_iter(link.send.drain()) {
            packets.0.push(packet.len());
            link.send.push(packet);
        }
    };
    let count = count.after(TransportSystems::Send).before(ConnectionSystems::Send);
    party.clients[ada].init_resource::<Packets>().add_systems(PostUpdate, count);
    let began = party.server.game().unwrap().tick();
    while party.server.game().unwrap().tick() < began + 150 {
        // 500 frames a second.
        party.clock.advance(Duration::from_millis(2));
        party.server.poll();
        party.clients[ada].update();
    }
    let sizes = &party.clients[ada].world().resource::<Packets>().0;
    assert!((1..200).contains(&sizes.len()) && party.session(ada).ending.is_none(), "{} in 150 ticks", sizes.len());
    // They would grow, if what had been acknowledged were still being sent again.
    assert!(sizes.iter().rev().take(30).min() < Some(&150), "{sizes:?}");
}
