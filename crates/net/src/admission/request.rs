use witch_protocol::{
    VERSION,
    admission::{Answer, Ask, Refusal, Reply, Request},
};

use crate::carrier::{JoinError, Stream};

/// Sends one request, and returns the reply unless it is a refusal.
pub(super) async fn ask(stream: Stream, ask: Ask, max_body_bytes: usize) -> Result<Reply, JoinError> {
    let reply = (stream.exchange)(Request { version: VERSION.to_owned(), ask }, max_body_bytes).await?;
    let reason = match reply.answer {
        Answer::Refusal(reason) => reason,
        Answer::RefusalInWords(words) => Refusal::Other(words),
        _ => return Ok(reply),
    };
    Err(JoinError::Refused { server: stream.endpoint.to_string(), reason })
}
