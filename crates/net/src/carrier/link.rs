//! Links to the browser's page. What follows the `#` says whom to join and as whom, and is never sent to the page's site.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use url::{Url, form_urlencoded};
use witch_protocol::{PlayerName, hub::RoomCode};

use super::invite::{HubUrl, Invite};

/// What the page's site says it is, in `site.json`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServedBy {
    Server,
    Hub,
    Files,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PageLink {
    /// What a player would paste to join the same game.
    pub game: Option<String>,
    pub name: Option<PlayerName>,
    /// The page's site, if that is one.
    pub hub: Option<HubUrl>,
}

impl PageLink {
    pub fn read(link: &str, served_by: ServedBy) -> Self {
        let Ok(url) = Url::parse(link) else { return Self::default() };
        let origin = url.origin().ascii_serialization();
        let own_server = (served_by == ServedBy::Server).then(|| origin.replacen("http", "ws", 1));
        Self {
            game: field(&url, "invite").or_else(|| field(&url, "code")).or(own_server),
            name: field(&url, "name").and_then(|name| name.parse().ok()),
            hub: origin.parse().ok().filter(|_| served_by == ServedBy::Hub),
        }
    }
}

fn field(url: &Url, name: &str) -> Option<String> {
    form_urlencoded::parse(url.fragment()?.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

pub fn link_to_code(hub: &HubUrl, code: RoomCode) -> String {
    format!("{hub}/#code={code}")
}

/// Where the page is published.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PageUrl(Url);

impl FromStr for PageUrl {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let url =
            Url::parse(&witch_files::pasted_line(typed)).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self).ok_or_else(|| "write the page's whole URL, from https://".to_owned())
    }
}

impl TryFrom<String> for PageUrl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<PageUrl> for String {
    fn from(page: PageUrl) -> Self {
        page.0.into()
    }
}

impl fmt::Display for PageUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub fn link_to_invite(page: &PageUrl, invite: &Invite) -> String {
    let mut link = page.0.clone();
    link.set_fragment(Some(&format!("invite={invite}")));
    link.into()
}

/// Reads what [`link_to_code`] writes.
pub(super) fn code_in(link: &str) -> Option<(HubUrl, RoomCode)> {
    let url = Url::parse(link).ok()?;
    Some((url.origin().ascii_serialization().parse().ok()?, field(&url, "code")?.parse().ok()?))
}
