//! Changes to many objects at once.

use glam::Vec2;
use witch_draft::{
    Draft, Fix, Motion, Selection,
    arrange::{self, Alignment},
    groups, shape,
};
use witch_map::{Map, format::Object};

use super::{block_of, inspect};
use crate::support::process::Sandbox;

const YARD: &str = r#"
    Building(wall: "builtin:house_wall", at: (-6, 0), size: (10, 6), doors: [South, East]),
    Building(wall: "builtin:house_wall", at: (-6, 7), size: (10, 6), doors: [West]),
    House(wall: "builtin:log_wall", outline: [(3, -5), (13, -5), (13, 5), (8, 5), (8, 0), (3, 0)], doors: [(5, 0)]),
    Wall(prop: "builtin:fence", along: [(0, -9), (8, -9), (8, -12)]),
    Row(prop: "builtin:barrel", from: (-9, -8), to: (-2, -8), spacing: 2),
    Patch(surface: Stone, zone: Rect(at: (5, 9), size: (8, 3))),
"#;

fn all(draft: &Draft) -> Selection {
    (0..draft.content.objects().len()).collect()
}

/// The props and the doors, from the middle of the block.
fn places(map: &Map) -> Vec<Vec2> {
    let contents = map.areas()[0].contents();
    contents.props.iter().map(|placed| placed.at).chain(contents.doors.iter().map(|door| door.at)).collect()
}

#[track_caller]
fn assert_same_places(expected: impl IntoIterator<Item = Vec2>, found: &[Vec2]) {
    let expected = Vec::from_iter(expected);
    assert_eq!(expected.len(), found.len());
    for at in expected {
        assert!(found.iter().any(|other| other.distance(at) < 0.03), "nothing is at {at}");
    }
}

#[test]
fn a_selection_turns_and_mirrors_as_one_at_any_angle() {
    let sandbox = Sandbox::new();
    let before = inspect(&block_of(&sandbox, YARD));
    for (turn_deg, mirrors) in [(30.0, false), (90.0, false), (225.0, false), (0.0, true), (180.0, true), (15.0, true)]
    {
        let mut draft = block_of(&sandbox, YARD);
        let everything = all(&draft);
        arrange::apply(draft.content.block_mut().unwrap(), &everything, Motion { turn_deg, mirrors, ..Motion::NONE });
        let after = inspect(&draft);
        let moved =
            |at: Vec2| Vec2::from_angle(f32::to_radians(turn_deg)).rotate(if mirrors { at.with_x(-at.x) } else { at });
        assert_same_places(places(&before.map).into_iter().map(moved), &places(&after.map));
        for at in [(1.6, 9.9), (8.4, 8.1), (5.0, 11.2), (-10.4, -2.4), (5.0, 3.0)].map(Vec2::from) {
            assert_eq!(after.map.surface_at(moved(at) + 24.0), before.map.surface_at(at + 24.0), "{at} by {turn_deg}");
        }
        assert_eq!((after.issues.len(), after.warnings.len()), (before.issues.len(), before.warnings.len()));
    }
}

#[test]
fn a_building_looks_the_same_as_a_house() {
    let sandbox = Sandbox::new();
    let mut draft = block_of(&sandbox, &YARD.replace("size: (10, 6),", "size: (10, 6), turn: 20,"));
    let before = places(&inspect(&draft).map);
    for object in draft.content.objects_mut().unwrap() {
        shape::make_house(object);
    }
    assert_eq!(draft.content.objects()[0].kind(), "House");
    assert_same_places(before, &places(&inspect(&draft).map));
}

#[test]
fn a_scatter_and_a_row_break_into_the_props_that_they_placed() {
    let sandbox = Sandbox::new();
    let mut draft = block_of(
        &sandbox,
        r#"Row(prop: "builtin:barrel", from: (-9, -18), to: (9, -18), spacing: 3, jitter: 0.5, group: "Stores"), Potion(at: (0, 20)),
            Scatter(prop: "builtin:pine", zone: Circle(at: (0, 0), radius: 12), count: 9)"#,
    );
    let before = inspect(&draft).map;
    let selected = arrange::break_up(draft.content.block_mut().unwrap(), &[0, 2].into(), &before.areas()[0]);
    assert_same_places(places(&before), &places(&inspect(&draft).map));
    let block = draft.content.block().unwrap();
    assert!(selected.len() == 7 + 9 && selected.iter().all(|&index| block.objects[index].kind() == "Prop"));
    assert_eq!(groups::members(block, "Stores").len(), 7);
}

#[test]
fn aligning_moves_a_group_as_one_and_a_copy_of_it_is_a_group_of_its_own() {
    let sandbox = Sandbox::new();
    let mut draft = block_of(
        &sandbox,
        r#"Potion(at: (0, 0), group: "Pair"), Potion(at: (2, 1), group: "Pair"), Potion(at: (9, 3)), Potion(at: (5, 12.5))"#,
    );
    let everything = all(&draft);
    let block = draft.content.block_mut().unwrap();
    arrange::align(block, &everything, Alignment::Edge(Vec2::X));
    arrange::align(block, &everything, Alignment::Spread(Vec2::Y));
    let points: Vec<_> = block.objects.iter().flat_map(shape::points).collect();
    assert_eq!(points, [(7.0, 0.0), (9.0, 1.0), (9.0, 6.5), (9.0, 12.5)].map(Vec2::from));
    let copies = groups::paste(block, block.objects[..2].to_vec());
    assert_eq!((groups::whole(block, &copies), groups::widen(block, &[0].into())), (Some("Pair 2"), [0, 1].into()));
}

#[test]
fn a_hidden_group_is_gone_from_the_scene_alone_and_nothing_grows_in_its_place() {
    let sandbox = Sandbox::new();
    let mut draft = block_of(
        &sandbox,
        &format!(r#"{YARD} Scatter(prop: "builtin:fern", zone: Rect(at: (0, 0), size: (30, 30)), count: 60)"#),
    );
    let whole = inspect(&draft).map;
    let block = draft.content.block_mut().unwrap();
    let names = groups::ensure(block, &[0, 1, 2].into(), "Houses");
    block.hidden.extend(names);
    draft.save_as(&sandbox.path("maps/blocks/own.ron")).unwrap();
    let built = inspect(&Draft::open_file(&sandbox.path("maps/blocks/own.ron")).unwrap());
    assert_same_places(places(&whole), &places(&built.map));
    assert_same_places(
        (3..7).flat_map(|index| whole.areas()[0].props_of(index)).map(|placed| placed.at),
        &places(&built.scene),
    );
    assert!(built.scene.contents().buildings.is_empty());
}

#[test]
fn a_short_scatter_is_a_warning_whose_fix_moves_nothing() {
    let sandbox = Sandbox::new();
    let mut draft =
        block_of(&sandbox, r#"Scatter(prop: "builtin:pine", zone: Circle(at: (0, 0), radius: 5), count: 40)"#);
    let before = inspect(&draft);
    assert_eq!(before.warnings[0].fix, Some(Fix::AcceptFewer(0)));
    Fix::AcceptFewer(0).apply(&mut draft.content);
    let after = inspect(&draft);
    assert!(after.warnings.is_empty() && matches!(draft.content.objects(), [Object::Scatter { count: 40, .. }]));
    assert_same_places(places(&before.map), &places(&after.map));
}
