//! What shows only on a server that is left running. `scripts/soak` runs one for real.

use bevy::prelude::*;
use lightyear::prelude::LocalTimeline;
use witch_net::admission::AdmissionClient;
use witch_server::Config;
use witch_sim::{Gait, Intent, TICKS_PER_S};

use super::{LONG_TRUCE, meadow};
use crate::support::{party::Party, process::Sandbox, scenario::*, share_machine, slow_link::LinkQuality, wait_for};

#[test]
fn a_guest_keeps_time_with_a_server_that_passes_tick_65536_and_with_one_that_is_a_year_old() {
    let _machine = share_machine();
    // The second is half way between two numbers that an `f32` can hold.
    for age_ticks in [65_536 - 100, 946_080_030] {
        let mut party = Party::serving(Config { age_ticks, ..Party::config(meadow(), LONG_TRUCE, 2, 1) });
        let ada = party.join_as(
            &AdmissionClient::anonymous(),
            ADA,
            LinkQuality { round_trip_ms: 60, jitter_ms: 20, loss: 0.0 },
        );
        party.begin();
        let mut in_step_since = 0;
        let mut lags = Vec::new();
        // With a clock that is out, the client's input is dropped or it is shown a frozen or a stale world.
        wait_for("four seconds in step", || {
            let tick = party.server.game().unwrap().tick();
            party.control(ada, Intent { heading: Vec2::from_angle(tick as f32 / 20.0), ..default() });
            party.update();
            lags.push(tick.saturating_sub(party.view(ada).unwrap().tick));
            if party.on_server(0).body.gait != Gait::Walk || lags.last() > Some(&12) {
                (in_step_since, lags) = (tick, Vec::new());
            }
            (tick > in_step_since + 4 * TICKS_PER_S).then_some(())
        });
        lags.sort_unstable();
        assert!(lags[lags.len() / 2] >= 2, "she has no snapshot in hand to move others towards: {lags:?}");
    }
}

#[test]
fn a_match_that_everyone_has_left_is_skipped_and_the_next_guest_gets_a_seat() {
    let _machine = share_machine();
    let mut party = Party::new(meadow(), LONG_TRUCE, 3, 1);
    party.join(ADA);
    party.begin();
    party.command("kick Ada").unwrap();
    party.until("the ten minutes of truce and the rest to pass", |party| party.server.game().is_none());
    let bea = party.join(BEA);
    party.say(bea, witch_protocol::messages::ToServer::Ready(true));
    party.until("Bea's witch", |party| party.view(bea).is_some_and(|view| view.me.is_some()));
}

#[test]
fn a_match_waits_for_a_ghost_who_has_only_just_dropped() {
    let rules = "first_intermission_s: 1, survival_base_s: 0.2, survival_spread_s: 0, intermission_s: 600";
    let scenario = Scenario::new().rules(rules).witch(ADA, (0.0, 0.0), EAST).bystanders(&[BEA, CORA]).curse(ADA);
    let _machine = share_machine();
    let mut party = Party::scripted(&scenario, 1, |_, _| Intent::default());
    let ada = party.join(ADA);
    party.begin();
    party.until("Ada to be out", |party| party.view(ada).is_some_and(|view| view.me.is_none()));
    witch_net::client::leave(party.clients[ada].world_mut());
    party.update();
    wait_for("Ada to be missed", || party.command("status").unwrap().contains("with 0 of").then_some(()));
    // How far the match is ahead of the server's own clock.
    let lead = |party: &Party| {
        let clock = party.server.world().resource::<LocalTimeline>().tick().0;
        party.server.game().unwrap().tick().wrapping_sub(clock)
    };
    let before = lead(&party);
    for _ in 0..5 {
        party.update();
    }
    assert_eq!(lead(&party), before);
}

#[test]
fn a_log_that_is_emptied_from_outside_goes_on_from_its_top() {
    let _machine = share_machine();
    let sandbox = Sandbox::new();
    sandbox.write("quick.ron", "(first_intermission_s: 0, survival_base_s: 0.2, survival_spread_s: 0)");
    let _server =
        sandbox.start("server --bind 127.0.0.1 --port 0 --players 2 --min-humans 0 --rules quick.ron --log log");
    let whole_match = || std::fs::read_to_string(sandbox.path("log")).ok().filter(|log| log.contains("\"winner\""));
    wait_for("a match", whole_match);
    sandbox.write("log", "");
    assert!(wait_for("another", whole_match).starts_with('{'));
}
