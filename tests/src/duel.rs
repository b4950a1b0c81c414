//! The limbo duel's fights, its odds and its levels.

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::ChaCha12Rng};
use witch_duel::{Armoury, Fight, Level, Side};

use crate::support::process::Sandbox;

fn level(number: u32) -> Level {
    Level(number.try_into().unwrap())
}

#[test]
fn the_odds_agree_with_those_worked_by_hand_and_nothing_beats_the_sword() {
    let sandbox = Sandbox::new();
    let printed = |level: &str| sandbox.run(&format!("balance duel --json --level {level}")).succeeded().stdout;
    let chances: BTreeMap<String, f64> = serde_json::from_str(&printed("1")).unwrap();
    let by_hand = [
        ("sword", 5.0 / 6.0),
        ("throwing_spear", 1.0 - (0.8_f64.powi(4) + 0.8_f64.powi(5)) / 2.0),
        ("spear", 2.0 / 3.0 + 0.5 / 3.0),
        ("greatsword", 2.0 / 3.0 + 0.4 / 3.0),
        // 13 of the 32 ways to toss five coins have no two heads running.
        ("crystal_orb", 19.0 / 32.0),
    ];
    for (weapon, chance) in by_hand {
        assert!((chances[weapon] - chance).abs() < 1e-12, "{weapon}: {}", chances[weapon]);
    }
    assert!(chances.len() == 14 && chances.values().all(|&chance| chance <= chances["sword"] + 1e-12));
    assert_eq!(printed("4294967295"), printed("1"));
    assert_eq!(sandbox.run("balance duel --level 0").code, Some(2));
}

#[test]
fn fights_that_are_played_out_are_won_as_often_as_the_odds_say() {
    const FIGHTS: u32 = 100_000;
    let (armoury, mut random) = (Armoury::builtin(), ChaCha12Rng::seed_from_u64(1));
    for weapon in &armoury.weapons {
        let is_won = |_: &u32| {
            let mut fight = Fight::new(armoury, weapon, &mut random);
            while fight.winner().is_none() {
                let strikes = fight.attack(&mut random);
                assert!(strikes.len() == 2 || fight.winner() == Some(strikes[0].by));
            }
            assert!((fight.health(Side::Player) > 0.0) != (fight.health(Side::Enemy) > 0.0));
            fight.winner() == Some(Side::Player)
        };
        let (share, chance) =
            ((0..FIGHTS).filter(is_won).count() as f64 / f64::from(FIGHTS), armoury.win_chance(weapon));
        let standard_error = (chance * (1.0 - chance) / f64::from(FIGHTS)).sqrt();
        assert!((share - chance).abs() < 4.0 * standard_error, "{}: {share} against {chance}", weapon.name);
    }
}

#[test]
fn attacks_follow_fibonacci_and_no_level_overflows() {
    let attacks = |number| [level(number).attack(), level(number).enemy_attack()].map(|attack| attack.to_string());
    assert_eq!([1, 2, 3, 4, 5].map(attacks), [["1", "1"], ["2", "1"], ["3", "1"], ["5", "2"], ["8", "3"]]);
    assert_eq!([70, 71, 99].map(|number| attacks(number)[0].clone()), ["3.08e14", "4.98e14", "3.54e20"]);
    assert!(attacks(u32::MAX)[0].ends_with("e897595079"), "{:?}", attacks(u32::MAX));
}
