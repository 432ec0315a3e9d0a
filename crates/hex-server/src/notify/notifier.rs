//! Sending inbox items by whichever of push and mail their players have opted in to.

use std::sync::Arc;
use std::time::Duration;

use hex_protocol::inbox::News;
use hex_store::{Account, Item, StoreError};
use tokio::sync::Semaphore;

use super::inbox::Inbox;
use super::mail::Mailer;
use super::push::Pusher;
use super::texts;
use crate::platform::{ClubSettings, Database, Platform, Result, Tasks};

const SENDING_AT_ONCE: usize = 100;
const LOOK_EVERY: Duration = Duration::from_secs(10);
/// Longer than any attempt takes.
const LEASE: Duration = Duration::from_mins(5);
const RETRY_AFTER: Duration = Duration::from_mins(1);
const MOST_ATTEMPTS: u32 = 5;

pub struct Notifier {
    club: Arc<ClubSettings>,
    db: Arc<Database>,
    tasks: Tasks,
    inbox: Arc<Inbox>,
    /// `None` if the site sends no mail.
    pub mailer: Option<Mailer>,
    pub pusher: Pusher,
}

impl Notifier {
    pub fn start(
        Platform { settings, club, db, tasks, .. }: Platform,
        inbox: Arc<Inbox>,
    ) -> anyhow::Result<Arc<Notifier>> {
        let (mailer, pusher) = (Mailer::new(&settings)?, Pusher::new(&settings));
        let notifier = Arc::new(Notifier { club, db, tasks, inbox, mailer, pusher });
        notifier.tasks.supervise(&notifier, Notifier::keep_sending);
        Ok(notifier)
    }

    async fn keep_sending(self: Arc<Self>) {
        let turns = Arc::new(Semaphore::new(SENDING_AT_ONCE));
        loop {
            let free = if self.db.is_up() { turns.available_permits() as u32 } else { 0 };
            let due =
                if free > 0 { self.db.take_unsent(free, LEASE).await } else { Ok(Vec::new()) };
            for item in due
                .inspect_err(|error| tracing::warn!(%error, "could not read what is to be sent"))
                .unwrap_or_default()
            {
                let (notifier, turn) = (self.clone(), turns.clone().try_acquire_owned());
                self.tasks.tracker.spawn(async move {
                    if let Err(error) = notifier.send(item).await {
                        tracing::warn!(%error, "could not notify a player");
                    }
                    drop(turn);
                    notifier.inbox.unsent.notify_one();
                });
            }
            let _ = tokio::time::timeout(LOOK_EVERY, self.inbox.unsent.notified()).await;
        }
    }

    /// Each way that fails is tried again later, after twice as long each time.
    async fn send(&self, mut item: Item) -> Result<(), StoreError> {
        let news = serde_json::from_str::<News>(&item.news).ok();
        let (by_push, by_mail) = match news.filter(|_| !item.read && item.attempts <= MOST_ATTEMPTS)
        {
            Some(news) => tokio::try_join!(self.push(&item, &news), self.mail(&item, &news))?,
            None => (false, false),
        };
        (item.by_push, item.by_mail) = (by_push, by_mail);
        self.db
            .note_sent(&item, RETRY_AFTER * (1 << item.attempts.clamp(1, MOST_ATTEMPTS)) / 2)
            .await
    }

    /// Returns whether to try again.
    async fn push(&self, item: &Item, news: &News) -> Result<bool, StoreError> {
        let mut again = false;
        for to in self.db.subscriptions(item.player).await?.iter().filter(|_| item.by_push) {
            again |=
                self.pusher.post(&self.db, to, &self.message(item, news, &to.language)).await?;
        }
        Ok(again)
    }

    /// Returns whether to try again. Of all that happens to a banned account, it is mailed only the ruling.
    async fn mail(&self, item: &Item, news: &News) -> Result<bool, StoreError> {
        let wants = |account: &Account| {
            account.email_verified && (!account.banned || matches!(news, News::Ruling { .. }))
        };
        if let Some(mailer) = self.mailer.as_ref().filter(|_| item.by_mail)
            && let Some(Account { email: Some(to), mail_language: Some(language), .. }) =
                self.db.account(item.player).await?.filter(wants)
        {
            let (subject, text) =
                texts::as_mail(self.message(item, news, &language), &mailer.public_url, &language);
            return Ok(mailer.send(&to, &subject, &text).await.is_err());
        }
        Ok(false)
    }

    fn message(
        &self,
        item: &Item,
        news: &News,
        language: &str,
    ) -> hex_protocol::notifications::PushMessage {
        let from = item.other.as_ref().map_or(hex_store::DELETED_NAME, |other| &other.name);
        texts::write(&self.club.name(), from, news, language)
    }
}
