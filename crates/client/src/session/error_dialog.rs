//! A failure, in a menu's words.

use bevy::prelude::*;
use witch_net::{
    carrier::JoinError,
    client::{Ending, SessionError},
};
use witch_protocol::admission::Refusal;
use witch_text::{Language, Message, msg};

use super::server_words::{self, detail};
use crate::state::{Menu, Navigate};

/// What `Menu::Error` shows.
#[derive(Resource)]
pub(crate) struct ErrorDialog {
    pub headline: Message,
    pub cause: Message,
    pub recovery: RecoveryAction,
}

/// What the dialog offers besides going back.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RecoveryAction {
    Retry,
    Password,
    /// The server's certificate has changed.
    Trust,
    /// The page is older or newer than its server.
    Reload,
    None,
}

impl ErrorDialog {
    pub(super) fn new(headline: Message, cause: Message) -> Self {
        Self { headline, cause, recovery: RecoveryAction::Retry }
    }

    /// For a cause that has no code, and so stays in English.
    pub(super) fn with_detail(headline: Message, cause: impl ToString) -> Self {
        Self::new(headline, Message::verbatim(sentence(&detail(cause))))
    }

    pub(crate) fn of_join(error: &JoinError) -> Self {
        let recovery = match error {
            JoinError::Refused { reason: Refusal::NeedsPassword | Refusal::WrongPassword, .. } => {
                RecoveryAction::Password
            }
            JoinError::Changed { .. } => RecoveryAction::Trust,
            JoinError::Refused { reason: Refusal::StalePage, .. } => RecoveryAction::Reload,
            _ => RecoveryAction::Retry,
        };
        Self { recovery, ..Self::new(msg!("error-cannot-join"), server_words::join_error(error)) }
    }

    pub(super) fn of_ending(ending: &Result<Ending, SessionError>) -> Self {
        let disconnected = |cause| Self::new(msg!("error-disconnected"), cause);
        match ending {
            Ok(_) => Self::new(msg!("error-server-closed"), msg!("error-its-host-ended-game")),
            Err(SessionError::Lost) => Self::new(msg!("error-connection-was-lost"), msg!("error-silent-for-a-minute")),
            Err(SessionError::Gone) => Self::new(msg!("error-server-gone"), msg!("error-crashed-or-been-stopped")),
            Err(SessionError::PlaceLost) => disconnected(server_words::place_lost()),
            Err(SessionError::NoUdp) => disconnected(server_words::no_udp()),
            Err(SessionError::Dismissed(why)) => disconnected(server_words::dismissal(*why)),
            Err(SessionError::Carrier(cause)) => {
                disconnected(msg!("error-cannot-open-connection-cause", cause = detail(cause)))
            }
            Err(SessionError::NoStage(cause)) => {
                disconnected(msg!("error-cannot-fetch-servers-map", cause = detail(cause)))
            }
            Err(SessionError::Invalid(cause)) => disconnected(msg!("error-unusable", cause = detail(cause))),
        }
    }
}

impl Command for ErrorDialog {
    type Out = ();

    fn apply(self, world: &mut World) {
        let english = Language::english();
        warn!("{}: {}", english.format(&self.headline), english.format(&self.cause));
        world.insert_resource(self);
        Navigate::Open(Menu::Error).apply(world);
    }
}

/// An error as a menu shows it.
fn sentence(cause: &str) -> String {
    let mut letters = cause.chars();
    let stop = if cause.ends_with(['.', '?']) { "" } else { "." };
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop.chars()).collect()
}
