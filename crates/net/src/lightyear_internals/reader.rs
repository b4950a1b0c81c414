//! Takes a packet apart. Each method returns nothing where the bytes run out.

use serde::Deserialize;

pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn u16(&mut self) -> Option<u16> {
        Some(u16::from_be_bytes(self.take(2)?.try_into().ok()?))
    }

    /// The top two bits of the first byte say whether the number has 1, 2, 4 or 8 bytes.
    pub fn varint(&mut self) -> Option<u64> {
        let first = self.take(1)?[0];
        let rest = self.take((1 << (first >> 6)) - 1)?;
        Some(rest.iter().fold(u64::from(first & 0x3f), |value, &byte| value << 8 | u64::from(byte)))
    }

    /// The id of a channel or a message, cut to 16 bits, as lightyear cuts it.
    pub fn id(&mut self) -> Option<u16> {
        self.varint().map(|id| id as u16)
    }

    pub fn bytes(&mut self) -> Option<Self> {
        let length = self.varint()?.try_into().ok()?;
        self.take(length).map(Self)
    }

    /// A value as postcard writes it, which is how replication's are written.
    pub fn value<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).ok()?;
        self.0 = rest;
        Some(value)
    }
}
