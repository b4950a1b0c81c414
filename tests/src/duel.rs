//! The limbo duel's fights, its odds and its levels.

use std::collections::BTreeMap;

use witch_duel::{Armoury, BigNumber, Level, Run, RunPhase, Side};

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
fn fights_that_are_played_out_are_won_as_often_as_the_odds_say_and_score_by_them() {
    let armoury = Armoury::builtin();
    let mut run = Run::new(1);
    let mut tally = BTreeMap::new();
    let (mut expected_level, mut expected_score) = (1, 1.0);
    for number in 0..1_400_000 {
        let &RunPhase::Choosing([left, right]) = run.phase() else { panic!("there is no choice") };
        assert!(left.name == "Sword" && right.name != "Sword" && run.level() == level(expected_level));
        run.choose(number % 14 > 0);
        while run.winner().is_none() {
            let strikes = run.attack();
            assert!(strikes.len() == 2 || run.winner() == Some(strikes[0].by));
        }
        assert_eq!(run.attack(), []);
        let fight = run.fight().unwrap();
        let is_won = run.winner() == Some(Side::Player);
        assert_eq!([Side::Player, Side::Enemy].map(|side| fight.health(side) > 0.0), [is_won, !is_won]);
        let weapon = fight.weapon();
        let chance = armoury.win_chance(fight.weapon());
        let (_, wins, fights) = tally.entry(&weapon.name).or_insert((chance, 0.0, 0.0));
        (*wins, *fights) = (*wins + f64::from(is_won), *fights + 1.0);
        (expected_level, expected_score) =
            if is_won { (expected_level + 1, expected_score / chance) } else { (1, 1.0) };
        run.proceed();
        assert!(
            (BigNumber::ONE.times(expected_score * 0.999)..BigNumber::ONE.times(expected_score * 1.001))
                .contains(&run.score())
        );
    }
    assert_eq!(tally.len(), 14);
    for (weapon, (chance, wins, fights)) in tally {
        let standard_error = (chance * (1.0 - chance) / fights).sqrt();
        assert!((wins / fights - chance).abs() < 4.0 * standard_error, "{weapon}: {wins} of {fights} against {chance}");
        assert!((98_000.0..102_000.0).contains(&fights), "{weapon} is offered {fights} times");
    }
}

#[test]
fn attacks_follow_fibonacci_and_no_level_overflows() {
    let attacks = |number| [level(number).attack(), level(number).enemy_attack()].map(|attack| attack.to_string());
    assert_eq!([1, 2, 3, 4, 5].map(attacks), [["1", "1"], ["2", "1"], ["3", "1"], ["5", "2"], ["8", "3"]]);
    assert_eq!([70, 71, 99].map(|number| attacks(number)[0].clone()), ["3.08e14", "4.98e14", "3.54e20"]);
    assert!(attacks(u32::MAX)[0].ends_with("e897595079"), "{:?}", attacks(u32::MAX));
    assert_eq!([0.0, 0.01, 0.26].map(|health| level(1).attack().times(health).to_string()), ["0", "0.1", "0.3"]);
}
