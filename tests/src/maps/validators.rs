//! Each rule of validity, broken by itself, is told with its place and its fix.

use std::sync::Arc;

use witch_files::{FileError, to_lines};
use witch_server::{Config, GameServer};
use witch_sim::{Match, Setup, Viewer};

use super::{folder, load, load_from, relative, sound_glade_with};
use crate::support::{maps, process::Sandbox, rules};

/// Valid, with the glade at the west end of its second row.
const MAP: &str = r#"(
    extra_throwables: 40,
    rows: [
        [(block: "builtin:hamlet"), (block: "builtin:grotto"), (block: "builtin:camp")],
        [(block: "glade"), (block: "builtin:garden"), (block: "builtin:mire")],
    ],
)"#;

fn findings(folder: &Sandbox, file: &str) -> String {
    let findings = load_from(folder, file).unwrap().findings();
    relative(folder, findings.into_iter().map(|finding| FileError::from(finding).to_string()))
}

fn of_glade(objects: &str) -> String {
    findings(&folder(MAP, &sound_glade_with(objects)), "blocks/glade.ron")
}

const PEN: &str = r#"Wall(prop: "totem", along: [(4, 4), (14, 4), (14, 14), (4, 14), (4, 4)])"#;

#[test]
fn a_sound_block_and_a_sound_map_have_no_problems() {
    let folder = folder(MAP, &sound_glade_with(&format!("{PEN}, Spawn(points: [(9, 2), (9, 16), (-13, -13)])")));
    assert_eq!([findings(&folder, "map.ron"), findings(&folder, "blocks/glade.ron")], ["", ""]);
}

#[test]
fn each_problem_of_a_block_names_its_object_and_its_fix() {
    let penned = |object| format!("{PEN},\n{object}");
    let cases = [
        (
            "Spawn(points: [(-12, 0)]),\nSpawn(points: [(12, 0)])".to_owned(),
            6,
            "there is more than one `Spawn`; take this one out",
        ),
        (
            "Spawn(points: [(-21, -11), (0, -11), (21, -11), (-21, 11), (0, 11), (21, 11)])".into(),
            5,
            "the `Spawn` has 6 points, and holds at most 5; move",
        ),
        (
            "Spawn(points: [(0, 0), (0, 19.5)])".into(),
            5,
            "the spawn point (0, 19.5) sees the one at (0, 0); put something",
        ),
        (
            r#"Prop(name: "totem", at: (4.8, -23))"#.into(),
            5,
            "the `totem` stands in the north gate; keep the middle 6 m",
        ),
        ("Cliff(outline: [(20, 2), (24, 2), (24, 9)])".into(), 5, "the `Cliff` stands in the east gate; keep"),
        (
            "Prop(name: \"totem\", at: (0, 0)),\nPotion(at: (1, 0))".into(),
            6,
            "the potion point at (1, 0) is blocked by the `totem`; move one",
        ),
        (penned("Spawn(points: [(9, 9)])"), 6, "the spawn point at (9, 9) cannot be walked to; open a way"),
        // Open ground is within a metre of it, on the other side of the wall.
        (
            penned("Potion(at: (9, 4.85))").replace("\"totem\"", "\"builtin:fence\""),
            6,
            "the potion point at (9, 4.85) cannot be",
        ),
        (penned("Generator(at: (9, 9), loot: [(Rock, 1)])"), 6, "the generator at (9, 9) cannot be"),
        (penned("HidingSpot(at: (9, 9))"), 6, "the hiding spot at (9, 9) cannot be"),
        (penned(r#"Prop(name: "builtin:bush", at: (9, 9))"#), 6, "the hiding spot at (9, 9) cannot be"),
        (penned("ItemZone(zone: Circle(at: (9, 9), radius: 3), count: 1)"), 6, "the item zone at (9, 9) cannot be"),
        (
            "Prop(name: \"totem\", at: (0, 3.9)),\nBuilding(wall: \"totem\", at: (0, 0), size: (6, 6), doors: [South])"
                .into(),
            6,
            "the building at (0, 0) cannot be",
        ),
        (
            r#"Wall(prop: "totem", along: [(-8, 24), (-8, 18), (8, 18), (8, 24)])"#.into(),
            3,
            "the south gate at (0, 23) cannot be",
        ),
    ];
    for (objects, line, told) in cases {
        let found = of_glade(&objects);
        let is_told = found.starts_with(&format!("blocks/glade.ron:{line}: in `glade`, {told}"));
        assert!(is_told && found.lines().count() == 1, "{objects} gave: {found}");
    }
}

#[test]
fn an_area_needs_three_hiding_spots_or_buildings() {
    let with = |third| format!("(biome: Snow, objects: [HidingSpot(at: (9, 9)), HidingSpot(at: (-9, 9)), {third}])");
    let found = |third| findings(&folder(MAP, &with(third)), "map.ron");
    assert!(
        found("").starts_with("blocks/glade.ron:1: in `glade`, the block has 2 of the 3 hiding spots or buildings")
    );
    assert!(found("HidingSpot(at: (9, 9.5))").contains("the block has 2 of the 3"));
    assert_eq!(found(r#"Building(wall: "totem", at: (0, 0), size: (6, 6), doors: [South])"#), "");
}

#[test]
fn each_problem_of_a_whole_map_is_told_at_its_threshold() {
    let biomes = ["Forest", "Cave", "Snow", "Swamp", "Castle"];
    let with_spawns = |biomes: [&str; 5], throwables: usize, potions: usize, spawns: usize| {
        let map = format!(
            r#"(extra_throwables: {throwables}, rows: [[(block: "0"), (block: "1"), (block: "2"), (block: "3"), (block: "4")]])"#
        );
        let folder = folder(&map, "");
        for (index, biome) in biomes.into_iter().enumerate() {
            let extra = if index + 5 < potions { "Potion(at: (0, 0))" } else { "Books(at: (0, 0))" };
            let spawn = if index < spawns { "Spawn(points: [(0, 9)])," } else { "" };
            folder.write(
                &format!("blocks/{index}.ron"),
                &sound_glade_with(&format!("{spawn} {extra}")).replace("forest", biome),
            );
        }
        findings(&folder, "map.ron")
    };
    let found = |biomes, throwables, potions| with_spawns(biomes, throwables, potions, 2);
    assert_eq!(found(biomes, 60, 6), "");
    assert!(with_spawns(biomes, 60, 6, 1).starts_with("map.ron:1: the map has 1 of the 2 spawn points"));
    assert_eq!(
        [found(["Forest", "Cave", "Snow", "Swamp", "Cave"], 60, 6), found(biomes, 59, 6), found(biomes, 60, 5)],
        [
            "map.ron:1: the map has 4 of the 5 different biomes that it needs: forest, cave, swamp, snow; put in blocks of other biomes",
            "map.ron:1: the map starts with 59 of the 60 throwables that it needs; give it `extra_throwables: 60`, or add an `ItemZone` to its blocks",
            "map.ron:1: the map has 5 of the 6 potion points that it needs; add a `Potion` to its blocks",
        ]
    );
}

#[test]
fn gates_must_line_up_and_turning_the_block_mends_them() {
    let glade = sound_glade_with("Books(at: (0, 0))").replace("biome", "gates: [North, South, West], biome");
    let found = |turns| {
        findings(&folder(&MAP.replace("\"glade\"", &format!("\"glade\", quarter_turns: {turns}")), &glade), "map.ron")
    };
    let told = "map.ron:5: `glade` (row 2, column 1) has no gate to the east, where `builtin:garden` (row 2, column 2) has one; change";
    assert!(found(0).starts_with(told), "{}", found(0));
    assert!(found(3).starts_with("map.ron:5: `glade` (row 2, column 1) has no gate to the north"), "{}", found(3));
    assert_eq!([found(1), found(2)], ["", ""]);
}

#[test]
fn spawn_points_must_not_see_each_other_across_a_seam_and_a_repeated_fault_is_told_once() {
    let map = MAP
        .replace("builtin:garden", "glade")
        .replace("builtin:mire\"", "builtin:mire\"), (block: \"glade\"")
        .replace("camp\"", "camp\"), (block: \"builtin:abbey\"")
        .replace("40", "60");
    let found = findings(
        &folder(
            &map,
            &sound_glade_with(
                "Spawn(points: [(-20, 12), (20, 12)]), Prop(name: \"totem\", at: (20, 20), scale: 2), Prop(name: \"totem\", at: (20, 20), scale: 2, turn: 90)",
            ),
        ),
        "map.ron",
    );
    assert!(
        found.contains("the spawn point (-20, 12) sees the one at (20, 12) in `glade` (row 2, column 1)"),
        "{found}"
    );
    assert_eq!(found.matches("the hiding spot at (20, 20) is blocked").count(), 1, "{found}");
}

#[test]
fn a_problem_inside_a_packed_map_is_traced_to_its_line() {
    let text = to_lines(load(MAP, &sound_glade_with("Spawn(points: [(0, 0), (0, 1)])")).unwrap().pack()).unwrap();
    let line = text[..text.find("Spawn(points: [(0.0, 0.0)").unwrap()].lines().count();
    let found = findings(&folder(&text, ""), "map.ron");
    assert!(found.starts_with(&format!("map.ron:{line}: in `glade`, the spawn point (0, 1) sees")), "{found}");
}

#[test]
fn a_server_refuses_an_invalid_map_and_one_with_too_few_spawn_points() {
    let refusal = |map, max_players| {
        let setup = Setup::new(map, rules("").into(), 2).unwrap();
        let config = Config { max_players, ..Config::private(setup) };
        GameServer::start(config).err().unwrap().to_string()
    };
    let invalid = refusal(maps::tiny("Spawn(points: [(-12, 0), (12, 0)])"), 2);
    assert!(invalid.starts_with("the map `tiny` is not valid: the map has 1 of the 5 different biomes"), "{invalid}");
    let map = Arc::new(load(MAP, &sound_glade_with("Books(at: (0, 0))")).unwrap());
    assert_eq!(refusal(map, 21), "the map `map` has 20 spawn points, too few for 21 players");
}

#[test]
fn every_throwable_is_dealt_though_its_zone_is_nearly_all_rock() {
    let rock = "Cliff(outline: [(-24, -24), (24, -24), (24, 22.5), (-24, 22.5)]), Cliff(outline: [(-24, 22), (21, 22), (21, 24), (-24, 24)])";
    let map = maps::tiny(&format!(
        "{rock}, Spawn(points: [(22, 23.3), (23, 23.3)]), ItemZone(zone: Rect(at: (0, 0), size: (48, 48)), count: 60)"
    ));
    let game = Match::new(&Setup::new(map, rules("").into(), 2).unwrap(), 1);
    assert_eq!(game.view(Viewer::Everything).items.len(), 60);
}
