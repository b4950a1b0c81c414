//! A host with more than one address.

use crate::support::{
    internet::{Namespace, in_own_network},
    process::{Process, Sandbox},
};

#[test]
fn a_guest_behind_a_firewall_joins_at_each_of_a_hosts_addresses() {
    in_own_network(|| {
        let (guest, host, sandbox) = (Namespace::own(), Namespace::new(), Sandbox::new());
        guest.connect("eth", &host, "eth");
        guest.set_up("eth", "10.7.0.9/24");
        guest.run("ip address add fd07::9/64 dev eth nodad");
        guest.run("nft 'table inet home { chain in { type filter hook input priority 0; meta l4proto udp ct state new drop; }; }'");
        host.set_up("eth", "10.7.0.1/24");
        host.run("ip address add 10.7.0.2/24 dev eth; for n in 1 2; do ip address add fd07::$n/64 dev eth nodad; done");
        let mut server = Process::start(&mut host.wrap(&sandbox.command("server --no-lan --min-humans 4")));
        server.first_line();
        // The system would answer from one address of each pair.
        let _bots = ["10.7.0.1", "10.7.0.2", "fd07::1", "fd07::2"].map(|address| {
            sandbox.run(&format!("status {address}")).succeeded();
            let bot = sandbox.start(&format!("bot {address} --name At-{address}"));
            server.after("stderr", &format!("At-{address} joined"));
            bot
        });
    });
}

#[test]
fn plain_http_is_served_beyond_private_networks_only_if_the_host_asks() {
    in_own_network(|| {
        let (guest, host, sandbox) = (Namespace::own(), Namespace::new(), Sandbox::new());
        guest.connect("eth", &host, "eth");
        for (side, number) in [(&guest, 9), (&host, 1)] {
            side.set_up("eth", &format!("10.7.0.{number}/24"));
            side.run(&format!("ip address add 203.0.113.{number}/24 dev eth"));
        }
        for (flag, code) in [("", 1), ("--plain-http", 0)] {
            let mut server = Process::start(&mut host.wrap(&sandbox.command(&format!("server --no-lan {flag}"))));
            server.first_line();
            let codes = ["ws://10.7.0.1", "wss://203.0.113.1", "ws://203.0.113.1"]
                .map(|url| sandbox.run(&format!("status {url}:7913")).code);
            assert_eq!(codes, [0, 0, code].map(Some), "{flag}");
        }
    });
}

#[test]
fn the_address_shown_to_friends_is_the_default_routes_and_not_a_virtual_adapters() {
    in_own_network(|| {
        let (home, router) = (Namespace::own(), Namespace::new());
        for (device, address) in [("virbr0", "192.168.122.1/24"), ("wlan0", "10.0.0.5/24")] {
            home.connect(device, &router, device);
            home.set_up(device, address);
            router.run(&format!("ip link set dev {device} up"));
        }
        home.run("ip route add default via 10.0.0.1");
        let shown = witch_net::carrier::direct::lan::address_to_share("[::]:7913".parse().unwrap());
        assert_eq!(shown.to_string(), "10.0.0.5:7913");
    });
}
