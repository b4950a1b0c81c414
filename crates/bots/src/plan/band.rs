//! Keeping company: a band moves in the truce, and stands facing inwards while the curse is abroad.

use glam::Vec2;
use witch_sim::{Me, Pace, View};

use crate::{Bot, Style, goal::Goal};

/// How far beyond where she would back away she sets off after her leader, and stops.
const LEFT_BEHIND_M: f32 = 2.6;
const CAUGHT_UP_M: f32 = 1.0;
/// She runs after her leader from this far.
const FAR_BEHIND_M: f32 = 14.0;
/// She takes a companion to be where last seen for this long.
const STILL_THERE_S: f32 = 12.0;

impl Bot {
    /// Two can pincer a third who turns on them, but one alone with the Cursed One is lost, and in a
    /// crowd someone is always at her back. So she stays for the round only in a trio, or with those who
    /// cannot be cursed. Where the dying grip, any crowd will do.
    pub(super) fn is_band_safe(&self) -> bool {
        let companions = self.company.companions;
        let unknown = companions.iter().filter(|&seat| !self.suspicion.is_cleared(seat)).count();
        self.company.is_trio() || self.rules.grip && self.company.is_full() || companions.count() > 0 && unknown == 0
    }

    /// She walks away from companions who make no safe band, while there is time.
    pub(super) fn leave_band(&mut self, view: &View, me: &Me) -> Option<Goal> {
        if !self.is_curse_near(view)
            || self.is_band_safe()
            || self.style == Style::Stalker && self.company.call.is_none()
        {
            return None;
        }
        let here = me.body.pose.at;
        let other = self.memory.nearest(here, 3.0, |witch| self.company.companions.contains(witch.seat))?;
        self.company.call = None;
        if here.distance(other.pose.at) > self.habits.company_m + 1.0 {
            self.company.part_from(other.seat);
            return None;
        }
        Some(self.retreat(me, &other, Pace::Walk))
    }

    pub(super) fn follow(&mut self, me: &Me) -> Option<Goal> {
        let call = self.company.call?;
        let here = me.body.pose.at;
        let leader = call.caller.and_then(|seat| self.memory.glimpse(seat, f32::INFINITY));
        let to = leader.map_or(call.at, |leader| leader.pose.at);
        let distance = here.distance(to);
        if let Some(detour) = self.fetch(me, self.habits.detour_m) {
            return Some(detour);
        }
        let is_in_sight = call.caller.is_some_and(|seat| self.memory.glimpse(seat, 1.5).is_some());
        let near_enough_m = match self.goal {
            _ if !is_in_sight => 1.5,
            Goal::Travel { .. } => self.habits.companion_m + CAUGHT_UP_M,
            _ => self.habits.companion_m + LEFT_BEHIND_M,
        };
        Some(match distance {
            _ if distance < near_enough_m && is_in_sight => Goal::Hold { facing: self.band_centre().unwrap_or(to) },
            _ if distance < near_enough_m => {
                // She has come to where her leader was, and lost her.
                self.company.call = None;
                return None;
            }
            ..FAR_BEHIND_M => Goal::Travel { to, pace: Pace::Walk },
            _ => Goal::Travel { to, pace: self.fastest_pace(me, 1.0) },
        })
    }

    /// In the truce she looks for company. With a trio she stays put for the round, and without one she lies low.
    pub(super) fn lead(&mut self, view: &View, me: &Me) -> Option<Goal> {
        if self.is_curse_near(view) {
            let post = self.band_centre().filter(|_| self.is_band_safe()).map(|facing| Goal::Hold { facing });
            return post.or_else(|| self.hide(view, me));
        }
        let here = me.body.pose.at;
        let stranger = self.memory.nearest(here, 1.0, |witch| !self.company.companions.contains(witch.seat));
        if let Some(stranger) =
            stranger.filter(|it| here.distance(it.pose.at) > self.rules.voice_m * 0.8 && self.would_call(me))
        {
            return Some(Goal::Travel { to: stranger.pose.at, pace: Pace::Walk });
        }
        let seeks_company = !self.company.is_full() && !self.needs_supplies(view, me);
        seeks_company.then(|| self.fetch(me, self.habits.detour_m).unwrap_or_else(|| self.wander(view, me)))
    }

    /// The huddler stands by whoever has the most company, and looks for some at the crystal.
    pub(super) fn huddle(&self, me: &Me) -> Option<Goal> {
        if self.style != Style::Huddler || self.clear != self.layout.clear_after_draw {
            return None;
        }
        let here = me.body.pose.at;
        let seen = self.memory.glimpses(STILL_THERE_S / 4.0).max_by_key(|witch| self.band_of(witch).count());
        let to = seen.map(|witch| witch.pose.at).or_else(|| self.layout.nearest_crystal(here))?;
        let is_there = here.distance(to) < self.habits.companion_m + CAUGHT_UP_M + 1.0;
        let can_tend = self.layout.nearest_crystal(here).is_some_and(|at| at.distance(to) < self.habits.witness_m)
            && !me.body.is_warded(&self.rules);
        (!can_tend).then_some(if is_there { Goal::Hold { facing: to } } else { Goal::Travel { to, pace: Pace::Walk } })
    }

    /// The middle of her companions.
    fn band_centre(&self) -> Option<Vec2> {
        let seen = self.company.companions.iter().filter_map(|seat| self.memory.glimpse(seat, STILL_THERE_S));
        let (sum, count) = seen.fold((Vec2::ZERO, 0.0), |(sum, count), witch| (sum + witch.pose.at, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }
}
