//! Bots walk the built-in blocks under the real rules, doors and all.

use std::sync::Arc;

use glam::Vec2;
use witch_bots::{Bot, Character};
use witch_files::builtin_names;
use witch_map::{BLOCK_M, GATE_M, Map, format::Side};
use witch_sim::{Intent, Margin, Match, Pose, Rules, Seat, Staged, Staging, Viewer, ticks};

use crate::support::{maps, rules, share_machine};

/// A witch has stuck if she gets less far than `STUCK_M` in this long. A door holds her for half of it.
const STUCK_S: f32 = 1.0;
const STUCK_M: f32 = 0.5;
const ARRIVED_M: f32 = 0.5;
const ADA: Seat = Seat(0);

/// Has a bot walk from the first stop to each of the others in turn.
fn tour(what: &str, map: Map, stops: &[Vec2]) {
    let map: Arc<Map> = map.into();
    let rules: Arc<Rules> = rules("first_intermission_s: 80000").into();
    // A match takes two, and the second stands where no way leads.
    let witches = [stops[0], Vec2::splat(0.3)].map(|at| Staged::at(Pose { at, facing: 0.0 })).to_vec();
    let mut game = Match::staged(map.clone(), rules.clone(), 1, Staging { witches, ..Staging::default() });
    let mut bot = Bot::new(map.clone(), rules.clone(), ADA, 1, &Character::default());
    for &[from, to] in stops.array_windows() {
        let way = map.path(from, to).unwrap_or_else(|| panic!("{what}: there is no way from {from} to {to}"));
        let length: f32 = way.array_windows().map(|[one, next]| one.distance(*next)).sum();
        let mut trail = Vec::new();
        loop {
            let view = game.view(Viewer::Seat(ADA, Margin::NONE));
            let at = view.me.unwrap().body.pose.at;
            if at.distance(to) < ARRIVED_M {
                break;
            }
            let lately = trail.len().checked_sub(ticks(STUCK_S) as usize).map(|start| &trail[start..]);
            assert!(
                lately.is_none_or(|lately: &[Vec2]| lately.iter().any(|before| before.distance(at) > STUCK_M)),
                "{what}: stuck on the way to {to}, going {lately:.2?}"
            );
            assert!(
                trail.len() < ticks(1.2 * length / rules.walk_mps + 4.0) as usize,
                "{what}: lost at {at} on the way to {to}"
            );
            trail.push(at);
            game.step(&[bot.walk_to(&view, to), Intent::default()]);
        }
    }
}

#[test]
fn bots_walk_from_every_gate_of_every_block_to_every_other_in_every_rotation() {
    let _machine = share_machine();
    for (name, turns) in
        builtin_names("maps/blocks").into_iter().flat_map(|name| (0..4).map(move |turns| (name, turns)))
    {
        let map = maps::lone_block(name, turns);
        let gates: Vec<Vec2> = map.pack().blocks[name]
            .gates
            .iter()
            .map(|side| map.areas()[0].to_map(side.outward() * (BLOCK_M / 2.0 - 0.5)))
            .collect();
        let there_and_back = (0..gates.len()).flat_map(|one| (0..one).flat_map(move |other| [one, other, one]));
        let stops: Vec<Vec2> = there_and_back.map(|gate| gates[gate]).collect();
        assert!(stops.len() >= 9, "{name} has fewer than three gates");
        tour(&format!("{name} turned {turns}"), map, &stops);
    }
}

#[test]
fn bots_walk_to_every_point_hiding_spot_and_doorstep_of_every_block() {
    let _machine = share_machine();
    for (index, name) in builtin_names("maps/blocks").into_iter().enumerate() {
        let map = maps::lone_block(name, index as u8 % 4);
        let contents = map.contents();
        let mut stops = [&contents.spawn_points[..], &contents.potion_points].concat();
        stops.extend(contents.generators.iter().map(|generator| generator.at));
        stops.extend(contents.hiding_spots.iter().map(|&spot| map.hiding_place(spot)));
        stops
            .extend(contents.doors.iter().flat_map(|door| [-0.9, 0.9].map(|side| door.at + door.across.perp() * side)));
        tour(name, map, &stops);
    }
}

#[test]
fn bots_cross_every_seam_of_the_standard_map_at_both_ends_of_its_gate() {
    let _machine = share_machine();
    let map = witch_map::load("standard", None).unwrap().map;
    let mut stops = Vec::new();
    for (area, side) in map.areas().iter().flat_map(|area| [(area, Side::East), (area, Side::South)]) {
        if map.pack().map.neighbour(area.place, side).is_some() {
            let gate = area.centre + side.outward() * BLOCK_M / 2.0;
            let post = side.outward().perp() * (GATE_M / 2.0 - 0.5);
            stops.extend(
                [(post, -0.5), (post, 0.5), (-post, 0.5), (-post, -0.5)]
                    .map(|(post, over)| gate + post + side.outward() * over),
            );
        }
    }
    assert_eq!(stops.len(), 24 * 4);
    tour("standard", map, &stops);
}
