//! Calls a hub's routes. Each call must be awaited on the carrier's runtime, apart from [`HubClient::list_rooms`].

use std::{error::Error, time::Duration};

use futures_util::StreamExt;
use iroh::EndpointId;
use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use witch_files::printable;
use witch_protocol::{
    Digest,
    hub::{HubInfo, HubRefusal, ListedRoom, Registration, RoomAddress, RoomCode},
};

use super::{hub_url::HubUrl, quic::Trust};
use crate::carrier::{platform, runtime};

const TIMEOUT: Duration = Duration::from_secs(6);
const MAX_BODY_BYTES: usize = 4 << 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum HubError {
    #[error("cannot reach the hub at {hub}: {}", printable(cause))]
    Unreachable { hub: String, cause: String },
    #[error("what answers at {hub} is not a Witch One hub")]
    NotAHub { hub: String },
    #[error("the hub at {hub} refused: {reason}")]
    Refused { hub: String, reason: HubRefusal },
}

#[derive(Clone)]
pub struct HubClient {
    url: HubUrl,
    http: reqwest::Client,
}

impl HubClient {
    pub fn new(url: HubUrl) -> Result<Self, HubError> {
        let http = platform::http_client(Trust::default().verifier()).map_err(|error| unreachable(&url, &error))?;
        Ok(Self { url, http })
    }

    /// The rooms that ask to be listed, safe to show. Any executor can await this.
    pub async fn list_rooms(url: HubUrl) -> Result<Vec<ListedRoom>, HubError> {
        let hub = Self::new(url.clone())?;
        let call = runtime::run(async move { hub.call::<Vec<ListedRoom>>(hub.request(Method::GET, "rooms")).await });
        let rooms = call.await.map_err(|error| unreachable(&url, &error))??;
        Ok(rooms.into_iter().map(|room| ListedRoom { details: room.details.sanitised(), ..room }).collect())
    }

    pub async fn info(&self) -> Result<HubInfo, HubError> {
        self.call(self.request(Method::GET, "info")).await
    }

    pub async fn room_by_code(&self, code: RoomCode) -> Result<RoomAddress, HubError> {
        self.call(self.request(Method::GET, &format!("rooms/{code}"))).await
    }

    pub async fn room_by_key(&self, key: EndpointId) -> Result<RoomAddress, HubError> {
        self.call(self.request(Method::GET, &format!("hosts/{key}"))).await
    }

    /// `token` is what the host showed the relay as it connected, where it also proved its key.
    pub async fn register(&self, token: Digest, registration: &Registration) -> Result<RoomAddress, HubError> {
        let body = serde_json::to_vec(registration).map_err(|error| unreachable(&self.url, &error))?;
        self.call(self.request(Method::PUT, "room").bearer_auth(token).body(body)).await
    }

    pub async fn close_room(&self, token: Digest) -> Result<(), HubError> {
        self.call(self.request(Method::DELETE, "room").bearer_auth(token)).await
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}/{path}", self.url)).timeout(TIMEOUT)
    }

    async fn call<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, HubError> {
        let hub = self.url.to_string();
        let response = request.send().await.map_err(|error| unreachable(&self.url, &error))?;
        let mut body = Vec::new();
        let status = response.status();
        let mut chunks = std::pin::pin!(response.bytes_stream());
        while let Some(chunk) = chunks.next().await {
            body.extend(chunk.map_err(|error| unreachable(&self.url, &error))?);
            if body.len() > MAX_BODY_BYTES {
                return Err(HubError::NotAHub { hub });
            }
        }

        if status.is_success() {
            return serde_json::from_slice(&body).map_err(|_| HubError::NotAHub { hub });
        }
        Err(match serde_json::from_slice(&body) {
            Ok(reason) => HubError::Refused { hub, reason },
            // A proxy says this for a hub that is down.
            Err(_) if status.is_server_error() => HubError::Unreachable { hub, cause: status.to_string() },
            Err(_) => HubError::NotAHub { hub },
        })
    }
}

/// The innermost error is the one that names the cause.
fn unreachable(hub: &HubUrl, error: &(dyn Error + 'static)) -> HubError {
    let cause = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
    HubError::Unreachable { hub: hub.to_string(), cause: cause.to_string() }
}
