//! Lays blocks side by side to make a [`Map`].

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use glam::{Vec2, Vec3};
use witch_files::{FileError, Format};

use crate::{
    Area, AreaSet, BLOCK_M, Barrier, Contact, Contents, HALF_BLOCK_M, ItemZone, WALK_CLEARANCE_M,
    area_graph::AreaGraph,
    collision::Obstacles,
    format::{Block, Pack, Surface, Zone},
    lamps::Lamps,
    layout::{Layout, Props},
    rays::Colliders,
    sight_lines::SightLines,
    walk::WalkGrid,
    walls,
};

/// A map that is ready to play on. It never changes, so matches share it.
pub struct Map {
    pack: Pack,
    size: Vec2,
    areas: Vec<Area>,
    contents: Contents,
    obstacles: Obstacles,
    sight: SightLines,
    solids: Colliders,
    lamps: Lamps,
    pub(crate) walk: WalkGrid,
    /// Made when it is first needed.
    area_graph: OnceLock<AreaGraph>,
}

impl Map {
    pub fn assemble(pack: Pack) -> Result<Self, FileError> {
        Self::assemble_by(pack, Layout::of)
    }

    /// For the editor to draw. It is not to be validated or played on.
    pub fn assemble_without_hidden(pack: Pack) -> Result<Self, FileError> {
        Self::assemble_by(pack, Layout::without_hidden)
    }

    fn assemble_by(pack: Pack, lay_out: fn(&Block, &Props) -> Layout) -> Result<Self, FileError> {
        pack.check().map_err(|flaw| FileError::whole(&pack.name, flaw.cause))?;
        let props: Props = pack.props.iter().map(|(name, prop)| (name.as_str(), Arc::new(prop.clone()))).collect();
        let mut layouts = BTreeMap::new();
        let areas: Vec<Area> = pack
            .map
            .areas()
            .map(|([row, column], entry)| {
                let block = &pack.blocks[&entry.block];
                Area {
                    biome: block.biome,
                    centre: Vec2::new(column as f32, row as f32) * BLOCK_M + HALF_BLOCK_M,
                    place: [row, column],
                    block: entry.block.clone(),
                    quarter_turns: entry.quarter_turns,
                    layout: layouts.entry(&entry.block).or_insert_with(|| Arc::new(lay_out(block, &props))).clone(),
                }
            })
            .collect();
        let size = Vec2::new(pack.map.rows[0].len() as f32, pack.map.rows.len() as f32) * BLOCK_M;

        let mut contents = Contents::default();
        for area in &areas {
            area.add_to(&mut contents);
        }
        if pack.map.extra_throwables > 0 {
            let anywhere = Zone::rect(size / 2.0, size);
            contents.item_zones.push(ItemZone { zone: anywhere, count: pack.map.extra_throwables });
        }
        if let Some(border) = &pack.map.border {
            let corners = [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0), Vec2::ZERO];
            contents.props.extend(corners.array_windows().flat_map(|&run| walls::pieces(run, &props[border.as_str()])));
        }

        let mut obstacles = Obstacles::new(Vec2::ZERO, size);
        for (obstacle, _) in contents.solids() {
            obstacles.insert(obstacle);
        }
        let sight = SightLines::new(size, &contents);
        let solids = Colliders::for_throws(&contents);
        let lamps = Lamps::new(size, &contents.props);
        let walk = WalkGrid::new(size, &obstacles, &contents.cliffs);
        Ok(Self { pack, size, areas, contents, obstacles, sight, solids, lamps, walk, area_graph: OnceLock::new() })
    }

    /// The same map, on which players may begin only at these points.
    pub fn with_spawn_points(mut self, points: Vec<Vec2>) -> Self {
        self.contents.spawn_points = points;
        self
    }

    pub fn name(&self) -> &str {
        &self.pack.name
    }

    /// What the map was assembled from, to send to a client.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The south-east corner.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn areas(&self) -> &[Area] {
        &self.areas
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    /// The area that holds a point, or the nearest one for a point outside the map.
    pub fn area_at(&self, point: Vec2) -> &Area {
        &self.areas[self.area_index_at(point)]
    }

    pub fn area_index_at(&self, point: Vec2) -> usize {
        let place = (point.clamp(Vec2::ZERO, self.size - 1.0) / BLOCK_M).as_usizevec2();
        place.y * self.pack.map.rows[0].len() + place.x
    }

    /// Whether a circle lies wholly in those areas.
    pub fn is_within(&self, areas: AreaSet, centre: Vec2, radius: f32) -> bool {
        if areas == AreaSet::ALL {
            return true;
        }
        let columns = (self.size.x / BLOCK_M) as i32;
        let place = |point: Vec2| (point.clamp(Vec2::ZERO, self.size - 1.0) / BLOCK_M).as_ivec2();
        let (least, most) = (place(centre - radius), place(centre + radius));
        let is_in = |column, row| areas.contains((row * columns + column) as usize);
        is_in(least.x, least.y)
            && (least == most || is_in(most.x, least.y) && is_in(least.x, most.y) && is_in(most.x, most.y))
    }

    pub(crate) fn area_graph(&self) -> &AreaGraph {
        self.area_graph.get_or_init(|| AreaGraph::of(self))
    }

    pub fn height_at(&self, point: Vec2) -> f32 {
        let area = self.area_at(point);
        area.layout.heights.at(area.to_local(point))
    }

    pub fn surface_at(&self, point: Vec2) -> Surface {
        let area = self.area_at(point);
        *area.layout.surfaces.top.at(area.to_local(point))
    }

    /// The surface that would be there without the planks of a deck.
    pub fn ground_at(&self, point: Vec2) -> Surface {
        let area = self.area_at(point);
        *area.layout.surfaces.beneath.at(area.to_local(point))
    }

    /// Whether a cliff covers a point.
    pub fn is_rock(&self, point: Vec2) -> bool {
        let area = self.area_at(point);
        *area.layout.rock.at(area.to_local(point))
    }

    /// Whether a circle touches no obstacle.
    pub fn is_free(&self, centre: Vec2, radius: f32) -> bool {
        self.obstacles.is_free(centre, radius) && !self.is_rock(centre)
    }

    /// Where a circle ends up that tries to move. It stays on the map and out of obstacles.
    pub fn slide(&self, from: Vec2, movement: Vec2, radius: f32, barriers: &[Barrier]) -> Vec2 {
        self.obstacles.slide(from, movement, radius, barriers)
    }

    /// The first prop that a thrown thing meets along a unit `direction`, within `range`. The
    /// vectors are `(east, above the ground, south)`.
    pub fn throw_contact(&self, from: Vec3, direction: Vec3, range: f32) -> Option<Contact> {
        self.solids.contact(from, direction, range)
    }

    /// Whether a point is within that `share` of some lamp's radius, and not in a shadow of it.
    pub fn is_lamplit(&self, point: Vec2, share: f32) -> bool {
        self.lamps.light(point, share, &self.sight.blockers)
    }

    pub fn is_hiding_spot(&self, point: Vec2) -> bool {
        self.contents.hiding_spots.iter().any(|spot| spot.contains(point))
    }

    /// Where to crouch in a hiding spot: its middle, or the nearest ground to that if something stands there.
    pub fn hiding_place(&self, spot: Zone) -> Vec2 {
        let middle = spot.centre();
        if self.is_free(middle, WALK_CLEARANCE_M) {
            return middle;
        }
        self.open_ground(spot)
            .min_by(|one, other| one.distance(middle).total_cmp(&other.distance(middle)))
            .unwrap_or(middle)
    }

    /// The nearest place to stand, if there is one within about a metre.
    pub fn nearest_walkable(&self, point: Vec2) -> Option<Vec2> {
        self.walk.nearest_walkable(point)
    }

    /// Places to stand in a zone, half a metre apart.
    pub fn open_ground(&self, zone: Zone) -> impl Iterator<Item = Vec2> {
        self.walk.open_in(zone).map(|(at, _)| at)
    }

    /// Whether there is a way between two points. Like every path, it takes doors for open.
    pub fn connects(&self, one: Vec2, other: Vec2) -> bool {
        self.walk.connects(one, other)
    }

    /// How far sight reaches along a unit `direction`, up to `range`.
    pub fn sight_reach(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        self.sight.blockers.reach(from, direction, range)
    }

    /// Whether nothing that blocks sight stands between two points.
    pub fn has_clear_line(&self, from: Vec2, to: Vec2) -> bool {
        self.sight.is_clear(from, to)
    }

    /// Whether a body can walk straight from one point to another.
    pub fn has_straight_way(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.obstacles.is_clear_way(from, to, radius)
    }

    /// The corners of a short way between two points, from near `from` to near `to`.
    pub fn path(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        self.walk.path(from, to, |_| true)
    }

    /// The same, for a way that stays in those areas.
    pub fn path_within(&self, areas: AreaSet, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        if areas == AreaSet::ALL {
            return self.path(from, to);
        }
        // A search that fails would visit every cell.
        self.is_joined_within(to, areas)
            .then(|| self.walk.path(from, to, |at| self.is_within(areas, at, WALK_CLEARANCE_M)))?
    }
}
