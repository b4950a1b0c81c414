//! Buildings of any outline and at any angle, and rows.

use glam::Vec2;
use witch_map::{Map, format::Surface};

use super::{MIDDLE, ONE_GLADE, glade_with, load};

const ELL: &str = "(0, 0), (12, 0), (12, 5), (5, 5), (5, 12), (0, 12)";

fn house(outline: &str, doors: &str) -> Result<Map, String> {
    load(
        ONE_GLADE,
        &glade_with(&format!(
            r#"Hill(at: (0, 0), radius: 20, height: 3), House(wall: "totem", outline: [{outline}], doors: [{doors}])"#
        )),
    )
}

#[test]
fn a_house_is_shut_but_for_its_door_and_has_a_level_floor_either_way_round() {
    for outline in [ELL, "(0, 12), (5, 12), (5, 5), (12, 5), (12, 0), (0, 0)"] {
        let map = house(outline, "(9, 5.5)").unwrap();
        let at = |east, south| MIDDLE + Vec2::new(east, south);
        assert_eq!(Vec::from_iter(map.contents().doors.iter().map(|door| door.at)), [at(9.0, 5.0)]);
        let way = map.path(at(2.5, 14.0), at(2.5, 10.0)).unwrap();
        assert!(way.array_windows().any(|&[from, to]| map.contents().doors[0].crossing(from, to).is_some()), "{way:?}");
        assert!(!map.has_clear_line(at(2.5, 9.0), at(9.0, 9.0)) && map.has_clear_line(at(9.0, 2.5), at(9.0, 9.0)));
        assert_eq!(
            [at(2.0, 10.0), at(10.0, 2.0), at(9.0, 9.0)].map(|at| map.surface_at(at)),
            [Surface::Wood, Surface::Wood, Surface::Grass]
        );
        assert_eq!(map.height_at(at(1.0, 1.0)), map.height_at(at(4.5, 11.5)));
    }
}

#[test]
fn a_turned_building_and_a_house_turn_with_their_block() {
    let objects = format!(
        r#"Building(wall: "totem", at: (-10, -10), size: (12, 5), turn: 30, doors: [East]), House(wall: "totem", outline: [{ELL}], doors: [(0, 4)])"#
    );
    for turns in 0..4 {
        let map =
            load(&format!(r#"(rows: [[(block: "glade", quarter_turns: {turns})]])"#), &glade_with(&objects)).unwrap();
        let area = &map.areas()[0];
        let along = Vec2::from_angle(30_f32.to_radians());
        assert!(map.contents().doors[0].at.distance(area.to_map(along * 6.0 - 10.0)) < 0.001);
        let is_indoors = |at| map.contents().buildings.iter().any(|building| building.floor.contains(area.to_map(at)));
        let places = [along * 5.5 - 10.0, Vec2::new(-4.5, -10.0), Vec2::new(2.0, 11.0), Vec2::new(9.0, 9.0)];
        assert_eq!(places.map(is_indoors), [true, false, true, false]);
    }
}

#[test]
fn a_faulty_house_or_row_is_told_its_fault() {
    let row = |fields: &str| {
        load(ONE_GLADE, &glade_with(&format!(r#"Row(prop: "totem", from: (0, 0), to: (9, 0), {fields})"#)))
    };
    for (loaded, cause) in [
        (house(ELL, ""), "at least one door"),
        (house(ELL, "(10, 10)"), "the door at (10, 10) is on no wall"),
        (house("(0, 0), (2, 0), (2, 2)", "(1, 0)"), "at least 3 m long"),
        (house("(0, 0), (9, 9), (9, 0), (0, 9)", "(0, 4)"), "crosses itself"),
        (row(""), "a `count` from 1, or else a `spacing`"),
        (row("count: 3, spacing: 2"), "not both"),
        (row("spacing: 0.001"), "`spacing` is 0.001"),
        (row("count: 2, jitter: 7"), "`jitter` is 7"),
        (row("count: 2, group: \" \""), "a group's name has 1 to 60"),
    ] {
        let error = loaded.err().unwrap();
        assert!(error.starts_with("blocks/glade.ron:5") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_row_keeps_its_spacing_and_strays_no_further_than_its_jitter() {
    let row = |fields: &str| {
        let map = load(
            ONE_GLADE,
            &glade_with(&format!(r#"Row(prop: "totem", from: (-20, 9), to: (21, 9), spacing: 5, {fields})"#)),
        )
        .unwrap();
        Vec::from_iter(map.areas()[0].contents().props.iter().map(|placed| (placed.at, placed.turn.to_degrees())))
    };
    let exact = row("");
    assert_eq!(exact.len(), 9);
    assert!(exact.iter().zip(-4..=4).all(|((at, _), step)| at.distance(Vec2::new(5.0 * step as f32, 9.0)) < 0.001));
    let jittered = row("jitter: 0.8, turn_jitter: 20");
    assert!(
        jittered
            .iter()
            .zip(&exact)
            .all(|((at, turn), (place, _))| at != place && at.distance(*place) < 0.801 && turn.abs() <= 20.0)
    );
    assert_ne!(jittered, row("jitter: 0.8, turn_jitter: 20, seed: 1"));
}
