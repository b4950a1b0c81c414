//! One fight, played a turn at a time.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    Armoury, Weapon,
    armoury::{Damage, Turn},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Player,
    Enemy,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strike {
    pub by: Side,
    /// As a multiple of the striker's attack.
    pub damage: f64,
}

pub struct Fight<'a> {
    weapon: &'a Weapon,
    /// Indexed by [`Side`], each as a multiple of the other side's attack.
    health: [f64; 2],
    last: Turn,
}

impl<'a> Fight<'a> {
    pub fn new(armoury: &Armoury, weapon: &'a Weapon, random: &mut impl Rng) -> Self {
        let range = armoury.enemy_health.choose_weighted(random, |range| range.weight);
        // Down from the top, since each range takes in its upper end and not its lower.
        let enemy = range.map_or(1.0, |range| range.up_to - (range.up_to - range.over) * random.random::<f64>());
        let player = f64::from(armoury.blows_to_fall) - random.random::<f64>();
        Self { weapon, health: [player, enemy], last: Turn { number: 0, is_first: false, was_first: false } }
    }

    pub fn weapon(&self) -> &'a Weapon {
        self.weapon
    }

    /// How many turns have been played.
    pub fn turns(&self) -> u32 {
        self.last.number
    }

    /// A side's health, as a multiple of the other side's attack.
    pub fn health(&self, side: Side) -> f64 {
        self.health[side as usize].max(0.0)
    }

    pub fn winner(&self) -> Option<Side> {
        let [player, enemy] = self.health;
        (enemy <= 0.0).then_some(Side::Player).or((player <= 0.0).then_some(Side::Enemy))
    }

    /// Plays a turn, and returns its strikes in order. The fallen do not strike back.
    pub fn attack(&mut self, random: &mut impl Rng) -> Vec<Strike> {
        if self.winner().is_some() {
            return Vec::new();
        }
        let is_first = random.random_bool(self.weapon.chance_of_being_first());
        self.last = Turn { number: self.last.number + 1, is_first, was_first: self.last.is_first };
        let damage = match self.weapon.damage(self.last) {
            Damage::Either { lucky, chance, .. } if random.random_bool(chance) => lucky,
            Damage::Either { usual, .. } => usual,
            Damage::UpTo(most) => most * random.random::<f64>(),
        };
        let player_strike = Strike { by: Side::Player, damage };
        let enemy_strike = Strike { by: Side::Enemy, damage: 1.0 };
        let mut strikes = Vec::new();
        for strike in if is_first { [player_strike, enemy_strike] } else { [enemy_strike, player_strike] } {
            if self.winner().is_none() {
                self.health[1 - strike.by as usize] -= strike.damage;
                strikes.push(strike);
            }
        }
        strikes
    }
}
