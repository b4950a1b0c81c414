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
    admission::AdmissionClient,
    client::{Perception, Receive, Session, ValidatePackets, bot_app},
    lightyear_internals::{PacketValidator, Registries, Sender, Verdict},
    task::block_on,
};
use witch_protocol::{
    Snapshot,
    lobby::{LeaderCommand, Skill},
    messages::{ToClient, ToServer},
};
use witch_server::{Config, GameServer, InProcessEndpoint};
use witch_sim::{Phrase, Setup, Speech};

use super::{SLOW, Tally, files::quick_rules, spoil};

const CLIENTS: usize = 15;
/// In updates, of which there are two to a tick. By then most clients are muddled or gone.
const WAVE: u32 = 800;
/// In the other waves they behave until the match is on, since a spoilt lobby never gets that far.
const SPOILT_LOBBIES: f64 = 0.2;
const TRIES: usize = 20;
const CASES_KEPT: usize = 40;

/// One client's mischief.
#[derive(Resource)]
struct Mischief {
    random: ChaCha12Rng,
    is_on: bool,
    /// The chance that a packet is spoilt, and that a message is. Each client has her own.
    rates: [f64; 2],
    tally: Tally,
    latest: VecDeque<String>,
}

impl Mischief {
    fn strikes(&mut self, rate: usize) -> bool {
        self.is_on && self.random.random_bool(self.rates[rate])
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
        self.latest.push_back(format!("{taken:?}"));
        self.latest.drain(..self.latest.len().saturating_sub(CASES_KEPT));
        Some(taken)
    }

    fn packet(&mut self, sound: &[u8], sender: Sender, registries: &Registries) -> Vec<u8> {
        let screened = |bytes: &[u8]| {
            (PacketValidator::new(sender).validate(bytes, registries) != Verdict::Malformed).then(|| bytes.to_vec())
        };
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
        LeaderCommand::Map(lobby.map.picked.clone()),
        LeaderCommand::Rules(lobby.rules.picked.clone()),
        LeaderCommand::Players(lobby.players),
        LeaderCommand::Skill(Skill::default()),
        LeaderCommand::Kick(me.id),
        LeaderCommand::CountDown(true),
    ];
    let mut sayings = Vec::from(orders.map(ToServer::LeaderCommand));
    sayings.extend([ToServer::SetPersona(me.persona.clone()), ToServer::SkipToResult, ToServer::Duelled(1)]);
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

fn join(server: &InProcessEndpoint, liar: Sender, mut random: ChaCha12Rng) -> Result<App> {
    let mut app = bot_app(block_on(AdmissionClient::anonymous().join(server, &default()))?, Some(random.random()));
    match liar {
        Sender::Client => app
            .add_systems(Update, babble)
            .add_systems(PostUpdate, spoil_sent.after(TransportSystems::Send).before(ConnectionSystems::Send)),
        Sender::Server => app
            .add_systems(PreUpdate, (echo::<ToClient>, echo::<Snapshot>).before(Receive))
            .add_systems(PreUpdate, spoil_received.after(ConnectionSystems::Receive).before(ValidatePackets)),
    };
    let rates = [(); 2].map(|()| [0.0, 0.03, 0.3][random.random_range(0..3)]);
    app.insert_resource(Mischief { random, is_on: false, rates, tally: default(), latest: default() });
    Ok(app)
}

fn survives(update: impl FnOnce()) -> bool {
    let began = Instant::now();
    catch_unwind(AssertUnwindSafe(update)).is_ok() && began.elapsed() < SLOW
}

fn latest_of(client: &App) -> String {
    let cases = client.world().get_resource::<Mischief>().into_iter().flat_map(|mischief| &mischief.latest);
    cases.map(|case| format!("{case}\n")).collect()
}

/// One server, and a party that joins it together.
fn wave(mut server: GameServer, liar: Sender, random: &mut ChaCha12Rng, tally: &mut Tally, keep: &Path) -> Result<()> {
    let endpoint = InProcessEndpoint(server.gateway().clone());
    let spoils_lobby = random.random_bool(SPOILT_LOBBIES);
    let mut clients: Vec<App> =
        (0..CLIENTS).map(|_| join(&endpoint, liar, ChaCha12Rng::from_rng(random))).collect::<Result<_>>()?;
    let fail = |tally: &mut Tally, latest: String| {
        tally.failures += 1;
        std::fs::write(keep.join(format!("from-{liar:?}-{}.txt", tally.failures).to_lowercase()), latest)
    };
    for _ in 0..WAVE {
        if !survives(|| _ = server.serve()) {
            return Ok(fail(tally, clients.iter().map(latest_of).collect())?);
        }
        for mut client in std::mem::take(&mut clients) {
            if !survives(|| client.update()) {
                fail(tally, latest_of(&client))?;
                continue;
            }
            let has_view = client.world().resource::<Perception>().view.is_some();
            let mut mischief = client.world_mut().resource_mut::<Mischief>();
            mischief.is_on |= spoils_lobby || has_view;
            let own = std::mem::take(&mut mischief.tally);
            (tally.cases, tally.accepted) = (tally.cases + own.cases, tally.accepted + own.accepted);
            if client.world().resource::<Session>().ending.is_none() {
                clients.push(client);
            }
        }
    }
    Ok(())
}

pub fn run(liar: Sender, span: Duration, seed: u64, keep: &Path) -> Result<Tally> {
    let map = witch_map::load("standard", None).map_err(|error| anyhow!("{error}"))?.map;
    let setup = Setup::new(Arc::new(map), quick_rules(), CLIENTS)?;
    let (began, mut tally, mut random) = (Instant::now(), Tally::default(), ChaCha12Rng::seed_from_u64(seed));
    while began.elapsed() < span {
        let config = Config { min_humans: CLIENTS, seed: Some(random.random()), ..Config::private(setup.clone()) };
        wave(GameServer::start(config)?, liar, &mut random, &mut tally, keep)?;
    }
    ensure!(tally.accepted > 0, "nobody got as far as spoiling anything");
    Ok(tally)
}
