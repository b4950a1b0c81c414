//! Invites on loopback: their text, and that admission is the same as by address.

use witch_net::{
    admission::AdmissionClient,
    carrier::{
        JoinError,
        direct::DirectEndpoint,
        invite::{HubUrl, Invite, InviteError, Relay},
    },
    client::SessionError,
    task::block_on,
};
use witch_protocol::{admission::Refusal, lobby::Route, messages::Dismissal};
use witch_server::Config;

use super::{own_route, truce};
use crate::support::{
    party::{Party, start_hub},
    process::Sandbox,
    share_machine,
    slow_link::LinkQuality,
};

fn invite(relay: Relay) -> Invite {
    Invite { key: iroh::SecretKey::from_bytes(&[7; 32]).public(), relay }
}

fn refusal(party: &Party, identity: &AdmissionClient) -> Option<Refusal> {
    party.ask_to_join(identity, "Ada").err().map(|error| match error {
        JoinError::Refused { reason, .. } => reason,
        other => panic!("{other}"),
    })
}

#[test]
fn an_invite_is_found_however_a_chat_program_has_passed_it_on() {
    for invite in [invite(Relay::Public), invite(Relay::Hub("https://hub.example.org".parse().unwrap()))] {
        let text = invite.to_string();
        let (head, tail) = text.split_at(40);
        let pastes = [
            format!(" {text}\r\n"),
            format!("invite: {text}"),
            format!("come and play: `{text}`, at nine!"),
            format!("<{}>.", text.to_uppercase()),
            format!("{head}\n  {tail} see you"),
        ];
        for pasted in pastes {
            assert_eq!(Invite::find_in(&pasted), Ok(Some(invite.clone())), "{pasted}");
        }
        for length in 22..text.len() {
            assert_eq!(Invite::find_in(&text[..length]), Err(InviteError::CutShort));
        }
        for at in 8..text.len() {
            let mut changed = text.clone();
            changed.replace_range(at..=at, if text[at..].starts_with('0') { "g" } else { "0" });
            assert!(Invite::find_in(&changed).is_err(), "{changed}");
        }
    }
    for address in ["witch1", "witch1.example.org:7913", "witch1stcovenofthenorth.example.org"] {
        assert_eq!(Invite::find_in(address), Ok(None));
    }
}

#[test]
fn a_hubs_url_is_read_as_people_type_it() {
    let read = |typed: &str| typed.parse::<HubUrl>().map(|url| url.to_string());
    assert_eq!(read(" Hub.Example.org\n").unwrap(), "https://hub.example.org");
    assert_eq!(read("https://hub.example.org/").unwrap(), "https://hub.example.org");
    assert_eq!(read("192.168.1.20").unwrap(), "http://192.168.1.20:7900");
    assert_eq!(read("[::1]:80").unwrap(), "http://[::1]");
    for wrong in ["", "ftp://hub.example.org", "https://hub.example.org/rooms", "https://me:pw@hub.example.org", "a b"]
    {
        assert!(read(wrong).unwrap_err().contains("is not a hub's URL"), "{wrong}");
    }
}

#[test]
fn a_ban_by_identity_holds_on_both_carriers_and_one_by_address_once_that_is_known() {
    let _machine = share_machine();
    let (_hub, url) = start_hub();
    let mut party = Party::inviting(truce(3), &url, false);
    let identity = AdmissionClient::anonymous();
    let ada = party.join_as(&identity, "Ada", LinkQuality::default());
    party.until("a direct path", |party| own_route(party.session(ada)) == Some(Route::Direct));
    assert!(party.command("status").unwrap().contains("127.0.0.1"));

    party.command("ban-player Ada").unwrap();
    party.until("the ban", |party| {
        matches!(party.session(ada).ending, Some(Err(SessionError::Dismissed(Dismissal::Banned))))
    });
    assert_eq!(refusal(&party, &identity), Some(Refusal::Banned));
    let by_address = block_on(identity.join(&DirectEndpoint::new(party.address()), &"Ada".parse().unwrap()));
    assert!(matches!(by_address, Err(JoinError::Refused { reason: Refusal::Banned, .. })));

    let ticket = party.ticket("Bea");
    party.command("ban-address 127.0.0.1").unwrap();
    let bea = party.connect(ticket);
    party.until("the ban", |party| {
        matches!(party.session(bea).ending, Some(Err(SessionError::Dismissed(Dismissal::Banned))))
    });
}

#[test]
fn relayed_callers_share_one_allowance_of_wrong_passwords_whatever_their_keys() {
    let _machine = share_machine();
    let (_hub, url) = start_hub();
    let party = Party::inviting(Config { password: Some("toad".into()), ..truce(3) }, &url, true);
    let with = |password: &str| {
        let mut identity = AdmissionClient::anonymous();
        identity.password = Some(password.into());
        identity
    };
    assert_eq!(refusal(&party, &with("toad")), None);
    let endpoint = party.endpoint();
    let guess = || block_on(with("newt").join(&*endpoint, &"Eve".parse().unwrap())).err().unwrap().to_string();
    let answers = std::thread::scope(|scope| [(); 16].map(|()| scope.spawn(guess)).map(|guess| guess.join().unwrap()));
    let count = |refusal: Refusal| answers.iter().filter(|answer| answer.ends_with(&refusal.to_string())).count();
    assert!(count(Refusal::WrongPassword) >= 10 && count(Refusal::TooManyPasswords) > 0, "{answers:?}");
    // Those who call by address have their own.
    assert!(block_on(with("toad").join(&DirectEndpoint::new(party.address()), &"Ada".parse().unwrap())).is_ok());
}

#[test]
fn a_server_keeps_its_invite_and_a_second_on_the_same_data_folder_has_its_own() {
    let _machine = share_machine();
    let (_hub, url) = start_hub();
    let sandbox = Sandbox::new();
    sandbox.write("server.ron", &format!(r#"(bind: "127.0.0.1", port: 0, hub: "{url}")"#));
    let start = || {
        let server = sandbox.start("server --config server.ron");
        (server.after("stdout", "invite: "), server.after("stdout", "code: "), server)
    };
    let (first, second) = (start(), start());
    assert!(first.0 != second.0 && first.1 != second.1);
    first.2.signal("TERM");
    first.2.finish().succeeded();
    let again = start();
    assert_eq!((&again.0, &again.1), (&first.0, &first.1));
    sandbox.run(&format!("status {}", first.0)).succeeded();
}

#[test]
fn flags_that_need_a_relay_say_so() {
    let sandbox = Sandbox::new();
    for (flags, cause) in [
        ("--listed", "--hub URL"),
        ("--relay-only", "needs a relay"),
        ("--hub ::1 --public-relays", "cannot be used with"),
    ] {
        let refused = sandbox.run(&format!("server --bind 127.0.0.1 --port 0 {flags}"));
        assert!(refused.code == Some(2) && refused.stderr.contains(cause), "{refused:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_with_no_invite_starts_none_of_it() {
    let _machine = share_machine();
    let (_hub, url) = start_hub();
    let sandbox = Sandbox::new();
    let runs_iroh = |flags: &str| {
        let mut server = sandbox.start(&format!("server --bind 127.0.0.1 --port 0 {flags}"));
        sandbox.run(&format!("status {}", server.first_line())).succeeded();
        let threads = std::fs::read_dir(format!("/proc/{}/task", server.id())).unwrap().flatten();
        threads
            .filter_map(|thread| std::fs::read_to_string(thread.path().join("comm")).ok())
            .any(|name| name == "carriers\n")
    };
    assert!(!runs_iroh("") && !sandbox.path("data/server/invites").exists());
    assert!(runs_iroh(&format!("--hub {url}")));
}
