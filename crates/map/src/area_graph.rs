//! Which areas lead to which, and where each has open ground. It is worked out from where a body can walk, so no map
//! has to say it.

use std::{cmp::Reverse, collections::BTreeSet};

use glam::{IVec2, Vec2};

use crate::{AreaSet, BLOCK_M, HALF_BLOCK_M, Map, format::Zone, grid::Grid, walk::CELL_M};

/// The spacing of an area's places to stand, and how far they keep from its edge.
const LATTICE_CELLS: i32 = 3;
const FROM_EDGE_M: f32 = 1.5;
/// An open place has so much room round it, or in a cramped area the most of these that there is.
const ROOM_M: [f32; 4] = [3.0, 2.0, 1.0, 0.0];
const OPEN_FROM_EDGE_M: f32 = 7.0;
/// The key that works a door also tends a crystal.
const OPEN_FROM_DOORS_M: f32 = 5.0;
/// An area settles for less room until it has this many open places.
const LEAST_OPEN_PLACES: usize = 12;

/// Ground that is connected without leaving its area, counted from 1.
type Part = u32;
const BLOCKED: Part = 0;

pub(crate) struct AreaGraph {
    parts: Grid<Part>,
    /// By part: its area, and the parts of other areas that it touches.
    links: Vec<(usize, BTreeSet<Part>)>,
    areas: Vec<AreaGround>,
}

/// An area's largest part, of those that players can get to. An area that has none is all defaults.
#[derive(Default)]
struct AreaGround {
    part: Part,
    places: Vec<Vec2>,
    open_places: Vec<Vec2>,
}

impl AreaGraph {
    pub fn of(map: &Map) -> Self {
        let mut parts = Grid::new(Vec2::ZERO, map.size(), CELL_M, BLOCKED);
        let mut links = vec![(usize::MAX, BTreeSet::new())];
        let mut areas = Vec::new();
        for (index, area) in map.areas().iter().enumerate() {
            let mut own_parts: Vec<(Part, Vec<IVec2>)> = Vec::new();
            for start in map.open_ground(Zone::rect(area.centre, Vec2::splat(BLOCK_M))) {
                let start = parts.cell(start);
                if parts[start] == BLOCKED {
                    let part = links.len() as Part;
                    links.push((index, BTreeSet::new()));
                    own_parts.push((part, fill(map, &mut parts, &mut links, start, part)));
                }
            }
            let spawn = map.contents().spawn_points.first();
            own_parts.retain(|(_, cells)| spawn.is_none_or(|&spawn| map.connects(spawn, parts.centre(cells[0]))));
            let largest = own_parts.into_iter().min_by_key(|(_, cells)| Reverse(cells.len()));
            areas.push(largest.map_or_else(AreaGround::default, |(part, cells)| {
                let on_lattice = cells.into_iter().filter(|cell| *cell % LATTICE_CELLS == IVec2::ZERO);
                let places = on_lattice.map(|cell| parts.centre(cell));
                let places: Vec<Vec2> = places.filter(|&at| from_edge(at, area.centre) >= FROM_EDGE_M).collect();
                AreaGround { part, open_places: open_places(map, area.centre, &places), places }
            }));
        }
        Self { parts, links, areas }
    }
}

fn from_edge(at: Vec2, centre: Vec2) -> f32 {
    HALF_BLOCK_M - (at - centre).abs().max_element()
}

/// Marks all that can be walked to from `start` within its area, and returns those cells.
fn fill(
    map: &Map,
    parts: &mut Grid<Part>,
    links: &mut [(usize, BTreeSet<Part>)],
    start: IVec2,
    part: Part,
) -> Vec<IVec2> {
    let area = links[part as usize].0;
    let mut cells = vec![start];
    parts[start] = part;
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for beside in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step) {
            match parts.get(beside).copied() {
                Some(BLOCKED) if map.walk.is_open(beside) && map.area_index_at(parts.centre(beside)) == area => {
                    parts[beside] = part;
                    cells.push(beside);
                }
                Some(other) if other != BLOCKED && other != part => {
                    links[part as usize].1.insert(other);
                    links[other as usize].1.insert(part);
                }
                _ => {}
            }
        }
    }
    cells
}

fn open_places(map: &Map, centre: Vec2, places: &[Vec2]) -> Vec<Vec2> {
    let contents = map.contents();
    let is_in_the_open = |at: Vec2| {
        from_edge(at, centre) >= OPEN_FROM_EDGE_M
            && !contents.buildings.iter().any(|building| building.floor.contains(at))
            && contents.doors.iter().all(|door| door.at.distance(at) > OPEN_FROM_DOORS_M)
            && !map.is_hiding_spot(at)
    };
    let outdoors: Vec<Vec2> = places.iter().copied().filter(|&at| is_in_the_open(at)).collect();
    let with_room = |room_m| Vec::from_iter(outdoors.iter().copied().filter(|&at| map.is_free(at, room_m)));
    let enough = ROOM_M.into_iter().map(with_room).find(|found| found.len() >= LEAST_OPEN_PLACES);
    enough.unwrap_or_else(|| places.to_vec())
}

impl Map {
    /// The areas that can be walked to from that one through no third.
    pub fn neighbours(&self, area: usize) -> AreaSet {
        let graph = self.area_graph();
        let touched = graph.links[graph.areas[area].part as usize].1.iter();
        let areas = touched.map(|&part| (graph.links[part as usize].0, part));
        areas.filter(|&(other, part)| graph.areas[other].part == part).map(|(other, _)| other).collect()
    }

    /// Places outdoors with room all round, or the nearest to that which the area has. None if nobody can get there.
    pub fn open_places(&self, area: usize) -> &[Vec2] {
        &self.area_graph().areas[area].open_places
    }

    /// Whether a point leads to the main ground of those areas without leaving them.
    pub fn is_joined_within(&self, point: Vec2, areas: AreaSet) -> bool {
        if areas == AreaSet::ALL {
            return true;
        }
        let graph = self.area_graph();
        let start = self.nearest_walkable(point).map(|at| graph.parts[graph.parts.cell(at)]);
        let mut seen = Vec::from_iter(start.filter(|_| areas.contains(self.area_index_at(point))));
        let mut next = 0;
        while let Some(&part) = seen.get(next) {
            next += 1;
            let (area, touched) = &graph.links[part as usize];
            if !areas.contains(*area) {
                continue;
            }
            if graph.areas[*area].part == part {
                return true;
            }
            seen.extend(Vec::from_iter(touched.iter().filter(|other| !seen.contains(other))));
        }
        false
    }

    /// Places to stand on the main ground of those areas, a step and a half apart.
    pub fn places_in(&self, areas: AreaSet) -> impl Iterator<Item = Vec2> {
        let grounds = self.area_graph().areas.iter().enumerate().filter(move |&(area, _)| areas.contains(area));
        grounds.flat_map(|(_, ground)| ground.places.iter().copied())
    }

    /// The nearest of [`Self::places_in`].
    pub fn nearest_place_in(&self, areas: AreaSet, to: Vec2) -> Option<Vec2> {
        let mut nearest: Option<Vec2> = None;
        let least_m = |area: &usize| ((to - self.areas()[*area].centre).abs() - HALF_BLOCK_M).max(Vec2::ZERO).length();
        let mut by_distance = Vec::from_iter(areas.iter().take_while(|&area| area < self.areas().len()));
        by_distance.sort_by(|one, other| least_m(one).total_cmp(&least_m(other)));
        for area in by_distance {
            if nearest.is_none_or(|nearest| least_m(&area) < nearest.distance(to)) {
                let places = self.area_graph().areas[area].places.iter().copied().chain(nearest);
                nearest = places.min_by(|one, other| one.distance_squared(to).total_cmp(&other.distance_squared(to)));
            }
        }
        nearest
    }
}
