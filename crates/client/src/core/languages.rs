use bevy::prelude::*;
use witch_text::{Language, Library};

use super::{Options, settings::Settings};

/// The languages that the player can choose from. They are read once, as the client starts.
#[derive(Resource)]
pub(crate) struct Languages {
    pub library: Library,
    system: Language,
}

impl FromWorld for Languages {
    fn from_world(world: &mut World) -> Self {
        let options = world.resource::<Options>();
        let library = Library::open(options.folder("languages").as_deref());
        for fault in &library.faults {
            warn!("{fault}");
        }
        Self { system: library.choose(options.system_languages.iter().map(String::as_str)).clone(), library }
    }
}

impl Languages {
    pub fn chosen(&self, settings: &Settings) -> &Language {
        settings.language.as_deref().map_or(&self.system, |code| self.library.choose([code]))
    }
}
