//! Values on square cells.

use std::ops::{Index, IndexMut};

use glam::{IVec2, Vec2};

use crate::{BLOCK_M, HALF_BLOCK_M, format::Outline};

#[derive(Debug, Clone)]
pub(crate) struct Grid<T> {
    /// The north-west corner of cell (0, 0).
    origin: Vec2,
    cell_m: f32,
    size: IVec2,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(origin: Vec2, extent: Vec2, cell_m: f32, fill: T) -> Self {
        let size = (extent / cell_m).ceil().as_ivec2();
        Self { origin, cell_m, size, cells: vec![fill; size.element_product() as usize] }
    }

    /// A grid that covers a block, in the block's own coordinates.
    pub fn over_block(cell_m: f32, fill: T) -> Self {
        Self::new(Vec2::splat(-HALF_BLOCK_M), Vec2::splat(BLOCK_M), cell_m, fill)
    }
}

impl<T> Grid<T> {
    /// The cell that holds a point, or the nearest one for a point outside.
    pub fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.cell_m).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    pub fn centre(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.cell_m
    }

    pub fn get(&self, cell: IVec2) -> Option<&T> {
        (cell.cmpge(IVec2::ZERO) & cell.cmplt(self.size)).all().then(|| &self[cell])
    }

    pub fn at(&self, point: Vec2) -> &T {
        &self[self.cell(point)]
    }

    /// The cells that the box from `min` to `max` touches.
    pub fn cells_in(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = IVec2> + use<T> {
        let (min, max) = (self.cell(min), self.cell(max));
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
    }

    pub fn all_cells(&self) -> impl Iterator<Item = IVec2> + use<T> {
        self.cells_in(Vec2::NEG_INFINITY, Vec2::INFINITY)
    }
}

impl<T: Copy> Grid<T> {
    pub fn paint_line(&mut self, points: &[Vec2], width: f32, value: T) {
        let half = width / 2.0;
        for &[from, to] in points.array_windows() {
            self.paint((from.min(to) - half, from.max(to) + half), value, |point| {
                let share = (point - from).dot(to - from) / from.distance_squared(to);
                point.distance(from.lerp(to, share.clamp(0.0, 1.0))) <= half
            });
        }
    }

    pub fn paint_outline(&mut self, outline: &Outline, value: T) {
        let (min, max) = outline.bounds();
        for row in self.cells_in(min, max.with_x(min.x)) {
            let south = self.centre(row).y;
            let mut crossings: Vec<f32> = outline.crossings(south).collect();
            crossings.sort_by(f32::total_cmp);
            for &[west, east] in crossings.as_chunks().0 {
                self.paint((Vec2::new(west, south), Vec2::new(east, south)), value, |point| {
                    (west..east).contains(&point.x)
                });
            }
        }
    }

    /// Sets the cells in a box whose centres pass `inside`.
    pub fn paint(&mut self, (min, max): (Vec2, Vec2), value: T, inside: impl Fn(Vec2) -> bool) {
        for cell in self.cells_in(min, max) {
            if inside(self.centre(cell)) {
                self[cell] = value;
            }
        }
    }
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, cell: IVec2) -> &T {
        &self.cells[(cell.y * self.size.x + cell.x) as usize]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        &mut self.cells[(cell.y * self.size.x + cell.x) as usize]
    }
}
