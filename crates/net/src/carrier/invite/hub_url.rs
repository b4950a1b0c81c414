use std::{fmt, net::IpAddr, str::FromStr};

use serde::{Deserialize, Serialize};
use url::{Host, Url};
use witch_files::{pasted_line, printable};
use witch_protocol::hub::DEFAULT_HUB_PORT;

/// So that its length fits the one byte that an invite has for it.
const MAX_BYTES: usize = 255;

/// `http` or `https`, a host and a port, and nothing more.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct HubUrl(Url);

/// Who can reach a hub, as far as its URL tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    ThisMachine,
    LocalNetwork,
    World,
}

impl HubUrl {
    pub fn url(&self) -> &Url {
        &self.0
    }

    pub fn scope(&self) -> Scope {
        match self.0.host() {
            Some(Host::Ipv4(ip)) if ip.is_loopback() || ip.is_unspecified() => Scope::ThisMachine,
            Some(Host::Ipv6(ip)) if ip.is_loopback() || ip.is_unspecified() => Scope::ThisMachine,
            Some(Host::Domain("localhost")) => Scope::ThisMachine,
            Some(Host::Ipv4(ip)) if ip.is_private() || ip.is_link_local() => Scope::LocalNetwork,
            Some(Host::Ipv6(ip)) if ip.is_unique_local() => Scope::LocalNetwork,
            Some(Host::Domain(name)) if !name.contains('.') || name.ends_with(".local") => Scope::LocalNetwork,
            _ => Scope::World,
        }
    }
}

impl FromStr for HubUrl {
    type Err = String;

    /// With no scheme, a bare name is taken for HTTPS, and an IP address or a port for a hub with no certificate.
    fn from_str(typed: &str) -> Result<Self, String> {
        let text = pasted_line(typed);
        let wrong = |cause: &str| {
            format!("`{:.80}` is not a hub's URL, such as https://hub.example.org: {cause}", printable(&text))
        };
        let whole = match text.parse::<IpAddr>() {
            Ok(ip) => format!("http://{}", std::net::SocketAddr::new(ip, DEFAULT_HUB_PORT)),
            _ if text == "localhost" => format!("http://localhost:{DEFAULT_HUB_PORT}"),
            _ if text.contains("://") => text.clone(),
            _ if text.contains(':') => format!("http://{text}"),
            _ => format!("https://{text}"),
        };
        let url = Url::parse(&whole).map_err(|error| wrong(&error.to_string()))?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(wrong("it must begin with http:// or https://"));
        }
        if url.path() != "/" || url.query().is_some() || !url.username().is_empty() || url.password().is_some() {
            return Err(wrong("it has only a host and a port"));
        }
        let origin = url.origin().ascii_serialization();
        if origin.len() > MAX_BYTES {
            return Err(wrong("it is too long"));
        }
        Url::parse(&origin).map(Self).map_err(|error| wrong(&error.to_string()))
    }
}

impl fmt::Display for HubUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

impl TryFrom<String> for HubUrl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<HubUrl> for String {
    fn from(url: HubUrl) -> Self {
        url.to_string()
    }
}
