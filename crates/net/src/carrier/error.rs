use std::io;

use witch_files::{FileError, printable};
use witch_protocol::{Digest, admission::Refusal, hub::RoomCode};

use super::invite::{HubError, InviteError};

/// Why a request to a server failed. Each `server` is an endpoint's name for it.
#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error("cannot find `{}`: {cause}", printable(server))]
    Unknown { server: String, cause: io::Error },
    #[error("no server answers at {server}: {cause}")]
    Absent { server: String, cause: io::Error },
    #[error("what listens at {server} did not answer as a Witch One server: {}", printable(cause))]
    NotAServer { server: String, cause: String },
    #[error("the server at {server} refused: {}", printable(&reason.to_string()))]
    Refused { server: String, reason: Refusal },
    #[error(
        "the server at {server} answers over TCP but not over UDP; its host must open or forward the port for both, or else your network blocks UDP"
    )]
    NoUdp { server: String },
    #[error(
        "the server at {server} has a different certificate from the last time. Its host may have set it up anew, or someone may be \
         posing as it. Ask the host whether its fingerprint is {found}, and if so pass --trust"
    )]
    Changed { server: String, found: Digest },
    #[error(
        "cannot find `{0}`. If that is a room's code, it works only with the hub that gave it; name that hub, or ask for the invite"
    )]
    CodeWithoutHub(RoomCode),
    #[error("a browser joins a server from that server's own page; open `{}` in it, or ask for an invite", printable(.0))]
    NeedsItsPage(String),
    #[error(transparent)]
    BadInvite(#[from] InviteError),
    #[error(transparent)]
    Hub(#[from] HubError),
    #[error("the hub at {hub} has no room with the code {code}; check its letters, and that it is from this hub")]
    UnknownCode { hub: String, code: RoomCode },
    #[error("that room has closed: its host has ended the game")]
    RoomClosed,
    #[error("that room is not open: its host has not started the game, or is offline")]
    RoomNotOpen,
    #[error("the invite's host does not answer: the game has closed, or the host or the relay cannot be reached ({})", printable(.0))]
    HostSilent(String),
    #[error(transparent)]
    File(#[from] FileError),
}

impl JoinError {
    /// Whether asking again cannot help, because the server has gone or has said no.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Absent { cause, .. } => cause.kind() == io::ErrorKind::ConnectionRefused,
            Self::Refused { reason, .. } => !matches!(
                reason,
                Refusal::TooManyRequests | Refusal::TooManyPasswords | Refusal::BadRequest | Refusal::Other(_)
            ),
            Self::Changed { .. } | Self::RoomClosed => true,
            _ => false,
        }
    }

    pub fn not_a_server(server: impl ToString, cause: impl ToString) -> Self {
        Self::NotAServer { server: server.to_string(), cause: cause.to_string() }
    }
}
