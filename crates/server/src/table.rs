//! A match, and who drives each of its seats.

use bevy::prelude::*;
use witch_bots::Bot;
use witch_net::PlayerName;
use witch_sim::{Intent, Margin, Match, Seat, Setup, Speech, Viewer};

use crate::{Script, names};

pub(crate) struct Table {
    pub number: u32,
    pub game: Match,
    pub names: Vec<PlayerName>,
    /// The rest is being played at full speed.
    pub skipping: bool,
    drivers: Vec<Driver>,
    setup: Setup,
}

/// A seat is not a connection: who drives it can change, and the witch in it plays on.
enum Driver {
    Guest { link: Entity },
    Bot(Box<Bot>),
    Script(Script),
}

impl Table {
    /// Guests take the first seats, and bots or the script the rest.
    pub fn new(
        number: u32,
        setup: Setup,
        seed: u64,
        guests: Vec<(Entity, PlayerName)>,
        script: Option<&Script>,
    ) -> Self {
        let (drivers, mut names): (Vec<_>, Vec<_>) =
            guests.into_iter().map(|(link, name)| (Driver::Guest { link }, name)).unzip();
        let game = match script {
            Some(script) => Match::staged(setup.map().clone(), setup.rules().clone(), seed, script.staging.clone()),
            None => Match::new(&setup, seed),
        };
        names::fill(&mut names, game.players());
        let mut table = Self { number, game, names, skipping: false, drivers, setup };
        for seat in Seat::all(table.names.len()).skip(table.drivers.len()) {
            table.drivers.push(script.cloned().map_or_else(|| table.bot_for(seat), Driver::Script));
        }
        table
    }

    fn bot_for(&self, seat: Seat) -> Driver {
        Driver::Bot(Box::new(Bot::new(self.setup.map().clone(), self.setup.rules().clone(), seat, self.game.seed())))
    }

    /// The seats that guests drive, with their links.
    pub fn guests(&self) -> impl Iterator<Item = (Seat, Entity)> {
        Seat::all(self.drivers.len()).zip(&self.drivers).filter_map(|(seat, driver)| match driver {
            Driver::Guest { link } => Some((seat, *link)),
            Driver::Bot(_) | Driver::Script(_) => None,
        })
    }

    /// One who came after the match began has none.
    fn seat_of(&self, link: Entity) -> Option<Seat> {
        self.guests().find(|&(_, seated)| seated == link).map(|(seat, _)| seat)
    }

    /// Whose view a guest is given.
    pub fn viewer(&self, link: Entity) -> Viewer {
        self.seat_of(link).map_or(Viewer::Public, |seat| Viewer::Seat(seat, Margin::WIRE))
    }

    pub fn say(&mut self, link: Entity, speech: Speech) {
        if let Some(seat) = self.seat_of(link) {
            self.game.say(seat, speech);
        }
    }

    pub fn only_bots_are_alive(&self) -> bool {
        self.game.winner().is_none() && !self.guests().any(|(seat, _)| self.game.public().alive.contains(seat))
    }

    /// Gives a bot each seat whose guest has gone.
    pub fn replace_leavers(&mut self, is_connected: impl Fn(Entity) -> bool) {
        let vacant: Vec<Seat> = self.guests().filter(|&(_, link)| !is_connected(link)).map(|(seat, _)| seat).collect();
        for seat in vacant {
            self.drivers[seat.index()] = self.bot_for(seat);
        }
    }

    /// Plays one tick.
    pub fn step(&mut self, mut guest_intent: impl FnMut(Entity) -> Intent) {
        let mut intents = vec![Intent::default(); self.drivers.len()];
        for seat in self.game.public().alive.iter() {
            intents[seat.index()] = match &mut self.drivers[seat.index()] {
                Driver::Guest { link } => guest_intent(*link),
                Driver::Bot(bot) => bot.act(&self.game.view(Viewer::Seat(seat, Margin::NONE))),
                Driver::Script(script) => (script.intent)(seat, self.game.tick() + 1),
            };
        }
        self.game.step(&intents);
    }
}
