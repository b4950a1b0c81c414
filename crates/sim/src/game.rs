//! A match: a private world that is stepped with intents.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use rand::rngs::ChaCha12Rng;
use witch_map::Map;

use crate::{
    Body, Event, Fall, Intent, Logged, Phase, Public, Rules, Seat, SeatSet, Setup, Staging, Stream,
    state::{
        Alive, Chance, Clock, Curse, Falls, Log, MortalWounds, Physique, Potions, Seats, Stage, Trail, Vitals, Will,
        Witch,
    },
    systems,
};

pub struct Match {
    pub(crate) world: World,
    schedule: Schedule,
    seed: u64,
}

impl Match {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut placement = Stream::Placement.seeded(seed);
        let staging = setup.deal(&mut placement);
        Self::open(setup.map().clone(), setup.rules().clone(), seed, staging, placement)
    }

    /// A match that starts from an arranged position, of two witches or more.
    pub fn staged(map: Arc<Map>, rules: Arc<Rules>, seed: u64, staging: Staging) -> Self {
        Self::open(map, rules, seed, staging, Stream::Placement.seeded(seed))
    }

    fn open(map: Arc<Map>, rules: Arc<Rules>, seed: u64, staging: Staging, placement: ChaCha12Rng) -> Self {
        let mut world = World::new();
        let seats = Seat::all(staging.witches.len());
        let witches = seats.clone().zip(&staging.witches).map(|(seat, staged)| {
            let mut body = Body::new(staged.pose, &rules);
            body.potions = staged.potions;
            let vitals = Vitals { health: staged.health.unwrap_or(rules.health), bleed_ticks: None };
            world.spawn((Witch(seat), Alive, Physique(body), vitals, Trail([staged.pose].into()))).id()
        });
        let witches = Seats(witches.collect());
        let everyone: SeatSet = seats.collect();

        let mut log = Log::default();
        log.record(Event::Start {
            players: everyone.count(),
            seed,
            version: env!("CARGO_PKG_VERSION"),
            map: map.name().to_owned(),
            // The rules deal none.
            throwables: 0,
            potions: staging.potions.len(),
        });
        let mut clock = Public { phase: Phase::Intermission, round: 0, ticks_left: 0, alive: everyone };
        systems::rounds::begin_intermission(&mut clock, rules.first_intermission_s, &mut log);

        world.insert_resource(witches);
        world.insert_resource(log);
        world.insert_resource(Clock(clock));
        world.insert_resource(Stage { map, rules });
        world.insert_resource(Chance { curse: Stream::Curse.seeded(seed), placement, ties: Stream::Ties.seeded(seed) });
        world.insert_resource(Curse { current: None, pool: everyone, last: None, staged_draws: staging.draws.into() });
        world.insert_resource(Potions(staging.potions));
        world.init_resource::<MortalWounds>();
        world.init_resource::<Falls>();
        Self { world, schedule: systems::schedule(), seed }
    }

    /// Plays one tick, with intents in seat order. A seat that has none stands still. Once the
    /// match is over, nothing happens.
    pub fn step(&mut self, intents: &[Intent]) {
        if self.winner().is_some() {
            return;
        }
        for seat in self.public().alive.iter() {
            let witch = self.world.resource::<Seats>()[seat];
            if let Some(mut will) = self.world.get_mut::<Will>(witch) {
                will.intent = intents.get(seat.index()).copied().unwrap_or_default();
            }
        }
        self.world.resource_mut::<Log>().tick += 1;
        self.schedule.run(&mut self.world);
    }

    /// It gives away every draw, so it is as secret as the log.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.world.resource::<Log>().tick
    }

    pub fn players(&self) -> usize {
        self.world.resource::<Seats>().0.len()
    }

    pub fn public(&self) -> Public {
        self.world.resource::<Clock>().0
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.public().phase {
            Phase::Over { winner } => Some(winner),
            _ => None,
        }
    }

    /// Everything that has happened. It holds secrets, so it is not for players or bots.
    pub fn log(&self) -> &[Logged] {
        &self.world.resource::<Log>().entries
    }

    /// How each round so far has ended. It holds secrets, like the log.
    pub fn falls(&self) -> &[Fall] {
        &self.world.resource::<Falls>().0
    }

    pub fn map(&self) -> &Map {
        &self.world.resource::<Stage>().map
    }

    pub fn rules(&self) -> &Rules {
        &self.world.resource::<Stage>().rules
    }

    /// The events of the last tick that was played.
    pub(crate) fn latest_events(&self) -> impl Iterator<Item = &Event> {
        let (log, tick) = (self.log(), self.tick());
        log[log.partition_point(|entry| entry.tick < tick)..].iter().map(|entry| &entry.event)
    }

    pub(crate) fn witch<C: Component>(&self, seat: Seat) -> &C {
        self.world.get(self.world.resource::<Seats>()[seat]).expect("a witch keeps her components, even when out")
    }
}
