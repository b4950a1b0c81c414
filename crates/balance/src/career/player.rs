//! What the career model assumes about a player. `assets/career_model.ron` holds the figures and says what each means.

use std::path::Path;

use rand::{RngExt, rngs::ChaCha12Rng};
use serde::{Deserialize, Serialize};
use witch_files::{FileError, Flaw, Format, Source, Version, figures, given};

const DEFAULTS_PATH: &str = "assets/career_model.ron";
/// The sizes that [`Player::party_shares`] are of.
pub const PARTIES: [usize; 3] = [5, 10, 15];

figures! {
    Player, PlayerChanges {
        parties_of_5: 0.0..=1_000.0,
        parties_of_10: 0.0..=1_000.0,
        parties_of_15: 0.0..=1_000.0,
        skill: 0.01..=100.0,
        lobby_min: 0.0..=120.0,
        lobby_duel_share: 0.0..=1.0,
        stays: 0.0..=1.0,
        ghost_duel_share: 0.0..=1.0,
        turn_s: 0.2..=60.0,
        between_fights_s: 0.2..=600.0,
        boldness: 0.0..=1.0,
        buys: 0.0..=1.0,
        spread: 0.0..=0.9,
    }
}

impl Player {
    pub fn party_shares(&self) -> [f32; PARTIES.len()] {
        [self.parties_of_5, self.parties_of_10, self.parties_of_15]
    }

    /// Draws one player, whose every figure is off by a random share of up to `spread`.
    pub fn draw(mut self, random: &mut ChaCha12Rng) -> Self {
        let spread = self.spread;
        for name in Self::NAMES {
            self.scale(name, 1.0 + spread * random.random_range(-1.0..1.0));
        }
        self
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AssumptionsFile {
    version: Version,
    player: PlayerChanges,
}

impl Format for AssumptionsFile {
    const KIND: &'static str = "career assumptions";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        let PlayerChanges { parties_of_5, parties_of_10, parties_of_15, .. } = self.player;
        let has_no_party = [parties_of_5, parties_of_10, parties_of_15] == [Some(0.0); 3];
        let no_party = || Flaw::in_field("parties_of_15", "every size of party is at 0; one must have more");
        let checked = if has_no_party { Err(no_party()) } else { self.player.check() };
        checked.map_err(|flaw| flaw.inside(&["player"]))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Assumptions {
    pub(super) player: Player,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self { player: Player::default().changed(&Source::parse_builtin::<AssumptionsFile>(DEFAULTS_PATH).player) }
    }
}

impl Assumptions {
    /// The defaults as a commented file.
    pub fn default_source() -> Source {
        Source::builtin(DEFAULTS_PATH).expect("the built-in assumptions are embedded")
    }

    /// The defaults, changed by a file on disk.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let file: AssumptionsFile = Source::open::<AssumptionsFile>(path)?.parse()?;
        Ok(Self { player: Self::default().player.changed(&file.player) })
    }
}
