//! Builds a [`View`]. Only this decides what a player is shown of a match.
//!
//! No list in a view is in an order that tells something more, such as who made each sound.

use glam::{Vec2, Vec3Swizzles};

use crate::{
    BlowResult, Body, Detail, Distance, Event, Familiar, Fixtures, HeardVoice, Impact, Loot, Margin, Match, Me,
    Missile, Noise, Notice, Public, RoughPlace, Said, Seat, Sight, Sighting, Sound, Surroundings, View, Viewer,
    VoiceReach, VoiceSource,
    state::{BodyComponent, Cover, Curse, Ghost, GroundItems, Missiles, RockHit, TickEvents, Vitals},
    tracks::Tracks,
};

/// How a viewer takes in the match.
#[derive(Clone, Copy)]
enum Senses<'a> {
    /// A client cannot clip a notice back, so notices go by `exact`, which has no margin.
    Living {
        seat: Seat,
        body: &'a Body,
        sight: Sight<'a>,
        exact: Sight<'a>,
    },
    Familiar {
        seat: Seat,
        backs: Seat,
        eye: Vec2,
        sight: Sight<'a>,
    },
    All {
        ghost: Option<Seat>,
    },
    /// Only what is public. A ghost still hears other ghosts.
    None {
        ghost: Option<Seat>,
    },
}

impl Senses<'_> {
    fn own_seat(&self) -> Option<Seat> {
        if let Self::Living { seat, .. } = self { Some(*seat) } else { None }
    }

    fn are_all(&self) -> bool {
        matches!(self, Self::All { .. })
    }

    /// A familiar must not hear one who has seen everything.
    fn hear_ghost(&self, is_familiar: bool) -> bool {
        match self {
            Self::All { .. } | Self::None { ghost: Some(_) } => true,
            Self::Familiar { .. } => is_familiar,
            Self::Living { .. } | Self::None { ghost: None } => false,
        }
    }

    fn perceive(&self, by_sight: impl FnOnce(&Sight) -> bool) -> bool {
        if let Self::Living { sight, .. } | Self::Familiar { sight, .. } = self {
            by_sight(sight)
        } else {
            self.are_all()
        }
    }

    fn see_witch(&self, witch: &Sighting, hidden: bool) -> bool {
        matches!(self, Self::Familiar { backs, .. } if *backs == witch.seat)
            || self.perceive(|sight| !hidden && sight.sees_given(witch.pose.at, || witch.lit))
    }

    /// Where the viewer listens from, if that is one place.
    fn ear(&self) -> Option<Vec2> {
        match self {
            Self::Living { body, .. } => Some(body.pose.at),
            Self::Familiar { eye, .. } => Some(*eye),
            Self::All { .. } | Self::None { .. } => None,
        }
    }

    fn hear(&self, from: Vec2, range: f32) -> bool {
        self.ear().map_or(self.are_all(), |ear| ear.distance(from) <= range)
    }
}

impl Match {
    pub fn view(&self, viewer: Viewer) -> View {
        self.view_in(viewer, Detail::Full)
    }

    pub fn view_in(&self, viewer: Viewer, detail: Detail) -> View {
        let public = self.public();
        let around = self.surroundings();
        let senses = self.senses_in(viewer, public, around);
        let sees = |point| senses.perceive(|sight| sight.sees(point));
        let curse = self.world.resource::<Curse>().current.as_ref();

        let others = self.appearances.iter().filter(|(witch, _)| senses.own_seat() != Some(witch.seat));
        let witches = others.filter(|(witch, hidden)| senses.see_witch(witch, *hidden)).map(|&(witch, _)| witch);

        let ground_items = if detail == Detail::Full { &self.world.resource::<GroundItems>().0[..] } else { &[] };
        let in_sight = ground_items.iter().filter(|seen| sees(seen.at.metres()));
        let mut items: Vec<Loot> =
            in_sight.map(|seen| Loot { at: seen.at, item: seen.item, lit: around.is_lit(seen.at.metres()) }).collect();
        items.sort_unstable();

        let flying = self.world.resource::<Missiles>().0.iter().filter(|thrown| sees(thrown.flight.ground()));
        let mut missiles: Vec<Missile> = flying
            .map(|thrown| Missile {
                item: thrown.item,
                at: thrown.flight.at,
                lit: around.is_lit(thrown.flight.ground()),
            })
            .collect();
        missiles.sort_by_key(|missile| crate::Place::from(missile.at.xz()));

        View {
            tick: around.tick,
            public,
            me: senses.own_seat().map(|seat| {
                let Vitals { health, bleed_ticks } = *self.witch(seat);
                let scent = curse.filter(|curse| curse.seat == seat).and_then(|curse| curse.scent);
                Me { seat, body: *self.body(seat), health, bleed_ticks, scent, hidden: self.is_hidden(seat) }
            }),
            familiar: self.familiar(&senses),
            witches: witches.collect(),
            items,
            missiles,
            fixtures: known_fixtures(&senses, around, detail),
            cursed: curse.map(|curse| curse.seat).filter(|_| senses.are_all()),
            notices: self.notices(&senses),
        }
    }

    /// The notices of [`Self::view`], without the cost of the rest.
    pub fn notices_of(&self, viewer: Viewer) -> Vec<Notice> {
        self.notices(&self.senses(viewer))
    }

    /// How a viewer hears another player's voice now, if at all.
    pub fn voice_heard_by(&self, viewer: Viewer, speaker: Seat, reach: VoiceReach) -> Option<HeardVoice> {
        self.heard_voice(&self.senses(viewer), speaker, reach)
    }

    fn heard_voice(&self, senses: &Senses, speaker: Seat, reach: VoiceReach) -> Option<HeardVoice> {
        if !self.public().alive.contains(speaker) {
            let voice = HeardVoice { source: VoiceSource::Ghost(speaker), distance: Distance::Near };
            return senses.hear_ghost(self.is_familiar(speaker)).then_some(voice);
        }
        let at = self.body(speaker).pose.at;
        let is_audible = match reach {
            VoiceReach::Earshot => senses.hear(at, self.rules().voice_m),
            VoiceReach::Everywhere => !matches!(senses, Senses::None { ghost: None }),
        };
        if !is_audible {
            return None;
        }
        let ear = senses.ear().filter(|_| reach == VoiceReach::Earshot);
        let source = match ear {
            _ if self.can_name(senses, speaker) => VoiceSource::Seen(speaker),
            Some(ear) => {
                let is_muffled = !self.surroundings().has_clear_line(ear, at);
                VoiceSource::Unseen(RoughPlace::of(at - ear, is_muffled, self.rules()))
            }
            None => VoiceSource::Anywhere,
        };
        Some(HeardVoice { source, distance: ear.map_or(Distance::Middle, |ear| Distance::of(at - ear, self.rules())) })
    }

    /// The sound that a talker makes for a viewer who cannot see her.
    fn voice_ring(&self, senses: &Senses, talker: Seat) -> Option<Sound> {
        let VoiceSource::Unseen(place) = self.heard_voice(senses, talker, VoiceReach::Earshot)?.source else {
            return None;
        };
        let at = senses.ear()? + place.offset(self.rules());
        Some(Sound { at: at.clamp(Vec2::ZERO, self.map().size()).into(), noise: Noise::Voice })
    }

    /// Whether the viewer may be told who it was that did something.
    fn can_name(&self, senses: &Senses, seat: Seat) -> bool {
        match senses {
            Senses::Living { seat: own, exact, .. } => {
                *own == seat || !self.is_hidden(seat) && exact.sees(self.body(seat).pose.at)
            }
            Senses::Familiar { .. } => self.is_in_view(senses, seat),
            _ => senses.are_all(),
        }
    }

    fn is_in_view(&self, senses: &Senses, seat: Seat) -> bool {
        let cover = self.witch::<Cover>(seat);
        senses.see_witch(&Sighting::of(seat, self.body(seat), cover.lit), cover.hidden)
    }

    fn familiar(&self, senses: &Senses) -> Option<Familiar> {
        let &Senses::Familiar { seat, backs, .. } = senses else { return None };
        let others = Seat::all(self.players())
            .filter(|&other| other != seat)
            .filter_map(|other| Some((other, self.witch::<Ghost>(other).backs?)));
        Some(Familiar {
            backs,
            ticks_until_trick: self.witch::<Ghost>(seat).next_trick.saturating_sub(self.tick()),
            others: others.filter(|&(_, near)| self.is_in_view(senses, near)).collect(),
        })
    }

    fn senses(&self, viewer: Viewer) -> Senses<'_> {
        self.senses_in(viewer, self.public(), self.surroundings())
    }

    fn senses_in<'a>(&'a self, viewer: Viewer, public: Public, around: Surroundings<'a>) -> Senses<'a> {
        match viewer {
            Viewer::Seat(seat, margin) if public.alive.contains(seat) => {
                let body = self.body(seat);
                let exact = Sight::new(body, Margin::NONE, around);
                let sight = if margin == Margin::NONE { exact } else { Sight::new(body, margin, around) };
                Senses::Living { seat, body, sight, exact }
            }
            Viewer::Seat(seat, _) if seat.index() < self.players() => match self.witch::<Ghost>(seat).backs {
                Some(backs) => {
                    let eye = self.body(backs).pose.at;
                    Senses::Familiar { seat, backs, eye, sight: Sight::of_familiar(eye, around) }
                }
                None if self.sees_all(seat) => Senses::All { ghost: Some(seat) },
                None => Senses::None { ghost: Some(seat) },
            },
            Viewer::Everything => Senses::All { ghost: None },
            Viewer::Seat(..) | Viewer::Public => Senses::None { ghost: None },
        }
    }

    /// What a player had noticed and would still have in mind, for a client that has rejoined.
    pub fn reminders(&self, seat: Seat) -> Vec<Notice> {
        if self.winner().is_some() {
            return vec![Notice::Recap(self.falls().to_vec())];
        }
        let is_ghost = !self.public().alive.contains(seat);
        if is_ghost && !self.sees_all(seat) {
            return Vec::new();
        }
        let mut notices = self.world.resource::<Tracks>().known_to(seat, is_ghost, self.tick(), self.rules());
        notices.extend((!is_ghost && self.body(seat).cursed).then_some(Notice::CurseFell { on_you: true }));
        notices
    }

    fn notices(&self, senses: &Senses) -> Vec<Notice> {
        let tick_events = self.world.resource::<TickEvents>();
        let name_if_known = |seat: Seat| self.can_name(senses, seat).then_some(seat);
        let blow = |striker, target, impact| {
            let (striker, target) = (name_if_known(striker), name_if_known(target));
            striker.or(target).map(|_| Notice::Blow { striker, target, impact })
        };
        // A rock is noticed where it hits, and only those who saw it thrown know whose it was.
        let rock = |hit: &RockHit| {
            let saw_throw = match *senses {
                Senses::Living { seat, .. } | Senses::Familiar { backs: seat, .. } => hit.witnesses.contains(seat),
                _ => true,
            };
            Some(Notice::Blow {
                striker: saw_throw.then_some(hit.thrower),
                target: Some(name_if_known(hit.target)?),
                impact: Impact::Rock,
            })
        };

        let mut notices: Vec<Notice> = tick_events.rock_hits.iter().filter_map(rock).collect();
        notices.extend(self.latest_events().filter_map(|event| match *event {
            Event::Curse { player, .. } => Some(Notice::CurseFell { on_you: senses.own_seat() == Some(player) }),
            Event::Blow { player, target: Some(target), result } => blow(player, target, impact_of(result)?),
            Event::Out { player, .. } => {
                let how = self.falls().iter().find(|fall| fall.player == player).filter(|_| senses.are_all());
                Some(Notice::Out { seat: player, how: how.cloned() })
            }
            Event::End { .. } => Some(Notice::Recap(self.falls().to_vec())),
            _ => None,
        }));

        let mut heard: Vec<_> = (tick_events.sounds.iter())
            .filter(|(sound, _)| senses.hear(sound.at.metres(), sound.noise.range_m(self.rules())))
            .map(|&(sound, makers)| (sound, senses.own_seat().is_some_and(|seat| makers.contains(seat))))
            .collect();
        heard.extend(tick_events.talkers.iter().filter_map(|talker| Some((self.voice_ring(senses, talker)?, false))));
        heard.sort_unstable();
        notices.extend(heard.into_iter().map(|(sound, own)| Notice::Heard { sound, own }));

        let is_audible = |said: &&Said| match said.at {
            Some(at) => senses.hear(at.metres(), self.rules().voice_m),
            None => senses.hear_ghost(said.speaker.is_some_and(|seat| self.is_familiar(seat))),
        };
        let mut voices: Vec<Said> = (tick_events.voices.iter().filter(is_audible))
            .map(|said| Said {
                speaker: said.at.map_or(said.speaker, |_| said.speaker.and_then(name_if_known)),
                ..said.clone()
            })
            .collect();
        voices.sort_by_key(|said| said.at);
        notices.extend(voices.into_iter().map(Notice::Said));

        let tracks = self.world.resource::<Tracks>();
        let is_new = |seat| self.witch::<Ghost>(seat).sees_all_since == Some(self.tick());
        let (seat, updates) = match *senses {
            Senses::Living { seat, .. } => (Some(seat), tracks.notices_for(seat)),
            // A familiar is shown no footprints, so she begins afresh.
            Senses::All { ghost: Some(seat) } if is_new(seat) && self.rules().familiars => {
                (Some(seat), tracks.known_to(seat, true, self.tick(), self.rules()))
            }
            Senses::All { ghost } => {
                (ghost, tracks.notices_for_ghost(ghost.filter(|&seat| is_new(seat)), self.tick(), self.rules()))
            }
            Senses::Familiar { seat, .. } => (Some(seat), Vec::new()),
            Senses::None { ghost } => (ghost, Vec::new()),
        };
        notices.extend(updates);
        let carried = tick_events.carried.iter().filter(|&&(seat, _)| senses.own_seat() == Some(seat));
        notices.extend(carried.map(|&(_, by)| Notice::Carried(by)));
        notices.extend(seat.filter(|&seat| tick_events.hushed.contains(seat)).map(|_| Notice::Hushed));
        notices
    }

    fn body(&self, seat: Seat) -> &Body {
        &self.witch::<BodyComponent>(seat).0
    }

    fn is_hidden(&self, seat: Seat) -> bool {
        self.witch::<Cover>(seat).hidden
    }
}

fn known_fixtures(senses: &Senses, around: Surroundings, detail: Detail) -> Fixtures {
    let all = around.fixtures;
    let contents = around.map.contents();
    let is_wanted = |at| detail == Detail::Full || senses.hear(at, around.rules.door_reach_m);
    let doors = all.doors.iter().filter(|state| {
        let door = contents.doors[state.index];
        is_wanted(door.at) && senses.perceive(|sight| sight.knows_of_door(door))
    });
    let stacks = if detail == Detail::Full { &all.book_stacks[..] } else { &[] };
    let stacks =
        stacks.iter().filter(|stack| senses.perceive(|sight| sight.knows_of(contents.book_stacks[stack.index])));
    let spells = all.spells.iter().filter(|&&spell| senses.perceive(|sight| sight.knows_of_spell(spell)));
    let bodies = if detail == Detail::Full { &all.bodies[..] } else { &[] };
    let bodies = bodies.iter().filter(|body| senses.perceive(|sight| sight.knows_of(body.at.metres())));
    Fixtures {
        bodies: bodies.copied().collect(),
        doors: doors.copied().collect(),
        book_stacks: stacks.copied().collect(),
        spells: spells.copied().collect(),
        layout: all.layout,
    }
}

fn impact_of(result: BlowResult) -> Option<Impact> {
    match result {
        BlowResult::Pincer | BlowResult::Backstab | BlowResult::Bleed | BlowResult::Wound => Some(Impact::Wound),
        BlowResult::Parry => Some(Impact::Parry),
        BlowResult::Backlash => Some(Impact::Backlash),
        BlowResult::Shove => Some(Impact::Shove),
        BlowResult::Cage | BlowResult::Blocked | BlowResult::Miss => None,
    }
}
