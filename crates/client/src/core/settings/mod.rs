//! The player's settings, kept between runs in `settings.ron`.

mod bindings;
mod store;

use std::{
    net::{IpAddr, Ipv6Addr},
    ops::RangeInclusive,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use witch_art::Quality;
use witch_files::{Flaw, Format, Version, within};
use witch_net::carrier::{PageUrl, direct::BindAddress, invite::HubUrl};
use witch_protocol::{
    DEFAULT_PORT, PlayerName,
    lobby::{Class, ROBES, Skill},
};
use witch_server::{AUTO_MAP, check_server_name};
use witch_sim::{MAX_PLAYERS, MIN_PLAYERS, Preset};
use witch_sound::Volumes;

pub use self::{
    bindings::{Act, Bindings, Button},
    store::SettingsStore,
};
pub(crate) use self::{
    bindings::{SLOT_KEYS, Slot},
    store::plugin,
};

pub(crate) const BRIGHTNESS: RangeInclusive<f32> = 0.7..=1.8;
/// Any larger, and the pieces of the HUD would meet.
pub(crate) const INTERFACE_SCALE: RangeInclusive<f32> = 0.6..=1.25;
pub(crate) const REPLAYS_KEPT: RangeInclusive<usize> = 0..=200;
/// No fewer than the ticks of a second.
const RENDER_SCALE: RangeInclusive<u32> = 25..=100;
const FRAME_LIMIT: RangeInclusive<u32> = 30..=1000;
const RECENT_SERVERS_KEPT: usize = 6;

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version,
    pub name: PlayerName,
    /// The server picks a robe or a class that is not set.
    pub robe: Option<u8>,
    pub class: Option<Class>,
    /// A code such as `pt-BR`. Without one, the system's.
    pub language: Option<String>,
    pub offer_tutorial: bool,
    pub volumes: Volumes,
    pub voice: VoiceSettings,
    pub fullscreen: bool,
    /// Without one, what suits the graphics card.
    pub quality: Option<Quality>,
    /// The scene's share of the window's width and height, in percent. Without one, what suits the graphics card.
    pub render_scale: Option<u32>,
    /// Frames a second. Without one, as many as the screen shows.
    pub frame_limit: Option<u32>,
    pub brightness: f32,
    pub interface_scale: f32,
    pub camera_shake: bool,
    pub reduced_motion: bool,
    pub replays_kept: usize,
    /// Whether the game looks for servers on the local network, and announces those that it hosts.
    pub lan: bool,
    /// Where codes are looked up and rooms are listed.
    pub hub: Option<HubUrl>,
    /// A game by invite never connects directly, so the other side does not learn this machine's address.
    pub relay_only: bool,
    /// Newest first.
    pub recent_servers: Vec<RecentServer>,
    pub next_match: MatchChoices,
    pub hosting: HostChoices,
    pub controls: Bindings,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecentServer {
    pub name: String,
    pub address: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VoiceSettings {
    /// Until the player sets this, no microphone is opened. Others are heard either way.
    pub on: bool,
    pub mode: TalkMode,
    /// Each by its id. Without one, the system's default.
    pub microphone: Option<String>,
    pub speakers: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TalkMode {
    #[default]
    PushToTalk,
    OpenMicrophone,
}

/// For a match that is started from the title screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MatchChoices {
    pub players: usize,
    pub skill: Skill,
    pub map: String,
    pub quick: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HostChoices {
    /// Without one, the server is named after the player.
    pub name: Option<String>,
    pub bind: BindAddress<IpAddr>,
    pub port: u16,
    /// Bots fill a hosted match up to this size. Without one, it is five at most.
    pub players: Option<usize>,
    pub invite: InviteChoice,
    /// Whether the hub lists the game.
    pub listed: bool,
    /// Whether the router is asked to open a port for an invite's guests.
    pub port_mapping: bool,
    /// Where the browser's page is published, so that an invite can be given as a link.
    pub page: Option<PageUrl>,
}

/// What a hosted game's invite goes through.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum InviteChoice {
    /// The public relays, if the player agrees. Until then there is no invite.
    Ask,
    PublicRelays,
    Hub,
    Off,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version::default(),
            name: PlayerName::default(),
            robe: None,
            class: None,
            language: None,
            offer_tutorial: true,
            volumes: Volumes::default(),
            voice: VoiceSettings::default(),
            fullscreen: false,
            quality: None,
            render_scale: None,
            frame_limit: None,
            brightness: 1.0,
            interface_scale: 1.0,
            camera_shake: true,
            reduced_motion: false,
            replays_kept: 30,
            lan: true,
            hub: None,
            relay_only: false,
            recent_servers: Vec::new(),
            next_match: MatchChoices::default(),
            hosting: HostChoices::default(),
            controls: Bindings::default(),
        }
    }
}

impl Default for MatchChoices {
    fn default() -> Self {
        Self { players: 8, skill: Skill::default(), map: AUTO_MAP.into(), quick: false }
    }
}

impl MatchChoices {
    pub(crate) fn preset(&self) -> Preset {
        if self.quick { Preset::Quick } else { Preset::Standard }
    }
}

impl Default for HostChoices {
    fn default() -> Self {
        Self {
            name: None,
            bind: BindAddress(Ipv6Addr::UNSPECIFIED.into()),
            port: DEFAULT_PORT,
            players: None,
            invite: InviteChoice::Ask,
            listed: false,
            port_mapping: true,
            page: None,
        }
    }
}

impl Settings {
    #[cfg(feature = "hosting")]
    pub(crate) fn default_server_name(&self) -> witch_text::Message {
        witch_text::msg!("default-server-name", name = self.name.as_str())
    }

    /// Friends should mostly meet each other, and not bots.
    #[cfg(feature = "hosting")]
    pub(crate) fn hosted_match(&self) -> MatchChoices {
        const USUAL_PLAYERS: usize = 5;
        let players = self.hosting.players.unwrap_or(self.next_match.players.min(USUAL_PLAYERS));
        MatchChoices { players, ..self.next_match.clone() }
    }

    pub(crate) fn remember_server(&mut self, server: RecentServer) {
        self.recent_servers.retain(|other| other.address != server.address);
        self.recent_servers.insert(0, server);
        self.recent_servers.truncate(RECENT_SERVERS_KEPT);
    }
}

impl Format for Settings {
    const KIND: &'static str = "settings";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        fn check<T: PartialOrd + std::fmt::Display>(
            field: &str,
            value: T,
            range: RangeInclusive<T>,
        ) -> Result<(), Flaw> {
            within(field, value, range).map_err(|cause| Flaw::in_field(field, cause))
        }
        check("robe", self.robe.unwrap_or(0), 0..=ROBES - 1)?;
        self.render_scale.map_or(Ok(()), |percent| check("render_scale", percent, RENDER_SCALE))?;
        self.frame_limit.map_or(Ok(()), |limit| check("frame_limit", limit, FRAME_LIMIT))?;
        check("brightness", self.brightness, BRIGHTNESS)?;
        check("interface_scale", self.interface_scale, INTERFACE_SCALE)?;
        check("replays_kept", self.replays_kept, REPLAYS_KEPT)?;
        check("players", self.next_match.players, MIN_PLAYERS..=MAX_PLAYERS)
            .map_err(|flaw| flaw.inside(&["next_match"]))?;
        check("players", self.hosting.players.unwrap_or(MIN_PLAYERS), MIN_PLAYERS..=MAX_PLAYERS)
            .map_err(|flaw| flaw.inside(&["hosting"]))?;
        let Volumes { master, effects, ambience, music, voices } = self.volumes;
        for (field, volume) in
            [("master", master), ("effects", effects), ("ambience", ambience), ("music", music), ("voices", voices)]
        {
            check(field, volume, 0.0..=1.0).map_err(|flaw| flaw.inside(&["volumes"]))?;
        }
        if let Some(Err(cause)) = self.hosting.name.as_deref().map(check_server_name) {
            return Err(Flaw::in_field("name", cause).inside(&["hosting"]));
        }
        self.controls.check().map_err(|flaw| flaw.inside(&["controls"]))
    }
}
