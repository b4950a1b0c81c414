//! Two homes behind NAT routers and the internet between them, as five network namespaces with no way out.
//!
//! ```text
//! guest's home      guest's router                internet                 host's router    host's home
//! 192.168.2.2 ---- 203.0.113.130 ---- hub at 198.51.100.7, and a trap ---- 203.0.113.2 ---- 192.168.1.2
//! ```
//!
//! The test's own process is in the guest's home. The trap counts each packet for any other address.

mod namespace;
mod slow_line;

use std::process::Command;

pub use self::namespace::{Namespace, in_own_network, role};
use super::{
    process::{Process, Sandbox},
    slow_link::LinkQuality,
};

pub const HUB_ADDRESS: &str = "198.51.100.7";
pub const HUB: &str = "http://198.51.100.7:7900";
pub const HOST_ADDRESS: &str = "203.0.113.2";
pub const GUEST_ADDRESS: &str = "203.0.113.130";

const TRAP: &str = "nft 'table ip net {
    counter outside {}
    chain trap {
        type filter hook prerouting priority 0
        ip daddr != { 198.51.100.7, 203.0.113.0/24, 192.168.0.0/16, 224.0.0.0/4 } counter name outside drop
    }
    chain faults { type filter hook prerouting priority 1; }
}'";

/// It keeps a caller's port where it can, and drops what nobody inside asked for.
const ROUTER: &str = "echo 1 >/proc/sys/net/ipv4/ip_forward
nft 'table ip router {
    chain out { type nat hook postrouting priority srcnat; oifname wan masquerade; }
    chain in { type nat hook prerouting priority dstnat; }
    chain own { type filter hook input priority 0; iifname wan drop; }
    chain through { type filter hook forward priority 0; iifname wan ct state new ct status & dnat == 0 drop; }
}'";

pub struct Internet {
    pub guest: Namespace,
    pub guest_router: Namespace,
    pub middle: Namespace,
    pub host_router: Namespace,
    pub host: Namespace,
    pub sandbox: Sandbox,
}

impl Internet {
    /// Call this inside [`in_own_network`].
    pub fn new() -> Self {
        Self::with_guest_line(None)
    }

    pub fn with_guest_line(quality: Option<LinkQuality>) -> Self {
        let [guest_router, middle, host_router, host] = [(); 4].map(|()| Namespace::new());
        let guest = Namespace::own();
        match quality {
            Some(quality) => slow_line::connect("eth", &guest_router, "lan", quality),
            None => guest.connect("eth", &guest_router, "lan"),
        }
        host.connect("eth", &host_router, "lan");
        guest_router.connect("wan", &middle, "guest");
        host_router.connect("wan", &middle, "host");
        middle.run(&format!("echo 1 >/proc/sys/net/ipv4/ip_forward; ip address add {HUB_ADDRESS}/32 dev lo; {TRAP}"));
        let homes = [(&guest, &guest_router, "guest", 2, 128), (&host, &host_router, "host", 1, 0)];
        for (home, router, side, lan, wan) in homes {
            middle.set_up(side, &format!("203.0.113.{}/25", wan + 1));
            router.set_up("wan", &format!("203.0.113.{}/25", wan + 2));
            router.set_up("lan", &format!("192.168.{lan}.1/24"));
            router.run(&format!("ip route add default via 203.0.113.{}; {ROUTER}", wan + 1));
            home.set_up("eth", &format!("192.168.{lan}.2/24"));
            home.run(&format!("ip route add default via 192.168.{lan}.1"));
        }
        Self { guest, guest_router, middle, host_router, host, sandbox: Sandbox::new() }
    }

    /// The game, in that namespace.
    pub fn command(&self, namespace: &Namespace, arguments: &str) -> Command {
        namespace.wrap(&self.sandbox.command(arguments))
    }

    pub fn start_hub(&self) -> Process {
        let mut hub = Process::start(&mut self.command(&self.middle, &format!("hub --bind {HUB_ADDRESS}")));
        assert_eq!(hub.first_line(), HUB);
        hub
    }

    /// As many providers' and offices' routers do, which defeats hole punching.
    pub fn use_random_ports(&self) {
        for router in [&self.guest_router, &self.host_router] {
            router.run("nft 'flush chain router out; add rule router out oifname wan masquerade fully-random'");
        }
    }

    pub fn forward_host_port(&self, port: u16) {
        self.host_router.run(&format!(
            "nft 'add rule router in iifname wan meta l4proto {{ tcp, udp }} th dport {port} dnat to 192.168.1.2'"
        ));
    }

    /// Drops the packets that match one of these, in place of those that were being dropped.
    pub fn drop_packets(&self, matches: &[&str]) {
        let rules: String = matches.iter().map(|matched| format!("; add rule net faults {matched} drop")).collect();
        self.middle.run(&format!("nft 'flush chain net faults{rules}'"));
    }

    /// How many packets have been sent to an address that is not part of the test.
    pub fn packets_to_outside(&self) -> u64 {
        let listing = self.middle.run("nft list counter net outside");
        listing.split_whitespace().skip_while(|&word| word != "packets").nth(1).unwrap().parse().unwrap()
    }
}
