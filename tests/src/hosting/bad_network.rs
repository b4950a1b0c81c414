//! Play over a link with a 150 ms round trip, 30 ms of jitter, and 5% loss each way; and from a very fast screen.

use std::time::Duration;

use bevy::prelude::*;
use lightyear::{
    prelude::{ConnectionSystems, Link},
    transport::plugin::TransportSystems,
};
use witch_net::{admission::AdmissionClient, client::Autopilot};
use witch_sim::{Deed, Event, Intent, Item};

use super::{LONG_TRUCE, meadow};
use crate::support::{backstabs, maps, party::Party, scenario::*, share_machine, slow_link::BAD};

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
    let _machine = share_machine();
    let mut party = Party::serving(backstabs::config());
    let ada = party.join_as(&AdmissionClient::anonymous(), ADA, BAD);
    party.begin();
    for seat in backstabs::walkers() {
        party.until("the next back", |party| backstabs::is_in_reach(party.view(ada).unwrap(), seat));
        party.control(ada, Intent::to(Deed::Strike));
    }
    let last = party.server.game().unwrap().tick();
    party.until("the last blow", |party| party.server.game().unwrap().tick() > last + 30);
    let landed = backstabs::landed(party.server.game().unwrap());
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
