//! Whole matches between two homes whose routers nobody has set up, with the real server and hub.

use witch_net::client::{Autopilot, Rejoining};
use witch_protocol::lobby::Route;

use super::own_route;
use crate::support::{
    guest::Guest,
    internet::{GUEST_ADDRESS, HUB, HUB_ADDRESS, Internet, in_own_network},
    process::Process,
    wait_for,
};

const SHORT: &str = "(first_intermission_s: 3, intermission_s: 1, survival_base_s: 2, survival_spread_s: 0)";

fn server(internet: &Internet, rules: &str, flags: &str) -> std::process::Command {
    internet.sandbox.write("rules.ron", rules);
    let usual = "--players 3 --matches 1 --seed 1 --rules rules.ron --log log --no-lan --no-port-mapping";
    internet.command(&internet.host, &format!("server {usual} {flags}"))
}

/// The lobby must show that route for several reports on end. Returns the server's log.
fn play(internet: &Internet, server: Process, route: Route) -> String {
    let mut guest = Guest::join(&server.after("stdout", "invite: "));
    let joined = std::time::Instant::now();
    guest.until("the route", |guest| {
        own_route(guest.session()) == Some(route) && (route == Route::Direct || joined.elapsed().as_secs() > 5)
    });
    guest.0.insert_resource(Autopilot::new(Some(1)));
    guest.begin();
    guest.until("the recap", |guest| guest.session().playing.as_ref().is_some_and(|playing| playing.recap.is_some()));
    guest.until("the server's goodbye", |guest| matches!(guest.session().ending, Some(Ok(_))));
    let log = server.finish().succeeded().stderr;
    assert!(log.contains("3 players, 1 of them guests") && !log.contains("Ada is back"), "{log}");
    assert_eq!(internet.sandbox.log("log").last().unwrap()["event"], "end");
    assert_eq!(internet.packets_to_outside(), 0);
    log
}

fn play_through_hub(route: Route, prepare: impl FnOnce(&Internet)) {
    in_own_network(|| {
        let internet = Internet::new();
        prepare(&internet);
        let _hub = internet.start_hub();
        let log = play(&internet, Process::start(&mut server(&internet, SHORT, &format!("--hub {HUB}"))), route);
        assert_eq!(log.contains(&format!("from {GUEST_ADDRESS}")), route == Route::Direct, "{log}");
    });
}

fn narrow_the_line(internet: &Internet) {
    internet.guest_router.run("ip link set dev wan mtu 1280");
    internet.middle.run("ip link set dev guest mtu 1280");
}

#[test]
fn it_goes_direct_where_punching_works() {
    play_through_hub(Route::Direct, |_| {});
}

#[test]
fn it_stays_relayed_behind_random_ports() {
    play_through_hub(Route::Relayed, Internet::use_random_ports);
}

#[test]
fn it_stays_relayed_with_udp_blocked() {
    play_through_hub(Route::Relayed, |internet| internet.drop_packets(&["meta l4proto udp"]));
}

#[test]
fn it_goes_direct_over_an_mtu_of_1280() {
    play_through_hub(Route::Direct, narrow_the_line);
}

#[test]
fn it_is_relayed_over_an_mtu_of_1280() {
    play_through_hub(Route::Relayed, |internet| {
        narrow_the_line(internet);
        internet.use_random_ports();
    });
}

#[test]
fn a_hub_that_goes_away_ends_no_direct_match_and_gets_its_room_back_under_the_same_code() {
    in_own_network(|| {
        let internet = Internet::new();
        let mut hub = internet.start_hub();
        let flags = format!("--hub {HUB} --listed --name Coven");
        let server = Process::start(&mut server(&internet, "(first_intermission_s: 600)", &flags));
        let code = server.after("stdout", "code: ");
        let mut guest = Guest::join(&server.after("stdout", "invite: "));
        guest.until("a direct path", |guest| own_route(guest.session()) == Some(Route::Direct));
        guest.begin();

        hub.kill();
        let killed = guest.view().unwrap().tick;
        let mut play_until = |what, holds: &mut dyn FnMut(&Guest) -> bool| {
            guest.until(what, |guest| {
                assert!(!guest.0.world().contains_resource::<Rejoining>());
                holds(guest)
            });
        };
        play_until("more than a timeout", &mut |guest| guest.view().unwrap().tick > killed + witch_sim::ticks(15.0));
        assert!(server.read("stderr").contains("the invite does not work just now"));
        let _hub = internet.start_hub();
        play_until("the room", &mut |_| server.read("stderr").matches("the invite works").count() == 2);

        let rooms = internet.sandbox.run(&format!("rooms --hub {HUB}")).succeeded().stdout;
        assert!(rooms.starts_with(&code) && rooms.ends_with("Coven\n"), "{rooms}");
        let mut late = Guest::join(&server.after("stdout", "invite: "));
        late.until("the new hub to help it go direct", |_| server.read("stderr").matches(GUEST_ADDRESS).count() == 2);
        assert_eq!((server.read("stdout").matches("code: ").count(), internet.packets_to_outside()), (1, 0));
    });
}

#[test]
fn nothing_is_contacted_unless_the_public_relays_are_asked_for_and_a_server_that_cannot_reach_them_says_so() {
    in_own_network(|| {
        let internet = Internet::new();
        internet.sandbox.write("resolv.conf", "nameserver 192.0.2.53\n");
        internet
            .guest
            .run(&format!("mount --bind {} /etc/resolv.conf", internet.sandbox.path("resolv.conf").display()));
        let plain = Process::start(&mut server(&internet, SHORT, "--min-humans 0")).finish().succeeded();
        assert!(!plain.stdout.contains("invite") && internet.packets_to_outside() == 0);

        let public = Process::start(&mut server(&internet, SHORT, "--public-relays"));
        assert!(public.after("stderr", "the invite does not work just now").contains("no public relay answers"));
        assert!(public.after("stdout", "invite: ").starts_with("witch1") && internet.packets_to_outside() > 0);
    });
}

/// A hub stands in for them, under their names and with a certificate that only this test trusts.
#[test]
fn a_match_is_played_through_the_public_relays_names_over_tls() {
    in_own_network(|| {
        let internet = Internet::new();
        let urls: Vec<iroh::RelayUrl> = witch_net::carrier::invite::quic::public_relays().urls();
        let names = Vec::from_iter(urls.iter().map(|url| url.host_str().unwrap().trim_end_matches('.').to_owned()));
        internet.sandbox.write_certificate(names.clone());
        // A guest calls every relay, and at one hub her connections would displace each other. So the others are down.
        internet.sandbox.write("hosts", &format!("{HUB_ADDRESS} {}\n127.0.0.1 {}\n", names[0], names[1..].join(" ")));
        internet.sandbox.write("resolv.conf", &format!("nameserver {HUB_ADDRESS}\n"));
        for file in ["hosts", "resolv.conf"] {
            internet.guest.run(&format!("mount --bind {} /etc/{file}", internet.sandbox.path(file).display()));
        }
        let hub = format!("hub --bind {HUB_ADDRESS} --port 443 --udp-port 7842 --cert cert.pem --key key.pem");
        let mut hub = Process::start(&mut internet.command(&internet.middle, &hub));
        assert_eq!(hub.first_line(), format!("https://{HUB_ADDRESS}:443"));

        let rooms = format!("rooms --hub https://{}", names[0]);
        internet.sandbox.run(&rooms).failed_with("cannot reach the hub");
        let trusting = |command: &mut std::process::Command| Process::start(command.env("SSL_CERT_FILE", "cert.pem"));
        trusting(&mut internet.sandbox.command(&rooms)).finish().succeeded();
        let server = trusting(&mut server(&internet, SHORT, "--public-relays"));
        server.after("stderr", "the invite works");
        let bot =
            trusting(&mut internet.sandbox.command(&format!("bot {} --seed 1", server.after("stdout", "invite: "))));
        wait_for("a direct path", || server.read("stderr").contains(GUEST_ADDRESS).then_some(()));
        bot.finish().succeeded();
        server.finish().succeeded();
        assert_eq!(
            (internet.sandbox.log("log").last().unwrap()["event"].as_str(), internet.packets_to_outside()),
            (Some("end"), 0)
        );
    });
}
