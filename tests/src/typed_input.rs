//! Files, addresses and names as people really type and paste them.

use witch_net::{admission::AdmissionClient, carrier::direct::DirectEndpoint, task::block_on};
use witch_protocol::{
    PlayerName,
    lobby::{LeaderCommand, Persona},
    messages::ToServer,
};
use witch_server::Config;

use crate::support::{
    LONG_TRUCE, maps,
    party::Party,
    process::{Process, Sandbox},
    share_machine,
};

const BLOCK: &str = r##"(
    biome: Forest,
    objects: [
        Prop(name: "builtin:bush", at: (-8, 8)),
        Prop(name: "builtin:bush", at: (6, -10)),
        Building(wall: "builtin:log_wall", at: (12, 10), size: (6, 6), doors: [North, South], roof: "#ffaa00"),
    ],
)"##;

#[test]
fn a_fault_in_a_config_shows_its_line_with_a_mark_and_a_fix() {
    let sandbox = Sandbox::new();
    let faults = [
        ("(name = \"a\")", "a `:` goes after the name", "1 | (name = \"a\")\n  |       ^\n"),
        ("# hi\n(name: \"a\")", "a comment starts with `//`", "1 | # hi\n  | ^\n"),
        ("(port: \"7913\")", "a number takes no quotes", "1 | (port: \"7913\")\n  |        ^^^^^^\n"),
        (r#"(rules: "rules\tournament.ron")"#, r"a path needs `/` or `\\`", r#"1 | (rules: "rules\tournament.ron")"#),
        (r#"(log: "logs\new.jsonl")"#, r"a path needs `/` or `\\`", r#"1 | (log: "logs\new.jsonl")"#),
        (r#"(maps: ["C:\Maps\isle.ron"])"#, r"a path needs `/` or `\\`", r#"1 | (maps: ["C:\Maps\isle.ron"])"#),
        ("(bind: \"0.0.0.0:7913\")", "with no port", "^^^^^^^^^^^^^^\n"),
    ];
    for (text, fix, excerpt) in faults {
        sandbox.write("bad.ron", text);
        let finished = sandbox.run("server --bind 127.0.0.1 --port 0 --config bad.ron");
        finished.failed_with(fix);
        assert!(finished.stderr.starts_with("error: bad.ron:1: ") && finished.stderr.contains(excerpt), "{finished:?}");
    }
    sandbox.write("good.ron", r#"(bind: "localhost", port: 0)"#);
    assert!(sandbox.start("server --config good.ron").first_line().starts_with("127.0.0.1:"));
}

#[test]
fn an_error_in_a_file_that_holds_a_key_does_not_quote_it() {
    let sandbox = Sandbox::new();
    sandbox.write("data/server/certificate.ron", r#"(key = "0123secret")"#);
    let finished = sandbox.run("server --bind 127.0.0.1 --port 0");
    finished.failed_with("certificate.ron:1");
    assert!(!finished.stderr.contains("secret"), "{finished:?}");
}

#[test]
fn map_check_marks_a_fault_takes_a_short_colour_and_warns_of_a_door_onto_a_wall() {
    let sandbox = Sandbox::new();
    let check = |from: &str, to: &str, flags: &str| {
        sandbox.write("it.ron", &BLOCK.replacen(from, to, 1));
        sandbox.run(&format!("map check it.ron {flags}"))
    };
    let told = check("biome:", "biome =", "").stdout;
    assert!(
        told.contains("it.ron:2: a `:` goes after the name") && told.contains("2 | biome = Forest,\n  |       ^\n"),
        "{told}"
    );
    assert!(check("\"builtin:bush\"", "“bush”", "").stdout.contains("it.ron:4: the quotes must be straight"));
    assert!(check("Forest,", "Forest, # soft", "").stdout.contains("a comment starts with `//`"));

    let pack = || witch_map::load(sandbox.path("it.ron").to_str().unwrap(), None).unwrap().map.pack().clone();
    assert!(!check("", "", "").succeeded().stdout.contains("warning"));
    let long = pack();
    check("#ffaa00", "#fA0", "").succeeded();
    assert_eq!(pack(), long);

    let annex = "Building(wall: \"builtin:log_wall\", at: (16, 16), size: (14, 6), doors: [West]),\nBuilding(";
    let told = check("Building(", annex, "").succeeded().stdout;
    assert!(
        told.contains("warning: it.ron:7: in `it`, the door at (12, 13) opens onto a wall")
            && told.contains("a valid block"),
        "{told}"
    );
    let report: serde_json::Value =
        serde_json::from_str(&check("Building(", annex, "--json").succeeded().stdout).unwrap();
    assert!(report[0]["valid"] == true && report[0]["warnings"][0]["rule"] == "door_clear", "{report}");
}

#[test]
fn no_built_in_block_has_a_warning() {
    let _machine = share_machine();
    for name in witch_files::builtin_names("maps/blocks") {
        let warnings = witch_map::load(&format!("builtin:{name}"), None).unwrap().warnings();
        assert!(warnings.is_empty(), "{warnings:?}");
    }
}

#[test]
fn a_pasted_address_and_password_get_a_guest_in() {
    let _machine = share_machine();
    let config = Party::config(maps::small(), LONG_TRUCE, 2, 2);
    let party = Party::listening(Config { password: Some("toad hall".into()), ..config });
    let address = party.address();
    let mut identity = AdmissionClient::anonymous();
    for (typed, password) in [
        (format!("  {address}\n"), "toad hall\n"),
        (format!("http://{address}/"), "toad hall "),
        (format!("\u{202A}HTTPS://{address}/#join\u{202C}"), "toad hall\r\n"),
    ] {
        identity.password = Some(password.into());
        let ticket = block_on(identity.join(&DirectEndpoint::new(typed), &PlayerName::default())).unwrap();
        assert_eq!(ticket.endpoint.to_string(), address);
    }
    identity.password = Some("toadhall".into());
    assert!(party.ask_to_join(&identity, "Ada").is_err());
}

#[test]
fn names_that_look_alike_are_told_apart_a_blank_one_is_refused_and_chat_loses_its_direction_marks() {
    let _machine = share_machine();
    let mut party = Party::new(maps::small(), LONG_TRUCE, 4, 4);
    let [zoe, .., blank] = ["Zoé", "Zoe\u{301}", "Zoé\u{3164}", "Blank"].map(|name| party.join(name));
    assert!("\u{2800}".parse::<PlayerName>().unwrap_err().contains("can be seen"));
    // Saved settings can still hold one, and another client can send it.
    let name = PlayerName::try_from("\u{2800}".to_owned()).unwrap();
    let persona = Persona { name, ..party.session(blank).lobby.me().unwrap().persona.clone() };
    party.say(blank, ToServer::SetPersona(persona));
    party.say(blank, ToServer::Chat("\u{202A}hello\u{200F}\u{202C}\n".parse().unwrap()));
    party.until("the line", |party| !party.session(zoe).chat.is_empty());
    party.until("the name", |party| party.session(zoe).lobby.guests[3].persona.name.as_str() != "Blank");
    let names = Vec::from_iter(party.session(zoe).lobby.guests.iter().map(|guest| guest.persona.name.as_str()));
    assert_eq!(names, ["Zoé", "Zoe\u{301} 2", "Zoé\u{3164} 3", "Witch"]);
    assert_eq!(party.session(zoe).chat[0].to_string(), "hello");
}

#[test]
fn a_map_or_rules_that_a_browser_or_windows_has_renamed_are_offered_and_played() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("rules/Slow (2).RON", "(walk_mps: 1)");
    let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 2);
    let files = [("my_map (1).ron", "my_map (1)"), ("MY.RON", "MY"), ("isle.v2.ron", "isle.v2")];
    for (file, name) in files {
        let pack = witch_map::Pack { name: name.into(), ..maps::small().pack().clone() };
        sandbox.write(&format!("maps/{file}"), &witch_files::to_text(&pack).unwrap());
    }
    let mut party = Party::serving(Config { data_dir: Some(sandbox.path("")), ..config });
    let ada = party.join("Ada");
    for (_, name) in files {
        party.say(ada, ToServer::LeaderCommand(LeaderCommand::Map(name.into())));
        party.until(name, |party| {
            party.session(ada).lobby.map.picked == name
                && party.stage(ada).is_some_and(|stage| stage.map.name() == name)
        });
    }
    party.say(ada, ToServer::LeaderCommand(LeaderCommand::Rules("Slow (2)".into())));
    party.until("the rules", |party| party.stage(ada).is_some_and(|stage| stage.rules.walk_mps == 1.0));
}

#[test]
fn a_pack_goes_to_the_home_folder_for_a_tilde_and_gets_its_ending() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    for arguments in ["map pack small -o ~/isle", "map check ~/isle", "map pack small -o plain", "map check plain"] {
        Process::start(sandbox.command(arguments).env("HOME", sandbox.path("home"))).finish().succeeded();
    }
    assert!(
        sandbox.path("home/isle.ron").is_file() && sandbox.path("plain.ron").is_file() && !sandbox.path("~").exists()
    );
}
