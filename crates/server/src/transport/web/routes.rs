//! What an HTTP request to the game's port gets: a file of the page, a WebSocket, or a refusal in plain text.

use std::net::IpAddr;

use bytes::Bytes;
use data_encoding::BASE64;
use http_body_util::Full;
use hyper::{
    HeaderMap, Method, Request, StatusCode,
    body::Incoming,
    header::{self, HeaderName, HeaderValue},
};
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use witch_http::{Page, forwarded_for};
use witch_net::carrier::{
    ServedBy,
    web_socket::{PACKETS_PATH, REQUEST_PATH},
};

use super::socket::Upgrade;
use crate::transport::origin::Origin;

type Response = hyper::Response<Full<Bytes>>;

const NO_PAGE: &str = "This is a Witch One server, and it has no page for browsers. Join it from the game.\n";
const NEEDS_HTTPS: &str =
    "This Witch One server speaks plain HTTP only on its own network. Put https:// before its address.\n";

pub(super) struct Routes {
    pub page: Option<Page>,
    pub trusted_proxies: Vec<IpAddr>,
    pub plain_http: bool,
}

impl Routes {
    pub fn respond(&self, request: Request<Incoming>, is_https: bool, caller: Origin) -> (Response, Option<Upgrade>) {
        let is_proxy = caller.address().is_some_and(|address| self.trusted_proxies.contains(&address));
        let forwarded = forwarded_for(request.headers()).filter(|_| is_proxy);
        let origin = forwarded.map_or(caller, |address| Origin::Ip(address.to_canonical()));
        // Whoever is on the way could change a page that came over plain HTTP.
        if !(is_https || is_proxy || self.plain_http || caller.address().is_some_and(is_private)) {
            return (text(StatusCode::FORBIDDEN, NEEDS_HTTPS), None);
        }
        if [REQUEST_PATH, PACKETS_PATH].contains(&request.uri().path()) {
            return open_socket(request, origin);
        }
        let response = match self.page.as_ref().map(|page| page.respond(&request, ServedBy::Server)) {
            Some(Some(file)) => file.map(Full::new),
            Some(None) => text(StatusCode::NOT_FOUND, "There is no such file.\n"),
            None => text(StatusCode::NOT_FOUND, NO_PAGE),
        };
        (response, None)
    }
}

/// This machine, a home network, or the addresses that private overlay networks use.
fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(ip) => {
            ip.is_loopback() || ip.is_private() || ip.is_link_local() || matches!(ip.octets(), [100, 64..128, ..])
        }
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

fn open_socket(request: Request<Incoming>, origin: Origin) -> (Response, Option<Upgrade>) {
    let headers = request.headers();
    let is_socket = request.method() == Method::GET
        && value(headers, header::UPGRADE).is_some_and(|to| to.eq_ignore_ascii_case("websocket"))
        && value(headers, header::SEC_WEBSOCKET_VERSION) == Some("13");
    let key = value(headers, header::SEC_WEBSOCKET_KEY).filter(|_| is_socket);
    let Some(accept) = key.and_then(|key| HeaderValue::try_from(accept_key(key)).ok()) else {
        return (text(StatusCode::BAD_REQUEST, "This takes only a WebSocket.\n"), None);
    };
    // Or any site that a guest visits could call from the guest's network. Only a browser names a site.
    let is_browser = headers.contains_key(header::ORIGIN);
    let site = value(headers, header::ORIGIN).and_then(|site| Some(site.split_once("://")?.1));
    let is_own_page =
        site.zip(value(headers, header::HOST)).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host));
    if is_browser && !is_own_page {
        return (text(StatusCode::FORBIDDEN, "Only this server's own page may connect.\n"), None);
    }
    let mut response = Response::default();
    *response.status_mut() = StatusCode::SWITCHING_PROTOCOLS;
    response.headers_mut().extend([
        (header::CONNECTION, HeaderValue::from_static("Upgrade")),
        (header::UPGRADE, HeaderValue::from_static("websocket")),
        (header::SEC_WEBSOCKET_ACCEPT, accept),
    ]);
    let is_for_packets = request.uri().path() == PACKETS_PATH;
    (response, Some(Upgrade { stream: hyper::upgrade::on(request), origin, is_browser, is_for_packets }))
}

/// RFC 6455's proof that the server has read the handshake.
fn accept_key(key: &str) -> String {
    let text = format!("{key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11");
    BASE64.encode(digest(&SHA1_FOR_LEGACY_USE_ONLY, text.as_bytes()).as_ref())
}

fn value(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn text(status: StatusCode, words: &'static str) -> Response {
    let mut response = Response::new(words.into());
    *response.status_mut() = status;
    let headers = [(header::CONTENT_TYPE, "text/plain; charset=utf-8"), (header::CONNECTION, "close")];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
