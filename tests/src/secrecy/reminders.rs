//! A player who returns is reminded of what their seat was told, and of nothing more.

use std::collections::BTreeSet;

use witch_balance::BotMatch;
use witch_sim::{Margin, Notice, Place, Setup, Viewer};

use super::YARD;
use crate::support::{maps, rules, share_machine};

#[test]
fn the_living_are_reminded_only_of_footprints_that_they_found_and_of_their_own_curse() {
    let _machine = share_machine();
    let map = maps::tiny(&format!("{YARD}, Spawn(points: [(-3, 0), (3, 0), (8, -6), (-8, 6), (0, 5)])"));
    let setup = Setup::new(map, rules("first_intermission_s: 20, intermission_s: 5").into(), 5).unwrap();
    let mut bot_match = BotMatch::new(&setup, 1);
    let mut told = [const { BTreeSet::<Place>::new() }; 5];
    let (mut prints, mut curses) = (0, 0);
    while bot_match.game.winner().is_none() {
        for seat in bot_match.game.public().alive.iter() {
            let view = bot_match.game.view(Viewer::Seat(seat, Margin::NONE));
            let told = &mut told[seat.index()];
            for notice in &view.notices {
                if let Notice::Tracks { found, .. } = notice {
                    told.extend(found.iter().map(|print| print.at));
                }
            }
            for reminder in bot_match.game.reminders(seat) {
                match reminder {
                    Notice::Tracks { found, gone } => {
                        assert!(gone.is_empty() && found.iter().all(|print| told.contains(&print.at) && !print.fresh));
                        prints += found.len();
                    }
                    Notice::CurseFell { on_you: true } if view.me.unwrap().body.cursed => curses += 1,
                    other => panic!("{seat:?} is reminded of {other:?}"),
                }
            }
        }
        bot_match.step();
    }
    assert!(prints > 0 && curses > 0, "{prints} prints and {curses} curses were checked");
}
