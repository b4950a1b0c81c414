use witch_bots::{Bot, Character, Style};
use witch_sim::{Intent, Margin, Match, Phase, Seat, SeatSet, Setup, Viewer};

/// A match with a bot in every seat.
pub struct BotMatch {
    pub game: Match,
    bots: Vec<Bot>,
    /// The witches who have seen another since the draw.
    have_seen: SeatSet,
}

impl BotMatch {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self::cast(setup, seed, |_| Character::default())
    }

    pub fn cast(setup: &Setup, seed: u64, character: impl Fn(Seat) -> Character) -> Self {
        let bots = Seat::all(setup.players())
            .map(|seat| Bot::new(setup.map().clone(), setup.rules().clone(), seat, seed, &character(seat)));
        Self { game: Match::new(setup, seed), bots: bots.collect(), have_seen: SeatSet::default() }
    }

    /// The bots' styles, in seat order.
    pub fn styles(&self) -> Vec<Style> {
        self.bots.iter().map(Bot::style).collect()
    }

    pub fn step(&mut self) {
        let mut intents = vec![Intent::default(); self.bots.len()];
        let public = self.game.public();
        if public.phase != Phase::Survival {
            self.have_seen = SeatSet::default();
        }
        for (seat, bot) in Seat::all(self.bots.len()).zip(&mut self.bots) {
            let viewer = Viewer::Seat(seat, Margin::NONE);
            if public.alive.contains(seat) {
                let view = self.game.view_in(viewer, bot.attention());
                if !view.witches.is_empty() && public.phase == Phase::Survival {
                    self.have_seen.insert(seat);
                }
                intents[seat.index()] = bot.act(&view);
            } else if Bot::is_familiars_turn(seat, self.game.tick()) && self.game.is_familiar(seat) {
                intents[seat.index()] = bot.act(&self.game.view(viewer));
            }
        }
        self.game.step(&intents);
    }

    /// The witches who have seen another in the survival period that is on, or has just ended.
    pub fn have_seen(&self) -> SeatSet {
        self.have_seen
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
