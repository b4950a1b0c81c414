//! A match, and who drives each of its seats.

use std::io;

use bevy::prelude::*;
use witch_bots::{Bot, Character, Skill};
use witch_career::MatchStats;
use witch_protocol::{
    Digest,
    lesson::Lesson,
    lobby::{GuestId, Persona},
    messages::{Duellist, Idleness},
};
use witch_replay::Recorder;
use witch_sim::{FamiliarDeed, Intent, Margin, Match, Phase, Seat, Setup, Speech, Viewer, ticks};

use super::{
    idle::IdleWatch,
    player_stats::{Driver, PlayerStats},
    roster::{Member, Roster},
};
use crate::{
    config::{Director, Script},
    state::names,
};

/// A guest who has dropped counts as a person for this long, so that nobody skips the match before the guest is back.
const GRACE_S: f32 = 60.0;

pub(crate) struct RunningMatch {
    pub number: u32,
    pub game: Match,
    /// In seat order.
    pub players: Vec<Persona>,
    /// The rest is being played at full speed.
    pub skipping: bool,
    pub is_paused: bool,
    /// The hash of its replay, once that is on offer.
    pub replay: Option<Digest>,
    /// The result stays on until the replay is on offer.
    pub is_packing_replay: bool,
    /// Of two who reach one level, the first.
    pub best_duellist: Option<Duellist>,
    had_guests: bool,
    seats: Vec<SeatState>,
    director: Option<Box<dyn Director>>,
    recorder: Option<Recorder>,
    skill: Skill,
    setup: Setup,
}

/// A seat is not a connection: who drives it can change, and the witch in it plays on.
#[derive(Default)]
struct SeatState {
    /// The guest keeps the seat unless dismissed.
    owner: Option<GuestId>,
    /// Who last owned it, and so has its points.
    claim: Option<Digest>,
    /// The owner's link, while that client is connected and has the map.
    link: Option<Entity>,
    /// Nothing has lately come over that link, so a bot drives.
    is_silent: bool,
    /// The last tick in which the seat had a link.
    last_linked_tick: u32,
    idle: IdleWatch,
    stats: PlayerStats,
    /// Made when it is first needed.
    bot: Option<Box<Bot>>,
}

impl RunningMatch {
    /// The roster's members take the first seats, and bots or the script the rest.
    pub fn new(number: u32, setup: Setup, seed: u64, skill: Skill, roster: &Roster, script: Option<&Script>) -> Self {
        let game = match script {
            Some(script) => Match::staged(setup.map().clone(), setup.rules().clone(), seed, script.staging.clone()),
            None => Match::new(&setup, seed),
        };
        let mut players: Vec<Persona> =
            roster.members.iter().take(game.players()).map(|member| member.persona.clone()).collect();
        names::fill(&mut players, game.players(), number);
        let seats = players.iter().map(|_| SeatState::default()).collect();
        let director = script.map(|script| (script.director)());
        let mut recorder = script.is_none().then(Recorder::default);
        if let Some(recorder) = &mut recorder {
            recorder.record(&game);
        }
        let mut running = Self {
            number,
            game,
            players,
            skipping: false,
            is_paused: false,
            had_guests: false,
            replay: None,
            is_packing_replay: false,
            best_duellist: None,
            seats,
            director,
            recorder,
            skill,
            setup,
        };
        for (seat, member) in Seat::all(running.seats.len()).zip(&roster.members) {
            running.assign_seat(seat, member, roster);
        }
        running
    }

    fn assign_seat(&mut self, seat: Seat, member: &Member, roster: &Roster) {
        self.seats[seat.index()].owner = Some(member.id);
        self.seats[seat.index()].claim = Some(member.auth.claim);
        self.had_guests = true;
        if roster.is_overdue(member) {
            self.game.make_overdue(seat);
        }
    }

    /// Brings the seats up to date with who is there and has the `stage`. Until the first draw, a newcomer takes a bot's.
    pub fn seat_guests(&mut self, roster: &Roster, stage: Digest) {
        for seat_state in &mut self.seats {
            if seat_state.owner.is_some_and(|id| roster.get(id).is_none()) {
                seat_state.owner = None;
            }
        }
        let public = self.game.public();
        let is_open = public.round == 1 && public.phase == Phase::Intermission && self.director.is_none();
        let link_of = |member: &Member| member.link.filter(|_| member.loaded == Some(stage));
        for member in roster.members.iter().filter(|member| is_open && link_of(member).is_some()) {
            let vacant = Seat::all(self.seats.len()).find(|seat| self.seats[seat.index()].owner.is_none());
            if let Some(seat) = vacant.filter(|_| self.seat_of(member.id).is_none()) {
                let others: Vec<_> = Seat::all(self.players.len())
                    .zip(&self.players)
                    .filter(|(other, _)| *other != seat)
                    .map(|(_, player)| player)
                    .collect();
                self.players[seat.index()] =
                    Persona { name: names::distinct(&member.persona.name, &others), ..member.persona.clone() };
                self.assign_seat(seat, member, roster);
            }
        }
        for seat_state in &mut self.seats {
            let member = seat_state.owner.and_then(|id| roster.get(id));
            let link = member.and_then(link_of);
            seat_state.is_silent = member.is_some_and(|member| member.silent_since.is_some());
            if seat_state.link != link {
                if seat_state.link.is_some() {
                    seat_state.stats.end_connection();
                }
                if link.is_some() && member.is_some_and(|member| !member.auth.is_rejoin) {
                    seat_state.stats.start_new_session();
                }
                seat_state.link = link;
                seat_state.idle = IdleWatch::default();
            }
            if link.is_some() {
                seat_state.last_linked_tick = self.game.tick();
            }
        }
        self.skipping &= self.only_bots_are_alive();
    }

    pub fn owners(&self) -> impl Iterator<Item = (Seat, GuestId)> {
        Seat::all(self.seats.len()).zip(&self.seats).filter_map(|(seat, seat_state)| Some((seat, seat_state.owner?)))
    }

    /// A guest who came after the first draw has none.
    pub fn seat_of(&self, id: GuestId) -> Option<Seat> {
        self.owners().find(|&(_, owner)| owner == id).map(|(seat, _)| seat)
    }

    /// Whose view a guest is given.
    pub fn viewer(&self, id: GuestId) -> Viewer {
        self.seat_of(id).map_or(Viewer::Public, |seat| Viewer::Seat(seat, Margin::WIRE))
    }

    /// A ghost is never idle.
    pub fn idleness(&self, id: GuestId) -> Idleness {
        let seat = self.seat_of(id).filter(|&seat| self.game.public().alive.contains(seat));
        seat.map_or(Idleness::Active, |seat| self.seats[seat.index()].idle.state)
    }

    pub fn was_cursed(&self, seat: Seat) -> bool {
        self.game.times_cursed(seat) > 0
    }

    /// The tutorial earns nothing.
    pub fn stats(&self, seat: Seat) -> MatchStats {
        if self.lesson().is_some() { MatchStats::default() } else { self.seats[seat.index()].stats.reportable() }
    }

    /// Only a ghost's duel counts.
    pub fn note_duel(&mut self, id: GuestId, level: u32) {
        let Some(seat) = self.seat_of(id).filter(|&seat| !self.game.public().alive.contains(seat)) else { return };
        self.seats[seat.index()].stats.wake();
        if self.game.winner().is_none() && level > self.best_duellist.map_or(0, |best| best.level) {
            self.best_duellist = Some(Duellist { seat, level });
        }
    }

    pub fn say(&mut self, id: GuestId, speech: Speech) {
        if let Some(seat) = self.seat_of(id) {
            self.seats[seat.index()].idle.note_activity();
            self.seats[seat.index()].stats.wake();
            self.game.say(seat, speech);
        }
    }

    pub fn act_as_familiar(&mut self, id: GuestId, deed: FamiliarDeed) {
        if let Some(seat) = self.seat_of(id) {
            self.seats[seat.index()].stats.wake();
            self.game.act_as_familiar(seat, deed);
        }
    }

    /// Whether it counts towards an evening.
    pub fn is_scored(&self) -> bool {
        self.game.rules().evening && self.director.is_none()
    }

    /// In seat order, each with the claim of any guest who has had that seat.
    pub fn entrants(&self) -> impl Iterator<Item = (&Persona, Option<Digest>)> {
        self.players.iter().zip(self.seats.iter().map(|seat_state| seat_state.claim))
    }

    fn belongs_to_a_bot(&self, seat_state: &SeatState) -> bool {
        seat_state.link.is_none()
            && (seat_state.owner.is_none() || self.game.tick() - seat_state.last_linked_tick > ticks(GRACE_S))
    }

    pub fn only_bots_are_alive(&self) -> bool {
        let alive = self.game.public().alive;
        self.game.winner().is_none() && alive.iter().all(|seat| self.belongs_to_a_bot(&self.seats[seat.index()]))
    }

    /// Guests have played in it, and none is expected back, not even a ghost.
    pub fn is_abandoned(&self) -> bool {
        self.had_guests
            && self.only_bots_are_alive()
            && self.seats.iter().all(|seat_state| self.belongs_to_a_bot(seat_state))
    }

    /// Plays one tick.
    pub fn step(&mut self, mut guest_intent: impl FnMut(Entity) -> Intent) {
        if let Some(director) = &mut self.director {
            director.arrange(&mut self.game);
        }
        // In the tutorial, the player may take as long as they like.
        let watches_idleness = self.lesson().is_none();
        let mut intents = vec![Intent::default(); self.seats.len()];
        let public = self.game.public();
        let new_bot = |seat| {
            let (map, rules) = (self.setup.map().clone(), self.setup.rules().clone());
            Box::new(Bot::new(map, rules, seat, self.game.seed(), &Character::of_skill(self.skill)))
        };
        for seat in public.alive.iter() {
            let seat_state = &mut self.seats[seat.index()];
            let own = seat_state.link.filter(|_| !(watches_idleness && seat_state.is_silent)).map(&mut guest_intent);
            if watches_idleness && let Some(intent) = &own {
                seat_state.idle.observe(intent, public);
            }
            intents[seat.index()] = match (own, &mut self.director) {
                (Some(intent), _) if seat_state.idle.state != Idleness::Replaced => {
                    seat_state.bot = None;
                    intent
                }
                (_, Some(director)) if seat_state.owner.is_none() => director.intent(&self.game, seat),
                _ => {
                    let bot = seat_state.bot.get_or_insert_with(|| new_bot(seat));
                    bot.act(&self.game.view_in(Viewer::Seat(seat, Margin::NONE), bot.attention()))
                }
            };
        }
        for (seat, seat_state) in Seat::all(self.seats.len()).zip(&mut self.seats) {
            let is_a_bots = seat_state.link.is_none() && self.director.is_none();
            if is_a_bots && Bot::is_familiars_turn(seat, self.game.tick()) && self.game.is_familiar(seat) {
                let bot = seat_state.bot.get_or_insert_with(|| new_bot(seat));
                intents[seat.index()] = bot.act(&self.game.view(Viewer::Seat(seat, Margin::NONE)));
            }
        }
        self.game.step(&intents);
        for (seat, seat_state) in Seat::all(self.seats.len()).zip(&mut self.seats) {
            let driver = match seat_state.link.filter(|_| !self.skipping && !seat_state.is_silent) {
                Some(_) if seat_state.idle.is_awake() => Driver::Player,
                Some(_) => Driver::IdlePlayer,
                None => Driver::Nobody,
            };
            seat_state.stats.count(&self.game, seat, driver);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.record(&self.game);
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.director.as_ref()?.lesson()
    }

    /// The work that makes its replay's bytes. There is some once, when it is over.
    pub fn take_replay(&mut self) -> Option<impl FnOnce() -> io::Result<Vec<u8>> + Send + use<>> {
        let players = self.players.iter().map(Into::into).collect();
        let packing = self.recorder.take()?.finish_later(&self.game, self.number, players);
        Some(move || packing?())
    }
}
