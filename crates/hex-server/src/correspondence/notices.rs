//! Reaching a player who is away, by whichever of push and mail they have opted in to.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::{GameId, InviteCode, Player, PlayerId, PlayerKind};
use hex_protocol::notifications::{Language, MailChoice, Notifications, PushMessage};
use hex_store::StoreError;

use super::push;
use crate::accounts::manage::own_account;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::http::{Body, Failure};

#[derive(Clone, Copy)]
pub enum News {
    Turn(GameId),
    Over(GameId),
    Challenge(InviteCode),
}

/// Never waits, and tries once: the page's own list is what a player can rely on.
pub fn send(app: &Arc<App>, to: PlayerId, opponent: &Player, news: News) {
    let (held, opponent) = (app.clone(), opponent.name.clone());
    app.tasks.spawn(async move {
        if let Err(error) = deliver(&held, to, &opponent, news).await {
            tracing::warn!(%error, "could not notify a player");
        }
    });
}

async fn deliver(app: &App, to: PlayerId, opponent: &str, news: News) -> Result<(), StoreError> {
    let message = |tag: &str| write(&app.site_name, opponent, news, language(tag));
    for subscription in app.store.subscriptions(to).await? {
        push::post(app, &subscription, &message(&subscription.language)).await?;
    }
    if let Some(mailer) = &app.accounts.mailer
        && let Some(account) =
            app.store.account(to).await?.filter(|account| account.email_verified && !account.banned)
        && let (Some(email), Some(tag)) = (account.email, account.mail_language)
    {
        let (PushMessage { title, body, path }, site) = (message(&tag), &mailer.public_url);
        let farewell = match language(&tag) {
            Language::English => "To stop these mails:",
            Language::Chinese => "如不想再收到此类邮件：",
        };
        let text = format!("{body}\n\n{site}{path}\n\n{farewell} {site}/correspondence\n");
        // A failure has been logged.
        let _ = mailer.send(&email, &format!("{title}: {body}"), text).await;
    }
    Ok(())
}

fn write(site_name: &str, opponent: &str, news: News, language: Language) -> PushMessage {
    let body = match (news, language) {
        (News::Turn(_), Language::English) => format!("It is your turn against {opponent}."),
        (News::Turn(_), Language::Chinese) => format!("与 {opponent} 的对局轮到你了。"),
        (News::Over(_), Language::English) => format!("Your game against {opponent} is over."),
        (News::Over(_), Language::Chinese) => format!("与 {opponent} 的对局已结束。"),
        (News::Challenge(_), Language::English) => format!("{opponent} challenges you."),
        (News::Challenge(_), Language::Chinese) => format!("{opponent} 向你发起了挑战。"),
    };
    let path = match news {
        News::Turn(game) | News::Over(game) => format!("/game/{game}"),
        News::Challenge(code) => format!("/invite/{code}"),
    };
    PushMessage { title: site_name.to_owned(), body, path }
}

pub fn tag(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Chinese => "zh-Hans",
    }
}

fn language(stored: &str) -> Language {
    if stored == tag(Language::Chinese) { Language::Chinese } else { Language::English }
}

/// `GET /api/v1/me/notifications`
pub async fn show(
    State(app): State<Arc<App>>,
    me: SignedIn,
) -> Result<Json<Notifications>, Failure> {
    Ok(Json(describe(&app, &me).await?))
}

pub async fn describe(app: &App, me: &SignedIn) -> Result<Notifications, StoreError> {
    let subscriptions = app.store.subscriptions(me.player.id).await?;
    let can_mail = app.site.mail && me.player.kind != PlayerKind::Guest;
    let account = if can_mail { app.store.account(me.player.id).await? } else { None };
    Ok(Notifications {
        push_key: push::public_key(app).await?,
        push: subscriptions.iter().any(|subscription| subscription.session == me.token.hash()),
        mail: account
            .filter(|account| account.email_verified)
            .map(|account| account.mail_language.is_some()),
    })
}

/// `PUT /api/v1/me/notifications/mail`
pub async fn choose_mail(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(choice): Body<MailChoice>,
) -> Result<NoContent, Failure> {
    own_account(&app, &me).await?;
    app.store.set_mail_language(me.player.id, choice.mail.then(|| tag(choice.language))).await?;
    Ok(NoContent)
}
