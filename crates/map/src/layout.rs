//! Works out what one block puts where, in the block's own coordinates.

use std::{collections::BTreeMap, sync::Arc};

use glam::Vec2;

use crate::{
    Building, Cliff, Contents, Floor, Generator, ItemZone, Placed,
    collision::Obstacle,
    format::{Block, Object, Prop, Zone},
    grid::Grid,
    row,
    scatter::Scatterer,
    surfaces::Surfaces,
    terrain::Heights,
    walls,
};

/// Finer than a cliff's foot is wide, so that no ground lies between the two.
const ROCK_CELL_M: f32 = 0.25;

/// The props of a map, by the names that its blocks use.
pub(crate) type Props<'a> = BTreeMap<&'a str, Arc<Prop>>;

pub(crate) struct Layout {
    pub contents: Contents,
    /// For each of `contents.props`, the index of the object that placed it.
    pub prop_sources: Vec<usize>,
    cliff_sources: Vec<usize>,
    /// The same for `contents.hiding_spots`.
    pub hiding_sources: Vec<usize>,
    pub heights: Heights,
    pub surfaces: Surfaces,
    /// Whether a cliff covers the ground.
    pub rock: Grid<bool>,
}

impl Layout {
    /// The block must have passed its pack's checks, so that every prop it names is there.
    pub fn of(block: &Block, props: &Props) -> Self {
        let mut contents = Contents::default();
        let surfaces = Surfaces::of(block, &mut contents.decks);
        let mut layout = Self {
            heights: Heights::of(block, &surfaces.beneath),
            rock: Grid::over_block(ROCK_CELL_M, false),
            prop_sources: Vec::new(),
            cliff_sources: Vec::new(),
            hiding_sources: Vec::new(),
            contents,
            surfaces,
        };
        // Cliffs come first and scatter last, because what is placed depends on what is there.
        for (index, object) in block.objects.iter().enumerate() {
            if let Object::Cliff { ref outline, height, rock, top, .. } = *object {
                layout.rock.paint_outline(outline, true);
                layout.contents.cliffs.push(Cliff { outline: outline.clone(), height, rock, top });
                layout.cliff_sources.push(index);
            }
        }
        for (index, object) in block.objects.iter().enumerate() {
            layout.add_fixture(index, object, props);
            layout.add_props(index, object.prop().map(|name| placed_by_hand(object, &props[name])).unwrap_or_default());
        }
        let mut scatterer = Scatterer::new(&layout, block);
        for (index, object) in block.objects.iter().enumerate() {
            layout.add_props(index, scatterer.scatter(object, &layout, props));
        }
        layout
    }

    /// As the editor draws it: without its hidden groups, and with all else where a match has it.
    pub fn without_hidden(block: &Block, props: &Props) -> Self {
        let whole = Self::of(block, props);
        let mut rest = block.clone();
        rest.objects.retain(|object| !block.hides(object));
        let mut layout = Self::of(&rest, props);
        let placed = whole.contents.props.into_iter().zip(whole.prop_sources);
        (layout.contents.props, layout.prop_sources) =
            placed.filter(|&(_, source)| !block.hides(&block.objects[source])).unzip();
        layout
    }

    /// The height of the tallest cliff at a point, or 0.
    pub fn cliff_height_at(&self, point: Vec2) -> f32 {
        let covering = self.contents.cliffs.iter().filter(|cliff| cliff.outline.contains(point));
        covering.map(|cliff| cliff.height).fold(0.0, f32::max)
    }

    /// The index of each object that comes within `radius` of a point.
    pub fn objects_touching(&self, point: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        let touches = move |obstacle: Obstacle| obstacle.touches(point, radius);
        let props = self
            .contents
            .props
            .iter()
            .zip(&self.prop_sources)
            .filter(move |(placed, _)| placed.obstacle().is_some_and(touches));
        let cliffs = self.contents.cliffs.iter().zip(&self.cliff_sources);
        let cliffs = cliffs.filter(move |(cliff, _)| cliff.outline.contains(point) || cliff.obstacles().any(touches));
        props.map(|(_, &source)| source).chain(cliffs.map(|(_, &source)| source))
    }

    fn add_props(&mut self, source: usize, props: Vec<Placed>) {
        for mut placed in props {
            placed.raised_m = self.cliff_height_at(placed.at);
            if let Some(spot) = placed.hiding_spot() {
                self.add_hiding_spot(source, spot);
            }
            self.contents.props.push(placed);
            self.prop_sources.push(source);
        }
    }

    fn add_hiding_spot(&mut self, source: usize, spot: Zone) {
        self.contents.hiding_spots.push(spot);
        self.hiding_sources.push(source);
    }

    /// Adds whatever of an object is neither a prop nor the ground.
    fn add_fixture(&mut self, index: usize, object: &Object, props: &Props) {
        let contents = &mut self.contents;
        contents.doors.extend(walls::doors_of(object));
        match *object {
            Object::Building { ref wall, roof, style, .. } | Object::House { ref wall, roof, style, .. } => {
                let prop = &props[wall.as_str()];
                let eaves_m = prop.height();
                let wall =
                    prop.largest_part(|_| true).and_then(|part| part.faces().next()).map_or(roof, |face| face.colour);
                contents.buildings.extend(Floor::of(object).map(|floor| Building {
                    floor,
                    eaves_m,
                    wall,
                    roof,
                    style,
                }));
            }
            Object::Books { at, .. } => contents.book_stacks.push(at),
            Object::Spawn { ref points, .. } => contents.spawn_points.extend(points),
            Object::Potion { at, .. } => contents.potion_points.push(at),
            Object::HidingSpot { at, radius, .. } => self.add_hiding_spot(index, Zone::Circle { at, radius }),
            Object::ItemZone { zone, count, .. } => contents.item_zones.push(ItemZone { zone, count }),
            Object::Generator { at, ref loot, .. } => contents.generators.push(Generator { at, loot: loot.clone() }),
            _ => {}
        }
    }
}

/// The props of any object but a `Scatter`. The object must have passed its checks.
pub fn placed_by_hand(object: &Object, prop: &Arc<Prop>) -> Vec<Placed> {
    match *object {
        Object::Prop { at, turn, scale, .. } => vec![Placed::new(prop, at, turn.to_radians(), scale)],
        Object::Row { .. } => row::props(object, prop),
        _ => walls::runs(object).into_iter().flat_map(|run| walls::pieces(run, prop)).collect(),
    }
}
