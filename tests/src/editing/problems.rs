use glam::Vec2;
use witch_draft::{AssetLibrary, Document, Draft, Fix, playtest, save_pack, templates};
use witch_map::{Library, format::AreaEntry};

use super::{add, barrel, inspect};
use crate::support::{process::Sandbox, share_machine};

#[test]
fn each_common_problem_of_a_block_is_mended_by_its_fixes() {
    let sandbox = Sandbox::new();
    let pen = "Wall(prop: \"builtin:stone_wall\", along: [(8, 8), (14, 8), (14, 14), (8, 14), (8, 8)])";
    for objects in [
        String::new(),
        "Prop(name: \"builtin:boulder\", at: (0, -23))".into(),
        "Prop(name: \"no_such_prop\", at: (0, 0))".into(),
        "Potion(at: (1e30, 90))".into(),
        "Wall(prop: \"builtin:stone_wall\", along: [(-10, 23), (10, 23)])".into(),
        format!("{pen}, Potion(at: (11, 11))"),
        "Spawn(points: [(0, 0), (2, 0)]), Spawn(points: [(9, 9)])".into(),
    ] {
        sandbox.write("own.ron", &format!("(biome: Forest, objects: [{objects}])"));
        let mut draft = Draft::open_file(&sandbox.path("own.ron")).unwrap();
        // Any bare block lacks shelter.
        assert!(inspect(&draft).issues.len() > usize::from(!objects.is_empty()), "{objects}");
        for _ in 0..10 {
            inspect(&draft).issues.into_iter().find_map(|issue| issue.fix).inspect(|fix| fix.apply(&mut draft.content));
        }
        draft.save_as(&sandbox.path("own.ron")).unwrap();
        sandbox.run("map check own.ron").succeeded();
    }
}

#[test]
fn a_map_is_filled_round_an_unsaved_block_and_its_pack_is_valid_with_no_other_file() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let [block, mut draft] =
        ["crossroads_block", "small_map"].map(|name| Draft::from_template(name, &sandbox.path("maps")).unwrap());
    assert!(inspect(&block).issues.is_empty() && inspect(&draft).issues[0].fix == Some(Fix::Fill));
    let mut assets = AssetLibrary::read(&draft.home);
    let mut library = Library::builtin().unwrap();
    assets.adopt(&block);
    let own = AreaEntry { block: block.name.clone(), quarter_turns: 3 };
    let Document::Map(map) = &mut draft.content.document else { panic!("not a map") };
    map.rows[1][2] = own.clone();
    assert_eq!(witch_draft::Inspection::of(assets.gather(&draft)).unwrap().issues.len(), 1);
    let pack = assets.gather(&draft).pack;
    library.add_pack(&pack);
    let filled = library.fill(&pack.map, 1).unwrap();
    assert_eq!(filled.rows[1][2], own);
    draft.content.document = Document::Map(filled);
    save_pack(&assets.gather(&draft).pack, &sandbox.path("gift.ron")).unwrap();
    sandbox.run("map check gift.ron").succeeded();
    assert_eq!(save_pack(&pack, &sandbox.path("gift.ron")).unwrap(), Some(sandbox.path("gift.ron.1.bak")));
    sandbox.run("map check gift.ron.1.bak").succeeded();

    // A block may name a prop that is not there.
    let mut lacking = pack;
    lacking.blocks.get_mut(&block.name).unwrap().objects[2].prop_mut().unwrap().push('x');
    library.add_pack(&lacking);
    assert_eq!(library.fill(&lacking.map, 1).unwrap().rows[1][2], own);
}

#[test]
fn bots_walk_into_every_building_of_the_stargazers_village() {
    let _machine = share_machine();
    let map = crate::support::maps::lone_block("stargazers", 0);
    let visits = playtest::traffic(&map).unwrap().visits;
    for building in &map.contents().buildings {
        let walls = building.floor.outline();
        let mut trodden = (0..visits.len())
            .filter(|&index| visits[index] > 0)
            .map(|index| Vec2::new((index % 48) as f32, (index / 48) as f32) + 0.5);
        assert!(trodden.any(|at| walls.contains(at) && walls.distance_to_edge(at) > 1.0), "{walls:?}");
    }
}

#[test]
fn every_template_can_be_playtested_from_the_pointer_and_bots_leave_tracks() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let pointer = Vec2::new(30.0, 26.0);
    for template in templates() {
        let setup = playtest::setup(
            &inspect(&Draft::from_template(template, &sandbox.path("maps")).unwrap()).map,
            Some(pointer),
        )
        .unwrap();
        for seed in 0..4 {
            let view = witch_sim::Match::new(&setup, seed).view(witch_sim::Viewer::Everything);
            assert!(view.witches.len() >= 4 && view.witches[0].pose.at.distance(pointer) < 1.0, "{template}");
        }
    }
    let mut draft = Draft::from_template("crossroads_block", &sandbox.path("maps")).unwrap();
    add(&mut draft, barrel(5.5, 5.5));
    let traffic = playtest::traffic(&inspect(&draft).map).unwrap();
    assert!(traffic.visits.iter().filter(|&&visits| visits > 0).count() > 300 && traffic.deaths.len() >= 8);
}
