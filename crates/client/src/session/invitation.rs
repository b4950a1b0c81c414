//! Joins the game that a page's link leads to.

use bevy::prelude::*;

use super::{
    error_dialog::{ErrorDialog, RecoveryAction},
    job::Job,
    join::JoinRequest,
    start::Invitation,
};
use crate::{
    core::{Options, settings::Settings},
    state::Menu,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, join.run_if(in_state(Menu::Invited)));
}

fn join(mut commands: Commands, mut invitation: ResMut<Invitation>, settings: Res<Settings>, options: Res<Options>) {
    if !std::mem::take(&mut invitation.is_accepted) {
        return;
    }
    match JoinRequest::typed(&invitation.game, settings.hub.clone(), &settings, &options) {
        Ok(request) => commands.queue(Job::Join(request)),
        Err(error) => commands.queue(ErrorDialog { recovery: RecoveryAction::None, ..ErrorDialog::of_join(&error) }),
    }
}
