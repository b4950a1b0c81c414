use std::{fmt, net::IpAddr};

use witch_net::rate_limit::subscriber;

/// Where a request came from, as far as its carrier can tell. Bans and rate limits go by it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Origin {
    Ip(IpAddr),
    /// A relay hides the address, and a key costs nothing, so all who come this way count as one.
    Relay,
    InProcess,
}

impl Origin {
    pub fn address(self) -> Option<IpAddr> {
        match self {
            Self::Ip(address) => Some(address),
            Self::Relay | Self::InProcess => None,
        }
    }

    /// What one subscriber has: an IPv4 address, or the first half of an IPv6 one.
    pub fn prefix(self) -> Self {
        self.address().map_or(self, |address| Self::Ip(subscriber(address)))
    }

    pub fn shares_prefix_with(self, address: IpAddr) -> bool {
        self.prefix() == Self::Ip(address).prefix()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ip(address) => address.fmt(f),
            Self::Relay => f.write_str("a relay"),
            Self::InProcess => f.write_str("this process"),
        }
    }
}

/// Of some connections, oldest first, the oldest of whoever has the most. Closing that one keeps stalled callers from
/// keeping a new one out.
#[cfg(feature = "listen")]
pub(super) fn oldest_of_busiest(origins: impl Iterator<Item = (usize, Origin)> + Clone) -> Option<usize> {
    let mut counts = std::collections::BTreeMap::<Origin, usize>::new();
    for (_, origin) in origins.clone() {
        *counts.entry(origin.prefix()).or_default() += 1;
    }
    origins.min_by_key(|(_, origin)| std::cmp::Reverse(counts[&origin.prefix()])).map(|(index, _)| index)
}
