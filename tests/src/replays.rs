//! Recording a match, reading it back, and files that are no replay.

use std::{
    fs,
    io::{Read, Write},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use witch_balance::BotMatch;
use witch_net::client::LastSeen;
use witch_replay::{Player, Recorder, Replay, ReplayStore};
use witch_sim::{Match, Notice, Seat, Setup, View, Viewer, angle_between};

use crate::support::{maps, process::Sandbox, rules, share_machine};

const VERSION_AT: usize = "WitchOneReplay".len();

/// With the view of everything in each tick.
fn record(setup: &Setup, seed: u64) -> (Match, Vec<View>, Vec<u8>) {
    let mut recorder = Recorder::default();
    let mut views = Vec::new();
    let game = BotMatch::new(setup, seed).play_watched(|game| {
        recorder.record(game);
        views.push(game.view(Viewer::Everything));
    });
    let players =
        Seat::all(game.players())
            .map(|Seat(robe)| Player { name: "魔女".into(), robe, class: 0, attire: Vec::new() });
    let bytes = recorder.finish(&game, 1, players.collect()).unwrap();
    (game, views, bytes)
}

fn short(seed: u64) -> Vec<u8> {
    let map = maps::tiny("Spawn(points: [(-3, 0), (3, 0), (0, 3)]), Door(at: (0, -3)), Books(at: (1, 1))");
    let rules = rules("first_intermission_s: 1, intermission_s: 1, survival_base_s: 6, survival_spread_s: 0");
    record(&Setup::new(map, rules.into(), 3).unwrap(), seed).2
}

#[test]
fn a_replay_shows_every_third_tick_as_it_was_and_misses_nothing_that_happened() {
    let _machine = share_machine();
    let (game, views, bytes) =
        record(&Setup::new(maps::small(), witch_sim::Preset::Quick.rules().clone().into(), 8).unwrap(), 1);
    let replay = Replay::read("it", &bytes).unwrap();
    assert_eq!((replay.map.pack(), &*replay.rules, replay.last_tick()), (game.map().pack(), game.rules(), game.tick()));
    assert_eq!(replay.falls().cloned().collect::<Vec<_>>(), game.falls());

    let (mut live, mut played) = (LastSeen::default(), LastSeen::default());
    for view in &views {
        for notice in &view.notices {
            live.notice(notice, 0);
        }
        for (_, notice) in replay.notices(view.tick.saturating_sub(1)..view.tick) {
            played.notice(notice, 0);
        }
        if view.tick % 3 != 0 && view.tick != game.tick() {
            continue;
        }
        let shown = replay.view(view.tick as f32);
        assert_eq!(
            (shown.public, shown.cursed, &shown.fixtures.spells),
            (view.public, view.cursed, &view.fixtures.spells)
        );
        assert!(
            shown.items.iter().map(|loot| (loot.at, loot.item)).eq(view.items.iter().map(|loot| (loot.at, loot.item)))
        );
        assert!(shown.missiles.iter().map(|missile| missile.item).eq(view.missiles.iter().map(|missile| missile.item)));
        assert!(
            shown.fixtures.doors.iter().map(|door| door.index).eq(view
                .fixtures
                .doors
                .iter()
                .filter(|door| door.open)
                .map(|door| door.index))
        );
        assert!(view.tick % 300 != 0 || played.footprints().eq(live.footprints()));
        for (shown, witch) in shown.witches.iter().zip(&view.witches) {
            assert!(
                shown.pose.at.distance(witch.pose.at) < 0.01
                    && angle_between(shown.pose.facing, witch.pose.facing).abs() < 0.02
            );
            assert_eq!(
                (shown.seat, shown.gait, shown.crouching, shown.action),
                (witch.seat, witch.gait, witch.crouching, witch.action)
            );
        }
    }
    let is_kept = |notice: &&Notice| !matches!(notice, Notice::Tracks { .. } | Notice::Recap(_));
    let happened: Vec<_> = views.iter().flat_map(|view| &view.notices).filter(is_kept).collect();
    assert!(
        happened.len() > 1000 && replay.notices(0..u32::MAX).map(|(_, notice)| notice).filter(is_kept).eq(happened)
    );

    for fall in game.falls() {
        let where_was =
            |tick: u32| views[tick as usize].witches.iter().find(|witch| witch.seat == fall.player).unwrap().pose.at;
        let path = replay.path(fall.round, fall.player).concat();
        assert!(path[0].distance(where_was(replay.draw_tick(fall.round).unwrap())) < 0.01);
        assert!(path[path.len() - 1].distance(where_was(fall.tick - 1)) < 1.0);
    }
}

#[test]
fn simulate_records_15_players_in_under_2_mb_and_replay_prints_the_same_log() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.run("simulate --players 15 --matches 2 --seed 7 --record kept --log log").succeeded();
    let files = ["kept/match-1-seed-7.replay", "kept/match-2-seed-8.replay"];
    assert!(files.iter().all(|file| fs::metadata(sandbox.path(file)).unwrap().len() < 2_000_000));
    let printed = files.map(|file| sandbox.run(&format!("replay {file} --json")).succeeded().stdout);
    assert_eq!(printed.concat(), fs::read_to_string(sandbox.path("log")).unwrap());
}

#[test]
fn a_file_that_is_no_sound_replay_is_refused_by_its_cause() {
    let sandbox = Sandbox::new();
    let bytes = short(1);
    let with = |at: usize, byte: u8| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
    let cases = [
        (Vec::new(), "it.replay: this is not a replay"),
        (b"(version: 1)".to_vec(), "this is not a replay"),
        (with(VERSION_AT, 3), "format version 3, and this game reads up to 2"),
        (bytes[..VERSION_AT + 2].to_vec(), "damaged or cut short"),
        (bytes[..bytes.len() - 1].to_vec(), "damaged or cut short"),
        (with(bytes.len() - 500, !bytes[bytes.len() - 500]), "damaged or cut short"),
    ];
    for (bytes, cause) in cases {
        fs::write(sandbox.path("it.replay"), bytes).unwrap();
        sandbox.run("replay it.replay --json").failed_with(cause);
    }
    sandbox.run("replay absent.replay --json").failed_with("absent.replay: cannot read this replay");
    sandbox.write("taken", "");
    sandbox.run("simulate --players 2 --record taken").failed_with("cannot save");
}

#[test]
fn no_change_behind_the_checksum_makes_reading_or_playing_it_panic() {
    let _machine = share_machine();
    let bytes = short(2);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (head, packed) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    let mut body = Vec::new();
    let mut outcomes = [0; 2];
    GzDecoder::new(packed).read_to_end(&mut body).unwrap();
    let frames = body.windows(9).position(|text| text == b"(version:").unwrap();
    for _ in 0..400 {
        let mut spoilt = body.clone();
        let mut stream = GzEncoder::new(head.to_vec(), Compression::none());
        spoilt[random.random_range(0..frames)] = random.random();
        stream.write_all(&spoilt).unwrap();
        let outcome = Replay::read("it", &stream.finish().unwrap());
        outcomes[usize::from(outcome.is_ok())] += 1;
        for replay in outcome.iter() {
            for view in (0..=replay.last_tick() + 3).map(|tick| replay.view(tick as f32 + 0.5)) {
                assert!(
                    view.witches
                        .iter()
                        .all(|witch| witch.seat.0 < 3 && replay.map.height_at(witch.pose.at).is_finite())
                );
            }
            assert!(replay.falls().all(|fall| replay.path(fall.round, fall.player).len() < 1000));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn a_shelf_keeps_the_newest_and_never_removes_what_it_did_not_name() {
    let sandbox = Sandbox::new();
    let store = ReplayStore { folder: sandbox.path("replays"), keeps: 2 };
    sandbox.write("replays/from a friend.replay", "?");
    let put = |seed| {
        let path = store.put(&short(seed)).unwrap().unwrap();
        let saved = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seed * 1000);
        fs::File::options().write(true).open(&path).unwrap().set_modified(saved).unwrap();
        path
    };
    let first = put(1);
    store.list().iter().find(|replay| replay.path == first).unwrap().keep().unwrap();
    let [second, third, fourth] = [2, 3, 4].map(put);
    assert_eq!(put(4), fourth);
    assert_eq!([second, third, fourth].map(|path| path.exists()), [false, true, true]);
    let listed: Vec<_> = store.list().iter().map(|replay| (replay.is_kept, replay.summary.is_ok())).collect();
    assert_eq!(listed, [(true, false), (false, true), (false, true), (true, true)]);
    assert_eq!(ReplayStore { keeps: 0, ..store.clone() }.put(&short(5)), Ok(None));
    assert_eq!(store.list().len(), 4);

    let roomy = ReplayStore { keeps: 100, ..store.clone() };
    for byte in 0..8 {
        roomy.put(&[byte]).unwrap();
    }
    store.put(&[8]).unwrap();
    assert_eq!(store.list().len(), 4 + 8 + 1 - 3, "a lowered cap is met by degrees");
}
