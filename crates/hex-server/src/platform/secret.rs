//! Random secrets, of which the database has only the hash.

use std::time::Duration;

use hex_store::SecretHash;
use rand::distr::{Alphanumeric, SampleString};
use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};

/// How long a recovery code from an admin or the operator works.
pub const ISSUED_CODE_LIFETIME: Duration = Duration::from_hours(24);

/// Without the characters that are misread for one another on paper.
const CODE_ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    /// 256 random bits.
    pub fn random() -> Token {
        Token(Alphanumeric.sample_string(&mut rand::rng(), 43))
    }

    /// A token cannot be guessed, so a fast hash with no salt is enough.
    pub fn hash(&self) -> SecretHash {
        Sha256::digest(&self.0).into()
    }
}

/// 80 random bits that a person can copy by hand, such as `k3pf-9xwa-m2rd-7hqe`.
pub fn recovery_code() -> String {
    let group = || {
        CODE_ALPHABET
            .choose_iter(&mut rand::rng())
            .into_iter()
            .flatten()
            .take(4)
            .map(|&byte| char::from(byte))
            .collect::<String>()
    };
    [(); 4].map(|()| group()).join("-")
}

/// Letter case, spaces and dashes do not matter.
pub fn hash_code(code: &str) -> SecretHash {
    Token(code.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase())
        .hash()
}

/// The page that takes a code, filled in. Browsers send what follows `#` to no server or log.
pub fn recovery_link(public_url: &str, name: &str, code: &str) -> String {
    let mut fields = url::form_urlencoded::Serializer::new(String::new());
    format!(
        "{public_url}/recover#{}",
        fields.append_pair("name", name).append_pair("code", code).finish()
    )
}
