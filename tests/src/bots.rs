use std::collections::BTreeSet;

use witch_balance::BotMatch;
use witch_sim::{BlowResult, Cause, Event, Pace, Setup, Viewer};

use crate::support::{maps, rules, scenario::*, share_machine};

fn fence(points: &str) -> Scenario {
    Scenario::new().object(&format!(r#"Wall(prop: "fence", along: [{points}])"#))
}

#[test]
fn a_bot_finds_her_way_out_of_a_dead_end_to_a_potion() {
    let pen = fence("(-6, -3), (2, -3), (2, 3), (-6, 3)").potion((5.0, 0.0));
    pen.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.hand_to_bot(ADA);
        play.until(12.0, |play| play.me(ADA).body.potions == 1);
    });
}

#[test]
fn a_bot_gets_round_someone_who_stands_in_her_way() {
    Scenario::new()
        .witch(ADA, (0.0, 0.0), EAST)
        .witch(BEA, (2.0, 0.0), WEST)
        .with_potions(2)
        .potion((8.0, 0.0))
        .play_from_start(|play| {
            play.hand_to_bot(ADA);
            play.until(8.0, |play| play.me(ADA).body.potions == 1);
        });
}

#[test]
fn a_bot_gives_up_on_a_potion_that_cannot_be_reached() {
    let cage = fence("(3, -2), (7, -2), (7, 2), (3, 2), (3, -2)").potion((5.0, 0.0)).potion((10.0, 8.0));
    cage.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.hand_to_bot(ADA);
        play.until(15.0, |play| play.me(ADA).body.potions == 1);
    });
}

#[test]
fn a_cursed_bot_hunts_down_someone_who_is_hidden_behind_a_wall() {
    for seed in 0..8 {
        let hideout = Scenario::new().wall((10.0, -12.0), (10.0, 12.0)).witch(ADA, (14.0, 0.0), WEST);
        hideout.witch(CORA, (-15.0, 0.0), WEST).curse(CORA).seed(seed).play(|play| {
            play.hand_to_bot(CORA);
            play.until(40.0, |play| play.winner() == Some(CORA));
        });
    }
}

#[test]
fn a_cursed_bot_backstabs_a_walker() {
    for seed in 0..8 {
        Scenario::new()
            .witch(CORA, (-22.0, 0.0), EAST)
            .witch(ADA, (-14.0, 1.0), EAST)
            .bystanders(&[BEA, DOT])
            .curse(CORA)
            .seed(seed)
            .play(|play| {
                play.hand_to_bot(CORA);
                play.go(ADA, Pace::Walk, EAST);
                play.until(10.0, |play| play.outs() == [(ADA, Cause::Backstab, vec![CORA])]);
            });
    }
}

#[test]
fn a_wounded_bot_drinks_and_then_flees_or_fights_back() {
    let (mut fled, mut fought) = (0, 0);
    for seed in 0..12 {
        let meeting = Scenario::new().witch(CORA, (0.0, 0.0), EAST).witch(ADA, (1.5, 0.0), WEST).with_potions(1);
        meeting.bystanders(&[BEA]).curse(CORA).seed(seed).play(|play| {
            play.strike(CORA);
            play.ticks(1);
            play.hand_to_bot(ADA);
            play.until(1.0, |play| play.me(ADA).bleed_ticks.is_some());
            play.until(2.0, |play| play.me(ADA).bleed_ticks.is_none());
            let has_struck =
                |play: &Play| play.blows().iter().any(|&(striker, target, _)| (striker, target) == (ADA, Some(CORA)));
            play.until(5.0, |play| has_struck(play) || play.at(ADA).distance(play.at(CORA)) > 10.0);
            *if has_struck(play) { &mut fought } else { &mut fled } += 1;
        });
    }
    assert!(fled > 0 && fought > 0, "{fled} fled and {fought} fought");
}

#[test]
fn an_innocent_bot_strikes_nobody_without_cause() {
    Scenario::new().witch(ADA, (0.0, 0.0), EAST).witch(CORA, (1.5, 0.0), EAST).bystanders(&[BEA]).curse(CORA).play(
        |play| {
            play.hand_to_bot(ADA);
            play.wait(60.0);
            assert_eq!(play.blows(), []);
        },
    );
}

#[test]
fn whole_matches_have_catches_fights_and_potions_and_no_bot_sticks() {
    let _machine = share_machine();
    let setup = Setup::new(maps::default_map(), rules("").into(), 10).unwrap();
    let (mut rounds, mut catches, mut her_deaths, mut seen) = (0, 0, 0, BTreeSet::new());
    for seed in 0..10 {
        let mut table = BotMatch::new(&setup, seed);
        let mut last_moved = vec![(glam::Vec2::ZERO, 0); setup.players()];
        while table.game.winner().is_none() {
            table.step();
            for witch in table.game.view(Viewer::Everything).witches {
                let (anchor, since) = &mut last_moved[witch.seat.index()];
                if anchor.distance(witch.pose.at) > 1.0 || witch.gait == witch_sim::Gait::Still {
                    (*anchor, *since) = (witch.pose.at, table.game.tick());
                }
                assert!(table.game.tick() - *since < 300, "seed {seed}: {witch:?} has walked on the spot for 10 s");
            }
        }
        for fall in table.game.falls() {
            rounds += 1;
            catches += u32::from(fall.player != fall.cursed);
            her_deaths += u32::from(fall.player == fall.cursed && fall.cause != Cause::Timeout);
        }
        seen.extend(table.game.log().iter().filter_map(|entry| match entry.event {
            Event::Use { .. } => Some("drink"),
            Event::Blow { result: BlowResult::Wound, .. } => Some("fight"),
            Event::Blow { result: BlowResult::Parry, .. } => Some("parry"),
            _ => None,
        }));
    }
    assert!(
        catches * 2 > rounds && her_deaths > 0,
        "{catches} catches and {her_deaths} of her deaths in {rounds} rounds"
    );
    assert_eq!(Vec::from_iter(seen), ["drink", "fight", "parry"]);
}
