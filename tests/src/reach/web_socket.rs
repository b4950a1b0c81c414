//! The carrier that browsers use, from a native client.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::Arc,
    thread,
};

use glam::Vec2;
use witch_net::{
    admission::AdmissionClient,
    carrier::{Endpoint, RelayOptions, endpoint_for},
    task::block_on,
};
use witch_protocol::admission::{Answer, Ask, Refusal, Request};
use witch_server::{Config, DirectConfig, WebConfig};
use witch_sim::Intent;

use super::truce;
use crate::support::{party::Party, process::Sandbox, share_machine};

fn socket_to(address: &str) -> Arc<dyn Endpoint> {
    endpoint_for(&format!("ws://{address}"), &RelayOptions::default()).unwrap()
}

/// Adds a header to each request, as a proxy or a browser does. `{host}` stands for its own address.
fn through_proxy(party: &Party, header: &str) -> Arc<dyn Endpoint> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (server, address) = (party.address(), listener.local_addr().unwrap().to_string());
    let header = format!("{}\r\n\r\n", header.replace("{host}", &address));
    thread::spawn(move || {
        for mut caller in listener.incoming().flatten() {
            let mut head = Vec::new();
            while !head.ends_with(b"\r\n\r\n") {
                let mut byte = [0];
                caller.read_exact(&mut byte).unwrap();
                head.extend(byte);
            }
            let mut server = TcpStream::connect(&server).unwrap();
            server.write_all(&[&head[..head.len() - 2], header.as_bytes()].concat()).unwrap();
            for (mut from, mut to) in [(caller.try_clone().unwrap(), server.try_clone().unwrap()), (server, caller)] {
                thread::spawn(move || (std::io::copy(&mut from, &mut to), to.shutdown(Shutdown::Write)));
            }
        }
    });
    socket_to(&address)
}

fn refusal(identity: &AdmissionClient, server: &dyn Endpoint) -> Option<String> {
    block_on(identity.join(server, &"Cora".parse().unwrap())).err().map(|error| error.to_string())
}

#[test]
fn a_guest_plays_beside_a_direct_one_and_her_seat_goes_with_her_from_one_carrier_to_the_other() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut party = Party::listening(truce(2));
    let identity = AdmissionClient::stored_in(sandbox.path("data")).unwrap();
    let ticket = block_on(identity.join(&*socket_to(&party.address()), &"Ada".parse().unwrap())).unwrap();
    let ada = party.connect(ticket);
    party.until("the lobby", |party| party.session(ada).lobby.me().is_some() && party.stage(ada).is_some());
    party.join("Bea");
    party.begin();
    let start = party.on_server(0).body.pose.at;
    party.control(ada, Intent { heading: Vec2::Y, ..Intent::default() });
    party.until("her to walk", |party| party.on_server(0).body.pose.at.distance(start) > 2.0);

    party.crash(ada);
    let again = party.join_as(&identity, "Ada", Default::default());
    party.until("her witch", |party| party.view(again).is_some_and(|view| view.me.is_some()));
    assert_eq!(party.session(again).lobby.guests.len(), 2);
}

#[test]
fn the_password_and_bans_hold_and_the_console_is_not_offered() {
    let _machine = share_machine();
    let mut party =
        Party::listening(Config { password: Some("toad".into()), admin_password: Some("newt".into()), ..truce(2) });
    let (server, mut identity) = (socket_to(&party.address()), AdmissionClient::anonymous());
    assert!(refusal(&identity, &*server).unwrap().contains("it needs a password"));
    identity.password = Some("toad".into());
    assert_eq!(refusal(&identity, &*server), None);
    let admin = block_on(identity.admin(&*server, "newt".into(), "status".into()));
    assert!(admin.unwrap_err().to_string().contains("not taken over a WebSocket"));
    party.command("ban-address 127.0.0.1").unwrap();
    assert!(refusal(&identity, &*server).unwrap().contains("you are banned"));
}

#[test]
fn only_a_trusted_proxy_is_believed_about_its_callers_address() {
    let _machine = share_machine();
    for is_trusted in [false, true] {
        let web = WebConfig {
            trusted_proxies: Vec::from_iter(is_trusted.then(|| [127, 0, 0, 1].into())),
            ..WebConfig::default()
        };
        let mut party = Party::listening_at(truce(2), &DirectConfig { web, ..DirectConfig::loopback() });
        party.command("ban-address 192.0.2.7").unwrap();
        let is_refused = |header| refusal(&AdmissionClient::anonymous(), &*through_proxy(&party, header)).is_some();
        assert_eq!(is_refused("X-Forwarded-For: 198.51.100.1, 192.0.2.7"), is_trusted);
        assert!(!is_refused("X-Forwarded-For: 192.0.2.7, 198.51.100.1"));
    }
}

#[test]
fn a_page_of_another_version_is_told_to_reload() {
    let _machine = share_machine();
    let party = Party::listening(truce(2));
    let stream = block_on(through_proxy(&party, "Origin: http://{host}").open_stream()).unwrap();
    let reply = block_on((stream.exchange)(Request { version: "0.0.1".into(), ask: Ask::Status }, 0)).unwrap();
    assert!(matches!(reply.answer, Answer::Refusal(Refusal::StalePage)));
}
