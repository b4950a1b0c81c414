//! What a bot does once she is out: she backs a witch, and draws others away from her.

use glam::Vec2;
use rand::{RngExt, seq::IteratorRandom};
use witch_sim::{FamiliarDeed, Phase, Seat, Sighting, TICKS_PER_S, Trick, View};

use crate::Bot;

/// How far beyond someone a trick is played, to turn her from the backed witch.
const BEYOND_M: f32 = 3.0;
/// Books or a door serve if they are this near to that place.
const NEAR_ENOUGH_M: f32 = 8.0;

impl Bot {
    /// A familiar thinks once a second.
    pub fn is_familiars_turn(seat: Seat, tick: u32) -> bool {
        tick % TICKS_PER_S == u32::from(seat.0) % TICKS_PER_S
    }

    pub(crate) fn act_as_familiar(&mut self, view: &View) -> Option<FamiliarDeed> {
        let familiar = view.familiar.as_ref()?;
        if view.public.phase == Phase::Intermission {
            let is_new_round = std::mem::replace(&mut self.backed_in_round, view.public.round) != view.public.round;
            return view.public.alive.iter().filter(|_| is_new_round).choose(&mut self.random).map(FamiliarDeed::Back);
        }
        let backed = view.witches.iter().find(|witch| witch.seat == familiar.backs)?.pose.at;
        let distance = |witch: &&Sighting| witch.pose.at.distance_squared(backed);
        let others = view.witches.iter().filter(|witch| witch.seat != familiar.backs);
        let nearest = others.min_by(|one, other| distance(one).total_cmp(&distance(other)))?.pose.at;
        if familiar.ticks_until_trick > 0 || !self.random.random_bool(self.habits.mischief.into()) {
            return None;
        }
        let beyond = nearest + (nearest - backed).normalize_or(Vec2::X) * BEYOND_M;
        let is_at_hand = |trick: &Trick| {
            let fixture = trick.fixture(backed, beyond, view.surroundings(&self.map, &self.rules));
            fixture.is_some_and(|(_, at)| at.distance(beyond) < NEAR_ENOUGH_M)
        };
        let trick = [Trick::Books, Trick::Door].into_iter().find(is_at_hand).unwrap_or(Trick::Footsteps);
        Some(FamiliarDeed::Trick(trick, beyond.into()))
    }
}
