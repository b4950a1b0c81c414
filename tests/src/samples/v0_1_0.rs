//! A file of every kind that release 0.1.0 keeps.

use std::fs;

use serde_json::Value;
use witch_career::{Career, ProfileStore};
use witch_draft::{Autosave, Draft};
use witch_map::format::Object;
use witch_net::{
    admission::AdmissionClient,
    carrier::{JoinError, direct::DirectEndpoint},
    task::block_on,
};
use witch_protocol::{Digest, lobby::Skill};
use witch_replay::Replay;
use witch_server::ConfigFile;
use witch_sim::{Rules, Seat, View};

use super::{read, samples};
use crate::support::share_machine;

#[test]
fn a_map_with_its_blocks_and_props_is_valid_plays_edits_and_equals_its_pack() {
    let _machine = share_machine();
    let sandbox = samples("0.1.0");
    let load = |name| witch_map::load(sandbox.path(name).to_str().unwrap(), None).unwrap().playable().unwrap();
    let map = load("data/maps/nine.ron");
    let packed = load("data/packed.ron");
    let pack = map.pack();
    assert_eq!(pack, packed.pack());
    assert_eq!((pack.blocks.len(), pack.props.len(), pack.props["totem"].parts.len()), (9, 3, 5));
    assert_eq!((pack.throwables(), pack.map.rows[0][0].quarter_turns, map.contents().spawn_points.len()), (65, 1, 9));
    let objects = &pack.blocks["everything"].objects;
    assert_eq!(objects.iter().map(Object::kind).collect::<std::collections::BTreeSet<_>>().len(), 17);
    assert_eq!(
        objects[0],
        Object::Prop { name: "totem".into(), at: (4.0, -4.0).into(), turn: 30.0, scale: 1.5, group: None }
    );
    assert_eq!(Draft::open("everything", &sandbox.path("data/maps")).unwrap().content.objects(), objects);
    sandbox.run("simulate --map nine --players 3 --seed 1 --rules data/rules.ron").succeeded();
}

/// The figures are how many props there are, and the sums of their coordinates in metres.
#[test]
fn every_prop_of_a_saved_or_built_in_map_stands_where_it_did() {
    let _machine = share_machine();
    let sandbox = samples("0.1.0");
    let sums = [sandbox.path("data/packed.ron").to_str().unwrap(), "builtin:large"].map(|name| {
        let map = witch_map::load(name, None).unwrap().map;
        let props = &map.contents().props;
        let sum = props.iter().map(|placed| placed.at.extend(map.height_at(placed.at)).as_dvec3()).sum::<glam::DVec3>();
        (props.len(), sum.round().as_i64vec3().to_array())
    });
    assert_eq!(sums, [(359, [23_787, 24_109, 5]), (25_220, [3_909_543, 3_864_273, 306])]);
}

#[test]
fn rules_and_both_kinds_of_assumptions_open() {
    let sandbox = samples("0.1.0");
    let rules = Rules::open(&sandbox.path("data/rules.ron")).unwrap();
    assert_eq!((rules.first_intermission_s, rules.friendly_fire, rules.slots), (12.0, true, 6));
    let bots = witch_bots::Assumptions::open(&sandbox.path("data/bots.ron")).unwrap();
    assert_eq!(serde_json::to_value(bots).unwrap()["hard"]["reaction_s"], 0.125);
    let career = witch_balance::career::Assumptions::open(&sandbox.path("data/career_model.ron")).unwrap();
    assert_eq!(serde_json::to_value(career).unwrap()["player"]["boldness"], 0.125);
}

#[test]
fn a_profile_opens_with_every_figure_and_all_that_it_owns_can_still_be_worn() {
    let sandbox = samples("0.1.0");
    let store = ProfileStore::open(Some(&sandbox.path("data")));
    let profile = store.profile();
    let counts = &store.profile().statistics;
    assert_eq!((store.warning(), profile.experience, profile.coins, profile.owned.len()), (None, 123_456, 789, 41));
    assert!(profile.owned.iter().all(|key| Career::builtin().cosmetic(key).is_some()));
    assert!(profile.worn.keys().eq(["owl_hat", "bat_wings", "frost_star", "daisies"]));
    assert_eq!([counts.matches, counts.wins, counts.rounds_survived, counts.times_cursed], [101, 12, 403, 54]);
    assert_eq!([counts.catches, counts.slayings, counts.duels, counts.duels_won], [35, 16, 610, 411]);
    assert_eq!([counts.seconds_alive, counts.seconds_as_ghost, counts.seconds_duelling], [70_007, 30_008, 9009]);
    assert!(counts.best_duel_level == 22 && serde_json::to_value(counts.best_duel_score).unwrap() == 3.5);
}

#[cfg(feature = "graphics")]
#[test]
fn settings_open_with_every_choice() {
    use bevy::prelude::{GamepadButton, KeyCode, MouseButton};
    use witch_client::{Act, Button, Quality, SettingsStore};

    let sandbox = samples("0.1.0");
    let SettingsStore { settings: it, warning, .. } = SettingsStore::open(Some(&sandbox.path("data")));
    assert_eq!(
        (warning, it.name.as_str(), it.robe, it.class),
        (None, "魔女 Ada", Some(5), Some(witch_protocol::lobby::Class::Seer))
    );
    assert_eq!([it.volumes.master, it.volumes.effects, it.volumes.ambience, it.volumes.music], [0.9, 0.8, 0.7, 0.25]);
    assert_eq!((it.quality, it.brightness, it.interface_scale, it.replays_kept), (Some(Quality::Low), 1.25, 0.75, 12));
    assert!(it.fullscreen && it.reduced_motion && !(it.offer_tutorial || it.camera_shake || it.lan));
    assert_eq!([&it.recent_servers[1].name, &it.recent_servers[1].address], ["Old coven", "coven.example:7914"]);
    let next = &it.next_match;
    let hosting = &it.hosting;
    assert_eq!((next.players, next.skill, next.map.as_str(), next.quick), (6, Skill::Hard, "nine", true));
    assert!(hosting.name.as_deref() == Some("Ada's attic") && hosting.bind.0.is_loopback() && hosting.port == 7915);
    let drink = [Button::Key(KeyCode::F5), Button::Mouse(MouseButton::Other(9)), Button::Pad(GamepadButton::C)];
    assert_eq!(it.controls.of(Act::Drink), drink);
}

#[test]
fn a_replay_plays_and_prints_its_log() {
    let sandbox = samples("0.1.0");
    let log = read(&sandbox, "data/match.jsonl");
    assert_eq!(sandbox.run("replay data/match.replay --json").succeeded().stdout, log);
    let replay = Replay::open(&sandbox.path("data/match.replay")).unwrap();
    let events = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let outs =
        events.filter(|event| event["event"] == "out").map(|event| Seat(event["player"].as_u64().unwrap() as u8));
    assert!(replay.falls().map(|fall| fall.player).eq(outs) && replay.falls().count() == 7);

    // As the release that recorded it showed it.
    let views: Vec<_> = (0..=replay.last_tick()).step_by(3).map(|tick| replay.view(tick as f32)).collect();
    let total = |count: fn(&View) -> usize| views.iter().map(count).sum::<usize>();
    let things = [
        total(|view| view.witches.len()),
        total(|view| view.items.len()),
        total(|view| view.missiles.len()),
        total(|view| view.fixtures.spells.len()),
        replay.notices(0..u32::MAX).count(),
    ];
    let winner = views[views.len() - 1].witches[0].pose.at.as_ivec2().to_array();
    assert_eq!((replay.map.name(), things, winner), ("nine", [21_853, 213_386, 61, 708, 2480], [70, 80]));
}

#[test]
fn work_that_the_editor_left_unsaved_is_rescued() {
    let sandbox = samples("0.1.0");
    let draft = Autosave::recover(&sandbox.path("data/recovery")).pop().unwrap().draft.unwrap();
    assert!(draft.name == "snow" && draft.is_unsaved() && draft.path().unwrap().ends_with("blocks/snow.ron"));
    assert_eq!(draft.content.objects().len(), 6);
}

#[test]
fn a_server_keeps_its_config_certificate_and_bans_and_a_client_its_identity_and_pins() {
    let _machine = share_machine();
    let sandbox = samples("0.1.0");
    let it = ConfigFile::open(&sandbox.path("data/server.ron")).unwrap();
    assert_eq!((it.port, it.lan, it.skill, it.matches), (Some(7914), Some(false), Some(Skill::Hard), Some(3)));
    assert_eq!([it.min_humans, it.max_players, it.players, it.replays], [2, 7, 4, 5].map(Some));
    assert!(it.admin_password.unwrap() == "newt" && it.maps.len() == 2 && it.log.is_some() && it.metrics.is_some());

    // A pin is found by the hash of an address. The sample's is a fixed one, and this server's is not.
    let pin = |address: &str| sandbox.path(&format!("data/known_servers/{}.ron", Digest::of(address.as_bytes())));
    let mut server = sandbox.start("server --config data/server.ron --port 0");
    let address = server.first_line();
    fs::rename(pin("127.0.0.1:7914"), pin(&address)).unwrap();
    let password = Some("toad".to_owned());
    let mut ada = AdmissionClient::stored_in(sandbox.path("data")).unwrap();
    let mut anonymous = AdmissionClient::anonymous();
    ada.password = password.clone();
    anonymous.password = password;
    let endpoint = DirectEndpoint::new(&address);
    let report = block_on(ada.status(&endpoint)).unwrap();
    assert_eq!([report.status.name, report.status.map], ["Sample coven", "nine"]);
    assert!(fs::read_to_string(pin(&address)).unwrap().contains(&report.fingerprint.to_string()));

    // Ada's ban is for another address, so only her identity can match it.
    let name = "Ada".parse().unwrap();
    assert!(block_on(ada.join(&endpoint, &name)).err().unwrap().to_string().contains("you are banned"));
    assert!(block_on(anonymous.join(&endpoint, &name)).is_ok());

    let mut impostor = sandbox.start("server --bind 127.0.0.1 --port 0 --data-dir other");
    fs::rename(pin(&address), pin(&impostor.first_line())).unwrap();
    assert!(matches!(
        block_on(ada.status(&DirectEndpoint::new(impostor.first_line()))),
        Err(JoinError::Changed { .. })
    ));
}
