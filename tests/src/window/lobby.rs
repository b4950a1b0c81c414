//! The lobby.

use witch_net::{
    lobby::{Class, Skill},
    protocol::ToServer,
};

use super::*;
use crate::support::{
    maps,
    scenario::{BEA, CORA},
};

#[test]
fn in_the_lobby_she_names_and_dresses_herself_chats_picks_kicks_and_counts_down() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let mut party = Party::new(
        maps::tiny("Spawn(points: [(0, -14), (0, 14), (14, 0), (-14, 0)])"),
        "first_intermission_s: 600",
        3,
        3,
    );
    let _window = join(&screen, &sandbox, &mut party);
    let [bea, cora] = [BEA, CORA].map(|name| party.join(name));
    let click = |party: &mut Party, at: &str, what: &str, is_done: &dyn Fn(&Party) -> bool| {
        screen.xdotool(&format!("mousemove {at} sleep 0.3 click 1"));
        party.until(what, is_done);
    };
    let hers = |party: &Party| party.session(cora).lobby.guests[0].persona.clone();
    click(&mut party, "513 166", "her colour", &|party| hers(party).robe == 3);
    click(&mut party, "597 225", "her class", &|party| hers(party).class == Class::Seer);
    screen.xdotool("mousemove 600 138 sleep 0.3 click 1 sleep 0.5 key End y sleep 0.3 key Return");
    party.until("her name", |party| hers(party).name.as_str() == "Witchy");
    screen.xdotool("mousemove 200 411 sleep 0.3 click 1 sleep 0.5 key h i sleep 0.3 key Return");
    party.until("her line", |party| party.session(cora).chat.iter().any(|(_, line)| line.as_str() == "hi"));
    assert!(!party.session(cora).lobby.guests[0].ready);
    click(&mut party, "455 328", "a bot", &|party| party.session(cora).lobby.players == 4);
    click(&mut party, "550 357", "their skill", &|party| party.session(cora).lobby.skill == Skill::Hard);
    click(&mut party, "264 165", "Bea to be kicked", &|party| party.session(bea).ending.is_some());
    screen.xdotool("mousemove 492 267 sleep 0.3 click 1 sleep 0.6");
    click(&mut party, "470 357", "the small map", &|party| {
        party.stage(cora).is_some_and(|stage| stage.map.name() == "small")
    });
    click(&mut party, "476 386", "the match", &|party| {
        party.server.game().is_some_and(|game| game.map().name() == "small")
    });
    let is_yellow_robe = |[red, green, blue]: [u32; 3]| red > 170 && green > 130 && green < red && blue < 90;
    party.until("her witch in it", |_| {
        !offers_to_go_on(&screen.frame()) && screen.frame().count(380..580, 150..330, is_yellow_robe) > 80
    });
    let saved = saved_settings(&sandbox);
    assert_eq!((saved.name.as_str(), saved.robe, saved.class), ("Witchy", Some(3), Some(Class::Seer)));
}

#[test]
fn a_name_in_a_script_that_the_game_lacks_is_drawn_with_a_font_from_the_system() {
    let (screen, sandbox) = (Screen::new(), Sandbox::new());
    let mut party = Party::new(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 2);
    let _window = join(&screen, &sandbox, &mut party);
    // With no font, eight letters are eight boxes, whichever they are.
    let ink = || screen.frame().count(76..240, 155..176, |pixel| pixel.iter().all(|&part| part > 120));
    let other = party.join("שששששששש");
    party.until("the wide letters", |_| ink() > 200);
    let mut persona = party.session(other).lobby.me().unwrap().persona.clone();
    persona.name = "יייייייי".parse().unwrap();
    party.say(other, ToServer::SetPersona(persona));
    party.until("the small ones", |_| (20..100).contains(&ink()));
}
