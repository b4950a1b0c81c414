//! A [`View`] as it travels: one tick, rounded to centimetres, small enough for one packet.
//!
//! Her own body travels apart, as the predicted entity, and notices go on the reliable channel.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};
use witch_sim::{Action, Body, Gait, Me, Pose, Public, Seat, Sighting, View};

use crate::input::{pack_angle, unpack_angle};

/// Keeps the largest snapshot within a packet. Only a ghost could see more, on outlandish rules.
const MAX_POTIONS: usize = 64;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub match_number: u32,
    /// The server's lightyear tick.
    pub tick: u32,
    /// Only bots are left alive, and she may skip to the result.
    pub may_skip: bool,
    public: Public,
    me: Option<Vitals>,
    witches: Vec<Seen>,
    potions: Vec<Place>,
    cursed: Option<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Vitals {
    seat: Seat,
    /// Rounded up, so that the living never show 0.
    health: u32,
    bleed_ticks: Option<u32>,
    scent: Option<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Seen {
    seat: Seat,
    at: Place,
    facing: u16,
    gait: Gait,
    crouching: bool,
    action: Action,
}

impl Seen {
    fn pose(&self) -> Pose {
        Pose { at: self.at.into(), facing: unpack_angle(self.facing) }
    }
}

/// In centimetres.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Place([u32; 2]);

impl From<Vec2> for Place {
    fn from(metres: Vec2) -> Self {
        Self(metres.to_array().map(|part| (part * 100.0).round() as u32))
    }
}

impl From<Place> for Vec2 {
    fn from(Place(centimetres): Place) -> Self {
        centimetres.map(|part| part as f32 / 100.0).into()
    }
}

impl Snapshot {
    pub fn of(view: &View, match_number: u32, tick: u32, may_skip: bool) -> Self {
        let pack = |&Sighting { seat, pose, gait, crouching, action }| Seen {
            seat,
            at: pose.at.into(),
            facing: pack_angle(pose.facing),
            gait,
            crouching,
            action,
        };
        Self {
            match_number,
            tick,
            may_skip,
            public: view.public,
            me: view.me.map(|me| Vitals {
                seat: me.seat,
                health: me.health.ceil() as u32,
                bleed_ticks: me.bleed_ticks,
                scent: me.scent.map(pack_angle),
            }),
            witches: view.witches.iter().map(pack).collect(),
            potions: view.potions.iter().take(MAX_POTIONS).map(|&at| at.into()).collect(),
            cursed: view.cursed,
        }
    }

    /// The view at a `share` of the way to the `next` snapshot, with her predicted `body` in it.
    /// There is none while she lives and her body has yet to arrive.
    pub fn view(&self, next: &Self, share: f32, body: Option<Body>) -> Option<View> {
        let me = match self.me {
            Some(Vitals { seat, health, bleed_ticks, scent }) => {
                Some(Me { seat, body: body?, health: health as f32, bleed_ticks, scent: scent.map(unpack_angle) })
            }
            None => None,
        };
        let witches = self.witches.iter().map(|seen| {
            let later = next.witches.iter().find(|later| later.seat == seen.seat).unwrap_or(seen);
            let pose = seen.pose().lerp(later.pose(), share);
            Sighting { seat: seen.seat, pose, gait: seen.gait, crouching: seen.crouching, action: seen.action }
        });
        Some(View {
            public: self.public,
            me,
            witches: witches.collect(),
            potions: self.potions.iter().map(|&at| at.into()).collect(),
            cursed: self.cursed,
            notices: Vec::new(),
        })
    }
}
