//! The people who are connected, and the lobby that they wait in.

use bevy::prelude::*;
use lightyear::prelude::{server::*, *};
use witch_files::FileError;
use witch_net::{
    PlayerName,
    protocol::{Lobby, LobbyGuest, Reliable, ToClient, ToServer},
};
use witch_sim::{Loot, Setup};

use crate::{
    Config,
    cycle::Cycle,
    door::{self, Headcount},
    names,
};

pub(crate) fn plugin(app: &mut App) {
    // Messages are cleared every update, so they cannot be read in `FixedUpdate`.
    app.add_systems(PreUpdate, (welcome, listen).chain().after(MessageSystems::Receive))
        .add_systems(Update, publish_lobby)
        .add_observer(|left: On<Remove, Guest>, guests: Query<&Guest>| {
            if let Ok(guest) = guests.get(left.entity) {
                info!("{} left", guest.name);
            }
        });
}

/// On the link of someone who is connected. It goes when her connection does; her seat does not.
#[derive(Component)]
pub(crate) struct Guest {
    pub name: PlayerName,
    /// Counts up, so the lowest has been here longest.
    pub arrival: u64,
    pub ready: bool,
    pub asks_to_skip: bool,
    /// The match whose beginning she has been told of.
    pub told_of_match: Option<u32>,
    /// The items that her client has in view.
    pub told_of_items: Vec<Loot>,
    lobby_sent: Lobby,
}

/// The map and the rules, as they are sent to each guest.
#[derive(Resource)]
pub(crate) struct Greeting(ToClient);

impl Greeting {
    pub fn new(setup: &Setup) -> Result<Self, FileError> {
        Ok(Self(ToClient::Stage { map: witch_files::to_text(setup.map().pack())?, rules: setup.rules().to_text()? }))
    }
}

fn welcome(
    mut commands: Commands,
    greeting: Res<Greeting>,
    guests: Query<&Guest>,
    mut arrivals: Query<(Entity, &TokenUserData, &mut MessageSender<ToClient>), (With<Connected>, Without<Guest>)>,
    mut arrived: Local<u64>,
) {
    // One an update, so that each sees the names of those before her.
    let Some((link, token, mut sender)) = arrivals.iter_mut().next() else { return };
    let Some(wanted) = door::name_in(token) else { return commands.entity(link).despawn() };
    let name = names::distinct(&wanted, &guests.iter().map(|guest| guest.name.clone()).collect::<Vec<_>>());
    info!("{name} joined");
    sender.send::<Reliable>(greeting.0.clone());
    *arrived += 1;
    let guest = Guest {
        name,
        arrival: *arrived,
        ready: false,
        asks_to_skip: false,
        told_of_match: None,
        told_of_items: Vec::new(),
        lobby_sent: Lobby::default(),
    };
    commands.entity(link).insert((guest, ReplicationSender));
}

fn listen(mut cycle: ResMut<Cycle>, mut guests: Query<(Entity, &mut Guest, &mut MessageReceiver<ToServer>)>) {
    for (link, mut guest, mut receiver) in &mut guests {
        for message in receiver.receive() {
            match message {
                ToServer::Ready(ready) => guest.ready = ready,
                ToServer::SkipToResult => guest.asks_to_skip = true,
                ToServer::Say(speech) => {
                    if let Some(table) = cycle.table_mut() {
                        table.say(link, speech);
                    }
                }
            }
        }
    }
}

fn publish_lobby(
    config: Res<Config>,
    headcount: Res<Headcount>,
    mut guests: Query<(&mut Guest, &mut MessageSender<ToClient>)>,
) {
    let mut guests: Vec<_> = guests.iter_mut().collect();
    guests.sort_by_key(|(guest, _)| guest.arrival);
    headcount.set(guests.len());
    let mut lobby = Lobby {
        guests: guests.iter().map(|(guest, _)| LobbyGuest { name: guest.name.clone(), ready: guest.ready }).collect(),
        you: 0,
        min_humans: config.min_humans,
        players: config.setup.players(),
    };
    for (guest, sender) in &mut guests {
        if guest.lobby_sent != lobby {
            guest.lobby_sent = lobby.clone();
            sender.send::<Reliable>(ToClient::Lobby(lobby.clone()));
        }
        lobby.you += 1;
    }
}
