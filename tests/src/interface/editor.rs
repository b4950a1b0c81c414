//! The editor's picking, tools, workshop and playtests.

use witch_client::Start;
use witch_draft::Draft;
use witch_editor::Editor;
use witch_map::format::{Object, Zone};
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

fn click_ground(game: &mut TestClient, east: f32, south: f32) {
    let place = on_screen(game, Vec3::new(east, 0.0, south));
    game.click_at(place);
}

fn drag_ground(game: &mut TestClient, from: (f32, f32), to: (f32, f32)) {
    let [from, to] = [from, to].map(|(east, south)| on_screen(game, Vec3::new(east, 0.0, south)));
    game.drag(from, to);
}

fn saved(game: &mut TestClient, sandbox: &Sandbox) -> Vec<Object> {
    game.click("Save");
    Draft::open_file(&sandbox.path(FILE)).unwrap().content.objects().to_vec()
}

#[test]
fn paint_leaves_sown_props_standing_and_each_brush_makes_the_size_that_it_says() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game =
        editing(&sandbox, r#"Scatter(prop: "builtin:pine", zone: Rect(at: (0, 0), size: (20, 2)), count: 4)"#);
    let trees = || {
        Vec::from_iter(
            witch_map::load(sandbox.path(FILE).to_str().unwrap(), None)
                .unwrap()
                .map
                .contents()
                .props
                .iter()
                .map(|placed| placed.at),
        )
    };
    let before = trees();
    game.click("Paint");
    game.wait_for_words("3.0");
    drag_ground(&mut game, (-12.0, 0.0), (12.0, 0.0));
    assert!(matches!(saved(&mut game, &sandbox)[1], Object::Path { width: 3.0, .. }));
    assert!(before.len() == 4 && trees() == before);
    for brush in ["Sow", "Raise"] {
        game.click(brush);
        game.wait_for_words("9.0");
        click_ground(&mut game, 0.0, 14.0);
    }
    let made = saved(&mut game, &sandbox);
    assert!(
        matches!(
            made[2..],
            [Object::Scatter { zone: Zone::Circle { radius: 4.5, .. }, .. }, Object::Hill { radius: 4.5, .. }]
        ),
        "{made:?}"
    );
}

#[test]
fn every_tool_takes_the_prop_just_picked_and_each_shelf_has_its_own_search() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = editing(&sandbox, "");
    game.click("battlement");
    game.click("Wall");
    for east in [-9.0, 0.0, 0.0] {
        click_ground(&mut game, east, 12.0);
    }
    game.click("fence");
    game.click("Scatter");
    drag_ground(&mut game, (-9.0, -9.0), (9.0, 0.0));
    assert_eq!(
        Vec::from_iter(saved(&mut game, &sandbox).iter().map(Object::prop)),
        [Some("builtin:battlement"), Some("builtin:fence")]
    );

    let search = game.interface().widget_beside("×", "Search").unwrap() - Vec2::X * 60.0;
    game.click_at(search);
    game.type_text("zzz");
    game.wait_for_words("Nothing matches.");
    game.click("Hiding");
    game.wait_for_words("bush");
}

#[test]
fn a_house_is_traced_given_a_second_door_grouped_and_locked() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = editing(&sandbox, "");
    game.click("House");
    for (east, south) in [(-8.0, -4.0), (8.0, -4.0), (8.0, 2.0), (-2.0, 2.0), (-2.0, 12.0), (-8.0, 12.0), (-8.0, -4.0)]
    {
        click_ground(&mut game, east, south);
    }
    game.click("Door");
    click_ground(&mut game, -1.5, 9.0);
    game.click("Select");
    game.click("Lock");
    drag_ground(&mut game, (-14.0, -10.0), (14.0, 18.0));
    game.press(KeyCode::Delete);
    let made = saved(&mut game, &sandbox);
    let [Object::House { outline, doors, group: Some(_), .. }] = &made[..] else { panic!("{made:?}") };
    assert_eq!((outline.0.len(), &doors[..]), (6, &[Vec2::new(3.0, 2.0), Vec2::new(-2.0, 9.0)][..]));
}

#[test]
fn a_dropped_model_is_changed_in_the_workshop_and_saved_with_the_block_that_uses_it() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = editing(&sandbox, "");
    game.drop_file(std::path::Path::new(maps::MILL));
    game.wait_for_words("Imported, with changes");
    game.click("OK");
    let [from, to] = [0.0, 2.0].map(|east| on_screen(&mut game, Vec3::new(east, 4.5, 0.0)));
    game.drag(from, to);
    game.click("Mirror east to west");
    game.click("Block own");
    game.click("Prop");
    click_ground(&mut game, 3.0, 3.0);
    assert_eq!(saved(&mut game, &sandbox), [Object::placed("mill", Vec2::splat(3.0))]);
    let prop = Draft::open_file(&sandbox.path("data/maps/props/mill.ron")).unwrap().content;
    let easts = Vec::from_iter(prop.parts().iter().map(|part| part.at.x));
    assert!((easts[0] + 2.0).abs() < 0.3 && easts[1..] == [0.0; 3], "{easts:?}");
}

#[test]
fn unsaved_work_gives_up_its_name_to_a_friends_block_and_is_not_saved_over_it() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write(
        "gift.ron",
        r#"(name: "gift", map: (rows: [[(block: "my_block")]]), blocks: {"my_block": (biome: Snow)}, props: {})"#,
    );
    let mut game = editing(&sandbox, "");
    game.click("+");
    game.click("crossroads block");
    game.drop_file(&sandbox.path("gift.ron"));
    game.click("OK");
    game.click("Save");
    game.wait_for_words("Block my_block_2");
    assert_eq!(Draft::open("my_block", &sandbox.path("data/maps")).unwrap().content.objects(), []);
}

#[test]
fn a_guest_keeps_the_map_that_she_has_played_and_opens_it_as_a_copy() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut pack = maps::tiny(r#"Spawn(points: [(0, -14), (0, 14)]), Prop(name: "beacon", at: (9, 9))"#).pack().clone();
    pack.name = "isle".into();
    pack.props.insert(
        "beacon".into(),
        witch_import::import(std::path::Path::new(maps::MILL), witch_import::Size::Scale(1.0)).unwrap().prop,
    );
    let rules = "first_intermission_s: 1, survival_base_s: 0.5, survival_spread_s: 0";
    let mut game =
        TestClient::joining(&sandbox, Party::new(witch_map::Map::assemble(pack.clone()).unwrap().into(), rules, 2, 1));
    game.click("Ready");
    game.click("Keep this map");
    game.wait_for_words("The map is kept as isle.");
    drop(game);
    let mut editor = Editor::new(Some(&sandbox.path("data")));
    editor.open("isle").unwrap();
    let mut game = TestClient::start(&sandbox, Start::Editor, None, editor);
    game.wait_for_words("This is your own copy");
    let copy = witch_map::load(sandbox.path("data/maps/isle_2.ron").to_str().unwrap(), None).unwrap().map;
    assert!(copy.pack().blocks == pack.blocks && copy.pack().props["beacon"] == pack.props["beacon"]);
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
