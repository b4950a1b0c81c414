//! A real server and windowless clients in the test's own thread, over loopback and in real time.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use witch_map::Map;
use witch_net::{
    Snapshot,
    admission::{AdmissionClient, Ticket},
    client::{ClientPlugin, Controls, Perception, Session, Stage},
    headless,
    protocol::{OwnBody, ToClient, ToServer},
};
use witch_server::{Config, GameServer, Script};
use witch_sim::{Body, Intent, Margin, Me, Seat, Setup, View, Viewer};

use super::{
    relay::{Relay, Weather},
    rules,
    scenario::Scenario,
    wait_for,
};

/// All that a client has decoded.
#[derive(Resource, Default)]
struct Wiretap {
    messages: Vec<ToClient>,
    snapshots: Vec<Snapshot>,
}

fn tap(mut tap: ResMut<Wiretap>, mut messages: MessageReader<ToClient>, mut snapshots: MessageReader<Snapshot>) {
    tap.messages.extend(messages.read().cloned());
    tap.snapshots.extend(snapshots.read().cloned());
}

pub struct Party {
    pub server: GameServer,
    pub clients: Vec<App>,
    relays: Vec<Relay>,
}

impl Party {
    /// A server for matches of `players`, which waits for `humans` of them.
    pub fn new(map: Arc<Map>, changed_rules: &str, players: usize, humans: usize) -> Self {
        Self::serving(Self::config(map, changed_rules, players, humans))
    }

    pub fn config(map: Arc<Map>, changed_rules: &str, players: usize, humans: usize) -> Config {
        let setup = Setup::new(map, rules(changed_rules).into(), players).unwrap();
        Config { min_humans: humans, seed: Some(1), waive_validity: true, ..Config::private(setup) }
    }

    /// A server for a scenario. Guests take its first seats, and `intent` drives the others by seat and tick.
    pub fn scripted(
        scenario: &Scenario,
        humans: usize,
        intent: impl Fn(Seat, u32) -> Intent + Send + Sync + 'static,
    ) -> Self {
        let spawns = format!("Spawn(points: [{}])", ["(0, 0)"; 32].join(","));
        let (map, rules, staging) = scenario.clone().object(&spawns).stage();
        let setup = Setup::new(map.clone(), rules, staging.witches.len()).unwrap();
        let (players, script) = (setup.players(), Some(Script::fixed(staging, intent)));
        Self::serving(Config { setup, script, ..Self::config(map, "", players, humans) })
    }

    pub fn serving(config: Config) -> Self {
        Self { server: GameServer::start(config).unwrap(), clients: Vec::new(), relays: Vec::new() }
    }

    pub fn address(&self) -> String {
        self.server.address().to_string()
    }

    /// Adds a client, and returns her index.
    pub fn connect(&mut self, ticket: Ticket) -> usize {
        self.clients.push(headless::app(|app| {
            _ = app.add_plugins(ClientPlugin(Some(ticket))).init_resource::<Wiretap>().add_systems(Update, tap)
        }));
        self.clients.len() - 1
    }

    /// Adds a client and waits until she is in the lobby. Seats go in the order of joining.
    #[track_caller]
    pub fn join(&mut self, name: &str) -> usize {
        self.join_from_afar(name, 0)
    }

    /// The same, over a link whose round trip takes that long.
    #[track_caller]
    pub fn join_from_afar(&mut self, name: &str, round_trip_ms: u64) -> usize {
        self.join_as(&AdmissionClient::anonymous(), name, Weather { round_trip_ms, ..default() })
    }

    /// The server knows a `caller` again.
    #[track_caller]
    pub fn join_as(&mut self, caller: &AdmissionClient, name: &str, weather: Weather) -> usize {
        let mut ticket = caller.join(&self.address(), &name.parse().unwrap()).unwrap();
        if weather.round_trip_ms > 0 {
            let relay = Relay::new(ticket.address, weather, self.clients.len() as u64);
            ticket.address = relay.address();
            self.relays.push(relay);
        }
        let client = self.connect(ticket);
        self.until("the lobby and the map", |party| {
            party.session(client).lobby.me().is_some() && party.stage(client).is_some()
        });
        client
    }

    /// Her client is gone without a word.
    pub fn crash(&mut self, client: usize) {
        self.clients[client] = headless::app(|app| _ = app.init_resource::<Session>().init_resource::<Perception>());
    }

    /// Runs a console command.
    pub fn command(&mut self, line: &str) -> Result<String, String> {
        let (console, line) = (self.server.console(), line.to_owned());
        let thread = std::thread::spawn(move || console.run(&line));
        self.until("the command", |_| thread.is_finished());
        thread.join().unwrap()
    }

    pub fn stage(&self, client: usize) -> Option<&Stage> {
        self.clients[client].world().get_resource()
    }

    /// Every message that a client has decoded, apart from snapshots.
    pub fn messages(&self, client: usize) -> &[ToClient] {
        &self.clients[client].world().resource::<Wiretap>().messages
    }

    pub fn has_recap(&self, client: usize) -> bool {
        self.session(client).playing.as_ref().is_some_and(|playing| playing.recap.is_some())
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
        self.relays.iter_mut().for_each(Relay::pump);
        self.clients.iter_mut().for_each(App::update);
        self.relays.iter_mut().for_each(Relay::pump);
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

    /// Every replicated body that a client holds, as she predicts it.
    pub fn bodies(&self, client: usize) -> Vec<Body> {
        let world = self.clients[client].world();
        world
            .try_query::<&OwnBody>()
            .map(|mut query| query.iter(world).map(|own| own.body).collect())
            .unwrap_or_default()
    }

    /// All that a client has decoded of her first match, as a view for each tick of it. Her own body
    /// is left blank.
    pub fn received(&self, client: usize) -> BTreeMap<u32, View> {
        let tap = self.clients[client].world().resource::<Wiretap>();
        let mut views: BTreeMap<u32, View> = BTreeMap::new();
        for snapshot in &tap.snapshots {
            assert!(snapshot.match_number == 1);
            views.insert(snapshot.tick, snapshot.view(snapshot, 0.0, Some(Body::default())).unwrap());
        }
        let newest = views.keys().next_back().copied().unwrap_or(0);
        for message in &tap.messages {
            match message {
                ToClient::Notices { tick, .. } | ToClient::Items { tick, .. } if *tick > newest => {}
                ToClient::Notices { tick, notices } => {
                    views.get_mut(tick).expect("no packet is lost").notices.extend(notices.clone())
                }
                ToClient::Items { tick, changes } => {
                    views.range_mut(tick..).for_each(|(_, view)| changes.apply(&mut view.items))
                }
                ToClient::Stage(_)
                | ToClient::Lobby(_)
                | ToClient::Chat { .. }
                | ToClient::Closing
                | ToClient::Dismissed(_) => {}
                ToClient::MatchBegins { .. } | ToClient::Players(_) | ToClient::Idleness(_) => {}
                ToClient::Lesson(_) | ToClient::Replay(_) | ToClient::MatchStats(_) | ToClient::BestDuellist(_) => {}
            }
        }
        // The last tick is sent again while the result is shown. The first of those has its notices.
        views.into_values().rev().map(|view| (view.tick, view)).collect()
    }

    /// A living witch as the server has her.
    #[track_caller]
    pub fn on_server(&self, seat: u8) -> Me {
        self.server.game().unwrap().view(Viewer::Seat(Seat(seat), Margin::NONE)).me.unwrap()
    }
}
