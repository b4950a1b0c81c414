//! What sets each skill apart.

use witch_balance::BotMatch;
use witch_bots::{Bot, Character, Skill, Style};
use witch_sim::{BlowResult, Deed, Intent, Item, Setup, seconds};

use super::{comes_about, seeds_where};
use crate::support::{assert_near, maps, rules, scenario::*, share_machine};

#[test]
fn a_bot_of_more_skill_is_quicker_to_drink_when_she_bleeds() {
    let delays_s = Skill::ALL.map(|skill| {
        let scene =
            Scenario::new().witch(CORA, (0.0, 0.0), EAST).curse(CORA).witch(ADA, (1.5, 0.0), WEST).with_potions(1);
        let (map, rules, _) = scene.stage();
        let mut play = scene.begin();
        play.until_draw();
        play.land_blows(&[CORA]);
        let mut bot = Bot::new(map, rules, play.seat(ADA), 1, &Character::of_skill(skill));
        let struck = play.game.tick();
        while play.me(ADA).bleed_ticks.is_some() {
            *play.intent(ADA) =
                Intent { deed: bot.act(&play.view(ADA)).deed.filter(|&deed| deed == Deed::Drink), ..Intent::default() };
            play.ticks(1);
        }
        seconds(play.game.tick() - struck)
    });
    for (delay_s, reaction_s) in delays_s.into_iter().zip([0.9, 0.3, 0.18]) {
        assert_near(delay_s, reaction_s, 0.07);
    }
}

#[test]
fn only_a_hard_bot_is_quick_enough_to_parry_a_blow_that_she_did_not_expect() {
    let results = Skill::ALL.map(|skill| {
        let scene = Scenario::new().rules("walk_mps: 0.1").witch(CORA, (0.0, 0.0), EAST).witch(ADA, (1.4, 0.0), WEST);
        let mut play = scene.bystanders(&[BEA, DOT]).curse(CORA).begin();
        play.until_draw();
        play.hand_to_character(ADA, &Character::of_skill(skill));
        play.wait(0.4);
        play.land_blows(&[CORA]);
        play.results().contains(&BlowResult::Parry)
    });
    assert_eq!(results, [false, false, true]);
}

#[test]
fn a_bot_of_more_skill_hits_with_more_of_her_rocks() {
    let hits = Skill::ALL.map(|skill| {
        let duel = Scenario::new().witch(CORA, (0.0, 0.0), EAST).carrying(&[Item::Rock]).witch(ADA, (11.5, 0.0), WEST);
        seeds_where(&duel.rules("run_mps: 0.1, walk_mps: 0.1").curse(CORA), |play| {
            play.hand_to_character(CORA, &Character::of_skill(skill));
            comes_about(play, 5.0, |play| play.me(ADA).health < 100.0)
        })
    });
    assert!(hits[0] < hits[1] && hits[1] < hits[2], "{hits:?}");
}

#[test]
fn a_bot_of_more_skill_goes_after_someone_whom_she_saw_longer_ago() {
    // Cora sees Ada, who is then taken from her sight. Whether she goes to look shows what she remembers.
    let goes_to_look = |skill, after_s| {
        let scene = Scenario::new().rules("scent_share: 0, scent_players: 0").witch(CORA, (0.0, 0.0), EAST);
        let scene = scene.witch(ADA, (12.0, 0.0), EAST).curse(CORA);
        let (map, rules, _) = scene.stage();
        let mut play = scene.begin();
        play.until_draw();
        let character = Character { skill, ..Character::of_style(Style::Looter) };
        let mut bot = Bot::new(map, rules, play.seat(CORA), 1, &character);
        let mut view = play.view(CORA);
        bot.act(&view);
        view.witches.clear();
        let last =
            (0..witch_sim::ticks(after_s)).map(|_| bot.act(&view).heading).filter(|&it| it != glam::Vec2::ZERO).last();
        last.is_some_and(|heading| heading.dot(EAST) > 0.999)
    };
    let remembered = Skill::ALL.map(|skill| [3.0, 12.0, 30.0].map(|after_s| goes_to_look(skill, after_s)));
    assert_eq!(remembered, [[true, false, false], [true, true, false], [true, true, true]]);
}

#[test]
fn hard_bots_win_most_matches_against_as_many_easy_ones() {
    let _machine = share_machine();
    let setup = Setup::new(maps::small(), rules("").into(), 6).unwrap();
    let skill = |seat: witch_sim::Seat| [Skill::Easy, Skill::Hard][seat.index() % 2];
    let winner = |seed| BotMatch::cast(&setup, seed, |seat| Character::of_skill(skill(seat))).play_to_end().winner();
    let wins = (0..60).filter(|&seed| winner(seed).map(skill) == Some(Skill::Hard)).count();
    assert!(wins >= 39, "{wins} of 60");
}
