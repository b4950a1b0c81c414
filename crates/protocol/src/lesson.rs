//! Where the tutorial has got to. The server directs it, and the client puts it into words.

use serde::{Deserialize, Serialize};
use witch_sim::{Place, Seat};

/// The seat of the friend who joins the player's pincer.
pub const FRIEND: Seat = Seat(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub task: Task,
    /// Where to go or to throw, or where the foe is.
    pub mark: Option<Place>,
    /// The Cursed One, whom no real match would name.
    pub foe: Option<Seat>,
    /// The player's last try at the task failed.
    pub is_retry: bool,
}

/// In the order that they are taught.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Task {
    Walk,
    Sneak,
    Hide,
    TakeRock,
    Throw,
    TakePotion,
    Drink,
    Backstab,
    Pincer,
    Tend,
    BreakGrip,
    /// The player is the Cursed One.
    Hunt,
    Done,
}
