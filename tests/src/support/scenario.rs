//! A rule's test should read like the rule: a tiny map, placed witches, scripted intents, an outcome.
//!
//! Its rules are the classic ones, so a test names each of the party's rules that it needs.

use std::sync::Arc;

use glam::Vec2;

use witch_map::{BLOCK_M, Map};
use witch_sim::{Item, Pose, Rules, Seat, Staged, Staging};

use super::maps;
pub use super::play::Play;

pub type Name = &'static str;

pub const ADA: Name = "Ada";
pub const BEA: Name = "Bea";
pub const CORA: Name = "Cora";
pub const DOT: Name = "Dot";

pub const EAST: Vec2 = Vec2::X;
pub const WEST: Vec2 = Vec2::NEG_X;
pub const SOUTH: Vec2 = Vec2::Y;
pub const NORTH: Vec2 = Vec2::NEG_Y;

/// From the tick in which a blow begins to the tick in which it lands, by the default rules.
pub const WIND_UP_TICKS: u32 = 8;

/// Positions in a scenario are measured from the middle of its map, like those in a block.
pub const MIDDLE: Vec2 = Vec2::splat(BLOCK_M / 2.0);

#[derive(Clone, Default)]
pub struct Scenario {
    objects: String,
    rules: Vec<String>,
    seed: u64,
    witches: Vec<(Name, Staged)>,
    items: Vec<(Item, Vec2)>,
    draws: Vec<Name>,
    crystal: Option<Vec2>,
    more_areas: usize,
}

impl Scenario {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn witch(mut self, name: Name, at: (f32, f32), facing: Vec2) -> Self {
        self.witches.push((name, Staged::at(Pose { at: MIDDLE + Vec2::from(at), facing: facing.to_angle() })));
        self
    }

    /// Adds witches who stand well out of the way, along the south edge.
    pub fn bystanders(self, names: &[Name]) -> Self {
        (0..)
            .zip(names)
            .fold(self, |scenario, (index, name)| scenario.witch(name, (-22.0 + 2.0 * index as f32, 22.0), SOUTH))
    }

    /// For the witch who was added last.
    pub fn with_health(mut self, health: f32) -> Self {
        self.witches.last_mut().unwrap().1.health = Some(health);
        self
    }

    /// For the witch who was added last.
    pub fn carrying(mut self, items: &[Item]) -> Self {
        self.witches.last_mut().unwrap().1.inventory = items.iter().copied().collect();
        self
    }

    /// For the witch who was added last.
    pub fn with_potions(self, potions: usize) -> Self {
        self.carrying(&vec![Item::Potion; potions])
    }

    pub fn item(mut self, item: Item, at: (f32, f32)) -> Self {
        self.items.push((item, MIDDLE + Vec2::from(at)));
        self
    }

    pub fn potion(self, at: (f32, f32)) -> Self {
        self.item(Item::Potion, at)
    }

    /// Turns the crystal on, without its summons, and has it rise there in every round.
    pub fn crystal(self, at: (f32, f32)) -> Self {
        Self { crystal: Some(MIDDLE + Vec2::from(at)), ..self.rules("crystal: true, summons: false") }
    }

    /// Repeats its area eastwards, until there are so many.
    pub fn areas(self, count: usize) -> Self {
        Self { more_areas: count - 1, ..self }
    }

    /// Lays one surface over the whole map.
    pub fn ground(self, surface: &str) -> Self {
        self.object(&format!("Patch(surface: {surface}, zone: Rect(at: (0, 0), size: (48, 48)))"))
    }

    /// A wall from north to south at `east`, with a shut door in the middle of it.
    pub fn door(self, east: f32) -> Self {
        self.wall((east, -8.0), (east, -1.0))
            .wall((east, 1.0), (east, 8.0))
            .object(&format!("Door(at: ({east}, 0), turn: 90)"))
    }

    pub fn wall(self, from: (f32, f32), to: (f32, f32)) -> Self {
        self.object(&format!(r#"Wall(prop: "wall", along: [{from:?}, {to:?}])"#))
    }

    /// Any line of a block file.
    pub fn object(mut self, line: &str) -> Self {
        self.objects += &format!("{line},");
        self
    }

    /// Changes rules, as in `"bleed_s: 1"`. A later change outweighs an earlier one.
    pub fn rules(mut self, changes: &str) -> Self {
        self.rules.push(changes.into());
        self
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Forces the next draw. Later draws are by chance.
    pub fn curse(mut self, name: Name) -> Self {
        self.draws.push(name);
        self
    }

    /// Runs the script from the first draw, once in each seat order.
    pub fn play(&self, mut script: impl FnMut(&mut Play)) {
        self.play_from_start(|play| {
            play.until_draw();
            script(play);
        });
    }

    /// Runs the script from the first tick, once in each seat order.
    pub fn play_from_start(&self, mut script: impl FnMut(&mut Play)) {
        let reversed = Self { witches: self.witches.iter().rev().copied().collect(), ..self.clone() };
        script(&mut self.begin());
        script(&mut reversed.begin());
    }

    /// With the seats in the order that the witches were added.
    pub fn begin(&self) -> Play {
        let (map, rules, staging) = self.stage();
        Play::new(map, rules, self.seed, staging, self.names())
    }

    pub fn stage(&self) -> (Arc<Map>, Arc<Rules>, Staging) {
        let witches = self.witches.iter().map(|&(_, staged)| staged).collect();
        let draws = self.draws.iter().map(|name| seat_of(&self.names(), name)).collect();
        (
            maps::in_a_row(&self.objects, 1 + self.more_areas),
            self.rules.iter().fold(super::classic(""), |rules, changes| super::changed(&rules, changes)).into(),
            Staging { witches, items: self.items.clone(), draws, crystal: self.crystal },
        )
    }

    fn names(&self) -> Vec<Name> {
        self.witches.iter().map(|&(name, _)| name).collect()
    }
}

pub(super) fn seat_of(names: &[Name], name: Name) -> Seat {
    Seat(names.iter().position(|&known| known == name).unwrap_or_else(|| panic!("{name} is not in the scenario")) as u8)
}

#[test]
fn a_scenario_is_played_in_both_seat_orders_and_reports_its_seed_and_log() {
    let mut reports = Vec::new();
    Scenario::new().bystanders(&[ADA, BEA]).curse(BEA).seed(41).play(|play| reports.push(play.report()));
    assert!(reports[0].starts_with(r#"seed 41, seats ["Ada", "Bea"]"#) && reports[0].contains(r#""player":1"#));
    assert!(reports[1].starts_with(r#"seed 41, seats ["Bea", "Ada"]"#) && reports[1].contains(r#""player":0"#));
}
