//! Turns a replay's frames into states, and refuses whatever no recorder writes.

use std::{f32::consts::TAU, sync::Arc};

use witch_map::AreaSet;
use witch_sim::{
    Action, BookStack, DoorState, Fall, Fixtures, Footprint, Loot, MAX_PLAYERS, Missile, Noise, Notice, Phase, Pose,
    Public, RoundLayout, Said, Seat, Sighting, Sound, Speech, Spell, SpellKind,
};

use crate::{
    Summary,
    codes::Coded,
    format::{self, Frame, Happening, MAX_TICKS, Spot, Words, place},
    playback::State,
};

/// These bound the memory that a file can ask for. Two hours of 32 players stay within them.
const MAX_FRAME_BYTES: usize = 1024 * 1024;
const MAX_ELEMENTS: usize = 5_000_000;
/// Each spell or missile is many things to draw.
const MAX_AT_ONCE: usize = 1000;
const MAX_ITEMS: usize = 20_000;

/// Decodes frames in order. Each method returns `None` for what no recorder writes.
pub(crate) struct Reader {
    players: usize,
    winner: Seat,
    pub states: Vec<State>,
    places: [Spot; MAX_PLAYERS],
    element_count: usize,
}

impl Reader {
    pub fn new(summary: &Summary) -> Self {
        let players = summary.players.len();
        let winner = Seat(summary.winner);
        Self { players, winner, states: Vec::new(), places: [[0; 2]; MAX_PLAYERS], element_count: 0 }
    }

    fn seat(&self, number: u8) -> Option<Seat> {
        (usize::from(number) < self.players).then_some(Seat(number))
    }

    fn seat_if_any(&self, number: Option<u8>) -> Option<Option<Seat>> {
        number.map_or(Some(None), |number| self.seat(number).map(Some))
    }

    pub fn add(&mut self, bytes: &[u8]) -> Option<()> {
        let mut frame: Frame =
            postcard::from_bytes(Some(bytes).filter(|bytes| bytes.len() <= MAX_FRAME_BYTES)?).ok()?;
        let fixtures = frame.fixtures.map(|fixtures| Arc::new(read_fixtures(fixtures)));
        self.element_count += frame.witches.len() + frame.missiles.len() + frame.happenings.len();
        self.element_count += frame.items.as_ref().map_or(0, Vec::len);
        self.element_count +=
            fixtures.as_ref().map_or(0, |all| all.doors.len() + all.book_stacks.len() + all.spells.len());
        let tick = self.states.last().map_or(0, |last| last.tick) + u32::from(frame.after);
        let is_in_order = (frame.after == 0) == self.states.is_empty()
            && frame.witches.is_sorted_by(|one, next| one.seat < next.seat);
        let is_crowded = frame.missiles.len() + fixtures.as_ref().map_or(0, |all| all.spells.len()) > MAX_AT_ONCE
            || frame.items.as_ref().is_some_and(|items| items.len() > MAX_ITEMS);
        if self.element_count > MAX_ELEMENTS || is_crowded || tick > MAX_TICKS || !is_in_order {
            return None;
        }

        let layouts = frame.happenings.extract_if(.., |happening| read_layout(happening).is_some());
        let layout = layouts.last().as_ref().and_then(read_layout);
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
        let last = self.states.last();
        let phase = match frame.phase {
            format::Phase::Intermission => Phase::Intermission,
            format::Phase::Survival => Phase::Survival,
            format::Phase::Over => Phase::Over { winner: self.winner },
        };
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
            layout: layout.or(last.map(|last| last.layout)).unwrap_or_default(),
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
                format::Action::Tending => Action::Tending,
                format::Action::Gripping(left) => Action::Gripping(left),
                format::Action::Held(left) => Action::Held(left),
            },
            lit: false,
        })
    }

    fn notice(&self, happening: Happening) -> Option<Notice> {
        Some(match happening {
            Happening::Layout { .. } => return None,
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
        bodies: Vec::new(),
        doors: fixtures
            .open_doors
            .into_iter()
            .map(|index| DoorState { index, open: true, swings_until: None })
            .collect(),
        book_stacks: fixtures.toppled_books.into_iter().map(|index| BookStack { index, toppled: true }).collect(),
        spells: spells.collect(),
        layout: RoundLayout::default(),
    }
}

fn read_layout(happening: &Happening) -> Option<RoundLayout> {
    let Happening::Layout { crystals, draw_tick, clear_in_truce, clear_after_draw } = happening else { return None };
    let areas = |indices: &Option<Vec<u8>>| {
        indices.as_ref().map_or(AreaSet::ALL, |indices| indices.iter().map(|&area| usize::from(area)).collect())
    };
    Some(RoundLayout {
        crystals: crystals.map(|at| at.map(place)),
        draw_tick: *draw_tick,
        clear_in_truce: areas(clear_in_truce),
        clear_after_draw: areas(clear_after_draw),
    })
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
        format::Noise::Hum => Noise::Hum,
    })
}
