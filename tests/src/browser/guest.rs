//! Joining others from a link.

use glam::Vec2;

use witch_hub::{Hub, HubConfig};
use witch_net::carrier::link_to_invite;
use witch_protocol::messages::ToServer;
use witch_server::Reach;
use witch_sim::{Event, Intent, Seat};

use super::*;
use crate::support::{
    LONG_TRUCE,
    chromium::{BACKSPACE, ENTER},
    maps,
    scenario::*,
};

fn meadow(rules: &str) -> Scenario {
    Scenario::new().rules(rules).witch(ADA, (0.0, 0.0), EAST).witch(BEA, (0.0, 4.0), NORTH)
}

fn config(scene: &Scenario, humans: usize) -> Config {
    Party::script(scene, humans, |_, _| Intent::default())
}

fn get_ready(browser: &mut Chromium) {
    browser.click("Ready");
    browser.wait_for_words("Health");
}

#[track_caller]
fn walk_east(browser: &mut Chromium) {
    let start = browser.party().on_server(0).body.pose.at;
    browser.hold("d");
    browser.until_party("her to walk east", |party| (party.on_server(0).body.pose.at - start).dot(Vec2::X) > 1.5);
    browser.release("d");
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn beside_a_native_guest_she_moves_strikes_and_gets_her_seat_back_after_a_reload() {
    let mut browser = Chromium::start(&[]);
    let link = serve(&mut browser, config(&meadow(LONG_TRUCE), 2), None);
    browser.open(&link);
    browser.wait_for_words("You are invited");
    assert_eq!(browser.evaluate("isSecureContext"), false);
    browser.frames(3);
    browser.type_keys(&format!("Adax{BACKSPACE}"));
    browser.picture("invited");
    browser.type_keys(ENTER);
    browser.wait_for_words("Your witch");
    let bea = browser.party().join(BEA);
    browser.party().say(bea, ToServer::Ready(true));
    assert_eq!(browser.party().session(bea).lobby.guests[0].persona.name.as_str(), "Ada");
    browser.wait_for_words(BEA);
    browser.picture("lobby");
    get_ready(&mut browser);
    assert_scene_is_drawn(&mut browser, "match");

    walk_east(&mut browser);
    browser.point_at([480, 60]);
    browser.until_party("her to face north", |party| party.on_server(0).body.pose.forward().dot(NORTH) > 0.95);
    browser.press_button();
    let log_has = |party: &Party, is_it: fn(&Event) -> bool| {
        party.server.game().unwrap().log().iter().any(|entry| is_it(&entry.event))
    };
    browser
        .until_party("her blow", |party| log_has(party, |event| matches!(event, Event::Blow { player: Seat(0), .. })));

    browser.reload();
    browser.wait_for_words("Health");
    walk_east(&mut browser);
    assert_eq!(browser.party().session(bea).lobby.guests.len(), 2);
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn over_https_with_a_password_she_duels_and_has_the_recap_the_replay_and_a_career_that_lasts() {
    let mut browser = Chromium::start(&[]);
    let certificate = certificate(&browser);
    let short = "first_intermission_s: 8, intermission_s: 1, survival_base_s: 3, survival_spread_s: 0";
    let config = Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14), (14, 0)])"), short, 3, 1);
    let link = serve(&mut browser, Config { password: Some("toad".into()), ..config }, Some(certificate));
    browser.open(&format!("{link}#name=Ada"));
    browser.wait_for_words("password");
    browser.frames(3);
    browser.type_keys(&format!("toad{ENTER}"));
    browser.click("Limbo duel");
    browser.wait_for_words("Choose a weapon");
    browser.picture("duel");
    browser.click("Back");
    get_ready(&mut browser);
    // An idle player earns nothing.
    browser.hold("d");
    browser.wait_for_words("Killed by");
    browser.release("d");
    browser.click("Keep this map");
    let kept = browser.folder.path("tiny_2.ron");
    let map = browser.until("the map's download", |_| witch_map::load(kept.to_str()?, None).ok()).map;
    assert_eq!(map.contents().spawn_points.len(), 3);
    browser.click("Watch this round");
    browser.wait_for_screen("Review");
    assert_scene_is_drawn(&mut browser, "review");

    browser.open_tab();
    browser.open(&link);
    browser.click("Not now");
    browser.click("Replays");
    browser.wait_for_words("They are kept in this browser");
    browser.click("Watch");
    browser.wait_for_screen("Replay");
    let profile = browser.evaluate("JSON.parse(localStorage['witch-one:file:/profile.ron']).text");
    let profile = witch_career::Profile::of_file("profile".into(), profile.as_str().unwrap().as_bytes()).unwrap();
    assert!(profile.experience > 0);
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn a_hidden_tab_stays_in_the_match_and_lets_go_of_its_keys() {
    let mut browser = Chromium::start(&[]);
    let link = serve(&mut browser, config(&meadow(LONG_TRUCE), 1), None);
    browser.open(&format!("{link}#name=Ada"));
    get_ready(&mut browser);
    browser.evaluate("addEventListener('visibilitychange', () => globalThis.wasHidden ||= document.hidden)");
    browser.hold("a");
    let tab = browser.open_tab();
    let tick = |party: &Party| party.server.game().unwrap().tick();
    let hidden_at = tick(browser.party());
    browser.until_party("three seconds", |party| tick(party) > hidden_at + 90);
    let (place, status) = (browser.party().on_server(0).body.pose.at, browser.party().command("status"));
    // The server ends a silent link after ten seconds.
    browser.until_party("fifteen seconds", |party| tick(party) > hidden_at + 450);
    assert_eq!(browser.party().on_server(0).body.pose.at, place);
    assert!(status.unwrap().contains("Ada") && !browser.party().command("recent").unwrap().contains("Ada"));
    browser.show_tab(&tab);
    assert_eq!(browser.evaluate("wasHidden"), true);
    browser.release("a");
    browser.press_button();
    walk_east(&mut browser);
}

#[test]
#[ignore = "needs the page: scripts/test --web"]
fn a_hubs_link_reaches_a_host_and_so_does_an_invite_on_a_static_site() {
    let mut browser = Chromium::start(&[]);
    let hub =
        Hub::start(&HubConfig { page: Some(Page::open(&page_folder()).unwrap()), ..HubConfig::loopback() }).unwrap();
    let (_site, site) = static_site();
    for is_from_hub in [true, false] {
        let party = Party::inviting(config(&meadow(LONG_TRUCE), 1), &hub.address.to_string().parse().unwrap(), false);
        let carrier = party.invite.as_ref().unwrap();
        let Reach::Open { link: Some(hubs), .. } = carrier.reach() else { panic!("the hub gave no link") };
        let link = if is_from_hub { hubs } else { link_to_invite(&site.parse().unwrap(), carrier.invite()) };
        browser.party = Some(party);
        browser.open(&format!("{link}&name=Ada"));
        browser.wait_for_words("ms relayed");
        get_ready(&mut browser);
        walk_east(&mut browser);
    }
}
