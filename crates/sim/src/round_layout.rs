//! Where a round's crystals stand and its mist closes. Everyone is told as the truce begins.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_map::{AreaSet, Map};

use crate::{Body, Phase, Place, Public, Rules, ticks};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLayout {
    pub crystals: [Option<Place>; 2],
    /// The tick in which the curse falls.
    pub draw_tick: u32,
    /// What the last round's mist left.
    pub clear_in_truce: AreaSet,
    pub clear_after_draw: AreaSet,
}

impl RoundLayout {
    pub fn crystals(&self) -> impl Iterator<Item = Vec2> + use<> {
        self.crystals.into_iter().flatten().map(Place::metres)
    }

    pub fn nearest_crystal(&self, to: Vec2) -> Option<Vec2> {
        self.crystals().min_by(|one, other| one.distance_squared(to).total_cmp(&other.distance_squared(to)))
    }

    /// The first tick in which the crystals can be tended.
    pub fn wake_tick(&self, rules: &Rules) -> u32 {
        self.draw_tick.saturating_add(ticks(rules.crystal_wakes_s) + 1)
    }

    /// The tick of this round's summons, if it has one. With two left a ward does nothing, so none is asked for.
    pub fn summons_tick(&self, rules: &Rules, public: &Public) -> Option<u32> {
        let is_due = public.phase == Phase::Survival && public.alive.count() > 2 && self.crystals().next().is_some();
        (rules.summons && is_due).then(|| self.wake_tick(rules).saturating_add(ticks(rules.summons_after_s)))
    }

    /// Whether a summons would fetch her from where she stands. It breaks no grip.
    pub fn would_summon(&self, body: &Body, rules: &Rules) -> bool {
        !body.is_warded(rules)
            && !body.is_in_a_grip()
            && self.crystals().all(|crystal| crystal.distance(body.pose.at) > rules.summons_beyond_m)
    }

    /// Where a body may go in that tick.
    pub fn clear_at(&self, tick: u32) -> AreaSet {
        if tick > self.draw_tick { self.clear_after_draw } else { self.clear_in_truce }
    }

    /// Whether its crystals are on the map. Those from a socket or a file may not be.
    pub fn fits(&self, map: &Map) -> bool {
        self.crystals().all(|at| at.cmple(map.size()).all())
    }
}
