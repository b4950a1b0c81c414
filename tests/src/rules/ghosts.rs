use witch_net::client::MinimapFog;
use witch_sim::{Cause, Item, Notice, Pace, Speech, View, Viewer};

use super::*;

/// Cora backstabs Ada, with Bea and Dot far off and a rock on the snow.
fn ada_falls(ghosts_see_all: bool, then: impl Fn(&mut Play)) {
    let scene = cora_meets_ada(EAST).bystanders(&[BEA, DOT]).ground("Snow").item(Item::Rock, (-15.0, -15.0)).curse(BEA);
    scene
        .rules(&format!(
            "ghosts_see_all: {ghosts_see_all}, intermission_s: 1, survival_base_s: 5, survival_spread_s: 0"
        ))
        .play(|play| {
            play.strike(CORA);
            play.until(1.0, |play| !play.outs().is_empty());
            then(play);
        });
}

#[test]
fn a_ghost_is_told_how_she_fell_and_sees_everyone_and_the_next_curse() {
    ada_falls(true, |play| {
        let how = play
            .view(ADA)
            .notices
            .into_iter()
            .find_map(|notice| if let Notice::Out { how, .. } = notice { how } else { None });
        let how = how.unwrap();
        assert_eq!((how.cause, &how.by), (Cause::Backstab, &vec![play.seat(CORA)]));
        assert_eq!(how.describe(|_| CORA.into()), "was backstabbed by the cursed Cora");
        play.until_draw();
        let view = play.view(ADA);
        assert_eq!((view.witches.len(), view.cursed), (3, Some(play.seat(BEA))));
    });
}

#[test]
fn where_ghosts_do_not_see_all_she_gets_the_public_view_and_other_ghosts_voices() {
    ada_falls(false, |play| {
        assert!(play.view(ADA).notices.contains(&Notice::Out { seat: play.seat(ADA), how: None }));
        play.go(CORA, Pace::Run, NORTH);
        while play.outs().len() < 2 {
            assert_eq!(play.view(ADA), play.game.view(Viewer::Public));
            assert_eq!(play.game.reminders(play.seat(ADA)), []);
            play.game.say(play.seat(DOT), Speech::Line("alive".parse().unwrap()));
            play.ticks(1);
        }
        play.game.say(play.seat(BEA), Speech::Line("boo".parse().unwrap()));
        play.ticks(1);
        let hears_bea = |view: View| {
            view.notices
                .iter()
                .any(|notice| matches!(notice, Notice::Said(said) if said.speaker == Some(play.seat(BEA))))
        };
        assert_eq!(
            [play.view(ADA), play.view(DOT), play.game.view(Viewer::Public)].map(hears_bea),
            [true, false, false]
        );
    });
}

#[test]
fn her_map_has_only_what_she_has_seen_and_keeps_it_until_she_looks_again() {
    let scene =
        Scenario::new().witch(ADA, (-20.0, 0.0), EAST).witch(BEA, (-12.0, 0.0), EAST).witch(CORA, (20.0, 20.0), EAST);
    scene.item(Item::Rock, (-10.0, 0.0)).item(Item::SlimeEgg, (20.0, -20.0)).play_from_start(|play| {
        let mut survey = MinimapFog::default();
        let mut look = |play: &mut Play, facing, for_s: f32| {
            play.face(ADA, facing);
            for _ in 0..witch_sim::ticks(for_s) {
                play.ticks(1);
                survey.see(&play.view(ADA), play.game.map(), play.game.rules());
            }
            assert!(survey.has_explored([1, 4].into()) && !survey.has_explored([7, 7].into()));
            let items: Vec<_> = survey.items().iter().map(|loot| loot.item).collect();
            (items, survey.witches().map(|(seat, at, _)| (seat, (at - MIDDLE).x.round())).collect::<Vec<_>>())
        };
        let as_first_seen = (vec![Item::Rock], vec![(play.seat(BEA), -12.0)]);
        assert_eq!(look(play, EAST, 0.5), as_first_seen);
        look(play, WEST, 1.0);
        play.go(BEA, Pace::Walk, EAST);
        assert_eq!(look(play, WEST, 12.0), as_first_seen);
        assert_eq!(play.carried(BEA), [Item::Rock]);
        assert_eq!(look(play, EAST, 10.0), (vec![], vec![]));
    });
}
