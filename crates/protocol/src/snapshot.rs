//! A [`View`] as it travels: one tick, rounded to centimetres, small enough for one packet.
//!
//! The player's own body travels apart, as the predicted entity. Items, notices and the round's layout go on the reliable channel.

use bevy::prelude::{Message, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use witch_map::Map;
use witch_sim::{
    Action, Body, Familiar, Fixtures, Gait, Item, MAX_PLAYERS, Me, Missile, Place, Pose, Public, Seat, Sighting, View,
};

use crate::input::{pack_angle, unpack_angle};

/// Whatever has moved farther than this in a tick has jumped, and is not shown on its way.
const JUMP_M: f32 = 1.0;

#[derive(Message, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub match_number: u32,
    /// The server's lightyear tick.
    pub tick: u32,
    /// The match's own tick, which fixtures are stamped in.
    pub match_tick: u32,
    public: Public,
    witches: Vec<PackedSighting>,
    #[serde(with = "crate::sparse")]
    pub details: SnapshotDetails,
}

/// The parts that are empty in most snapshots.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SnapshotDetails {
    /// Only bots are left alive, and this client may skip to the result.
    pub may_skip: bool,
    pub fixtures: Fixtures,
    me: Option<Vitals>,
    familiar: Option<Familiar>,
    /// Those who were in sight in the tick before, which has no snapshot, and now are not.
    glimpsed: Vec<PackedSighting>,
    missiles: Vec<PackedMissile>,
    cursed: Option<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Vitals {
    seat: Seat,
    /// Rounded up, so that the living never show 0.
    health: u32,
    bleed_ticks: Option<u32>,
    scent: Option<u16>,
    hidden: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct PackedSighting {
    seat: Seat,
    at: Place,
    /// In 256ths of a turn. Only the server judges by it, and it has the exact figure.
    facing: u8,
    /// Her place in `GAITS`, and above that the bits `CROUCHING` and `LIT`.
    stance: u8,
    action: Action,
}

impl PackedSighting {
    const GAITS: [Gait; 5] = [Gait::Still, Gait::Sneak, Gait::Walk, Gait::Run, Gait::Thrown];
    const CROUCHING: u8 = 1 << 3;
    const LIT: u8 = 1 << 4;

    fn pack(&Sighting { seat, pose, gait, crouching, action, lit }: &Sighting) -> Self {
        let facing = (pack_angle(pose.facing).wrapping_add(0x80) >> 8) as u8;
        let stance = gait as u8 + u8::from(crouching) * Self::CROUCHING + u8::from(lit) * Self::LIT;
        Self { seat, at: pose.at.into(), facing, stance, action }
    }

    fn unpack(&Self { seat, at, facing, stance, action }: &Self) -> Sighting {
        let gait = Self::GAITS.get(usize::from(stance % Self::CROUCHING)).copied().unwrap_or_default();
        let [crouching, lit] = [Self::CROUCHING, Self::LIT].map(|bit| stance & bit != 0);
        let facing = unpack_angle(u16::from(facing) << 8);
        Sighting { seat, pose: Pose { at: at.metres(), facing }, gait, crouching, action, lit }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct PackedMissile {
    item: Item,
    over: Place,
    height_cm: u16,
    lit: bool,
}

impl PackedMissile {
    fn pack(&Missile { item, at, lit }: &Missile) -> Self {
        Self { item, over: at.xz().into(), height_cm: (at.y * 100.0).round() as u16, lit }
    }

    fn unpack(&Self { item, over, height_cm, lit }: &Self) -> Missile {
        Missile { item, at: Vec3::new(over.metres().x, f32::from(height_cm) / 100.0, over.metres().y), lit }
    }
}

impl Snapshot {
    pub fn of(view: &View, match_number: u32, tick: u32, may_skip: bool) -> Self {
        let mut fixtures = view.fixtures.clone();
        // Whoever sees every door and stack on the map is sent only those that are not as they began.
        if !view.is_local() {
            fixtures.doors.retain(|door| door.open || door.swings_until.is_some());
            fixtures.book_stacks.retain(|stack| stack.toppled);
        }
        let details = SnapshotDetails {
            may_skip,
            fixtures,
            me: view.me.map(|me| Vitals {
                seat: me.seat,
                health: me.health.ceil() as u32,
                bleed_ticks: me.bleed_ticks,
                scent: me.scent.map(pack_angle),
                hidden: me.hidden,
            }),
            familiar: view.familiar.clone(),
            glimpsed: Vec::new(),
            missiles: view.missiles.iter().map(PackedMissile::pack).collect(),
            cursed: view.cursed,
        };
        let witches = view.witches.iter().map(PackedSighting::pack).collect();
        Self { match_number, tick, match_tick: view.tick, public: view.public, witches, details }
    }

    /// Takes the witches of the same viewer's view in the tick before, so that one tick in sight is never missed.
    pub fn after(mut self, earlier: &[Sighting]) -> Self {
        let has_gone = |witch: &&Sighting| self.witches.iter().all(|now| now.seat != witch.seat);
        self.details.glimpsed = earlier.iter().filter(has_gone).map(PackedSighting::pack).collect();
        self
    }

    /// Whether all that it names is on the map, and its figures are safe to reckon with.
    pub fn fits(&self, map: &Map) -> bool {
        let SnapshotDetails { fixtures, me, familiar, glimpsed, .. } = &self.details;
        let familiars =
            familiar.iter().flat_map(|it| it.others.iter().flat_map(|&(seat, near)| [seat, near]).chain([it.backs]));
        let witches = self.witches.iter().chain(glimpsed);
        let mut seats = witches.map(|witch| witch.seat).chain(me.map(|me| me.seat)).chain(familiars);
        fixtures.fit(map)
            && seats.all(|seat| seat.index() < MAX_PLAYERS)
            && self.witches.len() + glimpsed.len() <= MAX_PLAYERS
            && familiar.as_ref().is_none_or(|familiar| familiar.others.len() <= MAX_PLAYERS)
            && self.match_tick < u32::MAX / 2
    }

    pub fn witches(&self) -> impl Iterator<Item = Sighting> {
        self.witches.iter().map(PackedSighting::unpack)
    }

    pub fn glimpsed(&self) -> impl Iterator<Item = Sighting> {
        self.details.glimpsed.iter().map(PackedSighting::unpack)
    }

    /// The view at a `share` of the way to the `next` snapshot, with the predicted `body` in it and
    /// no items. There is none while the player is alive and the body has yet to arrive.
    pub fn view(&self, next: &Self, share: f32, body: Option<Body>) -> Option<View> {
        let me = match self.details.me {
            Some(Vitals { seat, health, bleed_ticks, scent, hidden }) => Some(Me {
                seat,
                body: body?,
                health: health as f32,
                bleed_ticks,
                scent: scent.map(unpack_angle),
                hidden,
            }),
            None => None,
        };
        let jump_m = JUMP_M * next.tick.saturating_sub(self.tick) as f32;
        let witches = self.witches().map(|witch| witch.towards(next.witches(), share, jump_m));
        let missiles = (self.details.missiles.iter().map(PackedMissile::unpack))
            .map(|missile| missile.towards(next.details.missiles.iter().map(PackedMissile::unpack), share, jump_m));
        Some(View {
            tick: self.match_tick,
            public: self.public,
            me,
            witches: witches.collect(),
            familiar: self.details.familiar.clone(),
            items: Vec::new(),
            missiles: missiles.collect(),
            fixtures: self.details.fixtures.clone(),
            cursed: self.details.cursed,
            notices: Vec::new(),
        })
    }
}
