//! One career, played from the first level to the top on a real profile.

use rand::{
    RngExt,
    rngs::ChaCha12Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use witch_career::{Career, Change, Cosmetic, Duelled, MatchStats, Profile};
use witch_duel::{Run, Side};
use witch_sim::Stream;

use super::player::{PARTIES, Player};

/// For each size of party, for each match, its [`lives`](super::lives).
pub(super) type Matches = [Vec<Vec<MatchStats>>; PARTIES.len()];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Activity {
    Alive,
    Watching,
    Duelling,
    Waiting,
}

impl Activity {
    pub const ALL: [Self; 4] = [Self::Alive, Self::Watching, Self::Duelling, Self::Waiting];

    pub fn key(self) -> &'static str {
        ["alive", "watching", "duelling", "waiting"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Alive in a match", "Watching as a ghost", "Duelling", "Waiting in a lobby"][self as usize]
    }
}

#[derive(Default)]
pub(super) struct Playthrough {
    /// The minute at which the player reached each level, from the first.
    pub reached: Vec<f64>,
    /// This and `experience` are indexed by [`Activity`].
    pub minutes: [f64; Activity::ALL.len()],
    pub experience: [f64; Activity::ALL.len()],
    pub coins_spent: u64,
    pub profile: Profile,
}

impl Playthrough {
    pub fn play(career: &Career, player: Player, matches: &Matches, seed: u64) -> Self {
        let mut random = Stream::Study.seeded(seed);
        let player = player.draw(&mut random);
        let mut wishlist: Vec<_> = career.cosmetics.iter().filter(|_| random.random::<f32>() < player.buys).collect();
        wishlist.sort_by_key(|cosmetic| cosmetic.price);
        let thresholds = career.curve.costs().scan(0, |sum, cost| {
            *sum += cost;
            Some(*sum as f64)
        });
        let mut simulator = Simulator {
            career,
            player,
            run: Run::new(random.random()),
            random,
            wishlist,
            thresholds: thresholds.collect(),
            duel_credit_s: 0.0,
            playthrough: Self { reached: vec![0.0], ..Self::default() },
        };
        while !simulator.is_at_top_level() {
            simulator.play_match(matches);
            simulator.shop();
        }
        simulator.playthrough
    }

    pub fn hours(&self) -> f64 {
        self.minutes.iter().sum::<f64>() / 60.0
    }

    /// From reaching one level to reaching another.
    pub fn minutes_between(&self, from: u32, to: u32) -> f64 {
        self.reached[to as usize - 1] - self.reached[from as usize - 1]
    }
}

struct Simulator<'a> {
    career: &'a Career,
    player: Player,
    random: ChaCha12Rng,
    run: Run,
    /// The cosmetics that the player wants and has not bought, cheapest first.
    wishlist: Vec<&'a Cosmetic>,
    /// The experience at which each level is finished.
    thresholds: Vec<f64>,
    /// Time that the player has set aside for duels and not used. A fight that runs over takes it from the next wait.
    duel_credit_s: f64,
    playthrough: Playthrough,
}

impl Simulator<'_> {
    fn is_at_top_level(&self) -> bool {
        self.playthrough.reached.len() > self.thresholds.len()
    }

    fn play_match(&mut self, matches: &Matches) {
        let player = self.player;
        let lobby_s = f64::from(self.player.lobby_min) * 60.0;
        self.spend(Activity::Waiting, lobby_s * f64::from(1.0 - player.lobby_duel_share), 0);
        self.duel(lobby_s * f64::from(player.lobby_duel_share));

        let life = self.draw_life(matches);
        let ghost_s = if self.random.random::<f32>() < player.stays { life.seconds_as_ghost } else { 0 };
        let duel_s = (ghost_s as f32 * player.ghost_duel_share) as u32;
        let stats = MatchStats { seconds_as_ghost: ghost_s - duel_s, ..life };
        let earnings = self.career.rewards.for_match(stats);
        self.spend(Activity::Alive, stats.seconds_alive.into(), earnings.alive + earnings.bonus);
        self.duel(duel_s.into());
        self.spend(Activity::Watching, stats.seconds_as_ghost.into(), earnings.as_ghost);
        self.playthrough.profile.apply(Change::Played(stats), self.career);
    }

    fn draw_life(&mut self, matches: &Matches) -> MatchStats {
        let parties: Vec<_> = matches.iter().zip(self.player.party_shares()).collect();
        let party = parties.choose_weighted(&mut self.random, |(_, share)| *share).map_or(&matches[0], |it| it.0);
        let lives = party.iter().choose(&mut self.random).expect("a study plays at least one match");
        let places: Vec<usize> = (0..lives.len()).collect();
        let weight = |&place: &usize| self.player.skill.powf(place as f32 / (lives.len() - 1) as f32);
        lives[places.choose_weighted(&mut self.random, weight).map_or(0, |&place| place)]
    }

    fn duel(&mut self, seconds: f64) {
        self.duel_credit_s += seconds;
        while self.duel_credit_s > 0.0 && !self.is_at_top_level() {
            self.run.choose(self.random.random::<f32>() < self.player.boldness);
            let turns = std::iter::repeat_with(|| self.run.attack()).take_while(|strikes| !strikes.is_empty()).count();
            let fight = Duelled {
                seconds: f64::from(self.player.between_fights_s + self.player.turn_s * turns as f32),
                won: (self.run.winner() == Some(Side::Player)).then(|| (self.run.level(), self.run.score())),
            };
            self.spend(Activity::Duelling, fight.seconds, self.career.rewards.for_duel(fight));
            self.playthrough.profile.apply(Change::Duelled(fight), self.career);
            self.duel_credit_s -= fight.seconds;
            self.run.proceed();
        }
    }

    /// The experience comes evenly over the time, so a level is timed to the second and not to the match.
    fn spend(&mut self, activity: Activity, seconds: f64, experience: u64) {
        let mut minutes = seconds / 60.0;
        let mut experience = experience as f64;
        while let Some(&threshold) = self.thresholds.get(self.playthrough.reached.len() - 1) {
            let needed = threshold - self.playthrough.experience.iter().sum::<f64>();
            let is_enough = experience >= needed;
            let step = experience.min(needed);
            let step_minutes = if is_enough && experience > 0.0 { minutes * step / experience } else { minutes };
            self.playthrough.minutes[activity as usize] += step_minutes;
            self.playthrough.experience[activity as usize] += step;
            if !is_enough {
                return;
            }
            self.playthrough.reached.push(self.playthrough.minutes.iter().sum());
            minutes -= step_minutes;
            experience -= step;
        }
    }

    fn shop(&mut self) {
        let profile = &mut self.playthrough.profile;
        let level = profile.level_progress(self.career).level;
        for &wish in &self.wishlist {
            if wish.level <= level && wish.price <= profile.coins {
                profile.apply(Change::Buy(wish), self.career);
                self.playthrough.coins_spent += wish.price;
            }
        }
        self.wishlist.retain(|&wish| !profile.owns(wish));
    }
}
