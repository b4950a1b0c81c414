use bevy::{ecs::system::SystemParam, prelude::*};
use witch_net::client::{MatchInfo, Session};

use super::states::{AppState, Menu, Overlay};

/// The three states together, for what depends on more than one of them.
#[derive(SystemParam)]
pub struct Screen<'w> {
    state: Res<'w, State<AppState>>,
    menu: Option<Res<'w, State<Menu>>>,
    overlay: Option<Res<'w, State<Overlay>>>,
}

impl Screen<'_> {
    pub(crate) fn state(&self) -> AppState {
        **self.state
    }

    pub(crate) fn menu(&self) -> Menu {
        self.menu.as_ref().map_or(Menu::Closed, |menu| *menu.get())
    }

    /// There is none unless a match or a replay is on screen with no menu over it.
    pub(crate) fn overlay(&self) -> Option<Overlay> {
        self.overlay.as_ref().map(|overlay| *overlay.get())
    }

    /// The name of what is on top, for the log and for tests.
    pub fn name(&self) -> String {
        match (self.menu(), self.overlay()) {
            (Menu::Closed, None | Some(Overlay::Closed)) => format!("{:?}", self.state()),
            (Menu::Closed, Some(overlay)) => format!("{overlay:?}"),
            (menu, _) => format!("{menu:?}"),
        }
    }

    pub(crate) fn is_on_title(&self) -> bool {
        self.state() == AppState::Title
    }

    pub(crate) fn shows_match(&self) -> bool {
        self.overlay().is_some() || self.menu() == Menu::Pause
    }

    /// Whether nothing on screen is being played or dragged about, so that it can do with fewer frames.
    pub(crate) fn is_only_a_menu(&self) -> bool {
        self.overlay().is_none() && self.menu() != Menu::Duel && self.state() != AppState::Editor
    }

    /// Whether the whole HUD is up, with no card over it.
    pub(crate) fn shows_hud(&self) -> bool {
        matches!(self.overlay(), Some(Overlay::Closed | Overlay::Chat | Overlay::Wheel))
    }

    /// Whether the keys are for the interface, and do not move the witch.
    pub(crate) fn ui_has_keyboard(&self) -> bool {
        matches!(self.overlay(), None | Some(Overlay::Chat))
    }

    /// Whether a gamepad has a focus to move.
    pub(crate) fn has_widgets(&self) -> bool {
        match self.overlay() {
            Some(overlay) => overlay == Overlay::Notebook,
            None => self.menu() != Menu::Duel && self.state() != AppState::Editor,
        }
    }

    /// The match on a server that has no winner yet.
    pub(crate) fn undecided_match<'a>(&self, session: &'a Session) -> Option<&'a MatchInfo> {
        session.playing.as_ref().filter(|playing| self.state() == AppState::Match && playing.recap.is_none())
    }

    pub(crate) fn is_duel_over_match(&self, session: &Session) -> bool {
        self.menu() == Menu::Duel && self.undecided_match(session).is_some()
    }
}
