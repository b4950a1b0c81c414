//! The editor's picking and playtests.

use witch_client::Start;
use witch_draft::Draft;
use witch_editor::Editor;
use witch_net::client::Session;
use witch_server::ServerThread;

use super::*;

const FILE: &str = "data/maps/blocks/own.ron";

fn editing(sandbox: &Sandbox, objects: &str) -> TestClient {
    sandbox.write(FILE, &format!("(biome: Forest, objects: [{objects}])"));
    let mut editor = Editor::new(Some(&sandbox.path("data")));
    editor.open(sandbox.path(FILE).to_str().unwrap()).unwrap();
    let mut game = TestClient::start(sandbox, Start::Editor, None, editor);
    game.wait_for_words("Playtest");
    game
}

/// Where a point of the block is in the window, once the camera has stopped.
fn on_screen(game: &mut TestClient, point: Vec3) -> Vec2 {
    let mut place = None;
    game.until("the camera to rest", |game| {
        let world = game.app.world_mut();
        let mut cameras = world.query::<(&Camera, &GlobalTransform)>();
        let (camera, pose) = cameras.iter(world).find(|(camera, _)| camera.is_active).unwrap();
        let last = place;
        place = camera.world_to_viewport(pose, point + Vec3::new(MIDDLE.x, 0.0, MIDDLE.y)).ok();
        place.is_some() && place == last
    });
    place.unwrap()
}

#[test]
fn a_click_takes_the_prop_whose_surface_is_under_it_and_goes_through_an_arch() {
    let _machine = share_machine();
    let part = |x, y, size| format!(r##"(shape: Box, at: ({x}, {y}, 0), size: {size}, colour: "#888888")"##);
    let arch = [part(-5, 0, "(1, 9, 1)"), part(5, 0, "(1, 9, 1)"), part(0, 9, "(11, 1, 1)")].join(", ");
    // The second is behind the arch, and shows through it.
    for (target, left) in [(Vec3::new(0.0, 9.5, 0.0), "cube"), (Vec3::new(0.0, 1.0, -3.0), "arch")] {
        let sandbox = Sandbox::new();
        sandbox.write("data/maps/props/arch.ron", &format!("(parts: [{arch}])"));
        sandbox.write("data/maps/props/cube.ron", &format!("(parts: [{}])", part(0, 0, "(2, 2, 2)")));
        let mut game = editing(&sandbox, r#"Prop(name: "arch", at: (0, 0)), Prop(name: "cube", at: (0, -3))"#);
        let place = on_screen(&mut game, target);
        game.click_at(place);
        game.press(KeyCode::Delete);
        game.click("File");
        game.click("Save");
        let content = Draft::open_file(&sandbox.path(FILE)).unwrap().content;
        assert_eq!(Vec::from_iter(content.objects().iter().map(|object| object.prop())), [Some(left)]);
    }
}

#[test]
fn the_tools_have_the_names_that_the_manual_gives_them() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let game = editing(&sandbox, "");
    for tool in ["Select", "Prop", "Paint"] {
        assert!(game.interface().widget(tool).is_some(), "there is no {tool}");
    }
}

#[test]
fn a_playtest_that_is_left_early_earns_nothing() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = editing(&sandbox, "");
    game.click("Playtest");
    game.wait_for_screen("Match");
    game.hold(KeyCode::KeyW);
    game.until("the server to count the player's time", |game| {
        game.app.world().resource::<Session>().playing.as_ref().unwrap().stats.seconds_alive > 0
    });
    game.press(KeyCode::F5);
    assert_eq!(game.screen(), "Editor");
    drop(game);
    assert_eq!(saved_profile(&sandbox), default());
}

#[test]
fn a_whole_match_earns_a_reward_and_keeps_a_replay_unless_it_is_a_playtest() {
    let _machine = share_machine();
    let begins = [Start::solo, Start::playtest];
    let [solo, playtest] = begins.map(|begin| {
        let sandbox = Sandbox::new();
        let rules = "first_intermission_s: 4, survival_base_s: 0.5, survival_spread_s: 0";
        let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), rules, 2, 1);
        let start = begin(ServerThread::spawn(config, |_| Ok(())).unwrap(), &"Ada".parse().unwrap()).unwrap();
        let mut game = TestClient::start(&sandbox, start, None, Editor::new(Some(&sandbox.path("data"))));
        game.hold(KeyCode::KeyC);
        game.until("the replay", |game| game.interface().widget("Watch this round").is_some());
        drop(game);
        let replays = std::fs::read_dir(sandbox.path("data/replays")).map_or(0, Iterator::count);
        (saved_profile(&sandbox).experience > 0, replays)
    });
    assert_eq!([solo, playtest], [(true, 1), (false, 0)]);
}
