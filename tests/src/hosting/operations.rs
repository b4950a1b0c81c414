//! A dedicated server, as its host runs it.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Stdio,
};

use serde_json::Value;

use crate::support::{
    process::{Finished, Process, Sandbox},
    share_machine, wait_for,
};

const SERVER: &str = "server --bind 127.0.0.1 --port 0 --players 3 --seed 1";

fn status(sandbox: &Sandbox, address: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("status {address} --json")).succeeded().stdout).unwrap()
}

fn with(sandbox: &Sandbox, variable: &str, value: &str, arguments: &str) -> Process {
    Process::start(sandbox.command(arguments).env(variable, value))
}

fn admin(sandbox: &Sandbox, password: &str, arguments: &str) -> Finished {
    with(sandbox, "WITCH_ONE_ADMIN_PASSWORD", password, &format!("admin {arguments}")).finish()
}

#[test]
fn the_printed_config_is_read_with_paths_from_its_folder_and_flags_override_it() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let printed = sandbox.run("server --print-config").succeeded().stdout;
    sandbox.run("map generate --seed 1 -o etc/ours.ron").succeeded();
    let changes = [
        ("\"Witch One\"", "\"Coven\""),
        ("[\"auto\"]", "[\"ours.ron\", \"small\"]"),
        (" password: None", " password: \"toad\""),
        ("min_humans: 1", "min_humans: 3"),
    ];
    sandbox.write("etc/server.ron", &changes.iter().fold(printed, |text, (from, to)| text.replace(from, to)));
    let mut server = sandbox.start(&format!("{SERVER} --config etc/server.ron --max-players 4"));
    let address = server.first_line();
    sandbox.run(&format!("bot {address}")).failed_with("it needs a password");
    let _guest = with(&sandbox, "WITCH_ONE_PASSWORD", "toad", &format!("bot {address} --name Ada"));
    let told = wait_for("Ada", || Some(status(&sandbox, &address)).filter(|status| status["humans"] == 1));
    assert!(
        told["name"] == "Coven" && told["map"] == "ours" && told["max_players"] == 4 && told["phase"] == "lobby",
        "{told}"
    );
    assert!(told["players"][0] == "Ada" && told["game_port_answers"] == true && told["version"].is_string(), "{told}");

    let faults = [
        ("(\nmin_human: 2)", "bad.ron:2: unknown field `min_human`; did you mean"),
        ("(players: 40)", "bad.ron:1: `players` is 40"),
        (r#"(maps: ["small", "smol"])"#, "there is no map `smol`"),
    ];
    for (text, cause) in faults {
        sandbox.write("bad.ron", text);
        sandbox.run(&format!("{SERVER} --config bad.ron")).failed_with(cause);
    }
}

#[test]
fn the_console_works_until_its_input_closes_and_admin_is_off_without_a_password() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("quick.ron", "(first_intermission_s: 0.2, survival_base_s: 600)");
    let mut server = Process::start(
        sandbox.command(&format!("{SERVER} --min-humans 3 --rules quick.ron --log log")).stdin(Stdio::piped()),
    );
    let address = server.first_line();
    let mut input = server.input();
    let guests = ["Ada", "Bea"].map(|name| sandbox.start(&format!("bot {address} --name {name} --seed 1")));
    wait_for("both", || (status(&sandbox, &address)["humans"] == 2).then_some(()));
    input.write_all(b"kcik Ada\n\xff\n\nlead Bea\nkick ada\nmap large\nstatus\nstart\n").unwrap();
    drop(input);
    let [ada, bea] = guests;
    ada.finish().failed_with("you were kicked");
    wait_for("the draw", || (status(&sandbox, &address)["phase"] == "survival").then_some(()));
    assert!(
        server.read("stdout").contains("lobby on large, with 1 of 15 people\nBea (127.0.0.1, leader"),
        "{}",
        server.read("stdout")
    );
    assert!(server.read("stderr").contains("did you mean `kick`?"));
    admin(&sandbox, "guess", &format!("{address} stop")).failed_with("`admin` is off");

    // Nothing that a host can read tells who is cursed while the match is on.
    assert!(
        sandbox.log("log").is_empty()
            && !(server.read("stdout") + &server.read("stderr")).to_lowercase().contains("curs")
    );
    server.signal("TERM");
    server.finish().succeeded();
    assert!(bea.finish().succeeded().stderr.contains("the server has closed"));
}

#[test]
fn admin_needs_its_password_and_a_ban_outlasts_the_server() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let start = || {
        let mut server = with(&sandbox, "WITCH_ONE_ADMIN_PASSWORD", "newt", &format!("{SERVER} --min-humans 2"));
        (server.first_line(), server)
    };
    let (address, server) = start();
    let ada = sandbox.start(&format!("bot {address} --name Ada"));
    admin(&sandbox, "toad", &format!("{address} stop")).failed_with("wrong password");
    wait_for("Ada to be banned", || {
        (admin(&sandbox, "newt", &format!("{address} ban Ada")).code == Some(0)).then_some(())
    });
    assert!(ada.finish().stderr.contains("banned"));
    admin(&sandbox, "newt", &format!("{address} stop")).succeeded();
    server.finish().succeeded();

    let (address, _server) = start();
    sandbox.run(&format!("bot {address} --name Other")).failed_with("you are banned");
    assert_eq!(admin(&sandbox, "newt", &format!("{address} bans")).succeeded().stdout, "Ada (127.0.0.1)\n");
    sandbox.write("data/server/bans.ron", "(bans: [oops");
    assert!(admin(&sandbox, "newt", &format!("{address} ban 10.0.0.9")).succeeded().stdout.contains("bans.ron:1"));
    sandbox.run(&format!("bot {address}")).failed_with("you are banned");
    assert_eq!(std::fs::read_to_string(sandbox.path("data/server/bans.ron")).unwrap(), "(bans: [oops");
}

/// What a server that was started with `--metrics` answers.
fn get(server: &Process, path: &str) -> String {
    request(server, "GET", path)
}

fn request(server: &Process, method: &str, path: &str) -> String {
    let address =
        wait_for("the address", || Some(server.read("stderr").split_once("http://")?.1.split_once('/')?.0.to_owned()));
    let mut stream = TcpStream::connect(&address).unwrap();
    let mut answer = String::new();
    write!(stream, "{method} {path} HTTP/1.1\r\nHost: witch\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

/// The values of the samples whose names begin so.
fn samples(metrics: &str, name: &str) -> Vec<f64> {
    let lines = metrics.lines().filter(|line| line.starts_with(&format!("witch_one_{name}")));
    lines.map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn metrics_and_health_are_served_on_the_address_asked_for() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox
        .write("quick.ron", "(first_intermission_s: 0, intermission_s: 0, survival_base_s: 0.2, survival_spread_s: 0)");
    let server = sandbox.start(&format!("{SERVER} --min-humans 0 --rules quick.ron --metrics 127.0.0.1:0"));
    assert!(
        get(&server, "/health").starts_with("HTTP/1.1 200") && get(&server, "/secrets").starts_with("HTTP/1.1 404")
    );
    let head = request(&server, "HEAD", "/health");
    assert!(head.starts_with("HTTP/1.1 200") && head.ends_with("\r\n\r\n"), "{head}");
    let metrics =
        wait_for("a match", || Some(get(&server, "/metrics")).filter(|it| samples(it, "matches_total") != [0.0]));
    assert!(
        metrics.contains("# TYPE witch_one_matches_total counter\nwitch_one_matches_total ")
            && metrics.contains("\nwitch_one_humans 0\n"),
        "{metrics}"
    );
    let names = r#"humans max_players phase{phase="closing"} matches_total joins_total dismissals_total
        received_bytes_total sent_bytes_total sent_datagrams_total dropped_datagrams_total updates_total
        update_seconds_total tick_seconds_bucket{le="0.00005"} tick_seconds_bucket{le="0.033333"} tick_seconds_sum"#;
    for name in names.split_whitespace() {
        assert_eq!(samples(&metrics, &format!("{name} ")).len(), 1, "{name} is gone from {metrics}");
    }
    let buckets = samples(&metrics, "tick_seconds_bucket");
    let ticks = samples(&metrics, "tick_seconds_count")[0];
    assert!(metrics.contains("# TYPE witch_one_tick_seconds histogram\n") && metrics.contains("{le=\"+Inf\"}"));
    assert!(ticks >= 12.0 && buckets.is_sorted() && buckets.last() == Some(&ticks), "{metrics}");
}

#[test]
fn an_empty_server_sleeps_through_most_ticks_and_stays_healthy() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let server = sandbox.start(&format!("{SERVER} --metrics 127.0.0.1:0"));
    let ticks = |metrics: &String| samples(metrics, "tick_seconds_count")[0];
    let metrics = wait_for("some ticks", || Some(get(&server, "/metrics")).filter(|it| ticks(it) > 60.0));
    assert!(samples(&metrics, "updates_total")[0] < ticks(&metrics) / 3.0, "{metrics}");
    assert!(get(&server, "/health").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_signal_drains_a_server_which_stays_healthy_says_that_it_is_not_ready_and_exits_after_its_match() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("slow.ron", "(first_intermission_s: 600)");
    let command = format!("{SERVER} --min-humans 0 --rules slow.ron --metrics localhost:0");
    let mut server = with(&sandbox, "WITCH_ONE_ADMIN_PASSWORD", "newt", &command);
    let address = server.first_line();
    wait_for("the match", || (status(&sandbox, &address)["phase"] == "intermission").then_some(()));
    assert!(get(&server, "/ready").starts_with("HTTP/1.1 200"));
    server.signal("USR1");
    wait_for("it to drain", || get(&server, "/ready").starts_with("HTTP/1.1 503").then_some(()));
    assert!(get(&server, "/health").starts_with("HTTP/1.1 200") && status(&sandbox, &address)["draining"] == true);
    assert_eq!(samples(&get(&server, "/metrics"), "draining"), [1.0]);
    admin(&sandbox, "newt", &format!("{address} end")).succeeded();
    server.finish().succeeded();
}

#[test]
fn sighup_closes_a_server_as_sigterm_does_unless_it_runs_under_nohup() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let start = |wrapper: &[&str]| {
        let mut command = std::process::Command::new("env");
        command.args(wrapper).arg(sandbox.command("").get_program()).args(SERVER.split(' '));
        command.args(["--data-dir", "data", "--min-humans", "2"]).current_dir(sandbox.path("")).stdin(Stdio::null());
        let mut server = Process::start(&mut command);
        (server.first_line(), server)
    };
    let (address, server) = start(&["--default-signal=HUP"]);
    let guest = sandbox.start(&format!("bot {address}"));
    wait_for("the guest", || (status(&sandbox, &address)["humans"] == 1).then_some(()));
    server.signal("HUP");
    server.finish().succeeded();
    assert!(guest.finish().succeeded().stderr.contains("the server has closed"));

    let (address, server) = start(&["nohup"]);
    server.signal("HUP");
    let _guest = sandbox.start(&format!("bot {address}"));
    wait_for("a guest after it", || (status(&sandbox, &address)["humans"] == 1).then_some(()));
}

#[test]
fn reload_applies_the_file_to_a_running_server_and_a_damaged_one_changes_nothing() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let write =
        |fields: &str| sandbox.write("server.ron", &format!(r#"(admin_password: "newt", min_humans: 2, {fields})"#));
    write(r#"name: "Old""#);
    let mut server = sandbox.start(&format!("{SERVER} --config server.ron"));
    let address = server.first_line();
    let _ada = sandbox.start(&format!("bot {address} --name Ada"));
    wait_for("Ada", || (status(&sandbox, &address)["humans"] == 1).then_some(()));
    for (fields, cause) in [(r#"name = "New""#, "»=«"), (r#"name: "New", maps: ["small", "smol"]"#, "no map `smol`")]
    {
        write(fields);
        admin(&sandbox, "newt", &format!("{address} reload")).failed_with(cause);
    }
    let cramped = witch_map::load("small", None).unwrap().map.pack().clone();
    let mut cramped = witch_map::Pack { name: "cramped".into(), ..cramped };
    for block in cramped.blocks.values_mut() {
        for object in &mut block.objects {
            if let witch_map::format::Object::Spawn { points, .. } = object {
                points.truncate(1);
            }
        }
    }
    sandbox.write("cramped.ron", &witch_files::to_text(&cramped).unwrap());
    write(r#"name: "New", maps: ["cramped.ron"], max_players: 20"#);
    admin(&sandbox, "newt", &format!("{address} reload")).failed_with("too few for 20");
    assert_eq!(status(&sandbox, &address)["name"], "Old");

    write(r#"name: "New", maps: ["large"], password: "toad", max_players: 5"#);
    admin(&sandbox, "newt", &format!("{address} reload")).succeeded();
    let told = wait_for("the map", || Some(status(&sandbox, &address)).filter(|status| status["map"] == "large"));
    assert!(told["name"] == "New" && told["max_players"] == 5 && told["humans"] == 1, "{told}");
    sandbox.run(&format!("bot {address} --name Bea")).failed_with("it needs a password");
    let _bea = with(&sandbox, "WITCH_ONE_PASSWORD", "toad\r\n", &format!("bot {address} --name Bea"));
    wait_for("both to play on it", || (status(&sandbox, &address)["phase"] == "intermission").then_some(()));
}

#[test]
fn the_match_log_is_added_to_across_restarts_and_a_full_disk_leaves_no_half_line() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox
        .write("quick.ron", "(first_intermission_s: 0, intermission_s: 0, survival_base_s: 0.2, survival_spread_s: 0)");
    let arguments = format!("{SERVER} --min-humans 0 --matches 1 --replays 0 --rules quick.ron --log log --append-log");
    for _ in 0..2 {
        sandbox.run(&arguments).succeeded();
    }
    let whole = std::fs::read(sandbox.path("log")).unwrap();
    assert_eq!(sandbox.log("log").iter().filter(|line| line["event"] == "end").count(), 2);

    // A limit on the size of files makes a write fail part way, as a full disk does.
    let mut limited = std::process::Command::new("env");
    limited.args(["--ignore-signal=XFSZ", "prlimit", &format!("--fsize={}", whole.len() + 50)]);
    limited.arg(sandbox.command("").get_program()).args(arguments.split(' ')).args(["--data-dir", "data"]);
    let finished =
        Process::start(limited.current_dir(sandbox.path("")).env("RUST_LOG", "off").stdin(Stdio::null())).finish();
    finished.failed_with("cannot write the match log");
    assert_eq!(std::fs::read(sandbox.path("log")).unwrap(), whole);
}
