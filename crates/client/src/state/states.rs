use bevy::{
    prelude::*,
    state::state::{FreelyMutableState, StateSet},
};

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum AppState {
    /// Until the first frame, since lightyear cannot connect before the app has started.
    #[default]
    Starting,
    Title,
    Lobby,
    /// On a server, as a witch, a ghost or one who waits for the next match.
    Match,
    Replay,
    /// Watching the last match's replay from its recap, and still on its server.
    Review,
    Editor,
}

impl AppState {
    pub(crate) fn plays_back(self) -> bool {
        matches!(self, Self::Replay | Self::Review)
    }
}

/// A state that exists for as long as the client has a session with a server.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Online;

impl ComputedStates for Online {
    type SourceStates = AppState;

    /// Going from the lobby to a match must not end the session and begin another.
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(state: AppState) -> Option<Self> {
        matches!(state, AppState::Lobby | AppState::Match | AppState::Review).then_some(Self)
    }
}

/// The menu on top of the back stack, which takes the keys.
#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(AppState = AppState::Title | AppState::Lobby | AppState::Match | AppState::Replay | AppState::Review)]
pub(crate) enum Menu {
    #[default]
    Closed,
    /// Offers the tutorial.
    Welcome,
    /// Asks the name of a guest who has come by a link.
    Invited,
    PlayBots,
    #[cfg(feature = "hosting")]
    Host,
    Join,
    Replays,
    /// While there is a `PendingTask`.
    Pending,
    /// While there is an `ErrorDialog`.
    Error,
    Settings,
    Wardrobe,
    Duel,
    /// What Esc opens. A replay and a match against bots really pause.
    Pause,
    /// Muting, kicking, the lead and the lock.
    Players,
    /// Asks a host whether to end the match.
    ConfirmEnd,
    /// Asks a familiar whether to be one no more.
    ConfirmSeeAll,
    /// The next match's rules, which the leader can change.
    Rules,
    Recap,
    /// The evening's score, and at its end the podium.
    Standings,
    /// Asks a host whether to end the game for the guests.
    ConfirmLeave,
    TutorialDone,
}

/// What lies over a match or a replay that goes on, while no menu is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    Closed,
    Notebook,
    Map,
    Chat,
    Wheel,
}

// By hand, because the derive takes only one source.
impl SubStates for Overlay {
    type SourceStates = (AppState, Menu);

    fn should_exist(sources: (AppState, Menu)) -> Option<Self> {
        matches!(sources, (AppState::Match | AppState::Replay | AppState::Review, Menu::Closed)).then_some(Self::Closed)
    }
}

impl States for Overlay {
    const DEPENDENCY_DEPTH: usize = <Self as SubStates>::SourceStates::SET_DEPENDENCY_DEPTH + 1;
}

impl FreelyMutableState for Overlay {}
