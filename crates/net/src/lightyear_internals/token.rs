//! Where netcode keeps a token's nonce. A connection request repeats it in the clear, so the server can tell which
//! token is being used before it lets lightyear see the packet.

const NONCE_IN_TOKEN: usize = 37;
const NONCE_IN_REQUEST: usize = 30;
const REQUEST_BYTES: usize = 1078;

pub type Nonce = [u8; 24];

pub fn nonce_of_token(token: &[u8]) -> Option<Nonce> {
    token.get(NONCE_IN_TOKEN..)?.first_chunk().copied()
}

/// There is none unless the packet is a connection request.
pub fn nonce_of_request(packet: &[u8]) -> Option<Nonce> {
    if packet.len() != REQUEST_BYTES || packet[0] != 0 {
        return None;
    }
    packet[NONCE_IN_REQUEST..].first_chunk().copied()
}
