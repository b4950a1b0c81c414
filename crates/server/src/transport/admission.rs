//! Answers admission requests, whatever carried them. It checks version, password and who may enter, mints connect tokens,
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
use witch_net::{clock::Clock, lightyear_internals::token::nonce_of_token, rate_limit::TokenBucket};
use witch_protocol::{
    Digest, VERSION,
    admission::{Answer, Ask, Credentials, Refusal, Reply, Request},
};

use super::{
    access_entry::tag,
    admission_state::{AdmissionState, PendingAuth, RateLimits, hash_password},
    console::Console,
    origin::Origin,
};
use crate::config::Config;

const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"WitchOne");
/// Silence for this long ends a connection. It allows for a client that stalls compiling shaders.
const TIMEOUT_S: i32 = 10;
/// netcode wants an address in every token. Neither end reads it, since the carrier knows where packets go.
const TOKEN_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

/// Longer output may not fit the line that carries an answer, and goes as a body.
const MAX_INLINE_OUTPUT_BYTES: usize = 15_000;

pub(crate) struct AdmissionService {
    /// Signs connect tokens, and never leaves the server.
    key: Key,
    has_owner: bool,
    pub state: Arc<AdmissionState>,
    console: Console,
    clock: Clock,
}

impl AdmissionService {
    pub fn new(config: &Config, state: Arc<AdmissionState>, console: Console) -> Self {
        Self { key: generate_key(), has_owner: config.has_owner, state, console, clock: config.clock.clone() }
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
                let expected = self.state.passwords().admin.ok_or(Refusal::AdminIsOff)?;
                self.check_password(expected, &password, origin, |limits| &mut limits.wrong_admin_passwords)?;
                info!("{origin} runs `{}`", printable(&command.chars().take(200).collect::<String>()));
                let output = self.console.run(&command).map_err(Refusal::Other)?;
                let is_short = output.len() <= MAX_INLINE_OUTPUT_BYTES;
                Ok(if is_short { Answer::Done(output).into() } else { download(output.into_bytes().into()) })
            }
            _ if version != VERSION => {
                Err(Refusal::Version { server: VERSION.to_owned(), client: version.chars().take(40).collect() })
            }
            Ask::Join { credentials, name, claim, is_rejoin } => {
                let person = credentials.person;
                let may_own = self.has_owner && origin == Origin::InProcess;
                let is_owner = may_own && *self.state.owner.get_or_init(|| person) == person;
                let auth = PendingAuth { client_id: rand::random(), name, claim, person, origin, is_owner, is_rejoin };
                self.check_join(&credentials, &auth)?;
                let token = self.mint(auth).map_err(|error| Refusal::Other(error.to_string()))?;
                Ok(Answer::Token(token).into())
            }
            Ask::Stage { credentials, hash } => {
                self.check_download(&credentials, origin)?;
                self.state.stages.get(hash).map(download).ok_or(Refusal::UnknownStage)
            }
            Ask::Replay { credentials, hash } => {
                self.check_download(&credentials, origin)?;
                self.state.replays.get(hash).map(download).ok_or(Refusal::UnknownReplay)
            }
            Ask::Unknown(_) => Err(Refusal::BadRequest),
        }
    }

    fn check_join(&self, credentials: &Credentials, auth: &PendingAuth) -> Result<(), Refusal> {
        let now = self.clock.now();
        self.check_rate(auth.origin, self.state.has_place(auth.claim, now))?;
        // These log their own faults, and memory holds meanwhile.
        _ = self.state.bans.sync();
        _ = self.state.allowed.sync();
        let entry = self.state.check_entry(auth, now);
        if entry == Err(Refusal::Banned) {
            return entry;
        }
        // A rejoin goes on with a visit that began with the password.
        if !auth.is_rejoin {
            self.check_guest_password(credentials, auth.origin)?;
        }
        if entry == Err(Refusal::NotAllowed) {
            info!("{} ({}) from {} is not on the allow-list", auth.name, tag(auth.person), auth.origin);
            self.state.remember(auth.clone());
        }
        entry?;
        let snapshot = self.state.snapshot();
        let max_players = snapshot.status.max_players;
        if snapshot.claims.len() >= max_players && !snapshot.claims.contains(&auth.claim) {
            return Err(Refusal::Full { max_players });
        }
        Ok(())
    }

    /// A guest who is there needs each new map, whatever has since been banned or changed.
    fn check_download(&self, credentials: &Credentials, origin: Origin) -> Result<(), Refusal> {
        let is_member = self.state.snapshot().persons.contains(&credentials.person);
        self.check_rate(origin, is_member)?;
        if is_member {
            return Ok(());
        }
        if self.state.bans.contains(origin, credentials.person) {
            return Err(Refusal::Banned);
        }
        if self.state.snapshot().uses_allow_list && !self.state.allowed.contains(origin, credentials.person) {
            return Err(Refusal::NotAllowed);
        }
        self.check_guest_password(credentials, origin)
    }

    fn check_rate(&self, origin: Origin, is_member: bool) -> Result<(), Refusal> {
        let now = self.clock.now();
        let may_ask = self.state.with_rate_limits(origin, now, |limits| {
            let requests = if is_member { &mut limits.members_requests } else { &mut limits.requests };
            requests.spend(1.0, now)
        });
        if may_ask { Ok(()) } else { Err(Refusal::TooManyRequests) }
    }

    fn check_guest_password(&self, credentials: &Credentials, origin: Origin) -> Result<(), Refusal> {
        let Some(expected) = self.state.passwords().guests else { return Ok(()) };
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
            if hash_password(given) == expected {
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
