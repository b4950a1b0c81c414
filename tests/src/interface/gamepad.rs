//! A gamepad alone, through menus and play; and input that depends on the frame in which it comes.

use std::sync::Mutex;

use witch_sim::{Event, Gait, Item, Phrase};

use super::*;

#[test]
fn a_gamepad_alone_changes_settings_joins_duels_shops_plays_leaves_and_quits() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (-10.0, 0.0), NORTH).carrying(&[Item::Potion, Item::Rock]);
    let mut party = Party::listening(Party::script(&scene.witch(BEA, (0.0, 20.0), SOUTH), 1, |_, _| Intent::default()));
    let said = std::sync::Arc::new(Mutex::new(Vec::new()));
    let heard = said.clone();
    party.server.observe(move |game| heard.lock().unwrap().extend(game.notices_of(witch_sim::Viewer::Everything)));
    sandbox.write("data/profile.ron", "(coins: 30)");
    let known = format!(r#"offer_tutorial: false, recent_servers: [(name: "It", address: "{}")]"#, party.address());
    write_settings(&sandbox, &known);
    let mut game = TestClient::on_title(&sandbox);

    game.wait_for_screen("Title");
    game.pad("RightStickX=1 RightStickX=0 DPadDown DPadDown DPadDown DPadDown South");
    game.wait_for_screen("Settings");
    // From Done, the bumper goes round to the tabs.
    game.pad("RightTrigger DPadRight South DPadDown DPadLeft DPadLeft");
    game.until("a lower volume", |_| (saved_settings(&sandbox).volumes.master - 0.8).abs() < 0.01);
    game.pad("East");
    game.wait_for_screen("Title");
    game.pad("DPadDown DPadDown South");
    game.wait_for_screen("Join");
    game.party = Some(party);
    game.pad("DPadUp South");
    game.wait_for_words("not ready");
    game.pad("DPadLeft South");
    game.wait_for_screen("Duel");
    game.pad("DPadRight South South South South South South South");
    game.until_party("its end", |_| saved_profile(&sandbox).statistics.duels > 0);
    game.pad("East");
    game.wait_for_words("not ready");
    game.pad("DPadLeft DPadLeft South");
    game.wait_for_screen("Wardrobe");
    // From Done, the bumper goes round through the five tabs to the first hat. Choosing that leads to its button.
    game.pad(&format!("{}South South", "RightTrigger ".repeat(6)));
    game.until_party("her hat", |_| saved_profile(&sandbox).worn.keys().count() == 1);
    game.pad("East");
    game.wait_for_words("not ready");
    game.pad("South");
    game.wait_for_screen("Match");

    let body = |party: &Party| party.on_server(0).body;
    game.pad("LeftStickX=1 LeftThumb");
    game.until_party("her to run east, and face that way", |party| {
        body(party).gait == Gait::Run && body(party).pose.forward().x > 0.99
    });
    game.pad("LeftStickX=0 RightStickY=1 South=1");
    game.until_party("her to crouch and face north", |party| {
        body(party).crouching && body(party).pose.forward().y < -0.99
    });
    game.pad("South=0 RightTrigger LeftTrigger2");
    game.until_party("her throw", |party| {
        body(party).inventory.find(Item::Rock).is_none() && body(party).action == witch_sim::Action::Idle
    });
    game.pad("RightTrigger2");
    game.until_party("her blow", |party| {
        party.server.game().unwrap().log().iter().any(|entry| matches!(entry.event, Event::Blow { .. }))
    });
    game.pad("RightThumb=1 RightStickY=1 RightThumb=0 RightStickY=0");
    let its_her = witch_sim::Speech::Phrase(Phrase::ItsHer);
    game.until_party("her phrase", |_| {
        said.lock()
            .unwrap()
            .iter()
            .any(|notice| matches!(notice, witch_sim::Notice::Said(said) if said.speech == its_her))
    });

    // The button that closes the notebook is also the one that drinks.
    game.pad("Select");
    game.wait_for_screen("Notebook");
    game.pad("East DPadUp");
    game.wait_for_screen("Map");
    assert!(body(game.party()).inventory.find(Item::Potion).is_some());
    game.pad("DPadUp East");
    game.until_party("her to drink", |party| body(party).inventory.find(Item::Potion).is_none());

    game.pad("Start");
    game.wait_for_screen("Pause");
    game.pad("DPadLeft DPadLeft South");
    game.wait_for_screen("Title");
    game.pad(&format!("{}South", "DPadDown ".repeat(7)));
    game.finish();
}

#[test]
fn a_press_just_after_a_card_closes_counts_a_trackpad_steps_by_distance_and_closing_the_window_pays() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let items = [Item::Potion, Item::Rock, Item::Potion, Item::Potion, Item::Potion, Item::Potion];
    let scene = Scenario::new().rules("first_intermission_s: 600, potions_carried: 6").witch(ADA, (0.0, 0.0), NORTH);
    let mut game = playing(&sandbox, &scene.carrying(&items).bystanders(&[BEA]), standing);
    game.pad("South=1");
    game.until_party("her to crouch", |party| party.on_server(0).body.crouching);
    game.pad("South=0");

    // The wheel closes as its button is let go, and the menu by a widget.
    game.pad("RightThumb=1");
    game.wait_for_screen("Wheel");
    game.pad("RightThumb=0,Select=1 Select=0");
    game.wait_for_screen("Notebook");
    game.pad("Select Start");
    game.wait_for_screen("Pause");
    game.pad("South=1,Select=1 South=0 Select=0");
    game.wait_for_screen("Notebook");
    game.pad("Select");
    game.wait_for_screen("Match");

    // Four frames of it are one slot, and not four.
    for _ in 0..4 {
        game.swipe_trackpad(-30.0);
    }
    game.pad("North");
    game.until_party("her to drop something", |party| party.on_server(0).body.inventory.get(1).is_none());

    let seen = game.party().server.game().unwrap().tick();
    game.until_party("word of the player's stats", |party| {
        party.server.game().unwrap().tick() > seen + 7 * witch_sim::TICKS_PER_S
    });
    game.close_window();
    game.finish();
    assert!(saved_profile(&sandbox).statistics.seconds_alive > 0);
}
