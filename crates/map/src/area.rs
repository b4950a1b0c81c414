//! One block in its place on a map.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use glam::Vec2;

use crate::{
    Building, Cliff, Contents, Deck, Door, Floor, Generator, ItemZone, Placed,
    format::{Biome, Outline, Side, Zone},
    layout::Layout,
};

pub struct Area {
    pub biome: Biome,
    pub centre: Vec2,
    /// Its `[row, column]`, each from 0.
    pub place: [usize; 2],
    /// The block's name, as the map has it.
    pub block: String,
    pub quarter_turns: u8,
    pub(crate) layout: Arc<Layout>,
}

impl Area {
    /// The block's own east, as an exact unit vector.
    fn axis(&self) -> Vec2 {
        Side::East.turned(self.quarter_turns).outward()
    }

    pub fn to_map(&self, local: Vec2) -> Vec2 {
        self.centre + self.axis().rotate(local)
    }

    pub fn to_local(&self, point: Vec2) -> Vec2 {
        (self.axis() * Vec2::new(1.0, -1.0)).rotate(point - self.centre)
    }

    pub(crate) fn zone_to_map(&self, zone: Zone) -> Zone {
        match zone {
            Zone::Rect { at, size, turn } => {
                Zone::Rect { at: self.to_map(at), size: self.axis().rotate(size).abs(), turn }
            }
            Zone::Circle { at, radius } => Zone::Circle { at: self.to_map(at), radius },
        }
    }

    fn outline_to_map(&self, outline: &Outline) -> Outline {
        Outline(outline.0.iter().map(|&corner| self.to_map(corner)).collect())
    }

    /// The props that one of the block's objects places, in the block's own coordinates.
    pub fn props_of(&self, object: usize) -> impl Iterator<Item = &Placed> {
        let props = self.layout.contents.props.iter().zip(&self.layout.prop_sources);
        props.filter(move |&(_, &source)| source == object).map(|(placed, _)| placed)
    }

    /// What the area holds, in the block's own coordinates.
    pub fn contents(&self) -> &Contents {
        &self.layout.contents
    }

    pub(crate) fn add_to(&self, map: &mut Contents) {
        let own = &self.layout.contents;
        let turn = f32::from(self.quarter_turns) * FRAC_PI_2;
        map.props.extend(own.props.iter().map(|placed| Placed {
            at: self.to_map(placed.at),
            turn: placed.turn + turn,
            ..placed.clone()
        }));
        map.cliffs
            .extend(own.cliffs.iter().map(|cliff| Cliff { outline: self.outline_to_map(&cliff.outline), ..*cliff }));
        map.decks.extend(own.decks.iter().map(|deck| Deck { ends: deck.ends.map(|end| self.to_map(end)), ..*deck }));
        map.spawn_points.extend(own.spawn_points.iter().map(|&point| self.to_map(point)));
        map.potion_points.extend(own.potion_points.iter().map(|&point| self.to_map(point)));
        map.hiding_spots.extend(own.hiding_spots.iter().map(|&zone| self.zone_to_map(zone)));
        map.buildings.extend(own.buildings.iter().map(|building| {
            let floor = match &building.floor {
                Floor::Rect(zone) => Floor::Rect(self.zone_to_map(*zone)),
                Floor::Outline(outline) => Floor::Outline(self.outline_to_map(outline)),
            };
            Building { floor, ..*building }
        }));
        map.doors.extend(
            own.doors.iter().map(|door| Door { at: self.to_map(door.at), across: self.axis().rotate(door.across) }),
        );
        map.book_stacks.extend(own.book_stacks.iter().map(|&point| self.to_map(point)));
        map.item_zones
            .extend(own.item_zones.iter().map(|items| ItemZone { zone: self.zone_to_map(items.zone), ..*items }));
        map.generators.extend(
            own.generators.iter().map(|generator| Generator { at: self.to_map(generator.at), ..generator.clone() }),
        );
    }
}
