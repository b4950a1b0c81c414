//! The TLS service: it answers status, checks version, password and bans, mints connect tokens,
//! hands out stages and replays, and takes console commands.

mod certificate;
mod desk;

use std::{
    io::{self, BufReader, Write},
    net::{IpAddr, SocketAddr, TcpStream},
    sync::Arc,
};

use bevy::prelude::*;
use lightyear::{
    netcode::{ConnectToken, Key, generate_key},
    prelude::server::{NetcodeConfig, NetcodeServer},
};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use witch_files::{FileError, printable};
use witch_net::{
    Digest,
    admission::{
        Answer, Ask, Credentials, NEEDS_PASSWORD, Request, WRONG_PASSWORD,
        line::{self, PATIENCE_FOR_BYTES, Timed},
    },
    protocol::VERSION,
};

use self::desk::Allowances;
pub(crate) use self::desk::{StatusSnapshot, AdmissionState, PendingAuth};
use crate::{Config, Console, allowance::TokenBucket};

const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"WitchOne");
/// Silence for this long ends a connection. It allows for a client that stalls compiling shaders.
const TIMEOUT_S: i32 = 10;
/// Where a token has its nonce.
const NONCE_IN_TOKEN: usize = 37;

pub(crate) struct Door {
    pub fingerprint: Digest,
    tls: Arc<ServerConfig>,
    key: Key,
    max_players: usize,
    /// Hashes, so that how long a comparison takes tells nothing of a password.
    password: Option<Digest>,
    admin_password: Option<Digest>,
    desk: Arc<AdmissionState>,
    console: Console,
}

impl Door {
    pub fn new(config: &Config, desk: Arc<AdmissionState>, console: Console) -> Result<Self, FileError> {
        let (tls, fingerprint) =
            certificate::open(config.state_dir.as_ref().map(|folder| folder.join("certificate.ron")).as_deref())?;
        let [password, admin_password] =
            [&config.password, &config.admin_password].map(|password| Some(Digest::of(password.as_ref()?.as_bytes())));
        Ok(Self {
            fingerprint,
            tls,
            key: generate_key(),
            max_players: config.max_players,
            password,
            admin_password,
            desk,
            console,
        })
    }

    /// The UDP side, which accepts this door's tokens.
    pub fn netcode(&self) -> NetcodeServer {
        // A token names the address that its guest used, which behind NAT is not the one bound.
        NetcodeServer::new(NetcodeConfig {
            protocol_id: PROTOCOL_ID,
            private_key: self.key,
            server_addr_check: false,
            ..default()
        })
    }

    pub fn attend(&self, stream: TcpStream, from: IpAddr) -> io::Result<()> {
        let connection = ServerConnection::new(self.tls.clone()).map_err(io::Error::other)?;
        let mut stream = BufReader::new(StreamOwned::new(connection, Timed::new(stream)));
        let request = line::receive(&mut stream).map_err(|error| format!("bad request: {error}"));
        let (answer, bytes) = request
            .and_then(|request| self.answer(request, from))
            .unwrap_or_else(|reason| (Answer::Refused(reason), None));
        let stream = stream.get_mut();
        line::send(stream, &answer)?;
        if let Some(bytes) = bytes {
            stream.sock.extend(PATIENCE_FOR_BYTES);
            stream.write_all(&bytes)?;
        }
        stream.conn.send_close_notify();
        stream.flush()
    }

    /// With the bytes that follow it, if any.
    fn answer(&self, Request { version, ask }: Request, from: IpAddr) -> Result<(Answer, Option<Arc<[u8]>>), String> {
        match ask {
            Ask::Status => Ok((Answer::Status(self.desk.board().status.clone()), None)),
            Ask::Admin { password, command } => {
                let expected = self.admin_password.ok_or("`admin` is off until the server has an admin password")?;
                self.check_password(expected, &password, from, |own| &mut own.wrong_admin_passwords)?;
                info!("{from} runs `{}`", printable(&command.chars().take(200).collect::<String>()));
                Ok((Answer::Done(self.console.run(&command)?), None))
            }
            _ if version != VERSION => {
                Err(format!("it runs version {VERSION}, and you run {}", version.chars().take(40).collect::<String>()))
            }
            Ask::Join { credentials, name, claim, address } => {
                self.check(&credentials, from)?;
                let board = self.desk.board().clone();
                if board.claims.len() >= self.max_players && !board.claims.contains(&claim) {
                    return Err(format!("it is full, with {} players", self.max_players));
                }
                let auth = PendingAuth { client_id: rand::random(), name, claim, person: credentials.person, address: from };
                Ok((Answer::Token(self.mint(auth, address).map_err(|error| error.to_string())?), None))
            }
            Ask::Stage { credentials, hash } => {
                self.check(&credentials, from)?;
                let stage = self.desk.stages.get(hash).ok_or("it has changed its map")?;
                Ok((Answer::Bytes(stage.len()), Some(stage)))
            }
            Ask::Replay { credentials, hash } => {
                self.check(&credentials, from)?;
                let replay = self.desk.replays.get(hash).ok_or("it no longer offers that replay")?;
                Ok((Answer::Bytes(replay.len()), Some(replay)))
            }
            Ask::Unknown(_) => Err("bad request".into()),
        }
    }

    fn check(&self, credentials: &Credentials, from: IpAddr) -> Result<(), String> {
        if !self.desk.with_allowances(from, |own| own.services.spend(1.0)) {
            return Err("too many calls have come from your address; wait a moment".into());
        }
        if self.desk.bans().keep_out(from, credentials.person) {
            return Err("you are banned from it".into());
        }
        let Some(expected) = self.password else { return Ok(()) };
        let given = credentials.password.as_deref().ok_or(NEEDS_PASSWORD)?;
        self.check_password(expected, given, from, |own| &mut own.wrong_passwords)
    }

    fn check_password(
        &self,
        expected: Digest,
        given: &str,
        from: IpAddr,
        tries: fn(&mut Allowances) -> &mut TokenBucket,
    ) -> Result<(), String> {
        self.desk.with_allowances(from, |own| {
            if !tries(own).has(1.0) {
                return Err("too many wrong passwords have come from your address; wait ten seconds".into());
            }
            if Digest::of(given.as_bytes()) == expected {
                return Ok(());
            }
            tries(own).spend(1.0);
            Err(WRONG_PASSWORD.into())
        })
    }

    fn mint(&self, auth: PendingAuth, address: SocketAddr) -> io::Result<Vec<u8>> {
        let token = ConnectToken::build(address, PROTOCOL_ID, auth.client_id, self.key).timeout_seconds(TIMEOUT_S);
        let bytes = token.generate().map_err(io::Error::other)?.try_into_bytes()?;
        self.desk.issue(std::array::from_fn(|index| bytes[NONCE_IN_TOKEN + index]), auth);
        Ok(bytes.to_vec())
    }
}
