//! How bots look to someone who watches them.

use std::collections::{BTreeSet, VecDeque};

use glam::Vec2;
use witch_balance::BotMatch;
use witch_bots::{Bot, Character, Style};
use witch_sim::{
    Action, Cause, Event, Gait, Intent, Item, Margin, Match, Seat, Setup, Sighting, Viewer, angle_between, seconds,
    ticks,
};

use crate::support::{maps, rules, scenario::*, share_machine};

const WATCHED_S: f32 = 5.0;

/// What is wrong with how she has moved in these ticks, if anything.
fn fault(watched: &VecDeque<Sighting>) -> Option<&'static str> {
    let pairs = || watched.iter().zip(watched.iter().skip(1));
    let is_afoot = |witch: &Sighting| !matches!(witch.gait, Gait::Still | Gait::Thrown);
    let steps = pairs().filter(|(_, after)| is_afoot(after)).map(|(before, after)| after.pose.at - before.pose.at);
    let headings: Vec<Vec2> = steps.filter(|step| step.length() > 0.03).map(Vec2::normalize).collect();
    let reversals = headings.array_windows().filter(|[before, after]| before.dot(*after) < -0.5).count();
    let turned: f32 = pairs().map(|(before, after)| angle_between(before.pose.facing, after.pose.facing)).sum();
    let is_stuck = watched.iter().all(|witch| is_afoot(witch) && witch.pose.at.distance(watched[0].pose.at) < 1.0);
    let faults =
        [(is_stuck, "sticks"), (reversals >= 6, "jitters"), (turned.abs() > 2.0 * std::f32::consts::TAU, "spins")];
    faults.into_iter().find_map(|(has_it, fault)| has_it.then_some(fault))
}

#[test]
fn in_twenty_matches_every_item_is_used_and_every_way_to_die_comes_about_and_bots_move_cleanly() {
    let _machine = share_machine();
    let setup = Setup::new(maps::standard(), rules("").into(), 10).unwrap();
    let mut used = BTreeSet::new();
    let mut causes = BTreeSet::new();
    let mut faults = Vec::new();
    let mut hours = 0.0;
    for seed in 0..20 {
        let mut watched = vec![VecDeque::new(); setup.players()];
        let game = BotMatch::new(&setup, seed).play_watched(|game| {
            for witch in game.view_in(Viewer::Everything, witch_sim::Detail::Glance).witches {
                let hers = &mut watched[witch.seat.index()];
                hers.push_back(witch);
                if hers.len() == ticks(WATCHED_S) as usize {
                    faults.extend(fault(hers).map(|fault| (fault, seed, game.tick(), witch.seat)));
                    hers.clear();
                    hours += WATCHED_S / 3600.0;
                }
            }
        });
        causes.extend(game.falls().iter().map(|fall| fall.cause));
        used.extend(game.log().iter().filter_map(|entry| match entry.event {
            Event::Use { item, .. } => Some(item),
            _ => None,
        }));
    }
    assert_eq!(Vec::from_iter(used), Item::ALL);
    let ways_to_die = [Cause::Backstab, Cause::Pincer, Cause::Bleed, Cause::Blow, Cause::Timeout];
    assert!(causes.is_superset(&ways_to_die.into()), "{causes:?}");
    // A scuffle round a tree can turn anyone about that often.
    println!("{} faults in {hours:.1} hours of one bot: {faults:?}", faults.len());
    assert!(faults.iter().all(|fault| fault.0 != "sticks") && (faults.len() as f32) < hours);
}

#[test]
fn bots_who_stand_together_seldom_touch() {
    const TOUCHING_M: f32 = 1.1;
    let _machine = share_machine();
    let setup = Setup::new(maps::small(), rules("").into(), 8).unwrap();
    let mut in_company = 0;
    let mut touching = 0;
    for seed in 0..4 {
        BotMatch::new(&setup, seed).play_watched(|game| {
            let witches = game.view_in(Viewer::Everything, witch_sim::Detail::Glance).witches;
            let at_ease = || {
                witches
                    .iter()
                    .filter(|it| it.gait == Gait::Still && matches!(it.action, Action::Idle | Action::Tending))
            };
            for witch in at_ease() {
                let others = at_ease().filter(|other| other.seat != witch.seat);
                let nearest_m = others.map(|other| other.pose.at.distance(witch.pose.at)).fold(f32::INFINITY, f32::min);
                in_company += u32::from(nearest_m < 4.0);
                touching += u32::from(nearest_m < TOUCHING_M);
            }
        });
    }
    println!("{touching} of {in_company}");
    assert!(in_company > 10_000 && touching * 10 < in_company, "{touching} of {in_company}");
}

#[test]
fn a_bot_does_the_same_for_seconds_after_the_draw_whether_or_not_it_fell_on_her() {
    for (style, seed) in Style::PLAYED.into_iter().flat_map(|style| (0..6).map(move |seed| (style, seed))) {
        // Her run is the one tell that the rules mean her to have, so here it is like anyone's.
        let conduct = |cursed| {
            let scene = Scenario::new()
                .rules("first_intermission_s: 12, top_run_mps: 4.8")
                .object("HidingSpot(at: (6, -6))")
                .seed(seed);
            let kit = [Item::Potion, Item::TeleportRune, Item::TrapRune, Item::Rock];
            let scene = scene.witch(ADA, (0.0, 0.0), EAST).carrying(&kit).witch(BEA, (6.0, 2.0), EAST);
            let mut play = scene.bystanders(&[CORA, DOT]).curse(cursed).begin();
            play.hand_to(ADA, style);
            play.until_draw();
            let seen = |_| {
                // In half of the runs someone rushes at her.
                let rush = (play.at(ADA) - play.at(BEA)).normalize() * (seed % 2) as f32;
                play.go(BEA, witch_sim::Pace::Run, rush);
                play.ticks(1);
                Sighting::of(play.seat(ADA), &play.me(ADA).body, false)
            };
            // A blow that lands shows which of them is cursed, as it would of anyone.
            (0..ticks(2.9))
                .map(seen)
                .take_while(|it| !matches!(it.action, witch_sim::Action::Striking(_)))
                .collect::<Vec<_>>()
        };
        assert_eq!(conduct(ADA), conduct(DOT), "{style:?}, seed {seed}");
    }
}

#[test]
fn a_bot_plays_the_same_on_full_views_as_on_those_that_she_asks_for() {
    let _machine = share_machine();
    let setup = Setup::new(maps::small(), rules("").into(), 6).unwrap();
    let new = |seat| Bot::new(setup.map().clone(), setup.rules().clone(), seat, 7, &Character::default());
    let mut game = Match::new(&setup, 7);
    let mut bots = Seat::all(6).map(new).collect::<Vec<_>>();
    while game.winner().is_none() {
        let view = |seat| game.view(Viewer::Seat(seat, Margin::NONE));
        let is_due = |seat| game.public().alive.contains(seat) || Bot::is_familiars_turn(seat, game.tick());
        let act = |(seat, bot): (Seat, &mut Bot)| if is_due(seat) { bot.act(&view(seat)) } else { Intent::default() };
        let intents: Vec<Intent> = Seat::all(6).zip(&mut bots).map(act).collect();
        game.step(&intents);
    }
    assert!(seconds(game.tick()) > 200.0);
    assert_eq!(game.log(), BotMatch::new(&setup, 7).play_to_end().log());
}
