//! The command line, as people and scripts use it.

use std::{
    collections::BTreeSet,
    net::{TcpListener, UdpSocket},
    process::Stdio,
};

use serde_json::Value;

use crate::support::{
    QUICK,
    process::{Process, Sandbox},
    share_machine,
};

#[test]
fn simulate_plays_a_full_match_and_tells_who_fell_how_and_who_won() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let told = sandbox.run("simulate --players 15 --seed 3 --log log").succeeded().stdout;
    let log = sandbox.log("log");
    let outs: Vec<&Value> = log.iter().filter(|line| line["event"] == "out").collect();
    let rounds: Vec<&str> = told.lines().filter(|line| line.contains("round")).collect();
    assert_eq!((outs.len(), rounds.len()), (14, 14));
    for (out, round) in outs.iter().zip(rounds) {
        let how = [
            ("backstab", "backstabbed"),
            ("pincer", "pincer"),
            ("blow", "struck down"),
            ("bleed", "bled out"),
            ("timeout", "out of time"),
        ];
        let (_, words) = how.iter().find(|(cause, _)| out["cause"] == *cause).unwrap();
        assert!(
            round.contains(&format!("  player {} ", out["player"])) && round.contains(words),
            "{out} is told as {round}"
        );
    }
    assert!(told.contains(&format!("player {} wins", log.last().unwrap()["winner"])));

    let fields = [
        ("start", "map players potions seed throwables version"),
        ("intermission", "round seconds"),
        ("blow", "player result target"),
        ("curse", "player round survival_s"),
        ("pickup", "item player potions"),
        ("use", "item player"),
        ("crystal", "at"),
        ("tend", "player"),
        ("summons", "player"),
        ("mist", "areas"),
        ("trick", "player trick"),
        ("out", "by cause player"),
        ("end", "winner"),
    ];
    for (event, fields) in fields {
        let line = log.iter().find(|line| line["event"] == event).unwrap_or_else(|| panic!("there is no {event}"));
        let keys: BTreeSet<&str> = line.as_object().unwrap().keys().map(String::as_str).collect();
        assert_eq!(keys, fields.split(' ').chain(["match", "t", "event"]).collect());
    }
    let curse = log.iter().find(|line| line["event"] == "curse").unwrap();
    assert!(curse["t"] == 100.0 && (curse["survival_s"].as_f64().unwrap() - (47.0 + 20.0 / 15.0)).abs() < 1e-3);
    assert!(log.iter().filter(|line| line["event"] == "pickup").all(|line| line["potions"].as_u64() >= Some(5)));
}

#[test]
fn one_seed_gives_one_log_whatever_the_jobs() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("quick.ron", QUICK);
    let log = |flags: &str| {
        sandbox.run(&format!("simulate --players 6 --matches 5 --rules quick.ron --log - {flags}")).succeeded().stdout
    };
    let first = log("--seed 1 --jobs 1");
    assert_eq!(first, log("--seed 1 --jobs 3"));
    assert_ne!(first, log("--seed 2 --jobs 1"));
    let numbers: Vec<u64> =
        first.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["match"].as_u64().unwrap()).collect();
    assert!(numbers.is_sorted() && numbers.last() == Some(&5));
}

#[test]
fn simulate_prints_json() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let json: Value =
        serde_json::from_str(&sandbox.run("simulate --players 2 --matches 2 --seed 1 --json").succeeded().stdout)
            .unwrap();
    assert!(
        json["matches"] == 2
            && json["simulated_s"].as_f64() > Some(200.0)
            && json["wall_s"].is_f64()
            && json["results"][1]["seed"] == 2
    );
}

#[test]
fn the_printed_rules_are_the_default_rules() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("all.ron", &sandbox.run("rules").succeeded().stdout);
    assert_eq!(witch_sim::Rules::open(&sandbox.path("all.ron")).unwrap(), witch_sim::Rules::default());
}

#[test]
fn a_map_is_found_by_name_in_the_data_folder() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.run("map generate --seed 1 --size 5x1 -o data/maps/ours.ron").succeeded();
    assert!(sandbox.run("simulate --players 2 --seed 1 --map ours").succeeded().stdout.contains("2 players on ours"));
    Process::start(
        sandbox
            .command("simulate --players 2 --map ours")
            .env("WITCH_ONE_DATA_DIR", "")
            .env("XDG_DATA_HOME", sandbox.path("none")),
    )
    .finish()
    .failed_with("there is no map `ours`");
    sandbox.run("simulate --map uors").failed_with("did you mean `ours`?");
    sandbox.run("simulate --map ours --players 21").failed_with("has 20 spawn points, too few for 21 players");
}

#[test]
fn a_bad_file_gives_one_line_and_exit_1() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("typo.ron", "(\n  intermision_s: 5,\n)");
    sandbox.write("negative.ron", "(\n\n  bleed_s: -5)");
    sandbox.write("none.ron", "(health: None)");
    let faults = [
        ("--rules none.ron", "none.ron:1: expected a number"),
        ("--rules typo.ron", "typo.ron:2: unknown field `intermision_s`; did you mean `intermission_s`?"),
        ("--rules negative.ron", "negative.ron:3: `bleed_s` is -5"),
        ("--rules absent.ron", "absent.ron: cannot read this rules file"),
        ("--map absent.ron", "absent.ron: cannot read this map file"),
        ("--map smal", "did you mean `small`?"),
        ("--log absent/log", "absent/log: cannot write the match log"),
    ];
    for command in ["simulate", "server --bind 127.0.0.1 --port 0"] {
        for (flags, cause) in &faults {
            sandbox.run(&format!("{command} {flags}")).failed_with(cause);
        }
    }
}

#[test]
fn a_busy_port_gives_one_line_and_exit_1_and_spares_the_log() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    sandbox.write("log", "{}\n");
    for address in [tcp.local_addr().unwrap(), udp.local_addr().unwrap()] {
        sandbox
            .run(&format!("server --bind 127.0.0.1 --port {} --log log", address.port()))
            .failed_with(&format!("cannot listen on {address}"));
    }
    assert_eq!(sandbox.log("log").len(), 1);
}

#[test]
fn an_absent_server_gives_one_line_and_exit_1() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    // The near end of a connection holds a port that nothing listens on.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let held = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let address = held.local_addr().unwrap();
    for command in ["bot"].into_iter().chain(cfg!(feature = "graphics").then_some("join")) {
        sandbox.run(&format!("{command} {address}")).failed_with(&format!("no server answers at {address}"));
    }
    sandbox.run("bot 127.0.0.1:port").failed_with("invalid port");
}

#[test]
fn a_usage_error_exits_with_2() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    for arguments in
        ["simulate --players 33", "simulate --matches 0", "dance", "server --min-humans 5 --max-players 4", "bot"]
    {
        assert_eq!(sandbox.run(arguments).code, Some(2), "{arguments}");
    }
}

#[test]
fn printing_the_defaults_refuses_flags_that_it_would_ignore() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    for (printing, other) in [
        ("server --print-config", "--config"),
        ("server --print-config", "--port"),
        ("balance match --print-assumptions", "--assumptions"),
        ("balance career --print-assumptions", "--seed"),
    ] {
        let refusal = sandbox.run(&format!("{printing} {other} 1"));
        assert!(refusal.code == Some(2) && refusal.stderr.contains(other), "{printing} {other}: {}", refusal.stderr);
        sandbox.run(&format!("{printing} --data-dir elsewhere")).succeeded();
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    for arguments in ["rules", "map list", "map check small --json", "simulate --players 2 --seed 1 --log -"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error"), "{output:?}");
    }
}
