//! What planning hands to steering.

use glam::Vec2;
use witch_sim::{Pace, Seat};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Travel {
        to: Vec2,
        pace: Pace,
    },
    /// Stand, rest and look about, until that tick.
    Watch {
        until: u32,
    },
    /// Stand and look at one place, until that tick.
    Face {
        at: Vec2,
        until: u32,
    },
    /// Stand facing a place, with a look behind now and then.
    Hold {
        facing: Vec2,
    },
    /// Go there and crouch.
    Hide {
        at: Vec2,
    },
    /// Stand at that place, and tend the crystal.
    Tend {
        from: Vec2,
        crystal: Vec2,
    },
    /// Throw what is in the slot, by that tick or not at all.
    Throw {
        slot: u8,
        at: Vec2,
        until: u32,
    },
    /// Stand and keep facing someone.
    Guard(Seat),
    /// Go there, without offering her back to someone who is near.
    Retreat {
        from: Seat,
        to: Vec2,
        pace: Pace,
    },
    /// Close in and strike.
    Attack {
        seat: Seat,
        approach: Approach,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Approach {
    HeadOn,
    /// She strikes only at a back.
    FromBehind,
    /// She strikes at a back, or when an ally is in reach too, or when she must.
    Pincer,
    /// She takes her place for a pincer, and strikes only once she sees a wind-up.
    Ready,
    /// From any side, and with no thought for her own back: the other is held.
    AtOnce,
}
