//! The window under sway, with no screen.

use std::{fs, process::Command};

use witch_sim::ticks;

use crate::support::{
    LONG_TRUCE, maps,
    party::Party,
    process::{Process, Sandbox},
    take_machine,
    virtual_display::write_settings,
    wait_for,
};

#[test]
fn a_window_on_another_workspace_keeps_its_connection_and_draws_again_when_it_is_shown() {
    let (_alone, sandbox, runtime) = (take_machine(), Sandbox::new(), Sandbox::new());
    runtime.write("config", "xwayland disable\noutput * mode 640x360\n");
    let in_session = |command: &mut Command| Process::start(command.env("XDG_RUNTIME_DIR", runtime.path("")));
    // It refuses to run as root.
    let mut sway = Command::new("unshare");
    sway.args(["--user", "--map-user=1000", "--map-group=1000", "sway", "--unsupported-gpu", "--config"])
        .arg(runtime.path("config"));
    let _sway = in_session(sway.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman"));
    let socket = |beginning: &str| {
        let mut names =
            fs::read_dir(runtime.path("")).ok()?.flatten().map(|entry| entry.file_name().into_string().unwrap());
        names.find(|name| name.starts_with(beginning) && !name.ends_with(".lock")).map(|name| runtime.path(&name))
    };
    let (display, control) = wait_for("sway", || socket("wayland-").zip(socket("sway-ipc")));
    let show_workspace = |number| {
        in_session(Command::new("swaymsg").args(["workspace", number]).env("SWAYSOCK", &control)).finish().succeeded()
    };

    let mut party = Party::listening(Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1));
    write_settings(&sandbox, "");
    let mut join = sandbox.command(&format!("join {} --autopilot --quality low", party.address()));
    let game = in_session(join.env("WAYLAND_DISPLAY", display).env("RUST_LOG", "witch=info,witch_client=debug"));
    let tick = |party: &Party| party.server.game().map_or(0, |game| game.tick());
    party.until("the match", |party| game.showing() == "Match" && tick(party) > ticks(5.0));

    let seen = game.read("stderr").len();
    show_workspace("2");
    party.until("it to be hidden", |_| game.read("stderr")[seen..].contains("the window is hidden"));
    let hidden_at = tick(&party);
    party.until("more than a timeout", |party| tick(party) > hidden_at + ticks(12.0));
    let links =
        party.server.world().try_query::<&lightyear::prelude::Connected>().unwrap().iter(party.server.world()).count();
    let log = game.read("stderr")[seen..].to_owned();
    assert!(links == 1 && !log.contains("silent") && !log.contains("the window is shown"), "{links} links: {log}");
    show_workspace("1");
    party.until("it to be shown", |_| game.read("stderr")[seen..].contains("the window is shown"));
}
