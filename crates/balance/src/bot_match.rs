use witch_bots::{Bot, Character, Style};
use witch_sim::{Intent, Margin, Match, Seat, Setup, Viewer};

/// A match with a bot in every seat.
pub struct BotMatch {
    pub game: Match,
    bots: Vec<Bot>,
}

impl BotMatch {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self::cast(setup, seed, |_| Character::default())
    }

    pub fn cast(setup: &Setup, seed: u64, character: impl Fn(Seat) -> Character) -> Self {
        let bots = Seat::all(setup.players())
            .map(|seat| Bot::new(setup.map().clone(), setup.rules().clone(), seat, seed, &character(seat)));
        Self { game: Match::new(setup, seed), bots: bots.collect() }
    }

    /// The bots' styles, in seat order.
    pub fn styles(&self) -> Vec<Style> {
        self.bots.iter().map(Bot::style).collect()
    }

    pub fn step(&mut self) {
        let mut intents = vec![Intent::default(); self.bots.len()];
        for seat in self.game.public().alive.iter() {
            let bot = &mut self.bots[seat.index()];
            intents[seat.index()] = bot.act(&self.game.view_in(Viewer::Seat(seat, Margin::NONE), bot.attention()));
        }
        self.game.step(&intents);
    }

    pub fn play_to_end(self) -> Match {
        self.play_watched(|_| {})
    }

    /// `watch` is shown the match as it stands, and after every tick.
    pub fn play_watched(mut self, mut watch: impl FnMut(&Match)) -> Match {
        watch(&self.game);
        while self.game.winner().is_none() {
            self.step();
            watch(&self.game);
        }
        self.game
    }
}
