//! No two players in a lobby or a match share a name.

use std::sync::LazyLock;

use serde::Deserialize;
use witch_files::{Format, Source, Version};
use witch_net::PlayerName;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BotNames {
    #[serde(default)]
    version: Version,
    names: Vec<PlayerName>,
}

impl Format for BotNames {
    const KIND: &'static str = "names";

    fn version(&self) -> Version {
        self.version
    }
}

static BOT_NAMES: LazyLock<BotNames> = LazyLock::new(|| {
    Source::builtin("assets/bot_names.ron").and_then(|source| source.parse()).expect("the built-in names are tested")
});

/// `wanted`, with a number after it if it is `taken`.
pub(crate) fn distinct(wanted: &PlayerName, taken: &[PlayerName]) -> PlayerName {
    let mut name = wanted.clone();
    for number in 2.. {
        if !taken.contains(&name) {
            break;
        }
        name = wanted.numbered(number);
    }
    name
}

/// Adds bots' names until there is one for each player.
pub(crate) fn fill(names: &mut Vec<PlayerName>, players: usize) {
    for name in BOT_NAMES.names.iter().cycle().take(players.saturating_sub(names.len())) {
        names.push(distinct(name, names));
    }
}
