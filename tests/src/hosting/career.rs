//! What a server counts towards a career, and passes on of one.

use bevy::prelude::*;
use witch_career::{Attire, MatchStats, Outcome};
use witch_net::{
    admission::{AdmissionClient, Ticket},
    task::block_on,
};
use witch_protocol::{
    lobby::Persona,
    messages::{Duellist, ToClient, ToServer},
};
use witch_replay::Replay;
use witch_sim::{Deed, Intent, Pace, Phase, Seat};

use super::meadow;
use crate::support::{party::Party, scenario::*, share_machine};

fn stats(party: &Party, client: usize) -> MatchStats {
    party.session(client).playing.as_ref().unwrap().stats
}

fn is_in(party: &Party, round: u32, phase: Phase) -> bool {
    party.server.game().is_some_and(|game| (game.public().round, game.public().phase) == (round, phase))
}

fn crouch(party: &mut Party, client: usize) {
    party.control(client, Intent { pace: Pace::Sneak, ..default() });
}

#[test]
fn each_guest_is_told_of_their_own_deeds_and_one_who_did_nothing_earns_nothing() {
    let _machine = share_machine();
    // Ada stands behind the other three. She catches Bea, slays Cora, and outlives Dot's clock.
    let scene = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (1.0, 0.0), EAST).witch(CORA, (2.0, 0.0), EAST);
    let scene = scene.bystanders(&[DOT]).curse(ADA).curse(CORA).curse(DOT);
    let rules = "first_intermission_s: 3, intermission_s: 1, survival_base_s: 7, survival_spread_s: 0, blow_reach_m: 3";
    let mut party = Party::scripted(&scene.rules(rules), 3, |_, _| default());
    let [ada, bea, cora] = [ADA, BEA, CORA].map(|name| party.join(name));
    party.begin();
    for client in [ada, cora] {
        crouch(&mut party, client);
    }
    party.say(ada, ToServer::Duelled(99));
    for round in [1, 2] {
        party.until("the draw", |party| is_in(party, round, Phase::Survival));
        party.control(ada, Intent { deed: Some(Deed::Strike), pace: Pace::Sneak, ..default() });
        party.until("the fall", |party| is_in(party, round + 1, Phase::Intermission));
        crouch(&mut party, ada);
    }
    for level in [2, 5, 4] {
        party.say(cora, ToServer::Duelled(level));
    }
    let best = |party: &Party| party.session(ada).playing.as_ref().unwrap().best_duellist;
    party.until("the result", |party| best(party).is_some() && party.has_recap(cora));
    assert_eq!(best(&party), Some(Duellist { seat: Seat(2), level: 5 }));

    let game = party.server.game().unwrap();
    let [adas, coras] = [ada, cora].map(|client| stats(&party, client));
    let feats = MatchStats { rounds_survived: 3, times_cursed: 1, catches: 1, slayings: 1, ..default() };
    assert_eq!(adas, MatchStats { seconds_alive: adas.seconds_alive, outcome: Some(Outcome::Won), ..feats });
    assert!((game.tick() / 30 - 3..=game.tick() / 30).contains(&adas.seconds_alive));
    assert_eq!((coras.rounds_survived, coras.outcome), (1, Some(Outcome::Lost)));
    assert_eq!(coras.seconds_as_ghost, (game.tick() - game.falls()[1].tick) / 30);
    assert_eq!(stats(&party, bea), MatchStats::default());

    // To be told of a slaying while Ada lives is to be told who was cursed.
    let told = party
        .messages(ada)
        .iter()
        .filter_map(|it| if let ToClient::MatchStats(stats) = it { Some(stats) } else { None });
    let meanwhile: Vec<_> = told.filter(|stats| stats.rounds_survived == 2).map(|stats| stats.slayings).collect();
    assert!(!meanwhile.is_empty() && meanwhile.iter().all(|&slayings| slayings == 0));
}

#[test]
fn a_guest_who_returns_is_not_paid_again_nor_for_the_time_that_a_bot_had_the_seat() {
    let _machine = share_machine();
    let cells = Scenario::new().wall((0.0, -24.0), (0.0, 24.0)).witch(ADA, (-16.0, 0.0), NORTH);
    let scene = cells.witch(BEA, (16.0, 0.0), NORTH).rules("first_intermission_s: 600");
    let mut party = Party::scripted(&scene, 1, |_, _| default());
    let identity = AdmissionClient::anonymous();
    let ada = party.join_as(&identity, ADA, default());
    party.begin();
    crouch(&mut party, ada);
    party.until("some time alive", |party| stats(party, ada).seconds_alive >= 3);
    party.crash(ada);
    let tick = |party: &Party| party.server.game().unwrap().tick();
    let returns = tick(&party) + 60;
    party.until("a while", |party| tick(party) >= returns);
    let ada = party.join_as(&identity, ADA, default());
    party.until("Ada's witch", |party| party.view(ada).is_some());
    crouch(&mut party, ada);
    party.until("more time alive", |party| stats(party, ada).seconds_alive > 0);
    assert!(stats(&party, ada).seconds_alive <= (tick(&party) - returns) / 30);
}

#[test]
fn others_see_what_a_guest_wears_in_the_match_and_in_its_replay_and_nothing_that_is_no_cosmetic() {
    let _machine = share_machine();
    let rules = "first_intermission_s: 1, survival_base_s: 0.5, survival_spread_s: 0";
    let mut party = Party::new(meadow(), rules, 2, 2);
    let [ada, bea] = [ADA, BEA].map(|name| party.join(name));
    let attire = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect::<Attire>();
    let claimed = attire(&["cat_paws", "../x", "owl_hat", "straw_hat", "sword"]);
    party.say(
        ada,
        ToServer::SetPersona(Persona { attire: claimed, ..party.session(ada).lobby.guests[0].persona.clone() }),
    );
    party.begin();
    party.until("the replay", |party| party.session(bea).playing.as_ref().unwrap().replay.is_some());
    let playing = party.session(bea).playing.as_ref().unwrap();
    let downloader = &party.clients[bea].world().resource::<Ticket>().downloader;
    let bytes = block_on(downloader.replay(playing.replay.unwrap())).unwrap();
    let recorded = Persona::from(&Replay::read("it", &bytes).unwrap().summary.players[0]);
    assert_eq!([&playing.players[0].attire, &recorded.attire], [&attire(&["owl_hat", "cat_paws"]); 2]);
}
