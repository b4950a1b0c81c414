//! Whom a server passes a voice on to.

use std::collections::BTreeSet;

use witch_protocol::{
    lobby::{LeaderCommand, LeaderRight},
    messages::ToServer,
    voice::{HeardFrame, Speaker, VoiceRule},
};
use witch_server::Config;
use witch_sim::{Intent, Seat, VoiceSource};

use crate::support::{
    LONG_TRUCE,
    party::{Party, start_hub},
    scenario::*,
    share_machine,
    slow_link::LinkQuality,
    speech::{mark_of, marked_frame},
};

const NAMES: [Name; 7] = [ADA, BEA, CORA, DOT, "Eve", "Fay", "Gil"];

/// They stand so far east of the first, who faces them.
fn in_a_row(places: &[f32]) -> Config {
    let add = |scene: Scenario, (name, &east)| scene.witch(name, (east - 15.0, 0.0), EAST);
    let scene = NAMES.into_iter().zip(places).fold(Scenario::new().rules(LONG_TRUCE), add);
    Config { max_players: 8, ..Party::script(&scene, places.len(), |_, _| Intent::default()) }
}

fn gather(mut party: Party, count: usize) -> Party {
    for name in &NAMES[..count] {
        party.join(name);
    }
    party
}

fn speakers(frames: &[HeardFrame]) -> Vec<usize> {
    BTreeSet::from_iter(frames.iter().map(mark_of)).into_iter().collect()
}

fn who_hears_whom(party: &mut Party, talkers: &[usize]) -> Vec<Vec<usize>> {
    party.talk(talkers).iter().map(|frames| speakers(frames)).collect()
}

#[test]
fn all_hear_all_in_the_lobby_by_name_and_in_a_match_only_within_earshot() {
    let mut party = gather(Party::serving(in_a_row(&[0.0, 11.5, 24.0])), 3);
    let heard = party.talk(&[0]);
    assert_eq!(heard.iter().map(Vec::len).collect::<Vec<_>>(), [0, 30, 30]);
    assert!(heard[2].iter().all(|frame| frame.speaker == Speaker::Guest(party.session(0).lobby.you)));
    party.begin();
    let late = party.join("Late");
    let later = party.join("Later");
    assert_eq!(who_hears_whom(&mut party, &[0, 1, 2, late]), [vec![1], vec![0], vec![], vec![], vec![late]]);
    assert_eq!(who_hears_whom(&mut party, &[later])[late], [later]);
}

#[test]
fn the_leader_picks_everyone_or_off_if_the_host_lets_her() {
    let mut party = gather(Party::serving(in_a_row(&[0.0, 5.0, 30.0])), 3);
    let pick = |party: &mut Party, client, rule| {
        party.say(client, ToServer::LeaderCommand(LeaderCommand::Voice(rule)));
        party.talk(&[]);
        party.session(1).lobby.voice
    };
    assert_eq!(pick(&mut party, 1, VoiceRule::Off), VoiceRule::Proximity);
    assert_eq!(pick(&mut party, 0, VoiceRule::Off), VoiceRule::Off);
    assert!(party.talk(&[0, 1, 2]).iter().all(Vec::is_empty));
    pick(&mut party, 0, VoiceRule::Everyone);
    party.begin();
    assert_eq!(pick(&mut party, 0, VoiceRule::Off), VoiceRule::Everyone);
    let heard = party.talk(&[1, 2]).remove(0);
    let told = |client| heard.iter().find(|frame| mark_of(frame) == client).unwrap().speaker;
    assert_eq!([1, 2].map(told), [VoiceSource::Seen(Seat(1)), VoiceSource::Anywhere].map(Speaker::Player));

    let config = Config { voice: VoiceRule::Off, leader_may: vec![LeaderRight::Rules], ..in_a_row(&[0.0, 5.0]) };
    assert_eq!(pick(&mut gather(Party::serving(config), 2), 0, VoiceRule::Everyone), VoiceRule::Off);
}

#[test]
fn of_six_who_talk_the_nearest_four_are_heard() {
    let _machine = share_machine();
    let mut party = gather(Party::serving(in_a_row(&[0.0, 10.0, 1.5, 11.5, 3.0, 5.0, 7.0])), 7);
    party.begin();
    let heard = party.talk(&[1, 2, 3, 4, 5, 6]).remove(0);
    assert_eq!(speakers(&heard), [2, 4, 5, 6]);
}

#[test]
fn the_hosts_mute_silences_a_voice_for_all_and_a_guests_for_herself() {
    let mut party = gather(Party::serving(in_a_row(&[0.0, 2.0, 4.0])), 3);
    party.begin();
    party.command("mute Ada").unwrap();
    party.until("her to be told", |party| party.session(0).is_muted_by_host);
    assert!(party.talk(&[0]).iter().all(Vec::is_empty) && !party.session(1).is_muted_by_host);
    party.command("unmute Ada").unwrap();
    let ada = party.session(0).lobby.me().unwrap().clone();
    for (is_muted, heard) in [(true, vec![]), (false, vec![0])] {
        party.clients[1].world_mut().resource_mut::<witch_net::client::Session>().mutes.set(&ada, is_muted);
        party.talk(&[]);
        assert_eq!(who_hears_whom(&mut party, &[0]), [vec![], heard, vec![0]]);
    }
    assert!(!party.session(0).is_muted_by_host);
}

#[test]
fn a_speaker_who_floods_is_passed_on_at_little_over_the_honest_rate() {
    let mut party = gather(Party::serving(in_a_row(&[0.0, 2.0])), 2);
    // Four seconds, at 180 frames in each.
    for number in 0..720_u32 {
        party.clients[0].world_mut().write_message(marked_frame(0, (number / 200) as u8, number as u8));
        if number % 3 == 0 {
            party.update();
        }
    }
    let passed = party.take_voices(1).len();
    assert!((200..=260).contains(&passed) && party.session(0).ending.is_none(), "{passed}");

    for utterance in 10..70 {
        party.clients[0].world_mut().write_message(marked_frame(0, utterance, 0));
        party.update();
    }
    let handles = BTreeSet::from_iter(party.talk(&[])[1].iter().map(|frame| frame.handle));
    assert!((4..=9).contains(&handles.len()), "{handles:?}");
}

#[test]
fn what_a_speakers_line_loses_is_made_good() {
    let mut party = gather(Party::serving(in_a_row(&[0.0, 2.0])), 1);
    let lossy = LinkQuality { round_trip_ms: 40, jitter_ms: 30, loss: 0.1 };
    party.join_as(&witch_net::admission::AdmissionClient::anonymous(), BEA, lossy);
    let heard: usize = (0..10).map(|_| party.talk(&[1])[0].len()).sum();
    assert!((288..=300).contains(&heard), "{heard}");
}

#[test]
fn voice_travels_by_address_and_through_a_relay() {
    let (_machine, (_hub, url)) = (share_machine(), start_hub());
    for is_relayed in [false, true] {
        let config = in_a_row(&[0.0, 2.0]);
        let mut party =
            gather(if is_relayed { Party::inviting(config, &url, true) } else { Party::listening(config) }, 2);
        assert_eq!(who_hears_whom(&mut party, &[0, 1]), [[1], [0]]);
    }
}
