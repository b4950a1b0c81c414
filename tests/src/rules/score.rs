//! What a match counts towards an evening.

use witch_sim::{FamiliarDeed, Preset, RuleChange, Rules, Score};

use super::*;

const EVE: Name = "Eve";

#[test]
fn a_match_is_scored_only_once_it_is_over_for_rounds_catches_pincers_wards_backing_and_the_win() {
    let scenario =
        cora_meets_ada(EAST).witch(BEA, (0.6, -1.4), SOUTH).crystal((12.0, 0.0)).witch(DOT, (10.0, 0.0), EAST);
    scenario.bystanders(&[EVE]).curse(EVE).curse(DOT).rules("grip: true, familiars: true").play(|play| {
        play.intent(DOT).tends = true;
        play.wait(15.0);
        play.intent(DOT).tends = false;
        play.land_blows(&[CORA]);
        play.land_blows(&[BEA]);
        assert_eq!(play.game.score(play.seat(BEA)), None);
        // Eve and then Dot run out of time.
        for (ada_backs, cora_backs) in [(BEA, EVE), (BEA, BEA)] {
            play.intent(ADA).familiar_deed = Some(FamiliarDeed::Back(play.seat(ada_backs)));
            play.intent(CORA).familiar_deed = Some(FamiliarDeed::Back(play.seat(cora_backs)));
            play.intent(EVE).familiar_deed = Some(FamiliarDeed::Back(play.seat(DOT)));
            let fallen = play.outs().len();
            play.until(300.0, |play| play.outs().len() > fallen);
        }
        let none = Score::default();
        assert_eq!(
            [ADA, BEA, CORA, DOT, EVE].map(|name| play.game.score(play.seat(name)).unwrap()),
            [
                Score { pincers: 1, backings: 2, ..none },
                Score { rounds: 3, pincers: 1, wins: 1, ..none },
                Score { catches: 1, backings: 1, ..none },
                Score { rounds: 2, tends: 1, ..none },
                Score { rounds: 1, ..none },
            ]
        );
    });
}

#[test]
fn any_rules_come_back_whole_from_their_changes_and_from_their_file() {
    let mut extreme = Rules::default();
    for figure in Rules::default().figures() {
        extreme.set(figure.name, *figure.range.end());
    }
    for rules in Preset::ALL.map(Preset::rules).into_iter().chain([&extreme]) {
        assert_eq!(Rules::default().with(&rules.changes()).as_ref(), Some(rules));
        assert_eq!(&Rules::parse(&witch_files::Source::new("saved", rules.changes_as_text())).unwrap(), rules);
    }
    for (figure, value) in [(0, -1.0), (0, f32::NAN), (u8::MAX, 1.0)] {
        assert_eq!(Rules::default().with(&[RuleChange { figure, value }]), None);
    }
}
