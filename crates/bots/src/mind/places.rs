//! What a bot knows of places: where items lie, where they may, and where someone may hide.

use glam::Vec2;
use witch_map::{AreaSet, Map};
use witch_sim::{Item, Loot, Margin, Me, Rules, Sight, View, seconds};

/// She does not try again for an item that she could not get to for this long.
const OUT_OF_REACH_S: f32 = 60.0;

pub(crate) struct KnownPlaces {
    items: Vec<Loot>,
    /// Places that she found no way to, and when.
    out_of_reach: Vec<(Vec2, u32)>,
    pub potion_points: PatrolPoints,
    pub generators: PatrolPoints,
    /// The place to crouch in each hiding spot that has one.
    pub hiding_places: PatrolPoints,
}

/// Places that are worth a visit now and then, each with the tick of her last visit.
pub(crate) struct PatrolPoints(Vec<(Vec2, Option<u32>)>);

impl PatrolPoints {
    fn new(places: impl Iterator<Item = Vec2>) -> Self {
        Self(places.map(|at| (at, None)).collect())
    }

    pub fn visit(&mut self, now: u32, is_visited: impl Fn(Vec2) -> bool) {
        for (at, visited) in &mut self.0 {
            if is_visited(*at) {
                *visited = Some(now);
            }
        }
    }

    /// The nearest place that passes a test, of those not visited in the last `again_s`.
    pub fn nearest(&self, from: Vec2, again_s: f32, now: u32, passes: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        let due = self.0.iter().filter(|(_, visited)| visited.is_none_or(|tick| seconds(now - tick) > again_s));
        nearest(from, due.map(|&(at, _)| at).filter(|&at| passes(at)))
    }
}

fn nearest(from: Vec2, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    places.min_by(|one, other| from.distance_squared(*one).total_cmp(&from.distance_squared(*other)))
}

impl KnownPlaces {
    pub fn new(map: &Map, rules: &Rules) -> Self {
        let contents = map.contents();
        let hiding_places = contents.hiding_spots.iter().map(|&spot| map.hiding_place(spot));
        Self {
            items: Vec::new(),
            out_of_reach: Vec::new(),
            potion_points: PatrolPoints::new(contents.potion_points.iter().copied()),
            generators: PatrolPoints::new(contents.generators.iter().map(|generator| generator.at)),
            hiding_places: PatrolPoints::new(hiding_places.filter(|&at| map.is_free(at, rules.body_radius_m))),
        }
    }

    /// Brings what she knows of items up to date with what is in sight.
    pub fn observe(&mut self, view: &View, me: &Me, map: &Map, rules: &Rules, clear: AreaSet, now: u32) {
        let sight = Sight::new(&me.body, Margin::NONE, view.surroundings(map, rules));
        let in_sight = |point| sight.sees(point);
        self.items.retain(|loot| view.items.iter().all(|seen| seen.at != loot.at) && !in_sight(loot.at.metres()));
        self.items.extend(view.items.iter().filter(|loot| map.is_within(clear, loot.at.metres(), 0.0)));
        self.out_of_reach.retain(|&(_, tick)| seconds(now - tick) < OUT_OF_REACH_S);
        self.items.retain(|loot| self.out_of_reach.iter().all(|&(at, _)| at != loot.at.metres()));
        self.potion_points.visit(now, in_sight);
        self.generators.visit(now, in_sight);
    }

    /// The mist never lifts.
    pub fn forget_outside(&mut self, map: &Map, clear: AreaSet) {
        self.items.retain(|loot| map.is_joined_within(loot.at.metres(), clear));
        for patrol_points in [&mut self.potion_points, &mut self.generators, &mut self.hiding_places] {
            patrol_points.0.retain(|&(at, _)| map.is_joined_within(at, clear));
        }
    }

    /// Whatever drew her to that place will not for a while.
    pub fn give_up(&mut self, place: Vec2, now: u32) {
        self.out_of_reach.push((place, now));
        for patrol_points in [&mut self.potion_points, &mut self.generators, &mut self.hiding_places] {
            patrol_points.visit(now, |at| at == place);
        }
    }

    pub fn item_at(&self, place: Vec2) -> Option<Item> {
        self.items.iter().find(|loot| loot.at.metres() == place).map(|loot| loot.item)
    }

    pub fn nearest_item(&self, from: Vec2, is_wanted: impl Fn(Item) -> bool) -> Option<Vec2> {
        nearest(from, self.items.iter().filter(|loot| is_wanted(loot.item)).map(|loot| loot.at.metres()))
    }
}
