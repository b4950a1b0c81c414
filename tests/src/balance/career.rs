use serde_json::Value;
use witch_balance::{BotMatch, career::lives};
use witch_career::{Career, MatchStats, Outcome};
use witch_sim::{Cause, Setup};

use crate::support::{maps, process::Sandbox, share_machine};

fn json(sandbox: &Sandbox, flags: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("balance career --seed 7 --json {flags}")).succeeded().stdout).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_shipped_career_meets_its_targets_and_the_report_adds_up() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let found = json(&sandbox, "--matches 4 --html r.html");
    let targets = found["targets"].as_object().unwrap();
    assert!(targets.len() == 6 && targets.values().all(|target| target["met"] == true), "{targets:?}");
    assert!(["p10_hours", "median_hours", "p90_hours"].map(|name| number(&found[name])).is_sorted());

    let levels = found["levels"].as_array().unwrap();
    let activities = found["activities"].as_object().unwrap();
    let by_level: f64 = levels.iter().map(|level| number(&level["minutes"]["mean"]) / 60.0).sum();
    let hours = activities.values().map(|activity| number(&activity["hours"]["mean"]));
    let experience: f64 =
        activities.values().zip(hours.clone()).map(|(it, hours)| number(&it["experience_per_hour"]) * hours).sum();
    assert!(levels.len() == 89 && (by_level - hours.sum::<f64>()).abs() < 1e-6);
    assert!((experience - Career::builtin().curve.costs().sum::<u64>() as f64).abs() < 0.01);

    let html = std::fs::read_to_string(sandbox.path("r.html")).unwrap();
    assert!(html.matches("<svg").count() == 7 && html.contains("lobby_min") && !html.contains("http"));
}

#[test]
fn a_fitted_curve_takes_the_hours_asked_for_whatever_the_jobs() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let [one, three] =
        [1, 3].map(|jobs| json(&sandbox, &format!("--fit --hours 20 --matches 1 --careers 9 --jobs {jobs}")));
    assert_eq!(one, three);
    assert!((number(&one["median_hours"]) - 20.0).abs() < 0.1, "{}", one["median_hours"]);
    assert_eq!(one["targets"]["first_ten_levels"]["met"], true);
}

#[test]
fn assumptions_change_the_hours_and_wrong_ones_are_refused() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    let with = |text: &str| {
        sandbox.write("a.ron", text);
        json(&sandbox, "--matches 1 --careers 3 --assumptions a.ron")
    };
    let usual = with(&sandbox.run("balance career --print-assumptions").succeeded().stdout);
    let idle = with("(player: (lobby_min: 30, lobby_duel_share: 0, ghost_duel_share: 0, buys: 0))");
    assert!(number(&idle["median_hours"]) > 2.0 * number(&usual["median_hours"]));
    assert!(idle["activities"]["duelling"]["experience_per_hour"].is_null() && idle["coins"]["spent"]["mean"] == 0.0);
    for (text, cause) in [
        ("(player: (\nskil: 2))", "a.ron:2"),
        ("(player: (stays: 2))", "`stays` is 2, but must be from 0 to 1"),
        ("(player: (parties_of_5: 0, parties_of_10: 0, parties_of_15: 0))", "one must have more"),
    ] {
        sandbox.write("a.ron", text);
        sandbox.run("balance career --assumptions a.ron").failed_with(cause);
    }
    for flags in ["--hours 10", "--fit --hours NaN", "--fit --hours 0", "--careers 0", "--matches 0"] {
        assert_eq!(sandbox.run(&format!("balance career {flags}")).code, Some(2), "{flags}");
    }
}

#[test]
fn the_lives_of_a_match_account_for_all_of_it() {
    let game =
        BotMatch::new(&Setup::new(maps::small(), witch_sim::Preset::Quick.rules().clone().into(), 6).unwrap(), 3)
            .play_to_end();
    let lives = lives(&game);
    let length_s = game.tick() / 30;
    let sum = |of: fn(&MatchStats) -> u8| lives.iter().map(|life| usize::from(of(life))).sum::<usize>();
    let kills = game.falls().iter().filter(|fall| fall.cause != Cause::Timeout).map(|fall| fall.by.len()).sum();
    // A broken grip puts two out in one round.
    let rounds = game.public().round;
    let survived = game.falls().iter().map(|fall| fall.round - 1).chain([rounds]);
    assert!(lives.iter().map(|life| u32::from(life.rounds_survived)).eq(survived));
    assert_eq!((sum(|life| life.times_cursed), sum(|life| life.catches + life.slayings)), (rounds as usize, kills));
    assert!(lives.iter().all(|life| (life.seconds_alive + life.seconds_as_ghost).abs_diff(length_s) <= 1));
    assert_eq!(lives.iter().position(|life| life.outcome == Some(Outcome::Won)), Some(5));
}
