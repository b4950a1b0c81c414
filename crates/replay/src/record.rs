//! From a match to the bytes of its replay.

use std::{
    f32::consts::TAU,
    io::{self, BufWriter, Write},
};

use flate2::{Compression, write::GzEncoder};
use glam::Vec3Swizzles;
use witch_map::AreaSet;
use witch_sim::{
    Action, Fixtures, MAX_PLAYERS, Match, Noise, Notice, Phase, RoundLayout, Sighting, Speech, SpellKind, Viewer,
};

use crate::{
    Player, Summary,
    codes::Coded,
    format::{self, Frame, Happening, MAGIC, MAX_TICKS, Record, Spot, TICKS_PER_FRAME, VERSION, Words, spot},
};

/// Typed lines past this are left out, so that no player can make a replay large.
const MAX_CHAT_BYTES: usize = 200_000;
/// Waking the compressor costs more than compressing a frame.
const BATCH_BYTES: usize = 2048;

/// Records a match. Frames are compressed as they come, so a long match costs little memory.
pub struct Recorder {
    /// The compressed records so far, or why writing failed.
    stream: io::Result<BufWriter<GzEncoder<Vec<u8>>>>,
    happenings: Vec<Happening>,
    chat_bytes: usize,
    /// This field and those below it are as in the last frame.
    tick: u32,
    places: [Spot; MAX_PLAYERS],
    items: Vec<(u8, Spot)>,
    fixtures: format::Fixtures,
    layout: RoundLayout,
}

impl Default for Recorder {
    fn default() -> Self {
        Self {
            stream: Ok(BufWriter::with_capacity(BATCH_BYTES, GzEncoder::new(Vec::new(), Compression::default()))),
            happenings: Vec::new(),
            chat_bytes: 0,
            tick: 0,
            places: [[0; 2]; MAX_PLAYERS],
            items: Vec::new(),
            fixtures: format::Fixtures::default(),
            layout: RoundLayout::default(),
        }
    }
}

impl Recorder {
    /// Call before the first tick, and after each.
    pub fn record(&mut self, game: &Match) {
        if game.tick() > MAX_TICKS {
            return;
        }
        for notice in game.notices_of(Viewer::Everything) {
            self.record_notice(notice);
        }
        if game.tick().is_multiple_of(TICKS_PER_FRAME) || game.winner().is_some() {
            let frame = postcard::to_stdvec(&self.frame(game)).map_err(io::Error::other);
            if let Ok(stream) = &mut self.stream
                && let Err(error) = frame.and_then(|frame| write(stream, &Record::Frame(&frame)))
            {
                self.stream = Err(error);
            }
        }
    }

    /// The file, once the match has a winner. `number` is the one that its log gives it.
    pub fn finish(self, game: &Match, number: u32, players: Vec<Player>) -> io::Result<Vec<u8>> {
        self.finish_later(game, number, players)?()
    }

    /// Like [`Self::finish`], but leaves the slow part, which packs the map, to be called on any thread.
    pub fn finish_later(
        self,
        game: &Match,
        number: u32,
        players: Vec<Player>,
    ) -> io::Result<impl FnOnce() -> io::Result<Vec<u8>> + Send + use<>> {
        let winner = game.winner().ok_or_else(|| io::Error::other("the match is not over"))?;
        let mut stream = self.stream?;
        let log = log_text(game, number)?;
        let rules = game.rules().to_text().map_err(io::Error::other)?;
        let pack = game.map().pack().clone();
        let summary = Summary { map: game.map().name().to_owned(), players, winner: winner.0, ticks: game.tick() };
        Ok(move || {
            let map = witch_files::to_text(&pack).map_err(io::Error::other)?;
            write(&mut stream, &Record::End { rules: &rules, map: &map, log: &log })?;
            let records = stream.into_inner()?.finish()?;
            Ok([MAGIC, &VERSION.to_le_bytes(), &serde_json::to_vec(&summary)?, b"\n", &records].concat())
        })
    }

    fn frame(&mut self, game: &Match) -> Frame {
        let view = game.view(Viewer::Everything);
        self.happenings.extend(if_changed(&mut self.layout, view.fixtures.layout).map(layout));
        let items: Vec<_> = view.items.iter().map(|loot| (loot.item.code(), spot(loot.at.metres()))).collect();
        let missiles = view
            .missiles
            .iter()
            .map(|missile| (missile.item.code(), spot(missile.at.xz()), (missile.at.y * 100.0) as u16));
        Frame {
            after: (view.tick - std::mem::replace(&mut self.tick, view.tick)) as u8,
            round: view.public.round,
            phase: match view.public.phase {
                Phase::Intermission => format::Phase::Intermission,
                Phase::Survival => format::Phase::Survival,
                Phase::Over { .. } => format::Phase::Over,
            },
            until: view.tick + view.public.ticks_left,
            cursed: view.cursed.map(|seat| seat.0),
            witches: view.witches.iter().map(|witch| self.witch(witch)).collect(),
            missiles: missiles.collect(),
            items: if_changed(&mut self.items, items),
            fixtures: if_changed(&mut self.fixtures, fixtures(&view.fixtures)),
            happenings: std::mem::take(&mut self.happenings),
        }
    }

    fn witch(&mut self, witch: &Sighting) -> format::Witch {
        let now = spot(witch.pose.at);
        let before = std::mem::replace(&mut self.places[witch.seat.index()], now);
        format::Witch {
            seat: witch.seat.0,
            moved: [now[0] - before[0], now[1] - before[1]],
            facing: (witch.pose.facing / TAU * 256.0).round() as i32 as u8,
            gait: witch.gait.code(),
            crouching: witch.crouching,
            action: match witch.action {
                Action::Idle => format::Action::Idle,
                Action::Striking(left) => format::Action::Striking(left),
                Action::Drinking(left) => format::Action::Drinking(left),
                Action::Throwing(left) => format::Action::Throwing(left),
                Action::Stunned(left) => format::Action::Stunned(left),
                Action::Tending => format::Action::Tending,
                Action::Gripping(left) => format::Action::Gripping(left),
                Action::Held(left) => format::Action::Held(left),
            },
        }
    }

    fn record_notice(&mut self, notice: Notice) {
        let number = |seat: Option<witch_sim::Seat>| seat.map(|seat| seat.0);
        self.happenings.push(match notice {
            Notice::CurseFell { .. } => Happening::CurseFell,
            Notice::Blow { striker, target, impact } => {
                Happening::Blow { striker: number(striker), target: number(target), impact: impact.code() }
            }
            Notice::Heard { sound, .. } => {
                let Some(noise) = noise(sound.noise) else { return };
                Happening::Heard { at: spot(sound.at.metres()), noise }
            }
            Notice::Said(said) => {
                let words = match said.speech {
                    Speech::Phrase(phrase) => Words::Phrase(phrase.code()),
                    Speech::Line(_) if self.chat_bytes > MAX_CHAT_BYTES => return,
                    Speech::Line(line) => {
                        self.chat_bytes += line.as_str().len();
                        Words::Line(line.as_str().to_owned())
                    }
                };
                let at = said.at.map(|at| spot(at.metres()));
                Happening::Said { at, words, about: number(said.about), speaker: number(said.speaker) }
            }
            Notice::Tracks { found, gone } => {
                let gone = gone.iter().map(|at| Happening::FootprintGone { at: spot(at.metres()) });
                let found = found
                    .iter()
                    .map(|print| Happening::Footprint { at: spot(print.at.metres()), heading: print.heading });
                return self.happenings.extend(gone.chain(found));
            }
            Notice::Out { how: Some(fall), .. } => Happening::Out {
                round: fall.round,
                tick: fall.tick,
                cursed: fall.cursed.0,
                player: fall.player.0,
                by: fall.by.iter().map(|seat| seat.0).collect(),
                cause: fall.cause.code(),
            },
            Notice::Out { how: None, .. } | Notice::Hushed | Notice::Carried(_) | Notice::Recap(_) => return,
        });
    }
}

fn write(stream: &mut impl Write, record: &Record) -> io::Result<()> {
    stream.write_all(&postcard::to_stdvec(record).map_err(io::Error::other)?)
}

fn if_changed<T: Clone + PartialEq>(last: &mut T, now: T) -> Option<T> {
    (*last != now).then(|| {
        last.clone_from(&now);
        now
    })
}

fn fixtures(fixtures: &Fixtures) -> format::Fixtures {
    let spells = fixtures.spells.iter().map(|spell| format::Spell {
        kind: match spell.kind {
            SpellKind::Fire => format::SpellKind::Fire,
            SpellKind::Slime => format::SpellKind::Slime,
            SpellKind::Cage { health } => format::SpellKind::Cage { health },
            SpellKind::Portal => format::SpellKind::Portal,
        },
        at: spot(spell.at.metres()),
        from: spell.from,
        until: spell.until,
    });
    format::Fixtures {
        open_doors: fixtures.doors.iter().filter(|door| door.open).map(|door| door.index).collect(),
        toppled_books: fixtures.book_stacks.iter().filter(|stack| stack.toppled).map(|stack| stack.index).collect(),
        spells: spells.collect(),
    }
}

fn layout(layout: RoundLayout) -> Happening {
    let indices = |areas: AreaSet| (areas != AreaSet::ALL).then(|| areas.iter().map(|area| area as u8).collect());
    Happening::Layout {
        crystals: layout.crystals.map(|at| at.map(|at| spot(at.metres()))),
        draw_tick: layout.draw_tick,
        clear_in_truce: indices(layout.clear_in_truce),
        clear_after_draw: indices(layout.clear_after_draw),
    }
}

/// A replay keeps no trace of a voice.
fn noise(noise: Noise) -> Option<format::Noise> {
    Some(match noise {
        Noise::Step(tread, surface) => format::Noise::Step { tread: tread.code(), surface: surface.code() },
        Noise::Blow => format::Noise::Blow,
        Noise::Door => format::Noise::Door,
        Noise::Books => format::Noise::Books,
        Noise::Thud => format::Noise::Thud,
        Noise::Blast => format::Noise::Blast,
        Noise::Splat => format::Noise::Splat,
        Noise::Clang => format::Noise::Clang,
        Noise::Teleport => format::Noise::Teleport,
        Noise::Hum => format::Noise::Hum,
        Noise::Voice => return None,
    })
}

/// The match log, as `--log` writes it and a replay holds it.
pub fn log_text(game: &Match, number: u32) -> io::Result<String> {
    game.log().iter().map(|entry| Ok(serde_json::to_string(&entry.line(number))? + "\n")).collect()
}
