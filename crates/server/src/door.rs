//! The TCP service that mints connect tokens. It runs on its own threads, so no caller, however
//! slow, holds up a tick or another caller.

use std::{
    io,
    net::{SocketAddr, TcpListener, TcpStream, UdpSocket},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bevy::prelude::*;
use lightyear::{
    netcode::{ConnectToken, Key, USER_DATA_BYTES, generate_key},
    prelude::server::{NetcodeConfig, NetcodeServer, TokenUserData},
};
use witch_net::{
    PlayerName,
    admission::{Answer, Request, receive_line, send_line},
    protocol::VERSION,
};

use crate::ServerError;

const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"WitchOne");
/// Silence for this long ends a connection. It allows for a client that stalls compiling shaders.
const TIMEOUT_S: i32 = 10;
const MAX_CALLERS: usize = 64;
const POLL: Duration = Duration::from_millis(50);
/// A port that is free for TCP may be taken for UDP.
const TRIES_FOR_ANY_PORT: usize = 20;

/// How many guests are connected.
#[derive(Resource, Clone, Default)]
pub(crate) struct Headcount(Arc<AtomicUsize>);

impl Headcount {
    pub fn set(&self, guests: usize) {
        self.0.store(guests, Ordering::Relaxed);
    }
}

/// The service stops when this is dropped.
pub(crate) struct Door {
    address: SocketAddr,
    mint: Arc<Mint>,
}

struct Mint {
    key: Key,
    max_players: usize,
    headcount: Headcount,
}

impl Door {
    pub fn open(wanted: SocketAddr, max_players: usize) -> Result<Self, ServerError> {
        let retries = if wanted.port() == 0 { TRIES_FOR_ANY_PORT } else { 0 };
        let listener = (0..retries).fold(bind(wanted), |bound, _| bound.or_else(|_| bind(wanted)))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let mint = Arc::new(Mint { key: generate_key(), max_players, headcount: Headcount::default() });
        let while_open = Arc::downgrade(&mint);
        std::thread::Builder::new().name("door".into()).spawn(move || {
            while let Some(mint) = while_open.upgrade() {
                match listener.accept() {
                    // Each caller's thread holds the mint. One too many is hung up on.
                    Ok((stream, _)) if Arc::strong_count(&mint) <= MAX_CALLERS => {
                        _ = std::thread::Builder::new().spawn(move || mint.attend(stream))
                    }
                    Ok(_) => {}
                    Err(_) => std::thread::sleep(POLL),
                }
            }
        })?;
        Ok(Self { address, mint })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn headcount(&self) -> Headcount {
        self.mint.headcount.clone()
    }

    /// The UDP side, which accepts this door's tokens.
    pub fn netcode(&self) -> NetcodeServer {
        NetcodeServer::new(NetcodeConfig {
            protocol_id: PROTOCOL_ID,
            private_key: self.mint.key,
            max_clients: self.mint.max_players,
            // A token names the address that its guest used, which behind NAT is not the one bound.
            server_addr_check: false,
            ..default()
        })
    }
}

/// Binds for TCP, and tries UDP too, because lightyear does not say why its own bind fails.
fn bind(address: SocketAddr) -> Result<TcpListener, ServerError> {
    let failed = |protocol| move |cause| ServerError::Bind { address, protocol, cause };
    let listener = TcpListener::bind(address).map_err(failed("TCP"))?;
    UdpSocket::bind(listener.local_addr()?).map_err(failed("UDP"))?;
    Ok(listener)
}

impl Mint {
    fn attend(&self, mut stream: TcpStream) -> io::Result<()> {
        stream.set_nonblocking(false)?;
        let token = receive_line(&mut stream)
            .map_err(|error| format!("bad request: {error}"))
            .and_then(|request| self.mint(&request));
        send_line(&mut stream, &token.map_or_else(Answer::Refused, Answer::Token))
    }

    fn mint(&self, request: &Request) -> Result<Vec<u8>, String> {
        if request.version != VERSION {
            return Err(format!("it runs version {VERSION}, and you run {}", request.version));
        }
        if self.headcount.0.load(Ordering::Relaxed) >= self.max_players {
            return Err(format!("it is full, with {} players", self.max_players));
        }
        // Her name rides in the encrypted part of the token. 24 characters always fit.
        let (name, mut user_data) = (request.name.as_str().as_bytes(), [0; USER_DATA_BYTES]);
        user_data[..name.len()].copy_from_slice(name);
        let token = ConnectToken::build(request.address, PROTOCOL_ID, rand::random(), self.key)
            .timeout_seconds(TIMEOUT_S)
            .user_data(user_data);
        let bytes =
            token.generate().map_err(|error| error.to_string())?.try_into_bytes().map_err(|error| error.to_string())?;
        Ok(bytes.to_vec())
    }
}

/// The name that a token was minted for.
pub(crate) fn name_in(TokenUserData(data): &TokenUserData) -> Option<PlayerName> {
    str::from_utf8(data).ok()?.trim_end_matches('\0').parse().ok()
}
