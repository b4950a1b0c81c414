//! Servers on the local network, found by mDNS.

use std::{
    collections::BTreeMap,
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    time::{Duration, Instant},
};

pub use mdns_sd::Error;
use mdns_sd::{ServiceDaemon, ServiceEvent, ServiceInfo};
use witch_files::printable;

use super::Found;

const SERVICE: &str = "_witch-one._udp.local.";
const MOST_FOUND: usize = 256;
/// How long the goodbye is given to go out.
const GOODBYE: Duration = Duration::from_millis(300);

/// A server can be found until this is dropped.
pub struct Advert {
    daemon: ServiceDaemon,
    service: String,
}

impl Advert {
    /// There is none for a server that is bound to loopback, and nothing is sent.
    pub fn post(name: &str, address: SocketAddr) -> Result<Option<Self>, Error> {
        if address.ip().to_canonical().is_loopback() {
            return Ok(None);
        }
        // Two servers may have one name, so the name travels beside one that is made up.
        let unique = format!("witch-one-{:08x}", rand::random::<u32>());
        let properties = [("name", name)];
        let ips: Vec<IpAddr> = [address.ip()].into_iter().filter(|ip| !ip.is_unspecified()).collect();
        let info =
            ServiceInfo::new(SERVICE, &unique, &format!("{unique}.local."), &ips[..], address.port(), &properties[..])?;
        let info = if ips.is_empty() { info.enable_addr_auto() } else { info };
        let advert = Self { daemon: ServiceDaemon::new()?, service: info.get_fullname().to_owned() };
        advert.daemon.register(info).map(|()| Some(advert))
    }
}

impl Drop for Advert {
    fn drop(&mut self) {
        if let Ok(done) = self.daemon.unregister(&self.service) {
            _ = done.recv_timeout(GOODBYE);
        }
        _ = self.daemon.shutdown();
    }
}

/// Every server that answers within `timeout`.
pub async fn search(timeout: Duration) -> Result<Vec<Found>, Error> {
    blocking::unblock(move || browse(timeout)).await
}

fn browse(timeout: Duration) -> Result<Vec<Found>, Error> {
    let daemon = ServiceDaemon::new()?;
    let deadline = Instant::now() + timeout;
    let mut found = BTreeMap::new();
    let events = daemon.browse(SERVICE)?;
    while let Ok(event) = events.recv_deadline(deadline)
        && found.len() < MOST_FOUND
        && Instant::now() < deadline
    {
        let ServiceEvent::ServiceResolved(service) = event else { continue };
        // A link-local IPv6 address is no use without its interface, and IPv4 is the easier to read out.
        let ips = service
            .addresses
            .iter()
            .map(|ip| ip.to_ip_addr())
            .filter(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
        if let Some(ip) = ips.min_by_key(|ip| (ip.is_loopback(), ip.is_ipv6(), *ip)) {
            let name = printable(service.txt_properties.get_property_val_str("name").unwrap_or_default());
            found.insert(service.fullname.clone(), Found { name, address: SocketAddr::new(ip, service.port) });
        }
    }
    _ = daemon.shutdown();
    Ok(found.into_values().collect())
}

/// The address that friends on the local network would type to reach a server of this machine's. Nothing is sent.
pub fn address_to_share(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let ips = if_addrs::get_if_addrs().into_iter().flatten().map(|interface| interface.ip());
    // With no default route, this is a guess. Homes mostly use 192.168, and containers the other private ranges.
    let likeliest = || ips.min_by_key(|ip| (ip.is_loopback(), ip.is_ipv6(), !ip.to_string().starts_with("192.168.")));
    default_route_address().or_else(likeliest).map_or(bound, |ip| SocketAddr::new(ip, bound.port()))
}

/// Connecting a UDP socket only makes the system pick a route. This address is reserved, so it picks the default one.
fn default_route_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(198, 51, 100, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip()).filter(|ip| !ip.is_unspecified())
}
