//! What real clients are sent of voices. `audit` checks the rules of hearing over whole matches.

use std::collections::BTreeSet;

use witch_protocol::{
    messages::ToServer,
    voice::{HeardFrame, Speaker, VoiceRule},
};
use witch_server::Config;
use witch_sim::{Deed, FamiliarDeed, Intent, Noise, Notice, Seat, VoiceSource};

use crate::support::{
    LONG_TRUCE,
    party::Party,
    scenario::*,
    speech::{mark_of, marked_frame},
};

fn begin(scene: &Scenario, names: &[Name], voice: VoiceRule) -> Party {
    let mut party = Party::serving(Config { voice, ..Party::script(scene, names.len(), |_, _| Intent::default()) });
    for name in names {
        party.join(name);
    }
    party.begin();
    party
}

fn rings(party: &Party, client: usize) -> usize {
    let notices = party.notices(client).into_values().flatten();
    notices.filter(|notice| matches!(notice, Notice::Heard { sound, .. } if sound.noise == Noise::Voice)).count()
}

#[test]
fn nobody_out_of_earshot_is_sent_a_byte_more_than_in_silence() {
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST);
    let scene = scene.witch(BEA, (11.9, 0.0), EAST).witch(CORA, (0.0, 12.1), NORTH);
    let [silent, talking] = [&[][..], &[0]].map(|speakers| {
        let mut party = begin(&scene, &[ADA, BEA, CORA], VoiceRule::Proximity);
        party.talk(&[]);
        let before = [1, 2].map(|client| party.bytes_received(client));
        party.talk(speakers);
        [1, 2].map(|client| party.bytes_received(client) - before[client - 1])
    });
    assert!(talking[0] > silent[0] + 1500 && talking[1] == silent[1], "{silent:?} {talking:?}");
}

#[test]
fn swapping_two_hidden_speakers_or_moving_them_a_little_changes_nothing_but_the_sound_and_the_handles() {
    let twins =
        [[(-3.0, 0.0), (0.0, 9.0)], [(0.0, 9.0), (-3.0, 0.0)], [(-2.2, 0.5), (-2.0, 10.5)]].map(|[bea, cora]| {
            let scene = Scenario::new().rules(LONG_TRUCE).wall((-5.0, 5.0), (5.0, 5.0)).witch(ADA, (0.0, 0.0), EAST);
            let mut party =
                begin(&scene.witch(BEA, bea, NORTH).witch(CORA, cora, NORTH), &[ADA, BEA, CORA], VoiceRule::Proximity);
            let heard = party.talk(&[1, 2]).remove(0);
            // Frames come two to a tick. The nearer is first, whatever her seat.
            assert!(heard.chunks(2).all(|tick| mark_of(&tick[0]) == if bea.1 < 5.0 { 1 } else { 2 }));
            let told = |HeardFrame { handle: _, sequence, speaker, packet: _ }| format!("{sequence} {speaker:?}");
            assert!(rings(&party, 0) >= 4);
            (Vec::from_iter(heard.into_iter().map(told)), (party.received(0), party.notices(0), party.glimpses(0)))
        });
    assert!(twins[0].0.len() == 60 && twins[0].0.iter().all(|told| told.contains("Unseen")));
    assert!(twins[0] == twins[1] && twins[0] == twins[2]);
}

#[test]
fn a_handle_is_new_for_each_listener_each_utterance_and_each_time_that_the_speaker_enters_or_leaves_sight() {
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST);
    let mut party = begin(
        &scene.witch(BEA, (5.0, 0.0), EAST).witch(CORA, (5.0, 3.0), NORTH),
        &[ADA, BEA, CORA],
        VoiceRule::Proximity,
    );
    for sequence in 0..120 {
        let facing = if (40..80).contains(&sequence) { WEST } else { EAST };
        party.control(0, Intent { face: Some(facing.to_angle()), ..Intent::default() });
        party.clients[1].world_mut().write_message(marked_frame(1, 100, sequence));
        party.update();
        party.update();
    }
    let turning = party.talk(&[]);
    let again = party.talk(&[1]);
    let streams =
        [&turning[0], &turning[2], &again[0]].map(|frames| frames.chunk_by(|one, other| one.handle == other.handle));
    let firsts = Vec::from_iter(streams.into_iter().flatten().map(|stream| &stream[0]));
    let is_seen = |frame: &&HeardFrame| frame.speaker == Speaker::Player(VoiceSource::Seen(Seat(1)));
    assert_eq!(Vec::from_iter(firsts.iter().map(is_seen)), [true, false, true, true, true]);
    assert!(firsts.iter().all(|frame| frame.sequence == 0));
    // They are random, so two of them may be the same by chance.
    assert!(BTreeSet::from_iter(firsts.iter().map(|frame| frame.handle)).len() >= 4);
}

#[test]
fn the_living_get_nothing_of_the_dead_who_hear_as_their_kind_allows_and_in_the_recap_all_hear_all() {
    let names = [CORA, ADA, BEA, DOT];
    let scene = Scenario::new().rules(
        "familiars: true, first_intermission_s: 1, intermission_s: 12, survival_base_s: 9, survival_spread_s: 0",
    );
    let scene = scene.witch(CORA, (0.0, 0.0), EAST).curse(CORA).witch(ADA, (1.5, 0.0), EAST);
    let scene = scene.witch(BEA, (-18.0, 0.0), EAST).curse(BEA).witch(DOT, (18.0, 0.0), EAST);
    for voice in [VoiceRule::Proximity, VoiceRule::Everyone] {
        let mut party = begin(&scene, &names, voice);
        let hears = |party: &mut Party| {
            let heard = party.talk(&[0, 1, 2, 3]);
            Vec::from_iter(heard.iter().map(|frames| Vec::from_iter(BTreeSet::from_iter(frames.iter().map(mark_of)))))
        };
        let alive = |party: &Party| party.server.game().unwrap().public().alive.count();
        party.until("the curse", |party| party.on_server(0).body.cursed);
        party.control(0, Intent::to(Deed::Strike));
        party.until("Ada to fall", |party| alive(party) == 3);
        party.say(1, ToServer::Familiar(FamiliarDeed::Back(Seat(3))));
        party.talk(&[]);
        if voice == VoiceRule::Everyone {
            assert_eq!(hears(&mut party), [vec![2, 3], vec![0, 2, 3], vec![0, 3], vec![0, 2]]);
            continue;
        }
        assert_eq!(hears(&mut party), [vec![], vec![3], vec![], vec![]]);
        assert_eq!([0, 2, 3].map(|client| rings(&party, client)), [0; 3]);

        party.until("Bea's clock to run out", |party| alive(party) == 2);
        party.say(2, ToServer::Familiar(FamiliarDeed::Back(Seat(0))));
        party.talk(&[]);
        assert_eq!(hears(&mut party), [vec![], vec![2, 3], vec![0, 1], vec![]]);
        // A familiar must not hear one who has seen everything.
        party.say(1, ToServer::Familiar(FamiliarDeed::SeeAll));
        party.talk(&[]);
        assert_eq!(hears(&mut party), [vec![], vec![0, 2, 3], vec![0], vec![]]);

        party.until("the recap", |party| party.has_recap(0));
        assert_eq!(hears(&mut party), [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]]);
    }
}

#[test]
fn of_two_hidden_speakers_who_are_equally_far_neither_always_comes_first() {
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST);
    let scene = scene.witch(BEA, (0.0, 5.0), EAST).witch(CORA, (0.0, -7.0), EAST);
    let heard = begin(&scene, &[ADA, BEA, CORA], VoiceRule::Proximity).talk(&[1, 2]).remove(0);
    assert_eq!(BTreeSet::from_iter(heard.chunks(2).map(|tick| mark_of(&tick[0]))).len(), 2);
}

#[test]
fn a_frames_size_does_not_depend_on_its_handle() {
    let packet = marked_frame(0, 1, 0).packet;
    let speaker = Speaker::Player(VoiceSource::Seen(Seat(1)));
    let size = |handle| {
        postcard::to_stdvec(&HeardFrame { handle, sequence: 0, speaker, packet: packet.clone() }).unwrap().len()
    };
    assert_eq!([size(0), size(200)], [size(u16::MAX); 2]);
}
