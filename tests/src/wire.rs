//! What intents and views become on the wire.

use glam::Vec2;
use witch_net::{carrier::direct::resolve, client::LastSeen};
use witch_protocol::{Input, ItemChanges, PlayerName, Presses, Snapshot};
use witch_sim::{ChatLine, Deed, Gait, Intent, Item, Loot, Pace, Viewer};

use crate::support::{assert_near, scenario::*};

#[test]
fn a_press_happens_exactly_once_though_inputs_be_lost_repeated_or_late() {
    let mut sent = Input::default();
    let mut handled_presses = Presses::default();
    for _ in 0..300 {
        let before = sent.next(&Intent::default(), 0);
        let lost = before.next(&Intent::to(Deed::Strike), 0);
        sent = lost.next(&Intent::default(), 0);
        assert_eq!(
            [before, sent, sent, before, sent]
                .map(|input| input.unpack(&mut handled_presses).deed == Some(Deed::Strike)),
            [false, true, false, false, false]
        );
    }
}

#[test]
fn a_deed_that_comes_in_a_later_input_says_how_late_it_is() {
    for meant_for in [7, 254, 70_000] {
        let pressed = Input::default().next(&Intent::to(Deed::Strike), meant_for);
        let later = pressed.next(&Intent::default(), meant_for + 5);
        assert_eq!(pressed.ticks_late(meant_for), 0);
        assert_eq!(later.ticks_late(meant_for + 5), 5);
        assert_eq!(pressed.ticks_late(meant_for - 2), 0, "an early deed is not late");
    }
}

#[test]
fn an_intent_survives_packing_and_nan_does_not() {
    let round_trip = |intent| Input::default().next(&intent, 0).unpack(&mut Presses::default());
    let intent = round_trip(Intent {
        heading: Vec2::new(0.6, -0.8),
        pace: Pace::Run,
        face: Some(-2.0),
        deed: Some(Deed::throw(3, 7.25)),
        ..Intent::default()
    });
    assert!(intent.heading.abs_diff_eq(Vec2::new(0.6, -0.8), 0.005) && intent.pace == Pace::Run);
    assert_eq!(intent.deed, Some(Deed::Use { slot: 3, distance_cm: 725 }));
    assert_near(intent.face.unwrap(), -2.0, 0.001);
    let nonsense = round_trip(Intent { heading: Vec2::NAN, face: Some(f32::NAN), ..Intent::default() });
    assert_eq!((nonsense.heading, nonsense.face), (Vec2::ZERO, Some(0.0)));
}

#[test]
fn others_are_shown_between_two_snapshots() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (5.0, 0.0), EAST).play(|play| {
        let first = Snapshot::of(&play.view(ADA), 1, 0, false);
        play.go(BEA, Pace::Walk, EAST);
        play.ticks(2);
        let view = first.view(&Snapshot::of(&play.view(ADA), 1, 2, false), 0.25, Some(play.me(ADA).body)).unwrap();
        assert_near(view.witches[0].pose.at.x - view.me.unwrap().body.pose.at.x, 5.05, 0.01);
    });
}

#[test]
fn every_gait_crouch_and_light_of_a_witch_in_sight_survives_the_wire_and_her_facing_is_within_a_degree() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (5.0, 0.0), EAST).play(|play| {
        let mut view = play.view(ADA);
        for (gait, facing) in
            [(Gait::Still, 0.0), (Gait::Sneak, -0.005), (Gait::Walk, 3.1), (Gait::Run, -3.1), (Gait::Thrown, 1.0)]
        {
            for (crouching, lit) in [(false, false), (false, true), (true, false), (true, true)] {
                let witch = &mut view.witches[0];
                (witch.gait, witch.crouching, witch.lit, witch.pose.facing) = (gait, crouching, lit, facing);
                let seen = Snapshot::of(&view, 1, 0, false).witches().next().unwrap();
                assert_eq!((seen.gait, seen.crouching, seen.lit), (gait, crouching, lit));
                assert_near(
                    Vec2::from_angle(seen.pose.facing).angle_to(Vec2::from_angle(facing)),
                    0.0,
                    1_f32.to_radians(),
                );
            }
        }
    });
}

#[test]
fn an_address_may_leave_out_its_port() {
    let forms = [
        ("127.0.0.1", "127.0.0.1:7913"),
        ("127.0.0.1:80", "127.0.0.1:80"),
        ("::1", "[::1]:7913"),
        ("[::1]", "[::1]:7913"),
        ("[::1]:80", "[::1]:80"),
    ];
    for (typed, meant) in forms {
        assert_eq!(resolve(typed).unwrap(), [meant.parse().unwrap()]);
    }
}

#[test]
fn a_name_is_up_to_24_characters_of_any_script_with_no_controls() {
    let longest: PlayerName = "魔".repeat(24).parse().unwrap();
    assert_eq!(longest.numbered(12).as_str(), "魔".repeat(21) + " 12");
    for bad in ["", "  ", "a\x1b[2J", &"a".repeat(25)] {
        assert!(bad.parse::<PlayerName>().is_err());
    }
}

#[test]
fn a_chat_line_is_up_to_200_characters_with_no_controls_however_it_arrives() {
    let arrives = |text: &str| serde_json::from_value::<ChatLine>(text.into()).is_ok();
    assert!(arrives(&"魔".repeat(200)));
    assert!(["", " ", "a\x1b[2J", "a\nb", &"a".repeat(201)].into_iter().all(|bad| !arrives(bad)));
}

#[test]
fn item_changes_rebuild_the_items_in_view_even_when_two_are_alike() {
    let [rock, egg] = [Item::Rock, Item::SlimeEgg].map(|item| Loot { at: Vec2::ONE.into(), item, lit: false });
    let mut rebuilt = Vec::new();
    for items in [vec![rock], vec![rock, rock, egg], vec![rock, egg], vec![], vec![egg]] {
        ItemChanges::between(&rebuilt, &items).apply(&mut rebuilt);
        assert_eq!(rebuilt, items);
    }
}

#[test]
fn one_who_teleports_is_not_shown_on_her_way() {
    let scenario =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (3.0, 0.0), EAST).carrying(&[Item::TeleportRune]);
    scenario.play(|play| {
        play.throw(BEA, Item::TeleportRune, 10.0);
        play.until(2.0, |play| play.me(BEA).body.is_about_to_teleport());
        let before = Snapshot::of(&play.view(ADA), 1, 0, false);
        play.ticks(1);
        let view = before.view(&Snapshot::of(&play.view(ADA), 1, 1, false), 0.5, Some(play.me(ADA).body)).unwrap();
        assert_eq!((view.witches[0].pose.at - MIDDLE, play.at(BEA)), (Vec2::new(3.0, 0.0), Vec2::new(13.0, 0.0)));
    });
}

#[test]
fn a_ghost_is_sent_only_the_doors_that_are_open_and_sees_them_shut_again() {
    Scenario::new().door(0.0).door(9.0).witch(ADA, (-1.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        let mut known = LastSeen::default();
        for opens in [true, false] {
            play.act(ADA, Deed::Door);
            play.wait(1.0);
            let snapshot = Snapshot::of(&play.game.view(Viewer::Everything), 1, 0, false);
            known.see(&snapshot.view(&snapshot, 0.0, None).unwrap());
            assert_eq!((snapshot.details.fixtures.doors.len(), known.is_open(0)), (opens.into(), opens));
        }
    });
}
