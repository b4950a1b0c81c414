//! The crystal fetches whoever has stayed away.

use glam::Vec2;
use witch_sim::{Action, CarriedBy, Event, Item, Me, Noise, Notice};

use super::*;

/// From the draw.
const SUMMONS_S: f32 = 4.0;

fn summoning(scenario: Scenario) -> Scenario {
    scenario.crystal((0.0, 0.0)).rules("summons: true, crystal_wakes_s: 1, summons_after_s: 3, tend_s: 1")
}

fn summoned(play: &Play, name: Name) -> bool {
    play.logged(|event| *event == Event::Summons { player: play.seat(name) }) > 0
}

/// Ada is far to the east of the crystal. Bea and the cursed Cora stand by it.
fn ada_far_off() -> Scenario {
    let scenario = Scenario::new().witch(ADA, (20.0, 0.0), EAST).carrying(&[Item::Potion, Item::Rock]);
    summoning(scenario.witch(BEA, (-2.0, 0.0), EAST).witch(CORA, (0.0, 5.5), NORTH).curse(CORA))
}

#[test]
fn one_who_is_away_with_no_ward_lands_by_the_crystal_loudly_and_dazed_and_leaves_her_items_and_her_stamina() {
    ada_far_off().play(|play| {
        play.listen(&[ADA, BEA]);
        play.wait(SUMMONS_S - 0.1);
        assert_eq!(play.at(ADA), Vec2::new(20.0, 0.0));
        play.wait(0.2);
        let Me { body, health, .. } = play.me(ADA);
        assert!(play.at(ADA).distance(Vec2::new(3.0, 0.0)) < 1.5, "{}", play.at(ADA));
        assert!(matches!(body.action, Action::Stunned(_)) && body.stamina == 0.0 && health == 100.0);
        assert_eq!((play.carried(ADA), play.lying().len()), (vec![], 2));
        assert!(play.lying().iter().all(|(_, at)| at.distance(Vec2::new(20.0, 0.0)) < 1.0));
        let told = Notice::Carried(CarriedBy::Crystal);
        let beas = play.noticed(BEA);
        assert!(play.noticed(ADA).contains(&told) && !beas.contains(&told));
        assert!(
            beas.iter().any(|notice| matches!(notice, Notice::Heard { sound, .. } if sound.noise == Noise::Teleport))
        );
        play.wait(20.0);
        assert_eq!(play.logged(|event| matches!(event, Event::Summons { .. })), 1);
    });
}

#[test]
fn a_ward_lets_her_stay_away() {
    ada_far_off().play(|play| {
        play.intent(BEA).tends = true;
        play.wait(2.2);
        play.go(BEA, witch_sim::Pace::Run, WEST);
        play.wait(SUMMONS_S);
        assert!(play.at(BEA).x < -20.0 && !summoned(play, BEA));
    });
}

#[test]
fn the_cursed_one_is_fetched_like_anyone_and_no_two_land_in_reach_of_each_other() {
    let scenario = Scenario::new().witch(ADA, (20.0, 0.0), EAST).witch(BEA, (3.0, 0.0), EAST);
    summoning(scenario.witch(CORA, (15.0, 0.0), EAST).curse(CORA)).play(|play| {
        play.wait(SUMMONS_S + 0.1);
        assert!(summoned(play, ADA) && summoned(play, CORA) && play.me(CORA).body.stamina == 0.0);
        for (one, other) in [(ADA, BEA), (ADA, CORA), (BEA, CORA)] {
            assert!(play.at(one).distance(play.at(other)) > 1.6 && play.at(one).length() < 6.0);
        }
    });
}

#[test]
fn it_breaks_no_grip() {
    let scenario = Scenario::new().witch(CORA, (15.0, 0.0), EAST).curse(CORA).witch(ADA, (16.5, 0.0), EAST);
    summoning(scenario.witch(BEA, (-15.0, 0.0), EAST).rules("grip: true")).play(|play| {
        play.wait(SUMMONS_S - 1.0);
        play.land_blows(&[CORA]);
        play.wait(1.0);
        assert_eq!([ADA, BEA, CORA].map(|name| summoned(play, name)), [false, true, false]);
        assert!(matches!(play.me(CORA).body.action, Action::Held(_)));
    });
}

#[test]
fn there_is_none_with_two_left_or_when_it_is_turned_off() {
    let pair = summoning(Scenario::new().witch(CORA, (15.0, 0.0), EAST).curse(CORA).witch(ADA, (-15.0, 0.0), EAST));
    for scenario in [pair, ada_far_off().rules("summons: false"), ada_far_off().rules("crystal: false")] {
        scenario.play(|play| {
            play.wait(SUMMONS_S + 1.0);
            assert!(!summoned(play, ADA));
        });
    }
}
