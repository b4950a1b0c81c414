//! The map and its fixtures at one tick: where a body may go, and which lines are clear.

use glam::{Vec2, Vec3};
use witch_map::{AreaSet, Barrier, Contact, DOOR_WIDTH_M, Door, Map};

use crate::{Fixtures, Pose, Rules, Spell, SpellKind};

/// The server holds every fixture. A client or a bot holds those in its view, which are all that can matter
/// to its witch's next steps.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub map: &'a Map,
    pub rules: &'a Rules,
    pub fixtures: &'a Fixtures,
    pub tick: u32,
}

impl<'a> Surroundings<'a> {
    pub fn shut_doors(self) -> impl Iterator<Item = Door> + 'a {
        let shut = self.fixtures.doors.iter().filter(move |door| door.is_shut(self.tick));
        shut.filter_map(|door| self.map.contents().doors.get(door.index).copied())
    }

    /// The spells that hold in this tick.
    pub fn spells(self) -> impl Iterator<Item = Spell> + 'a {
        self.fixtures.spells.iter().copied().filter(move |spell| spell.holds(self.tick))
    }

    /// The index of the door that a witch there would open or shut.
    pub fn door_in_reach(self, from: Vec2) -> Option<usize> {
        let doors = self.map.contents().doors.iter().map(|door| (door.at.distance(from), door.at)).enumerate();
        let in_reach = doors
            .filter(|&(_, (distance, at))| distance <= self.rules.door_reach_m && self.map.has_clear_line(from, at));
        in_reach.min_by(|(_, (one, _)), (_, (other, _))| one.total_cmp(other)).map(|(index, _)| index)
    }

    /// The areas that the mist has left.
    pub fn clear_areas(self) -> AreaSet {
        self.fixtures.layout.clear_at(self.tick)
    }

    /// The crystal that a witch there stands by, awake or not.
    pub fn crystal_in_reach(self, from: Vec2) -> Option<Vec2> {
        let nearest = self.fixtures.layout.nearest_crystal(from);
        nearest.filter(|&at| at.distance(from) <= self.rules.tend_reach_m && self.has_clear_line(from, at))
    }

    pub fn can_tend(self, pose: Pose) -> bool {
        self.tick >= self.fixtures.layout.wake_tick(self.rules)
            && self.crystal_in_reach(pose.at).is_some_and(|at| pose.has_ahead(at, self.rules.tend_arc_deg))
    }

    /// Where a body ends up that tries to move.
    pub fn slide(self, from: Vec2, movement: Vec2) -> Vec2 {
        let radius = self.rules.body_radius_m;
        let reach = movement.length() + 2.0 * radius;
        let doors = self.shut_doors().filter(|door| door.at.distance(from) < reach + DOOR_WIDTH_M);
        let cages = self.spells().filter(|spell| spell.is_cage()).filter_map(|cage| {
            let at = cage.at.metres();
            let radius = cage.radius(self.rules);
            ((at.distance(from) - radius).abs() < reach).then_some(Barrier::Ring { at, radius })
        });
        let mut barriers: Vec<_> = doors.map(Barrier::ShutDoor).chain(cages).collect();
        let clear = self.clear_areas();
        if !self.map.is_within(clear, from, reach) {
            let misted = self.map.areas().iter().enumerate().filter(|&(index, _)| !clear.contains(index));
            barriers.extend(misted.map(|(_, area)| Barrier::Area(area.centre)));
        }
        self.map.slide(from, movement, radius, &barriers)
    }

    /// Whether no wall, tall prop or shut door stands between two points.
    pub fn has_clear_line(self, from: Vec2, to: Vec2) -> bool {
        self.map.has_clear_line(from, to) && self.shut_doors().all(|door| door.crossing(from, to).is_none())
    }

    /// How far sight reaches along a unit `direction`, up to `range`.
    pub fn sight_reach(self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        let reach = self.map.sight_reach(from, direction, range);
        reach * self.shut_doors().filter_map(|door| door.crossing(from, from + direction * reach)).fold(1.0, f32::min)
    }

    /// The cage that has one of two points inside it and the other outside.
    pub fn cage_between(self, one: Vec2, other: Vec2) -> Option<Spell> {
        self.spells().filter(|spell| spell.is_cage()).find(|cage| {
            let is_inside = |point| cage.at.metres().distance(point) < cage.radius(self.rules);
            is_inside(one) != is_inside(other)
        })
    }

    /// Whether a point is within `radius` of where a spell landed. Nothing spreads through a wall, and
    /// only slime under a door.
    pub fn reaches(self, spell: Spell, radius: f32, point: Vec2) -> bool {
        let at = spell.at.metres();
        at.distance(point) <= radius
            && if spell.kind == SpellKind::Slime {
                self.map.has_clear_line(at, point)
            } else {
                self.has_clear_line(at, point)
            }
    }

    pub fn is_slimy(self, point: Vec2) -> bool {
        self.spells()
            .any(|spell| spell.kind == SpellKind::Slime && self.reaches(spell, spell.radius(self.rules), point))
    }

    /// Whether a lamp or a fire shows up whatever is there.
    pub fn is_lit(self, point: Vec2) -> bool {
        self.map.is_lamplit(point, self.rules.lamp_share)
            || self
                .spells()
                .any(|spell| spell.kind == SpellKind::Fire && self.reaches(spell, self.rules.fire_light_m, point))
    }

    /// The first prop, shut door or edge of the map in the way of a thrown thing.
    pub(crate) fn throw_contact(self, from: Vec3, movement: Vec3) -> Option<Contact> {
        let (direction, length) = movement.normalize_and_length();
        let (start, end) = (Vec2::new(from.x, from.z), Vec2::new(from.x + movement.x, from.z + movement.z));
        let upright =
            |share: f32, normal: Vec2| Contact { distance: share * length, normal: Vec3::new(normal.x, 0.0, normal.y) };
        let doors = self.shut_doors().filter_map(|door| Some(upright(door.crossing(start, end)?, door.across.perp())));
        let kept_in = end.clamp(Vec2::ZERO, self.map.size());
        let edges = (0..2).filter(|&axis| kept_in[axis] != end[axis]);
        let edges =
            edges.map(|axis| upright((kept_in[axis] - start[axis]) / (end[axis] - start[axis]), Vec2::AXES[axis]));
        let props = self.map.throw_contact(from, direction, length);
        doors.chain(edges).chain(props).min_by(|one, other| one.distance.total_cmp(&other.distance))
    }
}
