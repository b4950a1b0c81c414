//! The hub's HTTP routes. Apart from the page, every answer is JSON or plain text, so no browser takes a room's name for markup.

use std::{net::IpAddr, sync::Arc, time::Instant};

use bytes::Bytes;
use http_body_util::{BodyExt, Full, Limited};
use hyper::{
    Method, Request, StatusCode,
    body::Incoming,
    header::{self, HeaderValue},
    service::Service,
};
use iroh_relay::server::http_server::{BytesBody, RelayService, RelayServiceWithNotify};
use serde::Serialize;
use tokio::sync::Notify;
use witch_http::{Page, forwarded_for};
use witch_net::carrier::ServedBy;
use witch_protocol::{
    Digest,
    hub::{HubRefusal, Registration, RoomAddress},
};

use crate::{callers::Caller, relay::CALLER_HEADER, state::HubState};

type Response = hyper::Response<BytesBody>;

const MAX_BODY_BYTES: usize = 4096;
const ABOUT: &str = "This is a Witch One hub. Give its address to the game, under Host a game or Join a game.\n";

/// Marks a response that may take long to send.
#[derive(Clone)]
pub(crate) struct Download;

pub(crate) enum Routes {
    Public { relay: RelayService, page: Option<Page>, has_metrics: bool },
    Metrics,
}

impl Routes {
    pub async fn respond(
        &self,
        mut request: Request<Incoming>,
        from: IpAddr,
        state: &HubState,
        established: &Arc<Notify>,
    ) -> Response {
        state.metrics.requests.inc();
        let has_metrics = !matches!(self, Self::Public { has_metrics: false, .. });
        if request.uri().path() == "/health" {
            return text(StatusCode::OK, "ok\n");
        }
        let address = forwarded_for(request.headers()).filter(|_| state.is_proxy(from)).unwrap_or(from);
        let caller = state.callers().identify(address);
        if !state.callers().allowance(caller).requests.spend(1.0, Instant::now()) {
            return refuse(HubRefusal::TooManyRequests, state);
        }
        match (self, request.uri().path()) {
            (_, "/metrics") if has_metrics => {
                let counts = state.rooms().counts(Instant::now());
                text(StatusCode::OK, state.metrics.exposition(counts))
            }
            (Self::Metrics, _) => text(StatusCode::NOT_FOUND, "there are GET /metrics and GET /health\n"),
            (Self::Public { relay, .. }, "/relay") => {
                let Ok(address) = HeaderValue::try_from(address.to_string()) else {
                    return refuse(HubRefusal::BadRequest, state);
                };
                request.headers_mut().insert(CALLER_HEADER, address);
                let relay = RelayServiceWithNotify::new(relay.clone(), established.clone());
                relay.call(request).into_inner().unwrap_or_else(|_| refuse(HubRefusal::BadRequest, state))
            }
            (Self::Public { page: Some(page), .. }, _) if let Some(file) = page.respond(&request, ServedBy::Hub) => {
                let mut response = file.map(|bytes| Box::new(Full::new(bytes)) as BytesBody);
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
                response.extensions_mut().insert(Download);
                response
            }
            (Self::Public { .. }, _) => {
                let mut response = answer(request, caller, state).await.unwrap_or_else(|why| refuse(why, state));
                // The page may be on any site. Nothing here goes by a cookie, so another page can do no more than any caller.
                response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
                response
            }
        }
    }
}

async fn answer(request: Request<Incoming>, caller: Caller, state: &HubState) -> Result<Response, HubRefusal> {
    let (head, body) = request.into_parts();
    let token = || {
        let bearer =
            head.headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().strip_prefix(b"Bearer "));
        bearer.map(Digest::of).ok_or(HubRefusal::BadRequest)
    };
    let method = if head.method == Method::HEAD { &Method::GET } else { &head.method };
    let path: Vec<&str> = head.uri.path().split('/').filter(|part| !part.is_empty()).collect();
    Ok(match (method, &path[..]) {
        (&Method::GET, []) => text(StatusCode::OK, ABOUT),
        // iroh times this to find its nearest relay.
        (&Method::GET, ["ping"]) => text(StatusCode::OK, ""),
        (&Method::GET, ["info"]) => json(StatusCode::OK, state.info),
        (&Method::GET, ["rooms"]) => {
            let listed = state.rooms().listed(Instant::now());
            json(StatusCode::OK, listed)
        }
        (&Method::GET, ["rooms", code]) => json(StatusCode::OK, look_up_code(code, caller, state)?),
        (&Method::GET, ["hosts", key]) => {
            let key = hex::FromHex::from_hex(key).map_err(|_| HubRefusal::BadRequest)?;
            json(StatusCode::OK, state.rooms().by_key(key, Instant::now())?)
        }
        (&Method::PUT, ["room"]) => {
            let body = Limited::new(body, MAX_BODY_BYTES).collect().await.map_err(|_| HubRefusal::BadRequest)?;
            let Registration { listing } =
                serde_json::from_slice(&body.to_bytes()).map_err(|_| HubRefusal::BadRequest)?;
            json(StatusCode::OK, state.rooms().register(token()?, caller, listing, &state.limits, Instant::now())?)
        }
        (&Method::DELETE, ["room"]) => {
            state.rooms().close(token()?);
            json(StatusCode::OK, ())
        }
        _ => json(StatusCode::NOT_FOUND, HubRefusal::BadRequest),
    })
}

/// Whoever is out of guesses is refused a right code too, or the refusal would tell which is right.
fn look_up_code(typed: &str, caller: Caller, state: &HubState) -> Result<RoomAddress, HubRefusal> {
    let code = typed.parse().map_err(|_| HubRefusal::BadRequest)?;
    let now = Instant::now();
    let room = state.rooms().by_code(code, now);
    let mut callers = state.callers();
    let guesses = &mut callers.allowance(caller).wrong_codes;
    if !guesses.has(1.0, now) {
        return Err(HubRefusal::TooManyGuesses);
    }
    if room == Err(HubRefusal::UnknownRoom) {
        guesses.spend(1.0, now);
        state.metrics.wrong_codes.inc();
    }
    room
}

fn refuse(why: HubRefusal, state: &HubState) -> Response {
    let status = match why {
        HubRefusal::UnknownRoom | HubRefusal::HostAway => StatusCode::NOT_FOUND,
        HubRefusal::RoomClosed => StatusCode::GONE,
        HubRefusal::NotConnected => StatusCode::CONFLICT,
        HubRefusal::BadRequest => StatusCode::BAD_REQUEST,
        HubRefusal::TooManyGuesses | HubRefusal::TooManyRequests | HubRefusal::TooManyRooms | HubRefusal::Full => {
            state.metrics.over_limit.inc();
            StatusCode::TOO_MANY_REQUESTS
        }
    };
    json(status, why)
}

fn json(status: StatusCode, value: impl Serialize) -> Response {
    response(status, "application/json", serde_json::to_vec(&value).unwrap_or_default().into())
}

fn text(status: StatusCode, text: impl Into<Bytes>) -> Response {
    response(status, "text/plain; charset=utf-8", text.into())
}

fn response(status: StatusCode, kind: &'static str, body: Bytes) -> Response {
    let mut response = Response::new(Box::new(Full::new(body)));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONNECTION, "close"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
