//! Reaching a player who is away, by whichever of push and mail they have opted in to.

use std::sync::Arc;

use hex_play::{GameId, InviteCode, Player, PlayerId};
use hex_protocol::notifications::{Language, PushMessage};
use hex_store::StoreError;

use super::mail::Mailer;
use super::push::Pusher;
use crate::platform::{Database, Platform, Result, Settings, Tasks};

#[derive(Clone, Copy)]
pub enum News {
    Turn(GameId),
    Over(GameId),
    Challenge(InviteCode),
}

pub struct Notifier {
    settings: Arc<Settings>,
    db: Arc<Database>,
    tasks: Tasks,
    /// `None` if the site sends no mail.
    pub mailer: Option<Mailer>,
    pub pusher: Pusher,
}

impl Notifier {
    pub fn new(Platform { settings, db, tasks, .. }: Platform) -> anyhow::Result<Notifier> {
        let mailer = match (&settings.smtp_url, &settings.mail_from, &settings.public_url) {
            (Some(url), Some(from), Some(site)) => {
                Some(Mailer::new(url, from.clone(), site.clone())?)
            }
            _ => None,
        };
        Ok(Notifier { pusher: Pusher::new(&settings), settings, db, tasks, mailer })
    }

    /// Never waits, and tries once: the page's own list is what a player can rely on.
    pub fn send(self: &Arc<Self>, to: PlayerId, opponent: &Player, news: News) {
        let (notifier, opponent) = (self.clone(), opponent.name.clone());
        self.tasks.tracker.spawn(async move {
            if let Err(error) = notifier.deliver(to, &opponent, news).await {
                tracing::warn!(%error, "could not notify a player");
            }
        });
    }

    pub async fn deliver(
        &self,
        to: PlayerId,
        opponent: &str,
        news: News,
    ) -> Result<(), StoreError> {
        let message = |tag: &str| write(&self.settings.site_name, opponent, news, language(tag));
        for subscription in self.db.subscriptions(to).await? {
            self.pusher.post(&self.db, &subscription, &message(&subscription.language)).await?;
        }
        if let Some(mailer) = &self.mailer
            && let Some(account) = self
                .db
                .account(to)
                .await?
                .filter(|account| account.email_verified && !account.banned)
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

pub fn language_tag(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Chinese => "zh-Hans",
    }
}

fn language(stored: &str) -> Language {
    if stored == language_tag(Language::Chinese) { Language::Chinese } else { Language::English }
}
