//! Works out what one block puts where, in the block's own coordinates.

use std::sync::Arc;

use glam::Vec2;

use crate::{
    BLOCK_M, DOOR_WIDTH_M, Door, HALF_BLOCK_M,
    collision::Obstacle,
    format::{Block, Colour, Footprint, Object, Prop, Side, Surface, Throwable, Zone},
    grid::Grid,
    scatter,
    terrain::Heights,
};

const SURFACE_CELL_M: f32 = 0.25;

/// The props of a map, by the names that its blocks use.
pub(crate) type Props<'a> = std::collections::BTreeMap<&'a str, Arc<Prop>>;

/// A prop in its place.
#[derive(Debug, Clone)]
pub struct Placed {
    pub prop: Arc<Prop>,
    pub at: Vec2,
    /// Radians, clockwise.
    pub turn: f32,
    pub scale: f32,
    /// A further scale along the prop's own east, which fits a wall's pieces end to end.
    pub stretch: f32,
}

impl Placed {
    pub fn height(&self) -> f32 {
        self.prop.height() * self.scale
    }

    /// How far from its centre its light begins: a lamp that blocks sight shines from outside itself.
    pub fn shines_from_m(&self) -> f32 {
        self.prop.footprint.filter(|_| self.prop.blocks_sight).map_or(0.0, |own| own.reach() * self.scale + 0.05)
    }

    fn hiding_spot(&self) -> Option<Zone> {
        self.prop.hides.then_some(Zone::Circle { at: self.at, radius: self.scale })
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        let footprint = match self.prop.footprint? {
            Footprint::Circle(radius) => Footprint::Circle(radius * self.scale),
            Footprint::Rect(east, south) => Footprint::Rect(east * self.scale * self.stretch, south * self.scale),
        };
        Some(Obstacle { footprint, at: self.at, axis: Vec2::from_angle(self.turn) })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Building {
    pub floor: Zone,
    /// The height of its walls.
    pub eaves_m: f32,
    pub roof: Colour,
}

#[derive(Debug, Clone)]
pub struct ItemZone {
    pub zone: Zone,
    pub count: usize,
}

#[derive(Debug, Clone)]
pub struct Generator {
    pub at: Vec2,
    pub loot: Vec<(Throwable, u32)>,
}

/// Everything that stands in a block, or in a whole map.
#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub props: Vec<Placed>,
    pub spawn_points: Vec<Vec2>,
    pub potion_points: Vec<Vec2>,
    pub hiding_spots: Vec<Zone>,
    pub buildings: Vec<Building>,
    pub doors: Vec<Door>,
    pub book_stacks: Vec<Vec2>,
    pub item_zones: Vec<ItemZone>,
    pub generators: Vec<Generator>,
}

pub(crate) struct Layout {
    pub contents: Contents,
    pub heights: Heights,
    pub surfaces: Grid<Surface>,
}

impl Layout {
    /// The block must have passed its pack's checks, so that every prop it names is there.
    pub fn of(block: &Block, props: &Props) -> Self {
        let mut contents = Contents::default();
        let mut surfaces = block_grid(SURFACE_CELL_M, block.ground);
        for object in &block.objects {
            match object {
                &Object::Prop { ref name, at, turn, scale } => {
                    contents.props.push(Placed {
                        prop: props[name.as_str()].clone(),
                        at,
                        turn: turn.to_radians(),
                        scale,
                        stretch: 1.0,
                    });
                }
                Object::Wall { prop, .. } | Object::Building { wall: prop, .. } => {
                    contents
                        .props
                        .extend(wall_runs(object).into_iter().flat_map(|run| wall_pieces(run, &props[prop.as_str()])));
                    if let Object::Building { at, size, ref doors, roof, .. } = *object {
                        let floor = Zone::Rect { at, size };
                        surfaces.paint(floor.bounds(), Surface::Wood, |point| floor.contains(point));
                        contents.buildings.push(Building { floor, eaves_m: props[prop.as_str()].height(), roof });
                        contents.doors.extend(
                            Side::ALL.into_iter().filter(|side| doors.contains(side)).map(|side| Door {
                                at: at + side.outward() * size / 2.0,
                                across: side.outward().perp(),
                            }),
                        );
                    }
                }
                Object::Path { surface, width, along } => paint_line(&mut surfaces, along, *width, *surface),
                Object::Patch { surface, zone } => {
                    surfaces.paint(zone.bounds(), *surface, |point| zone.contains(point))
                }
                &Object::Door { at, turn } => {
                    contents.doors.push(Door { at, across: Vec2::from_angle(turn.to_radians()) })
                }
                &Object::Books { at } => contents.book_stacks.push(at),
                Object::Spawn { points } => contents.spawn_points.extend(points),
                &Object::Potion { at } => contents.potion_points.push(at),
                &Object::HidingSpot { at, radius } => contents.hiding_spots.push(Zone::Circle { at, radius }),
                &Object::ItemZone { zone, count } => contents.item_zones.push(ItemZone { zone, count }),
                Object::Generator { at, loot } => contents.generators.push(Generator { at: *at, loot: loot.clone() }),
                // These need the rest in place first.
                Object::Scatter { .. } | Object::Hill { .. } => {}
            }
        }
        let by_hand = contents.props.len();
        contents.hiding_spots.extend(contents.props.iter().filter_map(Placed::hiding_spot));
        scatter::fill(&mut contents, block, props);
        contents.hiding_spots.extend(contents.props[by_hand..].iter().filter_map(Placed::hiding_spot));
        Self { contents, heights: Heights::of(block), surfaces }
    }
}

pub(crate) fn block_grid<T: Clone>(cell_m: f32, fill: T) -> Grid<T> {
    Grid::new(Vec2::splat(-HALF_BLOCK_M), Vec2::splat(BLOCK_M), cell_m, fill)
}

pub(crate) fn paint_line<T: Copy>(grid: &mut Grid<T>, points: &[Vec2], width: f32, value: T) {
    let half = width / 2.0;
    for &[from, to] in points.array_windows() {
        grid.paint((from.min(to) - half, from.max(to) + half), value, |point| {
            let share = (point - from).dot(to - from) / from.distance_squared(to);
            point.distance(from.lerp(to, share.clamp(0.0, 1.0))) <= half
        });
    }
}

/// The straight stretches of a wall or a building, each from one end to the other.
pub(crate) fn wall_runs(object: &Object) -> Vec<[Vec2; 2]> {
    match object {
        Object::Wall { along, .. } => along.array_windows().copied().collect(),
        Object::Building { at, size, doors, .. } => Side::ALL
            .into_iter()
            .flat_map(|side| {
                let (middle, along) = (at + side.outward() * size / 2.0, side.outward().perp());
                let (corner, jamb) = (along * size / 2.0, along * DOOR_WIDTH_M / 2.0);
                if doors.contains(&side) {
                    vec![[middle - corner, middle - jamb], [middle + jamb, middle + corner]]
                } else {
                    vec![[middle - corner, middle + corner]]
                }
            })
            .collect(),
        _ => Vec::new(),
    }
}

pub(crate) fn piece_count([from, to]: [Vec2; 2], piece_length: f32) -> usize {
    ((from.distance(to) / piece_length).round() as usize).max(1)
}

/// The pieces that fill a run exactly. A prop that cannot make a wall gives none.
pub(crate) fn wall_pieces(run @ [from, to]: [Vec2; 2], prop: &Arc<Prop>) -> Vec<Placed> {
    let Some(Footprint::Rect(length, _)) = prop.footprint else { return Vec::new() };
    let count = piece_count(run, length);
    (0..count)
        .map(|piece| Placed {
            prop: prop.clone(),
            at: from.lerp(to, (piece as f32 + 0.5) / count as f32),
            turn: (to - from).to_angle(),
            scale: 1.0,
            stretch: from.distance(to) / (length * count as f32),
        })
        .collect()
}
