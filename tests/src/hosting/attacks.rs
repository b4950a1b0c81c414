//! Bad guests and bad servers. Each test attacks only a server or a client of its own.

use std::{net::UdpSocket, ops::Range};

use bevy::prelude::*;
use lightyear::{
    core::time::PositiveTickDelta,
    prelude::{
        input::native::{ActionState, InputMarker},
        *,
    },
    transport::plugin::TransportSystems,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use witch_net::{
    client::{Autopilot, SessionError},
    registry::Reliable,
};
use witch_protocol::{
    Input,
    messages::{Dismissal, OwnBody, ToServer},
};
use witch_server::Config;
use witch_sim::{Gait, Intent};

use super::{LONG_TRUCE, meadow, wait_for_dismissal};
use crate::support::{maps, party::Party, process::Sandbox, scenario::*, share_machine, wait_for};

/// Ada is in a match, and others may come and go.
fn ada_at_play() -> Party {
    let spawns =
        format!("Spawn(points: [{}])", Vec::from_iter((0..32).map(|place| format!("({}, 20)", place - 16))).join(","));
    let map = maps::tiny(&format!(
        "{spawns}, ItemZone(zone: Circle(at: (0, 14), radius: 9), count: 60), Door(at: (0, 18)), Books(at: (3, 18))"
    ));
    let mut party = Party::new(map, LONG_TRUCE, 32, 1);
    party.join(ADA);
    party.begin();
    party
}

#[track_caller]
fn assert_ada_plays_on(party: &mut Party) {
    let facing = party.on_server(0).body.pose.facing + 2.0;
    party.control(0, Intent { face: Some(facing), ..default() });
    party.until("Ada to turn", |party| party.on_server(0).body.pose.forward().dot(Vec2::from_angle(facing)) > 0.999);
    assert!(party.session(0).ending.is_none() && party.on_server(0).body.is_well_formed());
}

fn garbage(random: &mut ChaCha8Rng) -> Vec<u8> {
    let length = [0, 1, 18, 30, 1078, 1400, 9000][random.random_range(0..7)];
    Vec::from_iter((0..length).map(|_| random.random::<u8>()))
}

/// Cuts a packet short, lengthens it, or changes a few bytes after its header.
fn spoil(packet: &mut Vec<u8>, random: &mut ChaCha8Rng) {
    match random.random_range(0..12) {
        0 => packet.truncate(random.random_range(0..=packet.len())),
        1 => packet.extend((0..random.random_range(1..600)).map(|_| random.random::<u8>())),
        _ if packet.len() > 18 => {
            for _ in 0..random.random_range(1..3) {
                let index = random.random_range(18..packet.len());
                packet[index] = [0, 0x7f, 0x80, 0xff, random.random(), random.random()][random.random_range(0..6)];
            }
        }
        _ => {}
    }
}

/// Has a client change each packet that it sends, before it is encrypted.
fn tamper(client: &mut App, mut change: impl FnMut(&mut Vec<u8>) + Send + Sync + 'static) {
    let system = move |mut link: Single<&mut Link, With<Connected>>| {
        for mut packet in Vec::from_iter(link.send.drain().map(|packet| packet.to_vec())) {
            change(&mut packet);
            link.send.push(packet.into());
        }
    };
    client.add_systems(PostUpdate, system.after(TransportSystems::Send).before(ConnectionSystems::Send));
}

#[test]
fn a_flood_of_garbage_from_thousands_of_addresses_leaves_a_server_playing_in_the_same_memory() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut server = sandbox.start("server --bind 127.0.0.1 --port 0 --players 2 --seed 1");
    let address = server.first_line();
    let status = || sandbox.run(&format!("status {address} --json")).succeeded().stdout;
    let _guest = sandbox.start(&format!("bot {address} --seed 1"));
    wait_for("the match", || status().contains("intermission").then_some(()));
    let resident_kb = || {
        let about = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
        about
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:")?.trim().strip_suffix(" kB")?.parse::<usize>().ok())
            .unwrap()
    };
    let before = resident_kb();
    let datagrams = Vec::from_iter((0..500).map(|_| garbage(&mut random)));
    for host in 0..20_000_u32 {
        let socket = UdpSocket::bind((std::net::Ipv4Addr::from_bits(0x7f01_0000 + host), 0)).unwrap();
        for _ in 0..5 {
            let mut datagram = datagrams[random.random_range(0..datagrams.len())].clone();
            // Every first byte, and most often that of a connection request.
            if let Some(first) = datagram.first_mut() {
                *first = if host % 2 == 0 { 0 } else { random.random() };
            }
            _ = socket.send_to(&datagram, &address);
        }
    }
    assert!(status().contains(r#""humans":1"#));
    assert!(resident_kb() < before + 8_000, "it grew from {before} kB to {}", resident_kb());
}

#[test]
fn garbage_that_is_sent_to_a_client_or_from_its_address_harms_nobody() {
    let _machine = share_machine();
    let mut party = ada_at_play();
    let [mut forge, mut forge_too] = [2, 3].map(|seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut every_first_byte = (0..=255).cycle();
        move || {
            let mut datagram = garbage(&mut random);
            datagram.truncate(1200);
            if let Some(first) = datagram.first_mut() {
                *first = every_first_byte.next().unwrap();
            }
            datagram
        }
    });
    let inbound = move |mut link: Single<&mut Link>| {
        for _ in 0..20 {
            link.recv.push_raw(forge()[..].into());
        }
    };
    let outbound = move |mut link: Single<&mut Link>| {
        for _ in 0..20 {
            link.send.push(forge_too().into());
        }
    };
    party.clients[0].add_systems(PreUpdate, inbound.in_set(LinkSystems::Receive));
    party.clients[0].add_systems(PostUpdate, outbound.after(ConnectionSystems::Send).before(LinkSystems::Send));
    for _ in 0..100 {
        party.update();
    }
    assert_ada_plays_on(&mut party);
}

#[test]
fn guests_whose_packets_are_spoilt_are_dropped_and_the_match_goes_on() {
    let _machine = share_machine();
    let mut party = ada_at_play();
    for wave in 0..4 {
        let guests = Vec::from_iter((0..7).map(|_| party.join("Mallory")));
        for &guest in &guests {
            let mut random = ChaCha8Rng::seed_from_u64(guest as u64);
            tamper(party.clients[guest].insert_resource(Autopilot::new(Some(wave))), move |packet| {
                spoil(packet, &mut random)
            });
        }
        party.until("all of them to be dropped", |party| {
            guests.iter().all(|&guest| party.session(guest).ending.is_some())
        });
        for guest in guests {
            party.crash(guest);
        }
    }
    assert_ada_plays_on(&mut party);
}

#[test]
fn a_vast_fragment_count_an_oversized_message_an_endless_span_and_a_flood_each_get_a_guest_dropped() {
    let _machine = share_machine();
    let mut party = ada_at_play();
    let attacks: [fn(&mut App); 4] = [
        |client| {
            tamper(client, |packet| {
                packet.truncate(13);
                packet[0] = 1;
                packet.extend([0, 0, 9, 1, 0xc0, 0, 0, 0xff, 0xff, 0xff, 0xff, 0xff, 0]);
            })
        },
        |client| {
            _ = client
                .world_mut()
                .write_message(ToServer::LeaderCommand(witch_protocol::lobby::LeaderCommand::Map("x".repeat(20_000))))
        },
        |client| {
            let lie = |mut pongs: Single<&mut MessageSender<Pong>>| {
                pongs.send::<PingChannel>(Pong { ping_id: default(), frame_time: PositiveTickDelta::lit("4000000000") })
            };
            client.add_systems(Update, lie);
        },
        |client| {
            let flood = |mut sender: Single<&mut MessageSender<ToServer>>| {
                for _ in 0..50 {
                    sender.send::<Reliable>(ToServer::Ready(true));
                }
            };
            client.add_systems(Update, flood);
        },
    ];
    for attack in attacks {
        let mallory = party.join("Mallory");
        attack(&mut party.clients[mallory]);
        wait_for_dismissal(&mut party, mallory, Dismissal::Misbehaved);
        party.crash(mallory);
    }
    assert_ada_plays_on(&mut party);
}

#[test]
fn input_that_is_not_a_number_or_is_for_anothers_witch_moves_nobody() {
    let _machine = share_machine();
    let mut party = Party::serving(Config { max_players: 2, ..Party::config(meadow(), LONG_TRUCE, 2, 2) });
    party.join(ADA);
    let mallory = party.join("Mallory");
    party.begin();
    let before = [0, 1].map(|seat| party.on_server(seat).body.pose.at);

    // Mallory is even told which entity each body is on the server, and has her client send a walk for it.
    let drive = |party: &mut Party, place: Vec2| {
        let server = party.server.world();
        let mut bodies = server.try_query::<(Entity, &OwnBody)>().unwrap();
        let (target, _) = bodies.iter(server).find(|(_, own)| own.body.pose.at == place).unwrap();
        let world = party.clients[mallory].world_mut();
        let walking = Input::default().next(&Intent { heading: NORTH, ..default() }, 0);
        let puppet = world.spawn((InputMarker::<Input>::default(), ActionState(walking))).id();
        world.query::<&mut MessageManager>().single_mut(world).unwrap().entity_mapper.insert(target, puppet);
    };
    party.control(mallory, Intent { heading: Vec2::NAN, face: Some(f32::NAN), ..default() });
    drive(&mut party, before[0]);
    // Ada's own inputs would hide the forged ones.
    let silent = std::mem::replace(&mut party.clients[0], App::new());

    let began = party.server.game().unwrap().tick();
    party.until("two seconds", |party| party.server.game().unwrap().tick() > began + 60);
    assert_eq!(
        [0, 1].map(|seat| (party.on_server(seat).body.pose.at, party.on_server(seat).body.gait)),
        before.map(|at| (at, Gait::Still))
    );
    assert!(party.on_server(1).body.is_well_formed());
    party.clients[0] = silent;
    assert_ada_plays_on(&mut party);

    // The same forgery does move the body that is Mallory's.
    let world = party.clients[mallory].world_mut();
    let own = world.query_filtered::<Entity, With<OwnBody>>().single(world).unwrap();
    world.entity_mut(own).remove::<InputMarker<Input>>();
    drive(&mut party, before[1]);
    party.until("Mallory's own witch to walk", |party| party.on_server(1).body.gait == Gait::Walk);
}

/// Where the messages lie in a packet.
fn messages_in(packet: &[u8]) -> Option<Vec<Range<usize>>> {
    let mut found = Vec::new();
    let mut at = Some(13).filter(|_| packet[0] == 0)?;
    while at < packet.len() {
        let count = packet[at + 1];
        at += 2;
        for _ in 0..count {
            at += if packet[at] == 0 { 1 } else { 3 };
            let is_long = packet[at] >= 0x40;
            let length = if is_long {
                usize::from(packet[at] & 0x3f) << 8 | usize::from(packet[at + 1])
            } else {
                packet[at].into()
            };
            at += 1 + usize::from(is_long) + length;
            found.push(at - length + 1..at);
        }
    }
    Some(found)
}

#[test]
fn clients_that_are_sent_spoilt_packets_end_with_an_error_and_do_not_crash() {
    let _machine = share_machine();
    let mut party = ada_at_play();
    for wave in 0..4 {
        let guests = Vec::from_iter((0..7).map(|_| party.join("Victim")));
        party.until("their witches", |party| guests.iter().all(|&guest| party.view(guest).is_some()));
        for &guest in &guests {
            let mut random = ChaCha8Rng::seed_from_u64(guest as u64);
            let mut count = 0;
            let system = move |mut link: Single<&mut Link>| {
                for mut packet in Vec::from_iter(link.recv.drain().map(|packet| packet.to_vec())) {
                    for message in messages_in(&packet).unwrap_or_default() {
                        // Not all of them, or the first packet would be the client's last.
                        if !random.random_bool(0.2) {
                            continue;
                        }
                        for _ in 0..random.random_range(1..4) {
                            packet[random.random_range(message.clone())] =
                                [0, 0x7f, 0xff, random.random(), random.random()][random.random_range(0..5)];
                        }
                    }
                    count += 1;
                    packet.truncate(if count > 120 { 5 } else { packet.len() });
                    link.recv.push_raw(packet[..].into());
                }
            };
            let client = party.clients[guest].insert_resource(Autopilot::new(Some(wave)));
            client.add_systems(
                PreUpdate,
                system.after(ConnectionSystems::Receive).before(witch_net::client::ValidatePackets),
            );
        }
        party
            .until("all of them to give up", |party| guests.iter().all(|&guest| party.session(guest).ending.is_some()));
        assert!(guests.iter().any(|&guest| matches!(party.session(guest).ending, Some(Err(SessionError::Invalid(_))))));
        // A window runs a frame or two more, so they are given many.
        for _ in 0..30 {
            party.update();
        }
        for guest in guests {
            party.crash(guest);
        }
    }
    assert_ada_plays_on(&mut party);
}
