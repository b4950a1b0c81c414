//! Whom this player does not want to hear. The server is not told: if it left out one witch's lines, whoever muted all
//! but one would learn who an unseen speaker is.

use witch_protocol::{
    PlayerName,
    lobby::{GuestId, Lobby, LobbyGuest, Persona},
};
use witch_sim::{Said, Seat, Speech};

const HIDDEN_LINE: &str = "(hidden while you mute someone)";

/// By id and by name, so that it lasts through a change of name and through leaving and joining again.
#[derive(Default)]
pub struct Mutes(Vec<(GuestId, PlayerName)>);

impl Mutes {
    pub fn contains(&self, name: &PlayerName) -> bool {
        self.0.iter().any(|(_, muted)| muted == name)
    }

    pub fn set(&mut self, guest: &LobbyGuest, is_muted: bool) {
        self.0.retain(|(id, name)| *id != guest.id && *name != guest.persona.name);
        if is_muted {
            self.0.push((guest.id, guest.persona.name.clone()));
        }
    }

    pub(super) fn follow(&mut self, lobby: &Lobby) {
        for (id, name) in &mut self.0 {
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
