//! Downloads what is too large for the game's packets, by its hash.

use std::sync::Arc;

use witch_protocol::{
    Digest,
    admission::{Ask, Credentials, MAX_STAGE_BYTES},
};

use super::{identity::IdentityStore, request::ask};
use crate::carrier::{Endpoint, JoinError};

/// A busy server or a bad link may cut a download off.
const TRIES: usize = 3;

#[derive(Clone)]
pub struct Downloader {
    pub(super) endpoint: Arc<dyn Endpoint>,
    pub(super) fingerprint: Digest,
    pub(super) credentials: Credentials,
    pub(super) cache: Option<IdentityStore>,
}

impl Downloader {
    /// The rules and map that have that hash, from the cache or else from the server.
    pub async fn stage(&self, hash: Digest) -> Result<Arc<[u8]>, JoinError> {
        if let Some(cached) = self.cache.as_ref().and_then(|cache| cache.cached_stage(hash)) {
            return Ok(cached.into());
        }
        let request = Ask::Stage { credentials: self.credentials.clone(), hash };
        let bytes = self.download(request, hash, MAX_STAGE_BYTES).await?;
        if let Some(cache) = &self.cache {
            cache.cache_stage(hash, &bytes);
        }
        Ok(bytes)
    }

    pub async fn replay(&self, hash: Digest) -> Result<Arc<[u8]>, JoinError> {
        let request = Ask::Replay { credentials: self.credentials.clone(), hash };
        self.download(request, hash, witch_replay::MAX_BYTES).await
    }

    async fn download(&self, request: Ask, hash: Digest, max_bytes: usize) -> Result<Arc<[u8]>, JoinError> {
        for _ in 1..TRIES {
            if let Ok(bytes) = self.download_once(request.clone(), hash, max_bytes).await {
                return Ok(bytes);
            }
        }
        self.download_once(request, hash, max_bytes).await
    }

    async fn download_once(&self, request: Ask, hash: Digest, max_bytes: usize) -> Result<Arc<[u8]>, JoinError> {
        let stream = self.endpoint.open_stream().await?;
        if stream.fingerprint != self.fingerprint {
            return Err(JoinError::Changed { server: self.endpoint.to_string(), found: stream.fingerprint });
        }
        let body = ask(stream, request, max_bytes).await?.body;
        if Digest::of(&body) != hash {
            return Err(JoinError::not_a_server(&self.endpoint, "what it sent is not what it named"));
        }
        Ok(body)
    }
}
