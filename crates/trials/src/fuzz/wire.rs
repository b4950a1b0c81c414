//! A real server and real clients in one thread, with one side spoiling what it sends. The cases
//! depend on timing, so a seed does not repeat them: the last ones before a failure are kept instead.

use std::{
    collections::{HashMap, VecDeque},
    fmt::Debug,
    mem::{Discriminant, discriminant},
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use bevy::prelude::*;
use lightyear::{prelude::*, transport::plugin::TransportSystems};
use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha12Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde::{Serialize, de::DeserializeOwned};
use witch_net::{
    Snapshot,
    admission::Caller,
    client::{Receive, Screening, Session, bot_app},
    lobby::{Order, Skill},
    protocol::{ToClient, ToServer},
    screen::{Registries, Screen, Sender, Verdict},
};
use witch_server::{Config, GameServer};
use witch_sim::{Phrase, Setup, Speech};

use super::{SLOW, Tally, files::quick_rules, spoil};

const CLIENTS: usize = 8;
/// In updates. One who is not yet in a match has little to spoil, and one who is muddled should make way.
const HONEST_FOR: u32 = 40;
const LIFE: u32 = 500;
/// The server takes only a few calls a second from one address.
const BETWEEN_JOINS: Duration = Duration::from_millis(400);
const TRIES: usize = 20;
const CASES_KEPT: usize = 40;

/// One client's mischief.
#[derive(Resource)]
struct Mischief {
    random: ChaCha12Rng,
    updates: u32,
    /// The chance that a packet is spoilt, and that a message is. Each client has her own.
    rates: [f64; 2],
    tally: Tally,
    latest: VecDeque<String>,
}

impl Mischief {
    fn strikes(&mut self, rate: usize) -> bool {
        self.updates > HONEST_FOR && self.random.random_bool(self.rates[rate])
    }

    /// Spoils the bytes until `read` takes them. Those that it refuses have fuzzed `read` itself.
    fn spoilt<T: Debug>(&mut self, sound: &[u8], read: impl Fn(&[u8]) -> Option<T>) -> Option<T> {
        let taken = (0..TRIES).find_map(|_| {
            let mut bytes = sound.to_vec();
            (0..self.random.random_range(1..=3)).for_each(|_| spoil::bytes(&mut bytes, &mut self.random));
            self.tally.cases += 1;
            read(&bytes)
        })?;
        self.tally.accepted += 1;
        self.latest.push_back(format!("update {}: {taken:?}", self.updates));
        self.latest.drain(..self.latest.len().saturating_sub(CASES_KEPT));
        Some(taken)
    }

    fn packet(&mut self, sound: &[u8], sender: Sender, registries: &Registries) -> Vec<u8> {
        let screened =
            |bytes: &[u8]| (Screen::new(sender).judge(bytes, registries) != Verdict::Malformed).then(|| bytes.to_vec());
        self.strikes(0).then(|| self.spoilt(sound, screened)).flatten().unwrap_or_else(|| sound.to_vec())
    }

    fn message<M: Serialize + DeserializeOwned + Debug>(&mut self, sound: &M) -> Option<M> {
        let bytes = postcard::to_stdvec(sound).ok().filter(|_| self.strikes(1))?;
        self.spoilt(&bytes, |bytes| postcard::from_bytes(bytes).ok())
    }
}

fn spoil_sent(mut link: Single<&mut Link, With<Connected>>, registries: Registries, mut mischief: ResMut<Mischief>) {
    for packet in Vec::from_iter(link.send.drain()) {
        link.send.push(mischief.packet(&packet, Sender::Client, &registries).into());
    }
}

fn spoil_received(mut link: Single<&mut Link>, registries: Registries, mut mischief: ResMut<Mischief>) {
    for packet in Vec::from_iter(link.recv.drain()) {
        link.recv.push_raw(mischief.packet(&packet, Sender::Server, &registries)[..].into());
    }
}

/// What a guest may say is too rare in her packets, so she also says it out of the blue.
fn babble(session: Res<Session>, mut mischief: ResMut<Mischief>, mut to_server: MessageWriter<ToServer>) {
    let (lobby, Some(me)) = (&session.lobby, session.lobby.me()) else { return };
    let orders = [
        Order::Map(lobby.map.picked.clone()),
        Order::Rules(lobby.rules.picked.clone()),
        Order::Players(lobby.players),
        Order::Skill(Skill::default()),
        Order::Kick(me.id),
        Order::CountDown(true),
    ];
    let mut sayings = Vec::from(orders.map(ToServer::Order));
    sayings.extend([ToServer::Become(me.persona.clone()), ToServer::SkipToResult, ToServer::Duelled(1)]);
    sayings.extend([ToServer::Ready(true), ToServer::Say(Speech::Phrase(Phrase::ALL[0]))]);
    sayings.extend("Привет, 魔女".parse().map(ToServer::Chat));
    let saying = sayings.choose(&mut mischief.random);
    to_server.write_batch(saying.and_then(|saying| mischief.message(saying)));
}

/// Tells her again, spoilt, the latest message of some kind.
fn echo<M: bevy::prelude::Message + Clone + Debug + Serialize + DeserializeOwned>(
    mut mischief: ResMut<Mischief>,
    mut messages: ResMut<Messages<M>>,
    mut latest: Local<HashMap<Discriminant<M>, M>>,
) {
    latest.extend(messages.get_cursor().read(&messages).map(|message| (discriminant(message), message.clone())));
    let sound = latest.values().choose(&mut mischief.random);
    messages.write_batch(sound.and_then(|sound| mischief.message(sound)));
}

fn join(address: &str, liar: Sender, mut random: ChaCha12Rng) -> Option<App> {
    let mut app = bot_app(Caller::stranger().join(address, &default()).ok()?, Some(random.random()));
    match liar {
        Sender::Client => app
            .add_systems(Update, babble)
            .add_systems(PostUpdate, spoil_sent.after(TransportSystems::Send).before(ConnectionSystems::Send)),
        Sender::Server => app
            .add_systems(PreUpdate, (echo::<ToClient>, echo::<Snapshot>).before(Receive))
            .add_systems(PreUpdate, spoil_received.after(ConnectionSystems::Receive).before(Screening)),
    };
    let rates = [(); 2].map(|()| [0.0, 0.03, 0.3][random.random_range(0..3)]);
    app.insert_resource(Mischief { random, updates: 0, rates, tally: default(), latest: default() });
    Some(app)
}

fn survives(update: impl FnOnce()) -> bool {
    let began = Instant::now();
    catch_unwind(AssertUnwindSafe(update)).is_ok() && began.elapsed() < SLOW
}

fn latest_of(client: &App) -> String {
    let cases = client.world().get_resource::<Mischief>().into_iter().flat_map(|mischief| &mischief.latest);
    cases.map(|case| format!("{case}\n")).collect()
}

pub fn run(liar: Sender, span: Duration, seed: u64, keep: &Path) -> Result<Tally> {
    let map = witch_map::load("standard", None).map_err(|error| anyhow!("{error}"))?.map;
    let setup = Setup::new(Arc::new(map), quick_rules(), CLIENTS)?;
    let mut server = GameServer::start(Config { max_players: 15, seed: Some(seed), ..Config::private(setup) })?;
    let (mut clients, mut tally, mut random) = (Vec::new(), Tally::default(), ChaCha12Rng::seed_from_u64(seed));
    let (began, mut last_join) = (Instant::now(), Instant::now());
    while began.elapsed() < span {
        if clients.len() < CLIENTS && last_join.elapsed() > BETWEEN_JOINS {
            clients.extend(join(&server.address().to_string(), liar, ChaCha12Rng::from_rng(&mut random)));
            last_join = Instant::now();
            // A muddled guest never gets ready.
            let console = server.console();
            std::thread::spawn(move || console.run("start"));
        }
        if !survives(|| _ = server.serve()) {
            std::fs::write(keep.join("server.txt"), String::from_iter(clients.iter().map(latest_of)))?;
            return Ok(Tally { failures: tally.failures + 1, ..tally });
        }
        for mut client in std::mem::take(&mut clients) {
            if !survives(|| client.update()) {
                tally.failures += 1;
                std::fs::write(keep.join(format!("client-{}.txt", tally.failures)), latest_of(&client))?;
                continue;
            }
            let mut mischief = client.world_mut().resource_mut::<Mischief>();
            let (own, updates) = (std::mem::take(&mut mischief.tally), mischief.updates + 1);
            (mischief.updates, tally.cases, tally.accepted) =
                (updates, tally.cases + own.cases, tally.accepted + own.accepted);
            if updates < LIFE && client.world().resource::<Session>().ending.is_none() {
                clients.push(client);
            } else {
                witch_net::client::leave(client.world_mut());
                tally.failures += u32::from(!survives(|| client.update()));
            }
        }
    }
    ensure!(tally.accepted > 0, "nobody got as far as spoiling anything");
    Ok(tally)
}
