//! An error that a Bevy system returns is logged, and fails a test.

use std::{
    fs::{self, File},
    sync::Arc,
};

use bevy::{log::tracing_subscriber, prelude::*};
use witch_net::{headless, system_errors::LOG_PREFIX};

use crate::support::{
    LONG_TRUCE, maps,
    party::Party,
    process::{Process, Sandbox},
};

fn fail() -> Result {
    Err("out of \x1b[2Jnewts".into())
}

#[test]
fn it_is_logged_as_an_error_as_plain_text_and_ever_less_often() {
    let sandbox = Sandbox::new();
    let file = Arc::new(File::create(sandbox.path("log")).unwrap());
    let subscriber = tracing_subscriber::fmt().with_env_filter("error").with_ansi(false).with_writer(file).finish();
    let _logging = bevy::log::tracing::subscriber::set_default(subscriber);
    let mut app = headless::app(|app| _ = app.add_systems(Update, fail));
    for _ in 0..150 {
        app.update();
    }
    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    assert_eq!(log.lines().filter(|line| line.contains(LOG_PREFIX) && line.contains("newts")).count(), 3, "{log}");
    assert!(log.contains("system_errors::fail") && !log.contains('\x1b'), "{log}");
}

#[test]
#[should_panic(expected = "newts")]
fn one_in_a_partys_server_fails_the_test() {
    let mut party = Party::new(maps::small(), LONG_TRUCE, 2, 1);
    party.server.world_mut().resource_mut::<Schedules>().add_systems(PreUpdate, fail);
    party.join("Ada");
}

#[test]
#[should_panic(expected = "a system failed")]
fn one_in_the_log_of_a_process_fails_the_test() {
    Process::start(std::process::Command::new("sh").args(["-c", &format!("echo {LOG_PREFIX} >&2")])).finish();
}
