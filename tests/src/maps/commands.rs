//! `witch-one map`, and `--map`, as people and scripts use them.

use std::fs;

use serde_json::Value;

use super::{TOTEM, sound_glade_with};
use crate::support::{process::Sandbox, share_machine};

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_listed_maps_are_exported_whole_and_an_edit_is_never_exported_over() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let listed = sandbox.run("map list").succeeded().stdout;
    let names: Vec<&str> = listed.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["tiny", "small", "standard", "large"]);
    sandbox.run("map export out").succeeded();
    sandbox.run("map export out --props").succeeded();
    sandbox
        .run("map check out/small.ron out/standard.ron out/large.ron out/blocks/camp.ron out/props/oak.ron")
        .succeeded();

    sandbox.write("out/blocks/camp.ron", "my work");
    fs::remove_file(sandbox.path("out/blocks/garden.ron")).unwrap();
    sandbox.run("map export out").failed_with("out/blocks/camp.ron: this differs from the built-in file");
    assert_eq!(read(&sandbox, "out/blocks/camp.ron"), "my work");
    sandbox.run("simulate --map out/small.ron").failed_with("the block `garden` is missing");
    sandbox.run("map export out --force").succeeded();
    sandbox.run("map check out/large.ron").succeeded();
}

#[test]
fn check_tells_of_every_map_as_text_or_json_and_fails_if_any_has_a_problem() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("blocks/glade.ron", &sound_glade_with("Spawn(points: [(0, 0), (0, 5)])"));
    let text = sandbox.run("map check blocks/glade.ron absent.ron small");
    text.failed_with("2 of 3 failed the check");
    let starts = [
        "blocks/glade.ron:5: in `glade`, the spawn",
        "blocks/glade.ron: not a valid block",
        "absent.ron: cannot read",
        "small: a valid map",
    ];
    let lines = Vec::from_iter(text.stdout.lines().filter(|line| !line.contains(" |")));
    assert!(lines.len() == 4 && lines.iter().zip(starts).all(|(line, start)| line.starts_with(start)), "{text:?}");

    let list = json(&sandbox.run("map check blocks/glade.ron absent.ron small --json").stdout);
    let problem = &list[0]["problems"][0];
    let small = &list[2];
    assert!(
        problem["rule"] == "spawn_sight"
            && problem["block"] == "glade"
            && problem["line"] == 5
            && problem["fix"].is_string()
    );
    assert!(list[1]["valid"] == false && list[1]["problems"][0]["rule"] == "file");
    assert!(small["problems"] == json("[]") && small["throwables"] == 60 && small["potion_points"] == 18, "{small}");
    let village = &small["areas"][4];
    assert!(village["biome"] == "village" && village["spawn_points"] == 4, "{village}");
    assert!(village["hiding_spots"].as_u64() >= Some(3) && village["buildings"].as_u64() >= Some(1), "{village}");
}

#[test]
fn a_generated_map_of_a_map_makers_own_block_is_packed_and_played_by_a_friend_who_has_only_the_pack() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let friend = Sandbox::new();
    sandbox.write("my/blocks/glade.ron", &sound_glade_with(r#"Prop(name: "totem", at: (0, 0))"#));
    sandbox.write("my/props/totem.ron", TOTEM);
    sandbox.run("map generate --seed 4 --size 3x2 -o my/map.ron").succeeded();
    let first = read(&sandbox, "my/map.ron");
    sandbox.run("map generate --seed 4 --size 3x2 -o my/map.ron").succeeded();
    assert!(first == read(&sandbox, "my/map.ron") && first.contains("(block: \"glade\"") && first.lines().count() < 12);

    sandbox.run("map pack my/map.ron -o gift.ron").succeeded();
    friend.write("gift.ron", &read(&sandbox, "gift.ron"));
    friend.run("map check gift.ron").succeeded();
    let play = |sandbox: &Sandbox, map| {
        sandbox.run(&format!("simulate --players 2 --seed 1 --log - --map {map}")).succeeded().stdout
    };
    assert_eq!(play(&friend, "gift.ron"), play(&sandbox, "my/map.ron"));
}

#[test]
fn the_data_folders_blocks_are_carried_by_a_map_that_is_generated_elsewhere() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("data/maps/blocks/glade.ron", &sound_glade_with("Books(at: (0, 0))"));
    sandbox.run("map generate --seed 1 -o far/away.ron").succeeded();
    fs::remove_dir_all(sandbox.path("data")).unwrap();
    let list = json(&sandbox.run("map check far/away.ron --json").succeeded().stdout);
    assert!(list[0]["areas"].as_array().unwrap().iter().any(|area| area["block"] == "glade"));
}

#[test]
fn the_default_and_the_random_map_fit_the_party() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox
        .write("quick.ron", "(first_intermission_s: 0, intermission_s: 0, survival_base_s: 1, survival_spread_s: 0)");
    let play = |flags: &str| sandbox.run(&format!("simulate --seed 1 --rules quick.ron --log - {flags}")).succeeded();
    for (players, name, size) in [(8, "small", "3x3"), (9, "standard", "4x4"), (32, "large", "6x6")] {
        let start = json(play(&format!("--players {players}")).stdout.lines().next().unwrap());
        assert!(start["map"] == name && start["throwables"].as_u64() >= Some(60), "{start}");
        let random = play(&format!("--players {players} --map random"));
        assert!(
            random.stdout.contains(r#""map":"random""#) && random.stderr.contains(&format!("--seed 1 --size {size}")),
            "{random:?}"
        );
    }
    assert_eq!(play("--map random").stdout, play("--map random").stdout);
}

#[test]
fn no_match_is_played_on_an_invalid_map_or_a_lone_block() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("thin.ron", "(\nrows: [[(block: \"builtin:camp\")]])");
    for command in
        ["simulate --players 2 --map", "server --bind 127.0.0.1 --port 0 --players 2 --map", "map pack -o out.ron"]
    {
        sandbox.run(&format!("{command} thin.ron")).failed_with("thin.ron:2: the map has 1 of the 5 different biomes");
        sandbox.run(&format!("{command} camp")).failed_with("this is a block, and a match needs a map");
    }
}

#[test]
fn an_output_never_replaces_an_input_a_block_or_a_newer_file() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.run("map export my").succeeded();
    sandbox.write("newer.ron", "(version: 9, islands: [])");
    sandbox.write("rules.ron", "(bleed_s: 4)");
    let slips = [
        ("map pack my/small.ron -o", "my/small.ron", "the map is read from this file"),
        ("map render small -o", "my/small.ron", "a picture is a PNG file"),
        ("map generate --seed 1 -o", "my/blocks/camp.ron", "something other than a map"),
        ("map pack small -o", "rules.ron", "something other than a map"),
        ("map generate --seed 1 -o", "newer.ron", "format version 9"),
    ];
    for (command, file, cause) in slips {
        let before = read(&sandbox, file);
        sandbox.run(&format!("{command} {file}")).failed_with(cause);
        assert_eq!(read(&sandbox, file), before);
    }
    assert_eq!(sandbox.run("map generate --seed 1 --size 2x2 -o x.ron").code, Some(2));
}

#[test]
fn a_map_that_an_output_replaces_is_kept_beside_it() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.run("map export my").succeeded();
    for (command, backup) in [("map generate --seed 1", "my/small.ron.1.bak"), ("map pack small", "my/small.ron.2.bak")]
    {
        let before = read(&sandbox, "my/small.ron");
        assert!(sandbox.run(&format!("{command} -o my/small.ron")).succeeded().stderr.contains(backup));
        assert_eq!(read(&sandbox, backup), before);
        assert_ne!(read(&sandbox, "my/small.ron"), before);
    }
    // Writing the same map again loses nothing.
    sandbox.run("map pack small -o my/small.ron").succeeded();
    assert!(!sandbox.path("my/small.ron.3.bak").exists());
}

#[test]
fn a_plan_shows_the_ground_where_it_is_and_rings_a_problem() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let plan = |objects: &str| {
        sandbox.write("blocks/glade.ron", &sound_glade_with(objects));
        sandbox.run("map render blocks/glade.ron -o plan.png").succeeded();
        sandbox.picture("plan.png")
    };
    let is_snow = |pixel: [u32; 3]| pixel.iter().all(|&part| part > 180);
    let is_red = |pixel| pixel == [0xff, 0x28, 0x28];
    let sound = plan("Patch(surface: Snow, zone: Rect(at: (12, -12), size: (12, 12)))");
    assert!(sound.count(700..950, 180..420, is_snow) > 55_000 && sound.count(180..420, 180..420, is_snow) == 0);
    assert_eq!(sound.count(0..1100, 0..1100, is_red), 0);
    assert!(plan("Spawn(points: [(-12, 6), (-12, 12)])").count(280..320, 808..848, is_red) > 50);
}
