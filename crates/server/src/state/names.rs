//! No two players in a lobby or a match share a name, and few share a colour.

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IteratorRandom};
use serde::Deserialize;
use witch_career::{Career, Slot};
use witch_files::{Format, Source, Version};
use witch_protocol::{
    PlayerName,
    lobby::{Class, Persona, ROBES},
};

use crate::transport::is_tag;

/// The chance that a bot wears a cosmetic in a slot. If none did, a hat would tell a person from a bot.
const COSMETIC_CHANCE: f64 = 0.3;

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

static BOT_NAMES: LazyLock<BotNames> = LazyLock::new(|| Source::parse_builtin("assets/bot_names.ron"));

/// `wanted`, with a number after it if one of the `others` has a name like it, or the console would take it for a tag.
pub(crate) fn distinct(wanted: &PlayerName, others: &[&Persona]) -> PlayerName {
    let wanted = if wanted.is_blank() { &PlayerName::default() } else { wanted };
    let mut names = [wanted.clone()].into_iter().chain((2..).map(|number| wanted.numbered(number)));
    let is_taken =
        |name: &PlayerName| is_tag(name.as_str()) || others.iter().any(|other| other.name.is_like(name.as_str()));
    names.find(|name| !is_taken(name)).unwrap_or_else(|| wanted.clone())
}

/// For someone who has not yet chosen how to look: the first of the colours that the fewest wear.
pub(crate) fn persona(wanted: &PlayerName, others: &[&Persona]) -> Persona {
    let robe = (0..ROBES).min_by_key(|&robe| others.iter().filter(|other| other.robe == robe).count()).unwrap_or(0);
    let class = Class::ALL[usize::from(robe) % Class::ALL.len()];
    Persona { name: distinct(wanted, others), robe, class, attire: Default::default() }
}

/// Adds bots until there are so many players. They dress by the match's number, since its seed is a secret.
pub(crate) fn fill(players: &mut Vec<Persona>, count: usize, match_number: u32) {
    let mut random = ChaCha12Rng::seed_from_u64(match_number.into());
    for name in BOT_NAMES.names.iter().cycle().take(count.saturating_sub(players.len())) {
        let mut bot = persona(name, &players.iter().collect::<Vec<_>>());
        for slot in Slot::ALL {
            let cosmetic = Career::builtin().in_slot(slot).choose(&mut random);
            bot.attire.put(slot, cosmetic.filter(|_| random.random_bool(COSMETIC_CHANCE)));
        }
        players.push(bot);
    }
}
