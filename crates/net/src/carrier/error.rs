use std::io;

use witch_files::{FileError, printable};
use witch_protocol::{Digest, admission::Refusal};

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
    #[error(transparent)]
    File(#[from] FileError),
}

impl JoinError {
    pub fn not_a_server(server: impl ToString, cause: impl ToString) -> Self {
        Self::NotAServer { server: server.to_string(), cause: cause.to_string() }
    }
}
