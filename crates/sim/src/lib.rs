//! The rules: [`Intent`]s in, [`View`]s out. No clock, socket, file or unseeded randomness enters a
//! [`Match`], so one seed and the same intents give the same match.

mod body;
mod event;
mod game;
mod intent;
mod pose;
mod random;
mod rules;
mod seat;
mod setup;
mod state;
mod systems;
mod time;
mod view;
mod viewing;

pub use body::{Action, Body, Gait, Moment};
pub use event::{BlowResult, Cause, Event, Item, Logged};
pub use game::Match;
pub use intent::{Intent, Pace};
pub use pose::{Pose, angle_between};
pub use random::{Stream, seeds};
pub use rules::Rules;
pub use seat::{MAX_PLAYERS, MIN_PLAYERS, Seat, SeatSet};
pub use setup::{Setup, SetupError, Staged, Staging};
pub use time::{TICK_S, TICKS_PER_S, seconds, ticks};
pub use view::{Fall, Impact, Margin, Me, Notice, Phase, Public, Sighting, View, Viewer};
