//! Closing in, striking and parrying.

use glam::Vec2;
use witch_sim::{Action, Deed, Gait, Intent, Me, Pace, Phase, Sighting, View, ticks};

use crate::{Bot, goal::Approach, mind::Belief};

/// Slower than this share of her pace she stops, or she would walk on the spot and never rest.
const LEAST_THROTTLE: f32 = 0.15;

impl Bot {
    pub(super) fn attack(&mut self, me: &Me, victim: &Sighting, approach: Approach) -> Intent {
        let here = me.body.pose.at;
        let there = victim.pose.at;
        let reach = self.rules.blow_reach_m;
        let is_behind = victim.pose.has_behind(here, self.rules.backstab_arc_deg * 0.9);
        let is_faced = victim.pose.has_ahead(here, self.rules.blow_arc_deg);
        let is_stunned = matches!(victim.action, Action::Stunned(_));
        let ally = self.ally(victim).filter(|_| matches!(approach, Approach::Pincer | Approach::Ready));
        let is_joined = ally.is_some_and(|ally| ally.pose.at.distance(there) < reach * 1.3);
        let awaits_ally = is_faced && !is_joined && ally.is_some_and(|ally| self.memory.is_approaching(&ally, there));
        let is_unaware = is_stunned || !victim.pose.has_ahead(here, self.rules.cone_deg + 30.0);
        let way_round = self.way_round(me, victim).filter(|_| {
            !is_behind && approach != Approach::AtOnce && (is_unaware || !is_faced && approach != Approach::HeadOn)
        });
        let can_get_round = way_round.is_some() && victim.gait != Gait::Run;
        let is_the_moment = match approach {
            Approach::HeadOn => is_behind || !can_get_round,
            Approach::FromBehind => is_behind,
            Approach::AtOnce => true,
            Approach::Pincer => is_behind || is_faced && !is_stunned || is_joined,
            Approach::Ready => matches!(victim.action, Action::Striking(_)),
        };
        let deed = (is_the_moment && self.can_hit(me, victim)).then_some(Deed::Strike);

        let to = way_round.filter(|_| can_get_round);
        let distance = here.distance(there);
        let blows = if distance < self.habits.sprint_m || !self.is_hunting { 1.0 } else { 2.0 };
        // The gap between the two keeps her from changing gait every few steps.
        let is_close = distance < reach * if me.body.gait == Gait::Run { 0.7 } else { 0.9 };
        let can_walk = is_close && to.is_none() && victim.gait != Gait::Run;
        let intent = self.go(me, to.unwrap_or(there), if can_walk { Pace::Walk } else { self.fastest_pace(me, blows) });
        // She slows as she closes, and does not tread on her victim's heels. One who is faced waits
        // farther off for her ally.
        let stop_m = if awaits_ally || approach == Approach::Ready && is_faced { 1.6 * reach } else { 0.6 * reach };
        let throttle = if to.is_some() { 1.0 } else { ((distance - stop_m) / (0.25 * reach)).clamp(0.0, 1.0) };
        if throttle < 1.0 {
            self.route.halt();
            // A blow reaches over a fence that she would only push against.
            if throttle < LEAST_THROTTLE || !self.map.has_straight_way(here, there, self.rules.body_radius_m) {
                return Intent { deed, ..Intent::default() };
            }
        }
        Intent { deed, heading: intent.heading * throttle, ..intent }
    }

    fn can_hit(&self, me: &Me, victim: &Sighting) -> bool {
        let pose = me.body.pose;
        let arc_deg = self.rules.blow_arc_deg;
        let distance = pose.at.distance(victim.pose.at);
        // A blow picks whoever is nearest, and an innocent must not hit another.
        let is_in_the_way = |other: Sighting| {
            other.seat != victim.seat
                && !matches!(other.action, Action::Gripping(_))
                && pose.at.distance(other.pose.at) < distance + self.rules.body_radius_m
                && pose.has_ahead(other.pose.at, arc_deg * 1.2)
        };
        me.body.can_strike(&self.rules)
            && distance < self.rules.blow_reach_m * 0.92 * self.reach_as_judged
            && pose.has_ahead(victim.pose.at, arc_deg * 0.8)
            && self.memory.glimpse(victim.seat, 0.0).is_some()
            && (self.is_hunting || !self.memory.glimpses(0.5).any(is_in_the_way))
    }

    /// The next place on a circle round her victim, towards her back.
    fn way_round(&self, me: &Me, victim: &Sighting) -> Option<Vec2> {
        let here = me.body.pose.at;
        let there = victim.pose.at;
        let (out, distance) = (here - there).normalize_and_length();
        let radius = self.rules.blow_reach_m * 0.7;
        let turn = out.angle_to(-victim.pose.forward());
        let most = (radius / distance).min(1.0).acos().max(0.9);
        let to = there + Vec2::from_angle(turn.clamp(-most, most)).rotate(out) * radius;
        (distance < self.habits.sprint_m && self.map.has_straight_way(here, to, self.rules.body_radius_m)).then_some(to)
    }

    /// She strikes as her suspect comes into reach, expecting a blow. Only the quickest can wait to see its wind-up.
    pub(crate) fn parry(&self, view: &View, me: &Me) -> Option<Deed> {
        let rules = &self.rules;
        let here = me.body.pose.at;
        if view.public.phase != Phase::Survival {
            return None;
        }
        let suspect = self.suspicion.believed(&self.memory);
        let is_expected = |witch: &Sighting| {
            let is_suspect =
                suspect.is_some_and(|it| it.seat == witch.seat && (it.belief == Belief::Sure || self.round.brave));
            is_suspect && !self.is_hunting && witch.action == Action::Idle && self.memory.is_approaching(witch, here)
        };
        let is_seen = |witch: &Sighting| {
            let wound_up = |left| ticks(rules.blow_wind_up_s).saturating_sub(left);
            matches!(witch.action, Action::Striking(left @ 2..) if wound_up(left) >= ticks(self.wits.reaction_s))
        };
        let mut facing_her = self.memory.glimpses(0.0).filter(|witch| witch.pose.has_ahead(here, rules.blow_arc_deg));
        facing_her
            .any(|witch| (is_expected(&witch) || is_seen(&witch)) && self.can_hit(me, &witch))
            .then_some(Deed::Strike)
    }
}
