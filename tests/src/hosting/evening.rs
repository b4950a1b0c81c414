//! The evening's score, the leader's own rules, and the party's rules over the wire.

use bevy::prelude::*;
use witch_net::admission::AdmissionClient;
use witch_protocol::{
    evening::Standings,
    lobby::{LeaderCommand, LeaderRight},
    messages::{Denial, ToClient, ToServer},
};
use witch_server::Config;
use witch_sim::{Event, FamiliarDeed, Intent, Pace, Phase, Preset, RuleChange, Rules, Seat, Trick};

use crate::support::{maps, party::Party, rules, scenario::*, share_machine};

const SHORT: &str = "first_intermission_s: 1, intermission_s: 1, survival_base_s: 1, survival_spread_s: 0";

fn short_matches(changes: &str) -> Config {
    let map = maps::tiny("Spawn(points: [(-20, 0), (20, 0), (0, 20), (0, -20)])");
    Config { max_players: 4, ..Party::config(map, &format!("{SHORT}, {changes}"), 3, 1) }
}

/// Returns what the first of those clients is told at its end.
fn play_match(party: &mut Party, clients: &[usize]) -> Standings {
    let last = party.session(clients[0]).playing.as_ref().map(|playing| playing.number);
    party.until("the lobby", |party| party.session(clients[0]).lobby.match_number.is_none());
    for &client in clients {
        party.say(client, ToServer::Ready(true));
    }
    party.until("the end", |party| {
        party.has_recap(clients[0]) && party.session(clients[0]).playing.as_ref().map(|playing| playing.number) != last
    });
    party.session(clients[0]).standings.clone()
}

fn own_points(standings: &Standings) -> (u32, u32) {
    standings.rows.iter().find(|row| row.is_you).map(|row| (row.points, row.gained)).unwrap()
}

#[test]
fn points_add_up_over_three_matches_for_one_who_returns_and_a_newcomer_and_then_begin_again() {
    let _machine = share_machine();
    let mut party = Party::serving(short_matches("backing_points: 0"));
    let identity = AdmissionClient::anonymous();
    let ada = party.join_as(&identity, "Ada", default());
    let first = play_match(&mut party, &[ada]);
    // The winner has two rounds and the win, and the second one round.
    assert_eq!(Vec::from_iter(first.rows.iter().map(|row| row.points)), [6, 1, 0]);
    assert_eq!((first.matches_played, first.matches, first.is_final()), (1, 3, false));

    witch_net::client::leave(party.clients[ada].world_mut());
    let bea = party.join("Bea");
    party.until("Ada to be gone", |party| party.session(bea).lobby.guests.len() == 1);
    assert!(
        party.session(bea).standings.rows.len() == 3 && party.session(bea).standings.rows.iter().all(|row| !row.is_you)
    );
    let ada = party.join_as(&identity, "Ada", default());
    let second = play_match(&mut party, &[ada, bea]);
    assert_eq!(own_points(&second).0, own_points(&first).0 + own_points(&second).1);
    assert_eq!((second.rows.len(), second.rows.iter().map(|row| row.points).sum::<u32>()), (4, 14));

    let third = play_match(&mut party, &[bea, ada]);
    assert!(third.is_final() && third.rows.is_sorted_by(|one, next| one.points >= next.points));
    let again = play_match(&mut party, &[bea, ada]);
    assert_eq!((again.matches_played, again.rows.len()), (1, 3));
}

#[test]
fn with_the_evening_off_there_are_no_standings() {
    let mut party = Party::serving(short_matches("evening: false"));
    let ada = party.join("Ada");
    assert_eq!(play_match(&mut party, &[ada]), Standings::default());
}

#[test]
fn the_leader_sets_rules_of_her_own_where_the_host_lets_her() {
    let own = |changes| ToServer::LeaderCommand(LeaderCommand::OwnRules(changes));
    let has_rules =
        |party: &Party, client, rules: &Rules| party.stage(client).is_some_and(|stage| *stage.rules == *rules);
    let is_denied = |party: &Party, client| party.messages(client).contains(&ToClient::Denied(Denial::NotAllowed));
    let mut party = Party::serving(short_matches(""));
    let [ada, bea] = ["Ada", "Bea"].map(|name| party.join(name));
    let mut all_changed = Rules::default();
    for figure in Rules::default().figures() {
        let (least, most) = figure.range.into_inner();
        all_changed.set(figure.name, if figure.value == least { most } else { least });
    }
    for (wanted, name) in [
        (&rules("mist: false, grip_s: 3"), "the leader's"),
        (&all_changed, "the leader's"),
        (Preset::Classic.rules(), "classic"),
    ] {
        party.say(bea, own(Vec::new()));
        party.say(ada, own(wanted.changes()));
        party
            .until("her rules", |party| has_rules(party, bea, wanted) && party.session(bea).lobby.rules.picked == name);
    }
    party.say(ada, own(vec![RuleChange { figure: 0, value: f32::INFINITY }]));
    party.until("the refusal", |party| is_denied(party, ada));

    let mut party = Party::serving(Config { leader_may: vec![LeaderRight::Map], ..short_matches("") });
    let ada = party.join("Ada");
    party.say(ada, own(Vec::new()));
    party.until("the refusal", |party| is_denied(party, ada));
}

#[test]
fn over_a_slow_link_she_predicts_her_tending_and_the_wall_of_mist() {
    let scenario =
        Scenario::new().areas(4).crystal((66.0, 0.0)).witch(ADA, (64.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(BEA);
    let mut party = Party::scripted(
        &scenario.rules("mist: true, first_intermission_s: 2, least_clear_areas: 1, players_per_area: 32"),
        1,
        |_, _| Intent::default(),
    );
    let ada = party.join_from_afar(ADA, 150);
    party.begin();
    party.control(ada, Intent { tends: true, ..default() });
    party.until("her ward", |party| party.bodies(ada)[0].is_warded(&Rules::default()));
    assert!(!party.on_server(0).body.is_warded(&Rules::default()), "her client runs ahead");
    party.control(ada, Intent { heading: EAST, pace: Pace::Walk, ..default() });
    let until = party.server.game().unwrap().tick() + 150;
    party.until("her to walk into it", |party| {
        assert!(party.bodies(ada)[0].pose.at.x < 96.0);
        party.server.game().unwrap().tick() > until
    });
    assert!(party.on_server(0).body.pose.at.x > 95.0 && party.on_server(0).body.is_warded(&Rules::default()));
}

#[test]
fn a_guest_who_is_out_backs_plays_a_trick_and_then_sees_everything() {
    let scenario =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (15.0, 0.0), EAST).bystanders(&[CORA]).curse(ADA);
    let scenario = scenario.rules("familiars: true, first_intermission_s: 1, survival_base_s: 1, survival_spread_s: 0");
    let mut party = Party::scripted(&scenario, 1, |_, _| Intent::default());
    let ada = party.join(ADA);
    party.begin();
    let familiar = |party: &Party| party.view(ada).and_then(|view| view.familiar.clone());
    party.until("her fall", |party| familiar(party).is_some());
    for seat in [Seat(2), Seat(1)] {
        party.say(ada, ToServer::Familiar(FamiliarDeed::Back(seat)));
        party.until("her backing", |party| familiar(party).unwrap().backs == seat);
    }
    party.say(ada, ToServer::Familiar(FamiliarDeed::Trick(Trick::Footsteps, MIDDLE.into())));
    party.until("her trick", |party| familiar(party).unwrap().ticks_until_trick > 0);
    assert!(
        party
            .server
            .game()
            .unwrap()
            .log()
            .iter()
            .any(|it| it.event == Event::Trick { player: Seat(0), trick: Trick::Footsteps })
    );
    assert_eq!(party.view(ada).unwrap().witches.len(), 1);
    party.say(ada, ToServer::Familiar(FamiliarDeed::SeeAll));
    party.until("the draw", |party| party.view(ada).unwrap().public.phase == Phase::Survival);
    assert!(party.view(ada).unwrap().cursed.is_some() && party.view(ada).unwrap().witches.len() == 2);
}
