use bevy::{prelude::*, state::state::FreelyMutableState};

use super::states::{AppState, Menu, Overlay};

/// The open menus, the one on screen last.
#[derive(Resource, Default)]
pub(super) struct BackStack(Vec<Menu>);

/// A command that changes the screen: `commands.queue(Navigate::Open(Menu::Settings))`. Several may follow each
/// other in a frame, and only the screen that they end on is entered.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Navigate {
    /// Closes every menu and overlay. Lobby and match are only for a session that has begun.
    To(AppState),
    Open(Menu),
    Show(Overlay),
    /// Closes the menu on top, which uncovers the one that it was opened from. With none open, closes the overlay.
    Back,
}

impl Command for Navigate {
    type Out = ();

    fn apply(self, world: &mut World) {
        let mut stack = world.resource_mut::<BackStack>();
        match self {
            Self::To(_) | Self::Show(_) => stack.0.clear(),
            Self::Open(menu) => stack.0.push(menu),
            Self::Back => _ = stack.0.pop(),
        }
        let menu = stack.0.last().copied().unwrap_or(Menu::Closed);
        set(world, menu);
        set(world, if let Self::Show(overlay) = self { overlay } else { Overlay::Closed });
        if let Self::To(state) = self {
            set(world, state);
        }
    }
}

fn set<S: FreelyMutableState>(world: &mut World, state: S) {
    *world.resource_mut() = NextState::PendingIfNeq(state);
}

/// A system for `OnEnter`, so that a screen opens the same way each time.
pub(crate) fn reset<R: Resource + Default>(mut commands: Commands) {
    commands.insert_resource(R::default());
}
