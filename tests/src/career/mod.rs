//! Rewards, levels, cosmetics and the profile.

#[cfg(feature = "graphics")]
mod looks;
mod store;

use std::collections::BTreeSet;

use witch_career::{Career, Change, Cosmetic, Duelled, MatchStats, Outcome, Profile, PurchaseError, Slot};
use witch_duel::{BigNumber, Level};

fn cosmetic(key: &str) -> &'static Cosmetic {
    Career::builtin().cosmetic(key).unwrap()
}

fn minutes_alive(minutes: u32) -> Change<'static> {
    Change::Played(MatchStats { seconds_alive: 60 * minutes, outcome: Some(Outcome::Lost), ..MatchStats::default() })
}

#[test]
fn each_slot_has_something_new_at_least_every_ten_levels() {
    let career = Career::builtin();
    for slot in Slot::ALL {
        let unlocks = career.in_slot(slot).map(|cosmetic| cosmetic.level);
        let levels: Vec<u32> = [1].into_iter().chain(unlocks).chain([90]).collect();
        assert!(levels.array_windows().all(|&[last, next]| (last..=last + 10).contains(&next)), "{slot:?}: {levels:?}");
    }
    let keys: BTreeSet<_> = career.cosmetics.iter().map(|cosmetic| &cosmetic.key).collect();
    assert_eq!((keys.len(), career.curve.top_level), (career.cosmetics.len(), 90));
}

#[test]
fn a_level_comes_with_its_last_point_of_experience_and_there_is_none_past_the_top() {
    let curve = Career::builtin().curve;
    let first = curve.costs().next().unwrap();
    let all = curve.costs().sum::<u64>();
    let levels = [0, first - 1, first, all - 1, all, u64::MAX].map(|experience| curve.level_progress(experience).level);
    assert_eq!(levels, [1, 1, 2, 89, 90, 90]);
    assert_eq!(
        (curve.level_progress(first - 1).progress, curve.level_progress(all).progress),
        (Some((first - 1, first)), None)
    );
}

#[test]
fn nothing_however_quick_pays_more_than_twice_what_watching_does() {
    let rewards = Career::builtin().rewards;
    for seconds in [0, 1, 5, 60, 600] {
        let most = 2 * rewards.minute_as_ghost * u64::from(seconds) / 60 + 1;
        let [rounds_survived, catches, slayings] = [31; 3];
        let outcome = Some(Outcome::Won);
        let sweep =
            MatchStats { seconds_alive: seconds, rounds_survived, catches, slayings, outcome, ..MatchStats::default() };
        assert!(rewards.for_match(sweep).is_capped && rewards.for_match(sweep).total() <= most);
        assert!(
            rewards.for_duel(Duelled { seconds: seconds.into(), won: Some((Level::FIRST, BigNumber::ONE)) }) <= most
        );
    }
    let usual = MatchStats {
        seconds_alive: 600,
        seconds_as_ghost: 120,
        rounds_survived: 6,
        catches: 1,
        ..MatchStats::default()
    };
    let by_hand = 10 * rewards.minute_alive + 2 * rewards.minute_as_ghost + 6 * rewards.round_survived + rewards.catch;
    assert_eq!(
        (rewards.for_match(usual).total(), rewards.for_duel(Duelled { seconds: 60.0, won: None })),
        (by_hand, 0)
    );
}

#[test]
fn a_player_buys_only_what_is_unlocked_and_affordable_and_wears_only_what_is_owned() {
    let career = Career::builtin();
    let mut profile = Profile::default();
    let [cap, straw, crown] = ["toadstool_cap", "straw_hat", "crown_of_the_last"].map(cosmetic);
    assert_eq!(profile.purchase_error(cap, career), Some(PurchaseError::Coins(cap.price)));
    for change in [Change::Buy(cap), Change::Wear(cap)] {
        profile.apply(change, career);
    }
    assert_eq!(profile, Profile::default());

    for _ in 0..300 {
        profile.apply(minutes_alive(1), career);
    }
    let coins = profile.coins;
    assert_eq!(coins, profile.experience / career.rewards.experience_per_coin);
    assert_eq!(profile.purchase_error(crown, career), Some(PurchaseError::Level(90)));
    for hat in [cap, cap, straw, crown] {
        for change in [Change::Buy(hat), Change::Wear(hat)] {
            profile.apply(change, career);
        }
    }
    assert_eq!((coins - profile.coins, profile.owned.len()), (cap.price + straw.price, 2));
    assert_eq!(Vec::from_iter(profile.worn.keys()), ["straw_hat"]);
    profile.apply(Change::TakeOff(Slot::Hat), career);
    assert_eq!(profile.worn.keys().count(), 0);
}

#[test]
fn the_best_duel_level_and_score_are_kept_each_by_itself() {
    let mut profile = Profile::default();
    for (level, score) in [(Level::FIRST, 4.0), (Level::FIRST.next(), 1.5), (Level::FIRST, 1.2)] {
        let won = Some((level, BigNumber::ONE.times(score)));
        profile.apply(Change::Duelled(Duelled { seconds: 9.0, won }), Career::builtin());
    }
    let best = &profile.statistics;
    assert_eq!((best.best_duel_level, best.best_duel_score.unwrap().to_string().as_str(), best.duels_won), (2, "4", 3));
}
