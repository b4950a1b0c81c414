//! Spoilt files. A case is known by its kind and seed. Whatever a reader accepts is then used as the game would use it.

use std::{
    fs,
    io::{Read, Write},
    panic::catch_unwind,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};
use witch_balance::BotMatch;
use witch_files::to_lines;
use witch_map::{Map, builtin_files, load};
use witch_replay::{Player, Recorder, Replay};
use witch_sim::{Rules, Seat, Setup};

use super::{SLOW, Tally, models, spoil};

const PLAYERS: usize = 3;
/// A match on whatever was read runs this long, which takes in a draw.
const TICKS: u32 = 300;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Block,
    Map,
    Model,
    Replay,
}

pub fn run(kind: Kind, span: Duration, first_seed: u64, keep: &Path) -> Result<Tally> {
    let corpus = Corpus::new()?;
    let began = Instant::now();
    let mut tally = Tally::default();
    for seed in (first_seed..).take_while(|_| began.elapsed() < span) {
        let path = keep.join(format!("{kind:?}-{seed}.{}", kind.extension()).to_lowercase());
        fs::write(&path, corpus.spoilt(kind, &mut ChaCha12Rng::seed_from_u64(seed))?)?;
        let tried = Instant::now();
        let outcome = catch_unwind(|| kind.try_on(&path));
        tally.cases += 1;
        tally.accepted += u32::from(matches!(outcome, Ok(true)));
        if outcome.is_ok() && tried.elapsed() < SLOW {
            fs::remove_file(&path)?;
        } else {
            tally.failures += 1;
            let end = if outcome.is_ok() { "done" } else { "a panic" };
            println!("{}: {end} after {:.1?}", path.display(), tried.elapsed());
        }
    }
    Ok(tally)
}

/// Valid files to start from.
struct Corpus {
    blocks: Vec<String>,
    /// Packed, so that props are spoilt too.
    maps: Vec<String>,
    /// The replay's first line, and the rest unpacked.
    replay: (Vec<u8>, Vec<u8>),
}

pub fn quick_rules() -> Arc<Rules> {
    Arc::new(Rules {
        first_intermission_s: 3.0,
        intermission_s: 1.0,
        survival_base_s: 5.0,
        survival_spread_s: 0.0,
        ..Rules::default()
    })
}

impl Corpus {
    fn new() -> Result<Self> {
        let is_block = |path: &Path| path.components().any(|part| part.as_os_str() == "blocks");
        let blocks: Vec<_> = builtin_files(false)?.into_iter().filter(|(path, _)| is_block(path)).collect();
        let names = blocks.iter().filter_map(|(path, _)| path.file_stem()?.to_str()).chain(["small"]);
        let maps: Vec<Map> =
            names.map(|name| Ok(load(name, None).map_err(|it| anyhow!("{it}"))?.map)).collect::<Result<_>>()?;
        let packs = maps.iter().map(|map| to_lines(map.pack())).collect::<Result<_, _>>()?;

        let setup = maps
            .into_iter()
            .find_map(|map| Setup::new(Arc::new(map), quick_rules(), PLAYERS).ok())
            .context("no block seats three")?;
        let mut recorder = Recorder::default();
        let game = BotMatch::new(&setup, 1).play_watched(|game| recorder.record(game));
        let player = |Seat(robe)| Player { name: "Ada".into(), robe, class: robe, attire: vec!["owl_hat".into()] };
        let bytes =
            recorder.finish(&game, 1, Seat::all(PLAYERS).map(player).collect()).map_err(|it| anyhow!("{it}"))?;
        let (head, packed) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').context("no summary")? + 1);
        let mut body = Vec::new();
        GzDecoder::new(packed).read_to_end(&mut body)?;
        let blocks = blocks.iter().map(|(_, source)| source.text().to_owned()).collect();
        Ok(Self { blocks, maps: packs, replay: (head.to_vec(), body) })
    }

    fn spoilt(&self, target: Kind, random: &mut ChaCha12Rng) -> Result<Vec<u8>> {
        let changes = random.random_range(1..=4);
        let valid = match target {
            Kind::Block => &self.blocks,
            Kind::Map => &self.maps,
            Kind::Model => return models::spoilt(random),
            Kind::Replay => {
                let (mut head, mut body) = self.replay.clone();
                // The frames come before the rules and the map, which are text that the other targets spoil.
                let mut rest = body.split_off(body.windows(9).position(|text| text == b"(version:").unwrap_or(0));
                let part = if random.random_bool(0.1) { &mut head } else { &mut body };
                for _ in 0..changes {
                    spoil::bytes(part, random);
                }
                body.append(&mut rest);
                let mut stream = GzEncoder::new(head, Compression::none());
                stream.write_all(&body)?;
                return Ok(stream.finish()?);
            }
        };
        let mut text = valid.choose(random).context("there is nothing to spoil")?.clone();
        for _ in 0..changes {
            spoil::text(&mut text, random);
        }
        Ok(text.into_bytes())
    }
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Block | Self::Map => "ron",
            Self::Model => "glb",
            Self::Replay => "replay",
        }
    }

    /// Returns whether the file was accepted.
    fn try_on(self, path: &Path) -> bool {
        match self {
            Self::Model => return models::try_on(path),
            Self::Replay => {
                let Ok(replay) = Replay::open(path) else { return false };
                watch(&replay);
            }
            Self::Block | Self::Map => {
                let Ok(loaded) = load(&path.to_string_lossy(), None) else { return false };
                loaded.findings();
                loaded.warnings();
                play(loaded.map);
            }
        }
        true
    }
}

fn play(map: Map) {
    if let Ok(setup) = Setup::new(Arc::new(map), quick_rules(), PLAYERS) {
        let mut bots = BotMatch::new(&setup, 1);
        for _ in 0..TICKS {
            bots.step();
        }
    }
}

fn watch(replay: &Replay) {
    for view in (0..=replay.last_tick().min(10 * TICKS) + 3).map(|tick| replay.view(tick as f32 + 0.5)) {
        assert!(view.witches.iter().all(|witch| replay.map.height_at(witch.pose.at).is_finite()));
    }
    for fall in replay.falls() {
        replay.path(fall.round, fall.player);
        fall.describe(|seat| replay.summary.players[seat.index()].name.clone());
    }
}
