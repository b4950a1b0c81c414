//! The names of the short sounds.

use serde::Deserialize;
use witch_map::format::Surface;

macro_rules! cues {
    ($($name:ident),* $(,)?) => {
        /// A short sound. `assets/sounds/effects.ron` says when each is heard.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        pub enum Cue {
            Step(Surface),
            $($name,)*
        }

        impl Cue {
            pub fn all() -> impl Iterator<Item = Self> {
                Surface::ALL.into_iter().map(Self::Step).chain([$(Self::$name,)*])
            }
        }
    };
}

cues! {
    WindUp, Blow, Wound, Parry, Shove, Backlash, RockHit,
    Door, Books, Thud, Blast, Splat, Clang, Teleport, Hum,
    PickUp, Throw, Drink, Hide, Voice, Fall, Grip,
    CurseFell, Cursed, CurseLifted, YouAreOut, Heartbeat, Tick, Victory,
    CrystalWakes, Warded, Mist, Trick,
    Showdown, ScentRises, Cheer,
    Click, Hover, Open, Arrive, Depart, WellDone,
}
