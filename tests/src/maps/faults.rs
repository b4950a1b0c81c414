//! Files that cannot be read are refused with their file, line and cause.

use witch_files::{Source, to_lines, to_text};
use witch_map::Pack;

use super::{ONE_GLADE, TOTEM, folder, glade_with, load, load_from};
use crate::support::maps;

#[test]
fn a_fault_in_a_block_is_traced_to_its_line() {
    let faults = [
        (r#"Prop(name: "totm", at: (0, 0))"#, "did you mean `totem`?"),
        (r#"Prop(name: "oak", at: (0, 0))"#, "did you mean `builtin:oak`?"),
        (r#"Prop(name: "builtin:pien", at: (0, 0))"#, "did you mean `pine`?"),
        (r#"Prop(name: "../map", at: (0, 0))"#, "is not a prop name"),
        (r#"Prop(name: "totem", at: (0, 25))"#, "outside the block"),
        (r#"Prop(name: "totem", at: (0, 0), scale: 1e39)"#, "`scale` is inf"),
        (r#"Prop(name: "totem", at: (0, 0), trun: 4)"#, "did you mean `turn`?"),
        (r#"Prop(name: "totem", at: (0,5, 2))"#, "decimals with a point"),
        (r#"Wall(prop: "builtin:oak", along: [(0, 0), (4, 0)])"#, "cannot make a wall"),
        (r#"Wall(prop: "totem", along: [(0, 0), (0, 0)])"#, "the same point twice"),
        (r#"Scatter(prop: "totem", zone: Circle(at: (0, 0), radius: 9), count: 5000)"#, "more than 5000 objects"),
        (r#"Scatter(prop: "totem", zone: Circle(at: (0, 0), radius: 9), count: 900, scale: (5, 5))"#, "40 times over"),
        (r#"Row(prop: "totem", from: (0, 0), to: (0, 1), count: 65)"#, "more than 64 solid things are heaped"),
        ("ItemZone(zone: Circle(at: (1,5), radius: 9), count:3.0)", "a whole number"),
        (r#"Prop(name: "totem", at: (1,5), scale: 1,5)"#, "decimals with a point"),
        ("Spawn(points: [])", "at least one point"),
        ("Cliff(outline: [(0, 0), (9, 9), (9, 0), (0, 9)])", "crosses itself"),
        ("Cliff(outline: [(0, 0), (9, 9), (9, 0), (0, 0)])", "(0, 0) twice in a row"),
        ("Fill(surface: Mud, outline: [(0, 0), (4, 0), (9, 0)])", "encloses no ground"),
        ("Fill(surface: Mud, outline: [(0, 0), (4, 0)])", "from 3 to 64 points"),
        (r#"Row(prop: "totem", from: (0, 0), to: (9, 0), count: 0)"#, "`count` is 0"),
        (
            r#"Row(prop: "builtin:cottage", from: (0, 0), to: (9, 0), count: 4000, scale: 0.1)"#,
            "more than 250000 triangles",
        ),
        (r#"Row(prop: "builtin:bush", from: (0, 0), to: (9, 0), count: 201)"#, "more than 200 hiding spots"),
        (r#"Building(wall: "totem", at: (0, 0), size: (6, 6), doors: [East, East])"#, "`doors` has `East` twice"),
        (r#"Scatter(prop: "totem", zone: Circle(at: (0, 0), radius: 9), count: 1, on: [Mud], atop: true)"#, "not both"),
        ("Generator(at: (0, 0), loot: [(Rock, 4294967295), (SlimeEgg, 1)])", "`weight` is 4294967295"),
        ("Generator(at: (0, 0), loot: [])", "a weight above 0"),
        ("Books(at: (0, 30))", "outside the block"),
        ("Door(at: (0, 0), turn: 400)", "`turn` is 400"),
        (&["Door(at: (0, 0))"; 33].join(","), "more than 32 doors"),
        (&["Books(at: (0, 0))"; 33].join(","), "more than 32 stacks of books"),
        (&["ItemZone(zone: Circle(at: (0, 0), radius: 9), count: 150)"; 2].join(","), "more than 200 throwables"),
    ];
    for (object, cause) in faults {
        let error = load(ONE_GLADE, &glade_with(object)).err().unwrap();
        assert!(error.starts_with("blocks/glade.ron:5: ") && error.contains(cause), "{object} gave: {error}");
    }
}

#[test]
fn a_fault_in_a_map_is_traced_to_its_line() {
    let faults = [
        (r#"(block: "camp")"#, "did you mean `builtin:camp`?"),
        (r#"(block: "glade", quarter_turns: 4)"#, "must be from 0 to 3"),
        (r#"(block: "glade"), (block: "glade")"#, "this row has 2 areas"),
    ];
    for (areas, cause) in faults {
        let map = format!("(rows: [\n[(block: \"builtin:camp\")],\n[{areas}],\n[(block: \"builtin:camp\")],\n])");
        let error = load(&map, "(biome: Snow, gates: [North, South, West])").err().unwrap();
        assert!(error.starts_with("map.ron:3: ") && error.contains(cause), "{areas} gave: {error}");
    }
}

#[test]
fn one_run_tells_of_every_missing_or_broken_file_once() {
    let glade = glade_with(
        "Prop(name: \"gone\", at: (0, 0)),\nProp(name: \"gone\", at: (1, 0)),\nProp(name: \"totem\", at: (2, 0))",
    );
    let folder = folder(r#"(rows: [[(block: "lost"), (block: "glade"), (block: "lost"), (block: "glade")]])"#, &glade);
    folder.write("props/totem.ron", &TOTEM.replace("#aa8855", "brown"));
    let faults = load_from(&folder, "map.ron").err().unwrap();
    let places: Vec<_> = faults.lines().map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!(places, ["map.ron:1", "blocks/glade.ron:5", "props/totem.ron:1"], "{faults}");
}

#[test]
fn a_newer_version_of_any_file_is_refused_by_name() {
    for (file, kind) in [("map.ron", "map"), ("blocks/glade.ron", "block"), ("props/totem.ron", "prop")] {
        let folder = folder(ONE_GLADE, &glade_with(r#"Prop(name: "totem", at: (0, 0))"#));
        folder.write(
            file,
            &std::fs::read_to_string(folder.path(file)).unwrap().replacen('(', "(version: 2, new: Thing,", 1),
        );
        let fault = load_from(&folder, "map.ron").err().unwrap();
        assert!(fault.starts_with(&format!("{file}:1: this {kind} file has format version 2")), "{fault}");
    }
}

#[test]
fn a_map_has_at_most_64_areas() {
    let row = |count| format!("(rows: [[{}]])", vec![r#"(block: "glade")"#; count].join(","));
    assert_eq!(load(&row(64), "(biome: Snow)").unwrap().areas().len(), 64);
    assert!(load(&row(65), "(biome: Snow)").err().unwrap().contains("from 1 to 64 areas, and this has 65"));
}

#[test]
fn a_packed_map_reads_back_the_same_and_has_one_object_a_line() {
    let pack = maps::standard().pack().clone();
    let lines = to_lines(&pack).unwrap();
    for text in [&to_text(&pack).unwrap(), &lines] {
        assert_eq!(Source::new("sent", text).parse::<Pack>().unwrap(), pack);
    }
    let potions = lines.lines().filter(|line| line.trim().starts_with("Potion(") && line.ends_with(")),"));
    assert_eq!(potions.count(), maps::standard().contents().potion_points.len());
}

#[test]
fn a_fault_inside_a_packed_map_is_traced_to_its_line() {
    let text = to_lines(load(ONE_GLADE, &glade_with(r#"Prop(name: "totem", at: (7, 7))"#)).unwrap().pack()).unwrap();
    let faults = [
        ("(7.0, 7.0)", "(7.0, 70.0)", "in `glade`: (7, 70) is outside the block"),
        ("(4.0, 2.0, 1.0)", "(4.0, -2.0, 1.0)", "in `totem`: `size` is -2"),
        ("version: 1,\n            biome", "version: 2,\n            biome", "this block file has format version 2"),
        ("block: \"glade\"", "block: \"other\"", "the block `other` is missing"),
        ("\"glade\": (", "\"glade\": (biome: Snow), \"glade\": (", "\"glade\" is given twice"),
    ];
    for (from, to, cause) in faults {
        let line = text[..text.find(from).unwrap()].lines().count();
        let fault = load(&text.replace(from, to), "").err().unwrap();
        assert!(fault.starts_with(&format!("map.ron:{line}: ")) && fault.contains(cause), "{to} gave: {fault}");
    }
}

#[test]
fn every_object_that_is_out_of_range_is_told_and_a_hint_is_given_only_where_it_fits() {
    let faults =
        load(ONE_GLADE, &glade_with("Books(at: (0, 30)),\nBooks(at: (0, 3)),\nHill(at: (0, 0), radius: 0, height: 1)"))
            .err()
            .unwrap();
    assert_eq!(
        faults.lines().map(|line| &line[..18]).collect::<Vec<_>>(),
        ["blocks/glade.ron:5", "blocks/glade.ron:7"]
    );
    assert!(!load(ONE_GLADE, &glade_with("Hill(at: (1,5), radius: 4 height: 1)")).err().unwrap().contains("decimals"));
    assert!(load("(boime: Forest, gates: [North])", "").err().unwrap().contains("did you mean `biome`?"));
}
