//! The rules: [`Intent`]s in, [`View`]s out. No clock, socket, file or unseeded randomness enters a
//! [`Match`], so one seed and the same intents give the same match.

mod body;
mod event;
mod fall;
mod fixtures;
mod flight;
mod game;
mod intent;
mod item;
mod notice;
mod pose;
mod random;
mod rules;
mod scripting;
mod seat;
mod setup;
mod sight;
mod speech;
mod state;
mod surroundings;
mod systems;
mod time;
mod tracks;
mod view;
mod viewing;

pub use body::{Action, ActionEvent, Body, Gait};
pub use event::{BlowResult, Cause, Event, Logged};
pub use fall::Fall;
pub use fixtures::{BookStack, DoorState, Fixtures, Spell, SpellKind};
pub use flight::Flight;
pub use game::Match;
pub use intent::{Deed, Intent, Pace};
pub use item::{Inventory, Item, MAX_SLOTS};
pub use notice::{Footprint, Impact, Noise, Notice, Said, Sound, Tread};
pub use pose::{Place, Pose, angle_between};
pub use random::{Stream, first_seed, seeds};
pub use rules::Rules;
pub use seat::{MAX_PLAYERS, MIN_PLAYERS, Seat, SeatSet};
pub use setup::{Setup, SetupError, Staged, Staging};
pub use sight::{Margin, Sight};
pub use speech::{CHAT_LINES_PER_WINDOW, CHAT_WINDOW_S, ChatLine, Phrase, Speech};
pub use surroundings::Surroundings;
pub use time::{TICK_S, TICKS_PER_S, seconds, ticks};
pub use view::{Detail, Loot, Me, Missile, Phase, Public, Sighting, View, Viewer};
