//! From what a person types or pastes to an endpoint.

use std::{fmt, io, sync::Arc};

use witch_protocol::hub::RoomCode;

use super::{
    Endpoint, JoinError, PacketIo, Pending, Stream,
    invite::{HubUrl, Invite, InviteEndpoint},
    link, platform,
    web_socket::WebSocketEndpoint,
};

#[derive(Debug, Clone, Default)]
pub struct RelayOptions {
    /// Where codes are looked up.
    pub hub: Option<HubUrl>,
    /// Never go direct, so that the other side does not learn this machine's address.
    pub relay_only: bool,
}

/// An invite, a link, a code or an address. Six letters could be a host's name too: they are a code if there is a hub.
pub fn endpoint_for(typed: &str, options: &RelayOptions) -> Result<Arc<dyn Endpoint>, JoinError> {
    if let Some(invite) = Invite::find_in(typed)? {
        return Ok(Arc::new(InviteEndpoint::of_invite(invite, options.relay_only)));
    }
    let line = witch_files::pasted_line(typed);
    if let Some((hub, code)) = link::code_in(&line) {
        return Ok(Arc::new(InviteEndpoint::of_code(hub, code, options.relay_only)));
    }
    if let Some(endpoint) = WebSocketEndpoint::parse(&line) {
        return Ok(Arc::new(endpoint));
    }
    Ok(match (line.parse(), &options.hub) {
        (Ok(code), Some(hub)) => Arc::new(InviteEndpoint::of_code(hub.clone(), code, options.relay_only)),
        (Ok(code), None) => {
            let direct = platform::endpoint_at(typed).map_err(|_| JoinError::CodeWithoutHub(code))?;
            Arc::new(NameOrCode { direct, code })
        }
        (Err(_), _) => platform::endpoint_at(typed)?,
    })
}

/// A host's name which, if no such host is found, was probably meant as a code.
struct NameOrCode {
    direct: Arc<dyn Endpoint>,
    code: RoomCode,
}

impl fmt::Display for NameOrCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.direct.fmt(f)
    }
}

impl Endpoint for NameOrCode {
    fn open_stream(&self) -> Pending<Stream> {
        let stream = self.direct.open_stream();
        let code = self.code;
        Box::pin(async move {
            stream.await.map_err(|error| match error {
                JoinError::Unknown { .. } => JoinError::CodeWithoutHub(code),
                other => other,
            })
        })
    }

    fn probe(&self) -> Pending<bool> {
        self.direct.probe()
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        self.direct.open_packets()
    }
}
