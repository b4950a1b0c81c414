use serde::{Deserialize, Serialize};

/// An sRGB colour, written `"#rrggbb"` or `"#rgb"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const WHITE: Self = Self([0xff; 3]);

    /// This colour, as seen through a `tint`. White changes nothing.
    pub fn times(self, Self(tint): Self) -> Self {
        Self([0, 1, 2].map(|channel| (u16::from(self.0[channel]) * u16::from(tint[channel]) / 0xff) as u8))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .map(|digits| {
                if digits.len() == 3 {
                    digits.chars().flat_map(|digit| [digit; 2]).collect()
                } else {
                    digits.to_owned()
                }
            })
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(&digits, 16).ok())
            .map(|value| {
                let [_, red, green, blue] = value.to_be_bytes();
                Self([red, green, blue])
            })
            .ok_or_else(|| format!("`{text}` is not a colour; write it like \"#ffb35c\""))
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
