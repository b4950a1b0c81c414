//! What tumbles on the player's screen, and what must not.

use witch_sim::{Deed, Item, Seat};

use super::*;

/// Where each body of that name is, measured from the middle of the map.
fn bodies(game: &mut TestClient, name: &str) -> Vec<Vec3> {
    let world = game.app.world_mut();
    let mut all = world.query::<(&bevy::ecs::name::Name, &Transform)>();
    let named = all.iter(world).filter(|(own, _)| own.as_str() == name);
    named.map(|(_, place)| place.translation - Vec3::new(MIDDLE.x, 0.0, MIDDLE.y)).collect()
}

/// Waits for such bodies, and returns where they begin and where they are so many frames later.
#[track_caller]
fn follow(game: &mut TestClient, name: &str, frames: usize) -> [Vec<Vec3>; 2] {
    game.until(name, |game| !bodies(game, name).is_empty());
    let first = bodies(game, name);
    game.frames(frames);
    [first, bodies(game, name)]
}

fn watching() -> Scenario {
    Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST)
}

#[test]
fn a_fallen_witchs_hat_flies_off_and_comes_to_rest_on_the_ground() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new()
        .rules("first_intermission_s: 2, survival_base_s: 1, survival_spread_s: 0, intermission_s: 600")
        .witch(ADA, (0.0, 0.0), EAST)
        .witch(BEA, (5.0, 0.0), EAST)
        .bystanders(&[CORA]);
    let mut game = playing(&sandbox, &scene.curse(BEA), standing);
    let [first, last] = follow(&mut game, "hat", 280);
    assert!(first[0].y > 1.0 && (-0.1..0.7).contains(&last[0].y) && last[0].x > 5.5, "{first:?} to {last:?}");
}

#[test]
fn books_that_are_seen_to_topple_fall_one_by_one_away_from_the_witch() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = watching().object("Books(at: (6, 0))").witch(BEA, (6.0, 4.0), NORTH);
    let walks = |_, tick| Intent { heading: if (60..120).contains(&tick) { NORTH } else { Vec2::ZERO }, ..default() };
    let [first, last] = follow(&mut playing(&sandbox, &scene, walks), "book", 240);
    let top = |books: &[Vec3]| books.iter().map(|book| book.y).fold(0.0, f32::max);
    assert!(last.len() > 2 && top(&last) < top(&first) / 3.0, "they still look like a stack: {first:?} to {last:?}");
    assert!(last.iter().all(|book| book.y > -0.1) && last.iter().any(|book| book.z < -0.5), "{last:?}");
}

#[test]
fn a_dropped_item_falls_from_the_hand_and_a_thrown_rock_sheds_chips() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = watching().witch(BEA, (5.0, 0.0), EAST).carrying(&[Item::Potion, Item::Rock]);
    let acts = |_, tick| match tick {
        90 => Intent::to(Deed::Drop { slot: 0 }),
        180 => Intent::to(Deed::throw(1, 4.0)),
        _ => Intent::default(),
    };
    let mut game = playing(&sandbox, &scene, acts);
    let [first, last] = follow(&mut game, "dropped item", 50);
    assert!(first[0].y > 1.0 && (0.0..first[0].y).contains(&last[0].y), "{first:?} to {last:?}");
    let [first, last] = follow(&mut game, "debris", 120);
    assert!(first.iter().zip(&last).all(|(from, to)| from.distance(*to) > 0.2 && to.y > -0.1), "{first:?} to {last:?}");
    game.until("them to be cleared away", |game| bodies(game, "debris").is_empty());
}

#[test]
fn nothing_tumbles_for_what_happened_out_of_her_sight_even_when_she_goes_to_look() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = watching()
        .wall((-3.0, 1.5), (-3.0, 12.0))
        .object("Books(at: (-6, 7))")
        .witch(BEA, (-6.0, 10.0), NORTH)
        .witch(CORA, (-8.0, -2.0), WEST)
        .carrying(&[Item::Potion, Item::Rock]);
    let acts = |seat, tick| match (seat, tick) {
        (Seat(1), 60..100) => Intent { heading: NORTH, ..default() },
        (Seat(2), 60) => Intent::to(Deed::Drop { slot: 0 }),
        (Seat(2), 70) => Intent::to(Deed::throw(1, 3.0)),
        _ => Intent::default(),
    };
    let mut game = playing(&sandbox, &scene, acts);
    let watch_until = |game: &mut TestClient, tick| {
        game.until("the tick", |game| {
            assert_eq!(["book", "dropped item", "debris"].map(|name| bodies(game, name).len()), [0; 3]);
            game.party().server.game().unwrap().tick() > tick
        });
    };
    watch_until(&mut game, 120);
    game.point_at(Vec2::new(20.0, 335.0));
    watch_until(&mut game, 150);
    game.hold(KeyCode::KeyA);
    watch_until(&mut game, 180);
    game.release(KeyCode::KeyA);
    watch_until(&mut game, 210);
    let seen = game.app.world().resource::<witch_net::client::Perception>().view.clone().unwrap();
    assert!(seen.fixtures.book_stacks[0].toppled && seen.items.iter().any(|loot| loot.item == Item::Potion));
}
