//! The bodies of the account routes. Those with secrets have no `Debug`, so that they cannot reach a log.

use hex_play::Player;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::club::Roles;

/// To register, or to sign in.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct Credentials {
    /// The account's name.
    pub name: String,
    /// Its password.
    pub password: String,
}

/// A new account.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct Registered {
    /// Who it is.
    #[serde(flatten)]
    pub player: Player,
    /// Shown this once.
    #[serde(flatten)]
    pub codes: RecoveryCodes,
}

/// Codes that each set a new password once.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct RecoveryCodes {
    /// They replace any earlier ones.
    pub recovery_codes: Vec<String>,
}

/// What only an account's owner sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct AccountDetails {
    /// Where reset links go, once it is verified.
    pub email: Option<String>,
    /// Whether the link sent to it has been opened.
    pub email_verified: bool,
    /// How many recovery codes are unspent.
    pub recovery_codes_left: u32,
    /// Whether it is a moderator or an admin.
    #[serde(default)]
    pub moderator: bool,
    /// What it is allowed.
    #[serde(default)]
    pub roles: Roles,
}

/// Proof that whoever is at the keyboard owns the account.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct Confirmation {
    /// The current password.
    pub password: String,
}

/// To change a password.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct PasswordChange {
    /// The current one.
    pub password: String,
    /// The next one.
    pub new_password: String,
}

/// To set or remove a mail address.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct EmailChange {
    /// The current password.
    pub password: String,
    /// Null removes it.
    pub email: Option<String>,
}

/// To confirm a mail address.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct EmailConfirmation {
    /// From the link in the mail.
    pub token: String,
}

/// To have a reset link mailed.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct ResetRequest {
    /// The account's name.
    pub name: String,
}

/// To set a password without the old one.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct Recovery {
    /// The account's name.
    pub name: String,
    /// A recovery code, or the one in a reset link.
    pub code: String,
    /// The new password.
    pub password: String,
}

/// To make an API token.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct NewToken {
    /// The current password.
    pub password: String,
    /// What it is for, in up to 60 characters.
    pub label: String,
}

/// A personal API token.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct ApiToken {
    /// Names it, for revoking it.
    pub id: String,
    /// What it is for.
    pub label: String,
    /// The day on which it was last used or else made, in milliseconds since 1970.
    pub used_at_ms: u64,
    /// For `Authorization: Bearer`. It is shown once, when the token is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub token: Option<String>,
}
