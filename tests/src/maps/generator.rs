//! Generated maps.

use std::collections::BTreeSet;

use rayon::prelude::*;
use witch_files::{builtin_names, to_lines};
use witch_map::{GenerateError, Library, Map, validate};

use super::{folder, load, sound_glade_with};
use crate::support::{process::Sandbox, share_machine};

const SIZES: [(usize, usize); 10] = [(3, 3), (3, 3), (3, 3), (4, 4), (3, 3), (3, 2), (2, 3), (5, 1), (1, 6), (4, 3)];

fn blocks(map: &Map) -> Vec<&str> {
    map.areas().iter().map(|area| area.block.as_str()).collect()
}

#[test]
fn five_hundred_generated_maps_are_valid_and_all_different() {
    let _machine = share_machine();
    let library = Library::builtin().unwrap();
    let generate = |seed: usize| {
        let size = if seed % 100 == 99 { (8, 8) } else { SIZES[seed % SIZES.len()] };
        let map = library.generate("new", seed as u64, size).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!((validate::map(&map), map.pack().map.size()), (Vec::new(), size.into()), "seed {seed}");
        to_lines(&map.pack().map).unwrap()
    };
    let files: BTreeSet<String> = (0..500).into_par_iter().map(generate).collect();
    assert_eq!(files.len(), 500);
    for name in builtin_names("maps/blocks") {
        assert!(
            files.iter().any(|file| file.contains(&format!("\"builtin:{name}\", quarter_turns: 3"))),
            "{name} is never used"
        );
    }
    assert!(files.iter().step_by(50).all(|file| validate::map(&load(file, "").unwrap()).is_empty()));
}

#[test]
fn one_seed_gives_one_map_with_every_biome_and_no_block_twice() {
    let library = Library::builtin().unwrap();
    let [one, again] = [7, 7].map(|seed| library.generate("new", seed, (4, 4)).unwrap());
    assert_eq!(one.pack(), again.pack());
    assert_eq!(one.areas().iter().map(|area| area.biome).collect::<BTreeSet<_>>().len(), 9);
    assert_eq!(one.pack().blocks.len(), 16);
}

#[test]
fn sizes_that_cannot_be_valid_are_refused() {
    let library = Library::builtin().unwrap();
    for size @ (columns, rows) in [(2, 2), (0, 9), (9, 8), (usize::MAX, 2)] {
        assert_eq!(library.generate("new", 1, size).err(), Some(GenerateError::Size(columns, rows)));
    }
}

fn library_with(folder: &Sandbox) -> (Library, Vec<String>) {
    let mut library = Library::builtin().unwrap();
    let left_out = library.add_own(&folder.path("")).iter().map(ToString::to_string).collect();
    (library, left_out)
}

#[test]
fn a_users_blocks_are_used_and_the_broken_ones_are_named_and_left_out() {
    let _machine = share_machine();
    let glade = sound_glade_with(r#"Prop(name: "totem", at: (0, 0))"#);
    let folder = folder("", &glade);
    folder.write("blocks/nook.ron", &glade.replace("biome", "gates: [North, East], biome"));
    folder.write("blocks/bare.ron", "(biome: Snow)");
    folder.write("blocks/torn.ron", "(biome: Snow");
    let (library, left_out) = library_with(&folder);
    assert!(
        left_out.len() == 2 && left_out[0].contains("bare.ron") && left_out[1].contains("torn.ron:1"),
        "{left_out:?}"
    );
    for seed in 0..10 {
        let map = library.generate("new", seed, (3, 3)).unwrap();
        assert!(blocks(&map).contains(&"glade") && blocks(&map).contains(&"nook"), "seed {seed}: {:?}", blocks(&map));
        assert!(map.pack().props.contains_key("totem") && validate::map(&map).is_empty());
    }
}

#[test]
fn many_blocks_of_one_biome_with_no_spawn_points_still_give_a_map_for_the_party() {
    let _machine = share_machine();
    let folder = Sandbox::new();
    for index in 0..12 {
        folder.write(&format!("blocks/wood{index}.ron"), &sound_glade_with("Books(at: (0, 0))"));
    }
    let map = library_with(&folder).0.generate("new", 1, (4, 4)).unwrap();
    assert!(validate::map(&map).is_empty() && map.contents().spawn_points.len() >= 15);
    assert!(blocks(&map).iter().any(|block| block.starts_with("wood")));
}
