//! Clients and a server: prediction, skipping, closing and earshot.

use bevy::prelude::*;
use lightyear::{
    netcode::ConnectToken,
    prelude::{MessageReceiver, MessageSystems, PredictionMetrics},
};
use witch_net::{
    admission::AdmissionClient,
    carrier::direct::DirectEndpoint,
    client::{Ending, Perception, Receive, SessionError, Stage, leave},
    task::block_on,
};
use witch_protocol::{Snapshot, messages::ToServer};
use witch_sim::{Deed, Gait, Intent, Notice, Pace, Said, Seat, Speech};

use crate::support::{LONG_TRUCE, maps, party::Party, process::Sandbox, scenario::*, share_machine, wait_for};

fn meadow() -> std::sync::Arc<witch_map::Map> {
    maps::tiny("Spawn(points: [(-4, 0), (4, 0), (0, 4)])")
}

fn walking(heading: Vec2) -> Intent {
    Intent { heading, ..default() }
}

#[test]
fn a_server_process_and_bot_clients_play_whole_matches() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write(
        "quick.ron",
        "(cone_deg: 360, starting_potions: 20, first_intermission_s: 3, intermission_s: 0.5, survival_base_s: 3, survival_spread_s: 0)",
    );
    // Five biomes of nothing but what a valid map needs, with potions round each spawn point.
    let biomes = ["Ruins", "Cave", "Snow", "Swamp", "Forest"];
    let areas = biomes.map(|biome| format!(r#"(block: "{biome}")"#)).join(", ");
    sandbox.write("ring.ron", &format!("(extra_throwables: 60, rows: [[{areas}]])"));
    for biome in biomes {
        let potions = "Potion(at: (-2, 0)), Potion(at: (2, 0)), Potion(at: (0, 2)), Potion(at: (0, -2))";
        let objects = format!(
            "Spawn(points: [(0, 0)]), {potions}, {}",
            [16, 18, 20].map(|east| format!("HidingSpot(at: ({east}, 20))")).join(", ")
        );
        sandbox.write(&format!("blocks/{biome}.ron"), &format!("(biome: {biome}, objects: [{objects}])"));
    }
    let mut server = sandbox.start("server --bind 127.0.0.1 --port 0 --players 3 --min-humans 3 --matches 2 --seed 7 --map ring.ron --rules quick.ron --log log");
    let address = server.first_line();
    let clients = [
        sandbox.start(&format!("bot {address} --count 2 --seed 1")),
        sandbox.start(&format!("bot {address} --name Sål --seed 2")),
    ];

    let server = server.finish().succeeded();
    for client in clients {
        drop(client.finish().succeeded());
    }
    assert_eq!(server.stderr.matches("3 players, 3 of them guests").count(), 2, "{server:?}");
    assert!(server.stderr.contains("Sål joined") && server.stderr.contains("Bot 2 joined"));
    for number in [1, 2] {
        let log = sandbox.log("log");
        let count = |event: &str| log.iter().filter(|line| line["match"] == number && line["event"] == event).count();
        assert_eq!([count("start"), count("curse"), count("out"), count("end")], [1, 2, 2, 1]);
        // Every seat is a client's, so a pickup shows that their inputs drove the match.
        assert!(count("pickup") > 0, "{log:?}");
    }
}

#[test]
fn a_client_takes_the_map_and_rules_from_the_server() {
    let _machine = share_machine();
    let mut party = Party::new(maps::small(), "walk_mps: 7", 2, 1);
    let ada = party.join("Ada");
    let stage = party.clients[ada].world().resource::<Stage>();
    assert_eq!((stage.map.pack(), stage.rules.walk_mps), (maps::small().pack(), 7.0));
}

#[test]
fn a_client_predicts_its_own_witch_and_interpolates_the_others() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), &format!("{LONG_TRUCE}, cone_deg: 360, cone_m: 60"), 2, 2);
    let (ada, bea) = (party.join("Ada"), party.join("Bea"));
    party.begin();
    party.until("the clocks to be in step", |party| party.server.game().unwrap().tick() > 30);
    let start = party.on_server(0).body.pose.at;

    // Ada moves while the server is not running at all.
    party.control(ada, walking(Vec2::NEG_Y));
    wait_for("Ada to move", || {
        party.step_clock();
        party.clients[ada].update();
        (party.bodies(ada)[0].pose.at.y < start.y).then_some(())
    });

    // Bea has four frames to each snapshot, and shows Ada further on in every one.
    let mut places = Vec::new();
    party.until("Bea to show her between snapshots", |party| {
        places.push(party.view(bea).unwrap().witches[0].pose.at.y);
        places.last_chunk::<10>().is_some_and(|last| last.is_sorted_by(|before, after| after < before))
    });

    party.control(ada, Intent::default());
    party.until("the two to agree", |party| {
        let predicted = party.bodies(ada)[0];
        let real = party.on_server(0).body;
        real.gait == Gait::Still && real.pose.at != start && predicted.pose == real.pose
    });
    assert_eq!([party.bodies(ada).len(), party.bodies(bea).len()], [1, 1]);
}

#[test]
fn prediction_is_corrected_when_a_shove_moves_the_clients_witch() {
    let _machine = share_machine();
    let mut party = Party::new(
        maps::tiny("Spawn(points: [(0, 0), (1.5, 0)])"),
        &format!("{LONG_TRUCE}, blow_arc_deg: 360, blow_lunge_m: 0"),
        2,
        2,
    );
    let (ada, bea) = (party.join("Ada"), party.join("Bea"));
    party.begin();
    let start = party.on_server(0).body.pose.at;
    party.control(bea, Intent::to(Deed::Strike));
    party.until("Ada's client to show the shove", |party| party.bodies(ada)[0].pose.at.distance(start) > 1.19);
    assert!(party.clients[ada].world().resource::<PredictionMetrics>().rollbacks > 0);
}

#[test]
fn a_silent_client_stands_still_and_stays_crouched() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 2, 1);
    let ada = party.join("Ada");
    party.begin();
    party.control(ada, Intent { pace: Pace::Sneak, ..walking(Vec2::NEG_Y) });
    party.until("Ada to sneak", |party| party.on_server(0).body.gait == Gait::Sneak);
    let _frozen = party.clients.remove(ada);
    let froze_at = party.server.game().unwrap().tick();
    party.until("Ada to stop", |party| party.on_server(0).body.gait == Gait::Still);
    assert!(party.server.game().unwrap().tick() - froze_at < 100 && party.on_server(0).body.crouching);
}

#[test]
fn only_when_just_bots_are_alive_can_the_match_be_skipped_to_its_result() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), "first_intermission_s: 0.1, survival_base_s: 600, blow_reach_m: 0.5", 3, 1);
    let ada = party.join("Ada");
    let may_skip = |party: &Party, client: usize| party.clients[client].world().resource::<Perception>().may_skip;
    party.begin();
    party.say(ada, ToServer::SkipToResult);
    party.until("the draw", |party| party.server.game().unwrap().tick() > 5);
    let watcher = party.join("Watcher");
    party.until("the watcher's view", |party| party.view(watcher).is_some());
    assert!(!may_skip(&party, ada) && !may_skip(&party, watcher) && party.server.game().unwrap().public().round == 1);

    // A guest who has only just dropped may be back.
    leave(party.clients[ada].world_mut());
    let dropped = party.server.game().unwrap().tick();
    party.until("a second to pass", |party| party.server.game().unwrap().tick() > dropped + 30);
    assert!(!may_skip(&party, watcher));
    party.command("kick Ada").unwrap();
    party.until("leave to skip", |party| may_skip(party, watcher));
    party.say(watcher, ToServer::SkipToResult);
    party.until("the recap", |party| {
        party.session(watcher).playing.as_ref().unwrap().recap.as_ref().is_some_and(|falls| falls.len() == 2)
    });

    party.say(watcher, ToServer::Ready(true));
    party.until("the watcher's seat in the next match", |party| {
        party.session(watcher).playing.as_ref().unwrap().seat == Some(Seat(0))
    });
}

#[test]
fn a_token_that_the_server_did_not_mint_gets_no_answer() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 2, 1);
    let mut ticket = party.ticket("Forger");

    ticket.token = ConnectToken::build("0.0.0.0:0", u64::from_be_bytes(*b"WitchOne"), 1, [0; 32])
        .timeout_seconds(1)
        .generate()
        .unwrap();

    let forger = party.connect(ticket);
    party.until("the forger to give up", |party| party.session(forger).ending.is_some());
    assert!(matches!(party.session(forger).ending, Some(Err(SessionError::NoUdp))));
}

#[test]
fn a_client_that_is_sent_no_snapshot_in_time_still_reaches_the_result() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), "first_intermission_s: 0, survival_base_s: 0.2, survival_spread_s: 0", 2, 1);
    let ada = party.join("Ada");
    let lose_snapshots = |mut receiver: Single<&mut MessageReceiver<Snapshot>>| receiver.receive().for_each(drop);
    party.clients[ada].add_systems(PreUpdate, lose_snapshots.after(MessageSystems::Receive).before(Receive));
    party.say(ada, ToServer::Ready(true));
    party
        .until("the recap", |party| party.session(ada).playing.as_ref().is_some_and(|playing| playing.recap.is_some()));
    assert!(party.view(ada).is_none());
}

#[test]
fn a_guest_who_arrives_as_the_server_closes_is_told_so() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 3, 3);
    party.join("Ada");
    let late = party.connect(party.ticket("Late"));
    party.server.close();
    party.until("the late guest's session to end", |party| party.session(late).ending.is_some());
    assert!(matches!(party.session(late).ending, Some(Ok(Ending::ServerClosed))));
}

#[test]
fn the_unspecified_address_that_a_server_prints_is_taken_for_loopback() {
    let _machine = share_machine();
    let party = Party::listening(Party::config(meadow(), LONG_TRUCE, 3, 3));
    let printed = DirectEndpoint::new(party.address().replace("127.0.0.1", "0.0.0.0"));
    let ticket = block_on(AdmissionClient::anonymous().join(&printed, &"Ada".parse().unwrap())).unwrap();
    assert_eq!(ticket.endpoint.to_string(), party.address());
}

#[test]
fn bots_that_do_not_all_fit_say_so() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let mut server = sandbox.start("server --bind 127.0.0.1 --port 0 --players 2 --max-players 2 --seed 1");
    let finished = sandbox.run(&format!("bot {} --count 4 --seed 1", server.first_line()));
    finished.failed_with("full");
}

#[test]
fn a_chat_line_reaches_only_the_clients_in_earshot() {
    let _machine = share_machine();
    let scenario =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (11.0, 0.0), WEST).witch(CORA, (-13.0, 0.0), EAST);
    let mut party = Party::scripted(&scenario, 3, |_, _| Intent::default());
    let [ada, bea, cora] = [ADA, BEA, CORA].map(|name| party.join(name));
    party.begin();
    let voices = |party: &Party, client| -> Vec<Said> {
        let notices = party.notices(client).into_values().flatten();
        notices.filter_map(|notice| if let Notice::Said(said) = notice { Some(said) } else { None }).collect()
    };
    let line = |text: &str| Speech::Line(text.parse().unwrap());
    party.say(ada, ToServer::Say(line("Привет")));
    party.until("Bea to hear", |party| !voices(party, bea).is_empty());
    // What is sent to a client comes in order, so after Cora's own line none from before can still come.
    party.say(cora, ToServer::Say(line("Anyone?")));
    party.until("Cora to hear herself", |party| !voices(party, cora).is_empty());
    let heard = |client| Vec::from_iter(voices(&party, client).into_iter().map(|said| (said.speaker, said.speech)));
    assert_eq!([heard(bea), heard(cora)], [[(Some(Seat(0)), line("Привет"))], [(Some(Seat(2)), line("Anyone?"))]]);
}

#[test]
fn a_client_in_a_match_is_sent_one_packet_in_two_ticks() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 3, 1);
    let ada = party.join("Ada");
    party.begin();
    party.control(ada, walking(Vec2::X));
    let [before, after] = [60, 260].map(|tick| {
        party.until("that tick", |party| party.server.game().unwrap().tick() >= tick);
        party.packets_received(ada)
    });
    // Her stats do not wait for the others.
    assert!((100..=103).contains(&(after - before)), "{before} and then {after}");
}
