//! Hosting with an invite, joining by one, and the notice while rejoining.

use std::sync::Arc;

use witch_client::{GameKind, JoinRequest, Start};
use witch_net::{admission::AdmissionClient, task::block_on};
use witch_server::Config;

use super::*;
use crate::support::{faulty_link::FaultyEndpoint, party::start_hub};

fn coven() -> Config {
    Config {
        name: "The coven".into(),
        ..Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 1)
    }
}

#[test]
fn enter_does_not_agree_to_the_public_relays() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let mut game = TestClient::on_title(&sandbox);
    game.click("Host a game");
    game.wait_for_screen("Host");
    game.press(KeyCode::Enter);
    game.wait_for_words("They see your IP address");
    game.frames(3);
    game.press(KeyCode::Enter);
    game.wait_for_words("Invite through");
    assert!(game.screen() == "Host" && !sandbox.path("data/server").exists());
}

#[test]
fn a_host_gets_a_code_sees_each_guests_route_and_is_told_when_the_hub_has_gone() {
    let (_machine, sandbox, friend) = (share_machine(), Sandbox::new(), Sandbox::new());
    let (hub, url) = start_hub();
    let mut game = TestClient::on_title(&sandbox);
    game.click("Host a game");
    game.click("A hub");
    game.wait_for_words("Fill in the hub");
    game.click_beside("field", "Hub");
    game.type_text(&url.to_string());
    game.click("Listed");
    game.click("Host");
    game.wait_for_words("It works only on this machine");
    let code = friend.run(&format!("rooms --hub {url}")).succeeded().stdout[..6].to_owned();
    assert!(game.interface().shows(&format!("Code {code}")) && game.interface().widget("Copy invite").is_some());

    let _bea = friend.start(&format!("bot {code} --hub {url} --name Bea"));
    let _cora = friend.start(&format!("bot {code} --hub {url} --name Cora --relay-only"));
    game.until("both routes", |game| game.interface().shows("ms direct") && game.interface().shows("ms relayed"));
    drop(hub);
    game.wait_for_words("It does not work just now");
    game.wait_for_words("no answer");
    assert!(game.interface().shows("ms direct"));
}

#[test]
fn a_guest_joins_by_invite_by_code_from_the_hubs_list_and_from_the_recent_games() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let (_hub, url) = start_hub();
    let party = Party::inviting(coven(), &url, false);
    let invite = party.invite.as_ref().unwrap().invite().to_string();
    let witch_server::Reach::Open { code: Some(code), .. } = party.invite.as_ref().unwrap().reach() else { panic!() };
    let mut game = TestClient::on_title(&sandbox);
    game.party = Some(party);
    let visit = |game: &mut TestClient| {
        game.wait_for_words("not ready");
        game.click("Leave");
        game.frames(3);
        if game.screen() != "Join" {
            game.click("Join a game");
        }
        game.wait_for_screen("Join");
    };
    let retype = |game: &mut TestClient, text: &str| {
        game.click_beside("field", "Invite");
        game.hold(KeyCode::ControlLeft);
        game.press(KeyCode::KeyA);
        game.release(KeyCode::ControlLeft);
        game.type_text(text);
        game.press(KeyCode::Enter);
    };
    game.click("Join a game");
    game.wait_for_screen("Join");
    game.type_text(&invite[..50]);
    game.press(KeyCode::Enter);
    game.wait_for_words("That invite is cut short");
    retype(&mut game, &format!("come along: {invite}"));
    visit(&mut game);

    game.click("The coven invite");
    visit(&mut game);

    game.click_beside("field", "Hub");
    game.type_text(&url.to_string());
    retype(&mut game, &code.to_string().to_lowercase());
    visit(&mut game);

    game.click("The coven 0 of 2 · in the lobby");
    game.wait_for_words("not ready");
    game.until("the settings", |_| saved_settings(&sandbox).hub.as_ref() == Some(&url));
    assert_eq!(Vec::from_iter(saved_settings(&sandbox).recent_servers.iter().map(|server| &server.address)), [&invite]);
}

#[test]
fn a_blackout_shows_a_small_notice_and_then_the_same_match_and_a_longer_one_ends_in_a_dialog() {
    let (_machine, sandbox) = (share_machine(), Sandbox::new());
    let party = Party::serving(coven());
    let link = FaultyEndpoint::new(party.endpoint());
    let server = Arc::new(link.clone());
    let request = JoinRequest {
        client: AdmissionClient::anonymous(),
        server,
        name: "Witch".parse().unwrap(),
        kind: GameKind::Joined,
    };
    let start = Start::Online(block_on(request.send()).unwrap());
    let mut game = TestClient::start(&sandbox, start, Some(party), witch_editor::Editor::new(None));
    game.click("Ready");
    game.wait_for_words("Health");

    link.set_down(true);
    game.wait_for_words("Rejoining… 0:43");
    assert!(game.screen() == "Match" && game.interface().shows("A bot plays your witch"));
    link.set_down(false);
    game.point_at(Vec2::new(1260.0, 335.0));
    game.hold(KeyCode::KeyC);
    game.until("the notice to go", |game| {
        assert_eq!(game.screen(), "Match");
        !game.interface().shows("Rejoining")
    });
    game.until_party("the witch to obey", |party| {
        party.on_server(0).body.crouching && party.on_server(0).body.pose.forward().x > 0.99
    });

    link.set_down(true);
    game.wait_for_words("The connection was lost");
    link.set_down(false);
    game.click("Try again");
    game.until("the server", |game| ["Match", "Lobby"].contains(&game.screen().as_str()));
}
