//! Where a body can walk, and the way from one place to another.

use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;

use crate::{Cliff, collision::Obstacles, format::Zone, grid::Grid};

pub(crate) const CELL_M: f32 = 0.5;
/// Paths keep this far from obstacles, so no wider body may follow them. It exceeds half a cell's
/// diagonal, so no wall is thin enough to fit between two open cells.
pub const WALK_CLEARANCE_M: f32 = 0.4;
/// How far from a point to look for an open cell, when it is hard against an obstacle.
const SNAP_M: f32 = 1.0;
const STRAIGHT_COST: i32 = 10;
const DIAGONAL_COST: i32 = 14;

/// Open cells that are connected share a region. The two lowest values mark cells in none.
pub(crate) type Region = u32;
const BLOCKED: Region = 0;
const UNVISITED: Region = 1;

pub(crate) struct WalkGrid(Grid<Region>);

impl WalkGrid {
    pub fn new(extent: Vec2, obstacles: &Obstacles, cliffs: &[Cliff]) -> Self {
        let mut grid = Grid::new(Vec2::ZERO, extent, CELL_M, UNVISITED);
        grid.paint((Vec2::ZERO, extent), BLOCKED, |point| point.min(extent - point).min_element() < WALK_CLEARANCE_M);
        for cliff in cliffs {
            grid.paint_outline(&cliff.outline, BLOCKED);
        }
        for obstacle in obstacles.all() {
            grid.paint(obstacle.bounds(WALK_CLEARANCE_M), BLOCKED, |point| {
                obstacle.separation(point).0 < WALK_CLEARANCE_M
            });
        }
        let mut region = UNVISITED;
        for seed in grid.all_cells() {
            if grid[seed] != UNVISITED {
                continue;
            }
            region += 1;
            let mut frontier = vec![seed];
            while let Some(cell) = frontier.pop() {
                if grid.get(cell) == Some(&UNVISITED) {
                    grid[cell] = region;
                    frontier.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
                }
            }
        }
        Self(grid)
    }

    pub fn is_open(&self, cell: IVec2) -> bool {
        self.0.get(cell).is_some_and(|&region| region != BLOCKED)
    }

    fn nearest_open(&self, point: Vec2) -> Option<IVec2> {
        let distance = |cell: &IVec2| self.0.centre(*cell).distance_squared(point);
        let open = self.0.cells_in(point - SNAP_M, point + SNAP_M).filter(|&cell| self.is_open(cell));
        open.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The middle of each open cell in a zone, with its region.
    pub fn open_in(&self, zone: Zone) -> impl Iterator<Item = (Vec2, Region)> {
        let (min, max) = zone.bounds();
        let open = self.0.cells_in(min, max).map(|cell| (self.0.centre(cell), self.0[cell]));
        open.filter(move |&(at, region)| region != BLOCKED && zone.contains(at))
    }

    pub fn nearest_walkable(&self, point: Vec2) -> Option<Vec2> {
        self.nearest_open(point).map(|cell| self.0.centre(cell))
    }

    pub fn connects(&self, one: Vec2, other: Vec2) -> bool {
        self.nearest_open(one).zip(self.nearest_open(other)).is_some_and(|(one, other)| self.0[one] == self.0[other])
    }

    /// Whether every cell on the way is open and allowed, apart from the two at its ends.
    fn is_straight(&self, from: Vec2, to: Vec2, is_allowed: impl Fn(IVec2) -> bool) -> bool {
        let ends = [self.0.cell(from), self.0.cell(to)];
        let samples = (from.distance(to) / (CELL_M / 2.0)).ceil();
        let cells = (1..samples as u32).map(|sample| self.0.cell(from.lerp(to, sample as f32 / samples)));
        cells.into_iter().all(|cell| self.is_open(cell) && is_allowed(cell) || ends.contains(&cell))
    }

    /// Between its ends, it passes only over what `is_allowed`.
    pub fn path(&self, from: Vec2, to: Vec2, is_allowed: impl Fn(Vec2) -> bool) -> Option<Vec<Vec2>> {
        let (start, goal) = (self.nearest_open(from)?, self.nearest_open(to)?);
        let is_allowed = |cell| cell == goal || is_allowed(self.0.centre(cell));
        if self.0[start] != self.0[goal] {
            return None;
        }
        // Overestimating by a half visits far fewer cells, for paths that are barely longer.
        let estimate = |cell: &IVec2| {
            let gap = (goal - cell).abs();
            (STRAIGHT_COST * gap.max_element() + (DIAGONAL_COST - STRAIGHT_COST) * gap.min_element()) * 3 / 2
        };
        let steps = |&cell: &IVec2| self.steps_from(cell).filter(|&(next, _)| is_allowed(next));
        let (cells, _) = astar(&start, steps, estimate, |&cell| cell == goal)?;
        let points: Vec<Vec2> = cells.into_iter().map(|cell| self.0.centre(cell)).collect();

        let mut corners = vec![points[0]];
        for &[previous, point] in points.array_windows() {
            if !self.is_straight(corners[corners.len() - 1], point, is_allowed) {
                corners.push(previous);
            }
        }
        corners.push(self.0.centre(goal));
        Some(corners)
    }

    /// The moves from a cell and their costs. None cuts a corner.
    fn steps_from(&self, cell: IVec2) -> impl Iterator<Item = (IVec2, i32)> {
        let steps = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        steps.into_iter().filter_map(move |(x, y)| {
            let open = [(x, y), (x, 0), (0, y)].into_iter().all(|step| self.is_open(cell + IVec2::from(step)));
            open.then_some((cell + IVec2::new(x, y), if x == 0 || y == 0 { STRAIGHT_COST } else { DIAGONAL_COST }))
        })
    }
}
