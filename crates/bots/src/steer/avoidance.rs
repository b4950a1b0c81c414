//! What a route does not know of: shut doors, cages and fires.

use glam::Vec2;
use witch_sim::{Action, Deed, DoorState, Intent, Me, Pace, Phase, SpellKind, View, ticks};

use crate::{Bot, goal::Goal};

/// How far ahead she looks for bars, and how wide a berth she gives a fire.
const CLEARANCE_M: f32 = 0.7;
/// Over a network she sees a door move late, and a second try would shut it again.
const BETWEEN_DOORS_S: f32 = 1.2;
/// She keeps to her side of a cage or a fire until it has not been in her way for this long.
const DETOUR_S: f32 = 1.5;

#[derive(Default)]
pub(crate) struct Detour {
    /// The side that she goes round by: 1 or -1, or 0 until she has chosen.
    side: f32,
    has_turned_back: bool,
    tick: u32,
}

impl Bot {
    /// Amends a step that would take her into something.
    pub(crate) fn avoid_obstacles(&mut self, intent: Intent, view: &View, me: &Me) -> Intent {
        let map = self.map.clone();
        let rules = self.rules.clone();
        let around = view.surroundings(&map, &rules);
        let here = me.body.pose.at;
        let direction = intent.heading.normalize_or_zero();
        let ahead = here + direction * CLEARANCE_M;
        for fire in
            around.spells().filter(|spell| spell.kind == SpellKind::Fire && view.public.phase == Phase::Survival)
        {
            let at = fire.at.metres();
            let radius = rules.fire_radius_m + rules.body_radius_m;
            if around.reaches(fire, radius, here) {
                let out = (here - at).normalize_or(Vec2::X);
                let mut ways = [0.0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4]
                    .map(|swerve| Vec2::from_angle(swerve).rotate(out))
                    .into_iter();
                let heading = ways.find(|&way| map.has_straight_way(here, here + way * radius, rules.body_radius_m));
                return Intent { heading: heading.unwrap_or(out), pace: Pace::Run, ..intent };
            }
            if around.reaches(fire, radius, ahead) {
                return Intent { heading: self.steer_round(here, at, direction).unwrap_or_default(), ..intent };
            }
        }
        if let Some(cage) = around.cage_between(here, ahead) {
            let is_parted = |there| around.cage_between(here, there).is_some();
            let is_inside = here.distance(cage.at.metres()) < cage.radius(&rules);
            let is_aim_parted = self.route.aim().is_some_and(is_parted);
            if !is_inside
                && !is_aim_parted
                && let Some(heading) = self.steer_round(here, cage.at.metres(), direction)
            {
                return Intent { heading, ..intent };
            }
            self.route.halt();
            // A blow at the bars would pick anyone on her side of them first, and turn her back on them.
            let is_near = |at: Vec2| !is_parted(at) && at.distance(here) < 2.0 * rules.blow_reach_m;
            let must_pass = is_inside || matches!(self.goal, Goal::Attack { .. });
            if !must_pass || view.witches.iter().any(|witch| is_near(witch.pose.at)) {
                return Intent { heading: Vec2::ZERO, ..intent };
            }
            let strikes = matches!(cage.kind, SpellKind::Cage { health: 1.. }) && me.body.pose.has_ahead(ahead, 30.0);
            return Intent {
                face: Some(direction.to_angle()),
                deed: strikes.then_some(Deed::Strike),
                ..Intent::default()
            };
        }
        let is_in_her_way = |door: &DoorState| {
            !door.open
                && door.swings_until.is_none()
                && map
                    .contents()
                    .doors
                    .get(door.index)
                    .is_some_and(|it| it.crossing(here, here + direction * rules.door_reach_m).is_some())
                && around.door_in_reach(here) == Some(door.index)
        };
        if view.fixtures.doors.iter().any(is_in_her_way)
            && self.memory.now >= self.next_door
            && me.body.action == Action::Idle
        {
            self.next_door = self.memory.now + ticks(BETWEEN_DOORS_S);
            return Intent { deed: Some(Deed::Door), ..intent };
        }
        intent
    }

    /// The heading that takes her round a cage or a fire. She keeps to one side,
    /// tries the other when that is barred, and then waits.
    fn steer_round(&mut self, here: Vec2, centre: Vec2, direction: Vec2) -> Option<Vec2> {
        let tangent = (here - centre).normalize_or(Vec2::X).perp();
        let now = self.memory.now;
        if self.memory.seconds_since(self.detour.tick) > DETOUR_S || self.detour.side == 0.0 {
            self.detour = Detour { side: tangent.dot(direction).signum(), has_turned_back: false, tick: now };
        }
        self.detour.tick = now;
        self.route.reset_stuck_timer();
        let is_open =
            |side: f32| self.map.has_straight_way(here, here + tangent * side * CLEARANCE_M, self.rules.body_radius_m);
        if !is_open(self.detour.side) && !self.detour.has_turned_back {
            self.detour.side = -self.detour.side;
            self.detour.has_turned_back = true;
        }
        is_open(self.detour.side).then_some(tangent * self.detour.side)
    }
}
