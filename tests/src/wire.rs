//! What intents and views become on the wire.

use glam::Vec2;
use witch_net::{Input, PlayerName, Presses, Snapshot, admission::resolve};
use witch_sim::{Intent, Pace};

use crate::support::{assert_near, scenario::*};

#[test]
fn a_press_happens_exactly_once_though_inputs_be_lost_repeated_or_late() {
    let (mut sent, mut answered) = (Presses::default(), Presses::default());
    for _ in 0..300 {
        let before = Input::pack(&Intent::default(), &mut sent);
        let _lost = Input::pack(&Intent { strike: true, ..Intent::default() }, &mut sent);
        let after = Input::pack(&Intent::default(), &mut sent);
        assert_eq!(
            [before, after, after, before, after].map(|input| input.unpack(&mut answered).strike),
            [false, true, false, false, false]
        );
    }
}

#[test]
fn an_intent_survives_packing_and_nan_does_not() {
    let round_trip = |intent| Input::pack(&intent, &mut Presses::default()).unpack(&mut Presses::default());
    let intent = round_trip(Intent {
        heading: Vec2::new(0.6, -0.8),
        pace: Pace::Run,
        face: Some(-2.0),
        drink: true,
        ..Intent::default()
    });
    assert!(intent.heading.abs_diff_eq(Vec2::new(0.6, -0.8), 0.005) && intent.pace == Pace::Run && intent.drink);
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
