//! Who is kept out. The file is read at every use, so a host may edit it, and servers may share it.

use std::{
    fs::File,
    net::{IpAddr, Ipv6Addr},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};
use witch_files::{FileError, Format, Source, Version, save, to_lines};
use witch_net::Digest;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ban {
    /// What she was called. It keeps nobody out.
    #[serde(default)]
    pub name: String,
    pub address: IpAddr,
    /// Her data folder's identity, which follows her to another address.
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
}

pub(crate) struct Bans {
    path: Option<PathBuf>,
    /// As last read. These hold while the file is damaged.
    known: Vec<Ban>,
}

/// What one subscriber has: an IPv4 address, or the first half of an IPv6 one.
pub(crate) fn address_prefix(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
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

    pub fn keep_out(&mut self, address: IpAddr, person: Digest) -> bool {
        _ = self.read();
        self.known.iter().any(|ban| address_prefix(ban.address) == address_prefix(address) || ban.person == Some(person))
    }

    /// A damaged file is never written over.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Vec<Ban>) -> T) -> Result<T, FileError> {
        // Or another server's ban, made at the same moment, would be lost.
        let lock = self.path.as_ref().and_then(|path| File::create(path.with_extension("lock")).ok());
        let _held = lock.filter(|file| file.lock().is_ok());
        self.read()?;
        let outcome = change(&mut self.known);
        let text = to_lines(&BansFile { version: Version::default(), bans: self.known.clone() })?;
        self.path.iter().try_for_each(|path| save(path, text.as_bytes())).map(|()| outcome)
    }
}
