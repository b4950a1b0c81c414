//! Whom this player does not want to hear, or wants louder or softer. Typed lines are left out here and not by the server,
//! or whoever muted all but one would learn who an unseen writer is.

use witch_protocol::{
    PlayerName,
    lobby::{GuestId, Lobby, LobbyGuest, Persona},
};
use witch_sim::{Said, Seat, Speech};

const HIDDEN_LINE: &str = "(hidden while you mute someone)";

#[derive(Default)]
pub struct Mutes(Vec<Entry>);

/// By id and by name, so that it lasts through a change of name and through leaving and joining again.
struct Entry {
    id: GuestId,
    name: PlayerName,
    is_muted: bool,
    volume: f32,
}

impl Mutes {
    pub fn contains(&self, name: &PlayerName) -> bool {
        self.0.iter().any(|entry| entry.name == *name && entry.is_muted)
    }

    pub fn set(&mut self, guest: &LobbyGuest, is_muted: bool) {
        self.entry(guest).is_muted = is_muted;
    }

    /// That of someone's voice, where 1 is as it comes.
    pub fn volume(&self, name: &PlayerName) -> f32 {
        self.0.iter().find(|entry| entry.name == *name).map_or(1.0, |entry| entry.volume)
    }

    pub fn set_volume(&mut self, guest: &LobbyGuest, volume: f32) {
        self.entry(guest).volume = volume;
    }

    fn entry(&mut self, guest: &LobbyGuest) -> &mut Entry {
        let name = guest.persona.name.clone();
        let entry = Entry { id: guest.id, is_muted: self.contains(&name), volume: self.volume(&name), name };
        self.0.retain(|other| other.id != entry.id && other.name != entry.name);
        self.0.push_mut(entry)
    }

    pub(super) fn follow(&mut self, lobby: &Lobby) {
        for Entry { id, name, .. } in &mut self.0 {
            let by_id = lobby.guests.iter().find(|guest| guest.id == *id);
            if let Some(guest) = by_id.or_else(|| lobby.guests.iter().find(|guest| guest.persona.name == *name)) {
                *id = guest.id;
                name.clone_from(&guest.persona.name);
            }
        }
    }

    /// What is left of something said in a match. An unseen speaker may be a muted one, unless none of those is left.
    pub(super) fn filter(&self, said: Said, players: &[Persona], own: Option<Seat>, lobby: &Lobby) -> Option<Said> {
        let is_here = |player: &Persona| lobby.guests.iter().any(|guest| guest.persona.name == player.name);
        let is_muted = |player: &Persona| self.contains(&player.name) && is_here(player);
        match (said.speaker, &said.speech) {
            (Some(seat), _) if Some(seat) != own && players.get(seat.index()).is_some_and(is_muted) => None,
            (None, Speech::Line(_)) if players.iter().any(is_muted) => {
                Some(Said { speech: Speech::Line(HIDDEN_LINE.parse().ok()?), ..said })
            }
            _ => Some(said),
        }
    }
}
