//! The slow things that a menu can set going, and how each can fail.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
};

use witch_files::printable;
use witch_net::{
    PlayerName,
    admission::{AdmissionClient, JoinError, NEEDS_PASSWORD, Ticket, WRONG_PASSWORD},
    client::{Ending, SessionError},
};
use witch_replay::Replay;
use witch_server::{Config, ServerThread, choose_map};
use witch_sim::{Rules, Setup, first_seed};

use crate::{Options, settings::Settings};

/// What the client opens on, or an errand brings it to.
pub enum Start {
    Title,
    Online(Box<Arrival>),
    Replay(Arc<Replay>),
    Editor,
}

pub struct Arrival {
    pub(super) call: Call,
    pub(super) ticket: Ticket,
    pub(super) server: Option<ServerThread>,
    pub(super) is_alone: bool,
}

impl Start {
    /// Straight into a match on a server of her own.
    pub fn alone_on(server: ServerThread, name: &PlayerName) -> Result<Self, JoinError> {
        Self::on_own(server, name, None, true)
    }

    fn on_own(
        server: ServerThread,
        name: &PlayerName,
        password: Option<String>,
        is_alone: bool,
    ) -> Result<Self, JoinError> {
        let (mut caller, mut address) = (AdmissionClient::anonymous(), server.address());
        caller.password = password;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Call { caller, address: address.to_string(), name: name.clone() }.arrive(Some(server), is_alone)
    }
}

/// All that it takes to join a server, and to get the same seat back.
#[derive(Clone)]
pub struct Call {
    pub caller: AdmissionClient,
    pub address: String,
    pub name: PlayerName,
}

impl Call {
    pub fn join(self) -> Result<Start, JoinError> {
        self.arrive(None, false)
    }

    fn arrive(mut self, server: Option<ServerThread>, is_alone: bool) -> Result<Start, JoinError> {
        let ticket = self.caller.join(&self.address, &self.name)?;
        // She trusted one change of certificate, and not any to come.
        self.caller.trusts_change = false;
        Ok(Start::Online(Box::new(Arrival { call: self, ticket, server, is_alone })))
    }
}

#[derive(Clone)]
pub(crate) enum Errand {
    Tutorial,
    /// These two play the match that the settings describe.
    PlayBots,
    Host {
        password: Option<String>,
    },
    Join(Call),
    Watch(PathBuf),
}

pub(crate) struct Trouble {
    pub headline: &'static str,
    pub cause: String,
    pub remedy: Remedy,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Remedy {
    Retry,
    Password,
    /// The server's certificate has changed.
    Trust,
}

impl Errand {
    pub fn describe(&self) -> String {
        match self {
            Self::Tutorial | Self::PlayBots | Self::Host { .. } => "Setting up the match…".into(),
            Self::Join(call) => format!("Connecting to {}…", printable(&call.address)),
            Self::Watch(_) => "Opening the replay…".into(),
        }
    }

    pub(super) fn trouble(&self, cause: impl ToString) -> Trouble {
        let headline = match self {
            Self::Tutorial | Self::PlayBots => "The match cannot start",
            Self::Host { .. } => "Cannot host",
            Self::Join(_) => "Cannot join",
            Self::Watch(_) => "Cannot open the replay",
        };
        Trouble { headline, cause: sentence(&cause.to_string()), remedy: Remedy::Retry }
    }

    pub(super) fn run(self, settings: &Settings, options: &Options) -> Result<Start, Trouble> {
        let (config, password) = match &self {
            Self::Join(call) => return call.clone().join().map_err(|error| self.refusal(error)),
            Self::Watch(path) => {
                return Replay::open(path)
                    .map(|replay| Start::Replay(replay.into()))
                    .map_err(|error| self.trouble(error));
            }
            Self::Tutorial => (witch_server::tutorial().map_err(|error| error.to_string()), None),
            Self::PlayBots => (configure(settings, options, Config::private), None),
            Self::Host { password } => {
                let public = |setup| Config {
                    name: settings.hosting.name.clone().unwrap_or_else(|| settings.usual_server_name()),
                    bind: SocketAddr::new(settings.hosting.bind, settings.hosting.port),
                    password: password.clone(),
                    lan: settings.lan,
                    ..Config::public(setup, options.data_dir.as_deref())
                };
                (configure(settings, options, public), password.clone())
            }
        };
        let server = ServerThread::spawn(config.map_err(|cause| self.trouble(cause))?, |_| Ok(()))
            .map_err(|error| self.trouble(error))?;
        Start::on_own(server, &settings.name, password, !matches!(self, Self::Host { .. }))
            .map_err(|error| self.trouble(error))
    }

    /// In a menu's words, where the error's own name a flag or a variable.
    fn refusal(&self, error: JoinError) -> Trouble {
        let (cause, remedy) = match &error {
            JoinError::Refused { reason, .. } if reason == NEEDS_PASSWORD => {
                ("this server needs a password".into(), Remedy::Password)
            }
            JoinError::Refused { reason, .. } if reason == WRONG_PASSWORD => {
                ("that is not its password".into(), Remedy::Password)
            }
            JoinError::Changed { found, .. } => {
                let cause = "this server's certificate is not the one that it had last time. Its host may have set it up anew, or \
                             someone may be posing as it. Ask the host whether its fingerprint is";
                (format!("{cause} {found}"), Remedy::Trust)
            }
            _ => (error.to_string(), Remedy::Retry),
        };
        Trouble { remedy, ..self.trouble(cause) }
    }
}

impl Trouble {
    pub(super) fn of_ending(ending: &Result<Ending, SessionError>) -> Self {
        let (headline, cause) = match ending {
            Ok(_) => ("The server has closed", "its host has ended the game".into()),
            Err(SessionError::Lost) => (
                "The connection was lost",
                "the server stopped answering. If your match is still on, a bot plays your witch until you are back"
                    .into(),
            ),
            Err(error) => ("Disconnected", error.to_string()),
        };
        Self { headline, cause: sentence(&cause), remedy: Remedy::Retry }
    }
}

fn configure(settings: &Settings, options: &Options, base: impl FnOnce(Setup) -> Config) -> Result<Config, String> {
    let (choices, seed) = (&settings.next_match, first_seed(None));
    let map = choose_map(&choices.map, choices.players, seed, options.folder("maps").as_deref())
        .map_err(|error| error.to_string())?;
    let rules = if choices.quick { Rules::quick() } else { Rules::default() };
    let setup = Setup::new(Arc::new(map), Arc::new(rules), choices.players).map_err(|error| error.to_string())?;
    Ok(Config {
        skill: choices.skill,
        rotation: vec![choices.map.clone()],
        data_dir: options.data_dir.clone(),
        ..base(setup)
    })
}

fn sentence(cause: &str) -> String {
    let cause = printable(cause);
    let (mut letters, stop) = (cause.chars(), if cause.ends_with(['.', '?']) { "" } else { "." });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(stop.chars()).collect()
}
