use std::collections::BTreeSet;

use witch_balance::BotMatch;
use witch_bots::{Bot, Skill};
use witch_sim::{Cause, Deed, Event, Intent, Item, Notice, Pace, Phrase, Said, Setup, Speech, Viewer, seconds};

use crate::support::{assert_near, maps, rules, scenario::*, share_machine};

fn fence(points: &str) -> Scenario {
    Scenario::new().object(&format!(r#"Wall(prop: "fence", along: [{points}])"#))
}

#[test]
fn a_bot_finds_her_way_out_of_a_dead_end_to_a_potion() {
    let pen = fence("(-6, -3), (2, -3), (2, 3), (-6, 3)").potion((5.0, 0.0));
    pen.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.hand_to_bot(ADA);
        play.until(12.0, |play| play.potions(ADA) == 1);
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
            play.until(8.0, |play| play.potions(ADA) == 1);
        });
}

#[test]
fn a_bot_gives_up_on_a_potion_that_cannot_be_reached() {
    let cage = fence("(3, -2), (7, -2), (7, 2), (3, 2), (3, -2)").potion((5.0, 0.0)).potion((10.0, 8.0));
    cage.witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA]).play_from_start(|play| {
        play.hand_to_bot(ADA);
        play.until(15.0, |play| play.potions(ADA) == 1);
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
fn a_bot_opens_a_door_to_fetch_an_item_and_drops_a_throwable_for_a_potion() {
    let house = Scenario::new()
        .object(r#"Building(wall: "wall", at: (8, 0), size: (6, 6), doors: [West]), Potion(at: (9, 0))"#);
    house
        .potion((9.0, 0.0))
        .witch(ADA, (0.0, 0.0), EAST)
        .carrying(&[Item::Rock; 6])
        .bystanders(&[BEA])
        .play_from_start(|play| {
            play.hand_to_bot(ADA);
            play.until(10.0, |play| play.potions(ADA) == 1);
        });
}

#[test]
fn a_bot_breaks_out_of_a_cage_and_runs_out_of_a_fire() {
    let pair = Scenario::new().bystanders(&[DOT]).curse(DOT).witch(ADA, (0.0, 0.0), EAST);
    let pair = pair.carrying(&[Item::TrapRune, Item::ExplodingEgg]).witch(BEA, (9.0, 0.0), EAST);
    pair.clone().potion((20.0, 0.0)).play(|play| {
        play.throw(ADA, Item::TrapRune, 9.0);
        play.wait(0.4);
        play.hand_to_bot(BEA);
        play.until(9.0, |play| play.potions(BEA) == 1);
    });
    pair.play(|play| {
        play.throw(ADA, Item::ExplodingEgg, 9.0);
        play.hand_to_bot(BEA);
        play.wait(3.0);
        assert!(play.me(BEA).health > 75.0);
    });
}

#[test]
fn a_bot_who_knows_her_hunter_uses_each_throwable_on_her_or_to_get_away() {
    for &item in &Item::ALL[1..] {
        let apart = if item == Item::TeleportRune { 5.0 } else { 8.0 };
        Scenario::new()
            .witch(ADA, (0.0, 0.0), EAST)
            .carrying(&[item])
            .witch(CORA, (apart, 0.0), WEST)
            .curse(CORA)
            .play(|play| {
                play.wait(0.1);
                play.hand_to_bot(ADA);
                let reaches_her = |play: &Play| {
                    play.spells().iter().any(|spell| {
                        spell.at.metres().distance(MIDDLE + play.at(CORA)) < spell.radius(play.game.rules())
                    })
                };
                play.until(3.0, |play| match item {
                    Item::Rock => play.me(CORA).health < 200.0,
                    Item::TeleportRune => play.at(ADA).length() > 10.0,
                    _ => reaches_her(play),
                });
                assert_eq!(play.carried(ADA), []);
            });
    }
}

/// With how many of twelve seeds a script returns true.
fn seeds_where(scenario: &Scenario, script: impl Fn(&mut Play) -> bool) -> usize {
    (0..12)
        .filter(|&seed| {
            let mut play = scenario.clone().rules("first_intermission_s: 0").seed(seed).begin();
            play.until_draw();
            script(&mut play)
        })
        .count()
}

fn comes_about(play: &mut Play, within_s: f32, holds: impl Fn(&Play) -> bool) -> bool {
    (0..witch_sim::ticks(within_s)).any(|_| {
        play.ticks(1);
        holds(play)
    })
}

#[test]
fn some_bots_hide_and_a_cursed_bot_feels_about_in_hiding_spots() {
    let bush = Scenario::new().object("HidingSpot(at: (6, 0))").curse(CORA);
    let hid = seeds_where(&bush.clone().witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA, CORA]), |play| {
        play.hand_to_bot(ADA);
        comes_about(play, 10.0, |play| play.me(ADA).hidden)
    });
    let found = seeds_where(&bush.witch(ADA, (6.0, 0.0), EAST).witch(CORA, (-15.0, 0.0), EAST), |play| {
        play.go(ADA, Pace::Sneak, glam::Vec2::ZERO);
        play.hand_to_bot(CORA);
        comes_about(play, 20.0, |play| play.winner() == Some(CORA))
    });
    assert!((2..10).contains(&hid) && found == 12, "{hid} hid, and {found} were found");
}

/// Cora has no scent, and nobody in sight.
fn cora_without_a_lead() -> Scenario {
    Scenario::new().rules("scent_share: 0, scent_players: 0").curse(CORA).witch(CORA, (10.0, 10.0), EAST)
}

#[test]
fn a_cursed_bot_goes_to_a_sound_so_a_rock_decoys_her() {
    let scenario =
        cora_without_a_lead().wall((-9.0, 19.0), (19.0, 19.0)).witch(ADA, (-12.0, 22.0), NORTH).carrying(&[Item::Rock]);
    let lured = |throws| {
        seeds_where(&scenario.clone().rules("crash_heard_m: 40"), |play| {
            play.hand_to_bot(CORA);
            if throws {
                play.throw(ADA, Item::Rock, 8.0);
            }
            comes_about(play, 6.0, |play| play.at(CORA).distance((-12.0, 14.0).into()) < 7.0)
        })
    };
    assert!(lured(true) == 12 && lured(false) < 3);
}

#[test]
fn a_cursed_bot_follows_fresh_tracks_to_someone_whom_she_has_not_seen_or_heard() {
    let tracked = |ground| {
        let scenario =
            cora_without_a_lead().ground(ground).rules("cone_m: 5, walk_heard_m: 0").witch(ADA, (12.0, 12.0), NORTH);
        seeds_where(&scenario, |play| {
            play.listen(&[CORA]);
            for (heading, seconds) in [(NORTH, 10.0), (WEST, 3.0), (glam::Vec2::ZERO, 0.0)] {
                play.go(ADA, Pace::Walk, heading);
                play.wait(seconds);
            }
            play.hand_to_bot(CORA);
            comes_about(play, 15.0, |play| play.winner().is_some() || play.sees(CORA, ADA))
        })
    };
    assert!(tracked("Snow") == 12 && tracked("Grass") < 3, "{} and {}", tracked("Snow"), tracked("Grass"));
}

#[test]
fn an_innocent_bot_may_turn_to_steps_behind_her() {
    let scenario = Scenario::new().ground("DryLeaves").potion((15.0, 0.0)).witch(ADA, (0.0, 0.0), EAST).witch(
        BEA,
        (-5.0, 0.0),
        NORTH,
    );
    let turned = |pace| {
        seeds_where(&scenario.clone().bystanders(&[CORA]).curse(CORA).rules("walk_mps: 0.1"), |play| {
            play.hand_to_bot(ADA);
            play.wait(0.7);
            play.go(BEA, pace, NORTH);
            comes_about(play, 1.2, |play| play.sees(ADA, BEA))
        })
    };
    assert!(turned(Pace::Run) >= turned(Pace::Sneak) + 3, "{} and {}", turned(Pace::Run), turned(Pace::Sneak));
}

#[test]
fn a_bot_heeds_follow_me() {
    Scenario::new().witch(ADA, (-15.0, 0.0), EAST).witch(BEA, (-20.0, 0.0), WEST).play_from_start(|play| {
        play.hand_to_bot(BEA);
        play.intent(ADA).say = Some(Phrase::FollowMe);
        play.wait(2.0);
        play.go(ADA, Pace::Walk, EAST);
        play.wait(11.0);
        assert!(play.at(ADA).distance(play.at(BEA)) < 9.0);
    });
}

#[test]
fn a_bot_heeds_its_her_and_strike_now_and_passes_the_word_on() {
    let company =
        Scenario::new().witch(ADA, (-6.0, 0.0), EAST).witch(CORA, (0.0, 0.0), NORTH).witch(BEA, (0.0, -5.0), SOUTH);
    company.curse(CORA).play(|play| {
        play.listen(&[ADA]);
        play.hand_to_bot(BEA);
        for phrase in [Phrase::ItsHer, Phrase::StrikeNow] {
            play.intent(ADA).say = Some(phrase);
            play.ticks(1);
        }
        play.until(3.0, |play| play.blows().first().is_some_and(|&(striker, target, _)| (striker, target) == (BEA, Some(CORA))));
        let (ada, cora) = (Some(play.seat(ADA)), Some(play.seat(CORA)));
        let is_her_word = |notice: &Notice| matches!(notice, Notice::Said(Said { speech: Speech::Phrase(Phrase::ItsHer), speaker, about, .. }) if *speaker != ada && *about == cora);
        assert!(play.noticed(ADA).iter().any(is_her_word));
    });
}

#[test]
fn thirty_matches_show_every_item_used_and_every_way_to_die_and_no_bot_sticks() {
    let _machine = share_machine();
    let setup = Setup::new(maps::small(), rules("").into(), 10).unwrap();
    let (mut rounds, mut catches, mut used, mut causes) = (0, 0, BTreeSet::new(), BTreeSet::new());
    for seed in 0..30 {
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
            causes.insert(fall.cause);
        }
        used.extend(table.game.log().iter().filter_map(|entry| match entry.event {
            Event::Use { item, .. } => Some(item),
            _ => None,
        }));
    }
    assert!(catches * 2 > rounds, "{catches} catches in {rounds} rounds");
    assert_eq!(Vec::from_iter(used), Item::ALL);
    assert!(
        causes.is_superset(&[Cause::Backstab, Cause::Pincer, Cause::Bleed, Cause::Blow, Cause::Timeout].into()),
        "{causes:?}"
    );
}

#[test]
fn a_bot_drops_her_suspicion_at_the_next_draw_though_there_be_no_truce() {
    let company =
        Scenario::new().rules("intermission_s: 0").witch(ADA, (-6.0, 0.0), EAST).witch(CORA, (0.0, 0.0), NORTH);
    company.witch(BEA, (0.0, -5.0), SOUTH).bystanders(&[DOT]).curse(DOT).curse(ADA).play(|play| {
        play.until_ticks_left(2);
        play.hand_to_bot(BEA);
        play.intent(ADA).say = Some(Phrase::ItsHer);
        play.ticks(3);
        play.intent(ADA).say = Some(Phrase::StrikeNow);
        play.wait(4.0);
        assert_eq!(play.blows(), []);
    });
}

#[test]
fn a_bot_of_more_skill_is_quicker_to_drink_when_she_bleeds() {
    let delays_s = Skill::ALL.map(|skill| {
        let scene =
            Scenario::new().witch(CORA, (0.0, 0.0), EAST).curse(CORA).witch(ADA, (1.5, 0.0), WEST).with_potions(1);
        let ((map, rules, _), mut play) = (scene.stage(), scene.begin());
        play.until_draw();
        play.land_blows(&[CORA]);
        let (mut bot, struck) = (Bot::skilled(map, rules, play.seat(ADA), 1, skill), play.game.tick());
        while play.me(ADA).bleed_ticks.is_some() {
            *play.intent(ADA) =
                Intent { deed: bot.act(&play.view(ADA)).deed.filter(|&deed| deed == Deed::Drink), ..Intent::default() };
            play.ticks(1);
        }
        seconds(play.game.tick() - struck)
    });
    delays_s.into_iter().zip([0.9, 0.3, 0.15]).for_each(|(delay_s, reaction_s)| assert_near(delay_s, reaction_s, 0.07));
}
