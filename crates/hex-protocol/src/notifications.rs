//! Being told of correspondence games while away from the site.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The language that a notification is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "NoticeLanguage")]
#[ts(rename = "NoticeLanguage")]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh-Hans")]
    Chinese,
    /// German.
    #[serde(rename = "de")]
    German,
    /// Spanish.
    #[serde(rename = "es")]
    Spanish,
    /// French.
    #[serde(rename = "fr")]
    French,
    /// Italian.
    #[serde(rename = "it")]
    Italian,
    /// Japanese.
    #[serde(rename = "ja")]
    Japanese,
    /// Korean.
    #[serde(rename = "ko")]
    Korean,
    /// Polish.
    #[serde(rename = "pl")]
    Polish,
    /// Portuguese.
    #[serde(rename = "pt")]
    Portuguese,
    /// Russian.
    #[serde(rename = "ru")]
    Russian,
    /// Traditional Chinese.
    #[serde(rename = "zh-Hant")]
    TraditionalChinese,
}

/// What a player has opted in to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Notifications {
    /// The `applicationServerKey` for a browser's push subscription, in base64url.
    pub push_key: String,
    /// Whether this session has one.
    pub push: bool,
    /// Whether mail is sent. Null unless the site sends mail and the account has a confirmed address.
    pub mail: Option<bool>,
}

/// A browser's `PushSubscription`. It has no `Debug`, so that it cannot reach a log.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
#[schemars(rename = "NewPushSubscription")]
#[ts(rename = "NewPushSubscription")]
pub struct PushSubscription {
    /// At one of the push services that the site posts to.
    pub endpoint: String,
    /// What messages are encrypted with.
    pub keys: PushKeys,
    /// English unless given.
    #[serde(default)]
    pub language: Language,
}

/// Both are in base64url.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct PushKeys {
    /// The browser's public key.
    pub p256dh: String,
    /// Its secret of 16 bytes.
    pub auth: String,
}

/// To have mail about correspondence games, or not.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct MailChoice {
    /// Whether it is sent.
    pub mail: bool,
    /// English unless given.
    #[serde(default)]
    pub language: Language,
}

/// What a push message holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PushMessage {
    /// The site's name.
    pub title: String,
    /// What has happened.
    pub body: String,
    /// The page to open.
    pub path: String,
}
