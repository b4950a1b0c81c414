//! An invite as people paste it: `witch1`, and then in base 32 the length of the hub's URL, the host's public key, that
//! URL and a checksum. With no URL, it names the public relays. It has only letters and digits, so that no chat program
//! breaks it up and a double click selects it.

use std::fmt;

use data_encoding::BASE32_DNSSEC as BASE32;
use iroh::EndpointId;
use witch_protocol::Digest;

use super::hub_url::HubUrl;

const PREFIX: &str = "witch1";
const KEY_BYTES: usize = 32;
const CHECKSUM_BYTES: usize = 3;
/// A word with fewer after the prefix may be a host's name.
const LEAST_CHARACTERS: usize = 16;

/// Where a host and its guests meet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Relay {
    /// The free relays of iroh's makers. Nothing may use them unless the user has agreed, or has opened such an invite.
    Public,
    Hub(HubUrl),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    pub key: EndpointId,
    pub relay: Relay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("that invite is cut short; copy all of it")]
    CutShort,
    #[error("that invite has been changed on its way; copy it again")]
    Damaged,
}

impl Invite {
    /// The invite in a pasted text, which may have words round it and line breaks in it.
    pub fn find_in(pasted: &str) -> Result<Option<Self>, InviteError> {
        let text = pasted.to_ascii_lowercase();
        let looks_like_one = |rest: &&str| {
            let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            // A host's name can go on after a dot, and has no part so long as an invite.
            let is_name =
                length < 58 && rest[length..].strip_prefix('.').is_some_and(|end| end.starts_with(char::is_alphabetic));
            length >= LEAST_CHARACTERS && !is_name
        };
        let mut candidates = text.match_indices(PREFIX).map(|(at, _)| &text[at + PREFIX.len()..]);
        let Some(rest) = candidates.find(looks_like_one) else { return Ok(None) };
        let digits: Vec<u8> =
            rest.bytes().filter(|byte| !byte.is_ascii_whitespace()).take_while(u8::is_ascii_alphanumeric).collect();
        Self::decode(&digits).map(Some)
    }

    fn decode(digits: &[u8]) -> Result<Self, InviteError> {
        let decode = |bytes: usize| {
            let digits = digits.get(..BASE32.encode_len(bytes)).ok_or(InviteError::CutShort)?;
            BASE32.decode(digits).map_err(|_| InviteError::Damaged)
        };
        // Five bytes are a whole number of digits.
        let url_bytes = usize::from(decode(5)?[0]);
        let bytes = decode(1 + KEY_BYTES + url_bytes + CHECKSUM_BYTES)?;
        let (content, sum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
        let (key, url) =
            content[1..].split_first_chunk().filter(|_| sum == checksum(content)).ok_or(InviteError::Damaged)?;
        let relay = match url {
            [] => Relay::Public,
            url => Relay::Hub(String::from_utf8_lossy(url).parse().map_err(|_| InviteError::Damaged)?),
        };
        Ok(Self { key: EndpointId::from_bytes(key).map_err(|_| InviteError::Damaged)?, relay })
    }
}

fn checksum(content: &[u8]) -> Vec<u8> {
    Digest::of(content).bytes()[..CHECKSUM_BYTES].to_vec()
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = match &self.relay {
            Relay::Public => String::new(),
            Relay::Hub(url) => url.to_string(),
        };
        let mut bytes = [&[url.len() as u8], &self.key.as_bytes()[..], url.as_bytes()].concat();
        bytes.extend(checksum(&bytes));
        write!(f, "{PREFIX}{}", BASE32.encode(&bytes))
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Public => f.write_str("the public relays"),
            Self::Hub(url) => write!(f, "the hub at {url}"),
        }
    }
}
