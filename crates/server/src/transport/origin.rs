use std::{
    fmt,
    net::{IpAddr, Ipv6Addr},
};

/// Where a request came from, as far as its carrier can tell. Bans and rate limits go by it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Origin {
    Ip(IpAddr),
    InProcess,
}

impl Origin {
    pub fn address(self) -> Option<IpAddr> {
        match self {
            Self::Ip(address) => Some(address),
            Self::InProcess => None,
        }
    }

    /// What one subscriber has: an IPv4 address, or the first half of an IPv6 one.
    pub fn prefix(self) -> Self {
        match self.address().map(|address| address.to_canonical()) {
            Some(IpAddr::V6(ip)) => Self::Ip(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
            Some(ip) => Self::Ip(ip),
            None => self,
        }
    }

    pub fn shares_prefix_with(self, address: IpAddr) -> bool {
        self.prefix() == Self::Ip(address).prefix()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ip(address) => address.fmt(f),
            Self::InProcess => f.write_str("this process"),
        }
    }
}
