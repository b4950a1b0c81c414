//! The report of `balance duel`.

use std::collections::BTreeMap;

use witch_duel::{Armoury, Level};

use crate::page::{Cell, Page, Section, Table};

/// The exact chance of winning a fight, by each weapon's key.
pub fn win_chances(armoury: &Armoury) -> BTreeMap<String, f64> {
    armoury.weapons.iter().map(|weapon| (weapon.key(), armoury.win_chance(weapon))).collect()
}

pub fn page(armoury: &Armoury, level: Level) -> Page {
    let mut weapons: Vec<_> = armoury.weapons.iter().map(|weapon| (weapon, armoury.win_chance(weapon))).collect();
    weapons.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let rows = weapons.into_iter().map(|(weapon, chance)| {
        let cells =
            [weapon.name.clone(), weapon.describe(), format!("{:.2}%", chance * 100.0), format!("{:.2}", 1.0 / chance)];
        cells.map(Cell::from).into()
    });
    let head = ["Weapon", "Damage, × her attack", "Wins", "A win multiplies the score by"].map(str::to_owned).into();
    Page {
        title: "Witch One: the odds of the limbo duel".to_owned(),
        intro: format!(
            "At level {} her attack is {} and the enemy's {}. The odds are exact, and the same at every level.",
            level.0,
            level.attack(),
            level.enemy_attack()
        ),
        sections: vec![Section { table: Table { head, rows: rows.collect() }, ..Section::new("Weapons", "") }],
    }
}
