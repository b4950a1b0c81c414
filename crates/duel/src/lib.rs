//! The limbo duel: a ladder of turn-based fights, and each weapon's exact chance in one.
//!
//! A fight is reckoned in blows: each side's health is a multiple of the other side's attack.
//! A level only scales what is shown, so the odds are the same at every level and nothing overflows.

mod armoury;
mod fight;
mod level;
mod odds;
mod run;

pub use armoury::{Armoury, Trick, Weapon};
pub use fight::{Fight, Side, Strike};
pub use level::{BigNumber, Level};
pub use run::{Run, RunPhase};
