//! Matches that differ only in a secret look the same to a bystander, until it makes a real difference.

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use witch_sim::{Deed, FamiliarDeed, Intent, Item, Margin, Notice, Pace, Phrase, Seat, Trick, View, Viewer, ticks};

use super::YARD;
use crate::support::{party::Party, scenario::*, share_machine};

const DRAW_TICK: u32 = 15;
/// From here Bea runs in full view, and a cursed run does not build.
const TELL_TICK: u32 = 240;

/// Ada stands and watches Bea and Cora. Dot is out of sight and earshot. With `secret_wealth` the
/// three have other health, and more in their slots.
fn yard(cursed: Name, secret_wealth: bool) -> Scenario {
    let kit = [Item::Rock, Item::SlimeEgg, Item::TrapRune, Item::TeleportRune, Item::Potion, Item::Potion];
    let (kit, health) = if secret_wealth { (&kit[..], 100.0) } else { (&kit[..5], 80.0) };
    let rules =
        "first_intermission_s: 0.5, survival_base_s: 30, survival_spread_s: 0, scent_share: 0.9, scent_every_s: 1";
    let scenario = Scenario::new()
        .object(YARD)
        .rules(rules)
        .rules("rock_stun_s: 0.6, grip: true, mist: true, familiars: true, crystal_wakes_s: 0, tend_s: 0.3")
        .crystal((2.0, 1.0))
        .curse(cursed)
        .witch(ADA, (-3.0, 0.0), EAST)
        .carrying(&kit[..4]);
    let others = [(BEA, (2.0, -1.0), SOUTH), (CORA, (2.0, 3.0), NORTH), (DOT, (20.0, -20.0), SOUTH)];
    others.into_iter().fold(scenario, |scenario, (name, at, facing)| {
        scenario.witch(name, at, facing).carrying(kit).with_health(health)
    })
}

/// Bea and Cora do all that an innocent and the Cursed One do alike. Dot runs about where Ada cannot know of it.
fn script(seat: Seat, tick: u32) -> Intent {
    let go = |pace, heading: Vec2| Intent { pace, heading, face: Some(heading.to_angle()), ..Intent::default() };
    match (seat.0, tick) {
        (1, 30..40) | (2, 16..50) => Intent { tends: true, ..Intent::default() },
        (1, 20) => Intent::to(Deed::throw(0, 4.0)),
        (1, 40) => Intent { say: Some(Phrase::ItsHer), ..Intent::default() },
        (1, 50..110) => go(Pace::Walk, Vec2::new(6.0, -1.2).normalize()),
        (1, 110) => Intent::to(Deed::Door),
        (1, 115..130) => Intent { face: Some(WEST.to_angle()), ..Intent::default() },
        (1, 130) => Intent::to(Deed::throw(3, 7.0)),
        (1, 200) => Intent::to(Deed::Strike),
        (1, 220) => Intent::to(Deed::Drop { slot: 2 }),
        (1, TELL_TICK..) => go(Pace::Run, NORTH),
        (2, 55) => Intent::to(Deed::Drink),
        (2, 90..100) => go(Pace::Walk, SOUTH),
        (2, 100) => Intent::to(Deed::throw(1, 4.0)),
        (2, 115) => Intent::to(Deed::throw(2, 3.0)),
        (2, 116..190) => go(Pace::Sneak, EAST * 0.8),
        (2, 190..) => go(Pace::Sneak, Vec2::ZERO),
        (3, _) => go(Pace::Run, if tick % 120 < 60 { WEST } else { EAST }),
        _ => Intent::default(),
    }
}

/// Each twin has its own view for each tick from 1, up to a little past the tell.
#[track_caller]
fn assert_alike_until_the_tell(bea_cursed: &[View], others: &[Vec<View>]) {
    for twin in others {
        let differs = bea_cursed.iter().zip(twin).find(|(one, other)| one != other);
        let (one, other) = differs.expect("the tell was not seen");
        assert!(one.tick > TELL_TICK, "a secret shows at tick {}:\n{one:#?}\n{other:#?}", one.tick);
        assert_eq!(*twin, others[0]);
    }
    // The script has put all of these before Ada.
    let seen = format!("{:?}", &bea_cursed[DRAW_TICK as usize - 1..TELL_TICK as usize]);
    for part in [
        "CurseFell",
        "impact: Rock",
        "ItsHer",
        "Footprint",
        "Step(",
        "Drinking",
        "Tending",
        "Hum",
        "Striking",
        "Slime,",
        "Cage",
        "Portal",
        "open: true",
        "TrapRune",
    ] {
        assert!(seen.contains(part), "she saw no {part}");
    }
    assert!(bea_cursed[TELL_TICK as usize].witches.iter().all(|witch| witch.seat != Seat(2)), "Cora did not hide");
}

#[test]
fn a_bystanders_view_is_the_same_whoever_is_cursed_until_she_sees_the_tell() {
    let views = |scenario: Scenario| {
        let mut game = scenario.begin();
        let step = |tick| {
            game.game.step(&Vec::from_iter(Seat::all(4).map(|seat| script(seat, tick))));
            game.game.view(Viewer::Seat(Seat(0), Margin::WIRE))
        };
        (1..TELL_TICK + 20).map(step).collect::<Vec<View>>()
    };
    assert_alike_until_the_tell(
        &views(yard(BEA, false)),
        &[yard(CORA, false), yard(DOT, false), yard(DOT, true)].map(views),
    );
}

#[test]
fn what_a_bystanders_client_decodes_is_the_same_whoever_is_cursed_until_its_witch_sees_the_tell() {
    let _machine = share_machine();
    let decoded = |scenario: Scenario| {
        let mut party = Party::scripted(&scenario, 1, script);
        let ada = party.join(ADA);
        party.begin();
        let mut bodies = Vec::new();
        party.until("the tell", |party| {
            bodies.extend(
                party
                    .bodies(ada)
                    .into_iter()
                    .filter(|body| body.pose.at != Vec2::ZERO)
                    .map(|body| (body.pose, body.cursed, body.inventory)),
            );
            party.view(ada).is_some_and(|view| view.tick > TELL_TICK + 20)
        });
        bodies.dedup();
        assert_eq!(bodies.len(), 1, "she was sent a body that is not hers");
        let (sent, mut notices, mut glimpses) = (party.received(ada), party.notices(ada), party.glimpses(ada));
        // A tick that has no snapshot has only its notices and glimpses to differ in.
        let view = |tick| {
            let (_, latest) = sent.range(..=tick).next_back().or(sent.first_key_value()).unwrap();
            let witches = [latest.witches.clone(), glimpses.remove(&tick).unwrap_or_default()].concat();
            View { tick, witches, notices: notices.remove(&tick).unwrap_or_default(), ..latest.clone() }
        };
        Vec::from_iter((1..=TELL_TICK + 20).map(view))
    };
    let [bea_cursed, others @ ..] = std::thread::scope(|scope| {
        [yard(BEA, false), yard(CORA, false), yard(DOT, true)]
            .map(|twin| scope.spawn(|| decoded(twin)))
            .map(|thread| thread.join().unwrap())
    });
    assert_alike_until_the_tell(&bea_cursed, &others);
}

/// Nobody runs or strikes, so nothing but a death can tell the twins apart.
#[test]
fn whatever_else_everyone_does_a_bystanders_view_and_the_publics_are_the_same_whoever_is_cursed() {
    let _machine = share_machine();
    let mut noticed = 0;
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        // Throws are free, or the Cursed One's stamina would let her make more of them. Slots
        // are many, because walking past an item with full ones is a real difference too.
        let mut twins = [BEA, CORA, DOT].map(|cursed| {
            yard(cursed, cursed == DOT).rules("throw_stamina: 0, potions_carried: 0, slots: 9").seed(seed).begin()
        });
        let mut intents = [Intent::default(); 4];
        for _ in 0..ticks(30.0) {
            for intent in &mut intents {
                *intent = Intent { deed: None, say: None, ..*intent };
                if random.random_bool(0.1) {
                    let slot = random.random_range(0..4);
                    let angle = random.random_range(-3.2..3.2);
                    let deeds = [Deed::throw(slot, random.random_range(0.0..12.0)), Deed::Drop { slot }, Deed::Door];
                    *intent = Intent {
                        heading: Vec2::from_angle(angle),
                        pace: *[Pace::Sneak, Pace::Walk].choose(&mut random).unwrap(),
                        face: Some(angle),
                        deed: deeds.choose(&mut random).copied().filter(|_| random.random_bool(0.3)),
                        say: Phrase::ALL.choose(&mut random).copied().filter(|_| random.random_bool(0.1)),
                        ..Intent::default()
                    };
                    if random.random_bool(0.3) {
                        *intent = Intent { heading: Vec2::ZERO, tends: true, ..*intent };
                    }
                }
            }
            for twin in &mut twins {
                twin.game.step(&intents);
            }
            if twins.iter().any(|twin| !twin.outs().is_empty()) {
                break;
            }
            for viewer in [Viewer::Seat(Seat(0), Margin::WIRE), Viewer::Public] {
                let [first, second, third] = twins.each_ref().map(|twin| twin.game.view(viewer));
                assert!(first == second && first == third, "seed {seed}:\n{first:#?}\n{second:#?}\n{third:#?}");
                noticed +=
                    first.notices.iter().filter(|notice| matches!(notice, Notice::Heard { own: false, .. })).count();
            }
        }
    }
    assert!(noticed > 400, "she heard only {noticed} sounds");
}

#[test]
fn a_summons_looks_the_same_whoever_of_those_it_fetches_is_cursed() {
    let views = |cursed: Name| {
        let scenario = Scenario::new().crystal((0.0, 0.0)).witch(ADA, (-5.0, 0.0), EAST).curse(cursed);
        let scenario = scenario.witch(BEA, (20.0, 0.0), SOUTH).witch(CORA, (20.0, 3.0), NORTH);
        let mut play = scenario.rules("summons: true, crystal_wakes_s: 0, summons_after_s: 1").begin();
        play.until_draw();
        Vec::from_iter((0..ticks(6.0)).map(|_| {
            play.ticks(1);
            play.view(ADA)
        }))
    };
    assert!(["Teleport", "Stunned"].iter().all(|part| format!("{:?}", views(BEA)).contains(part)));
    assert_eq!(views(BEA), views(CORA));
}

/// Ada has fallen, and floats near Bea. The twins differ in who is cursed next, or in whom she backs.
#[test]
fn a_familiars_view_is_the_same_whoever_is_cursed_and_the_living_cannot_tell_whom_she_backs() {
    let views = |cursed: Name, backs: Name, viewer: Name| {
        let scenario =
            Scenario::new().object(YARD).witch(DOT, (-15.0, -15.0), EAST).curse(DOT).witch(ADA, (-13.5, -15.0), EAST);
        let scenario =
            scenario.witch(BEA, (2.0, -1.0), SOUTH).witch(CORA, (2.0, 3.0), NORTH).curse(cursed).crystal((2.0, 1.0));
        let mut play =
            scenario.rules("familiars: true, intermission_s: 1, crystal_wakes_s: 0, tend_s: 1, scent_share: 1").begin();
        play.until_draw();
        play.land_blows(&[DOT]);
        play.intent(ADA).familiar_deed = Some(FamiliarDeed::Back(play.seat(backs)));
        play.intent(BEA).tends = true;
        play.wait(0.5);
        play.intent(ADA).familiar_deed = Some(FamiliarDeed::Trick(Trick::Books, (MIDDLE + Vec2::new(7.0, 2.0)).into()));
        Vec::from_iter((0..ticks(5.0)).map(|_| {
            play.ticks(1);
            play.view(viewer)
        }))
    };
    let seen = views(BEA, BEA, ADA);
    assert!(["Tending", "CurseFell", "Books"].iter().all(|part| format!("{seen:?}").contains(part)));
    assert_eq!(seen, views(CORA, BEA, ADA));
    assert_eq!(views(DOT, BEA, BEA), views(DOT, CORA, BEA));
}
