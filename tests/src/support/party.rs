//! A real server and windowless clients in the test's own thread, over loopback and in real time.

use std::{net::Ipv4Addr, sync::Arc};

use bevy::prelude::*;
use witch_map::Map;
use witch_net::{
    admission::{Ticket, request_ticket},
    client::{ClientPlugin, Controls, Perception, Session},
    headless,
    protocol::ToServer,
};
use witch_server::{Config, GameServer};
use witch_sim::{Intent, Margin, Me, Seat, Setup, View, Viewer};

use super::{rules, wait_for};

pub struct Party {
    pub server: GameServer,
    pub clients: Vec<App>,
}

impl Party {
    /// A server for matches of `players`, which waits for `humans` of them.
    pub fn new(map: Arc<Map>, changed_rules: &str, players: usize, humans: usize) -> Self {
        let setup = Setup::new(map, rules(changed_rules).into(), players).unwrap();
        let config = Config {
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
            setup,
            max_players: players,
            min_humans: humans,
            matches: None,
            seed: Some(1),
        };
        Self { server: GameServer::start(config).unwrap(), clients: Vec::new() }
    }

    pub fn address(&self) -> String {
        self.server.address().to_string()
    }

    /// Adds a client, and returns her index.
    pub fn connect(&mut self, ticket: Ticket) -> usize {
        self.clients.push(headless::app(|app| _ = app.add_plugins(ClientPlugin(ticket))));
        self.clients.len() - 1
    }

    /// Adds a client and waits until she is in the lobby. Seats go in the order of joining.
    #[track_caller]
    pub fn join(&mut self, name: &str) -> usize {
        let client = self.connect(request_ticket(&self.address(), &name.parse().unwrap()).unwrap());
        self.until("the lobby", |party| !party.session(client).lobby.guests.is_empty());
        client
    }

    /// Everyone gets ready, and it waits until each sees her own witch.
    #[track_caller]
    pub fn begin(&mut self) {
        let clients = 0..self.clients.len();
        clients.clone().for_each(|client| self.say(client, ToServer::Ready(true)));
        self.until("the match", |party| {
            clients.clone().all(|client| party.view(client).is_some_and(|view| view.me.is_some()))
        });
    }

    pub fn say(&mut self, client: usize, message: ToServer) {
        self.clients[client].world_mut().write_message(message);
    }

    pub fn control(&mut self, client: usize, intent: Intent) {
        self.clients[client].world_mut().resource_mut::<Controls>().0 = intent;
    }

    pub fn update(&mut self) {
        self.server.serve();
        self.clients.iter_mut().for_each(App::update);
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        wait_for(what, || {
            self.update();
            holds(self).then_some(())
        });
    }

    pub fn session(&self, client: usize) -> &Session {
        self.clients[client].world().resource()
    }

    pub fn view(&self, client: usize) -> Option<&View> {
        self.clients[client].world().resource::<Perception>().view.as_ref()
    }

    /// A living witch as the server has her.
    #[track_caller]
    pub fn on_server(&self, seat: u8) -> Me {
        self.server.game().unwrap().view(Viewer::Seat(Seat(seat), Margin::NONE)).me.unwrap()
    }
}
