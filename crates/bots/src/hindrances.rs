//! What a route does not know of: shut doors, cages and fires.

use glam::Vec2;
use witch_sim::{Action, Deed, Intent, Me, Pace, Phase, SpellKind, View, ticks};

use crate::{Bot, Goal};

/// How far ahead she looks for bars, and how wide a berth she gives a fire.
const BERTH_M: f32 = 0.7;
/// Over a network she sees a door move late, and a second try would shut it again.
const BETWEEN_DOORS_S: f32 = 1.2;

impl Bot {
    /// Amends a step that would take her into something.
    pub(crate) fn mind_hindrances(&mut self, intent: Intent, view: &View, me: &Me) -> Intent {
        let (map, rules) = (self.map.clone(), self.rules.clone());
        let (around, here) = (view.surroundings(&map, &rules), me.body.pose.at);
        let (direction, ahead) =
            (intent.heading.normalize_or_zero(), here + intent.heading.normalize_or_zero() * BERTH_M);
        let skirt = |centre: Vec2| {
            let tangent = (here - centre).normalize_or(Vec2::X).perp();
            Intent { heading: tangent * tangent.dot(direction).signum(), ..intent }
        };

        for fire in
            around.spells().filter(|spell| spell.kind == SpellKind::Fire && view.public.phase == Phase::Survival)
        {
            let (at, radius) = (fire.at.metres(), rules.fire_radius_m + rules.body_radius_m);
            if around.reaches(fire, radius, here) {
                return Intent { heading: (here - at).normalize_or(Vec2::X), pace: Pace::Run, ..intent };
            }
            if around.reaches(fire, radius, ahead) {
                return skirt(at);
            }
        }
        if let Some(cage) = around.cage_between(here, ahead) {
            let is_parted = |there| around.cage_between(here, there).is_some();
            let is_inside = here.distance(cage.at.metres()) < cage.radius(&rules);
            let must_pass =
                is_inside || matches!(self.goal, Goal::Attack { .. }) && self.route.aim().is_some_and(is_parted);
            if !must_pass && !self.route.aim().is_some_and(is_parted) {
                return skirt(cage.at.metres());
            }
            self.route.halt();
            // A blow at the bars would pick anyone on her side of them first.
            let is_alone = view
                .witches
                .iter()
                .all(|witch| is_parted(witch.pose.at) || witch.pose.at.distance(here) > rules.blow_reach_m + 0.5);
            let is_whole = matches!(cage.kind, SpellKind::Cage { health: 1.. });
            let strikes = must_pass && is_alone && is_whole && me.body.pose.has_ahead(ahead, 30.0);
            return Intent {
                face: Some(direction.to_angle()),
                deed: strikes.then_some(Deed::Strike),
                ..Intent::default()
            };
        }
        let in_her_way = around.door_in_reach(here).filter(|&index| {
            view.fixtures.doors.iter().any(|door| door.index == index && !door.open && door.swings_until.is_none())
                && map.contents().doors[index].crossing(here, here + direction * rules.door_reach_m).is_some()
        });
        if in_her_way.is_some() && self.memory.now >= self.next_door && me.body.action == Action::Idle {
            self.next_door = self.memory.now + ticks(BETWEEN_DOORS_S);
            return Intent { deed: Some(Deed::Door), ..intent };
        }
        intent
    }
}
