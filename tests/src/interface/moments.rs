//! Fights, cutscenes, the showdown, pausing, and the way from the recap to the replay and back.

use witch_client::Start;
use witch_editor::Editor;
use witch_protocol::{lobby::LeaderCommand, messages::ToServer};
use witch_server::{Config, ServerThread};
use witch_sim::{Deed, Event, Item, Seat};

use super::*;

fn camera(game: &mut TestClient) -> Vec3 {
    let world = game.app.world_mut();
    let mut cameras = world.query::<(&Camera, &Transform)>();
    cameras.iter(world).find(|(camera, _)| camera.order == 0).unwrap().1.translation
}

#[test]
fn she_is_told_who_is_in_reach_and_whether_that_is_a_back() {
    let _machine = share_machine();
    for (bea_faces, shown, hidden) in [(EAST, "Her back!", "In reach"), (WEST, "In reach", "Her back!")] {
        let sandbox = Sandbox::new();
        let scene = Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (1.3, 0.0), bea_faces).bystanders(&[CORA]);
        let mut game = playing(&sandbox, &scene.curse(CORA).rules("first_intermission_s: 2"), standing);
        game.wait_for_words(shown);
        assert!(!game.interface().shows(hidden));
    }
}

#[test]
fn going_out_holds_on_her_body_and_shows_her_last_seconds_and_a_held_key_flies_nowhere() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene =
        Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(BEA, (-1.3, 0.0), EAST).wall((0.6, -3.0), (0.6, 3.0));
    let scene = scene.bystanders(&[CORA, DOT]).curse(BEA).rules("first_intermission_s: 3, blow_reach_m: 2.5");
    let stabs = |seat, tick| Intent { deed: (seat == Seat(1) && tick == 150).then_some(Deed::Strike), ..default() };
    let mut game = playing(&sandbox, &scene, stabs);
    game.hold(KeyCode::KeyD);
    game.wait_for_words("You are out");
    assert!(game.interface().shows("was backstabbed by the cursed") && !game.interface().shows("You are a ghost"));
    game.wait_for_words("Your last seconds");
    // She never saw who was behind her.
    game.frames(10);
    assert!(game.interface().shows("You") && !game.interface().shows("Hazel"));
    game.wait_for_words("You are a ghost");
    game.frames(60);
    assert!((camera(&mut game).x - MIDDLE.x).abs() < 1.0);
    game.release(KeyCode::KeyD);
    game.hold(KeyCode::KeyD);
    game.until("the camera to fly", |game| camera(game).x > MIDDLE.x + 5.0);
}

#[test]
fn an_innocent_is_told_of_the_scent_the_last_two_get_a_showdown_and_the_winner_a_close_up() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(BEA).curse(CORA);
    let rules = "first_intermission_s: 2, intermission_s: 9, survival_base_s: 10, survival_spread_s: 0";
    let mut game = playing(&sandbox, &scene.rules(rules), standing);
    game.wait_for_words("The Cursed One has the scent");
    game.wait_for_words("Showdown");
    let usual = camera(&mut game);
    game.wait_for_words("You win!");
    assert!(["Health", "The curse has lifted"].iter().all(|words| !game.interface().shows(words)));
    game.until("the camera to close in", |game| camera(game).y < usual.y / 1.8);
    assert_eq!(game.screen(), "Match");
}

#[test]
fn while_she_drinks_her_last_potion_she_is_not_told_to_find_one() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().witch(ADA, (0.0, 0.0), EAST).with_potions(1).witch(BEA, (1.2, 0.0), WEST).curse(BEA);
    let strikes = |seat, tick| Intent { deed: (seat == Seat(1) && tick == 90).then_some(Deed::Strike), ..default() };
    let mut game = playing(&sandbox, &scene.rules("first_intermission_s: 2"), strikes);
    game.wait_for_words("Drink a potion");
    game.hold(KeyCode::KeyQ);
    game.wait_for_words("Drinking");
    game.until("the bleeding to stop", |game| {
        assert!(!game.interface().shows("Find a potion"));
        !game.interface().shows("You bleed")
    });
}

#[test]
fn her_throw_is_in_the_air_before_the_server_has_heard_of_it_and_is_never_drawn_twice() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene =
        Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST).carrying(&[Item::SlimeEgg]).bystanders(&[BEA]);
    let mut game = playing(&sandbox, &scene, standing);
    let in_the_air = |game: &TestClient| witch_client::drawn_view(game.app.world()).unwrap().missiles.len();
    let is_thrown = |game: &mut TestClient| {
        game.party().server.game().unwrap().log().iter().any(|it| matches!(it.event, Event::Use { .. }))
    };
    game.point_at(Vec2::new(1100.0, 335.0));
    game.frames(30);
    game.pad("RightStickX=1 LeftTrigger2=1");
    game.pad_event("LeftTrigger2", 0.0);
    game.until("the egg", |game| in_the_air(game) == 1);
    assert!(!is_thrown(&mut game));
    game.until("it to land", |game| {
        assert!(in_the_air(game) <= 1);
        in_the_air(game) == 0
    });
    assert!(is_thrown(&mut game));
}

#[test]
fn a_match_against_bots_stops_behind_its_menu() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1);
    let start = Start::solo(ServerThread::spawn(config, |_| Ok(())).unwrap(), &"Ada".parse().unwrap()).unwrap();
    let mut game = TestClient::start(&sandbox, start, None, Editor::new(Some(&sandbox.path("data"))));
    let tick = |game: &TestClient| witch_client::drawn_view(game.app.world()).unwrap().tick;
    let network_tick = |game: &TestClient| game.app.world().resource::<lightyear::prelude::LocalTimeline>().tick().0;
    game.wait_for_words("Health");
    game.press(KeyCode::Escape);
    game.wait_for_words("The match is paused");
    let mut last_change = (0, 0);
    game.until("the match to stand still for a second", |game| {
        if tick(game) != last_change.0 {
            last_change = (tick(game), network_tick(game));
        }
        network_tick(game) > last_change.1 + 30
    });
    game.click("Back");
    game.until("it to go on", |game| tick(game) > last_change.0 + 10);
}

#[test]
fn nobody_can_stop_a_match_that_others_are_in_or_could_join() {
    let _machine = share_machine();
    for (can_pause, names, stops) in [(true, &[ADA][..], true), (true, &[ADA, BEA], false), (false, &[ADA], false)] {
        let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, names.len());
        let mut party = Party::serving(Config { can_pause, ..config });
        let guests = Vec::from_iter(names.iter().map(|name| party.join(name)));
        party.begin();
        party.say(guests[0], ToServer::Pause(true));
        let before = party.server.game().unwrap().tick();
        (0..120).for_each(|_| party.update());
        assert_eq!(party.server.game().unwrap().tick() < before + 20, stops, "{can_pause} {names:?}");
    }
}

#[test]
fn the_recap_names_the_killer_has_chat_and_opens_the_replay_at_a_round_and_comes_back_whatever_the_next_map() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let field = maps::tiny("Spawn(points: [(0, -14), (0, 14), (14, 0)])");
    let short = "first_intermission_s: 1, intermission_s: 1, survival_base_s: 3, survival_spread_s: 0";
    let mut party = Party::new(field, short, 3, 2);
    let bea = party.join(BEA);
    let mut game = TestClient::joining(&sandbox, party);
    game.party().say(bea, ToServer::Ready(true));
    game.click("Ready");
    game.wait_for_screen("Recap");
    assert!(game.interface().shows("Killed by"));
    game.click("field");
    game.type_text("gg");
    game.press(KeyCode::Enter);
    game.until_party("Bea to hear", |party| party.session(bea).chat.iter().any(|entry| entry.to_string() == "gg"));

    game.click("Round 2");
    game.click("Watch this round");
    game.wait_for_screen("Review");
    assert_eq!(witch_client::drawn_view(game.app.world()).unwrap().public.round, 2);
    let map = |game: &TestClient| {
        game.app.world().get_resource::<witch_net::client::Stage>().map(|it| it.map.name().to_owned())
    };
    game.party().say(bea, ToServer::LeaderCommand(LeaderCommand::Map("small".into())));
    game.until_party("the next map", |party| party.stage(bea).is_some_and(|stage| stage.map.name() == "small"));
    game.frames(30);
    assert_eq!(map(&game).unwrap(), "tiny");
    game.click("Back to the recap");
    game.wait_for_screen("Recap");
    game.until("the next map", |game| map(game).is_some_and(|name| name == "small"));

    // A countdown calls her back, and she plays.
    game.click("Watch this round");
    game.wait_for_screen("Review");
    game.party().say(bea, ToServer::LeaderCommand(LeaderCommand::CountDown(true)));
    game.wait_for_words("The match starts in");
    game.wait_for_words("Health");
    assert_eq!(map(&game).unwrap(), "small");
    assert_eq!(std::fs::read_dir(sandbox.path("data/replays")).unwrap().count(), 1);
}

#[test]
fn a_gamepad_does_nothing_while_the_window_lacks_the_focus() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game =
        playing(&sandbox, &Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]), standing);
    let focus = |game: &mut TestClient, has_it| {
        let world = game.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().focused = has_it;
    };
    focus(&mut game, false);
    game.pad("Start LeftStickX=1");
    game.frames(30);
    assert_eq!((game.screen().as_str(), game.party().on_server(0).body.pose.at), ("Match", MIDDLE));
    focus(&mut game, true);
    game.until_party("her to walk", |party| party.on_server(0).body.pose.at.x > MIDDLE.x + 1.0);
}
