//! From the bytes of a replay, which may be anyone's, to something that is safe to show.

use std::{f32::consts::TAU, fs::File, io::Read, path::Path, sync::Arc};

use flate2::read::GzDecoder;
use witch_files::{FileError, Source, printable};
use witch_map::Map;
use witch_sim::{
    Action, BookStack, DoorState, Fall, Fixtures, Footprint, Loot, MAX_PLAYERS, MIN_PLAYERS, Missile, Noise, Notice,
    Phase, Pose, Public, Rules, Said, Seat, Sighting, Sound, Speech, Spell, SpellKind,
};

use crate::{
    MAX_BYTES, Replay, Summary,
    codes::Coded,
    format::{self, Frame, Happening, MAGIC, MAX_TICKS, MAX_UNPACKED_BYTES, Record, Spot, VERSION, Words, place},
    playback::State,
};

const MAX_SUMMARY_BYTES: usize = 16 * 1024;
/// These bound the memory that a file can ask for. Two hours of 32 players stay within them.
const MAX_FRAME_BYTES: usize = 1024 * 1024;
const MAX_THINGS: usize = 5_000_000;
/// Each spell or missile is many things to draw.
const MAX_AT_ONCE: usize = 1000;
const MAX_ITEMS: usize = 20_000;
const DAMAGED: &str = "this replay is damaged or cut short";

impl Summary {
    /// Reads no more of the file than it needs.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let start = read_at_most(path, MAX_SUMMARY_BYTES)?;
        split(&start).map(|(summary, _)| summary).map_err(|cause| FileError::whole(path.display().to_string(), cause))
    }
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::read(&path.display().to_string(), &read_at_most(path, MAX_BYTES + 1)?)
    }

    /// `name` is blamed in an error.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        read(bytes).map_err(|cause| FileError::whole(name, cause))
    }
}

fn read_at_most(path: &Path, most: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(error) => Err(FileError::whole(path.display().to_string(), format!("cannot read this replay: {error}"))),
    }
}

/// The summary, and what follows it.
fn split(bytes: &[u8]) -> Result<(Summary, &[u8]), String> {
    let (version, rest) =
        bytes.strip_prefix(MAGIC).ok_or("this is not a replay")?.split_first_chunk().ok_or(DAMAGED)?;
    match u32::from_le_bytes(*version) {
        VERSION => {}
        0 => return Err(DAMAGED.into()),
        newer => {
            return Err(format!(
                "this replay has format version {newer}, and this game reads up to {VERSION}; update the game"
            ));
        }
    }
    let end = rest.iter().take(MAX_SUMMARY_BYTES).position(|&byte| byte == b'\n').ok_or(DAMAGED)?;
    let mut summary: Summary = serde_json::from_slice(&rest[..end]).map_err(|_| DAMAGED)?;
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&summary.players.len())
        || usize::from(summary.winner) >= summary.players.len()
    {
        return Err(DAMAGED.into());
    }
    for text in summary.players.iter_mut().map(|player| &mut player.name).chain([&mut summary.map]) {
        *text = printable(text);
    }
    Ok((summary, &rest[end + 1..]))
}

fn read(bytes: &[u8]) -> Result<Replay, String> {
    let too_large = |most: usize, how| format!("a replay may be at most {} MiB{how}", most / 1024 / 1024);
    let (summary, packed) = split(bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large(MAX_BYTES, ""));
    }
    let mut body = Vec::new();
    GzDecoder::new(packed).take(MAX_UNPACKED_BYTES as u64 + 1).read_to_end(&mut body).map_err(|_| DAMAGED)?;
    if body.len() > MAX_UNPACKED_BYTES {
        return Err(too_large(MAX_UNPACKED_BYTES, " unpacked"));
    }

    let (mut rest, mut reader) = (&body[..], Reader::new(&summary));
    let (rules, map, log) = loop {
        let (record, after) = postcard::take_from_bytes(rest).map_err(|_| DAMAGED)?;
        rest = after;
        match record {
            Record::Frame(frame) => reader.add(frame).ok_or(DAMAGED)?,
            Record::End { rules, map, log } => break (rules, map, log),
        }
    };
    let states = reader.states;
    let rules = Rules::parse(&Source::new("its rules", rules)).map_err(|error| error.to_string())?;
    let map = Source::new("its map", map).parse().and_then(Map::assemble).map_err(|error| error.to_string())?;
    let fits = |state: &State| {
        state.fixtures.doors.iter().all(|door| door.index < map.contents().doors.len())
            && state.fixtures.book_stacks.iter().all(|stack| stack.index < map.contents().book_stacks.len())
    };
    let is_json = |line| serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok();
    let mut changes = states.chunk_by(|one, next| Arc::ptr_eq(&one.fixtures, &next.fixtures));
    if states.is_empty() || !changes.all(|same| fits(&same[0])) || !log.lines().all(is_json) {
        return Err(DAMAGED.into());
    }
    Ok(Replay { summary, map: Arc::new(map), rules: Arc::new(rules), log: escape_controls(log), states })
}

/// JSON lets some characters through that a terminal would obey.
fn escape_controls(log: &str) -> String {
    let mut escaped = String::with_capacity(log.len());
    for letter in log.chars() {
        match letter {
            '\t' | '\r' => escaped.push(' '),
            '\u{7f}'..='\u{9f}' => escaped += &format!("\\u{:04x}", u32::from(letter)),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// Each of its functions gives nothing for what no recorder writes.
struct Reader {
    players: usize,
    winner: Seat,
    states: Vec<State>,
    places: [Spot; MAX_PLAYERS],
    things: usize,
}

impl Reader {
    fn new(summary: &Summary) -> Self {
        let (players, winner) = (summary.players.len(), Seat(summary.winner));
        Self { players, winner, states: Vec::new(), places: [[0; 2]; MAX_PLAYERS], things: 0 }
    }

    fn seat(&self, number: u8) -> Option<Seat> {
        (usize::from(number) < self.players).then_some(Seat(number))
    }

    fn seat_if_any(&self, number: Option<u8>) -> Option<Option<Seat>> {
        number.map_or(Some(None), |number| self.seat(number).map(Some))
    }

    fn add(&mut self, bytes: &[u8]) -> Option<()> {
        let frame: Frame = postcard::from_bytes(Some(bytes).filter(|bytes| bytes.len() <= MAX_FRAME_BYTES)?).ok()?;
        let fixtures = frame.fixtures.map(|fixtures| Arc::new(read_fixtures(fixtures)));
        self.things += frame.witches.len() + frame.missiles.len() + frame.happenings.len();
        self.things += frame.items.as_ref().map_or(0, Vec::len);
        self.things += fixtures.as_ref().map_or(0, |all| all.doors.len() + all.book_stacks.len() + all.spells.len());
        let tick = self.states.last().map_or(0, |last| last.tick) + u32::from(frame.after);
        let is_in_order = (frame.after == 0) == self.states.is_empty()
            && frame.witches.is_sorted_by(|one, next| one.seat < next.seat);
        let is_crowded = frame.missiles.len() + fixtures.as_ref().map_or(0, |all| all.spells.len()) > MAX_AT_ONCE
            || frame.items.as_ref().is_some_and(|items| items.len() > MAX_ITEMS);
        if self.things > MAX_THINGS || is_crowded || tick > MAX_TICKS || !is_in_order {
            return None;
        }

        let witches: Vec<_> = frame.witches.iter().map(|witch| self.witch(witch)).collect::<Option<_>>()?;
        let missile = |&(item, over, height_cm): &(u8, Spot, u16)| {
            let over = place(over).metres();
            Some(Missile {
                item: Coded::of(item)?,
                at: (over.x, f32::from(height_cm) / 100.0, over.y).into(),
                lit: false,
            })
        };
        let loot = |(item, at)| Some(Loot { at: place(at), item: Coded::of(item)?, lit: false });
        let (last, phase) = (
            self.states.last(),
            match frame.phase {
                format::Phase::Intermission => Phase::Intermission,
                format::Phase::Survival => Phase::Survival,
                format::Phase::Over => Phase::Over { winner: self.winner },
            },
        );
        let alive = witches.iter().map(|witch| witch.seat).collect();
        let state = State {
            tick,
            public: Public { phase, round: frame.round, ticks_left: frame.until.saturating_sub(tick), alive },
            cursed: self.seat_if_any(frame.cursed)?,
            witches,
            missiles: frame.missiles.iter().map(missile).collect::<Option<_>>()?,
            items: match frame.items {
                Some(items) => items.into_iter().map(loot).collect::<Option<_>>()?,
                None => last.map(|last| last.items.clone()).unwrap_or_default(),
            },
            fixtures: fixtures.or_else(|| last.map(|last| last.fixtures.clone())).unwrap_or_default(),
            notices: frame.happenings.into_iter().map(|happening| self.notice(happening)).collect::<Option<_>>()?,
        };
        self.states.push(state);
        Some(())
    }

    fn witch(&mut self, witch: &format::Witch) -> Option<Sighting> {
        let seat = self.seat(witch.seat)?;
        let at = &mut self.places[seat.index()];
        *at = [at[0].checked_add(witch.moved[0])?, at[1].checked_add(witch.moved[1])?];
        Some(Sighting {
            seat,
            pose: Pose { at: place(*at).metres(), facing: f32::from(witch.facing.cast_signed()) / 256.0 * TAU },
            gait: Coded::of(witch.gait)?,
            crouching: witch.crouching,
            action: match witch.action {
                format::Action::Idle => Action::Idle,
                format::Action::Striking(left) => Action::Striking(left),
                format::Action::Drinking(left) => Action::Drinking(left),
                format::Action::Throwing(left) => Action::Throwing(left),
                format::Action::Stunned(left) => Action::Stunned(left),
            },
            lit: false,
        })
    }

    fn notice(&self, happening: Happening) -> Option<Notice> {
        Some(match happening {
            Happening::CurseFell => Notice::CurseFell { on_you: false },
            Happening::Blow { striker, target, impact } => Notice::Blow {
                striker: self.seat_if_any(striker)?,
                target: self.seat_if_any(target)?,
                impact: Coded::of(impact)?,
            },
            Happening::Heard { at, noise } => {
                Notice::Heard { sound: Sound { at: place(at), noise: read_noise(noise)? }, own: false }
            }
            Happening::Said { at, words, about, speaker } => Notice::Said(Said {
                at: at.map(place),
                speech: match words {
                    Words::Phrase(phrase) => Speech::Phrase(Coded::of(phrase)?),
                    Words::Line(line) => Speech::Line(line.parse().ok()?),
                },
                about: self.seat_if_any(about)?,
                speaker: self.seat_if_any(speaker)?,
            }),
            Happening::Footprint { at, heading } => Notice::Tracks {
                found: vec![Footprint { at: place(at), heading, fresh: true, own: false }],
                gone: Vec::new(),
            },
            Happening::FootprintGone { at } => Notice::Tracks { found: Vec::new(), gone: vec![place(at)] },
            Happening::Out { round, tick, cursed, player, by, cause } => {
                let by = by.into_iter().take(MAX_PLAYERS).map(|seat| self.seat(seat)).collect::<Option<_>>()?;
                let (cursed, player) = (self.seat(cursed)?, self.seat(player)?);
                Notice::Out {
                    seat: player,
                    how: Some(Fall { round, tick, cursed, player, by, cause: Coded::of(cause)? }),
                }
            }
        })
    }
}

fn read_fixtures(fixtures: format::Fixtures) -> Fixtures {
    let spells = fixtures.spells.into_iter().map(|spell| Spell {
        kind: match spell.kind {
            format::SpellKind::Fire => SpellKind::Fire,
            format::SpellKind::Slime => SpellKind::Slime,
            format::SpellKind::Cage { health } => SpellKind::Cage { health },
            format::SpellKind::Portal => SpellKind::Portal,
        },
        at: place(spell.at),
        from: spell.from,
        until: spell.until,
    });
    Fixtures {
        doors: fixtures
            .open_doors
            .into_iter()
            .map(|index| DoorState { index, open: true, swings_until: None })
            .collect(),
        book_stacks: fixtures.toppled_books.into_iter().map(|index| BookStack { index, toppled: true }).collect(),
        spells: spells.collect(),
    }
}

fn read_noise(noise: format::Noise) -> Option<Noise> {
    Some(match noise {
        format::Noise::Step { tread, surface } => Noise::Step(Coded::of(tread)?, Coded::of(surface)?),
        format::Noise::Blow => Noise::Blow,
        format::Noise::Door => Noise::Door,
        format::Noise::Books => Noise::Books,
        format::Noise::Thud => Noise::Thud,
        format::Noise::Blast => Noise::Blast,
        format::Noise::Splat => Noise::Splat,
        format::Noise::Clang => Noise::Clang,
        format::Noise::Teleport => Noise::Teleport,
    })
}
