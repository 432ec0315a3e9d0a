//! Web Push: messages encrypted as in RFC 8291, and signed as in RFC 8292.
//!
//! A subscription's address comes from a visitor, so the server posts only to the services that it knows.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use axum::http::{Request, StatusCode, header};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_protocol::notifications::PushMessage;
use hex_store::{StoreError, Subscription};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use p256::PublicKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::{OnceCell, Semaphore};
use url::Url;

use crate::platform::{Database, Result, Settings};

/// Those of Chrome and its other channels, Firefox, Safari and Edge. A leading dot stands for any host below.
const KNOWN_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];
const LONGEST_ENDPOINT: usize = 2_048;
const POSTING_AT_ONCE: usize = 16;
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a service keeps a message for a device that is off.
const KEPT_FOR: Duration = Duration::from_hours(7 * 24);
const SIGNATURE_LIFETIME: Duration = Duration::from_hours(12);
/// Apple asks that a token be renewed no more than once an hour.
const SIGNATURE_USED_FOR: Duration = Duration::from_hours(6);
const SIGNATURES_KEPT: usize = 1_000;

/// It follows no redirect.
type HttpClient = Client<HttpsConnector<HttpConnector>, axum::body::Body>;

pub struct Pusher {
    /// The origins that the operator adds.
    listed: Vec<String>,
    public_url: Option<String>,
    turns: Semaphore,
    /// By service and contact, each with when it was made.
    signatures: Mutex<HashMap<(String, String), (String, SystemTime)>>,
    /// These two are made when first needed, since many sites never push.
    key: OnceCell<SigningKey>,
    client: OnceCell<HttpClient>,
}

impl Pusher {
    pub fn new(settings: &Settings) -> Pusher {
        Pusher {
            listed: settings.push_services.clone(),
            public_url: settings.public_url.clone(),
            turns: Semaphore::new(POSTING_AT_ONCE),
            signatures: Mutex::default(),
            key: OnceCell::new(),
            client: OnceCell::new(),
        }
    }

    /// The address, if it is at a service that may be posted to.
    pub fn admit(&self, endpoint: &str) -> Option<Url> {
        let url = Url::parse(endpoint).ok().filter(|url| url.as_str().len() <= LONGEST_ENDPOINT)?;
        let is_host = |known: &&str| {
            url.domain().is_some_and(|host| {
                if known.starts_with('.') { host.ends_with(known) } else { host == *known }
            })
        };
        let known =
            url.scheme() == "https" && url.port().is_none() && KNOWN_HOSTS.iter().any(is_host);
        let listed = url.scheme().starts_with("http")
            && self.listed.contains(&url.origin().ascii_serialization());
        ((known || listed) && url.username().is_empty() && url.password().is_none()).then_some(url)
    }

    pub async fn public_key(&self, db: &Database) -> Result<String, StoreError> {
        Ok(encode_public(self.key(db).await?))
    }

    /// Returns whether to try again. A subscription that its service no longer knows is ended.
    pub async fn post(
        &self,
        db: &Database,
        to: &Subscription,
        message: &PushMessage,
    ) -> Result<bool, StoreError> {
        // The operator may have taken its service off the list since.
        let Some(url) = self.admit(&to.endpoint) else { return Ok(false) };
        let (key, service) = (self.key(db).await?, url.origin().ascii_serialization());
        // A service may refuse a contact that is not a real HTTPS address.
        let origins = [self.public_url.clone(), db.subscription_origin(to.session).await?];
        let contact = origins.into_iter().flatten().find(|origin| origin.starts_with("https:"));
        let signature =
            self.signature(key, service.clone(), contact.unwrap_or("https://localhost".into()));
        let posting = async {
            let public_key = PublicKey::from_sec1_bytes(&to.public_key)?;
            let body = web_push_native::encrypt(
                serde_json::to_vec(message)?,
                &public_key,
                &to.auth.into(),
            )?;
            let request = Request::post(url.as_str())
                .header(header::AUTHORIZATION, signature)
                .header(header::CONTENT_ENCODING, "aes128gcm")
                .header("ttl", KEPT_FOR.as_secs());
            let client = self.client.get_or_try_init(client).await?;
            let _turn = self.turns.acquire().await;
            let answer = client.request(request.body(body.into())?);
            anyhow::Ok(tokio::time::timeout(PATIENCE, answer).await??.status())
        };
        match posting.await {
            Ok(StatusCode::NOT_FOUND | StatusCode::GONE) => {
                db.unsubscribe(to.session).await.map(|()| false)
            }
            Ok(status) if status.is_success() => Ok(false),
            Ok(status) => {
                tracing::warn!(service, %status, "a push service refused a message");
                Ok(status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS)
            }
            Err(error) => {
                tracing::warn!(service, %error, "could not post to a push service");
                Ok(true)
            }
        }
    }

    /// Its age is taken by the wall clock, since that is what it expires by.
    fn signature(&self, key: &SigningKey, service: String, contact: String) -> String {
        let mut signatures = self.signatures.lock();
        let is_full = signatures.len() >= SIGNATURES_KEPT;
        signatures.retain(|_, (_, made_at)| {
            !is_full && made_at.elapsed().is_ok_and(|age| age < SIGNATURE_USED_FOR)
        });
        let sign = |(service, contact): &(String, String)| {
            (authorization(key, service, contact), SystemTime::now())
        };
        signatures.entry((service, contact)).or_insert_with_key(sign).0.clone()
    }

    /// It is in the database, so that every node has the same.
    async fn key(&self, db: &Database) -> Result<&SigningKey, StoreError> {
        let read = async || {
            let mut draws = std::iter::repeat_with(rand::random::<[u8; 32]>);
            let fresh = draws
                .find(|bytes| SigningKey::from_slice(bytes).is_ok())
                .expect("the draws never run out");
            SigningKey::from_slice(&db.push_key(&fresh).await?)
                .map_err(|_| StoreError::Corrupt("the push key".into()))
        };
        self.key.get_or_try_init(read).await
    }
}

async fn client() -> std::io::Result<HttpClient> {
    #[expect(deprecated, reason = "mail, NATS and Postgres use ring too")]
    let provider = rustls::crypto::ring::default_provider();
    let connector = HttpsConnectorBuilder::new()
        .with_provider_and_native_roots(provider)?
        .https_or_http()
        .enable_http1()
        .build();
    Ok(Client::builder(TokioExecutor::new()).build(connector))
}

fn encode_public(key: &SigningKey) -> String {
    BASE64.encode(key.verifying_key().to_encoded_point(false))
}

fn authorization(key: &SigningKey, service: &str, contact: &str) -> String {
    let expires = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + SIGNATURE_LIFETIME;
    let parts = [
        json!({"typ": "JWT", "alg": "ES256"}),
        json!({"aud": service, "exp": expires.as_secs(), "sub": contact}),
    ];
    let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
    let signature: Signature = key.sign(signed.as_bytes());
    format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), encode_public(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_services_and_the_operators_own_are_admitted() {
        let pusher =
            Pusher::new(&Settings::of(&["--push-services", "https://push.example.org:8443"]));
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://jmt17.google.com/fcm/send/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a",
            "https://push.example.org:8443/a",
        ] {
            assert!(pusher.admit(endpoint).is_some(), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://user@fcm.googleapis.com/a",
            "https://notpush.apple.com/a",
            "https://push.example.org/a",
            "blob:https://push.example.org:8443/a",
            "https://127.0.0.1/a",
            &format!("https://fcm.googleapis.com/{}", "a".repeat(LONGEST_ENDPOINT)),
            "",
        ] {
            assert!(pusher.admit(endpoint).is_none(), "{endpoint}");
        }
    }
}
