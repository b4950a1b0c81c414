//! One screen to a file. Each has a plugin that says in which state it is drawn, and what is reset as it opens.

mod chat;
mod connecting;
mod duel;
#[cfg(feature = "hosting")]
mod host;
mod invited;
mod join;
mod lobby;
mod map;
mod notebook;
mod pause;
mod play_bots;
mod players;
mod recap;
mod rejoining;
mod replays;
mod rules;
mod settings;
mod standings;
mod title;
mod wardrobe;
mod welcome;
mod wheel;

use bevy::prelude::*;

pub(crate) use self::{settings::SettingsTab, wardrobe::WardrobeState};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        welcome::plugin,
        play_bots::plugin,
        invited::plugin,
        join::plugin,
        replays::plugin,
        connecting::plugin,
    ))
    .add_plugins((lobby::plugin, settings::plugin, wardrobe::plugin, duel::plugin, recap::plugin, pause::plugin))
    .add_plugins((notebook::plugin, map::plugin, chat::plugin, wheel::plugin, players::plugin, rejoining::plugin))
    .add_plugins((rules::plugin, standings::plugin));
    #[cfg(feature = "hosting")]
    app.add_plugins(host::plugin);
}
