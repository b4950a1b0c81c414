//! The number that a replay stores for each of the rules' names. Add to these, and change none.

use witch_map::format::Surface;
use witch_sim::{Cause, Gait, Impact, Item, Phrase, Tread};

pub(crate) trait Coded: Sized {
    fn code(self) -> u8;
    fn of(code: u8) -> Option<Self>;
}

macro_rules! codes {
    ($($kind:ident { $($code:literal $name:ident),* })*) => {$(
        impl Coded for $kind {
            fn code(self) -> u8 {
                match self {
                    $(Self::$name => $code,)*
                }
            }

            fn of(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    )*};
}

codes! {
    Gait { 0 Still, 1 Sneak, 2 Walk, 3 Run, 4 Thrown }
    Item { 0 Potion, 1 Rock, 2 ExplodingEgg, 3 SlimeEgg, 4 TrapRune, 5 TeleportRune }
    Impact { 0 Shove, 1 Parry, 2 Wound, 3 Backlash, 4 Rock }
    Tread { 0 Sneak, 1 Walk, 2 Run }
    Surface { 0 Grass, 1 Dirt, 2 Stone, 3 Wood, 4 Mud, 5 ShallowWater, 6 Snow, 7 DryLeaves }
    Phrase { 0 FollowMe, 1 ItsHer, 2 StrikeNow, 3 NotMe, 4 WatchMyBack }
    Cause { 0 Pincer, 1 Backstab, 2 Bleed, 3 Blow, 4 Item, 5 Timeout }
}
