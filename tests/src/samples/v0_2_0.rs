//! The kinds of file and the fields that release 0.2.0 adds.

use serde_json::json;
use witch_draft::Draft;
use witch_net::carrier::invite::{Invite, Relay};
use witch_protocol::{lobby::LeaderRight, voice::VoiceRule};
use witch_replay::Replay;
use witch_server::ConfigFile;
use witch_sim::{Rules, View};

use super::{read, samples};
use crate::support::{party::start_hub, process::Process, share_machine};

#[test]
fn a_map_with_houses_groups_and_a_mesh_is_valid_edits_equals_its_pack_and_stands_where_it_did() {
    let _machine = share_machine();
    let sandbox = samples("0.2.0");
    let load = |name| witch_map::load(sandbox.path(name).to_str().unwrap(), None).unwrap().playable().unwrap();
    let map = load("data/maps/lane.ron");
    assert_eq!(map.pack(), load("data/packed.ron").pack());
    let inn = &map.pack().blocks["inn"];
    assert!(inn.locked.iter().eq(["Inn"]) && inn.hidden.iter().eq(["Garden"]));
    assert_eq!(Draft::open("inn", &sandbox.path("data/maps")).unwrap().content.objects(), inn.objects);
    let contents = map.contents();
    let sum = contents.props.iter().map(|placed| placed.at.as_dvec2()).sum::<glam::DVec2>().round().as_i64vec2();
    assert_eq!(
        (contents.buildings.len(), contents.doors.len(), contents.props.len(), sum.to_array()),
        (2, 3, 64, [2923, 2751])
    );
    let mill = serde_json::to_value(&map.pack().props["mill"]).unwrap();
    let meshes = mill["parts"].as_array().unwrap().iter().map(|part| &part["shape"]["Mesh"]);
    assert_eq!(meshes.map(|mesh| mesh["triangles"].as_array().unwrap().len()).sum::<usize>(), 70);
}

#[test]
fn the_partys_rules_and_the_bots_assumptions_about_them_open() {
    let sandbox = samples("0.2.0");
    let rules = format!("{:#?}", Rules::open(&sandbox.path("data/rules.ron")).unwrap()).replace(".0,", ",");
    let text = read(&sandbox, "data/rules.ron");
    for field in text.lines().filter(|line| line.ends_with(',') && !line.contains("version")) {
        assert!(rules.lines().any(|line| line == field), "{field} is not in {rules}");
    }
    let bots = serde_json::to_value(witch_bots::Assumptions::open(&sandbox.path("data/bots.ron")).unwrap()).unwrap();
    assert_eq!(bots["hider"]["shy_s"], json!(12.5));
    assert!(bots.to_string().contains(r#""mischief":0.125"#));
}

#[cfg(feature = "graphics")]
#[test]
fn settings_open_with_voice_invites_and_a_players_own_language() {
    use bevy::prelude::KeyCode;
    use witch_client::{Act, Button, SettingsStore};

    let sandbox = samples("0.2.0");
    let SettingsStore { settings: it, warning, .. } = SettingsStore::open(Some(&sandbox.path("data")));
    assert_eq!((warning, it.render_scale, it.frame_limit, it.volumes.voices), (None, Some(75), Some(60), 0.375));
    assert_eq!(
        serde_json::to_value(&it.voice).unwrap(),
        json!({"on": true, "mode": "OpenMicrophone", "microphone": "alsa:pulse", "speakers": "alsa:default"})
    );
    assert_eq!((it.hub, it.relay_only), ("https://hub.example".parse().ok(), true));
    let hosting = serde_json::to_value(&it.hosting).unwrap();
    assert_eq!(
        ["players", "invite", "listed", "port_mapping", "page"].map(|field| hosting[field].clone()),
        [json!(7), json!("Hub"), json!(true), json!(false), json!("https://play.example/")]
    );
    assert_eq!(it.controls.of(Act::Talk), [Button::Key(KeyCode::F6)]);
    let library = witch_text::Library::open(Some(&sandbox.path("data/languages")));
    assert_eq!((library.faults.len(), library.choose(it.language.as_deref()).name().as_str()), (0, "Italiano"));
}

#[test]
fn a_replay_with_the_partys_rules_plays_and_prints_its_log() {
    let sandbox = samples("0.2.0");
    assert_eq!(sandbox.run("replay data/match.replay --json").succeeded().stdout, read(&sandbox, "data/match.jsonl"));
    let replay = Replay::open(&sandbox.path("data/match.replay")).unwrap();
    let views: Vec<_> = (0..=replay.last_tick()).step_by(3).map(|tick| replay.view(tick as f32)).collect();
    let total = |count: fn(&View) -> usize| views.iter().map(count).sum::<usize>();
    let things = [
        total(|view| view.witches.len()),
        total(|view| view.witches.iter().filter(|witch| witch.action == witch_sim::Action::Tending).count()),
        total(|view| view.fixtures.bodies.len()),
        total(|view| usize::from(view.fixtures.layout != Default::default())),
        replay.notices(0..u32::MAX).count(),
    ];
    assert_eq!((replay.map.name(), things), ("lane", [9553, 514, 3103, 2221, 1422]));
}

#[test]
fn a_server_keeps_its_config_its_invite_and_both_lists() {
    let _machine = share_machine();
    let sandbox = samples("0.2.0");
    let it = ConfigFile::open(&sandbox.path("data/server.ron")).unwrap();
    assert_eq!([it.listed, it.relay_only, it.allow_list, it.plain_http, it.append_log], [Some(true); 5]);
    assert_eq!([it.public_relays, it.port_mapping, it.vote_kick], [Some(false); 3]);
    assert_eq!((it.voice, it.leader_may.unwrap().last()), (Some(VoiceRule::Everyone), Some(&LeaderRight::Voice)));
    assert_eq!((it.hub, it.motd), ("https://hub.example".parse().ok(), "Mind the toads".parse().ok()));
    assert_eq!(
        [it.web, it.cert, it.key],
        ["web", "chain.pem", "key.pem"].map(|name| Some(sandbox.path("data").join(name)))
    );
    assert_eq!(it.trusted_proxies, [std::net::IpAddr::from([192, 0, 2, 1])]);

    let (_hub, url) = start_hub();
    sandbox.write("local.ron", &format!(r#"(bind: "127.0.0.1", port: 0, hub: "{url}", admin_password: "newt")"#));
    let mut server = sandbox.start("server --config local.ron");
    let invite = Invite { key: iroh::SecretKey::from_bytes(&[7; 32]).public(), relay: Relay::Hub(url) };
    assert_eq!(server.after("stdout", "invite: "), invite.to_string());
    let address = server.first_line();
    let list = |command| {
        let mut admin = sandbox.command(&format!("admin {address} {command}"));
        Process::start(admin.env("WITCH_ONE_ADMIN_PASSWORD", "newt")).finish().succeeded().stdout
    };
    let bans = list("bans");
    assert!(
        bans.contains("until 2999-01-02 03:04 UTC for “stole the toad”") && bans.contains("192.0.2.0/24"),
        "{bans}"
    );
    assert!(list("allowed").contains("Cora (198.51.100.7)"));
}
