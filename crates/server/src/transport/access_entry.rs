//! One entry of the bans or of the allow-list, and the files that hold them.

use std::{fmt, net::IpAddr, path::Path, str::FromStr};

use ipnet::IpNet;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use witch_files::{FileError, Flaw, Format, Source, Version, to_lines};
use witch_protocol::Digest;

use super::origin::Origin;

const TAG_DIGITS: usize = 6;

/// It matches whoever has its address or its identity.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct AccessEntry {
    /// What the player was called. It matches nobody.
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<AddressRange>,
    /// The identity of the player's data folder, which is the same from another address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Timestamp>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
}

impl AccessEntry {
    pub fn matches(&self, origin: Origin, person: Digest) -> bool {
        self.person == Some(person) || self.address.is_some_and(|range| range.contains(origin))
    }

    pub fn has_run_out(&self, now: Timestamp) -> bool {
        self.until.is_some_and(|until| until <= now)
    }

    /// Tells it from an entry of the same name.
    pub fn tag(&self) -> String {
        tag(self.person.unwrap_or_else(|| Digest::of(format!("{:?}", self.address).as_bytes())))
    }
}

/// A short form of an identity, for the console.
pub(crate) fn tag(person: Digest) -> String {
    format!("#{}", &person.to_string()[..TAG_DIGITS])
}

pub(crate) fn is_tag(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|digits| digits.len() == TAG_DIGITS && digits.bytes().all(|it| it.is_ascii_hexdigit()))
}

impl fmt::Display for AccessEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.address {
            Some(address) if self.name.is_empty() => write!(f, "{address}")?,
            Some(address) => write!(f, "{:.40} ({address})", self.name)?,
            None => write!(f, "{:.40} ({})", self.name, self.tag())?,
        }
        if let Some(until) = self.until {
            write!(f, " until {}", until.strftime("%Y-%m-%d %H:%M UTC"))?;
        }
        if !self.reason.is_empty() {
            write!(f, " for “{:.200}”", self.reason)?;
        }
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum AddressRange {
    /// With all that its subscriber has, which for IPv6 is a /64.
    One(IpAddr),
    Network(IpNet),
}

impl AddressRange {
    pub fn contains(self, origin: Origin) -> bool {
        match self {
            Self::One(address) => origin.shares_prefix_with(address),
            Self::Network(network) => origin.address().is_some_and(|address| network.contains(&address)),
        }
    }

    /// Whether the two keep out just the same addresses.
    pub fn is_same_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::One(one), Self::One(other)) => Origin::Ip(one).shares_prefix_with(other),
            _ => self == other,
        }
    }
}

impl FromStr for AddressRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let network = || text.parse().map(|network: IpNet| Self::Network(network.trunc()));
        let parsed = text.parse().map(Self::One).or_else(|_| network());
        parsed.map_err(|_| format!("`{text:.60}` is not an address such as 192.0.2.7, or a range such as 192.0.2.0/24"))
    }
}

impl TryFrom<String> for AddressRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<AddressRange> for String {
    fn from(range: AddressRange) -> Self {
        range.to_string()
    }
}

impl fmt::Display for AddressRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(address) => address.fmt(f),
            Self::Network(network) => network.fmt(f),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum ListKind {
    Bans,
    Allowed,
}

impl ListKind {
    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Bans => "bans.ron",
            Self::Allowed => "allowed.ron",
        }
    }

    pub(super) fn read(self, path: &Path) -> Result<Vec<AccessEntry>, FileError> {
        Ok(match self {
            Self::Bans => Source::open::<BansFile>(path)?.parse::<BansFile>()?.bans,
            Self::Allowed => Source::open::<AllowedFile>(path)?.parse::<AllowedFile>()?.allowed,
        })
    }

    pub(super) fn to_text(self, entries: Vec<AccessEntry>) -> Result<String, FileError> {
        match self {
            Self::Bans => to_lines(&BansFile { version: Version::default(), bans: entries }),
            Self::Allowed => to_lines(&AllowedFile { version: Version::default(), allowed: entries }),
        }
    }
}

macro_rules! list_file {
    ($file:ident, $field:ident, $kind:literal) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $file {
            #[serde(default)]
            version: Version,
            $field: Vec<AccessEntry>,
        }

        impl Format for $file {
            const KIND: &'static str = $kind;

            fn version(&self) -> Version {
                self.version
            }

            fn check(&self) -> Result<(), Flaw> {
                match self.$field.iter().position(|entry| entry.address.is_none() && entry.person.is_none()) {
                    Some(index) => {
                        Err(Flaw::in_item(stringify!($field), &[index], "this needs an address or a person"))
                    }
                    None => Ok(()),
                }
            }
        }
    };
}

list_file!(BansFile, bans, "bans");
list_file!(AllowedFile, allowed, "allow-list");
