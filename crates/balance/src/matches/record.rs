//! What is kept of one match.

use witch_bots::Style;
use witch_sim::{BlowResult, Cause, Event, Fall, Item, Logged, Match, Seat, seconds, ticks};

use crate::BotMatch;

pub struct Record {
    pub minutes: f64,
    /// In seat order.
    pub players: Vec<Player>,
    pub outs: Vec<Out>,
    /// The Cursed One's blows that made someone bleed, and how many of them a potion undid.
    pub front_blows: usize,
    pub undone: usize,
    /// Each innocent's survival periods, and in how many of them she saw nobody.
    pub periods: usize,
    pub unseen: usize,
    /// How long each survival period lasted.
    pub survival_s: Vec<f64>,
    /// In the order of [`Item::ALL`].
    pub taken: [usize; Item::ALL.len()],
    pub used: [usize; Item::ALL.len()],
}

pub struct Player {
    pub style: Style,
    /// The row and column of the area that the player began in, each from 0.
    pub spawn_area: [usize; 2],
    pub was_cursed: bool,
    pub won: bool,
}

pub struct Out {
    /// How many players began the round in which this one went out.
    pub alive: usize,
    /// `None` for an innocent who fell to friendly fire.
    pub ending: Option<Ending>,
    pub cause: Cause,
    /// She is the Cursed One, and fell in her victim's grip. That round has two endings.
    pub in_grip: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Catch,
    HerDeath,
    Clock,
}

impl Ending {
    fn of(fall: &Fall) -> Option<Self> {
        match fall.cause {
            Cause::Timeout => Some(Self::Clock),
            _ if fall.player == fall.cursed => Some(Self::HerDeath),
            _ => fall.is_catch_by(fall.cursed).then_some(Self::Catch),
        }
    }
}

impl Record {
    /// Plays a match from its start to its end.
    pub(super) fn play(mut bots: BotMatch, mut watch: impl FnMut(&Match)) -> Self {
        let area = |seat| bots.game.map().area_at(bots.game.place_of(seat)).place;
        let starts: Vec<_> = bots.styles().into_iter().zip(Seat::all(bots.game.players()).map(area)).collect();
        let (mut periods, mut unseen) = (0, 0);
        watch(&bots.game);
        while bots.game.winner().is_none() {
            let before = bots.game.public();
            bots.step();
            watch(&bots.game);
            if let Some(fall) = bots
                .game
                .latest_falls()
                .next()
                .filter(|_| bots.game.public().phase != before.phase || bots.game.public().round != before.round)
            {
                let innocents = || before.alive.iter().filter(|&seat| seat != fall.cursed);
                periods += innocents().count();
                unseen += innocents().filter(|&seat| !bots.have_seen().contains(seat)).count();
            }
        }
        Self { periods, unseen, ..Self::of(&bots.game, &starts) }
    }

    /// Records a match as it stands, given each seat's style and spawn area. It cannot tell who saw whom.
    pub fn of(game: &Match, starts: &[(Style, [usize; 2])]) -> Self {
        let player = |(seat, &(style, spawn_area))| Player {
            style,
            spawn_area,
            was_cursed: game.times_cursed(seat) > 0,
            won: game.winner() == Some(seat),
        };
        let out = |fall: &Fall| Out {
            alive: game.players() - game.falls().iter().filter(|earlier| earlier.round < fall.round).count(),
            ending: Ending::of(fall),
            cause: fall.cause,
            in_grip: fall.player == fall.cursed
                && game.falls().iter().any(|other| other.round == fall.round && other.is_catch_by(fall.cursed)),
        };
        let mut front_blows = 0;
        let mut undone = 0;
        let mut survival_s = Vec::new();
        let mut drawn = None;
        let mut taken = [0; Item::ALL.len()];
        let mut used = [0; Item::ALL.len()];
        let tally = |counts: &mut [usize; Item::ALL.len()], item: Item| counts[item as usize] += 1;
        for entry in game.log() {
            match entry.event {
                Event::Curse { .. } => drawn = Some(entry.tick),
                Event::Intermission { .. } | Event::End { .. } => {
                    survival_s.extend(drawn.take().map(|drawn| f64::from(seconds(entry.tick - drawn))))
                }
                Event::Pickup { item, .. } => tally(&mut taken, item),
                Event::Use { item, .. } => tally(&mut used, item),
                Event::Blow { target: Some(victim), result: BlowResult::Bleed, .. } => {
                    front_blows += 1;
                    undone += usize::from(is_undone(game, victim, entry.tick));
                }
                _ => {}
            }
        }
        Self {
            minutes: f64::from(seconds(game.tick())) / 60.0,
            players: Seat::all(game.players()).zip(starts).map(player).collect(),
            outs: game.falls().iter().map(out).collect(),
            front_blows,
            undone,
            periods: 0,
            unseen: 0,
            survival_s,
            taken,
            used,
        }
    }

    /// How many of its rounds ended that way, and how many rounds there were.
    pub fn rounds_ending(&self, ending: Ending, counts: impl Fn(&Out) -> bool) -> (usize, usize) {
        let endings = || self.outs.iter().filter(|out| counts(out) && out.ending.is_some());
        (endings().filter(|out| out.ending == Some(ending)).count(), endings().filter(|out| !out.in_grip).count())
    }
}

/// Whether the victim was drinking when the blow landed or began before it bled her out, and lived to finish.
fn is_undone(game: &Match, victim: Seat, struck: u32) -> bool {
    let (drink, bleed) = (ticks(game.rules().drink_s), ticks(game.rules().bleed_s));
    let went_out = game.falls().iter().find(|fall| fall.player == victim).map_or(u32::MAX, |fall| fall.tick);
    // The bleeding stops with the round anyway.
    let round_ends = |entry: &&Logged| entry.tick >= struck && matches!(entry.event, Event::Intermission { .. });
    let latest = game.log().iter().find(round_ends).map_or(u32::MAX, |entry| entry.tick).min(struck + bleed);
    let mut sips = game.log().iter().filter(|entry| entry.event == Event::Use { player: victim, item: Item::Potion });
    sips.any(|sip| sip.tick + drink > struck && sip.tick <= latest && sip.tick + drink < went_out)
}
