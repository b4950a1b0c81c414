//! How the player's witch looks to others, or would.

use bevy::{ecs::system::SystemParam, prelude::*};
use witch_career::Profile;
use witch_net::client::Session;
use witch_protocol::lobby::{Class, Persona};

use crate::core::settings::Settings;

#[derive(SystemParam)]
pub(crate) struct OwnPersona<'w> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
}

impl OwnPersona<'_> {
    pub fn persona(&self, profile: &Profile) -> Persona {
        let settings = &self.settings;
        let attire = profile.worn.keys().collect();
        let chosen = (settings.robe.unwrap_or(0), settings.class.unwrap_or(Class::Druid));
        let (robe, class) = self.session.lobby.me().map_or(chosen, |me| (me.persona.robe, me.persona.class));
        Persona { name: settings.name.clone(), robe, class, attire }
    }
}
