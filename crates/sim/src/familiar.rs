//! What a ghost who stays at the party is shown, and can do.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Place, Seat, Surroundings};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Familiar {
    /// The witch whom she floats near. She is always in the view.
    pub backs: Seat,
    pub ticks_until_trick: u32,
    /// The other familiars in sight, each with the witch whom that one floats near.
    pub others: Vec<(Seat, Seat)>,
}

/// The rules ignore one that cannot be done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FamiliarDeed {
    /// Only in a truce.
    Back(Seat),
    /// Footsteps begin at that place. Books or a door are those in her reach that are nearest to it.
    Trick(Trick, Place),
    /// She is a familiar no more, for the rest of the match.
    SeeAll,
}

/// People script against these names: add to them, and change none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trick {
    Footsteps,
    Books,
    Door,
}

impl Trick {
    pub const ALL: [Self; 3] = [Self::Footsteps, Self::Books, Self::Door];

    /// The index in the map and the place of the stack or the door that a familiar at `from` would work, aiming `at` a place.
    pub fn fixture(self, from: Vec2, at: Vec2, around: Surroundings) -> Option<(usize, Vec2)> {
        let contents = around.map.contents();
        let stacks = around.fixtures.book_stacks.iter().filter(|stack| self == Self::Books && !stack.toppled);
        let stacks = stacks.filter_map(|stack| Some((stack.index, *contents.book_stacks.get(stack.index)?)));
        let doors = around.fixtures.doors.iter().filter(|door| self == Self::Door && door.swings_until.is_none());
        let doors = doors.filter_map(|door| Some((door.index, contents.doors.get(door.index)?.at)));
        let in_reach = stacks.chain(doors).filter(|(_, place)| place.distance(from) <= around.rules.familiar_sight_m);
        in_reach.min_by(|(_, one), (_, other)| one.distance_squared(at).total_cmp(&other.distance_squared(at)))
    }
}
