//! What a block's ground is made of.

use glam::Vec2;

use crate::{
    Deck, Floor,
    format::{Block, Object, Surface, Zone},
    grid::Grid,
};

const CELL_M: f32 = 0.25;

pub(crate) struct Surfaces {
    /// What is walked on.
    pub top: Grid<Surface>,
    /// The same without the decks.
    pub beneath: Grid<Surface>,
}

impl Surfaces {
    /// Adds the block's planks to `decks`.
    pub fn of(block: &Block, decks: &mut Vec<Deck>) -> Self {
        let top = Grid::over_block(CELL_M, block.ground);
        let mut surfaces = Self { beneath: top.clone(), top };
        for object in &block.objects {
            let planks = planks(object);
            paint(&mut surfaces.top, object);
            // Only boards show between a floor's boards.
            if planks.is_empty() || matches!(object, Object::Building { .. } | Object::House { .. }) {
                paint(&mut surfaces.beneath, object);
            }
            decks.extend(planks);
        }
        surfaces
    }
}

fn paint(grid: &mut Grid<Surface>, object: &Object) {
    let mut fill = |zone: Zone, surface| grid.paint(zone.bounds(), surface, |point| zone.contains(point));
    match *object {
        Object::Patch { surface, zone, .. } => fill(zone, surface),
        Object::Building { at, size, turn, floor, .. } => fill(Zone::Rect { at, size, turn }, floor),
        Object::Path { surface, width, ref along, .. } => grid.paint_line(along, width, surface),
        Object::Fill { surface, ref outline, .. } | Object::House { floor: surface, ref outline, .. } => {
            grid.paint_outline(outline, surface)
        }
        _ => {}
    }
}

fn planks(object: &Object) -> Vec<Deck> {
    match *object {
        Object::Path { surface: Surface::Wood, width, ref along, .. } => {
            // Each stretch runs on past its ends, as the surface does, which closes the bends.
            let stretch = |&[from, to]: &[Vec2; 2]| {
                let beyond = (to - from).normalize() * width * 0.4;
                Deck { ends: [from - beyond, to + beyond], width, is_cut_to_fit: false }
            };
            along.array_windows().map(stretch).collect()
        }
        Object::Patch { surface: Surface::Wood, zone: zone @ Zone::Rect { .. }, .. } => vec![deck_over(zone, false)],
        Object::Building { floor: Surface::Wood, .. } | Object::House { floor: Surface::Wood, .. } => {
            Vec::from_iter(Floor::of(object).map(|floor| deck_over(floor.frame(), matches!(floor, Floor::Outline(_)))))
        }
        _ => Vec::new(),
    }
}

fn deck_over(rect: Zone, is_cut_to_fit: bool) -> Deck {
    let size = rect.size();
    let long_way = rect.axis().rotate(if size.x >= size.y { Vec2::X } else { Vec2::Y } * size / 2.0);
    Deck { ends: [rect.centre() - long_way, rect.centre() + long_way], width: size.min_element(), is_cut_to_fit }
}
