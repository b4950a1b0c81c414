//! Before any UDP, a guest asks for a connect token on the same port number over TCP: one line of
//! JSON each way. Only the server holds the key that tokens are made with.

use std::{
    io::{self, Read, Write},
    net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs},
    time::{Duration, Instant},
};

use lightyear::netcode::ConnectToken;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use witch_files::printable;

use crate::{DEFAULT_PORT, PlayerName, protocol::VERSION};

/// How long either side waits for the other's line.
const PATIENCE: Duration = Duration::from_secs(5);
const MAX_LINE_BYTES: usize = 16 * 1024;

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub version: String,
    pub name: PlayerName,
    /// The address that she reached the server at, which a server behind NAT cannot know. It goes
    /// into her token, and only tells her own client where to send.
    pub address: SocketAddr,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Token(Vec<u8>),
    Refused(String),
}

/// Leave to connect.
#[derive(Clone)]
pub struct Ticket {
    pub address: SocketAddr,
    pub token: ConnectToken,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error("cannot find `{}`: {cause}", printable(address))]
    Unknown { address: String, cause: io::Error },
    #[error("no server answers at {address}: {cause}")]
    Absent { address: SocketAddr, cause: io::Error },
    #[error("what listens at {address} did not answer as a Witch One server: {}", printable(cause))]
    NotAServer { address: SocketAddr, cause: String },
    #[error("the server at {address} refused: {}", printable(reason))]
    Refused { address: SocketAddr, reason: String },
}

/// Asks a server for a ticket. `server` is a host name, IPv4 or IPv6 address, with or without a port.
pub fn request_ticket(server: &str, name: &PlayerName) -> Result<Ticket, JoinError> {
    let (mut stream, address) = connect(server)?;
    let not_a_server = |cause: &dyn std::error::Error| JoinError::NotAServer { address, cause: cause.to_string() };
    let request = Request { version: VERSION.to_owned(), name: name.clone(), address };
    match send_line(&mut stream, &request)
        .and_then(|()| receive_line(&mut stream))
        .map_err(|error| not_a_server(&error))?
    {
        Answer::Token(bytes) => {
            Ok(Ticket { address, token: ConnectToken::try_from_bytes(&bytes).map_err(|error| not_a_server(&error))? })
        }
        Answer::Refused(reason) => Err(JoinError::Refused { address, reason }),
    }
}

fn connect(server: &str) -> Result<(TcpStream, SocketAddr), JoinError> {
    let unknown = |cause| JoinError::Unknown { address: server.to_owned(), cause };
    let mut failure = unknown(io::Error::other("it has no address"));
    for address in resolve(server).map_err(unknown)? {
        match TcpStream::connect_timeout(&address, PATIENCE) {
            Ok(stream) => return Ok((stream, address)),
            Err(cause) => failure = JoinError::Absent { address, cause },
        }
    }
    Err(failure)
}

/// The addresses that `server` may mean, on the default port if it names none.
pub fn resolve(server: &str) -> io::Result<Vec<SocketAddr>> {
    let bare = server.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(server);
    match bare.parse::<IpAddr>() {
        Ok(ip) => Ok(vec![SocketAddr::new(ip, DEFAULT_PORT)]),
        Err(_) if server.contains(':') => Ok(server.to_socket_addrs()?.collect()),
        Err(_) => Ok((server, DEFAULT_PORT).to_socket_addrs()?.collect()),
    }
}

pub fn send_line(stream: &mut TcpStream, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.write_all(&line)
}

/// Reads one line, bounded in length and in total time however slowly it drips in.
pub fn receive_line<T: DeserializeOwned>(stream: &mut TcpStream) -> io::Result<T> {
    let deadline = Instant::now() + PATIENCE;
    let too_slow = || io::Error::other(format!("no answer in {} s", PATIENCE.as_secs()));
    let (mut line, mut chunk) = (Vec::new(), [0; 4096]);
    while !line.contains(&b'\n') {
        if line.len() > MAX_LINE_BYTES {
            return Err(io::Error::other("the line is too long"));
        }
        stream.set_read_timeout(Some(deadline.checked_duration_since(Instant::now()).ok_or_else(too_slow)?))?;
        match stream.read(&mut chunk) {
            Ok(0) => return Err(io::Error::other("the connection closed early")),
            Ok(length) => line.extend(&chunk[..length]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {
                return Err(too_slow());
            }
            Err(error) => return Err(error),
        }
    }
    Ok(serde_json::from_slice(&line)?)
}
