//! What holds in every match, whoever plays and however.

use std::sync::Arc;

use glam::Vec2;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use witch_balance::BotMatch;
use witch_sim::{
    Cause, Deed, Event, FamiliarDeed, Intent, Item, Match, Pace, Pose, Seat, SeatSet, Setup, Staged, Staging, Trick,
    Viewer,
};

use crate::support::{maps, rules, share_machine};

const SHORT_TIMERS: &str = "first_intermission_s: 2, intermission_s: 0.5, survival_base_s: 6, survival_spread_s: 30";

/// Checks matches of every size from 2 to 32, with `cases` seeds for each.
fn for_every_size(cases: u32, play: impl Fn(usize, u64) -> Match) {
    let _machine = share_machine();
    for players in 2..=32 {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(players as u64),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..Config::default()
        };
        if let Err(failure) = TestRunner::new(config).run(&any::<u64>(), |seed| check_log(&play(players, seed))) {
            panic!("with {players} players: {failure}");
        }
    }
}

fn check_log(game: &Match) -> Result<(), TestCaseError> {
    let mut alive: SeatSet = Seat::all(game.players()).collect();
    let mut been_cursed = SeatSet::default();
    let mut cursed = None;
    let mut last_cursed = None;
    let mut caught = None;
    let mut winners = Vec::new();
    for entry in game.log() {
        prop_assert!(winners.is_empty(), "{entry:?} comes after the end");
        match entry.event {
            Event::Curse { player, .. } => {
                prop_assert!(cursed.replace(player).is_none(), "a round ended with nobody out");
                if alive.iter().all(|seat| been_cursed.contains(seat)) {
                    been_cursed = SeatSet::default();
                }
                prop_assert!(alive.contains(player) && !been_cursed.contains(player), "{entry:?} is out of turn");
                prop_assert_ne!(last_cursed.replace(player), Some(player));
                been_cursed.insert(player);
                caught = None;
            }
            // Her death in a grip is the one way in which a round takes a second player.
            Event::Out { player, cause, ref by } if cursed.is_none() => {
                prop_assert!(last_cursed == Some(player) && alive.contains(player), "{entry:?} was not held");
                let has_victim = caught.take().is_some_and(|victim| cause == Cause::Item || by.contains(&victim));
                prop_assert!(has_victim, "{entry:?} had no victim");
                alive.remove(player);
            }
            Event::Out { player, ref by, .. } => {
                let cursed = cursed.take();
                prop_assert!(cursed.is_some() && alive.contains(player), "{entry:?} is a second death in its round");
                prop_assert!(cursed == Some(player) || *by == Vec::from_iter(cursed), "{entry:?} is not her doing");
                alive.remove(player);
                caught = (cursed != Some(player)).then_some(player);
            }
            Event::End { winner } => winners.push(winner),
            _ => {}
        }
    }
    prop_assert_eq!(winners.len(), 1);
    prop_assert_eq!(winners, Vec::from_iter(alive.iter()));
    Ok(())
}

#[test]
fn bots_lose_one_player_a_round_take_turns_at_the_curse_and_leave_one_winner() {
    let rules = Arc::new(rules(SHORT_TIMERS));
    for_every_size(2, |players, seed| {
        BotMatch::new(&Setup::new(maps::small(), rules.clone(), players).unwrap(), seed).play_to_end()
    });
}

/// Everyone flails and throws in a small pen, where blows often land in the same tick.
#[test]
fn a_brawl_loses_one_player_a_round_takes_turns_at_the_curse_and_leaves_one_winner() {
    let pen = maps::tiny(r#"Wall(prop: "wall", along: [(-3, -3), (3, -3), (3, 3), (-3, 3), (-3, -3)])"#);
    let rules = Arc::new(rules(&format!("{SHORT_TIMERS}, blow_stamina: 5, bleed_s: 1")));
    let middle = pen.size() / 2.0;
    for_every_size(8, |players, seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let anywhere =
            |random: &mut ChaCha8Rng| Vec2::new(random.random_range(-2.5..2.5), random.random_range(-2.5..2.5));
        let witches = (0..players).map(|_| Staged {
            inventory: Item::ALL.into_iter().collect(),
            ..Staged::at(Pose { at: middle + anywhere(&mut random), facing: 0.0 })
        });
        let mut game = Match::staged(
            pen.clone(),
            rules.clone(),
            seed,
            Staging { witches: witches.collect(), ..Staging::default() },
        );
        let mut intents = vec![Intent::default(); players];
        while game.winner().is_none() {
            assert!(game.tick() < 30_000, "the match does not end");
            if game.tick().is_multiple_of(3) {
                intents.fill_with(|| Intent {
                    heading: anywhere(&mut random),
                    pace: [Pace::Sneak, Pace::Walk, Pace::Run][random.random_range(0..3)],
                    face: Some(anywhere(&mut random).to_angle()),
                    deed: match (random.random_range(0..100), random.random_range(0..8)) {
                        (0..20, _) => Some(Deed::Strike),
                        (20..24, slot) => Some(Deed::throw(slot, random.random_range(0.0..14.0))),
                        (24, slot) => Some(Deed::Drop { slot }),
                        _ => None,
                    },
                    say: None,
                    tends: random.random_range(0..4) == 0,
                    familiar_deed: match random.random_range(0..100) {
                        0 => Some(FamiliarDeed::SeeAll),
                        1..10 => Some(FamiliarDeed::Back(Seat(random.random()))),
                        roll @ 10..40 => {
                            Some(FamiliarDeed::Trick(Trick::ALL[roll % 3], (middle + anywhere(&mut random)).into()))
                        }
                        _ => None,
                    },
                    rewind_ticks: random.random_range(0..20),
                });
            }
            game.step(&intents);
            for witch in game.view(Viewer::Everything).witches {
                assert!((witch.pose.at - middle).abs().max_element() < 3.0, "{witch:?} has gone through a wall");
            }
        }
        game
    });
}
