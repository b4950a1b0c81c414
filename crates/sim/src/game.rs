//! A match: a private world that is stepped with intents.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use glam::Vec2;
use rand::rngs::ChaCha12Rng;
use witch_map::Map;

use crate::{
    Body, BookStack, CHAT_LINES_PER_WINDOW, DoorState, Event, Fall, FamiliarDeed, Fixtures, Intent, Logged, Phase,
    Public, RoundLayout, Rules, Seat, SeatSet, Setup, Sighting, Speech, Staging, Stream, Surroundings,
    state::{
        Alive, Arena, BodyComponent, Clock, Cover, Curse, Fallen, Falls, FalseSteps, Fires, FixtureState, Ghost,
        GroundItem, GroundItems, Harms, Log, Missiles, MortalWounds, Now, PoseHistory, RandomStreams, Seats,
        StagedCrystal, TickEvents, TickInput, Vitals, Voice, Witch,
    },
    systems,
    tracks::Tracks,
};

pub struct Match {
    pub(crate) world: World,
    schedule: Schedule,
    /// A copy of `Seats`.
    witches: Vec<Entity>,
    /// How each living witch looks, and whether she is hidden. Views would otherwise look that up for every pair of them.
    pub(crate) appearances: Vec<(Sighting, bool)>,
    seed: u64,
}

impl Match {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut placement = Stream::Placement.seeded(seed);
        let staging = setup.random_staging(&mut placement);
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
            body.inventory = staged.inventory;
            let vitals = Vitals { health: staged.health.unwrap_or(rules.health), bleed_ticks: None };
            let history = PoseHistory { poses: [staged.pose].into(), teleported: None };
            world.spawn((Witch(seat), Alive, BodyComponent(body), vitals, history)).id()
        });
        let witches = Seats(witches.collect());
        let everyone: SeatSet = seats.collect();

        let stream = |stream: Stream| stream.seeded(seed);
        let mut streams = RandomStreams {
            placement,
            curse: stream(Stream::Curse),
            ties: stream(Stream::Ties),
            loot: stream(Stream::Loot),
            scent: stream(Stream::Scent),
            layout: stream(Stream::Layout),
            familiars: stream(Stream::Familiars),
        };
        let mut ground_items =
            GroundItems(staging.items.iter().map(|&(item, at)| GroundItem::new(item, at.into())).collect());
        systems::items::refill(&map, &mut ground_items, &mut streams.loot);
        let fixtures = Fixtures {
            doors: (0..map.contents().doors.len())
                .map(|index| DoorState { index, open: false, swings_until: None })
                .collect(),
            book_stacks: (0..map.contents().book_stacks.len())
                .map(|index| BookStack { index, toppled: false })
                .collect(),
            spells: Vec::new(),
            bodies: Vec::new(),
            layout: RoundLayout::default(),
        };

        let mut log = Log::default();
        log.record(Event::Start {
            players: everyone.count(),
            seed,
            version: env!("CARGO_PKG_VERSION"),
            map: map.name().to_owned(),
            throwables: ground_items.0.len() - ground_items.potions(),
            potions: ground_items.potions(),
        });
        let mut clock = Public { phase: Phase::Intermission, round: 0, ticks_left: 0, alive: everyone };
        systems::rounds::begin_intermission(&mut clock, rules.first_intermission_s, &mut log);

        world.insert_resource(witches);
        world.insert_resource(log);
        world.insert_resource(Clock(clock));
        world.insert_resource(Arena { map, rules });
        world.insert_resource(streams);
        world.insert_resource(Curse {
            current: None,
            pool: everyone,
            overdue: SeatSet::default(),
            last: None,
            staged_draws: staging.draws.into(),
        });
        world.insert_resource(ground_items);
        world.insert_resource(FixtureState(fixtures));
        world.init_resource::<Now>();
        world.init_resource::<Missiles>();
        world.init_resource::<Fires>();
        world.init_resource::<Tracks>();
        world.init_resource::<TickEvents>();
        world.init_resource::<Harms>();

        world.init_resource::<MortalWounds>();
        world.init_resource::<Fallen>();
        world.init_resource::<Falls>();
        world.init_resource::<FalseSteps>();
        world.insert_resource(StagedCrystal(staging.crystal));
        world
            .run_system_cached(systems::layout::choose)
            .and(world.run_system_cached(systems::hiding::find_light))
            .expect("every resource is there");
        let witches = world.resource::<Seats>().0.clone();
        let mut game = Self { witches, appearances: Vec::new(), world, schedule: systems::schedule(), seed };
        game.update_appearances();
        game
    }

    /// Plays one tick, with intents in seat order. A seat that has none stands still. Once the
    /// match is over, nothing happens.
    pub fn step(&mut self, intents: &[Intent]) {
        if self.winner().is_some() {
            return;
        }
        let alive = self.public().alive;
        for seat in Seat::all(self.players()) {
            let intent = intents.get(seat.index()).copied().unwrap_or_default();
            if let Some(deed) = intent.familiar_deed {
                self.act_as_familiar(seat, deed);
            }
            let intent = if alive.contains(seat) { intent } else { Intent::default() };
            if let Some(mut input) = self.world.get_mut::<TickInput>(self.witches[seat.index()]) {
                *input = TickInput { intent, action_event: None };
            }
            if let Some(phrase) = intent.say {
                self.say(seat, Speech::Phrase(phrase));
            }
        }
        self.schedule.run(&mut self.world);
        self.update_appearances();
    }

    /// Call after anything that changes how a witch looks.
    pub(crate) fn update_appearances(&mut self) {
        let appearance = |seat| {
            let cover = self.witch::<Cover>(seat);
            (Sighting::of(seat, &self.witch::<BodyComponent>(seat).0, cover.lit), cover.hidden)
        };
        self.appearances = self.public().alive.iter().map(appearance).collect();
    }

    /// That seat's witch speaks in the next tick, alive or as a ghost.
    pub fn say(&mut self, seat: Seat, speech: Speech) {
        let witch = self.witches.get(seat.index()).copied();
        // One more than can be heard is enough for her to be told that she said too much.
        if let Some(mut voice) = witch.and_then(|witch| self.world.get_mut::<Voice>(witch))
            && voice.to_say.len() <= CHAT_LINES_PER_WINDOW
        {
            voice.to_say.push(speech);
        }
    }

    /// That seat's player is talking aloud. Those in earshot who cannot see her witch soon notice a sound.
    pub fn talk(&mut self, seat: Seat) {
        let tick = self.tick();
        let witch = self.witches.get(seat.index()).copied();
        if let Some(mut voice) = witch.and_then(|witch| self.world.get_mut::<Voice>(witch)) {
            voice.talked = Some(tick);
        }
    }

    /// That seat's familiar does this in the next tick, if she can.
    pub fn act_as_familiar(&mut self, seat: Seat, deed: FamiliarDeed) {
        const MOST_IN_A_TICK: usize = 4;
        let witch = self.witches.get(seat.index()).copied();
        if let Some(mut ghost) = witch.and_then(|witch| self.world.get_mut::<Ghost>(witch))
            && ghost.backs.is_some()
            && ghost.to_do.len() < MOST_IN_A_TICK
        {
            ghost.to_do.push(deed);
        }
    }

    pub fn is_familiar(&self, seat: Seat) -> bool {
        self.witch::<Ghost>(seat).backs.is_some()
    }

    /// Whether that seat is a ghost who is told everything.
    pub fn sees_all(&self, seat: Seat) -> bool {
        self.witch::<Ghost>(seat).sees_all_since.is_some()
    }

    /// That seat counts `overdue_weight` times in every draw of the curse from now on.
    pub fn make_overdue(&mut self, seat: Seat) {
        self.world.resource_mut::<Curse>().overdue.insert(seat);
    }

    /// The seed gives away every draw, so it is as secret as the log.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.world.resource::<Now>().0
    }

    pub fn players(&self) -> usize {
        self.witches.len()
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

    /// How each player so far has gone out. It holds secrets, like the log.
    pub fn falls(&self) -> &[Fall] {
        &self.world.resource::<Falls>().0
    }

    /// Where a witch is, or where she went out. It holds secrets, like the log.
    pub fn place_of(&self, seat: Seat) -> Vec2 {
        self.witch::<BodyComponent>(seat).0.pose.at
    }

    pub fn map(&self) -> &Map {
        &self.world.resource::<Arena>().map
    }

    pub fn rules(&self) -> &Rules {
        &self.world.resource::<Arena>().rules
    }

    /// The events of the last tick that was played. They hold secrets, like the log.
    pub fn latest_events(&self) -> impl Iterator<Item = &Event> {
        self.world.resource::<Log>().latest()
    }

    /// The falls of the last tick that was played. They hold secrets, like the log.
    pub fn latest_falls(&self) -> impl Iterator<Item = &Fall> {
        self.falls().iter().rev().take_while(|fall| fall.tick == self.tick())
    }

    /// How often that seat has been cursed. This is a secret, like the log.
    pub fn times_cursed(&self, seat: Seat) -> usize {
        self.log().iter().filter(|entry| matches!(entry.event, Event::Curse { player, .. } if player == seat)).count()
    }

    pub(crate) fn surroundings(&self) -> Surroundings<'_> {
        self.world.resource::<Arena>().surroundings(&self.world.resource::<FixtureState>().0, self.tick())
    }

    pub(crate) fn witch<C: Component>(&self, seat: Seat) -> &C {
        self.world.get(self.witches[seat.index()]).expect("a witch keeps her components, even when out")
    }
}
