//! The maps, blocks and props that ship with the game.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use witch_files::builtin_names;
use witch_map::{
    BLOCK_M, Kind, Loaded, builtin_maps, default_map,
    format::{Object, Side},
};

use crate::support::maps;

/// What a block may have for the frame rate without a graphics card to hold.
const MOST_TRIANGLES: usize = 36_000;

fn load(name: &str) -> Loaded {
    witch_map::load(name, None).unwrap()
}

#[test]
fn the_built_in_maps_are_valid_and_hold_the_parties_that_they_are_listed_for() {
    let listed = builtin_maps();
    assert_eq!(
        listed.iter().map(|map| map.name.as_str()).collect::<BTreeSet<_>>(),
        builtin_names("maps").into_iter().collect()
    );
    for listing in listed {
        let map = load(&listing.name).playable().unwrap_or_else(|faults| panic!("{faults:#?}"));
        assert_eq!(map.pack().map.size(), <[usize; 2]>::from(listing.size));
        assert!(map.contents().spawn_points.len() >= listing.most_players);
        assert_eq!(map.areas().iter().map(|area| area.biome).collect::<BTreeSet<_>>().len(), map.areas().len().min(9));
    }
    assert_eq!(
        [2, 4, 5, 8, 9, 15, 16, 32].map(|players| default_map(players).name),
        ["tiny", "tiny", "small", "small", "standard", "standard", "large", "large"]
    );
}

#[test]
fn the_standard_map_has_about_one_throwable_to_600_square_metres() {
    let map = maps::standard();
    assert!((550.0..650.0).contains(&(map.size().element_product() / map.pack().throwables() as f32)));
}

#[test]
fn every_biome_has_two_valid_blocks_with_paths_light_and_furnished_buildings() {
    let mut biomes = BTreeMap::new();
    for name in builtin_names("maps/blocks") {
        let loaded = load(name);
        loaded.check().unwrap_or_else(|faults| panic!("{faults:#?}"));
        let block = &loaded.map.pack().blocks[name];
        let contents = loaded.map.contents();
        *biomes.entry(block.biome).or_insert(0) += 1;
        assert!(loaded.kind == Kind::Block && contents.triangle_count() <= MOST_TRIANGLES, "{name}");
        assert!(block.objects.iter().any(|object| matches!(object, Object::Path { .. })), "{name} has no path");
        assert!(contents.props.iter().filter(|placed| placed.prop.light.is_some()).count() >= 6, "{name} is dark");
        for building in &contents.buildings {
            let walls = building.floor.outline();
            let furniture = contents
                .props
                .iter()
                .filter(|placed| walls.contains(placed.at) && walls.distance_to_edge(placed.at) > 0.1);
            assert!(furniture.count() >= 3, "a building of {name} is bare");
        }
        let doorsteps =
            contents.doors.iter().flat_map(|door| [-0.7, 0.7].map(|side| door.at + door.across.perp() * side));
        for at in doorsteps.chain(contents.book_stacks.iter().copied()) {
            assert!(
                loaded.map.is_free(at, 0.3),
                "something stands on the doorstep or the books of {name} at {}",
                at - BLOCK_M / 2.0
            );
        }
    }
    assert!(biomes.len() == 9 && biomes.values().all(|&count| count >= 2), "{biomes:?}");
}

#[test]
fn there_are_at_least_60_props_and_every_prop_and_block_is_on_a_built_in_or_a_random_map() {
    let mut packs: Vec<_> = builtin_maps().iter().map(|listing| load(&listing.name).map.pack().clone()).collect();
    let library = witch_map::Library::builtin().unwrap();
    packs.extend((0..3).map(|seed| library.generate("random", seed, (4, 4)).unwrap().pack().clone()));
    let blocks: BTreeSet<&str> =
        packs.iter().flat_map(|pack| pack.blocks.keys()).map(|name| name.trim_start_matches("builtin:")).collect();
    let props: BTreeSet<&str> =
        packs.iter().flat_map(|pack| pack.props.keys()).map(|name| name.trim_start_matches("builtin:")).collect();
    let unused = |folder, used: &BTreeSet<&str>| {
        builtin_names(folder).into_iter().filter(|name| !used.contains(name)).collect::<Vec<_>>()
    };
    assert_eq!([unused("maps/blocks", &blocks), unused("assets/props", &props)], [[""; 0]; 2]);
    assert!(props.len() >= 60);
}

#[test]
fn the_ground_rolls_and_meets_without_a_step_at_every_seam_in_every_rotation() {
    for (name, turns) in
        builtin_names("maps/blocks").into_iter().flat_map(|name| (0..4).map(move |turns| (name, turns)))
    {
        let map = maps::lone_block(name, turns);
        for (outward, step) in
            Side::ALL.map(Side::outward).into_iter().flat_map(|outward| (-96..=96).map(move |step| (outward, step)))
        {
            let edge = map.areas()[0].centre + outward * BLOCK_M / 2.0 + outward.perp() * step as f32 / 4.0;
            assert!(
                map.height_at(edge) == 0.0 && map.height_at(edge - outward * 0.1).abs() < 0.05,
                "{name} turned {turns} at {edge}"
            );
        }
    }
    assert!((0..192).any(|step| maps::standard().height_at(Vec2::splat(step as f32)).abs() > 0.1));
}

#[test]
fn the_examples_in_the_manual_are_valid() {
    let manual = include_str!("../../../docs/maps.md");
    let examples: Vec<&str> = manual.split("```ron").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let [block, prop, map] = examples[..] else { panic!("the manual has {} examples", examples.len()) };
    let folder = super::folder(map, block);
    folder.write("props/totem.ron", prop);
    for file in ["blocks/glade.ron", "props/totem.ron", "map.ron"] {
        super::load_from(&folder, file).unwrap().check().unwrap_or_else(|faults| panic!("{faults:#?}"));
    }
}
