//! Being let in, or told why not.

use std::{
    fs, io,
    net::{Shutdown, TcpListener, TcpStream},
    process::Command,
};

use serde_json::{Value, json};
use witch_net::{
    admission::{AdmissionClient, Answer, JoinError, Request},
    protocol::{Dismissal, VERSION},
};
use witch_server::Config;

use super::{LONG_TRUCE, meadow, wait_for_dismissal};
use crate::support::{
    party::Party,
    process::{Process, Sandbox},
    relay::Weather,
    share_machine,
};

fn refusal(caller: &AdmissionClient, party: &Party) -> String {
    caller.join(&party.address(), &"Cora".parse().unwrap()).err().unwrap().to_string()
}

fn with_password(password: &str) -> AdmissionClient {
    let mut caller = AdmissionClient::anonymous();
    caller.password = Some(password.into());
    caller
}

#[test]
fn each_refusal_names_its_cause() {
    let _machine = share_machine();
    let mut party =
        Party::serving(Config { password: Some("toad".into()), ..Party::config(meadow(), LONG_TRUCE, 2, 2) });
    assert!(refusal(&AdmissionClient::anonymous(), &party).contains("it needs a password"));
    assert!(refusal(&with_password("frog"), &party).ends_with("wrong password"));
    let ask = |version: &str, ask: Value| {
        AdmissionClient::anonymous().request(&party.address(), &Request { version: version.into(), ask })
    };
    assert!(
        ask("9.0", json!({ "teleport": [1] }))
            .unwrap_err()
            .to_string()
            .ends_with(&format!("it runs version {VERSION}, and you run 9.0"))
    );
    assert!(matches!(ask("9.0", json!("status")), Ok(Answer::Status(status)) if status.has_password));
    assert!(ask(VERSION, json!({ "join": 7 })).unwrap_err().to_string().contains("bad request"));
    assert!(ask(VERSION, json!("x".repeat(40_000))).is_err());

    let [_, bea] = ["Ada", "Bea"].map(|name| party.join_as(&with_password("toad"), name, Weather::default()));
    assert!(refusal(&with_password("toad"), &party).ends_with("it is full, with 2 players"));
    party.command("ban bea").unwrap();
    wait_for_dismissal(&mut party, bea, Dismissal::Banned);
    assert!(refusal(&with_password("toad"), &party).ends_with("you are banned from it"));
    party.command("unban Bea").unwrap();
    party.join_as(&with_password("toad"), "Bea", Weather::default());
}

#[test]
fn guessing_a_password_is_slowed() {
    let _machine = share_machine();
    let party = Party::serving(Config { password: Some("toad".into()), ..Party::config(meadow(), LONG_TRUCE, 2, 2) });
    assert!(
        (0..30).any(|guess| refusal(&with_password(&guess.to_string()), &party).contains("too many wrong passwords"))
    );
}

#[test]
fn a_port_that_is_forwarded_for_tcp_alone_is_named_as_the_cause() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let party = Party::new(meadow(), LONG_TRUCE, 2, 2);
    let (router, server) = (TcpListener::bind("127.0.0.1:0").unwrap(), party.server.address());
    let outside = router.local_addr().unwrap();
    // It swallows her UDP, so none goes to whatever else might take that port.
    let _firewall = std::net::UdpSocket::bind(outside);
    std::thread::spawn(move || {
        for guest in router.incoming().take(2).flatten() {
            let server = TcpStream::connect(server).unwrap();
            for (mut from, mut to) in [(&guest, &server), (&server, &guest)]
                .map(|(from, to)| (from.try_clone().unwrap(), to.try_clone().unwrap()))
            {
                std::thread::spawn(move || io::copy(&mut from, &mut to).and_then(|_| to.shutdown(Shutdown::Write)));
            }
        }
    });
    sandbox.run(&format!("bot {outside}")).failed_with("answers over TCP but not over UDP");
    let status = sandbox.run(&format!("status {outside} --json"));
    assert!(status.code == Some(1) && status.stdout.contains(r#""game_port_answers":false"#), "{status:?}");
}

#[test]
fn a_certificate_lasts_is_pinned_on_first_use_and_a_change_is_explained() {
    let (_machine, host, guest) = (share_machine(), Sandbox::new(), Sandbox::new());
    let config = Config { state_dir: Some(host.path("state")), ..Party::config(meadow(), LONG_TRUCE, 2, 2) };
    let first = Party::serving(config.clone());
    let (address, fingerprint, mut caller) =
        (first.server.address(), first.server.fingerprint(), AdmissionClient::stored_in(guest.path("data")).unwrap());
    assert_eq!(caller.status(&address.to_string()).unwrap().fingerprint, fingerprint);
    assert_eq!(Party::serving(config.clone()).server.fingerprint(), fingerprint);

    drop(first);
    fs::remove_file(host.path("state/certificate.ron")).unwrap();
    let second = crate::support::wait_for("the port", || {
        witch_server::GameServer::start(Config { bind: address, ..config.clone() }).ok()
    });
    let error = caller.status(&address.to_string()).err().unwrap();
    assert!(
        matches!(error, JoinError::Changed { found, .. } if found == second.fingerprint())
            && error.to_string().contains("--trust")
    );
    caller.trusts_change = true;
    caller.status(&address.to_string()).unwrap();
    guest.run(&format!("status {address}")).succeeded();
}

#[test]
fn a_map_is_fetched_once_by_its_hash_and_a_spoilt_copy_is_fetched_again() {
    let (_machine, home) = (share_machine(), Sandbox::new());
    let (mut party, caller) =
        (Party::new(meadow(), LONG_TRUCE, 4, 4), AdmissionClient::stored_in(home.path("")).unwrap());
    party.join_as(&caller, "Ada", Weather::default());
    let [cached] = &Vec::from_iter(fs::read_dir(home.path("stages")).unwrap().map(|entry| entry.unwrap().path()))[..]
    else {
        panic!()
    };
    let (whole, written) = (fs::read(cached).unwrap(), || fs::metadata(cached).unwrap().modified().unwrap());
    assert!(cached.ends_with(witch_net::Digest::of(&whole).to_string()));
    let before = written();
    let twin = party.join_as(&caller, "Ada", Weather::default());
    assert_eq!((written(), party.session(twin).lobby.me().unwrap().persona.name.as_str()), (before, "Ada 2"));
    fs::write(cached, "spoilt").unwrap();
    party.join_as(&caller, "Bea", Weather::default());
    assert_eq!(fs::read(cached).unwrap(), whole);
}

#[test]
fn stalled_calls_block_nobodys_join() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 2, 2);
    let _stalled: Vec<TcpStream> = (0..200).map(|_| TcpStream::connect(party.server.address()).unwrap()).collect();
    let ada = party.join("Ada");
    assert!(party.session(ada).lobby.am_leader());
}

/// Runs in a network namespace of its own, and makes a second at the other end of a virtual cable.
const TWO_HOSTS: &str = r#"
set -e
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
unshare --net sleep 300 & other=$!
until [[ $(readlink /proc/$other/ns/net) != $(readlink /proc/$$/ns/net) ]]; do sleep 0.05; done
there() { nsenter --target $other --net "$@"; }
ip link add host type veth peer name guest netns $other
ip link set lo up; there ip link set lo up
ip address add 10.7.0.1/24 dev host; there ip address add 10.7.0.2/24 dev guest
ip address add fd07::1/64 dev host nodad; there ip address add fd07::2/64 dev guest nodad
ip link set host up; there ip link set guest up

"$0" server --name Coven --players 2 --min-humans 2 --matches 1 --seed 1 --rules quick.ron --log log >open & server=$!
"$0" server --name Hidden --bind 127.0.0.1 --port 0 --players 2 >hidden &
until [[ -s open && -s hidden ]]; do sleep 0.05; done
until there "$0" lan --json >found && grep -q Coven found; do :; done
there "$0" status 10.7.0.1 --json >status
there "$0" bot 10.7.0.1 --name Four --seed 1 & four=$!
there "$0" bot fd07::1 --name Six --seed 1
wait $four; wait $server
"#;

#[test]
fn from_another_host_a_server_with_no_settings_is_found_and_joined_over_ipv4_and_ipv6() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("quick.ron", "(first_intermission_s: 1, survival_base_s: 1, survival_spread_s: 0)");
    let mut script = Command::new("unshare");
    script
        .args(["--user", "--map-root-user", "--net", "timeout", "110", "bash", "-c", TWO_HOSTS])
        .arg(sandbox.command("").get_program());
    script
        .current_dir(sandbox.path(""))
        .env("WITCH_ONE_DATA_DIR", sandbox.path("data"))
        .env_remove("RUST_LOG")
        .stdin(std::process::Stdio::null());
    script.env("PATH", format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap()));
    let told = Process::start(&mut script).finish().succeeded().stderr;
    assert!(told.contains("Four joined, from 10.7.0.2") && told.contains("Six joined, from fd07::2"), "{told}");
    assert_eq!(sandbox.log("found"), [json!([{ "name": "Coven", "address": "10.7.0.1:7913" }])]);
    assert!(
        sandbox.log("status")[0]["game_port_answers"] == true && sandbox.log("log").last().unwrap()["event"] == "end"
    );
}
