//! Who is kept out. The file is read at every use, so a host may edit it, and servers may share it.

use std::{fs::File, net::IpAddr, path::PathBuf};

use serde::{Deserialize, Serialize};
use witch_files::{FileError, Flaw, Format, Source, Version, save, to_lines};
use witch_protocol::Digest;

use super::origin::Origin;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ban {
    /// What the player was called. It keeps nobody out.
    #[serde(default)]
    pub name: String,
    /// Absent for a player whose carrier has no addresses.
    #[serde(default)]
    pub address: Option<IpAddr>,
    /// The identity of the player's data folder, which is the same from another address.
    #[serde(default)]
    pub person: Option<Digest>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BansFile {
    #[serde(default)]
    version: Version,
    bans: Vec<Ban>,
}

impl Format for BansFile {
    const KIND: &'static str = "bans";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        if self.bans.iter().any(|ban| ban.address.is_none() && ban.person.is_none()) {
            return Err(Flaw::in_field("bans", "each ban needs an `address` or a `person`"));
        }
        Ok(())
    }
}

pub(crate) struct Bans {
    path: Option<PathBuf>,
    /// As last read. These hold while the file is damaged.
    known: Vec<Ban>,
}

impl Bans {
    pub fn open(path: Option<PathBuf>) -> Result<Self, FileError> {
        let mut bans = Self { path, known: Vec::new() };
        bans.read()?;
        Ok(bans)
    }

    pub fn read(&mut self) -> Result<&[Ban], FileError> {
        if let Some(path) = &self.path {
            self.known =
                if path.exists() { Source::open::<BansFile>(path)?.parse::<BansFile>()?.bans } else { Vec::new() };
        }
        Ok(&self.known)
    }

    pub fn is_banned(&mut self, origin: Origin, person: Digest) -> bool {
        _ = self.read();
        let has_address = |ban: &Ban| ban.address.is_some_and(|address| origin.shares_prefix_with(address));
        self.known.iter().any(|ban| has_address(ban) || ban.person == Some(person))
    }

    /// A damaged file is never written over.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Vec<Ban>) -> T) -> Result<T, FileError> {
        // Or another server's ban, made at the same moment, would be lost.
        let lock = self.path.as_ref().and_then(|path| File::create(path.with_extension("lock")).ok());
        let _held = lock.filter(|file| file.lock().is_ok());
        self.read()?;
        let outcome = change(&mut self.known);
        let text = to_lines(&BansFile { version: Version::default(), bans: self.known.clone() })?;
        if let Some(path) = &self.path {
            save(path, text.as_bytes())?;
        }
        Ok(outcome)
    }
}
