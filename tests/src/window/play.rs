//! A match, by keys and mouse.

use glam::Vec2;
use witch_protocol::messages::ToServer;
use witch_sim::{Event, Gait, Intent, Item, Notice, Phrase, Seat, Speech, SpellKind, Viewer, angle_between};

use super::*;
use crate::support::{maps, scenario::*};

#[test]
fn keys_and_mouse_move_her_and_strike_on_the_server_and_the_frame_shows_the_scene() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    // Wherever she spawns, there is a beacon to her north and a wall to her west.
    let around = |y: i32| {
        format!(
            r#"Prop(name: "beacon", at: (0, {})), Wall(prop: "wall", along: [(-3, {}), (-3, {})])"#,
            y - 5,
            y - 7,
            y + 7
        )
    };
    let map = maps::tiny(&format!("Spawn(points: [(0, -14), (0, 14)]), {}, {}", around(-14), around(14)));
    let mut party = Party::listening(Party::config(map, "first_intermission_s: 600", 2, 2));
    let window = join(&display, &sandbox, &mut party);
    let other = party.join("Other");
    party.say(other, ToServer::Ready(true));
    display.xdotool("key Return");
    party.until("the match", |party| party.server.game().is_some());

    display.xdotool("mousemove 940 250");
    party.until("her to face east", |party| angle_between(party.on_server(0).body.pose.facing, 0.0).abs() < 0.15);
    party.until("grass, a beacon, her witch, and a cone to the east", |_| {
        let frame = display.frame();
        frame.count(0..960, 0..540, is_grass) > 150_000
            && frame.count(300..560, 80..220, is_beacon) > 500
            && frame.count(360..500, 180..290, is_violet) > 200
            && frame.count(560..660, 220..280, is_grass_in_the_cone) > 5000
            && frame.count(150..250, 220..280, is_grass_in_the_cone) < FIREFLIES
    });

    display.xdotool("mousemove 20 250");
    party.until("a cone to the west that ends at the wall", |_| {
        let frame = display.frame();
        frame.count(470..500, 235..260, is_grass_in_the_cone) > 600
            && frame.count(250..400, 220..280, is_grass_in_the_cone) < FIREFLIES
            && frame.count(620..720, 220..280, is_grass_in_the_cone) < FIREFLIES
    });

    let start = party.on_server(0).body.pose.at;
    display.xdotool("keydown d");
    party.until("her to walk east", |party| (party.on_server(0).body.pose.at - start).dot(Vec2::X) > 2.0);
    display.xdotool("keydown shift");
    party.until("her to run", |party| party.on_server(0).body.gait == Gait::Run);
    display.xdotool("keyup shift keyup d click 1");
    party.until("her blow", |party| {
        party
            .server
            .game()
            .unwrap()
            .log()
            .iter()
            .any(|entry| matches!(entry.event, Event::Blow { player: Seat(0), .. }))
    });

    display.xdotool("key Escape");
    party.until("the menu", |_| offers_to_go_on(&display.frame()));
    party.server.close();
    party.until("the server to close", |party| party.server.is_closed());
    wait_for_menu(&display, &window, "Error", || {});
    assert!(window.read("stderr").contains("The server has closed"));
}

#[test]
fn keys_and_mouse_throw_drop_hide_talk_and_work_a_door_and_the_frame_shows_what_she_senses() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    let place =
        Scenario::new().ground("Snow").door(1.5).object(r#"HidingSpot(at: (0, 0)), Prop(name: "lamp", at: (-9, -5))"#);
    let ada =
        place.rules("first_intermission_s: 600").witch(ADA, (0.0, 0.0), NORTH).carrying(&[Item::Rock, Item::SlimeEgg]);
    // Bea stands by the lamp, and Cora paces behind the door.
    let paces = |seat, tick| match seat {
        Seat(2) => Intent { heading: if tick % 120 < 60 { SOUTH } else { NORTH }, ..Intent::default() },
        _ => Intent::default(),
    };
    let mut party =
        Party::listening(Party::script(&ada.witch(BEA, (-8.0, -4.0), SOUTH).witch(CORA, (4.0, -3.0), SOUTH), 2, paces));
    let _window = join(&display, &sandbox, &mut party);
    let bea = party.join(BEA);
    party.say(bea, ToServer::Ready(true));
    display.xdotool("mousemove 940 250 key Return");
    party.until("the match", |party| party.server.game().is_some());
    let fixtures = |party: &Party| party.server.game().unwrap().view(Viewer::Everything).fixtures;
    let shows =
        |columns, rows, least, passes: fn([u32; 3]) -> bool| display.frame().count(columns, rows, passes) >= least;

    party.until("her to face east", |party| party.on_server(0).body.pose.forward().x > 0.99);
    party.until("Bea behind her, by the lamp", |_| {
        shows(150..300, 100..220, 100, |[red, green, blue]| red > 200 && green < 130 && blue < 110)
    });
    party.until("a ring behind the door", |_| {
        shows(490..600, 150..330, 30, |pixel| pixel.iter().all(|&part| part > 225))
    });
    let is_footprint = |[red, green, blue]: [u32; 3]| (30..70).contains(&red) && green > red && blue < red + 25;
    display.xdotool("key e");
    party.until("the door to open", |party| fixtures(party).doors[0].open);
    party.until("footprints beyond it", |_| shows(505..545, 190..310, 150, is_footprint));

    display.xdotool("key 2 mousemove 250 330 mousedown 3");
    party.until("her to turn", |party| party.on_server(0).body.pose.forward().x < -0.7);
    party.until("her aim", |_| shows(150..500, 200..420, 300, |pixel| pixel == [0xa8, 0xf0, 0x38]));
    display.xdotool("mouseup 3");
    party.until("the slime", |party| fixtures(party).spells.iter().any(|spell| spell.kind == SpellKind::Slime));
    party.until("the slime to show", |_| {
        shows(150..500, 200..420, 8000, |[red, green, blue]| green > red + 30 && green > blue + 40)
    });
    display.xdotool("key 1 key g");
    party.until("her to drop the rock", |party| party.on_server(0).body.inventory.items().count() == 0);

    let has_heard = |party: &Party, speech: Speech| {
        let mut notices = party.notices(bea).into_values().flatten();
        notices.any(|notice| matches!(notice, Notice::Said(said) if said.speech == speech))
    };
    display.xdotool("keydown ctrl");
    party.until("her to hide", |party| party.on_server(0).hidden);
    display.xdotool("key Return");
    party.until("the chat box", |_| {
        shows(10..290, 410..450, 1500, |[red, _, blue]| (30..60).contains(&red) && blue > 65 && blue < 90)
    });
    display.xdotool("keyup ctrl type wasd");
    display.xdotool("key Return");
    party.until("her line", |party| has_heard(party, Speech::Line("wasd".parse().unwrap())));
    assert!(party.on_server(0).hidden && party.on_server(0).body.pose.at == MIDDLE);

    let is_orange = |pixel| pixel == [0xff, 0xa2, 0x3c];
    display.xdotool("mousemove 700 200 keydown v");
    party.until("the wheel", |_| shows(670..730, 110..160, 1500, |pixel| pixel == [0x14, 0x0c, 0x28]));
    display.xdotool("mousemove 620 175");
    party.until("a phrase to light up", |_| shows(570..660, 130..210, 1500, is_orange));
    display.xdotool("keyup v");
    party.until("her phrase", |party| has_heard(party, Speech::Phrase(Phrase::FollowMe)));

    display.xdotool("key Tab");
    party.until("the notebook", |_| {
        shows(310..650, 240..380, 35_000, |[red, green, blue]| red < 55 && green < 35 && blue < 100)
    });
    display.xdotool("mousemove 555 339 sleep 0.3 click 1");
    display.xdotool("key e");
    party.until("the door to shut", |party| !fixtures(party).doors[0].open);
    party.until("her mark", |_| shows(510..590, 320..350, 300, is_orange));
    assert!(party.server.game().unwrap().log().iter().all(|entry| !matches!(entry.event, Event::Blow { .. })));
}

#[test]
fn play_goes_through_a_match_to_its_result_and_plays_again() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    sandbox
        .write("quick.ron", "(first_intermission_s: 5, intermission_s: 1, survival_base_s: 1, survival_spread_s: 0)");
    let _game = display.open(&sandbox, "play --players 3 --seed 1 --rules quick.ron --log log");
    let has_ended = |number: u32| {
        sandbox.log("log").iter().any(|line| line["event"] == "end" && line["match"] == number).then_some(())
    };

    wait_for("the first match to end", || has_ended(1));
    wait_for("the result screen", || offers_to_go_on(&display.frame()).then_some(()));
    display.xdotool("key Return");
    let is_playing = |frame: &Frame| frame.count(20..200, 480..505, |[red, green, _]| red > 150 && green < 70) > 1500;
    let frame = wait_for("the second match", || {
        Some(display.frame()).filter(|frame| is_playing(frame) && !offers_to_go_on(frame))
    });
    let is_feed =
        |pixel: [u32; 3]| pixel.into_iter().zip([0xff, 0xa2, 0x3c]).all(|(part, orange)| part.abs_diff(orange) < 4);
    assert!(frame.count(790..950, 72..92, is_feed) < 5, "the feed is the last match's");
    wait_for("the second match to end", || has_ended(2));
}
