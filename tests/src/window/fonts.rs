//! Fonts.

use witch_protocol::messages::ToServer;

use super::*;
use crate::support::maps;

#[test]
fn a_name_in_a_script_that_the_game_lacks_is_drawn_with_a_font_from_the_system() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    let mut party = Party::listening(Party::config(maps::tiny("Spawn(points: [(0, -14), (0, 14)])"), LONG_TRUCE, 2, 2));
    let _window = join(&display, &sandbox, &mut party);
    // With no font, eight letters are eight boxes, whichever they are.
    let ink = || display.frame().count(410..500, 97..113, |pixel| pixel.iter().all(|&part| part > 120));
    let other = party.join("שששששששש");
    party.until("the wide letters", |_| ink() > 200);
    let mut persona = party.session(other).lobby.me().unwrap().persona.clone();
    persona.name = "יייייייי".parse().unwrap();
    party.say(other, ToServer::SetPersona(persona));
    party.until("the small ones", |_| (20..100).contains(&ink()));
}
