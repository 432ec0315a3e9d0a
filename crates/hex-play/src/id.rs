use std::fmt;
use std::str::FromStr;

use rand::{CryptoRng, RngExt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

/// Names a player.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[ts(type = "string")]
pub struct PlayerId(pub Uuid);

/// A text that cannot be an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a valid id")]
pub struct ParseIdError;

/// Five bits a character, without those that are misread for one another (0, 1, l and o).
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

macro_rules! random_id {
    ($(#[$doc:meta])* $name:ident, $length:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
        #[serde(into = "String", try_from = "String")]
        #[ts(type = "string")]
        pub struct $name([u8; $length]);

        impl $name {
            /// A new one.
            pub fn random(rng: &mut impl CryptoRng) -> Self {
                Self(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
            }

            /// As it is written in links.
            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).expect("the alphabet is ASCII")
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let pattern = concat!("^[2-9a-z]{", $length, "}$");
                schemars::json_schema!({"type": "string", "pattern": pattern})
            }
        }

        impl FromStr for $name {
            type Err = ParseIdError;

            fn from_str(text: &str) -> Result<Self, ParseIdError> {
                let bytes: [u8; $length] = text.as_bytes().try_into().or(Err(ParseIdError))?;
                let known = bytes.iter().all(|byte| ALPHABET.contains(byte));
                known.then_some(Self(bytes)).ok_or(ParseIdError)
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIdError;

            fn try_from(text: String) -> Result<Self, ParseIdError> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.as_str().to_owned()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }
    };
}

random_id!(
    /// Names a game.
    GameId,
    12
);
random_id!(
    /// The secret in an invite's link: 130 random bits.
    InviteCode,
    26
);
random_id!(
    /// Names a tournament. For one that is not public, it is the secret in the link.
    TournamentId,
    12
);
random_id!(
    /// Names a class of pupils.
    ClassId,
    12
);
random_id!(
    /// Names a saved study. For one that is unlisted, it is the secret in the link.
    StudyId,
    12
);
