//! For `#[serde(with)]`: leaves the zero bytes out of a value whose fields are mostly empty, false or zero.
//! Each eight bytes become a mask of those that are not zero, and then those.

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeOwned},
    ser,
};

pub fn serialize<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    let plain = postcard::to_stdvec(value).map_err(ser::Error::custom)?;
    let mut packed = Vec::with_capacity(plain.len());
    for group in plain.chunks(8) {
        packed.push(group.iter().rev().fold(0, |mask, &byte| mask << 1 | u8::from(byte != 0)));
        packed.extend(group.iter().filter(|&&byte| byte != 0));
    }
    packed.serialize(serializer)
}

pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let mut packed = Vec::<u8>::deserialize(deserializer)?.into_iter();
    let mut plain = Vec::new();
    while let Some(mask) = packed.next() {
        for bit in 0..8 {
            let byte = if mask >> bit & 1 == 1 { packed.next() } else { Some(0) };
            plain.push(byte.ok_or_else(|| de::Error::custom("a mask names more bytes than follow it"))?);
        }
    }
    postcard::from_bytes(&plain).map_err(de::Error::custom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Sparse(#[serde(with = "super")] Vec<u8>);

    #[test]
    fn any_pattern_of_zeros_comes_back_and_costs_a_bit_each() {
        for length in 0..12_usize {
            for pattern in 0..1_u32 << length {
                let value = Sparse((0..length).map(|bit| (pattern >> bit & 1) as u8 * (200 + bit as u8)).collect());
                let sent = postcard::to_stdvec(&value).unwrap();
                let (masks, lengths) = ((length + 1).div_ceil(8), 1 + usize::from(length > 0));
                assert_eq!(sent.len(), lengths + masks + pattern.count_ones() as usize);
                assert_eq!(postcard::from_bytes(&sent), Ok(value));
            }
        }
    }

    #[test]
    fn what_is_cut_short_is_refused() {
        for sent in [&[0][..], &[2, 0b11, 1], &[2, 0b1, 8], &[3, 0b11, 1]] {
            assert!(postcard::from_bytes::<Sparse>(sent).is_err(), "{sent:?}");
        }
    }
}
