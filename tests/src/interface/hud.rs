//! Words on the HUD that depend on the witch's state and on the rules.

use witch_sim::{Deed, Seat};

use super::*;

fn truce(rules: &str) -> Scenario {
    Scenario::new().rules(LONG_TRUCE).rules(rules).witch(ADA, (0.0, 0.0), NORTH).bystanders(&[BEA])
}

#[test]
fn the_stamina_bar_says_when_she_is_too_tired_to_strike() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = playing(&sandbox, &truce("blow_stamina: 90, rest_stamina_per_s: 0.1"), standing);
    assert!(game.interface().shows("Stamina") && !game.interface().shows("Too tired"));
    game.click_at(Vec2::new(640.0, 200.0));
    game.wait_for_words("Too tired");
}

#[test]
fn the_keys_that_choose_an_item_are_as_many_as_her_slots() {
    let _machine = share_machine();
    for slots in [7, 8] {
        let sandbox = Sandbox::new();
        playing(&sandbox, &truce(&format!("slots: {slots}")), standing).wait_for_words(&format!("1–{slots}, wheel"));
    }
}

#[test]
fn bleeding_says_to_drink_and_a_ghost_is_told_how_she_fell_and_follows_the_curse() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new()
        .rules("first_intermission_s: 4, intermission_s: 3, bleed_s: 3")
        .witch(ADA, (0.0, 0.0), EAST)
        .with_potions(1)
        .witch(BEA, (1.2, 0.0), WEST)
        .witch(CORA, (-20.0, 20.0), EAST)
        .witch(DOT, (20.0, -20.0), EAST);
    let strikes = |seat, tick| Intent { deed: (seat == Seat(1) && tick == 150).then_some(Deed::Strike), ..default() };
    let mut game = playing(&sandbox, &scene.curse(BEA).curse(CORA), strikes);
    game.wait_for_words("Drink a potion");
    assert!(game.interface().shows("You bleed to death in"));
    game.wait_for_words("You are out");
    assert!(game.interface().shows("bled out from a blow by the cursed"));

    game.click("Follow the curse");
    game.until("the camera to reach Cora", |game| {
        let world = game.app.world_mut();
        let mut cameras = world.query_filtered::<&Transform, With<Camera3d>>();
        cameras.iter(world).any(|camera| (camera.translation.x - (MIDDLE.x - 20.0)).abs() < 3.0)
    });
}
