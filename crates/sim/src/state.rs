//! The components and resources in a match's private world. None of them leaves this crate.

use std::{collections::VecDeque, sync::Arc};

use bevy_ecs::{prelude::*, system::SystemParam};
use glam::Vec2;
use rand::rngs::ChaCha12Rng;
use witch_map::Map;

use crate::{
    ActionEvent, Body, CarriedBy, Cause, Event, Fall, FamiliarDeed, Fixtures, Flight, Intent, Item, Logged,
    MAX_PLAYERS, Noise, Phase, Place, Pose, Public, Rules, Said, Seat, SeatSet, Sound, Speech, Spell, Surroundings,
    Tread,
};

#[derive(Component)]
#[require(TickInput, PoseHistory, Blow, Cover, Feet, Voice, Ghost)]
pub(crate) struct Witch(pub Seat);

/// Marks a witch until she is out.
#[derive(Component)]
pub(crate) struct Alive;

#[derive(Component)]
pub(crate) struct BodyComponent(pub Body);

/// What she asked for in this tick, and what came of it.
#[derive(Component, Default)]
pub(crate) struct TickInput {
    pub intent: Intent,
    pub action_event: Option<ActionEvent>,
}

#[derive(Component, Clone, Copy)]
pub(crate) struct Vitals {
    /// At 0 she has a [`MortalWound`], which is settled before the tick ends.
    pub health: f32,
    pub bleed_ticks: Option<u32>,
}

/// Where she has lately been, to judge blows by what was seen.
#[derive(Component, Default)]
pub(crate) struct PoseHistory {
    /// At the ends of the last ticks, newest first.
    pub poses: VecDeque<Pose>,
    /// The tick in which she last teleported.
    pub teleported: Option<u32>,
}

impl PoseHistory {
    /// She was carried off in that tick, so no blow reaches her where she was.
    pub fn restart(&mut self, tick: u32) {
        self.teleported = Some(tick);
        self.poses.clear();
    }
}

#[derive(Component, Default)]
pub(crate) struct Cover {
    pub hidden: bool,
    /// How long until she can hide again.
    pub exposed_ticks: u32,
    /// She stands in the light. It is worked out once a tick, for all who look at her.
    pub lit: bool,
}

#[derive(Component, Default)]
pub(crate) struct Feet {
    pub since_step_m: f32,
    /// Which foot she last put down.
    pub left: bool,
    /// Her loudest tread since she was last heard. Otherwise a runner could sneak for just the tick of each footfall.
    pub loudest: Option<Tread>,
}

#[derive(Component, Default)]
pub(crate) struct Voice {
    pub to_say: Vec<Speech>,
    /// The ticks in which she has lately been heard.
    pub spoke: Vec<u32>,
    /// The last tick in which she talked aloud.
    pub talked: Option<u32>,
}

/// What she is once she is out.
#[derive(Component, Default)]
pub(crate) struct Ghost {
    /// She is a familiar while there is one.
    pub backs: Option<Seat>,
    /// She has backed that witch since the draw, so it can score.
    pub has_staked: bool,
    pub backings_won: u32,
    pub next_trick: u32,
    /// The tick in which she began to see everything.
    pub sees_all_since: Option<u32>,
    pub to_do: Vec<FamiliarDeed>,
}

/// A familiar's false footsteps that are yet to be heard, each with its tick.
#[derive(Resource, Default)]
pub(crate) struct FalseSteps(pub Vec<(u32, Sound)>);

/// Where a director has put the next round's crystal.
#[derive(Resource, Default)]
pub(crate) struct StagedCrystal(pub Option<Vec2>);

/// The blow that she is winding up.
#[derive(Component, Default)]
pub(crate) struct Blow(pub Option<WindUp>);

#[derive(Debug, Clone, Copy)]
pub(crate) struct WindUp {
    pub began: u32,
    /// The tick of the view that she struck by.
    pub aimed: u32,
    pub target: Option<Seat>,
    pub from_behind: bool,
    /// The blow began in a survival period that has not ended since, so it can do more than shove.
    pub is_damaging: bool,
}

#[derive(Resource)]
pub(crate) struct Arena {
    pub map: Arc<Map>,
    pub rules: Arc<Rules>,
}

impl Arena {
    pub fn surroundings<'a>(&'a self, fixtures: &'a Fixtures, tick: u32) -> Surroundings<'a> {
        Surroundings { map: &self.map, rules: &self.rules, fixtures, tick }
    }
}

/// The tick being played, counted from 1.
#[derive(Resource, Default)]
pub(crate) struct Now(pub u32);

/// Every fixture. Doors and stacks of books are in the map's order.
#[derive(Resource)]
pub(crate) struct FixtureState(pub Fixtures);

#[derive(SystemParam)]
pub(crate) struct Scene<'w> {
    arena: Res<'w, Arena>,
    fixture_state: Res<'w, FixtureState>,
    now: Res<'w, Now>,
}

impl Scene<'_> {
    pub fn surroundings(&self) -> Surroundings<'_> {
        self.arena.surroundings(&self.fixture_state.0, self.now.0)
    }
}

/// The witches' entities, in seat order.
#[derive(Resource)]
pub(crate) struct Seats(pub Vec<Entity>);

impl std::ops::Index<Seat> for Seats {
    type Output = Entity;

    fn index(&self, seat: Seat) -> &Entity {
        &self.0[seat.index()]
    }
}

#[derive(Resource)]
pub(crate) struct Clock(pub Public);

#[derive(Resource, Default)]
pub(crate) struct Log {
    /// What new entries are stamped with.
    pub tick: u32,
    pub entries: Vec<Logged>,
}

impl Log {
    /// The events of this tick.
    pub fn latest(&self) -> impl Iterator<Item = &Event> {
        let older = self.entries.iter().rposition(|entry| entry.tick < self.tick).map_or(0, |last| last + 1);
        self.entries[older..].iter().map(|entry| &entry.event)
    }

    pub fn record(&mut self, event: Event) {
        self.entries.push(Logged { tick: self.tick, event });
    }
}

#[derive(Resource)]
pub(crate) struct RandomStreams {
    pub curse: ChaCha12Rng,
    pub placement: ChaCha12Rng,
    pub ties: ChaCha12Rng,
    pub loot: ChaCha12Rng,
    pub scent: ChaCha12Rng,
    pub layout: ChaCha12Rng,
    pub familiars: ChaCha12Rng,
}

#[derive(Resource)]
pub(crate) struct Curse {
    /// Present throughout a survival period, and at no other time.
    pub current: Option<CursedOne>,
    /// The witches who have not been cursed since the pool was last filled.
    pub pool: SeatSet,
    /// These seats count for more in a draw.
    pub overdue: SeatSet,
    pub last: Option<Seat>,
    pub staged_draws: VecDeque<Seat>,
}

pub(crate) struct CursedOne {
    pub seat: Seat,
    /// She has the scent once no more than this is left on the clock.
    pub scent_from_ticks: u32,
    pub scent: Option<f32>,
    /// Who has struck her lately, and in which tick.
    pub struck_by: Vec<(Seat, u32)>,
    pub grip: Option<Grip>,
}

impl CursedOne {
    /// The witch who has her in a grip.
    pub fn dying(&self) -> Option<Seat> {
        self.grip.as_ref().map(|grip| grip.wound.victim)
    }
}

/// Her victim holds her. The victim is alive to everyone until it ends, so that those who are far off learn nothing of it.
pub(crate) struct Grip {
    pub wound: MortalWound,
    /// The last tick of it.
    pub until: u32,
}

/// The damage that is to be dealt in this tick.
#[derive(Resource, Default)]
pub(crate) struct Harms(pub Vec<Harm>);

pub(crate) struct Harm {
    pub victim: Seat,
    pub by: Seat,
    pub damage: f32,
    pub cause: Cause,
}

/// The wounds that would kill in this tick. Without friendly fire, only one of them will.
#[derive(Resource, Default)]
pub(crate) struct MortalWounds(pub Vec<MortalWound>);

#[derive(Clone)]
pub(crate) struct MortalWound {
    pub victim: Seat,
    pub by: Vec<Seat>,
    pub cause: Cause,
}

#[derive(Resource, Default)]
pub(crate) struct Falls(pub Vec<Fall>);

/// The witches who went out in this tick.
#[derive(Resource, Default)]
pub(crate) struct Fallen(pub SeatSet);

/// The items that lie on the map.
#[derive(Resource)]
pub(crate) struct GroundItems(pub Vec<GroundItem>);

impl GroundItems {
    pub fn add_potion(&mut self, at: Vec2) {
        self.0.push(GroundItem::new(Item::Potion, at.into()));
    }

    pub fn potions(&self) -> usize {
        self.0.iter().filter(|ground_item| ground_item.item == Item::Potion).count()
    }
}

pub(crate) struct GroundItem {
    pub item: Item,
    pub at: Place,
    /// The witch who dropped the item. She does not take it back until she has stepped away from it.
    pub dropped_by: Option<Seat>,
    /// The index of the generator that it lies on.
    pub generator: Option<usize>,
}

impl GroundItem {
    pub fn new(item: Item, at: Place) -> Self {
        Self { item, at, dropped_by: None, generator: None }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Missiles(pub Vec<Thrown>);

pub(crate) struct Thrown {
    pub item: Item,
    pub by: Seat,
    /// The witches who saw the throw.
    pub witnesses: SeatSet,
    pub flight: Flight,
    /// The ground that the item has flown over, one point a tick from where it was thrown.
    pub passed_over: Vec<Vec2>,
    /// The round and phase that it was thrown in. It does no damage in any other.
    pub clock: (u32, Phase),
}

/// What is secret about each fire.
#[derive(Resource, Default)]
pub(crate) struct Fires(pub Vec<Fire>);

pub(crate) struct Fire {
    pub spell: Spell,
    pub by: Seat,
    /// Its damage so far, by seat.
    pub dealt: [f32; MAX_PLAYERS],
}

/// What happened in this tick and is too slight for the log.
#[derive(Resource, Default)]
pub(crate) struct TickEvents {
    /// Each sound, and who made it.
    pub sounds: Vec<(Sound, SeatSet)>,
    pub voices: Vec<Said>,
    pub hushed: SeatSet,
    /// Those whose talking makes a ring in this tick.
    pub talkers: SeatSet,
    pub carried: Vec<(Seat, CarriedBy)>,
    pub rock_hits: Vec<RockHit>,
    /// Where each thrown thing came down, and who threw it.
    pub landings: Vec<(Vec2, Seat)>,
    /// The cage that each blow on one struck.
    pub cage_blows: Vec<Spell>,
}

pub(crate) struct RockHit {
    pub thrower: Seat,
    pub target: Seat,
    /// The witches who saw the throw.
    pub witnesses: SeatSet,
}

impl TickEvents {
    /// Two who make the same sound at once make one [`Sound`], which each hears as her own.
    pub fn sound(&mut self, noise: Noise, at: Vec2, maker: Seat) {
        let sound = Sound { at: at.into(), noise };
        match self.sounds.iter_mut().find(|(made, _)| *made == sound) {
            Some((_, makers)) => {
                makers.insert(maker);
            }
            None => self.sounds.push((sound, [maker].into_iter().collect())),
        }
    }

    /// A sound that nobody hears as her own.
    pub fn sound_of_nobody(&mut self, sound: Sound) {
        if self.sounds.iter().all(|(made, _)| *made != sound) {
            self.sounds.push((sound, SeatSet::default()));
        }
    }
}
