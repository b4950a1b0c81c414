//! Groups of figures that have built-in values, of which a user's file changes some.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer};

use crate::{Flaw, within};

/// Declares a group of figures with their ranges, and the part of a file that changes some of them.
/// [`given`] must be in scope.
#[macro_export]
macro_rules! figures {
    ($group:ident, $changes:ident { $($name:ident: $range:expr,)* }) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize)]
        pub(crate) struct $group {
            $(pub $name: f32,)*
        }

        #[derive(Default, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct $changes {
            $(#[serde(deserialize_with = "given")] $name: Option<f32>,)*
        }

        impl $group {
            pub(crate) const NAMES: &[&str] = &[$(stringify!($name),)*];

            fn changed(self, changes: &$changes) -> Self {
                Self { $($name: changes.$name.unwrap_or(self.$name),)* }
            }

            /// Multiplies the figure of that name, as far as its range allows.
            pub(crate) fn scale(&mut self, name: &str, factor: f32) {
                $(if name == stringify!($name) {
                    self.$name = (self.$name * factor).clamp(*$range.start(), *$range.end());
                })*
            }
        }

        impl $changes {
            fn check(&self) -> Result<(), $crate::Flaw> {
                $($crate::check_given(stringify!($name), self.$name, $range)?;)*
                Ok(())
            }
        }
    };
}

/// For `deserialize_with` on a field that a file may leave out. A field that is named must have a value,
/// since `None` would be silently ignored.
pub fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

pub fn check_given(name: &str, value: Option<f32>, range: RangeInclusive<f32>) -> Result<(), Flaw> {
    value.map_or(Ok(()), |value| within(name, value, range)).map_err(|cause| Flaw::in_field(name, cause))
}
