//! A [`Room`] for what can wait, which any task can post to and a task of its own sends from.

use std::sync::Arc;
use std::time::Instant;

use hex_play::PlayerId;
use hex_protocol::ServerMessage;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::remote_messages::TabId;
use super::room::Room;
use super::tab::{Tab, encode};

#[derive(Default)]
pub struct SharedRoom {
    room: Mutex<Room>,
    posted: Notify,
}

impl SharedRoom {
    /// A tab that is closed stays out, since nothing would take it out again.
    pub fn join(&self, tab: &Arc<Tab>) {
        let mut room = self.room.lock();
        if !tab.is_closed() {
            room.join(tab.clone(), true);
        }
    }

    pub fn leave(&self, tab: TabId) {
        self.room.lock().leave(tab);
    }

    pub fn tabs(&self) -> Vec<Arc<Tab>> {
        self.room.lock().tabs().cloned().collect()
    }

    pub fn post(&self, message: &ServerMessage, hidden_from: Vec<PlayerId>) {
        let frame = encode(message);
        self.room.lock().post_slowly(frame, hidden_from);
        self.posted.notify_one();
    }

    /// Sends what has been posted, a few tabs at a time. It never returns.
    pub async fn keep_sending(&self) {
        loop {
            let due_at = self.room.lock().due_at(Instant::now());
            match due_at {
                Some(at) => {
                    tokio::time::sleep_until(at.into()).await;
                    self.room.lock().send_some(Instant::now());
                }
                None => self.posted.notified().await,
            }
        }
    }
}
