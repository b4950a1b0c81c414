use serde_json::Value;

use crate::support::{QUICK, process::Sandbox, share_machine};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("quick.ron", QUICK);
    sandbox
}

fn json(sandbox: &Sandbox, flags: &str) -> Value {
    let command = format!("balance match --rules quick.ron --seed 5 --json {flags}");
    serde_json::from_str(&sandbox.run(&command).succeeded().stdout).unwrap()
}

#[test]
fn the_findings_are_the_same_for_any_number_of_jobs_and_agree_with_the_match_log() {
    let _machine = share_machine();
    let sandbox = sandbox();
    let [one, three] =
        [1, 3].map(|jobs| json(&sandbox, &format!("--players 5 --matches 8 --jobs {jobs} --html {jobs}.html")));
    assert_eq!(one, three);
    assert_eq!(std::fs::read(sandbox.path("1.html")).unwrap(), std::fs::read(sandbox.path("3.html")).unwrap());

    sandbox.run("simulate --rules quick.ron --seed 5 --players 5 --matches 8 --log log").succeeded();
    let log = sandbox.log("log");
    let party = &one["parties"][0];
    let timeouts = log.iter().filter(|line| line["cause"] == "timeout").count();
    let share = |result: &str| party["results"][result]["estimate"]["value"].as_f64().unwrap();
    let rounds = log.iter().filter(|line| line["event"] == "curse").count() as f64;
    assert!((share("clock") - timeouts as f64 / rounds).abs() < 1e-9);
    // Each of the 32 who went out is an ending, and a round with a broken grip has two.
    assert!((share("catch") + share("her_death") + share("clock") - 32.0 / rounds).abs() < 1e-9);
    for (seat, group) in party["by_seat"]["groups"].as_array().unwrap().iter().enumerate() {
        assert_eq!(group["wins"], log.iter().filter(|line| line["winner"] == seat).count());
    }
    for result in ["statue", "berserker", "hermit", "huddler", "pincer", "unseen", "never_cursed_in_evening"] {
        assert!(party["results"][result]["met"].is_boolean(), "{result}");
    }
    assert!(
        one["sensitivity"]["effects"].as_array().unwrap().iter().any(|effect| effect["assumption"] == "reaction_s")
    );
}

#[test]
fn by_default_it_studies_three_parties_each_on_its_own_map_and_the_report_stands_alone() {
    let _machine = share_machine();
    let sandbox = sandbox();
    sandbox.write("<b>&.ron", QUICK);
    let told = sandbox
        .run("balance match --rules <b>&.ron --compare quick.ron --matches 1 --seed 1 --no-baselines --html r.html");
    let text = told.succeeded().stdout;
    let html = std::fs::read_to_string(sandbox.path("r.html")).unwrap();
    assert!(text.replace('\n', " ").contains("5 on small, 10 on standard") && text.contains("15, quick.ron"), "{text}");
    let charts =
        ["Match length", "Catch rate by players alive", "Causes of death", "Win rate by style", "By spawn area"];
    for chart in
        charts.into_iter().chain(["By seat", "Item use", "Never cursed", "Where they are", "Where they go out"])
    {
        assert!(html.contains(&format!("<figcaption>{chart}")), "{chart}");
    }
    assert!(html.contains("&lt;b&gt;&amp;.ron") && html.contains("src=\"data:image/png"));
    for stray in ["<b>", "<script", "http:", "https:"] {
        assert!(!html.contains(stray), "{stray}");
    }
    assert!(!text.contains("NaN") && !html.contains("\"NaN") && !html.contains(">NaN"));
}

#[test]
fn compared_rules_show_the_change_that_they_make_and_a_target_that_is_missed_says_so() {
    let _machine = share_machine();
    let sandbox = sandbox();
    sandbox.write(
        "hopeless.ron",
        "(first_intermission_s: 1, intermission_s: 1, survival_base_s: 1, survival_spread_s: 0)",
    );
    let flags = "--players 5 --matches 10 --no-baselines --no-sensitivity --compare hopeless.ron";
    let found = json(&sandbox, flags);
    let clock = &found["compared"][0]["results"]["clock"];
    assert_eq!((clock["estimate"]["value"].as_f64(), clock["met"].as_bool()), (Some(1.0), Some(false)));
    assert!(clock["change"]["low"].as_f64() > Some(0.0) && found["sensitivity"].is_null());
    assert!(sandbox.run(&format!("balance match --rules quick.ron {flags}")).succeeded().stdout.contains("MISSED"));
}

#[test]
fn assumptions_can_be_printed_and_changed() {
    let _machine = share_machine();
    let sandbox = sandbox();
    sandbox.write("same.ron", &sandbox.run("balance match --print-assumptions").succeeded().stdout);
    sandbox.write("slow.ron", "(normal: (reaction_s: 3))");
    let found = |flag: &str| json(&sandbox, &format!("--players 5 --matches 3 --no-baselines --no-sensitivity {flag}"));
    let (usual, slow) = (found(""), found("--assumptions slow.ron"));
    assert_eq!(usual, found("--assumptions same.ron"));
    assert!(slow["parties"] != usual["parties"] && slow["assumptions"]["normal"]["reaction_s"] == 3.0);
}

#[test]
fn what_would_waste_a_study_is_refused_before_it_begins() {
    let sandbox = sandbox();
    sandbox.write("typo.ron", "(hider: (corage: 1))");
    for (flags, cause) in [
        ("--html quick.ron", "not HTML"),
        ("--html .", "it is a folder"),
        ("--html quick.ron/report.html", "cannot write the report"),
        ("--compare nowhere.ron", "nowhere.ron"),
        ("--assumptions typo.ron", "typo.ron:1: unknown field `corage`"),
    ] {
        sandbox.run(&format!("balance match --matches 1000000 {flags}")).failed_with(cause);
    }
    assert_eq!(std::fs::read_to_string(sandbox.path("quick.ron")).unwrap(), QUICK);
    assert_eq!(sandbox.run("balance match --matches 0").code, Some(2));
}
