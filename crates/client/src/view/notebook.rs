use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use witch_art::theme;
use witch_sim::Seat;
use witch_text::t;

/// The player's private marks on the others. They never leave the client.
#[derive(Resource, Default)]
pub(crate) struct Notebook {
    pub marks: HashMap<Seat, Mark>,
}

impl Notebook {
    pub fn mark(&self, seat: Seat) -> Option<Mark> {
        self.marks.get(&seat).copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Suspect,
    WasCursed,
}

impl Mark {
    pub fn words(self) -> String {
        match self {
            Self::Suspect => t!("notebook-suspect"),
            Self::WasCursed => t!("notebook-was-cursed"),
        }
    }

    pub fn colour(self) -> Color32 {
        match self {
            Self::Suspect => theme::ORANGE,
            Self::WasCursed => theme::MINT,
        }
    }
}
