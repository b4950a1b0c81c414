//! Bans and the allow-list. Every guest here comes from 127.0.0.1, as housemates come from one address.

use std::fs;

use bevy::prelude::default;
use witch_net::{admission::AdmissionClient, task::block_on};
use witch_protocol::{admission::Refusal, messages::Dismissal};
use witch_server::Config;

use super::{LONG_TRUCE, meadow, refusal_of, wait_for_dismissal};
use crate::support::{party::Party, process::Sandbox, share_machine, wait_for};

const BANNED: Option<Refusal> = Some(Refusal::Banned);

fn serve(sandbox: &Sandbox) -> Party {
    let config = Party::config(meadow(), LONG_TRUCE, 4, 4);
    Party::listening(Config { state_dir: Some(sandbox.path("server")), admin_password: Some("newt".into()), ..config })
}

/// The first `#tag` in a command's answer after those words.
fn tag_after(answer: &str, words: &str) -> String {
    let rest = answer.split_once(words).unwrap().1;
    rest[rest.find('#').unwrap()..][..7].to_owned()
}

#[test]
fn ban_names_the_housemate_who_plays_on_through_a_change_of_map_and_ban_player_spares_her_altogether() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut party = serve(&sandbox);
    let [bros, sisters] = [(); 2].map(|()| AdmissionClient::anonymous());
    let bro = party.join_as(&bros, "Bro", default());
    let sis = party.join_as(&sisters, "Sis", default());
    let answer = party.command("ban Bro").unwrap();
    assert!(answer.starts_with("Bro (127.0.0.1) is banned\nit also hits Sis (127.0.0.1)"), "{answer}");
    wait_for_dismissal(&mut party, bro, Dismissal::Banned);
    party.command("map small").unwrap();
    party.until("Sis to have the map", |party| party.stage(sis).is_some_and(|stage| stage.map.name() == "small"));
    assert_eq!(refusal_of(&party, &sisters, "Sis"), BANNED);

    party.command("unban Bro").unwrap();
    let answer = party.command("ban-player bro 2h rude in chat").unwrap();
    assert!(answer.contains(" until 20") && answer.ends_with("for “rude in chat” is banned"), "{answer}");
    assert_eq!([refusal_of(&party, &bros, "Other"), refusal_of(&party, &sisters, "Sis")], [BANNED, None]);

    drop(party);
    let mut party = serve(&sandbox);
    assert!(party.command("bans").unwrap().contains("rude in chat"));
}

#[test]
fn what_could_mean_two_people_is_refused_and_a_tag_picks_one() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut party = serve(&sandbox);
    let troll = party.join("10.9.0.3");
    assert!(party.command("ban 10.9.0.3").unwrap_err().contains("use `ban-player` or `ban-address`"));
    assert_eq!(party.command("bans").unwrap(), "nobody is banned");
    party.command("ban-player 10.9.0.3").unwrap();
    wait_for_dismissal(&mut party, troll, Dismissal::Banned);

    let [_, decoy] = ["Ada", "Ada 2h"].map(|name| party.join(name));
    assert!(party.command("ban-player Ada 2h").unwrap_err().contains("could mean"));
    assert!(party.command("ban-player Ada 2 rude").unwrap_err().contains("`2` is not a time"));
    assert!(party.command("ban-player Ada spam 2h").unwrap_err().contains("goes straight after"));
    assert!(party.command("mute Ada ten minutes").is_err());
    let tag = tag_after(&party.command("status").unwrap(), "Ada 2h");
    let mimic = party.join(&tag);
    assert_eq!(party.session(mimic).lobby.me().unwrap().persona.name.as_str(), format!("{tag} 2"));
    party.command(&format!("kick {tag}")).unwrap();
    wait_for_dismissal(&mut party, decoy, Dismissal::Kicked);

    // Two strangers have the default name in turn, and each is banned after being kicked.
    let witches = [(); 2].map(|()| AdmissionClient::anonymous());
    for identity in &witches {
        party.join_as(identity, "Witch", default());
        party.command("kick Witch").unwrap();
        let tag = tag_after(&party.command("recent").unwrap(), "Witch");
        party.command(&format!("ban-player {tag}")).unwrap();
    }
    let refused = party.command("unban Witch").unwrap_err();
    party.command(&format!("unban {}", tag_after(&refused, "could mean"))).unwrap();
    assert_eq!(witches.each_ref().map(|identity| refusal_of(&party, identity, "Witch")), [None, BANNED]);
}

#[test]
fn one_who_is_banned_by_an_earlier_name_is_sent_away_under_the_new_one() {
    let (_machine, mut party) = (share_machine(), Party::new(meadow(), LONG_TRUCE, 2, 2));
    let troll = AdmissionClient::anonymous();
    party.join_as(&troll, "Troll", default());
    party.command("kick Troll").unwrap();
    let bob = party.join_as(&troll, "Bob", default());
    assert!(party.command("ban Troll").unwrap().contains("it also hits Bob"));
    wait_for_dismissal(&mut party, bob, Dismissal::Banned);
}

#[test]
fn a_range_is_banned_for_a_time_and_then_comes_back() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut party = serve(&sandbox);
    let ada = party.join("Ada");
    let stranger = AdmissionClient::anonymous();
    party.command("ban-address 10.0.0.0/8").unwrap();
    assert_eq!(refusal_of(&party, &stranger, "Bea"), None);
    assert!(party.command("ban-address 127.9.9.9/8 7d a flood").unwrap().contains("it also hits Ada"));
    wait_for_dismissal(&mut party, ada, Dismissal::Banned);
    assert_eq!(refusal_of(&party, &stranger, "Bea"), BANNED);
    assert!(party.command("unban 127.0.0.1").unwrap_err().contains("it lies in 127.0.0.0/8"));

    party.command("unban 127.0.0.0/8").unwrap();
    party.command("ban-address 127.0.0.1 1s").unwrap();
    wait_for("it to run out", || (party.command("bans").unwrap() == "10.0.0.0/8").then_some(()));
    assert_eq!(refusal_of(&party, &stranger, "Bea"), None);
}

#[test]
fn every_ban_is_listed_for_an_admin_however_many_there_are() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let entries: String =
        (0..5000).map(|index| format!("(address: \"10.0.{}.{}\"),", index / 250, index % 250)).collect();
    sandbox.write("server/bans.ron", &format!("(bans: [{entries}])"));
    let mut party = serve(&sandbox);
    let endpoint = party.endpoint();
    let admin = std::thread::spawn(move || {
        block_on(AdmissionClient::anonymous().admin(&*endpoint, "newt\n".into(), "bans".into()))
    });
    party.until("the answer", |_| admin.is_finished());
    assert_eq!(admin.join().unwrap().unwrap().lines().count(), 5000);
}

#[test]
fn bans_hold_and_new_ones_work_while_their_file_is_damaged_deleted_or_cannot_be_written() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut party = serve(&sandbox);
    let file = sandbox.path("server/bans.ron");
    let mut banned = Vec::new();
    let mut ban_another = |party: &mut Party, name: &str| {
        banned.push(AdmissionClient::anonymous());
        party.join_as(banned.last().unwrap(), name, default());
        let answer = party.command(&format!("ban-player {name}")).unwrap();
        assert!(banned.iter().all(|identity| refusal_of(party, identity, "Anyone") == BANNED));
        answer
    };
    ban_another(&mut party, "Ada");
    let whole = fs::read_to_string(&file).unwrap();

    let damaged = r#"(bans: [(address: "10.9.0.11") (address: "10.9.0.12")])"#;
    fs::write(&file, damaged).unwrap();
    let answer = ban_another(&mut party, "Bea");
    assert!(answer.contains("warning: this holds") && answer.contains("bans.ron:1: a comma"), "{answer}");
    assert_eq!(fs::read_to_string(&file).unwrap(), damaged);

    fs::write(&file, whole).unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert!(ban_another(&mut party, "Cora").contains("cannot save"));

    fs::remove_dir_all(sandbox.path("server")).unwrap();
    assert!(!ban_another(&mut party, "Dot").contains("warning"));
    assert_eq!(fs::read_to_string(&file).unwrap().matches("person").count(), 4);
}

#[test]
fn a_running_server_warns_by_itself_of_a_damaged_file_of_bans_and_of_a_deleted_one() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("data/server/bans.ron", r#"(bans: [(address: "127.0.0.1")])"#);
    let mut server = sandbox.start("server --bind localhost --port 0");
    let address = server.first_line();
    let has_warned = |words: &str| wait_for(words, || server.read("stderr").contains(words).then_some(()));
    sandbox.write("data/server/bans.ron", "(bans: [\n(address: \"10.9.0.11\") (address: \"10.9.0.12\")])");
    has_warned("bans.ron:2: a comma or a closing bracket is missing after this — in: (address: \"10.9.0.11\"»)« (");
    fs::remove_dir_all(sandbox.path("data/server")).unwrap();
    sandbox.run(&format!("bot {address}")).failed_with("you are banned");
    has_warned("bans.ron was gone");
}

#[test]
fn the_allow_list_admits_those_whom_the_host_adds_even_after_they_were_turned_away() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut party = serve(&sandbox);
    let [adas, beas] = [(); 2].map(|()| AdmissionClient::anonymous());
    let ada = party.join_as(&adas, "Ada", default());
    party.command("allow-list on").unwrap();
    assert_eq!(refusal_of(&party, &beas, "Bea"), Some(Refusal::NotAllowed));
    party.command("allow Bea").unwrap();
    party.join_as(&beas, "Bea", default());
    party.command("map small").unwrap();
    party.until("Ada to stay", |party| party.stage(ada).is_some_and(|stage| stage.map.name() == "small"));

    let stranger = AdmissionClient::anonymous();
    assert_eq!(refusal_of(&party, &stranger, "Bea"), Some(Refusal::NotAllowed));
    party.command("allow 127.0.0.0/24").unwrap();
    assert_eq!(refusal_of(&party, &stranger, "Cora"), None);
    party.command("disallow 127.0.0.0/24").unwrap();
    assert_eq!(refusal_of(&party, &stranger, "Cora"), Some(Refusal::NotAllowed));
    assert!(party.command("allowed").unwrap().starts_with("Bea (#"));
    assert!(fs::read_to_string(sandbox.path("server/allowed.ron")).unwrap().contains("Bea"));
}
