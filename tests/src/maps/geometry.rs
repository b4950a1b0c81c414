//! What each kind of object does to the ground, to bodies and to sight.

use glam::{Vec2, Vec3};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use witch_files::Source;
use witch_map::{
    BLOCK_M, Map,
    format::{Prop, Surface},
};

use super::{MIDDLE, ONE_GLADE, glade_with, load};
use crate::support::assert_near;

fn glade(objects: &str) -> Map {
    load(ONE_GLADE, &glade_with(objects)).unwrap()
}

/// Shaped like an L, whose notch is to the north-east.
const CLIFF: &str = "Cliff(outline: [(4, 4), (10, 4), (10, 10), (16, 10), (16, 16), (4, 16)], height: 3)";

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
    assert_eq!((map.height_at(south), map.surface_at(south)), (2.0, Surface::Mud));
    assert!(!map.is_free(south + Vec2::new(0.0, 1.8), 0.1) && map.is_free(south + Vec2::new(1.8, 0.0), 0.1));
    assert_near(map.sight_reach(south - Vec2::new(5.0, 1.8), Vec2::X, 10.0), 4.5, 0.01);
}

#[test]
fn a_building_is_entered_only_by_its_doors() {
    let map =
        load(ONE_GLADE, &glade_with(r#"Building(wall: "totem", at: (0, 0), size: (10, 8), doors: [south])"#)).unwrap();
    let middle = Vec2::splat(BLOCK_M / 2.0);
    for (way, open) in [(Vec2::Y, true), (Vec2::NEG_Y, false), (Vec2::X, false), (Vec2::NEG_X, false)] {
        assert_eq!(map.has_straight_way(middle, middle + way * 10.0, 0.3), open);
    }
}

#[test]
fn a_heap_of_props_in_one_place_blocks_sight_like_one() {
    let map = load(ONE_GLADE, &glade_with(&[r#"Prop(name: "totem", at: (0, 0))"#; 64].join(","))).unwrap();
    assert_near(map.sight_reach(Vec2::new(24.0, 20.0), Vec2::Y, 10.0), 3.5, 0.01);
}

#[test]
fn a_cliff_stops_bodies_sight_and_throws_in_every_rotation() {
    for turns in 0..4 {
        let map =
            load(&format!(r#"(rows: [[(block: "glade", quarter_turns: {turns})]])"#), &glade_with(CLIFF)).unwrap();
        let at = |east, south| map.areas()[0].to_map(Vec2::new(east, south));
        let from = at(0.0, 12.0);
        let east = at(1.0, 0.0) - at(0.0, 0.0);
        assert_near(map.slide(from, east * 10.0, 0.3, &[]).distance(from), 3.45, 0.02);
        assert_near(map.sight_reach(from, east, 20.0), 3.75, 0.01);
        let throw = map.throw_contact(Vec3::new(from.x, 5.0, from.y), Vec3::new(east.x, 0.0, east.y), 20.0);
        assert_near(throw.unwrap().distance, 3.75, 0.01);
        assert!(!map.is_free(at(7.0, 12.0), 0.3) && map.nearest_walkable(at(7.0, 12.0)).is_none());
        assert!(map.is_free(at(13.0, 7.0), 0.3) && map.connects(from, at(13.0, 7.0)));
    }
}

#[test]
fn props_on_a_cliff_are_only_for_looks_and_scatter_keeps_to_its_level() {
    let whole = "zone: Rect(at: (0, 0), size: (46, 46)), count: 20";
    let map = glade(&format!(
        r#"Prop(name: "builtin:bush", at: (7, 12)), {CLIFF},
        Scatter(prop: "builtin:flowers", {whole}, atop: true), Scatter(prop: "builtin:flowers", {whole}, seed: 1)"#
    ));
    let (atop, below): (Vec<_>, Vec<_>) = map.contents().props.iter().partition(|placed| placed.raised_m == 3.0);
    assert!(atop.len() > 5 && atop.iter().all(|placed| map.is_rock(placed.at)));
    assert!(below.len() == 20 && below.iter().all(|placed| map.is_free(placed.at, 0.1)));
    assert!(map.contents().hiding_spots.is_empty());
}

#[test]
fn a_row_is_evenly_spaced_from_end_to_end() {
    let places = |count| {
        let map = glade(&format!(r#"Row(prop: "totem", from: (0, -6), to: (0, 6), count: {count})"#));
        map.contents().props.iter().map(|placed| placed.at.y - MIDDLE.y).collect::<Vec<_>>()
    };
    assert_eq!((places(4), places(1)), (vec![-6.0, -2.0, 2.0, 6.0], vec![-6.0]));
}

#[test]
fn a_boardwalk_is_wood_over_water_and_reeds_keep_to_the_water() {
    let map = glade(
        r#"Fill(surface: ShallowWater, outline: [(-10, -10), (10, -10), (0, 10)]),
        Path(surface: Wood, width: 2, along: [(0, -20), (0, 20)]),
        Scatter(prop: "builtin:reeds", zone: Circle(at: (0, 0), radius: 14), count: 15, on: [ShallowWater])"#,
    );
    assert_eq!((map.surface_at(MIDDLE), map.ground_at(MIDDLE)), (Surface::Wood, Surface::ShallowWater));
    assert_eq!([3.0, 7.0].map(|east| map.surface_at(MIDDLE + Vec2::X * east)), [Surface::ShallowWater, Surface::Grass]);
    let reeds = &map.contents().props;
    assert!(reeds.len() == 15 && reeds.iter().all(|placed| map.surface_at(placed.at) == Surface::ShallowWater));
}

#[test]
fn hilly_ground_is_level_under_a_building_and_at_0_under_water() {
    let map = glade(
        r#"Hill(at: (0, 0), radius: 22, height: 4), Building(wall: "totem", at: (7.3, 0), size: (7, 5), doors: [South]),
        Patch(surface: ShallowWater, zone: Circle(at: (-10, 0), radius: 3))"#,
    );
    let height = |east, south| map.height_at(MIDDLE + Vec2::new(east, south));
    assert!(height(0.0, 0.0) > 3.0 && height(7.0, 0.0) > 0.5);
    for (east, south) in [(3.8, -2.5), (10.8, -2.5), (3.8, 2.5), (10.8, 2.5)] {
        assert_near(height(east, south), height(7.0, 0.0), 0.001);
    }
    assert_eq!([-12.0, -10.0, -8.0].map(|east| height(east, 0.0)), [0.0; 3]);
}

#[test]
fn nothing_in_a_block_can_lift_its_edge() {
    let map = glade(
        r#"Hill(at: (24, 0), radius: 30, height: 4), Building(wall: "totem", at: (19, 0), size: (7, 5), doors: [South])"#,
    );
    assert!(map.height_at(MIDDLE + Vec2::new(12.0, 9.0)) > 1.0);
    assert!((0..480).all(|step| map.height_at(Vec2::new(BLOCK_M, step as f32 / 10.0)) == 0.0));
}

#[test]
fn a_way_is_straight_exactly_when_a_body_touches_nothing_along_it() {
    let map = glade(r#"Prop(name: "totem", at: (0, 0), turn: 25), Prop(name: "builtin:pine", at: (2, 3))"#);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut counts = [0; 2];
    for _ in 0..2000 {
        let [from, to] =
            [(); 2].map(|()| MIDDLE + Vec2::new(random.random_range(-6.0..6.0), random.random_range(-6.0..6.0)));
        let fits = |radius| (0..=500).all(|step| map.is_free(from.lerp(to, step as f32 / 500.0), radius));
        let is_straight = map.has_straight_way(from, to, 0.3);
        assert!(if is_straight { fits(0.3) } else { !fits(0.32) }, "from {from} to {to}");
        counts[usize::from(is_straight)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
}

#[test]
fn a_props_height_counts_its_parts_as_they_are_turned() {
    let height = |turn| {
        let text = format!(
            r##"(parts: [(shape: Cylinder, size: (1, 4, 1), at: (0, 0.5, 0), turn: {turn}, colour: "#aa8855")])"##
        );
        Source::new("log", text).parse::<Prop>().unwrap().height()
    };
    for (turn, expected) in [("(0, 70, 0)", 4.5), ("(0, 0, 90)", 1.0), ("(-90, 0, 0)", 1.0), ("(180, 0, 0)", 0.5)] {
        assert_near(height(turn), expected, 0.001);
    }
}

#[test]
fn a_line_is_clear_just_when_sight_reaches_its_end() {
    let map = crate::support::maps::small();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut clear = 0;
    for _ in 0..100_000 {
        let mut within = |size: Vec2| size * Vec2::new(random.random(), random.random());
        // Some of them begin or end off the map.
        let from = within(map.size() + 10.0) - 5.0;
        let to = from + within(Vec2::splat(50.0)) - 25.0;
        let (direction, distance) = (to - from).normalize_and_length();
        let reaches = map.sight_reach(from, direction, distance) >= distance;
        assert_eq!(map.has_clear_line(from, to), reaches, "from {from} to {to}");
        clear += u32::from(reaches);
    }
    assert!((10_000..90_000).contains(&clear), "{clear}");
}
