//! The host's tools, and the guests' own.

use bevy::prelude::*;
use witch_net::{
    admission::AdmissionClient,
    client::{Ending, Noticed, Session, leave},
};
use witch_protocol::{
    admission::Refusal,
    lobby::{LeaderCommand, LeaderRight, Persona, Skill},
    messages::{Announcement, Denial, Dismissal, ToClient, ToServer},
};
use witch_server::Config;
use witch_sim::{Intent, Notice, Seat, Speech};

use super::{LONG_TRUCE, has_read, meadow, refusal_of, wait_for_dismissal};
use crate::support::{party::Party, scenario::*, share_machine};

fn config(players: usize, humans: usize) -> Config {
    Party::config(meadow(), LONG_TRUCE, players, humans)
}

fn order(party: &mut Party, client: usize, command: LeaderCommand) {
    party.say(client, ToServer::LeaderCommand(command));
}

fn chat(party: &mut Party, client: usize, line: &str) {
    party.say(client, ToServer::Chat(line.parse().unwrap()));
}

fn wait_s(party: &mut Party, seconds: u64) {
    let end = party.clock.now() + std::time::Duration::from_secs(seconds);
    party.until("the time to pass", |party| party.clock.now() >= end);
}

#[track_caller]
fn wait_for_denial(party: &mut Party, client: usize, denial: &Denial, count: usize) {
    let is_it = |message: &&ToClient| matches!(message, ToClient::Denied(own) if own == denial);
    party.until("the denial", |party| party.messages(client).iter().filter(is_it).count() == count);
}

#[test]
fn a_draining_server_admits_only_those_who_return_and_closes_after_the_result() {
    let _machine = share_machine();
    let rules = "first_intermission_s: 6, survival_base_s: 1, survival_spread_s: 0";
    let mut party = Party::serving(Config { max_players: 4, ..Party::config(meadow(), rules, 2, 1) });
    let adas = AdmissionClient::anonymous();
    let ada = party.join_as(&adas, ADA, default());
    party.begin();
    assert_eq!(party.command("drain").unwrap(), "the server closes after this match");
    party.until("Ada to be told", |party| has_read(party, ada, "closes after this match"));
    assert_eq!(refusal_of(&party, &AdmissionClient::anonymous(), BEA), Some(Refusal::Draining));
    party.crash(ada);
    let ada = party.join_as(&adas, ADA, default());
    party.say(ada, ToServer::Ready(true));
    party.until("the server to close", |party| party.server.is_closed());
    assert!(party.has_recap(ada) && matches!(party.session(ada).ending, Some(Ok(Ending::ServerClosed))));
    assert!(party.session(ada).playing.as_ref().is_some_and(|playing| playing.number == 1 && playing.replay.is_some()));
}

#[test]
fn end_takes_everyone_back_to_the_lobby_and_another_match_follows() {
    let _machine = share_machine();
    let mut party = Party::serving(config(3, 2));
    let [ada, _] = [ADA, BEA].map(|name| party.join(name));
    assert_eq!(party.command("end"), Err("no match is on".into()));
    party.begin();
    party.command("end").unwrap();
    party.until("the lobby", |party| party.session(ada).playing.is_none() && party.session(ada).lobby.am_leader());
    party.until("the witch to go", |party| party.bodies(ada).is_empty() && party.view(ada).is_none());
    party.begin();
    assert_eq!(party.session(ada).playing.as_ref().unwrap().number, 2);
}

#[test]
fn a_lock_keeps_newcomers_out_and_each_newcomer_reads_the_message_of_the_day() {
    let _machine = share_machine();
    let mut party = Party::serving(Config { motd: Some("Be kind".parse().unwrap()), ..config(3, 3) });
    let ada = party.join(ADA);
    let early = party.ticket("Early");
    party.command("lock").unwrap();
    assert_eq!(refusal_of(&party, &AdmissionClient::anonymous(), BEA), Some(Refusal::Locked));
    let early = party.connect(early);
    wait_for_dismissal(&mut party, early, Dismissal::NotAdmitted);
    party.command("unlock").unwrap();
    party.command("motd Supper at eight").unwrap();
    let bea = party.join(BEA);
    assert!(has_read(&party, ada, "Be kind") && has_read(&party, bea, "Supper") && !has_read(&party, ada, "Supper"));
}

#[test]
fn one_whom_the_host_mutes_is_not_heard_in_the_lobby_or_a_match_even_under_a_new_name_until_it_runs_out() {
    let _machine = share_machine();
    let mut party = Party::serving(config(2, 2));
    let beas = AdmissionClient::anonymous();
    let ada = party.join(ADA);
    let bea = party.join_as(&beas, BEA, default());
    party.command("mute Bea 20s").unwrap();
    leave(party.clients[bea].world_mut());
    party.until("Bea to leave", |party| party.session(ada).lobby.guests.len() == 1);
    party.clients.pop();
    let bea = party.join_as(&beas, "Other", default());
    chat(&mut party, bea, "first");
    wait_for_denial(&mut party, bea, &Denial::Muted, 1);
    party.begin();
    party.say(bea, ToServer::Say(Speech::Line("second".parse().unwrap())));
    wait_for_denial(&mut party, bea, &Denial::Muted, 2);
    party.command("end").unwrap();
    wait_s(&mut party, 21);
    chat(&mut party, bea, "third");
    party.until("Ada to read it", |party| has_read(party, ada, "third"));

    party.command("mute Other").unwrap();
    party.command("unmute Other").unwrap();
    chat(&mut party, bea, "fourth");
    party.until("Ada to read it", |party| has_read(party, ada, "fourth"));
    assert!(!has_read(&party, ada, "first"));
}

#[test]
fn a_players_own_mute_follows_a_new_name_and_never_tells_who_an_unseen_speaker_is() {
    #[derive(Resource, Default)]
    struct Heard(Vec<(Option<Seat>, String)>);

    let _machine = share_machine();
    // Ada sees Bea and Cora, and has her back to Dot.
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST).witch(BEA, (4.0, 1.0), EAST);
    let scene = scene.witch(CORA, (4.0, -1.0), EAST).witch(DOT, (-4.0, 0.0), EAST);
    let mut party = Party::scripted(&scene, 4, |_, _| Intent::default());
    let [ada, bea, cora, dot] = [ADA, BEA, CORA, DOT].map(|name| party.join(name));
    let guest = party.session(dot).lobby.guests[1].clone();
    party.clients[ada].world_mut().resource_mut::<Session>().mutes.set(&guest, true);
    party.say(bea, ToServer::SetPersona(Persona { name: "Innocent".parse().unwrap(), ..guest.persona }));
    party.until("the new name", |party| party.session(ada).lobby.guests[1].persona.name.as_str() == "Innocent");
    chat(&mut party, bea, "rude");
    party.until("Cora to read it", |party| has_read(party, cora, "rude"));
    assert!(!has_read(&party, ada, "rude"));

    let listen = |mut noticed: MessageReader<Noticed>, mut heard: ResMut<Heard>| {
        for Noticed(notice) in noticed.read() {
            if let Notice::Said(said) = notice
                && let Speech::Line(line) = &said.speech
            {
                heard.0.push((said.speaker, line.as_str().to_owned()));
            }
        }
    };
    party.clients[ada].init_resource::<Heard>().add_systems(Update, listen);
    party.begin();
    for speaker in [bea, cora, dot] {
        party.say(speaker, ToServer::Say(Speech::Line("hello".parse().unwrap())));
        wait_s(&mut party, 1);
    }
    let heard = &party.clients[ada].world().resource::<Heard>().0;
    assert_eq!(*heard, [(Some(Seat(2)), "hello".into()), (None, "(hidden while you mute someone)".into())]);

    party.command("kick Innocent").unwrap();
    wait_s(&mut party, 1);
    party.say(dot, ToServer::Say(Speech::Line("gone".parse().unwrap())));
    party
        .until("Dot's line", |party| party.clients[ada].world().resource::<Heard>().0.contains(&(None, "gone".into())));
}

#[test]
fn more_than_half_of_the_others_vote_a_guest_out_for_a_while_and_a_vote_in_a_match_is_not_announced() {
    let _machine = share_machine();
    let mut party = Party::serving(config(4, 4));
    let dots = AdmissionClient::anonymous();
    let [ada, bea, cora] = [ADA, BEA, CORA].map(|name| party.join(name));
    let dot = party.join_as(&dots, DOT, default());
    let against_dot = ToServer::VoteKick(party.session(dot).lobby.you);
    for _ in 0..2 {
        party.say(bea, against_dot.clone());
    }
    party.until("the vote", |party| has_read(party, ada, "Bea votes to kick Dot: 1 of the 2 votes"));
    party.begin();
    wait_s(&mut party, 61);

    party.say(cora, against_dot.clone());
    party.until("Cora's receipt", |party| has_read(party, cora, "Your vote to kick Dot"));
    wait_s(&mut party, 1);
    assert!(party.session(dot).ending.is_none() && !has_read(&party, ada, "Cora"));
    party.say(ada, against_dot);
    wait_for_dismissal(&mut party, dot, Dismissal::VotedOut);
    assert!(party.messages(bea).contains(&ToClient::Announced(Announcement::VotedOut(DOT.parse().unwrap()))));
    assert_eq!(refusal_of(&party, &dots, DOT), Some(Refusal::Banned));
    assert!(party.command("bans").unwrap().contains("until"));
}

#[test]
fn a_ghost_cannot_vote_against_the_living() {
    let _machine = share_machine();
    let rules = "first_intermission_s: 1, survival_base_s: 0.2, survival_spread_s: 0, intermission_s: 600";
    let scene = Scenario::new().rules(rules).witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(ADA);
    let mut party = Party::scripted(&scene, 3, |_, _| Intent::default());
    let [ada, bea, cora] = [ADA, BEA, CORA].map(|name| party.join(name));
    let against_cora = ToServer::VoteKick(party.session(cora).lobby.you);
    party.begin();
    party.say(ada, against_cora.clone());
    party.until("Ada to be out", |party| party.view(ada).is_some_and(|view| view.me.is_none()));
    party.say(ada, against_cora.clone());
    wait_for_denial(&mut party, ada, &Denial::GhostVote, 1);
    party.say(bea, against_cora);
    party.until("Bea's receipt", |party| has_read(party, bea, "Your vote"));
    assert!(party.session(cora).ending.is_none());
}

#[test]
fn the_host_sets_what_the_leader_may_change_and_whether_guests_may_vote() {
    let _machine = share_machine();
    let mut party = Party::serving(Config { leader_may: vec![LeaderRight::Skill], vote_kick: false, ..config(3, 3) });
    let [ada, bea] = [ADA, BEA].map(|name| party.join(name));
    let bea_id = party.session(bea).lobby.you;
    for command in [
        LeaderCommand::Map("small".into()),
        LeaderCommand::Rules("quick".into()),
        LeaderCommand::Players(4),
        LeaderCommand::Kick(bea_id),
        LeaderCommand::CountDown(true),
        LeaderCommand::Lock(true),
        LeaderCommand::Skill(Skill::Hard),
    ] {
        order(&mut party, ada, command);
    }
    party.say(ada, ToServer::VoteKick(bea_id));
    wait_for_denial(&mut party, ada, &Denial::NotAllowed, 7);
    party.until("the skill", |party| party.session(bea).lobby.skill == Skill::Hard);
}

#[test]
fn the_owner_keeps_the_lead_while_away_passes_it_on_cannot_be_kicked_and_gets_it_back() {
    let _machine = share_machine();
    let mut party = Party::serving(Config { has_owner: true, absent_leader_s: 1.0, ..config(4, 1) });
    let [ada, bea, cora, dot] = [ADA, BEA, CORA, DOT].map(|name| party.join(name));
    let [ada_id, cora_id] = [ada, cora].map(|client| party.session(client).lobby.you);
    party.say(bea, ToServer::Ready(true));
    wait_s(&mut party, 5);
    assert!(party.session(ada).lobby.am_leader());

    party.say(bea, ToServer::Ready(false));
    order(&mut party, ada, LeaderCommand::Lead(cora_id));
    party.until("Cora to lead", |party| party.session(cora).lobby.am_leader());
    order(&mut party, cora, LeaderCommand::Kick(ada_id));
    party.say(dot, ToServer::VoteKick(ada_id));
    wait_for_denial(&mut party, cora, &Denial::NotAllowed, 1);
    wait_for_denial(&mut party, dot, &Denial::NotAllowed, 1);
    leave(party.clients[cora].world_mut());
    party.until("Ada to lead again", |party| party.session(ada).lobby.am_leader());
}

#[test]
fn no_bots_stays_so_when_a_guest_leaves() {
    let _machine = share_machine();
    let mut party = Party::serving(config(4, 1));
    let [ada, _, cora] = [ADA, BEA, CORA].map(|name| party.join(name));
    order(&mut party, ada, LeaderCommand::Players(3));
    party.until("no bots", |party| party.session(ada).lobby.players < 4);
    leave(party.clients[cora].world_mut());
    party.until("Cora to leave", |party| party.session(ada).lobby.guests.len() == 2);
    party.clients.pop();
    party.begin();
    assert_eq!(party.server.game().unwrap().players(), 2);
}
