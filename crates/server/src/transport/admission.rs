//! Answers admission requests, whatever carried them. It checks version, password and bans, mints connect tokens,
//! hands out stages and replays, and takes console commands.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

use bevy::prelude::*;
use lightyear::{
    netcode::{ConnectToken, Key, generate_key},
    prelude::server::{NetcodeConfig, NetcodeServer},
};
use witch_files::printable;
use witch_net::{clock::Clock, lightyear_internals::token::nonce_of_token};
use witch_protocol::{
    Digest, VERSION,
    admission::{Answer, Ask, Credentials, Refusal, Reply, Request},
};

use super::{
    admission_state::{AdmissionState, PendingAuth, RateLimits},
    console::Console,
    origin::Origin,
    token_bucket::TokenBucket,
};
use crate::config::Config;

const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"WitchOne");
/// Silence for this long ends a connection. It allows for a client that stalls compiling shaders.
const TIMEOUT_S: i32 = 10;
/// netcode wants an address in every token. Neither end reads it, since the carrier knows where packets go.
const TOKEN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

pub(crate) struct AdmissionService {
    /// Signs connect tokens, and never leaves the server.
    key: Key,
    max_players: usize,
    /// Hashes, so that how long a comparison takes tells nothing of a password.
    password: Option<Digest>,
    admin_password: Option<Digest>,
    pub state: Arc<AdmissionState>,
    console: Console,
    clock: Clock,
}

impl AdmissionService {
    pub fn new(config: &Config, state: Arc<AdmissionState>, console: Console) -> Self {
        let hash = |password: &String| Digest::of(password.as_bytes());
        Self {
            key: generate_key(),
            max_players: config.max_players,
            password: config.password.as_ref().map(hash),
            admin_password: config.admin_password.as_ref().map(hash),
            state,
            console,
            clock: config.clock.clone(),
        }
    }

    /// lightyear's server, which accepts this service's tokens.
    pub fn netcode(&self) -> NetcodeServer {
        NetcodeServer::new(NetcodeConfig {
            protocol_id: PROTOCOL_ID,
            private_key: self.key,
            server_addr_check: false,
            ..default()
        })
    }

    pub fn answer(&self, request: Request, origin: Origin) -> Reply {
        let knows_codes = request.version == VERSION;
        match self.grant(request, origin) {
            Ok(reply) => reply,
            Err(refusal) if knows_codes => Answer::Refusal(refusal).into(),
            Err(refusal) => Answer::RefusalInWords(refusal.to_string()).into(),
        }
    }

    fn grant(&self, Request { version, ask }: Request, origin: Origin) -> Result<Reply, Refusal> {
        match ask {
            Ask::Status => Ok(Answer::Status(self.state.snapshot().status.clone()).into()),
            Ask::Admin { password, command } => {
                let expected = self.admin_password.ok_or(Refusal::AdminIsOff)?;
                self.check_password(expected, &password, origin, |limits| &mut limits.wrong_admin_passwords)?;
                info!("{origin} runs `{}`", printable(&command.chars().take(200).collect::<String>()));
                Ok(Answer::Done(self.console.run(&command).map_err(Refusal::Other)?).into())
            }
            _ if version != VERSION => {
                Err(Refusal::Version { server: VERSION.to_owned(), client: version.chars().take(40).collect() })
            }
            Ask::Join { credentials, name, claim } => {
                self.check(&credentials, origin)?;
                let claims = self.state.snapshot().claims.clone();
                if claims.len() >= self.max_players && !claims.contains(&claim) {
                    return Err(Refusal::Full { max_players: self.max_players });
                }
                let auth = PendingAuth { client_id: rand::random(), name, claim, person: credentials.person, origin };
                let token = self.mint(auth).map_err(|error| Refusal::Other(error.to_string()))?;
                Ok(Answer::Token(token).into())
            }
            Ask::Stage { credentials, hash } => {
                self.check(&credentials, origin)?;
                self.state.stages.get(hash).map(download).ok_or(Refusal::UnknownStage)
            }
            Ask::Replay { credentials, hash } => {
                self.check(&credentials, origin)?;
                self.state.replays.get(hash).map(download).ok_or(Refusal::UnknownReplay)
            }
            Ask::Unknown(_) => Err(Refusal::BadRequest),
        }
    }

    fn check(&self, credentials: &Credentials, origin: Origin) -> Result<(), Refusal> {
        let now = self.clock.now();
        if !self.state.with_rate_limits(origin, now, |limits| limits.requests.spend(1.0, now)) {
            return Err(Refusal::TooManyRequests);
        }
        if self.state.bans().is_banned(origin, credentials.person) {
            return Err(Refusal::Banned);
        }
        let Some(expected) = self.password else { return Ok(()) };
        let given = credentials.password.as_deref().ok_or(Refusal::NeedsPassword)?;
        self.check_password(expected, given, origin, |limits| &mut limits.wrong_passwords)
    }

    fn check_password(
        &self,
        expected: Digest,
        given: &str,
        origin: Origin,
        tries: fn(&mut RateLimits) -> &mut TokenBucket,
    ) -> Result<(), Refusal> {
        let now = self.clock.now();
        self.state.with_rate_limits(origin, now, |limits| {
            if !tries(limits).has(1.0, now) {
                return Err(Refusal::TooManyPasswords);
            }
            if Digest::of(given.as_bytes()) == expected {
                return Ok(());
            }
            tries(limits).spend(1.0, now);
            Err(Refusal::WrongPassword)
        })
    }

    fn mint(&self, auth: PendingAuth) -> io::Result<Vec<u8>> {
        let token =
            ConnectToken::build(TOKEN_ADDRESS, PROTOCOL_ID, auth.client_id, self.key).timeout_seconds(TIMEOUT_S);
        let bytes = token.generate().map_err(io::Error::other)?.try_into_bytes()?;
        let nonce = nonce_of_token(&bytes).ok_or_else(|| io::Error::other("the token has no nonce"))?;
        self.state.expect(nonce, auth, self.clock.now());
        Ok(bytes.to_vec())
    }
}

fn download(body: Arc<[u8]>) -> Reply {
    Reply { answer: Answer::Bytes(body.len()), body }
}
