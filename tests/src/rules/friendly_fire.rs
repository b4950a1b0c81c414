use witch_sim::{BlowResult, Cause, Flight, Item, Phase};

use super::*;

/// Ada stands within reach of Bea, who faces `bea_faces`. Cora is cursed and far off.
fn ada_meets_bea(bea_faces: glam::Vec2) -> Scenario {
    Scenario::new().rules("friendly_fire: true").curse(CORA).witch(ADA, (0.0, 0.0), EAST).witch(
        BEA,
        (1.5, 0.0),
        bea_faces,
    )
}

#[test]
fn an_innocent_wounds_an_innocent_with_no_backlash_and_no_bleeding() {
    ada_meets_bea(WEST).bystanders(&[CORA]).play(|play| {
        play.land_blows(&[ADA]);
        let (ada, bea) = (play.me(ADA), play.me(BEA));
        assert_eq!((play.results(), ada.health, ada.body.disarmed), (vec![BlowResult::Wound], 100.0, false));
        assert_eq!((bea.health, bea.bleed_ticks), (66.0, None));
    });
}

#[test]
fn a_death_by_friendly_fire_does_not_end_the_round() {
    for (faces, cause) in [(EAST, Cause::Backstab), (WEST, Cause::Blow)] {
        ada_meets_bea(faces).with_health(30.0).bystanders(&[CORA, DOT]).play(|play| {
            let left = play.public().ticks_left;
            play.land_blows(&[ADA]);
            assert_eq!((play.outs(), play.cursed()), (vec![(BEA, cause, vec![ADA])], Some(CORA)));
            assert_eq!(play.public().ticks_left, left - 1 - WIND_UP_TICKS);
            play.until_ticks_left(0);
            assert_eq!((play.outs().len(), play.public().phase), (2, Phase::Intermission));
        });
    }
}

#[test]
fn the_truce_still_holds() {
    ada_meets_bea(EAST).bystanders(&[CORA]).play_from_start(|play| {
        play.land_blows(&[ADA]);
        assert_eq!((play.results(), play.me(BEA).health), (vec![BlowResult::Shove], 100.0));
    });
}

/// Ada's fire kills her, Bea and whoever else stands in it, in one tick.
fn ada_burns_herself_and_bea(others: impl Fn(Scenario) -> Scenario, script: impl Fn(&mut Play)) {
    let ada = Scenario::new().rules("friendly_fire: true").curse(CORA).witch(ADA, (0.0, 0.0), EAST).with_health(2.0);
    others(ada.carrying(&[Item::ExplodingEgg]).witch(BEA, (1.5, 0.0), WEST).with_health(2.0)).play(|play| {
        play.throw(ADA, Item::ExplodingEgg, 1.0);
        play.ticks(1);
        script(play);
    });
}

#[test]
fn several_may_fall_at_once_and_a_death_that_leaves_one_player_ends_the_match() {
    ada_burns_herself_and_bea(
        |scenario| scenario.bystanders(&[CORA]),
        |play| assert_eq!((play.outs().len(), play.winner()), (2, Some(CORA))),
    );
}

#[test]
fn when_all_would_fall_at_once_the_last_keeps_1_health() {
    ada_burns_herself_and_bea(
        |scenario| scenario.witch(CORA, (1.0, 0.7), NORTH).with_health(1.0).rules("cursed_rest_health_per_s: 0"),
        |play| {
            assert_eq!((play.outs()[0].0, play.outs().len()), (CORA, 2));
            assert_eq!(play.me(play.winner().unwrap()).health, 1.0);
        },
    );
}

#[test]
fn a_death_in_her_last_tick_that_leaves_her_alone_saves_her_from_the_clock() {
    let scenario = Scenario::new().rules("friendly_fire: true").bystanders(&[CORA]).curse(CORA);
    scenario.witch(ADA, (0.0, 0.0), EAST).with_health(1.0).carrying(&[Item::ExplodingEgg]).play(|play| {
        let view = play.view(ADA);
        let rules = play.game.rules();
        let flight = Flight::launch(play.me(ADA).body.pose, 1.0, rules).path(view.surroundings(play.game.map(), rules));
        play.until_ticks_left(flight.count() as u32 - 1);
        play.throw(ADA, Item::ExplodingEgg, 1.0);
        assert_eq!((play.game.tick(), play.winner()), (3000 + witch_sim::ticks(85.0), Some(CORA)));
    });
}
