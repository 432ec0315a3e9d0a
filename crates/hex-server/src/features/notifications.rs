//! Opting in to push messages and mail.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::NoContent;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_play::PlayerKind;
use hex_protocol::ErrorCode;
use hex_protocol::notifications::{MailChoice, Notifications, PushSubscription};
use hex_store::Subscription;
use p256::PublicKey;

use crate::features::{Feature, Services};
use crate::notify::Notifier;
use crate::platform::{
    Body, Database, Error, Platform, Result, Routes, SignedIn, language_tag, session,
};

pub struct OptIns {
    db: Arc<Database>,
    notifier: Arc<Notifier>,
}

impl Feature for OptIns {
    fn start(Platform { db, .. }: Platform, Services { notifier, .. }: Services) -> Arc<Self> {
        Arc::new(OptIns { db, notifier })
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .get("/api/v1/me/notifications", show, "What the caller has opted in to")
            .put("/api/v1/me/notifications/mail", choose_mail, "Turn mail on or off")
            .put(
                "/api/v1/me/notifications/push",
                subscribe,
                "Have push messages sent to this browser",
            )
            .delete(
                "/api/v1/me/notifications/push",
                unsubscribe,
                "Stop push messages to this browser",
            )
    }
}

async fn show(feature: State<Arc<OptIns>>, me: SignedIn) -> Result<Json<Notifications>> {
    Ok(Json(describe(&feature, &me).await?))
}

pub async fn describe(feature: &OptIns, me: &SignedIn) -> Result<Notifications> {
    let subscriptions = feature.db.subscriptions(me.player.id).await?;
    let can_mail = feature.notifier.mailer.is_some() && me.player.kind != PlayerKind::Guest;
    let account = if can_mail { feature.db.account(me.player.id).await? } else { None };
    Ok(Notifications {
        push_key: feature.notifier.pusher.public_key(&feature.db).await?,
        push: subscriptions.iter().any(|subscription| subscription.session == me.token.hash()),
        mail: account
            .filter(|account| account.email_verified)
            .map(|account| account.mail_language.is_some()),
    })
}

async fn choose_mail(
    feature: State<Arc<OptIns>>,
    me: SignedIn,
    Body(choice): Body<MailChoice>,
) -> Result<NoContent> {
    me.account(&feature.db).await?;
    feature
        .db
        .set_mail_language(me.player.id, choice.mail.then_some(&language_tag(choice.language)))
        .await?;
    Ok(NoContent)
}

async fn subscribe(
    feature: State<Arc<OptIns>>,
    me: SignedIn,
    headers: HeaderMap,
    Body(new): Body<PushSubscription>,
) -> Result<NoContent> {
    let endpoint = feature.notifier.pusher.admit(&new.endpoint).ok_or_else(|| {
        let message = "This site does not post to your browser's push service. Its operator can add it with --push-services.";
        Error::new(ErrorCode::UnknownPushService, message)
    })?;
    let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
    let public_key = decode(&new.keys.p256dh).filter(|key| PublicKey::from_sec1_bytes(key).is_ok());
    let auth = decode(&new.keys.auth).and_then(|auth| auth.try_into().ok());
    let (public_key, auth) = public_key.zip(auth).ok_or_else(|| {
        Error::new(
            ErrorCode::InvalidBody,
            "The keys must be a P-256 point and 16 bytes, each in base64url.",
        )
    })?;
    let (session, language) = (me.token.hash(), language_tag(new.language));
    let subscription =
        Subscription { session, endpoint: endpoint.into(), public_key, auth, language };
    feature.db.subscribe_from(&subscription, session::page_origin(&headers).as_deref()).await?;
    Ok(NoContent)
}

async fn unsubscribe(feature: State<Arc<OptIns>>, me: SignedIn) -> Result<NoContent> {
    feature.db.unsubscribe(me.token.hash()).await?;
    Ok(NoContent)
}
