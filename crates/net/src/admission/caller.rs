//! The calling side of admission.

use std::{
    fs::File,
    io::{self, Read},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use bevy::log::warn;
use lightyear::netcode::ConnectToken;
use witch_files::FileError;

use super::{
    Answer, Ask, Credentials, JoinError, MAX_STAGE_BYTES, Request, Status,
    home::IdentityStore,
    line::{self, PATIENCE_FOR_BYTES},
    probe,
    trust::{Secured, secure},
};
use crate::{DEFAULT_PORT, Digest, PlayerName, protocol::VERSION};

/// For each of a name's addresses.
const CONNECT_PATIENCE: Duration = Duration::from_secs(4);

/// Someone who calls servers. Each `server` is a host name, IPv4 or IPv6 address, with or without a port.
#[derive(Clone)]
pub struct AdmissionClient {
    home: Option<IdentityStore>,
    secret: Digest,
    pub password: Option<String>,
    /// Accept a certificate that has changed, and pin it.
    pub trusts_change: bool,
    /// She is known again under any name. Otherwise each name has its own seat.
    pub may_rename: bool,
}

/// Leave to connect.
#[derive(Clone)]
pub struct Ticket {
    /// Where her UDP goes.
    pub address: SocketAddr,
    pub token: ConnectToken,
    pub downloader: Downloader,
    /// Tells her from other clients of the same name and data folder, for as long as it is held.
    _number: Option<Arc<File>>,
}

/// Where she fetches what is too large for the game's packets.
#[derive(Clone)]
pub struct Downloader {
    address: SocketAddr,
    fingerprint: Digest,
    credentials: Credentials,
    home: Option<IdentityStore>,
}

pub struct Report {
    pub status: Status,
    pub fingerprint: Digest,
    pub game_port_answers: bool,
}

impl AdmissionClient {
    /// She keeps nothing on disk, and is known again only through this value.
    pub fn anonymous() -> Self {
        Self { home: None, secret: Digest::random(), password: None, trusts_change: false, may_rename: false }
    }

    /// Her identity, the servers that she knows and their maps are kept in `folder`.
    pub fn stored_in(folder: PathBuf) -> Result<Self, FileError> {
        let (has_identity, home) = (folder.join("identity.ron").exists(), IdentityStore(folder));
        match home.secret() {
            Ok(secret) => Ok(Self { home: Some(home), secret, ..Self::anonymous() }),
            Err(error) if has_identity => Err(error),
            Err(error) => {
                warn!("{error}; servers will not be remembered, and you cannot return to a match");
                Ok(Self::anonymous())
            }
        }
    }

    pub fn join(&self, server: &str, name: &PlayerName) -> Result<Ticket, JoinError> {
        let mut call = self.call(server)?;
        let (address, fingerprint) = (call.address, call.fingerprint);
        let known_as = if self.may_rename { "" } else { name.as_str() };
        let (number, lock) = self.home.as_ref().and_then(|home| home.take_number(known_as)).unzip();
        // Tied to the certificate, so that one server cannot pass for her at another.
        let own = self.secret.derive(fingerprint);
        let credentials = Credentials { password: self.password.clone(), person: own.derive("person") };
        let claim = own.derive(format_args!("seat {} of {known_as}", number.unwrap_or(0)));
        let Answer::Token(bytes) =
            call.ask(Ask::Join { credentials: credentials.clone(), name: name.clone(), claim, address })?
        else {
            return Err(call.beside_the_point());
        };
        let token = ConnectToken::try_from_bytes(&bytes).map_err(|error| not_a_server(address, error))?;
        if !probe::answers(address) {
            return Err(JoinError::NoUdp { address });
        }
        let downloader = Downloader { address, fingerprint, credentials, home: self.home.clone() };
        Ok(Ticket { address, token, downloader, _number: lock.map(Arc::new) })
    }

    pub fn status(&self, server: &str) -> Result<Report, JoinError> {
        let mut call = self.call(server)?;
        let Answer::Status(status) = call.ask(Ask::Status)? else { return Err(call.beside_the_point()) };
        Ok(Report { status, fingerprint: call.fingerprint, game_port_answers: probe::answers(call.address) })
    }

    /// Runs a console command, and returns what it printed.
    pub fn admin(&self, server: &str, password: String, command: String) -> Result<String, JoinError> {
        let mut call = self.call(server)?;
        let Answer::Done(output) = call.ask(Ask::Admin { password, command })? else {
            return Err(call.beside_the_point());
        };
        Ok(output)
    }

    /// Sends any request, and returns the answer unless it is a refusal.
    pub fn request(&self, server: &str, request: &Request<impl serde::Serialize>) -> Result<Answer, JoinError> {
        self.call(server)?.request(request)
    }

    /// Nothing is said to a server whose certificate has changed.
    fn call(&self, server: &str) -> Result<Call, JoinError> {
        let unknown = |cause| JoinError::Unknown { address: server.to_owned(), cause };
        let mut outcome = Err(unknown(io::Error::other("it has no address")));
        for address in resolve(server).map_err(unknown)? {
            outcome = outcome.or_else(|_| Call::open(address));
        }
        let call = outcome?;
        let Some(home) = &self.home else { return Ok(call) };
        // By the name that she typed, which outlasts a change of address.
        let host = if server.parse::<SocketAddr>().is_ok() || bare_ip(server).is_some() {
            call.address.to_string()
        } else {
            with_port(server).to_lowercase()
        };
        match home.pinned(&host) {
            Ok(Some(pinned)) if pinned == call.fingerprint => {}
            Ok(Some(_)) if !self.trusts_change => {
                return Err(JoinError::Changed { address: call.address, found: call.fingerprint });
            }
            Err(error) if !self.trusts_change => return Err(error.into()),
            _ => home.pin(&host, call.fingerprint).unwrap_or_else(|error| warn!("{error}")),
        }
        Ok(call)
    }
}

impl Downloader {
    /// The rules and map that have that hash, from her cache or else from the server.
    pub fn stage(&self, hash: Digest) -> Result<Vec<u8>, JoinError> {
        if let Some(cached) = self.home.as_ref().and_then(|home| home.cached_stage(hash)) {
            return Ok(cached);
        }
        let bytes =
            self.fetch(Ask::Stage { credentials: self.credentials.clone(), hash }, hash, MAX_STAGE_BYTES, "map")?;
        self.home.iter().for_each(|home| home.cache_stage(hash, &bytes));
        Ok(bytes)
    }

    pub fn replay(&self, hash: Digest) -> Result<Vec<u8>, JoinError> {
        self.fetch(Ask::Replay { credentials: self.credentials.clone(), hash }, hash, witch_replay::MAX_BYTES, "replay")
    }

    fn fetch(&self, ask: Ask, hash: Digest, most_bytes: usize, what: &str) -> Result<Vec<u8>, JoinError> {
        let (mut call, address) = (Call::open(self.address)?, self.address);
        if call.fingerprint != self.fingerprint {
            return Err(JoinError::Changed { address, found: call.fingerprint });
        }
        let length = match call.ask(ask)? {
            Answer::Bytes(length) if length <= most_bytes => length,
            _ => {
                return Err(not_a_server(
                    address,
                    format!("it did not offer a {what} of at most {} MiB", most_bytes >> 20),
                ));
            }
        };
        call.stream.get_mut().sock.extend(PATIENCE_FOR_BYTES);
        let mut bytes = vec![0; length];
        call.stream.read_exact(&mut bytes).map_err(|error| not_a_server(address, error))?;
        if Digest::of(&bytes) != hash {
            return Err(not_a_server(address, format!("its {what} is not the one that it named")));
        }
        Ok(bytes)
    }
}

struct Call {
    stream: Secured,
    address: SocketAddr,
    fingerprint: Digest,
}

impl Call {
    fn open(mut address: SocketAddr) -> Result<Self, JoinError> {
        // A server prints the unspecified address, which Windows will not call.
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        let stream = TcpStream::connect_timeout(&address, CONNECT_PATIENCE)
            .map_err(|cause| JoinError::Absent { address, cause })?;
        let (stream, fingerprint) = secure(stream).map_err(|error| not_a_server(address, error))?;
        Ok(Self { stream, address, fingerprint })
    }

    fn ask(&mut self, ask: Ask) -> Result<Answer, JoinError> {
        self.request(&Request { version: VERSION.to_owned(), ask })
    }

    fn request(&mut self, request: &impl serde::Serialize) -> Result<Answer, JoinError> {
        let answer = line::send(self.stream.get_mut(), request).and_then(|()| line::receive(&mut self.stream));
        match answer.map_err(|error| not_a_server(self.address, error))? {
            Answer::Refused(reason) => Err(JoinError::Refused { address: self.address, reason }),
            answer => Ok(answer),
        }
    }

    fn beside_the_point(&self) -> JoinError {
        not_a_server(self.address, "it answered another question")
    }
}

fn not_a_server(address: SocketAddr, cause: impl ToString) -> JoinError {
    JoinError::NotAServer { address, cause: cause.to_string() }
}

fn bare_ip(server: &str) -> Option<IpAddr> {
    server.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(server).parse().ok()
}

fn with_port(server: &str) -> String {
    if server.contains(':') { server.to_owned() } else { format!("{server}:{DEFAULT_PORT}") }
}

/// The addresses that `server` may mean, on the default port if it names none.
pub fn resolve(server: &str) -> io::Result<Vec<SocketAddr>> {
    match bare_ip(server) {
        Some(ip) => Ok(vec![SocketAddr::new(ip, DEFAULT_PORT)]),
        None => Ok(with_port(server).to_socket_addrs()?.collect()),
    }
}
