//! The real window under Xvfb, driven as a player would drive it.

use glam::Vec2;
use witch_net::protocol::ToServer;
use witch_sim::{Event, Gait, Seat, angle_between};

use crate::support::{
    maps,
    party::Party,
    process::{Process, Sandbox},
    screen::{Frame, Screen},
    wait_for,
};

fn is_beacon([red, green, blue]: [u32; 3]) -> bool {
    red > 200 && green < 40 && blue < 40
}

/// The first seat's robe.
fn is_violet([red, green, blue]: [u32; 3]) -> bool {
    blue > 130 && red > green + 25 && blue > red + 30
}

fn is_grass([red, green, blue]: [u32; 3]) -> bool {
    green > 35 && green > red + 10 && green > blue
}

fn is_grass_in_the_cone(pixel: [u32; 3]) -> bool {
    is_grass(pixel) && pixel[1] > 68
}

/// Whether the orange button of a menu is up.
fn offers_to_go_on(frame: &Frame) -> bool {
    frame.count(480..800, 270..540, |pixel| pixel == [0xff, 0xa2, 0x3c]) > 2000
}

#[test]
fn keys_and_mouse_move_her_and_strike_on_the_server_and_the_frame_shows_the_scene() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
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
    let mut party = Party::new(map, "first_intermission_s: 600", 2, 2);
    let window = screen.open(&sandbox, &format!("join {}", party.address()));

    party.until("her lobby", |_| offers_to_go_on(&screen.frame()));
    let other = party.join("Other");
    party.say(other, ToServer::Ready(true));
    screen.xdotool("key Return");
    party.until("the match", |party| party.server.game().is_some());

    screen.xdotool("mousemove 940 250");
    party.until("her to face east", |party| angle_between(party.on_server(0).body.pose.facing, 0.0).abs() < 0.15);
    party.until("grass, a beacon, her witch, and a cone to the east", |_| {
        let frame = screen.frame();
        frame.count(0..960, 0..540, is_grass) > 150_000
            && frame.count(300..560, 80..220, is_beacon) > 500
            && frame.count(360..500, 180..290, is_violet) > 200
            && frame.count(560..660, 220..280, is_grass_in_the_cone) > 5000
            && frame.count(150..250, 220..280, is_grass_in_the_cone) == 0
    });

    screen.xdotool("mousemove 20 250");
    party.until("a cone to the west that ends at the wall", |_| {
        let frame = screen.frame();
        frame.count(470..500, 235..260, is_grass_in_the_cone) > 600
            && frame.count(250..400, 220..280, is_grass_in_the_cone) == 0
            && frame.count(620..720, 220..280, is_grass_in_the_cone) == 0
    });

    let start = party.on_server(0).body.pose.at;
    screen.xdotool("keydown d");
    party.until("her to walk east", |party| (party.on_server(0).body.pose.at - start).dot(Vec2::X) > 2.0);
    screen.xdotool("keydown shift");
    party.until("her to run", |party| party.on_server(0).body.gait == Gait::Run);
    screen.xdotool("keyup shift keyup d click 1");
    party.until("her blow", |party| {
        party
            .server
            .game()
            .unwrap()
            .log()
            .iter()
            .any(|entry| matches!(entry.event, Event::Blow { player: Seat(0), .. }))
    });

    screen.xdotool("key Escape");
    party.until("the menu", |_| offers_to_go_on(&screen.frame()));
    party.server.close();
    party.until("the server to close", |party| party.server.is_closed());
    window.finish().succeeded();
}

#[test]
fn play_goes_through_a_match_to_its_result_and_plays_again() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    sandbox
        .write("quick.ron", "(first_intermission_s: 1, intermission_s: 1, survival_base_s: 1, survival_spread_s: 0)");
    let _game = screen.open(&sandbox, "play --players 3 --seed 1 --rules quick.ron --log log");
    let has_ended = |number: u32| {
        sandbox.log("log").iter().any(|line| line["event"] == "end" && line["match"] == number).then_some(())
    };

    wait_for("the first match to end", || has_ended(1));
    wait_for("the result screen", || offers_to_go_on(&screen.frame()).then_some(()));
    screen.xdotool("key Return");
    wait_for("the second match to end", || has_ended(2));
}

#[test]
fn with_no_display_it_says_so_and_names_the_commands_that_need_none() {
    let sandbox = Sandbox::new();
    for command in ["", "play"] {
        sandbox.run(command).failed_with("no display to open a window on; `server` and `simulate`");
    }
    let unreachable = Process::start(sandbox.command("play").env("WAYLAND_DISPLAY", sandbox.path("absent")));
    let finished = unreachable.finish();
    assert!(
        finished.code == Some(1)
            && finished.stderr.contains("cannot open a window")
            && !finished.stderr.contains("panicked"),
        "{finished:?}"
    );
}
