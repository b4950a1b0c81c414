//! The file of what bots assume.

use witch_balance::BotMatch;
use witch_bots::{Assumption, Assumptions, Character, Style};
use witch_files::Source;
use witch_sim::Setup;

use crate::support::{maps, rules};

fn parse(text: &str) -> Result<Assumptions, String> {
    Assumptions::parse(&Source::new("mine.ron", text)).map_err(|error| error.to_string())
}

#[test]
fn the_built_in_file_names_and_explains_every_figure() {
    let text = Assumptions::default_source().text().to_owned();
    let all = serde_json::json!(Assumptions::default());
    for (group, kinds) in [("normal", 3), ("hider", 4)] {
        for name in all[group].as_object().unwrap().keys() {
            assert_eq!(text.matches(&format!("{name}: ")).count(), kinds, "{name}");
            assert!(text.contains(&format!("//   {name} ")), "{name} is not explained");
        }
    }
    for name in all["habits"].as_object().unwrap().keys() {
        let line = text.lines().find(|line| line.trim_start().starts_with(&format!("{name}: ")));
        assert!(line.is_some_and(|line| line.contains("// ")), "{name} is not explained");
    }
}

#[test]
fn a_file_changes_only_what_it_names_and_shares_decide_the_styles() {
    assert_eq!(parse("()"), Ok(Assumptions::default()));
    let assumptions = parse("(hider: (share: 0), stalker: (share: 0), looter: (share: 0))").unwrap();
    let setup = Setup::new(maps::small(), rules("").into(), 8).unwrap();
    let character = Character { assumptions, ..Character::default() };
    assert_eq!(BotMatch::cast(&setup, 1, |_| character.clone()).styles(), [Style::Cooperator; 8]);
}

#[test]
fn a_wrong_file_is_refused_with_its_line_and_cause() {
    let no_shares = "(hider: (share: 0), stalker: (share: 0), cooperator: (share: 0),\nlooter: (share: 0))";
    for (text, cause) in [
        ("(\nhider: (courage: 2))", "`courage` is 2, but must be from 0 to 1"),
        ("(\nnormal: (reaction_s: NaN))", "`NaN` is not a usable number"),
        ("(\nhider: (corage: 1))", "did you mean `courage`?"),
        ("(\nhabits: (stab_m: -1))", "`stab_m` is -1, but must be from 0 to 50"),
        ("(\nspread: None)", ""),
        ("(\nversion: 2)", "version"),
        (no_shares, "every style's `share` is 0"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.starts_with("mine.ron:2") && error.contains(cause), "{error}");
    }
}

#[test]
fn every_assumption_that_a_study_varies_moves_and_bots_play_on_at_the_ends_of_every_range() {
    let setup = Setup::new(maps::small(), witch_sim::Preset::Quick.rules().clone().into(), 4).unwrap();
    for factor in [0.0, 1e6] {
        let mut assumptions = Assumptions::default();
        for assumption in Assumption::all() {
            let before = assumptions.clone();
            assumptions.scale(assumption, factor);
            assert_ne!(assumptions, before, "{}", assumption.name());
        }
        let character = Character { assumptions, ..Character::default() };
        assert_eq!(BotMatch::cast(&setup, 1, |_| character.clone()).play_to_end().falls().len(), 3);
    }
}
