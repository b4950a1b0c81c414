use std::fmt;

use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};

/// A SHA-256 hash. It is written as hexadecimal digits, so it is always safe as a file's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digest(#[serde(with = "hex")] [u8; 32]);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        let mut context = Context::new(&SHA256);
        let mut digest = [0; 32];
        context.update(bytes);
        digest.copy_from_slice(context.finish().as_ref());
        Self(digest)
    }

    /// A digest that nobody can guess.
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// A different digest for each `purpose`. None reveals anything of this one.
    pub fn derive(self, purpose: impl fmt::Display) -> Self {
        Self::of(format!("{self}{purpose}").as_bytes())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}
