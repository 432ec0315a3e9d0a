//! The tabs that follow one thing, who may be thousands.
//!
//! They are sent to a few at a time, so that the room's owner and the threads stay free for other
//! work. Each has a place in a log of frames, and gets all that it has missed when its turn comes.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use hex_play::PlayerId;

use super::remote_messages::TabId;
use super::tab::Tab;

const SENT_AT_ONCE: usize = 32;
/// A large room waits this long with a new frame, so that those who were told directly get it first.
const HEAD_START: Duration = Duration::from_millis(2);
/// The pause between batches while nothing but chat is waiting. The lines then gather, so a crowd
/// costs the same number of writes however much it says.
const CHAT_PAUSE: Duration = Duration::from_millis(25);
/// With much to send to each tab, a batch has fewer tabs.
const BYTES_AT_ONCE: usize = 32 * 1024;

struct Member {
    tab: Arc<Tab>,
    reads_chat: bool,
    /// The number of the next frame for it.
    next: usize,
}

#[derive(Default)]
pub struct Room {
    members: HashMap<TabId, Member>,
    /// Each frame, and for a chat line the players who are not sent it.
    log: VecDeque<(Utf8Bytes, Option<Vec<PlayerId>>)>,
    /// The number of the log's first frame.
    start: usize,
    /// The number of the frame after the last that is not chat.
    urgent_end: usize,
    /// Whose turn is still to come in this round.
    round: Vec<TabId>,
    /// When this round is over, everyone has the frames before this one.
    round_covers: usize,
    next_batch_at: Option<Instant>,
}

impl Room {
    /// The tab gets what is posted from now on.
    pub fn join(&mut self, tab: Arc<Tab>, reads_chat: bool) {
        self.members.insert(tab.id, Member { tab, reads_chat, next: self.end() });
    }

    /// The tab is first sent what it has missed.
    pub fn leave(&mut self, id: TabId) -> Option<Arc<Tab>> {
        self.catch_up(id);
        self.members.remove(&id).map(|member| member.tab)
    }

    pub fn contains(&self, id: TabId) -> bool {
        self.members.contains_key(&id)
    }

    pub fn tabs(&self) -> impl Iterator<Item = &Arc<Tab>> {
        self.members.values().map(|member| &member.tab)
    }

    /// A small room is sent it at once. For a large one, call [`Room::send_some`] whenever it is due.
    pub fn post(&mut self, frame: Utf8Bytes) {
        if !self.is_behind() && self.members.len() > SENT_AT_ONCE {
            self.next_batch_at = Some(Instant::now() + HEAD_START);
        }
        self.push(frame, None);
        self.urgent_end = self.end();
    }

    /// Posts a frame that can wait. A large room is sent it at the pace of chat.
    pub fn post_slowly(&mut self, frame: Utf8Bytes, hidden_from: Vec<PlayerId>) {
        self.push(frame, Some(hidden_from));
    }

    /// Posts a chat line, which its author gets at once if they are here to read it. Returns whether so.
    pub fn post_chat(
        &mut self,
        frame: Utf8Bytes,
        author: TabId,
        hidden_from: Vec<PlayerId>,
    ) -> bool {
        self.push(frame, Some(hidden_from));
        self.catch_up(author);
        self.members.get(&author).is_some_and(|member| member.reads_chat)
    }

    /// Whether anything but chat is still on its way to some.
    pub fn is_behind(&self) -> bool {
        self.start < self.urgent_end
    }

    /// When the next batch is due, if anything is waiting.
    pub fn due_at(&self, now: Instant) -> Option<Instant> {
        (!self.log.is_empty()).then(|| self.next_batch_at.unwrap_or(now))
    }

    pub fn send_some(&mut self, now: Instant) {
        if self.round.is_empty() {
            self.round.extend(self.members.keys());
            self.round_covers = self.end();
        }
        let (mut tabs, mut bytes) = (0, 0);
        while tabs < SENT_AT_ONCE
            && bytes < BYTES_AT_ONCE
            && let Some(id) = self.round.pop()
        {
            (tabs, bytes) = (tabs + 1, bytes + self.catch_up(id));
        }

        if self.round.is_empty() {
            self.log.drain(..self.round_covers - self.start);
            self.start = self.round_covers;
        }
        let pause = CHAT_PAUSE * tabs as u32 / SENT_AT_ONCE as u32;
        self.next_batch_at = (!self.is_behind()).then(|| now + pause);
    }

    fn end(&self) -> usize {
        self.start + self.log.len()
    }

    fn push(&mut self, frame: Utf8Bytes, hidden_from: Option<Vec<PlayerId>>) {
        if !self.members.is_empty() {
            self.log.push_back((frame, hidden_from));
            if self.members.len() <= SENT_AT_ONCE {
                self.send_some(Instant::now());
            }
        }
    }

    /// Returns how many bytes the tab was behind.
    fn catch_up(&mut self, id: TabId) -> usize {
        let end = self.end();
        let Some(Member { tab, reads_chat, next }) = self.members.get_mut(&id) else { return 0 };
        let missed = self.log.range(std::mem::replace(next, end) - self.start..);
        let bytes = missed.clone().map(|(frame, _)| frame.len()).sum();
        let shown = missed.filter(|(_, hidden_from)| {
            hidden_from.as_ref().is_none_or(|players| *reads_chat && !players.contains(&tab.player))
        });
        tab.send_together(shown.map(|(frame, _)| frame.clone()));
        bytes
    }
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Poll, Waker};

    use super::*;

    #[test]
    fn whoever_joins_or_leaves_halfway_gets_just_the_frames_of_their_stay() {
        let (mut room, mut stays, now) = (Room::default(), Vec::new(), Instant::now());
        for frame in 0..40 {
            for _ in 0..20 {
                let (tab, wire) =
                    Tab::new(PlayerId(Default::default()), [0; 32], None, Default::default());
                room.join(tab.clone(), true);
                stays.push((tab.id, wire, frame..40));
            }
            room.post(frame.to_string().into());
            room.send_some(now);
            let (leaver, _, stay) = &mut stays[frame * 7];
            assert!(room.leave(*leaver).is_some());
            stay.end = frame + 1;
        }
        assert!(room.is_behind());
        while room.is_behind() {
            room.send_some(now);
        }
        for (_, wire, stay) in stays {
            let told = std::iter::from_fn(|| {
                match wire.poll_sent(&mut Context::from_waker(Waker::noop())) {
                    Poll::Ready(frame) => frame.parse().ok(),
                    Poll::Pending => None,
                }
            });
            assert_eq!(told.collect::<Vec<usize>>(), stay.collect::<Vec<_>>());
        }
    }
}
