//! A real server and real clients on every carrier, in one thread, with one side spoiling what it sends. The cases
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
    carrier::{
        Endpoint,
        direct::MAX_DATAGRAM_BYTES,
        invite::{HubUrl, Relay},
    },
    client::{Perception, Receive, Session, ValidatePackets, bot_app},
    lightyear_internals::{PacketValidator, Registries, Sender, Verdict},
    task::block_on,
};
use witch_protocol::{
    Snapshot,
    lobby::{LeaderCommand, Skill},
    messages::{ToClient, ToServer},
    voice::{OpusPacket, SpokenFrame, VoiceRule},
};
use witch_server::{
    Config, DirectCarrier, DirectConfig, GameServer, InProcessEndpoint, InviteCarrier, InviteConfig, Reach,
};
use witch_sim::{FamiliarDeed, Phrase, Preset, Seat, Setup, Speech, Trick};

use super::{SLOW, Tally, files::quick_rules, spoil};
use crate::{
    carriers::{Addresses, Carrier, Hub},
    process::{every_core, wait_for},
};

const CLIENTS: usize = 15;
/// In updates, of which there are two to a tick. By then most clients are muddled or gone.
const WAVE: u32 = 800;
/// In the other waves the clients behave until the match is on, since a spoilt lobby never gets that far.
const SPOILT_LOBBIES: f64 = 0.2;
const TRIES: usize = 20;
const CASES_KEPT: usize = 40;

/// Spoils the traffic of one client.
#[derive(Resource)]
struct Fuzzer {
    random: ChaCha12Rng,
    is_on: bool,
    /// The chance that a packet is spoilt, and that a message is. Each client has its own.
    rates: [f64; 2],
    tally: Tally,
    latest: VecDeque<String>,
}

impl Fuzzer {
    fn should_spoil(&mut self, rate: usize) -> bool {
        self.is_on && self.random.random_bool(self.rates[rate])
    }

    /// Spoils the bytes until `read` takes them. The tries that it refuses have fuzzed `read` itself.
    fn spoilt<T: Debug>(&mut self, valid: &[u8], read: impl Fn(&[u8]) -> Option<T>) -> Option<T> {
        let taken = (0..TRIES).find_map(|_| {
            let mut bytes = valid.to_vec();
            for _ in 0..self.random.random_range(1..=3) {
                spoil::bytes(&mut bytes, &mut self.random);
            }
            self.tally.cases += 1;
            read(&bytes)
        })?;
        self.tally.accepted += 1;
        self.latest.push_back(format!("{taken:?}"));
        self.latest.drain(..self.latest.len().saturating_sub(CASES_KEPT));
        Some(taken)
    }

    fn packet(&mut self, valid: &[u8], sender: Sender, registries: &Registries) -> Vec<u8> {
        let validated = |bytes: &[u8]| {
            (PacketValidator::new(sender).validate(bytes, registries) != Verdict::Malformed).then(|| bytes.to_vec())
        };
        self.should_spoil(0).then(|| self.spoilt(valid, validated)).flatten().unwrap_or_else(|| valid.to_vec())
    }

    /// A spoilt copy of a packet as a carrier has it. Some are cut short, or longer than a carrier takes.
    fn encrypted(&mut self, valid: &[u8]) -> Option<Vec<u8>> {
        let mut bytes = self.should_spoil(0).then(|| valid.to_vec())?;
        if self.random.random_bool(0.3) {
            let most = if self.random.random() { valid.len() } else { 2 * MAX_DATAGRAM_BYTES };
            bytes.resize(self.random.random_range(0..=most), self.random.random());
        } else {
            spoil::bytes(&mut bytes, &mut self.random);
        }
        self.tally.cases += 1;
        Some(bytes)
    }

    fn message<M: Serialize + DeserializeOwned + Debug>(&mut self, valid: &M) -> Option<M> {
        let bytes = postcard::to_stdvec(valid).ok()?;
        if !self.should_spoil(1) {
            return None;
        }
        self.spoilt(&bytes, |bytes| postcard::from_bytes(bytes).ok())
    }
}

fn spoil_sent(mut link: Single<&mut Link, With<Connected>>, registries: Registries, mut fuzzer: ResMut<Fuzzer>) {
    for packet in Vec::from_iter(link.send.drain()) {
        link.send.push(fuzzer.packet(&packet, Sender::Client, &registries).into());
    }
}

fn spoil_received(mut link: Single<&mut Link>, registries: Registries, mut fuzzer: ResMut<Fuzzer>) {
    for packet in Vec::from_iter(link.recv.drain()) {
        link.recv.push_raw(fuzzer.packet(&packet, Sender::Server, &registries)[..].into());
    }
}

fn spoil_sent_encrypted(mut link: Single<&mut Link>, mut fuzzer: ResMut<Fuzzer>) {
    for packet in Vec::from_iter(link.send.drain()) {
        if let Some(spoilt) = fuzzer.encrypted(&packet) {
            link.send.push(spoilt.into());
        }
        link.send.push(packet);
    }
}

/// Most kinds of message are too rare in a client's packets, so it also sends spoilt ones unprompted.
fn send_spoilt_messages(session: Res<Session>, mut fuzzer: ResMut<Fuzzer>, mut to_server: MessageWriter<ToServer>) {
    let lobby = &session.lobby;
    let Some(me) = lobby.me() else { return };
    let orders = [
        LeaderCommand::Map(lobby.map.picked.clone()),
        LeaderCommand::Rules(lobby.rules.picked.clone()),
        LeaderCommand::OwnRules(Preset::Classic.rules().changes()),
        LeaderCommand::Players(lobby.players),
        LeaderCommand::Skill(Skill::default()),
        LeaderCommand::Kick(me.id),
        LeaderCommand::CountDown(true),
        LeaderCommand::Voice(VoiceRule::Everyone),
    ];
    let mut candidates = Vec::from(orders.map(ToServer::LeaderCommand));
    candidates.extend([ToServer::SetPersona(me.persona.clone()), ToServer::SkipToResult, ToServer::Duelled(1)]);
    candidates.extend([
        ToServer::Active,
        ToServer::MuteVoices(vec![me.id]),
        ToServer::VoteKick(me.id),
        ToServer::LeaderCommand(LeaderCommand::Lead(me.id)),
    ]);
    candidates.extend([ToServer::Ready(true), ToServer::Say(Speech::Phrase(Phrase::ALL[0]))]);
    let trick = FamiliarDeed::Trick(Trick::Footsteps, Vec2::splat(40.0).into());
    candidates.extend([FamiliarDeed::Back(Seat(1)), trick, FamiliarDeed::SeeAll].map(ToServer::Familiar));
    candidates.extend("Привет, 魔女".parse().map(ToServer::Chat));
    let candidate = candidates.choose(&mut fuzzer.random);
    if let Some(spoilt) = candidate.and_then(|candidate| fuzzer.message(candidate)) {
        to_server.write(spoilt);
    }
}

/// Each client talks now and then, so that there is voice in the packets of both sides.
fn talk(mut fuzzer: ResMut<Fuzzer>, mut spoken: MessageWriter<SpokenFrame>, mut sequence: Local<u8>) {
    if fuzzer.random.random_bool(0.2) {
        *sequence = sequence.wrapping_add(1);
        let frame = SpokenFrame { utterance: 0, sequence: *sequence, packet: [0; OpusPacket::BYTES].into() };
        spoken.write(fuzzer.message(&frame).unwrap_or(frame));
    }
}

/// Gives the client again, spoilt, the latest message of some kind.
fn inject_spoilt_messages<M: bevy::prelude::Message + Clone + Debug + Serialize + DeserializeOwned>(
    mut fuzzer: ResMut<Fuzzer>,
    mut messages: ResMut<Messages<M>>,
    mut latest: Local<HashMap<Discriminant<M>, M>>,
) {
    latest.extend(messages.get_cursor().read(&messages).map(|message| (discriminant(message), message.clone())));
    let valid = latest.values().choose(&mut fuzzer.random);
    if let Some(spoilt) = valid.and_then(|valid| fuzzer.message(valid)) {
        messages.write(spoilt);
    }
}

fn join(server: &dyn Endpoint, liar: Sender, mut random: ChaCha12Rng) -> Result<App> {
    let mut app = bot_app(block_on(AdmissionClient::anonymous().join(server, &default()))?, Some(random.random()));
    match liar {
        Sender::Client => app
            .add_systems(Update, send_spoilt_messages)
            .add_systems(PostUpdate, spoil_sent.after(TransportSystems::Send).before(ConnectionSystems::Send))
            .add_systems(PostUpdate, spoil_sent_encrypted.after(ConnectionSystems::Send).before(LinkSystems::Send)),
        Sender::Server => app
            .add_systems(
                PreUpdate,
                (inject_spoilt_messages::<ToClient>, inject_spoilt_messages::<Snapshot>).before(Receive),
            )
            .add_systems(PreUpdate, spoil_received.after(ConnectionSystems::Receive).before(ValidatePackets)),
    };
    app.add_systems(Update, talk);
    let rates = [(); 2].map(|()| [0.0, 0.03, 0.3][random.random_range(0..3)]);
    app.insert_resource(Fuzzer { random, is_on: false, rates, tally: default(), latest: default() });
    Ok(app)
}

fn survives(update: impl FnOnce()) -> bool {
    let began = Instant::now();
    catch_unwind(AssertUnwindSafe(update)).is_ok() && began.elapsed() < SLOW
}

fn latest_of(client: &App) -> String {
    let cases = client.world().get_resource::<Fuzzer>().into_iter().flat_map(|fuzzer| &fuzzer.latest);
    cases.map(|case| format!("{case}\n")).collect()
}

fn open_carriers(server: &GameServer, hub: &HubUrl) -> Result<(DirectCarrier, InviteCarrier)> {
    let direct = DirectCarrier::open(server.gateway(), &DirectConfig::loopback())?;
    let config = InviteConfig {
        relay: Relay::Hub(hub.clone()),
        is_listed: false,
        relay_only: false,
        maps_port: false,
        bind: direct.address().ip(),
        state_dir: None,
    };
    let invite = InviteCarrier::open(server.gateway(), direct.certificate(), &config)?;
    wait_for("the room", || Ok(matches!(invite.reach(), Reach::Open { .. }).then_some(())))?;
    Ok((direct, invite))
}

/// One server, and a party that joins it together, on each carrier in turn.
fn wave(
    config: Config,
    hub: &HubUrl,
    liar: Sender,
    random: &mut ChaCha12Rng,
    tally: &mut Tally,
    keep: &Path,
) -> Result<()> {
    let mut server = GameServer::start(config)?;
    let (direct, invite) = open_carriers(&server, hub)?;
    let addresses = Addresses { direct: direct.address().to_string(), invite: invite.invite().to_string() };
    let spoils_lobby = random.random_bool(SPOILT_LOBBIES);
    let mut clients = Vec::new();
    for number in 0..CLIENTS {
        let endpoint = match Carrier::ALL.get(number % (Carrier::ALL.len() + 1)) {
            Some(&carrier) => addresses.endpoint(carrier)?,
            None => Arc::new(InProcessEndpoint(server.gateway().clone())),
        };
        clients.push(join(&*endpoint, liar, ChaCha12Rng::from_rng(random))?);
    }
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
            let mut fuzzer = client.world_mut().resource_mut::<Fuzzer>();
            fuzzer.is_on |= spoils_lobby || has_view;
            let own = std::mem::take(&mut fuzzer.tally);
            tally.cases += own.cases;
            tally.accepted += own.accepted;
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
    let folder = tempfile::tempdir()?;
    let hub = Hub::start(folder.path(), &every_core())?;
    let hub_url = hub.address.parse().map_err(anyhow::Error::msg)?;
    let began = Instant::now();
    let mut tally = Tally::default();
    let mut random = ChaCha12Rng::seed_from_u64(seed);
    while began.elapsed() < span {
        let config = Config { min_humans: CLIENTS, seed: Some(random.random()), ..Config::private(setup.clone()) };
        wave(config, &hub_url, liar, &mut random, &mut tally, keep)?;
    }
    let log = hub.process.output()?;
    ensure!(!log.contains("panicked"), "the hub failed:\n{log}");
    ensure!(tally.accepted > 0, "nobody got as far as spoiling anything");
    Ok(tally)
}
