//! A failure, in a menu's words.

use bevy::prelude::*;
use witch_files::printable;
use witch_net::{
    carrier::JoinError,
    client::{Ending, SessionError},
};
use witch_protocol::admission::Refusal;

use crate::state::{Menu, Navigate};

/// What `Menu::Error` shows.
#[derive(Resource)]
pub(crate) struct ErrorDialog {
    pub headline: &'static str,
    pub cause: String,
    pub recovery: RecoveryAction,
}

/// What the dialog offers besides going back.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RecoveryAction {
    Retry,
    Password,
    /// The server's certificate has changed.
    Trust,
}

impl ErrorDialog {
    pub(super) fn new(headline: &'static str, cause: impl ToString) -> Self {
        Self { headline, cause: sentence(&cause.to_string()), recovery: RecoveryAction::Retry }
    }

    /// Some errors name a flag or a variable, where the dialog has a field or a button.
    pub(super) fn of_join(headline: &'static str, error: &JoinError) -> Self {
        let (cause, recovery) = match error {
            JoinError::Refused { reason: Refusal::NeedsPassword, .. } => {
                ("this server needs a password".into(), RecoveryAction::Password)
            }
            JoinError::Refused { reason: Refusal::WrongPassword, .. } => {
                ("that is not its password".into(), RecoveryAction::Password)
            }
            JoinError::Changed { found, .. } => {
                let cause = "this server's certificate is not the one that it had last time. Its host may have set it up anew, or \
                             someone may be posing as it. Ask the host whether its fingerprint is";
                (format!("{cause} {found}"), RecoveryAction::Trust)
            }
            JoinError::CodeWithoutHub(code) => (
                format!(
                    "cannot find `{code}`. If that is a room's code, go back and fill in its hub, or ask for the invite"
                ),
                RecoveryAction::Retry,
            ),
            _ => (error.to_string(), RecoveryAction::Retry),
        };
        Self { recovery, ..Self::new(headline, cause) }
    }

    pub(super) fn of_ending(ending: &Result<Ending, SessionError>) -> Self {
        match ending {
            Ok(_) => Self::new("The server has closed", "its host has ended the game"),
            Err(SessionError::Lost) => Self::new(
                "The connection was lost",
                "the server has not answered for a minute. If your match is still on, a bot plays your witch until you are back",
            ),
            Err(SessionError::Gone) => Self::new("The server has gone", "it has crashed, or has been stopped"),
            Err(error) => Self::new("Disconnected", error),
        }
    }
}

impl Command for ErrorDialog {
    type Out = ();

    fn apply(self, world: &mut World) {
        warn!("{}: {}", self.headline, self.cause);
        world.insert_resource(self);
        Navigate::Open(Menu::Error).apply(world);
    }
}

/// An error as a menu shows it.
pub(crate) fn sentence(cause: &str) -> String {
    let cause = printable(cause);
    let mut letters = cause.chars();
    let stop = if cause.ends_with(['.', '?']) { "" } else { "." };
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop.chars()).collect()
}
