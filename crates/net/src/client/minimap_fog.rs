//! What the minimap may show: where the player has been, and where each item and witch was last seen.

use std::collections::{BTreeMap, HashSet};

use bevy::math::{IVec2, Vec2};
use witch_map::Map;
use witch_sim::{Loot, Margin, Rules, Seat, Sight, View, seconds};

/// Ground that the player has come this near is explored. The screen shows about as much.
const EXPLORED_M: f32 = 15.0;
/// Where someone was is forgotten after this long.
const RECALL_S: f32 = 20.0;

#[derive(Default)]
pub struct MinimapFog {
    /// The corners of a grid of [`Self::CELL_M`].
    explored: HashSet<IVec2>,
    items: Vec<Loot>,
    /// With the tick of the sighting.
    witches: BTreeMap<Seat, (Vec2, u32)>,
    tick: u32,
}

impl MinimapFog {
    pub const CELL_M: f32 = 6.0;

    /// The view must be clipped to the player's sight.
    pub fn see(&mut self, view: &View, map: &Map, rules: &Rules) {
        self.tick = view.tick;
        let Some(me) = view.me else {
            // A ghost or a spectator is shown just what is in the view.
            self.items.clone_from(&view.items);
            self.witches = view.witches.iter().map(|witch| (witch.seat, (witch.pose.at, view.tick))).collect();
            return;
        };
        let here = me.body.pose.at;
        let reach = (EXPLORED_M / Self::CELL_M).ceil() as i32;
        let nearest = (here.clamp(Vec2::ZERO, map.size()) / Self::CELL_M).round().as_ivec2();
        let corners =
            (-reach..=reach).flat_map(|south| (-reach..=reach).map(move |east| nearest + IVec2::new(east, south)));
        self.explored.extend(corners.filter(|corner| here.distance(corner.as_vec2() * Self::CELL_M) < EXPLORED_M));

        let sight = Sight::new(&me.body, Margin::NONE, view.surroundings(map, rules));
        self.items.retain(|loot| !sight.sees(loot.at.metres()) && view.items.iter().all(|seen| seen.at != loot.at));
        self.items.extend(&view.items);

        self.witches.extend(view.witches.iter().map(|witch| (witch.seat, (witch.pose.at, view.tick))));
        self.witches.retain(|&seat, &mut (_, seen)| {
            view.public.alive.contains(seat) && seconds(view.tick.saturating_sub(seen)) < RECALL_S
        });
    }

    pub fn has_explored(&self, corner: IVec2) -> bool {
        self.explored.contains(&corner)
    }

    /// An item that has since been taken stays here until the player looks again.
    pub fn items(&self) -> &[Loot] {
        &self.items
    }

    /// Where each witch was last seen, and how fresh that is, from 1 for now to 0.
    pub fn witches(&self) -> impl Iterator<Item = (Seat, Vec2, f32)> {
        self.witches
            .iter()
            .map(|(&seat, &(at, seen))| (seat, at, 1.0 - seconds(self.tick.saturating_sub(seen)) / RECALL_S))
    }
}
