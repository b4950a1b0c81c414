//! Where on a map the living are while the curse is abroad, and where they go out.

use glam::{UVec2, Vec2};
use witch_map::Map;
use witch_sim::{Match, Phase};

const TICKS_PER_SAMPLE: u32 = 6;

/// Counts for each square metre, row by row.
pub struct Heat {
    size: UVec2,
    pub visits: Vec<u32>,
    pub deaths: Vec<u32>,
}

impl Heat {
    pub fn over(map: &Map) -> Self {
        let size = map.size().as_uvec2();
        let nothing = vec![0; size.element_product() as usize];
        Self { size, visits: nothing.clone(), deaths: nothing }
    }

    /// Call after each tick.
    pub fn watch(&mut self, game: &Match) {
        let cell = |at: Vec2| at.as_uvec2().min(self.size - 1).dot(UVec2::new(1, self.size.x)) as usize;
        if game.tick().is_multiple_of(TICKS_PER_SAMPLE) && game.public().phase == Phase::Survival {
            for seat in game.public().alive.iter() {
                self.visits[cell(game.place_of(seat))] += 1;
            }
        }
        for fall in game.latest_falls() {
            self.deaths[cell(game.place_of(fall.player))] += 1;
        }
    }

    pub fn add(&mut self, more: &Self) {
        for (sums, counts) in [(&mut self.visits, &more.visits), (&mut self.deaths, &more.deaths)] {
            for (sum, count) in sums.iter_mut().zip(counts) {
                *sum = sum.saturating_add(*count);
            }
        }
    }
}
