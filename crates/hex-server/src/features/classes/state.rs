use std::sync::Arc;

use hex_play::ClassId;
use hex_protocol::ErrorCode;
use hex_protocol::class::ClassSummary;
use hex_protocol::club::Roles;
use hex_store::classes::ClassRow;

use crate::cluster::Cluster;
use crate::games::Games;
use crate::notify::Inbox;
use crate::platform::{Database, Error, KeyedLock, Result, SignedIn};
use crate::players::roles;
use crate::realtime::Presence;

pub struct Classes {
    pub db: Arc<Database>,
    pub cluster: Arc<Cluster>,
    pub presence: Arc<Presence>,
    pub inbox: Arc<Inbox>,
    pub games: Arc<Games>,
    /// Held while a class gains pupils or is paired, so that a second click does not do it all again.
    pub changing: KeyedLock<ClassId>,
}

impl Classes {
    pub async fn check_teacher(&self, me: &SignedIn) -> Result<()> {
        let Roles { admin, teacher, .. } = roles::of(&self.db, &me.player).await?;
        (admin || teacher).then_some(()).ok_or_else(|| {
            Error::new(
                ErrorCode::NotATeacher,
                "Only teachers can do that. An admin can make you one.",
            )
        })
    }

    /// One of the caller's own classes. Another teacher's is not found, even by an admin.
    pub async fn own(&self, me: &SignedIn, id: &str) -> Result<ClassRow> {
        self.check_teacher(me).await?;
        let class = self
            .db
            .classes_of(me.player.id)
            .await?
            .into_iter()
            .find(|class| class.id.as_str() == id);
        class.ok_or_else(|| Error::new(ErrorCode::UnknownClass, "You have no such class."))
    }
}

pub fn describe_class(
    ClassRow { id, name, open, size, lessons, puzzles, .. }: ClassRow,
) -> ClassSummary {
    ClassSummary { id, name, open, size, lessons, puzzles }
}
