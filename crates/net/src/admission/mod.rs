//! The client's side of admission, over any carrier: asking to join, for the status, or to run a console command.

mod download;
mod identity;
mod request;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use lightyear::netcode::ConnectToken;
use witch_files::{FileError, storage};
use witch_protocol::{
    Digest, PlayerName,
    admission::{Answer, Ask, Credentials, MAX_OUTPUT_BYTES, Status},
};

pub use self::download::Downloader;
use self::{identity::IdentityStore, request::ask};
use crate::carrier::{Endpoint, JoinError, Stream};

/// Makes admission requests under one identity, and checks each server's fingerprint.
#[derive(Clone)]
pub struct AdmissionClient {
    store: Option<IdentityStore>,
    secret: Digest,
    pub password: Option<String>,
    /// Accept a certificate that has changed, and pin it.
    pub trusts_change: bool,
    /// The server knows this client again under any name. Otherwise each name has its own seat.
    pub may_rename: bool,
}

/// Permission to connect. As a resource, it is the current session's.
#[derive(Resource, Clone)]
pub struct Ticket {
    pub endpoint: Arc<dyn Endpoint>,
    pub token: ConnectToken,
    pub downloader: Downloader,
    name: PlayerName,
    claim: Digest,
    /// While this lock is held, other clients of the same name and data folder get seats of their own.
    _instance_lock: Option<Arc<storage::Lock>>,
}

impl Ticket {
    /// A ticket for the same place at the same server, over a new connection.
    pub(crate) async fn renew(self) -> Result<Self, JoinError> {
        let server = self.endpoint.redial().unwrap_or(self.endpoint);
        let stream = server.open_stream().await?;
        if stream.fingerprint != self.downloader.fingerprint {
            return Err(JoinError::Changed { server: server.to_string(), found: stream.fingerprint });
        }
        let endpoint = stream.endpoint.clone();
        let credentials = self.downloader.credentials.clone();
        let join = Ask::Join { credentials, name: self.name.clone(), claim: self.claim, is_rejoin: true };
        let token = ask_for_token(stream, join).await?;
        Ok(Self { endpoint: endpoint.clone(), token, downloader: Downloader { endpoint, ..self.downloader }, ..self })
    }
}

pub struct StatusReport {
    pub status: Status,
    pub fingerprint: Digest,
    pub game_port_answers: bool,
}

impl AdmissionClient {
    /// Keeps nothing on disk. A server knows it again only through this value.
    pub fn anonymous() -> Self {
        Self { store: None, secret: Digest::random(), password: None, trusts_change: false, may_rename: false }
    }

    /// Keeps its identity, the servers that it knows and their maps in `folder`.
    pub fn stored_in(folder: PathBuf) -> Result<Self, FileError> {
        let has_identity = storage::exists(&folder.join("identity.ron"));
        let store = IdentityStore(folder);
        match store.secret() {
            Ok(secret) => Ok(Self { store: Some(store), secret, ..Self::anonymous() }),
            Err(error) if has_identity => Err(error),
            Err(error) => {
                warn!("{error}; servers will not be remembered, and you cannot return to a match");
                Ok(Self::anonymous())
            }
        }
    }

    pub async fn join(&self, server: &dyn Endpoint, name: &PlayerName) -> Result<Ticket, JoinError> {
        let stream = self.open(server).await?;
        let endpoint = stream.endpoint.clone();
        let fingerprint = stream.fingerprint;
        let known_as = if self.may_rename { "" } else { name.as_str() };
        let (instance, lock) = self.store.as_ref().and_then(|store| store.lock_instance(known_as)).unzip();
        // Tied to the fingerprint, so that one server cannot pass for this client at another.
        let secret = self.secret.derive(fingerprint);
        let credentials = Credentials { password: self.password.clone(), person: secret.derive("person") };
        let claim = secret.derive(format!("seat {} of {known_as}", instance.unwrap_or(0)));

        let join = Ask::Join { credentials: credentials.clone(), name: name.clone(), claim, is_rejoin: false };
        let token = ask_for_token(stream, join).await?;
        let downloader = Downloader { endpoint: endpoint.clone(), fingerprint, credentials, cache: self.store.clone() };
        Ok(Ticket { endpoint, token, downloader, name: name.clone(), claim, _instance_lock: lock.map(Arc::new) })
    }

    pub async fn status(&self, server: &dyn Endpoint) -> Result<StatusReport, JoinError> {
        let stream = self.open(server).await?;
        let endpoint = stream.endpoint.clone();
        let fingerprint = stream.fingerprint;
        let Answer::Status(status) = ask(stream, Ask::Status, 0).await?.answer else {
            return Err(wrong_answer(&endpoint));
        };
        Ok(StatusReport { status, fingerprint, game_port_answers: endpoint.probe().await? })
    }

    /// Runs a console command, and returns what it printed.
    pub async fn admin(&self, server: &dyn Endpoint, password: String, command: String) -> Result<String, JoinError> {
        let stream = self.open(server).await?;
        let endpoint = stream.endpoint.clone();
        let reply = ask(stream, Ask::Admin { password, command }, MAX_OUTPUT_BYTES).await?;
        match reply.answer {
            Answer::Done(output) => Ok(output),
            Answer::Bytes(_) => Ok(String::from_utf8_lossy(&reply.body).into_owned()),
            _ => Err(wrong_answer(&endpoint)),
        }
    }

    /// Nothing is sent to a server whose fingerprint has changed.
    async fn open(&self, server: &dyn Endpoint) -> Result<Stream, JoinError> {
        let stream = server.open_stream().await?;
        let (Some(store), Some(pin_name)) = (&self.store, &stream.pin_name) else { return Ok(stream) };
        match store.pinned(pin_name) {
            Ok(Some(pinned)) if pinned == stream.fingerprint => {}
            Ok(Some(_)) if !self.trusts_change => {
                return Err(JoinError::Changed { server: stream.endpoint.to_string(), found: stream.fingerprint });
            }
            Err(error) if !self.trusts_change => return Err(error.into()),
            _ => store.pin(pin_name, stream.fingerprint).unwrap_or_else(|error| warn!("{error}")),
        }
        Ok(stream)
    }
}

async fn ask_for_token(stream: Stream, join: Ask) -> Result<ConnectToken, JoinError> {
    let endpoint = stream.endpoint.clone();
    let Answer::Token(bytes) = ask(stream, join, 0).await?.answer else { return Err(wrong_answer(&endpoint)) };
    let token = ConnectToken::try_from_bytes(&bytes).map_err(|error| JoinError::not_a_server(&endpoint, error))?;
    if !endpoint.probe().await? {
        return Err(JoinError::NoUdp { server: endpoint.to_string() });
    }
    Ok(token)
}

fn wrong_answer(server: impl ToString) -> JoinError {
    JoinError::not_a_server(server, "it answered another question")
}
