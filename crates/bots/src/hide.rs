//! Hiding spots: an innocent crouches in them, and the Cursed One feels about in them.

use glam::Vec2;
use rand::RngExt;
use witch_sim::{Me, Phase, View, seconds, ticks};

use crate::{Bot, Goal};

/// She goes no farther than this to hide.
const NEAR_M: f32 = 20.0;
/// She looks for a place this long before the curse falls.
const LAST_OF_TRUCE_S: f32 = 8.0;
/// A spot that she has searched is not worth another visit for this long.
const SEARCHED_S: f32 = 30.0;
/// How far she goes out of her way to search a spot: along the scent, and in any other direction.
const ALONG_SCENT_M: f32 = 14.0;
const ASIDE_M: f32 = 4.0;

impl Bot {
    pub(crate) fn hide(&mut self, view: &View, me: &Me) -> Option<Goal> {
        let now = self.memory.now;
        let is_time = view.public.phase == Phase::Survival || seconds(view.public.ticks_left) < LAST_OF_TRUCE_S;
        match self.goal {
            Goal::Hide { until, .. } if is_time && now < until => return Some(self.goal),
            _ if !is_time || !self.temper.shy || now < self.next_hide => return None,
            _ => {}
        }
        let here = me.body.pose.at;
        let is_taken = |spot: Vec2| self.memory.glimpses(5.0).any(|witch| witch.pose.at.distance(spot) < 6.0);
        let at = self.nearest_spot(here, |_, spot| here.distance(spot) < NEAR_M && !is_taken(spot))?;
        let until = now + ticks(self.random.random_range(15.0..35.0));
        self.next_hide = until + ticks(self.random.random_range(15.0..40.0));
        Some(Goal::Hide { at, until })
    }

    /// The next spot to walk into. Whoever is in it is touched, and so found.
    pub(crate) fn spot_to_search(&mut self, me: &Me) -> Option<Vec2> {
        let (here, scent) = (me.body.pose.at, me.scent.map(Vec2::from_angle));
        loop {
            let spot = self.nearest_spot(here, |index, spot| {
                let (direction, distance) = (spot - here).normalize_and_length();
                let is_on_scent = scent.is_some_and(|scent| scent.dot(direction) > 0.8);
                distance < if is_on_scent { ALONG_SCENT_M } else { ASIDE_M }
                    && self.memory.searched[index].is_none_or(|tick| self.memory.seconds_since(tick) > SEARCHED_S)
            })?;
            if here.distance(spot) > self.rules.body_radius_m && self.map.connects(here, spot) {
                return Some(spot);
            }
            self.mark_searched(spot);
        }
    }

    pub(crate) fn mark_searched(&mut self, at: Vec2) {
        for (spot, searched) in self.map.contents().hiding_spots.iter().zip(&mut self.memory.searched) {
            if spot.contains(at) {
                *searched = Some(self.memory.now);
            }
        }
    }

    /// The place to crouch in the nearest spot that has one, and passes a test of its index and place.
    fn nearest_spot(&self, from: Vec2, passes: impl Fn(usize, Vec2) -> bool) -> Option<Vec2> {
        let spots = self.map.contents().hiding_spots.iter().map(|&spot| self.map.hiding_place(spot)).enumerate();
        let fit = spots.filter(|&(index, at)| passes(index, at) && self.map.is_free(at, self.rules.body_radius_m));
        fit.map(|(_, at)| at).min_by(|one, other| from.distance(*one).total_cmp(&from.distance(*other)))
    }
}
