//! Being let in, or told why not.

use std::{
    fs, io,
    net::{Shutdown, TcpListener, TcpStream},
    process::Command,
};

use serde_json::{Value, json};
use witch_net::{
    admission::AdmissionClient,
    carrier::{
        JoinError,
        direct::{line, tls},
    },
    task::block_on,
};
use witch_protocol::{
    VERSION,
    admission::{Answer, Refusal},
    messages::Dismissal,
};
use witch_server::{Config, DirectCarrier, DirectConfig};

use super::{LONG_TRUCE, meadow, wait_for_dismissal};
use crate::support::{
    party::Party,
    process::{Process, Sandbox},
    share_machine,
    slow_link::LinkQuality,
    wait_for,
};

fn refusal(identity: &AdmissionClient, party: &Party) -> String {
    party.ask_to_join(identity, "Cora").err().unwrap().to_string()
}

/// Sends any JSON over TLS, as a client of another version might, and returns the answer.
fn raw_answer(party: &Party, version: &str, ask: Value) -> io::Result<Value> {
    let (mut stream, _) = tls::handshake(TcpStream::connect(party.address())?)?;
    line::send(stream.get_mut(), &json!({ "version": version, "ask": ask }))?;
    line::receive(&mut stream)
}

fn with_password(password: &str) -> AdmissionClient {
    let mut identity = AdmissionClient::anonymous();
    identity.password = Some(password.into());
    identity
}

#[test]
fn each_refusal_names_its_cause() {
    let _machine = share_machine();
    let mut party =
        Party::listening(Config { password: Some("toad".into()), ..Party::config(meadow(), LONG_TRUCE, 2, 2) });
    assert!(refusal(&AdmissionClient::anonymous(), &party).contains("it needs a password"));
    assert!(refusal(&with_password("frog"), &party).ends_with("wrong password"));
    // The server stops reading a line that is too long, and may hang up before its answer is read.
    let oversized = raw_answer(&party, VERSION, json!({ "admin": { "password": "", "command": "x".repeat(40_000) } }));
    assert!(oversized.as_ref().ok().is_none_or(|answer| answer.to_string().contains("bad")), "{oversized:?}");

    let [_, bea] = ["Ada", "Bea"].map(|name| party.join_as(&with_password("toad"), name, LinkQuality::default()));
    assert!(refusal(&with_password("toad"), &party).ends_with("it is full, with 2 players"));
    party.command("ban bea").unwrap();
    wait_for_dismissal(&mut party, bea, Dismissal::Banned);
    assert!(refusal(&with_password("toad"), &party).ends_with("you are banned from it"));
    party.command("unban Bea").unwrap();
    party.join_as(&with_password("toad"), "Bea", LinkQuality::default());
}

#[test]
fn a_refusal_is_a_code_and_a_client_of_another_version_is_told_in_words() {
    let _machine = share_machine();
    let party = Party::listening(Config { password: Some("toad".into()), ..Party::config(meadow(), LONG_TRUCE, 2, 2) });
    let refused = party.ask_to_join(&with_password("frog"), "Ada");
    assert!(matches!(refused, Err(JoinError::Refused { reason: Refusal::WrongPassword, .. })));
    let malformed = serde_json::from_value(raw_answer(&party, VERSION, json!({ "join": 7 })).unwrap()).unwrap();
    assert!(matches!(malformed, Answer::Refusal(Refusal::BadRequest)), "{malformed:?}");

    // This is the form that every release reads.
    assert_eq!(
        raw_answer(&party, "9.0", json!({ "teleport": [1] })).unwrap(),
        json!({ "refused": format!("it runs version {VERSION}, and you run 9.0") })
    );
    assert_eq!(raw_answer(&party, "9.0", json!("status")).unwrap()["status"]["has_password"], true);
}

#[test]
fn a_guest_who_is_banned_on_a_carrier_with_no_address_stays_out_and_others_on_it_do_not() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 3, 3);
    let bea_identity = AdmissionClient::anonymous();
    let ada = party.join("Ada");
    let bea = party.join_as(&bea_identity, "Bea", LinkQuality::default());
    party.command("ban Bea").unwrap();
    wait_for_dismissal(&mut party, bea, Dismissal::Banned);
    assert!(matches!(
        party.ask_to_join(&bea_identity, "Other"),
        Err(JoinError::Refused { reason: Refusal::Banned, .. })
    ));
    party.join("Cora");
    assert!(party.session(ada).ending.is_none());
}

#[test]
fn a_carrier_that_outlasts_its_server_says_so_and_one_that_is_dropped_frees_its_port() {
    let _machine = share_machine();
    let config = Party::config(meadow(), LONG_TRUCE, 2, 2);
    let mut party = Party::listening(config.clone());
    let bind = party.address().parse().unwrap();
    party.join("Ada");
    party.direct = None;
    let direct = DirectConfig { bind, ..DirectConfig::loopback() };
    party.direct = Some(wait_for("the port", || DirectCarrier::open(party.server.gateway(), &direct).ok()));
    party.join("Bea");

    party.restart(config);
    let refused = party.ask_to_join(&AdmissionClient::anonymous(), "Cora");
    assert!(matches!(refused, Err(JoinError::Refused { reason: Refusal::Closed, .. })));
}

#[test]
fn guessing_a_password_is_slowed() {
    let _machine = share_machine();
    let party = Party::listening(Config { password: Some("toad".into()), ..Party::config(meadow(), LONG_TRUCE, 2, 2) });
    assert!(
        (0..30).any(|guess| refusal(&with_password(&guess.to_string()), &party).contains("too many wrong passwords"))
    );
}

#[test]
fn a_port_that_is_forwarded_for_tcp_alone_is_named_as_the_cause() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let party = Party::listening(Party::config(meadow(), LONG_TRUCE, 2, 2));
    let router = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = party.address();
    let outside = router.local_addr().unwrap();
    // It swallows the client's UDP, so none goes to whatever else might take that port.
    let _firewall = std::net::UdpSocket::bind(outside);
    std::thread::spawn(move || {
        for guest in router.incoming().take(2).flatten() {
            let server = TcpStream::connect(&server).unwrap();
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
    let _machine = share_machine();
    let host = Sandbox::new();
    let guest = Sandbox::new();
    let config = Party::config(meadow(), LONG_TRUCE, 2, 2);
    let direct = DirectConfig { state_dir: Some(host.path("state")), ..DirectConfig::loopback() };
    let fingerprint = |party: &Party| party.direct.as_ref().unwrap().certificate().fingerprint;
    let first = Party::listening_at(config.clone(), &direct);
    let address = first.address();
    let endpoint = first.endpoint();
    let mut identity = AdmissionClient::stored_in(guest.path("data")).unwrap();
    assert_eq!(block_on(identity.status(&*endpoint)).unwrap().fingerprint, fingerprint(&first));
    assert_eq!(fingerprint(&Party::listening_at(config.clone(), &direct)), fingerprint(&first));

    drop(first);
    fs::remove_file(host.path("state/certificate.ron")).unwrap();
    let second = Party::listening_at(config, &DirectConfig { bind: address.parse().unwrap(), ..direct });
    let error = block_on(identity.status(&*endpoint)).err().unwrap();
    assert!(matches!(error, JoinError::Changed { found, .. } if found == fingerprint(&second)));
    assert!(error.to_string().contains("--trust"));
    identity.trusts_change = true;
    block_on(identity.status(&*endpoint)).unwrap();
    guest.run(&format!("status {address}")).succeeded();
}

#[test]
fn a_map_is_fetched_once_by_its_hash_and_a_spoilt_copy_is_fetched_again() {
    let _machine = share_machine();
    let home = Sandbox::new();
    let mut party = Party::new(meadow(), LONG_TRUCE, 4, 4);
    let identity = AdmissionClient::stored_in(home.path("")).unwrap();
    party.join_as(&identity, "Ada", LinkQuality::default());
    let [cached] = &Vec::from_iter(fs::read_dir(home.path("stages")).unwrap().map(|entry| entry.unwrap().path()))[..]
    else {
        panic!()
    };
    let whole = fs::read(cached).unwrap();
    let written = || fs::metadata(cached).unwrap().modified().unwrap();
    assert!(cached.ends_with(witch_protocol::Digest::of(&whole).to_string()));
    let before = written();
    let twin = party.join_as(&identity, "Ada", LinkQuality::default());
    assert_eq!((written(), party.session(twin).lobby.me().unwrap().persona.name.as_str()), (before, "Ada 2"));
    fs::write(cached, "spoilt").unwrap();
    party.join_as(&identity, "Bea", LinkQuality::default());
    assert_eq!(fs::read(cached).unwrap(), whole);
}

#[test]
fn stalled_calls_block_nobodys_join() {
    let _machine = share_machine();
    let mut party = Party::listening(Party::config(meadow(), LONG_TRUCE, 2, 2));
    let _stalled: Vec<TcpStream> = (0..200).map(|_| TcpStream::connect(party.address()).unwrap()).collect();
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
    let _machine = share_machine();
    let sandbox = Sandbox::new();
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
