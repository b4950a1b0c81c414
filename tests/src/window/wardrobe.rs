//! What a witch wears is drawn.

use witch_protocol::{lobby::Persona, messages::ToServer};
use witch_sim::Intent;

use super::*;
use crate::support::{game::saved_profile, scenario::*};

fn is_straw([red, green, blue]: [u32; 3]) -> bool {
    red > 150 && green > 125 && red > green && green > blue + 30
}

#[test]
fn a_new_hat_shows_in_the_preview_and_in_the_match_on_its_buyer_and_on_another() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    sandbox.write("data/profile.ron", "(experience: 9000, coins: 200)");
    let scene = Scenario::new().rules(LONG_TRUCE).witch(ADA, (0.0, 0.0), EAST).witch(BEA, (5.0, 0.0), WEST);
    let mut party = Party::listening(Party::script(&scene, 2, |_, _| Intent::default()));
    let game = join(&display, &sandbox, &mut party);
    let bea = party.join(BEA);
    display.click(550, 498);
    wait_for_menu(&display, &game, "Wardrobe", || party.update());
    let straw_in = |columns, rows| display.frame().count(columns, rows, is_straw);
    party.until("the witch on the dais", |_| display.frame().count(180..300, 280..380, is_violet) > 2000);
    assert!(straw_in(150..330, 150..270) < 900);
    display.click(567, 155);
    party.until("the hat on her", |_| straw_in(150..330, 150..270) > 1500);

    display.click(790, 417);
    party.until("it to be bought", |_| saved_profile(&sandbox).coins == 10);

    let attire = ["straw_hat".to_owned()].into_iter().collect();
    let persona = Persona { robe: 5, attire, ..party.session(bea).lobby.me().unwrap().persona.clone() };
    party.say(bea, ToServer::SetPersona(persona));
    party.say(bea, ToServer::Ready(true));
    display.xdotool("mousemove 900 230 key Escape");
    wait_for_menu(&display, &game, "Lobby", || party.update());
    display.xdotool("key Return");
    party.until("the same hat on both", |_| {
        game.showing() == "Match" && [380..460, 520..640].into_iter().all(|columns| straw_in(columns, 170..260) > 60)
    });
}
