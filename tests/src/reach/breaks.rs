//! Real routers' faults in the middle of a match. The host is this same test, started again in the host's home.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use witch_net::client::Rejoining;
use witch_protocol::{DEFAULT_PORT, lobby::Route};
use witch_server::{Config, DirectConfig};
use witch_sim::{Deed, Intent, Match, Pace, Seat, angle_between, ticks};

use super::{own_route, truce};
use crate::support::{
    backstabs,
    guest::Guest,
    internet::{GUEST_ADDRESS, HOST_ADDRESS, HUB, Internet, in_own_network, role},
    party::Party,
    process::Process,
    slow_link::BAD,
};

const BLACKOUT: Duration = Duration::from_secs(20);

/// Prints its invite, and then each change in what `report` says.
fn host(config: Config, report: impl Fn(&Party, &Match) -> String) -> ! {
    let bind = ([0, 0, 0, 0], DEFAULT_PORT).into();
    let mut party = Party::listening_at(config, &DirectConfig { bind, ..DirectConfig::loopback() });
    party.open_invite(&HUB.parse().unwrap(), bind.ip(), false);
    println!("invite: {}", party.invite.as_ref().unwrap().invite());
    let mut last = String::new();
    loop {
        party.update();
        let now = party.server.game().map(|game| report(&party, game)).unwrap_or_default();
        if now != last {
            println!("{now}");
            last = now;
        }
    }
}

fn is_host() -> bool {
    role().is_some_and(|role| role == "host")
}

/// Crouches facing a way that is new, and waits until the server has her witch so.
#[track_caller]
fn take_control(guest: &mut Guest, host: &Process, step: u8) {
    guest.hold(Intent { pace: Pace::Sneak, face: Some(f32::from(step) * 0.7), ..default() });
    let seen = host.read("stdout").len();
    guest.until("her witch to obey", |guest| {
        !guest.0.world().contains_resource::<Rejoining>()
            && host.read("stdout")[seen..].contains(&format!("obeys {step}"))
    });
    let before = guest.view().map_or(0, |view| view.tick);
    guest.until("her view to go on", |guest| {
        guest.view().is_some_and(|view| view.tick > before + 30 && view.me.is_some())
    });
    assert_eq!(guest.session().playing.as_ref().unwrap().seat, Some(Seat(0)));
}

/// `enter` returns what the guest types.
fn survive_every_break(route: Route, enter: impl FnOnce(&Internet, String) -> String) {
    if is_host() {
        host(truce(1), |party, _| {
            let body = party.on_server(0).body;
            let step = (1..5u8).find(|&step| angle_between(body.pose.facing, f32::from(step) * 0.7).abs() < 0.01);
            step.filter(|_| body.crouching).map(|step| format!("obeys {step}")).unwrap_or_default()
        });
    }
    in_own_network(|| {
        let internet = Internet::new();
        let _hub = internet.start_hub();
        let host = internet.host.start_role("host");
        let mut guest = Guest::join(&enter(&internet, host.after("stdout", "invite: ")));
        guest.until("the route", |guest| own_route(guest.session()) == Some(route));
        guest.begin();
        take_control(&mut guest, &host, 1);
        let recover = |guest: &mut Guest, from: &str, step| {
            let began = Instant::now();
            take_control(guest, &host, step);
            println!("{from}: in control, and a second of play seen, after {:.1} s", began.elapsed().as_secs_f32());
        };

        internet.guest_router.run("nft 'insert rule router out oifname wan meta l4proto { tcp, udp } masquerade to :20000-20999 fully-random'; conntrack -F");
        recover(&mut guest, "a new port", 2);

        internet.guest_router.run(&format!(
            "ip address del {GUEST_ADDRESS}/25 dev wan; ip address add 203.0.113.140/25 dev wan; ip route add default via 203.0.113.129"
        ));
        recover(&mut guest, "a new address", 3);

        internet.drop_packets(&["iifname guest"]);
        internet.guest_router.run("nft 'insert rule router through iifname wan drop'");
        let began = Instant::now();
        guest.until("the blackout to end", |_| began.elapsed() > BLACKOUT);
        assert!(guest.0.world().contains_resource::<Rejoining>());
        internet.drop_packets(&[]);
        internet.guest_router.run("nft 'flush chain router through'");
        recover(&mut guest, "the blackout", 4);
        assert_eq!(internet.packets_to_outside(), 0);
    });
}

#[test]
fn by_address_she_is_back_after_a_new_port_a_new_address_and_a_blackout() {
    survive_every_break(Route::Direct, |internet, _| {
        internet.forward_host_port(DEFAULT_PORT);
        HOST_ADDRESS.into()
    });
}

#[test]
fn by_a_direct_invite_she_is_back_after_a_new_port_a_new_address_and_a_blackout() {
    survive_every_break(Route::Direct, |_, invite| invite);
}

#[test]
fn by_a_relayed_invite_she_is_back_after_a_new_port_a_new_address_and_a_blackout() {
    survive_every_break(Route::Relayed, |internet, invite| {
        internet.use_random_ports();
        invite
    });
}

/// The guest's line loses IP packets, so the relay's TCP stalls for each.
fn backstabs_landed_over_a_bad_line(route: Route, prepare: impl FnOnce(&Internet)) {
    if is_host() {
        host(backstabs::config(), |_, game| {
            format!("{} landed by tick {}", backstabs::landed(game), game.tick() / 30 * 30)
        });
    }
    in_own_network(|| {
        let internet = Internet::with_guest_line(Some(BAD));
        prepare(&internet);
        let _hub = internet.start_hub();
        let host = internet.host.start_role("host");
        let mut guest = Guest::join(&host.after("stdout", "invite: "));
        guest.until("the route", |guest| own_route(guest.session()) == Some(route));
        guest.begin();
        for seat in backstabs::walkers() {
            guest.until("the next back", |guest| guest.view().is_some_and(|view| backstabs::is_in_reach(view, seat)));
            guest.control(Intent::to(Deed::Strike));
        }
        let end = format!(" landed by tick {}", (guest.view().unwrap().tick + ticks(3.0)) / 30 * 30);
        guest.until("the last blow", |_| host.read("stdout").contains(&end));
        let landed: usize =
            host.read("stdout").lines().rev().find_map(|line| line.strip_suffix(&end)?.parse().ok()).unwrap();
        println!("{landed} of 20 landed");
        assert!(landed >= 18, "{landed} of 20 landed");
    });
}

#[test]
fn at_least_18_of_20_backstabs_land_over_a_relay_with_150_ms_and_5_percent_loss() {
    backstabs_landed_over_a_bad_line(Route::Relayed, Internet::use_random_ports);
}

#[test]
fn at_least_18_of_20_backstabs_land_over_a_direct_invite_with_150_ms_and_5_percent_loss() {
    backstabs_landed_over_a_bad_line(Route::Direct, |_| {});
}
