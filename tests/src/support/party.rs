//! A real server and windowless clients in the test's own thread. An error in a system of any of them fails the test.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use bevy::{
    ecs::error::{FallbackErrorHandler, panic},
    prelude::*,
};
use lightyear::prelude::{ConnectionSystems, Link, LinkSystems};
use witch_hub::{Hub, HubConfig};
use witch_map::Map;
use witch_net::{
    admission::{AdmissionClient, Ticket},
    carrier::{
        Endpoint, JoinError,
        direct::DirectEndpoint,
        invite::{HubUrl, InviteEndpoint, Relay},
    },
    client::{ClientPlugin, Controls, Perception, Session, Stage, is_waiting_for_task},
    clock::Clock,
    headless,
    task::block_on,
};
use witch_protocol::{
    Snapshot, TICK,
    messages::{OwnBody, ToClient, ToServer},
    voice::HeardFrame,
};
use witch_server::{
    Config, DirectCarrier, DirectConfig, GameServer, InProcessEndpoint, InviteCarrier, InviteConfig, Reach, Script,
};
use witch_sim::{Body, Intent, Margin, Me, Notice, Seat, Setup, Sighting, View, Viewer};

use super::{
    DEADLINE, repeat_until, rules,
    scenario::Scenario,
    slow_link::{Delays, LinkQuality, SlowEndpoint, time_pings_by_delays},
    speech::marked_frame,
    wait_for,
};

/// How far a stepped clock moves in an update: two of them are a tick, and a nanosecond over.
const STEP: Duration = Duration::from_nanos(TICK.as_nanos() as u64 / 2 + 1);

/// All that a client has decoded.
#[derive(Resource, Default)]
struct Wiretap {
    messages: Vec<ToClient>,
    snapshots: Vec<Snapshot>,
    voices: Vec<HeardFrame>,
    packets: usize,
    /// In all those packets.
    bytes: usize,
}

fn tap(
    mut tap: ResMut<Wiretap>,
    mut messages: MessageReader<ToClient>,
    mut snapshots: MessageReader<Snapshot>,
    mut voices: MessageReader<HeardFrame>,
) {
    tap.voices.extend(voices.read().cloned());
    tap.messages.extend(messages.read().cloned());
    tap.snapshots.extend(snapshots.read().cloned());
}

fn count_bytes(mut tap: ResMut<Wiretap>, mut link: Single<&mut Link>) {
    for packet in Vec::from_iter(link.recv.drain()) {
        tap.packets += 1;
        tap.bytes += packet.len();
        link.recv.push_raw(packet);
    }
}

pub struct Party {
    pub server: GameServer,
    pub clients: Vec<App>,
    pub clock: Clock,
    /// Without one, clients use the in-process carrier.
    pub direct: Option<DirectCarrier>,
    /// With one, clients use it.
    pub invite: Option<InviteCarrier>,
    utterances: u8,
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
        Self::serving(Self::script(scenario, humans, intent))
    }

    pub fn script(
        scenario: &Scenario,
        humans: usize,
        intent: impl Fn(Seat, u32) -> Intent + Send + Sync + 'static,
    ) -> Config {
        let spawns = format!("Spawn(points: [{}])", ["(0, 0)"; 32].join(","));
        let (map, rules, staging) = scenario.clone().object(&spawns).stage();
        let setup = Setup::new(map.clone(), rules, staging.witches.len()).unwrap();
        let config = Self::config(map, "", setup.players(), humans);
        Config { setup, script: Some(Script::fixed(staging, intent)), ..config }
    }

    /// With no socket, on a stepped clock. It runs as fast as it can, and a busy machine changes nothing.
    pub fn serving(config: Config) -> Self {
        let clock = Clock::stepped();
        Self { server: start(config, &clock), clients: Vec::new(), clock, direct: None, invite: None, utterances: 0 }
    }

    /// On a free port of loopback, in real time: for tests of the direct carrier, and for other processes to join.
    pub fn listening(config: Config) -> Self {
        Self::listening_at(config, &DirectConfig::loopback())
    }

    /// It waits for a port that the last server is still giving up.
    pub fn listening_at(config: Config, direct: &DirectConfig) -> Self {
        let clock = Clock::default();
        let server = start(config, &clock);
        let direct = wait_for("the port", || DirectCarrier::open(server.gateway(), direct).ok());
        Self { server, clients: Vec::new(), clock, direct: Some(direct), invite: None, utterances: 0 }
    }

    /// In real time, with a listed room at that hub. It returns once the room is open.
    pub fn inviting(config: Config, hub: &HubUrl, relay_only: bool) -> Self {
        let mut party = Self::listening(config);
        party.open_invite(hub, [127, 0, 0, 1].into(), relay_only);
        party
    }

    pub fn open_invite(&mut self, hub: &HubUrl, bind: std::net::IpAddr, relay_only: bool) {
        let relay = Relay::Hub(hub.clone());
        let config = InviteConfig { relay, is_listed: true, relay_only, maps_port: false, bind, state_dir: None };
        let carrier =
            InviteCarrier::open(self.server.gateway(), self.direct.as_ref().unwrap().certificate(), &config).unwrap();
        wait_for("the room", || matches!(carrier.reach(), Reach::Open { .. }).then_some(()));
        self.invite = Some(carrier);
    }

    /// Puts a new server in place of this one, on the same clock.
    pub fn restart(&mut self, config: Config) {
        self.server = start(config, &self.clock);
    }

    #[track_caller]
    pub fn address(&self) -> String {
        self.direct.as_ref().expect("the party is not listening").address().to_string()
    }

    pub fn endpoint(&self) -> Arc<dyn Endpoint> {
        match (&self.invite, &self.direct) {
            (Some(carrier), _) => Arc::new(InviteEndpoint::of_invite(carrier.invite().clone(), false)),
            (_, Some(direct)) => Arc::new(DirectEndpoint::new(direct.address())),
            _ => Arc::new(InProcessEndpoint(self.server.gateway().clone())),
        }
    }

    pub fn ask_to_join(&self, identity: &AdmissionClient, name: &str) -> Result<Ticket, JoinError> {
        block_on(identity.join(&*self.endpoint(), &name.parse().unwrap()))
    }

    #[track_caller]
    pub fn ticket(&self, name: &str) -> Ticket {
        self.ask_to_join(&AdmissionClient::anonymous(), name).unwrap()
    }

    /// Adds a client, and returns its index.
    pub fn connect(&mut self, ticket: Ticket) -> usize {
        let mut client = headless::app(|app| {
            app.add_plugins(ClientPlugin(Some(ticket))).init_resource::<Wiretap>().add_systems(Update, tap);
            app.add_systems(PreUpdate, count_bytes.after(LinkSystems::Receive).before(ConnectionSystems::Receive));
            self.clock.install(app);
        });
        prepare(client.world_mut(), &self.clock);
        self.clients.push(client);
        self.clients.len() - 1
    }

    /// Adds a client and waits until it is in the lobby. Seats go in the order of joining.
    #[track_caller]
    pub fn join(&mut self, name: &str) -> usize {
        self.join_from_afar(name, 0)
    }

    /// The same, over a link whose round trip takes that long.
    #[track_caller]
    pub fn join_from_afar(&mut self, name: &str, round_trip_ms: u64) -> usize {
        self.join_as(&AdmissionClient::anonymous(), name, LinkQuality { round_trip_ms, ..default() })
    }

    /// The server recognises an `identity` that has joined before.
    #[track_caller]
    pub fn join_as(&mut self, identity: &AdmissionClient, name: &str, quality: LinkQuality) -> usize {
        let mut ticket = self.ask_to_join(identity, name).unwrap();
        let delays = Delays::default();
        if quality.round_trip_ms > 0 {
            ticket.endpoint = Arc::new(SlowEndpoint {
                inner: ticket.endpoint,
                quality,
                seed: self.clients.len() as u64,
                clock: self.clock.clone(),
                delays: delays.clone(),
            });
            // The server's estimate only sets how soon it sends again, so one link's serves for all.
            self.server.world_mut().insert_resource(delays.clone());
        }
        let client = self.connect(ticket);
        self.clients[client].insert_resource(delays);
        self.until("the lobby and the map", |party| {
            party.session(client).lobby.me().is_some() && party.stage(client).is_some()
        });
        client
    }

    /// The client is gone without a word.
    pub fn crash(&mut self, client: usize) {
        self.clients[client] = headless::app(|app| _ = app.init_resource::<Session>().init_resource::<Perception>());
    }

    /// Runs a console command.
    pub fn command(&mut self, line: &str) -> Result<String, String> {
        let result = self.server.console().submit(line)?;
        repeat_until("the command", || {
            self.update();
            result.try_recv().ok()
        })
    }

    pub fn stage(&self, client: usize) -> Option<&Stage> {
        self.clients[client].world().get_resource()
    }

    /// Every message that a client has decoded, apart from snapshots.
    pub fn messages(&self, client: usize) -> &[ToClient] {
        &self.clients[client].world().resource::<Wiretap>().messages
    }

    pub fn packets_received(&self, client: usize) -> usize {
        self.clients[client].world().resource::<Wiretap>().packets
    }

    pub fn bytes_received(&self, client: usize) -> usize {
        self.clients[client].world().resource::<Wiretap>().bytes
    }

    /// The frames of voice that a client has been sent since the last call.
    pub fn take_voices(&mut self, client: usize) -> Vec<HeardFrame> {
        std::mem::take(&mut self.clients[client].world_mut().resource_mut::<Wiretap>().voices)
    }

    /// Those clients each say 30 marked frames, one in a tick. Returns what each client was sent of them.
    pub fn talk(&mut self, speakers: &[usize]) -> Vec<Vec<HeardFrame>> {
        self.utterances += 1;
        for sequence in 0..45 {
            for &client in speakers.iter().filter(|_| sequence < 30) {
                // A speaker's own count need not begin at zero, and a listener must not learn it.
                let sequence = sequence + 7 * client as u8;
                self.clients[client].world_mut().write_message(marked_frame(client, self.utterances, sequence));
            }
            self.update();
            self.update();
        }
        (0..self.clients.len()).map(|client| self.take_voices(client)).collect()
    }

    pub fn has_recap(&self, client: usize) -> bool {
        self.session(client).playing.as_ref().is_some_and(|playing| playing.recap.is_some())
    }

    /// Everyone gets ready, and it waits until each client sees its own witch.
    #[track_caller]
    pub fn begin(&mut self) {
        let clients = 0..self.clients.len();
        for client in clients.clone() {
            self.say(client, ToServer::Ready(true));
        }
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

    /// Half a tick for the server, and a frame for each client.
    pub fn update(&mut self) {
        self.update_server();
        for client in &mut self.clients {
            client.update();
            if self.clock.is_stepped() {
                wait_for_stage(client);
            }
        }
    }

    pub fn update_server(&mut self) {
        if self.clock.is_stepped() {
            self.step_clock();
            self.server.poll();
            self.server.wait_for_background(*DEADLINE);
        } else {
            self.server.serve();
        }
    }

    pub fn step_clock(&self) {
        self.clock.advance(STEP);
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        repeat_until(what, || {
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

    /// Every replicated body that a client holds, as it predicts it.
    pub fn bodies(&self, client: usize) -> Vec<Body> {
        let world = self.clients[client].world();
        world
            .try_query::<&OwnBody>()
            .map(|mut query| query.iter(world).map(|own| own.body).collect())
            .unwrap_or_default()
    }

    /// The notices that a client has decoded of its first match, by the match's tick.
    pub fn notices(&self, client: usize) -> BTreeMap<u32, Vec<Notice>> {
        let tap = self.clients[client].world().resource::<Wiretap>();
        let mut by_tick: BTreeMap<u32, Vec<Notice>> = BTreeMap::new();
        for message in &tap.messages {
            if let (ToClient::Notices { tick, notices }, Some(first)) = (message, tap.snapshots.first()) {
                by_tick.entry(tick + first.match_tick - first.tick).or_default().extend(notices.clone());
            }
        }
        by_tick
    }

    /// Whom a client was shown in the ticks between its snapshots, besides those who are in the next.
    pub fn glimpses(&self, client: usize) -> BTreeMap<u32, Vec<Sighting>> {
        let snapshots = self.clients[client].world().resource::<Wiretap>().snapshots.iter();
        let glimpses = snapshots.filter(|snapshot| snapshot.glimpsed().next().is_some());
        glimpses.map(|snapshot| (snapshot.match_tick - 1, snapshot.glimpsed().collect())).collect()
    }

    /// All else that a client has decoded of its first match, as a view for each snapshot. Its own body is left blank.
    pub fn received(&self, client: usize) -> BTreeMap<u32, View> {
        let tap = self.clients[client].world().resource::<Wiretap>();
        let mut views: BTreeMap<u32, View> = BTreeMap::new();
        for snapshot in &tap.snapshots {
            assert!(snapshot.match_number == 1);
            views.insert(snapshot.tick, snapshot.view(snapshot, 0.0, Some(Body::default())).unwrap());
        }

        // One is sent for each round.
        let layouts = tap
            .messages
            .iter()
            .filter_map(|message| if let ToClient::Layout(layout) = message { Some(*layout) } else { None });
        let mut rounds = Vec::from_iter(views.values().map(|view| view.public.round));
        rounds.dedup();
        for (round, layout) in rounds.into_iter().zip(layouts) {
            views.values_mut().filter(|view| view.public.round == round).for_each(|view| view.fixtures.layout = layout);
        }
        for message in &tap.messages {
            match message {
                ToClient::Notices { .. } => {}
                ToClient::Items { tick, changes } => {
                    for (_, view) in views.range_mut(tick..) {
                        changes.apply(&mut view.items);
                    }
                }
                ToClient::Stage(_)
                | ToClient::Lobby(_)
                | ToClient::Links(_)
                | ToClient::Muted(_)
                | ToClient::Layout(_)
                | ToClient::Standings(_)
                | ToClient::Chat { .. }
                | ToClient::Closing
                | ToClient::Denied(_)
                | ToClient::Announced(_)
                | ToClient::Dismissed(_) => {}
                ToClient::MatchBegins { .. } | ToClient::Players(_) | ToClient::Idleness(_) => {}
                ToClient::Lesson(_) | ToClient::Replay(_) | ToClient::MatchStats(_) | ToClient::BestDuellist(_) => {}
            }
        }
        // The last tick is sent again while the result is shown.
        views.into_values().rev().map(|view| (view.tick, view)).collect()
    }

    /// A living witch as the server has it.
    #[track_caller]
    pub fn on_server(&self, seat: u8) -> Me {
        self.server.game().unwrap().view(Viewer::Seat(Seat(seat), Margin::NONE)).me.unwrap()
    }
}

#[derive(Resource)]
struct Held(Intent);

/// Sets a client's controls again in each frame, as its window would.
pub fn hold(client: &mut App, intent: Intent) {
    if !client.world().contains_resource::<Held>() {
        client.add_systems(Update, |held: Res<Held>, mut controls: ResMut<Controls>| controls.0 = held.0);
    }
    client.insert_resource(Held(intent));
}

fn start(config: Config, clock: &Clock) -> GameServer {
    let mut server = GameServer::start(Config { clock: clock.clone(), ..config }).unwrap();
    prepare(server.world_mut(), clock);
    server
}

/// Makes a server or a client fit for a test.
pub fn prepare(world: &mut World, clock: &Clock) {
    world.insert_resource(FallbackErrorHandler(panic));
    if clock.is_stepped() {
        time_pings_by_delays(world);
    }
}

/// A map is assembled, and a rejoin asked for, in a task and in real time. A stepped clock stands still meanwhile.
pub fn wait_for_stage(client: &App) {
    wait_for("the stage", || (!is_waiting_for_task(client.world())).then_some(()));
}

/// A hub on loopback, in this process.
pub fn start_hub() -> (Hub, HubUrl) {
    let hub = Hub::start(&HubConfig::loopback()).unwrap();
    let url = hub.address.to_string().parse().unwrap();
    (hub, url)
}
