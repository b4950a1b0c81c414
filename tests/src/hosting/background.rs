//! Nothing slow happens on the tick's thread. A pipe that nobody reads or writes stands for a disk or a terminal that hangs.

use std::{
    fs::{self, File},
    io::{Read, Write},
    process::{Command, Stdio},
};

use witch_protocol::messages::ToServer;
use witch_server::Config;

use super::{LONG_TRUCE, meadow};
use crate::support::{
    maps,
    party::Party,
    process::{Process, Sandbox},
    share_machine, wait_for,
};

fn make_pipe(sandbox: &Sandbox, name: &str) {
    Process::start(Command::new("mkfifo").arg(sandbox.path(name))).finish().succeeded();
}

#[test]
fn a_match_goes_on_while_a_map_and_the_bans_hang_and_the_map_is_played_next() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let config = Party::config(meadow(), LONG_TRUCE, 2, 1);
    let mut party = Party::listening(Config { state_dir: Some(sandbox.path("")), ..config });
    let ada = party.join("Ada");
    party.begin();
    make_pipe(&sandbox, "slow.ron");
    make_pipe(&sandbox, "bans.ron");
    let commands = [format!("map {}", sandbox.path("slow.ron").display()), "ban 192.0.2.1".into()];
    let answers = commands.map(|command| party.server.console().submit(&command).unwrap());
    let tick = |party: &Party| party.view(ada).unwrap().tick;
    let began = tick(&party);
    party.until("a second of play", |party| tick(party) > began + 30);
    assert!(answers.iter().all(|answer| answer.try_recv().is_err()));

    fs::write(sandbox.path("slow.ron"), witch_files::to_text(maps::small().pack()).unwrap()).unwrap();
    let mut pipe = File::options().write(true).open(sandbox.path("bans.ron")).unwrap();
    fs::remove_file(sandbox.path("bans.ron")).unwrap();
    pipe.write_all(b"(bans: [])").unwrap();
    drop(pipe);
    for answer in answers {
        party.until("its answer", |_| answer.try_recv().is_ok_and(|answer| answer.is_ok()));
    }
    assert_eq!(party.stage(ada).unwrap().map.name(), "tiny");
    party.command("end").unwrap();
    party.say(ada, ToServer::Ready(true));
    party.until("the next match", |party| party.server.game().is_some_and(|game| game.map().name() == "small"));
}

#[test]
fn a_server_whose_terminal_is_paused_admits_guests_and_plays_matches() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("quick.ron", "(first_intermission_s: 0.2, survival_base_s: 0.2, survival_spread_s: 0)");
    make_pipe(&sandbox, "terminal");
    let mut terminal = File::options().read(true).write(true).open(sandbox.path("terminal")).unwrap();
    // As much as Linux holds in a pipe, so that the first line that is written waits.
    terminal.write_all(&[b'\n'; 65_536]).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", r#"exec "$0" "$@" 2>terminal"#]).arg(sandbox.command("").get_program());
    command.args("server --bind 127.0.0.1 --port 0 --players 2 --rules quick.ron --data-dir data --log log".split(' '));
    let mut server = Process::start(command.current_dir(sandbox.path("")).env_remove("RUST_LOG").stdin(Stdio::null()));
    let _guest = sandbox.start(&format!("bot {} --name Ada", server.first_line()));
    wait_for("two matches", || sandbox.log("log").iter().any(|line| line["match"] == 2).then_some(()));

    let mut shown = Vec::new();
    wait_for("the lines that waited", || {
        let mut part = [0; 8192];
        let length = terminal.read(&mut part).unwrap();
        shown.extend(&part[..length]);
        String::from_utf8_lossy(&shown).contains("Ada joined").then_some(())
    });
}

#[test]
fn a_match_log_that_nobody_reads_stops_no_match() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    sandbox.write("quick.ron", "(first_intermission_s: 0, survival_base_s: 0.2, survival_spread_s: 0)");
    make_pipe(&sandbox, "log");
    let mut log = File::options().read(true).write(true).open(sandbox.path("log")).unwrap();
    log.write_all(&[b'\n'; 65_536]).unwrap();
    let server =
        sandbox.start("server --bind 127.0.0.1 --port 0 --players 2 --min-humans 0 --rules quick.ron --log log");
    wait_for("a second match", || server.read("stderr").contains("match 2 is won").then_some(()));
}
