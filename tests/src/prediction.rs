//! What a client shows while the server is far away: its own witch ahead of the server, and others behind.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use lightyear::prelude::RollbackSystems;
use witch_net::client::{Perception, Receive, Stage};
use witch_protocol::{Snapshot, messages::OwnBody};
use witch_sim::{
    Action, BlowResult, Body, Deed, Event, Intent, Item, Margin, Match, Pace, Seat, Surroundings, Viewer, ticks,
};

use crate::support::{assert_near, party::Party, scenario::*, share_machine, wait_for};

/// Ada walks east through a door, and Bea, to the south of her way, has things to throw in it.
fn gauntlet() -> Scenario {
    let ada = Scenario::new().door(-14.0).witch(ADA, (-15.0, 0.0), EAST).carrying(&[Item::TeleportRune]);
    ada.witch(BEA, (-6.0, 6.0), NORTH).carrying(&[Item::SlimeEgg, Item::TrapRune]).witch(CORA, (-13.0, 1.5), WEST)
}

/// Cora opens the door that Ada is pushing at, and Bea slimes her and cages her.
fn hindering(seat: Seat, tick: u32) -> Intent {
    match (seat.0, tick) {
        (2, 60) => Intent::to(Deed::Door),
        (1, 125) => Intent::to(Deed::throw(0, 6.0)),
        (1, 165) => Intent::to(Deed::throw(1, 6.0)),
        _ => Intent::default(),
    }
}

#[test]
fn from_any_snapshot_a_client_predicts_0_4_s_of_doors_slime_cages_knock_back_and_teleports_exactly() {
    let mut play =
        gauntlet().witch(DOT, (8.0, 1.0), NORTH).rules("blow_arc_deg: 360, blow_lunge_m: 0, cage_health: 100").begin();
    let adas = |tick| {
        let deed = match tick {
            300 => Some(Deed::Strike),
            360 => Some(Deed::throw(0, 6.0)),
            _ => None,
        };
        Intent { heading: EAST, deed, ..default() }
    };
    let mut snapshots = Vec::new();
    let mut bodies = Vec::new();
    for tick in 1..=520 {
        let is_passing = play.at(ADA).distance(play.at(DOT)) < 1.5 && play.blows().len() == 1;
        let dots = Intent { deed: is_passing.then_some(Deed::Strike), ..default() };
        play.game.step(&[adas(tick), hindering(Seat(1), tick), hindering(Seat(2), tick), dots]);
        snapshots.push(Snapshot::of(&play.game.view(Viewer::Seat(Seat(0), Margin::WIRE)), 1, tick, false));
        bodies.push(play.me(ADA).body);
    }
    assert_eq!(play.results(), [BlowResult::Cage, BlowResult::Shove]);
    let speeds = Vec::from_iter(bodies.array_windows().map(|[from, to]| from.pose.at.distance(to.pose.at) * 30.0));
    assert!(
        [0.0, 1.5, 3.0].iter().all(|speed| speeds.iter().any(|seen| (seen - speed).abs() < 0.01))
            && speeds.iter().any(|&speed| speed > 60.0)
    );

    // Only a blow cannot be foreseen. From its first tick, the rest of its knock-back can.
    let is_shove = |event: &Event| matches!(event, Event::Blow { result: BlowResult::Shove, .. });
    let shoved = play.game.log().iter().find(|entry| is_shove(&entry.event)).unwrap().tick;
    for (snapshot, &(mut body)) in snapshots.iter().zip(&bodies) {
        let last = if snapshot.tick < shoved { shoved } else { 520 };
        for tick in snapshot.tick + 1..=last.min(snapshot.tick + ticks(0.4)) {
            body.step(
                &adas(tick),
                Surroundings {
                    map: play.game.map(),
                    rules: play.game.rules(),
                    fixtures: &snapshot.details.fixtures,
                    tick,
                },
            );
            assert_eq!(body.pose, bodies[tick as usize - 1].pose, "from tick {} to {tick}", snapshot.tick);
        }
    }
}

/// How far each rollback has moved the client's witch, and where she was before the latest.
#[derive(Resource, Default)]
struct Corrections {
    before: Vec2,
    jumps: Vec<Vec2>,
}

fn measure_corrections(client: &mut App) {
    let before = |own: Single<&OwnBody>, mut corrections: ResMut<Corrections>| corrections.before = own.body.pose.at;
    let after = |own: Single<&OwnBody>, mut corrections: ResMut<Corrections>| {
        let jump = own.body.pose.at - corrections.before;
        corrections.jumps.push(jump);
    };
    client.init_resource::<Corrections>().add_systems(First, before);
    client.add_systems(PreUpdate, after.after(Receive).after(RollbackSystems::Rollback));
}

#[test]
fn over_a_slow_link_a_real_client_is_not_pulled_about_by_a_door_slime_a_cage_or_a_teleport() {
    let _machine = share_machine();
    let mut party = Party::scripted(&gauntlet(), 1, hindering);
    let ada = party.join_from_afar(ADA, 200);
    party.begin();
    party.control(ada, Intent { heading: EAST, ..default() });
    let east = |party: &Party| party.on_server(0).body.pose.at.x - MIDDLE.x;
    party.until("her to reach the door", |party| east(party) > -14.41);
    measure_corrections(&mut party.clients[ada]);

    party.until("the cage to stop her", |party| party.server.game().unwrap().tick() > 300);
    assert_near(east(&party), -4.3, 0.03);
    party.control(ada, Intent { heading: EAST, deed: Some(Deed::throw(0, 10.0)), ..default() });
    party.until("her teleport", |party| east(party) > 7.0);
    let jumps = &party.clients[ada].world().resource::<Corrections>().jumps;
    let in_all: f32 = jumps.iter().map(|jump| jump.length()).sum();
    assert!(jumps.len() > 100 && in_all < 0.5, "she was moved {in_all} m");
}

#[test]
fn over_a_slow_link_a_knock_back_carries_a_witch_one_way_and_never_back() {
    let _machine = share_machine();
    let scenario = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (-1.5, 0.0), EAST).rules("shove_m: 5");
    let mut party =
        Party::scripted(&scenario, 1, |_, tick| Intent { deed: (tick == 90).then_some(Deed::Strike), ..default() });
    let ada = party.join_from_afar(ADA, 200);
    party.begin();
    let mut farthest = 0.0;
    party.until("the end of the shove", |party| {
        let east = party.bodies(ada)[0].pose.at.x - MIDDLE.x;
        assert!(east >= farthest - 0.001, "she was pulled back from {farthest} to {east}");
        farthest = east;
        party.server.game().unwrap().tick() > 150 && east > 4.99
    });
}

/// Keeps something of every tick on the server.
fn record<T: Send + 'static>(
    party: &mut Party,
    of: impl Fn(&Match) -> T + Send + Sync + 'static,
) -> Arc<Mutex<BTreeMap<u32, T>>> {
    let records = Arc::new(Mutex::new(BTreeMap::new()));
    let kept = records.clone();
    party.server.observe(move |game| _ = kept.lock().unwrap().insert(game.tick(), of(game)));
    records
}

#[test]
fn over_a_slow_link_a_blow_lands_on_one_who_was_in_reach_when_the_striker_saw_her() {
    let _machine = share_machine();
    let scenario = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (0.7, 0.0), EAST);
    let paces = |_, tick| Intent { heading: if (tick - 1) % 60 < 30 { EAST } else { WEST }, ..default() };
    let mut party = Party::scripted(&scenario, 1, paces);
    let bodies = record(&mut party, |game| -> [Body; 2] {
        [0, 1].map(|seat| game.view(Viewer::Seat(Seat(seat), Margin::NONE)).me.unwrap().body)
    });
    let ada = party.join_from_afar(ADA, 200);
    party.begin();
    party.until("Bea to be seen walking out of reach", |party| {
        let view = party.view(ada).unwrap();
        view.tick > 120 && view.tick % 60 < 30 && (1.1..1.3).contains(&(view.witches[0].pose.at.x - MIDDLE.x))
    });
    party.control(ada, Intent::to(Deed::Strike));
    let blow = |party: &Party| {
        party
            .server
            .game()
            .unwrap()
            .log()
            .iter()
            .map(|entry| entry.event.clone())
            .find(|event| matches!(event, Event::Blow { .. }))
    };
    party.until("her blow", |party| blow(party).is_some());

    assert_eq!(blow(&party), Some(Event::Blow { player: Seat(0), target: Some(Seat(1)), result: BlowResult::Shove }));
    let [adas, beas] = *bodies.lock().unwrap().values().find(|[adas, _]| adas.action != Action::Idle).unwrap();
    assert!(adas.pose.at.distance(beas.pose.at) > 1.7, "she was still in reach, so nothing was rewound");
}

#[test]
fn one_who_steps_in_and_out_of_sight_many_times_a_second_is_shown_every_time_even_in_slow_frames() {
    let _machine = share_machine();
    let corner =
        Scenario::new().wall((4.0, 0.0), (4.0, 3.0)).object("HidingSpot(at: (6, -4))").witch(ADA, (0.0, 0.0), EAST);
    // Bea peeps round a wall for one tick in six, and Cora bobs up in a bush for one in five.
    let mut party = Party::scripted(
        &corner.witch(BEA, (8.0, 0.25), WEST).witch(CORA, (6.0, -4.0), WEST),
        1,
        |seat, tick| match seat.0 {
            1 => Intent { heading: if (tick - 1) % 6 < 3 { NORTH } else { SOUTH }, ..default() },
            _ => Intent { pace: if tick % 5 == 0 { Pace::Walk } else { Pace::Sneak }, ..default() },
        },
    );
    let seats_in = |view: witch_sim::View| Vec::from_iter(view.witches.iter().map(|witch| witch.seat));
    let seen = record(&mut party, move |game| seats_in(game.view(Viewer::Seat(Seat(0), Margin::NONE))));
    let ada = party.join(ADA);
    party.begin();

    let mut frames = Vec::new();
    let mut last_frame = 0;
    wait_for("frames at ten a second", || {
        party.update_server();
        let tick = party.server.game().unwrap().tick();
        if tick >= last_frame + 3 {
            last_frame = tick;
            party.clients[ada].update();
            let world = party.clients[ada].world();
            let view = world.resource::<Perception>().seen_from(None, world.resource::<Stage>()).unwrap();
            frames.push((view.tick, seats_in(view)));
        }
        (tick > 180).then_some(())
    });
    let seen = seen.lock().unwrap();
    let mut sightings = [0; 3];
    for [(before, _), (tick, shown)] in frames.array_windows() {
        for seat in (before + 1..=*tick).flat_map(|tick| &seen[&tick]) {
            assert!(shown.contains(seat), "{seat:?} was seen between ticks {before} and {tick}, and not shown");
            sightings[seat.index()] += 1;
        }
    }
    assert!((15..=30).contains(&sightings[1]) && (18..=36).contains(&sightings[2]), "{sightings:?}");
}
