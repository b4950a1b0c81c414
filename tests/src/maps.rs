use std::{collections::BTreeSet, fs};

use glam::Vec2;
use witch_files::{Source, builtin_names};
use witch_map::{BLOCK_M, Map, Pack, format::Prop};

use crate::support::{assert_near, maps};

fn builtin_maps() -> impl Iterator<Item = Map> {
    let names = builtin_names("maps");
    assert!(!names.is_empty());
    names.into_iter().map(|name| Map::assemble(witch_map::load(name, None).unwrap()).unwrap())
}

#[test]
fn every_built_in_prop_reads_and_every_block_is_on_a_map() {
    for name in builtin_names("assets/props") {
        Source::builtin(&format!("assets/props/{name}.ron")).unwrap().parse::<Prop>().unwrap();
    }
    let used: BTreeSet<String> = builtin_maps().flat_map(|map| map.pack().blocks.clone().into_keys()).collect();
    assert_eq!(Vec::from_iter(used), builtin_names("maps/blocks"));
}

#[test]
fn built_in_maps_are_valid() {
    for map in builtin_maps() {
        let contents = map.contents();
        assert!(map.areas().iter().map(|area| area.biome).collect::<BTreeSet<_>>().len() >= 5);
        assert!(contents.potion_points.len() > 5);
        assert!(contents.item_zones.iter().map(|zone| zone.count).sum::<usize>() + contents.generators.len() >= 60);

        let shelters: Vec<Vec2> = contents
            .hiding_spots
            .iter()
            .copied()
            .chain(contents.buildings.iter().map(|building| building.floor))
            .map(|zone| zone.centre())
            .collect();
        for area in map.areas() {
            assert!(shelters.iter().filter(|&&at| map.area_at(at).centre == area.centre).count() >= 3);
        }
        let start = contents.spawn_points[0];
        let placed =
            contents.generators.iter().map(|generator| generator.at).chain(contents.doors.iter().map(|door| door.at));
        for point in [&contents.spawn_points[..], &contents.potion_points, &contents.book_stacks]
            .concat()
            .into_iter()
            .chain(placed)
        {
            assert!(map.is_free(point, 0.3) && map.path(start, point).is_some(), "{point} cannot be walked to");
        }
        for (index, &one) in contents.spawn_points.iter().enumerate() {
            for &other in &contents.spawn_points[..index] {
                assert!(one.distance(other) > 20.0 || !map.has_clear_line(one, other), "{one} sees {other}");
            }
        }
    }
}

#[test]
fn the_ground_rolls_and_is_at_height_0_along_every_edge() {
    let map = maps::default_map();
    for area in map.areas() {
        for along in (-24..=24).map(|metres| metres as f32) {
            for offset in
                [Vec2::new(along, 23.999), Vec2::new(along, -24.0), Vec2::new(23.999, along), Vec2::new(-24.0, along)]
            {
                assert_near(map.height_at(area.centre + offset), 0.0, 0.002);
            }
        }
    }
    assert!((0..144).any(|step| map.height_at(Vec2::new(step as f32, 20.0)).abs() > 0.1));
}

#[test]
fn a_body_can_follow_a_path_between_any_two_spawn_points() {
    let map = maps::default_map();
    for &[from, to] in map.contents().spawn_points.array_windows() {
        let end = map.path(from, to).unwrap().into_iter().fold(from, |mut at, corner| {
            for _ in 0..1000 {
                at = map.slide(at, (corner - at).clamp_length_max(0.1), 0.3, &[]);
            }
            at
        });
        assert!(end.distance(to) < 0.5, "the way from {from} to {to} ends at {end}");
    }
}

#[test]
fn a_packed_map_reads_back_the_same() {
    let pack = maps::default_map().pack().clone();
    assert_eq!(Source::new("sent", witch_files::to_text(&pack).unwrap()).parse::<Pack>().unwrap(), pack);
}

/// Loads a map from a folder that also holds `blocks/glade.ron` and `props/totem.ron`.
fn load(map: &str, glade: &str) -> Result<Map, String> {
    let folder = tempfile::tempdir().unwrap();
    let totem =
        r##"(footprint: Rect(4, 1), blocks_sight: true, parts: [(shape: box, size: (4, 2, 1), colour: "#aa8855")])"##;
    for (path, text) in [("map.ron", map), ("blocks/glade.ron", glade), ("props/totem.ron", totem)] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let loaded = witch_map::load(folder.path().join("map.ron").to_str().unwrap(), None).and_then(Map::assemble);
    loaded.map_err(|error| error.to_string().replace(&format!("{}/", folder.path().display()), ""))
}

const ONE_GLADE: &str = r#"(rows: [[(block: "glade")]])"#;

fn glade_with(object: &str) -> String {
    format!("(\n biome: forest,\n objects: [\n  Potion(at: (1, 1)), // one, (two\n  {object},\n ],\n)")
}

#[test]
fn a_quarter_turn_turns_everything_in_a_block_clockwise() {
    let glade = glade_with(
        r#"Prop(name: "totem", at: (10, 0)), Hill(at: (10, 0), radius: 5, height: 2), Patch(surface: mud, zone: Circle(at: (10, 0), radius: 2)), Books(at: (2, 0)), Door(at: (4, 0))"#,
    );
    let map = load(r#"(rows: [[(block: "glade", quarter_turns: 1)]])"#, &glade).unwrap();
    let south = BLOCK_M / 2.0 + Vec2::new(0.0, 10.0);
    assert_eq!(map.contents().potion_points, [BLOCK_M / 2.0 + Vec2::new(-1.0, 1.0)]);
    let door = map.contents().doors[0];
    assert_eq!(
        (map.contents().book_stacks[0], door.at, door.across),
        (south - 8.0 * Vec2::Y, south - 6.0 * Vec2::Y, Vec2::Y)
    );
    assert_eq!((map.height_at(south), map.surface_at(south)), (2.0, witch_map::format::Surface::Mud));
    assert!(!map.is_free(south + Vec2::new(0.0, 1.8), 0.1) && map.is_free(south + Vec2::new(1.8, 0.0), 0.1));
    assert_near(map.sight_reach(south - Vec2::new(5.0, 1.8), Vec2::X, 10.0), 4.5, 0.01);
}

#[test]
fn a_building_is_entered_only_by_its_doors() {
    let map =
        load(ONE_GLADE, &glade_with(r#"Building(wall: "totem", at: (0, 0), size: (10, 8), doors: [south])"#)).unwrap();
    let middle = Vec2::splat(BLOCK_M / 2.0);
    for (way, open) in [(Vec2::Y, true), (Vec2::NEG_Y, false), (Vec2::X, false), (Vec2::NEG_X, false)] {
        assert_eq!(map.has_straight_way(middle, middle + way * 10.0), open);
    }
}

#[test]
fn a_heap_of_props_in_one_place_blocks_sight_like_one() {
    let map = load(ONE_GLADE, &glade_with(&[r#"Prop(name: "totem", at: (0, 0))"#; 4990].join(","))).unwrap();
    assert_near(map.sight_reach(Vec2::new(24.0, 20.0), Vec2::Y, 10.0), 3.5, 0.01);
}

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
        ("Spawn(points: [(0, 0)]), Spawn(points: [(9, 9)])", "at most one `Spawn`"),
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
        (r#"(block: "glade", quarter_turns: 1)"#, "has a gate where they meet"),
    ];
    for (areas, cause) in faults {
        let map = format!("(rows: [\n[(block: \"builtin:camp\")],\n[{areas}],\n[(block: \"builtin:camp\")],\n])");
        let error = load(&map, "(biome: Snow, gates: [North, South, West])").err().unwrap();
        assert!(error.starts_with("map.ron:3: ") && error.contains(cause), "{areas} gave: {error}");
    }
}
