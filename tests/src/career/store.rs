//! The profile on disk.

use std::{fs, path::Path, process::Command};

use witch_career::{Career, Change, ProfileStore};

use super::{cosmetic, minutes_alive};
use crate::support::{
    process::{Process, Sandbox},
    wait_for,
};

const FOLDER_VARIABLE: &str = "WITCH_ONE_TEST_PROFILE";

fn open(sandbox: &Sandbox) -> ProfileStore {
    ProfileStore::open(Some(&sandbox.path("data")))
}

fn matches(store: &ProfileStore) -> u64 {
    store.profile().statistics.matches
}

/// The test runs itself again as two clients that save as fast as they can, and kills them.
#[test]
fn clients_that_save_at_once_and_are_killed_at_any_moment_lose_nothing_that_they_saved() {
    if let Some(folder) = std::env::var_os(FOLDER_VARIABLE) {
        let mut store = ProfileStore::open(Some(Path::new(&folder)));
        for made in 1.. {
            store.change([minutes_alive(1)]);
            if store.warning().is_none() {
                println!("saved {made};");
            }
        }
    }
    let sandbox = Sandbox::new();
    let mut before = 0;
    let saved = |client: &Process| -> u64 {
        let output = client.read("stdout");
        output.lines().rev().find_map(|line| line.split_once("saved ")?.1.strip_suffix(';')?.parse().ok()).unwrap_or(0)
    };
    for _ in 0..15 {
        let mut clients = [(); 2].map(|()| {
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
            Process::start(command.env(FOLDER_VARIABLE, sandbox.path("data")))
        });
        wait_for("both to save", || clients.iter().all(|client| saved(client) >= 3).then_some(()));
        for client in &mut clients {
            client.kill();
        }
        let store = open(&sandbox);
        let told = clients.iter().map(saved).sum::<u64>();
        assert_eq!(store.warning(), None);
        assert!(matches(&store) >= before + told, "{} of {before} and {told}", matches(&store));
        assert_eq!(store.profile().experience, matches(&store) * Career::builtin().rewards.minute_alive);
        before = matches(&store);
    }
}

#[test]
fn two_clients_cannot_spend_the_same_coins() {
    let sandbox = Sandbox::new();
    let [cap, straw] = ["toadstool_cap", "straw_hat"].map(cosmetic);
    sandbox.write("data/profile.ron", &format!("(experience: 20000, coins: {})", straw.price));
    let [mut one, mut other] = [(); 2].map(|()| open(&sandbox));
    one.change([Change::Buy(straw), Change::Wear(straw)]);
    other.change([Change::Buy(cap), Change::Wear(cap)]);
    assert!(other.profile() == one.profile() && one.profile().coins == 0 && !one.profile().owns(cap));
}

#[test]
fn what_cannot_be_saved_holds_meanwhile_and_is_saved_once_when_it_can_be() {
    let sandbox = Sandbox::new();
    let mut store = open(&sandbox);
    store.change([minutes_alive(1)]);
    let frozen_client = fs::File::open(sandbox.path("data/profile.lock")).unwrap();
    frozen_client.lock().unwrap();
    store.change([minutes_alive(1)]);
    assert!(store.warning().unwrap().contains("another copy of the game") && matches(&store) == 2);
    frozen_client.unlock().unwrap();
    store.sync();
    store.sync();
    assert_eq!((store.warning(), matches(&open(&sandbox))), (None, 2));
}

#[test]
fn a_damaged_profile_is_set_aside_and_a_newer_one_is_left_alone() {
    let read = |sandbox: &Sandbox, name: &str| fs::read_to_string(sandbox.path("data").join(name)).unwrap();
    for (text, cause, kept_as, saved_matches) in [
        ("(experience: 50", "set aside as profile.damaged-1.ron", "profile.damaged-1.ron", 1),
        ("(coins: -1)", "set aside", "profile.damaged-1.ron", 1),
        ("(statistics: (best_duel_score_log10: NaN))", "set aside", "profile.damaged-1.ron", 1),
        ("(statistics: (best_duel_score_log10: 1e999))", "set aside", "profile.damaged-1.ron", 1),
        ("", "set aside", "profile.damaged-1.ron", 1),
        ("(version: 2, gems: 3)", "update the game", "profile.ron", 0),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("data/profile.ron", text);
        let mut store = open(&sandbox);
        store.change([minutes_alive(1)]);
        assert!(store.warning().unwrap().contains(cause), "{:?}", store.warning());
        assert_eq!((read(&sandbox, kept_as).as_str(), matches(&store)), (text, 1));
        assert_eq!(matches(&open(&sandbox)), saved_matches);
    }
}

#[test]
fn a_profile_that_is_damaged_while_the_game_runs_is_put_back_from_memory() {
    let sandbox = Sandbox::new();
    let mut store = open(&sandbox);
    store.change([minutes_alive(1), minutes_alive(1)]);
    sandbox.write("data/profile.ron", "\0\0\0");
    store.sync();
    assert_eq!(matches(&open(&sandbox)), 2);
}

#[test]
fn cosmetics_that_this_build_does_not_know_are_kept_and_no_figure_overflows() {
    let sandbox = Sandbox::new();
    let cap = cosmetic("toadstool_cap");
    let most = u64::MAX;
    let wardrobe = r#"owned: ["moon_hat"], worn: ["moon_hat"]"#;
    sandbox.write(
        "data/profile.ron",
        &format!("(experience: {most}, coins: {most}, {wardrobe}, statistics: (matches: {most}))"),
    );
    open(&sandbox).change([minutes_alive(9), Change::Buy(cap), Change::Wear(cap)]);
    let text = fs::read_to_string(sandbox.path("data/profile.ron")).unwrap();
    let store = open(&sandbox);
    assert_eq!((text.matches("moon_hat").count(), matches(&store), store.profile().experience), (2, most, most));
    assert_eq!(Vec::from_iter(store.profile().worn.keys()), ["toadstool_cap"]);
}
