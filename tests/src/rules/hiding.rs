//! Hiding spots, the ring that grows, and light that shows players up.

use witch_sim::{BlowResult, Deed, Item, Margin, Pace, Viewer, ticks};

use super::*;

/// Ada has crouched in a hiding spot at the middle, and Bea looks at it from `bea_at`.
fn ada_hides(bea_at: f32, script: impl Fn(&mut Play)) {
    let spot = Scenario::new()
        .object("HidingSpot(at: (0, 0)), Door(at: (0, 1.5))")
        .witch(ADA, (0.0, 0.0), NORTH)
        .carrying(&Item::ALL);
    spot.witch(BEA, (bea_at, 0.0), WEST).carrying(&[Item::Rock]).bystanders(&[CORA]).curse(CORA).play(|play| {
        assert!(play.sees(BEA, ADA));
        play.go(ADA, Pace::Sneak, glam::Vec2::ZERO);
        play.ticks(1);
        assert!(play.me(ADA).hidden && !play.sees(BEA, ADA));
        script(play);
    });
}

#[test]
fn crouching_in_a_hiding_spot_hides_her_even_in_the_ring_and_from_the_wire_but_not_from_ghosts() {
    ada_hides(1.0, |play| {
        assert_eq!(play.game.view(Viewer::Seat(play.seat(BEA), Margin::WIRE)).witches, []);
        assert_eq!(play.game.view(Viewer::Everything).witches.len(), 3);
        play.face(ADA, EAST);
        play.wait(1.0);
        assert!(play.sees(ADA, BEA) && !play.sees(BEA, ADA));
    });
}

#[test]
fn she_is_seen_when_she_stands_or_creeps_out() {
    ada_hides(5.0, |play| {
        play.stop(ADA);
        play.ticks(1);
        assert!(play.sees(BEA, ADA));
        play.go(ADA, Pace::Sneak, NORTH);
        play.wait(0.5);
        assert!(!play.sees(BEA, ADA));
        play.wait(0.3);
        assert!(play.sees(BEA, ADA));
    });
}

#[test]
fn a_touch_shows_her_up() {
    ada_hides(3.0, |play| {
        play.go(BEA, Pace::Walk, WEST);
        play.until(2.0, |play| play.sees(BEA, ADA));
        assert!((0.59..0.71).contains(&play.at(BEA).distance(play.at(ADA))));
    });
}

#[test]
fn any_act_shows_her_up_and_she_can_hide_again_2_s_after_it() {
    for deed in [Deed::Strike, Deed::Drink, Deed::throw(1, 9.0), Deed::Drop { slot: 2 }, Deed::Door] {
        ada_hides(5.0, |play| {
            play.act(ADA, deed);
            play.ticks(1);
            play.until(2.0, |play| play.me(ADA).body.action == witch_sim::Action::Idle);
            play.ticks(ticks(2.0) - 2);
            assert!(play.sees(BEA, ADA), "{deed:?}");
            play.ticks(2);
            assert!(!play.sees(BEA, ADA), "{deed:?}");
        });
    }
}

#[test]
fn a_blind_blow_or_a_rock_finds_her() {
    ada_hides(1.5, |play| {
        play.land_blows(&[BEA]);
        assert!(play.results() == [BlowResult::Backlash] && play.sees(BEA, ADA));
    });
    ada_hides(5.0, |play| {
        play.throw(BEA, Item::Rock, 5.0);
        assert!(play.sees(BEA, ADA));
    });
}

#[test]
fn after_5_s_of_crouching_the_ring_grows_to_5_m_until_she_stands() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (-4.9, 0.0), EAST).witch(CORA, (0.0, 5.1), EAST).play(
        |play| {
            play.go(ADA, Pace::Sneak, glam::Vec2::ZERO);
            play.wait(5.0);
            assert!(!play.sees(ADA, BEA));
            play.ticks(1);
            assert!(play.sees(ADA, BEA) && !play.sees(ADA, CORA));
            play.stop(ADA);
            play.ticks(1);
            assert!(!play.sees(ADA, BEA));
        },
    );
}

#[test]
fn a_lamp_shows_players_and_items_from_20_m_all_round_given_a_clear_line() {
    let seen = |scenario: Scenario, lamp: f32, at: f32| {
        let lit = scenario.object(&format!(r#"Prop(name: "lamp", at: ({lamp}, 0))"#)).item(Item::Rock, (at, 0.0));
        let view = lit.witch(ADA, (0.0, 0.0), EAST).witch(BEA, (at, 0.0), EAST).begin().view(ADA);
        assert_eq!(view.items.len(), view.witches.len());
        !view.witches.is_empty()
    };
    assert!(
        seen(Scenario::new(), -19.0, -19.9)
            && seen(Scenario::new(), 19.0, 19.9)
            && !seen(Scenario::new(), -19.0, -20.1)
    );
    assert!(seen(Scenario::new(), -10.0, -7.1) && !seen(Scenario::new(), -10.0, -6.9));
    assert!(!seen(Scenario::new().wall((-4.0, -1.0), (-4.0, 1.0)), -10.0, -8.0), "a wall hides her");
    assert!(!seen(Scenario::new().wall((-9.0, -1.0), (-9.0, 1.0)), -10.0, -8.0), "a wall shades her");
}

#[test]
fn a_fire_shows_players_up_while_it_burns_and_the_client_keeps_them_though_it_cannot_see_the_fire() {
    let behind_her = Scenario::new().witch(ADA, (0.0, 0.0), EAST).wall((-3.0, 0.5), (-3.0, 9.0));
    behind_her.witch(BEA, (-15.0, 0.0), SOUTH).carrying(&[Item::ExplodingEgg]).play(|play| {
        assert!(!play.sees(ADA, BEA));
        play.throw(BEA, Item::ExplodingEgg, 4.5);
        let mut view = play.game.view(Viewer::Seat(play.seat(ADA), Margin::WIRE));
        view.clip(play.game.map(), play.game.rules());
        assert_eq!((view.witches.len(), view.fixtures.spells.len()), (1, 0));
        play.wait(3.0);
        assert!(!play.sees(ADA, BEA));
    });
}

#[test]
fn the_scent_finds_one_who_is_hidden() {
    ada_hides(5.0, |play| {
        play.until_ticks_left(100);
        assert!(
            play.me(ADA).hidden
                && glam::Vec2::from_angle(play.me(CORA).scent.unwrap()).abs_diff_eq((EAST + NORTH).normalize(), 0.01)
        );
    });
}
