//! A weapon's exact chance. The player strikes in every turn before the fatal one, and in that one
//! too if first. The player wins if those blows add up to the enemy's health.

use crate::{
    Armoury, Weapon,
    armoury::{Damage, Turn},
};

/// The damage of some blows: a known part, and so many more that are each uniform from 0 to `wild_most`.
#[derive(Clone, Copy, Default)]
struct Dealt {
    known: f64,
    wild_blows: i32,
    wild_most: f64,
}

impl Dealt {
    /// By how much, on average, the damage falls short of `health`. This is the Irwin–Hall distribution, integrated.
    fn shortfall(self, health: f64) -> f64 {
        let count = self.wild_blows;
        let mut sum = 0.0;
        let mut ways = 1.0;
        for over in 0..=count {
            sum += ways * (health - self.known - f64::from(over) * self.wild_most).max(0.0).powi(count + 1);
            ways *= -f64::from(count - over) / f64::from(over + 1);
        }
        sum / self.wild_most.powi(count) / (1..=count + 1).map(f64::from).product::<f64>()
    }
}

impl Armoury {
    pub fn win_chance(&self, weapon: &Weapon) -> f64 {
        *weapon.win_chance.get_or_init(|| self.win_chance_from(weapon, 1, false, Dealt::default()))
    }

    fn win_chance_from(&self, weapon: &Weapon, number: u32, was_first: bool, dealt: Dealt) -> f64 {
        if number > self.blows_to_fall {
            return self.chance_to_fell(dealt);
        }
        let given = |is_first: bool| {
            let then = |dealt| self.win_chance_from(weapon, number + 1, is_first, dealt);
            let with = |damage: f64| then(Dealt { known: dealt.known + damage, ..dealt });
            match weapon.damage(Turn { number, is_first, was_first }) {
                _ if number == self.blows_to_fall && !is_first => then(dealt),
                Damage::Either { usual, lucky, chance } => (1.0 - chance) * with(usual) + chance * with(lucky),
                Damage::UpTo(wild_most) => then(Dealt { wild_blows: dealt.wild_blows + 1, wild_most, ..dealt }),
            }
        };
        let first = weapon.chance_of_being_first();
        first * given(true) + (1.0 - first) * given(false)
    }

    /// Over a range of healths, the shortfall grows at the chance that the enemy is still standing.
    fn chance_to_fell(&self, dealt: Dealt) -> f64 {
        let stands = self.enemy_health.iter().map(|range| {
            range.weight * (dealt.shortfall(range.up_to) - dealt.shortfall(range.over)) / (range.up_to - range.over)
        });
        1.0 - stands.sum::<f64>() / self.enemy_health.iter().map(|range| range.weight).sum::<f64>()
    }
}
