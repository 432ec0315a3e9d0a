//! The line to one other node. NATS may lose a note, so each is numbered. After a loss or a silence
//! both ends drop what they held for each other, and the clients concerned connect again.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hex_play::PlayerId;
use hex_store::NodeId;
use parking_lot::Mutex;

use super::bus::Outbox;
use super::census::Census;
use super::note::{Envelope, Note};
use super::stand_in::StandIn;
use super::{notice, relay};
use crate::app::App;
use crate::games::Message;
use crate::sockets::TabId;

const BEAT_EVERY: Duration = Duration::from_millis(250);
/// After this long a silence, the games of that node's players pause.
const OVERDUE_AFTER: Duration = Duration::from_millis(1_250);
const DOWN_AFTER: Duration = Duration::from_secs(3);
/// While a node is out of reach, so may any absent player be. Their grace is renewed this often.
const EXCUSE_EVERY: Duration = Duration::from_secs(20);

pub struct Link {
    me: NodeId,
    pub peer: NodeId,
    pub(super) opened_at: Instant,
    outbox: Outbox,
    state: Mutex<State>,
    /// For the peer's tabs, by their ids there.
    pub(super) stand_ins: Mutex<HashMap<TabId, StandIn>>,
    /// Who is on the peer, if this node keeps the counts.
    pub(super) visitors: Mutex<HashSet<PlayerId>>,
}

struct State {
    epoch: u64,
    sent: u64,
    received: u64,
    heard_at: Instant,
    /// From a reset until the peer is heard in the new epoch.
    down: bool,
}

/// What a note's numbers show.
#[derive(Debug, PartialEq)]
enum Verdict {
    /// It is from before a reset.
    Stale,
    /// Notes were lost before it, and a new epoch has begun.
    Gap,
    Next,
    /// It is the first of a new epoch.
    First,
}

impl State {
    fn begin(&mut self, epoch: u64) {
        (self.epoch, self.sent, self.received, self.down) = (epoch, 0, 0, true);
    }

    fn judge(&mut self, epoch: u64, number: u64) -> Verdict {
        if epoch < self.epoch {
            return Verdict::Stale;
        }
        if epoch > self.epoch {
            self.begin(epoch);
        }
        if number != self.received {
            self.begin(epoch + 1);
            return Verdict::Gap;
        }
        self.received += 1;
        self.heard_at = Instant::now();
        if mem::take(&mut self.down) { Verdict::First } else { Verdict::Next }
    }
}

impl Link {
    pub(super) fn new(me: NodeId, peer: NodeId, outbox: Outbox) -> Link {
        let now = Instant::now();
        let state =
            Mutex::new(State { epoch: 0, sent: 0, received: 0, heard_at: now, down: false });
        let (stand_ins, visitors) = Default::default();
        Link { me, peer, opened_at: now, outbox, state, stand_ins, visitors }
    }

    /// Whether a note sent now can be expected to arrive.
    pub(super) fn is_up(&self) -> bool {
        let state = self.state.lock();
        !state.down && state.heard_at.elapsed() < OVERDUE_AFTER
    }

    pub(super) fn epoch(&self) -> u64 {
        self.state.lock().epoch
    }

    /// Never waits.
    pub fn send(&self, note: Note) {
        let mut state = self.state.lock();

        let (from, epoch, number) = (self.me, state.epoch, state.sent);
        state.sent += 1;
        let _ = self.outbox.send((self.peer, Envelope { from, epoch, number, note: Some(note) }));
    }

    pub(super) fn receive(self: &Arc<Link>, app: &Arc<App>, envelope: Envelope) {
        let verdict = self.state.lock().judge(envelope.epoch, envelope.number);
        match verdict {
            Verdict::Stale => return,
            Verdict::Gap => return self.clear(app),
            Verdict::Next => {}
            Verdict::First => {
                tracing::warn!(node = %self.peer.0, "notes from another node were lost; starting afresh");
                self.clear(app);
                // Any of them may have been a sign-out, a new name or a game's start. A socket's
                // greeting and a game's reload read all of those from the database.
                app.games.tell_all(|| Message::Outage);
                app.lobby.tabs().iter().for_each(|tab| tab.evict());
            }
        }
        match envelope.note {
            Some(Note::Beat(Some(counts))) if app.nodes.keeper() == self.peer => {
                app.lobby.set_site_counts(counts);
            }
            Some(Note::Visitors { came, went }) => {
                let mut visitors = self.visitors.lock();
                visitors.extend(came);
                for player in &went {
                    visitors.remove(player);
                }
            }
            Some(Note::Order(sender, order)) => self.give_order(app, sender, order),
            Some(Note::Notice(notice)) => notice::apply(app, &notice),
            Some(note) => relay::deliver(app, self, note),
            None => {}
        }
    }

    /// Closes the stand-ins for the peer's tabs, and the tabs that have stand-ins there.
    pub(super) fn clear(&self, app: &App) {
        mem::take(&mut *self.stand_ins.lock()).values().for_each(|stand_in| stand_in.tab.evict());
        self.visitors.lock().clear();
        let tabs = app.lobby.tabs();
        tabs.iter().filter(|tab| tab.afar.reaches(self.peer)).for_each(|tab| tab.evict());
    }

    fn check(&self, app: &App) {
        let mut state = self.state.lock();
        let silence = state.heard_at.elapsed();
        if silence > DOWN_AFTER && !state.down {
            tracing::warn!(node = %self.peer.0, "another node is out of reach");
            let epoch = state.epoch + 1;
            state.begin(epoch);
            drop(state);
            self.clear(app);
        } else if silence > OVERDUE_AFTER {
            drop(state);
            self.stand_ins.lock().values().for_each(|stand_in| stand_in.tab.pause_games());
        }
    }
}

/// Sends the beats, and acts on the others' silence.
pub(super) async fn keep_watch(app: Arc<App>) {
    let (mut census, mut excused_at) = (Census::default(), Instant::now());
    loop {
        let (links, began) = (app.nodes.links(), Instant::now());
        let counts = census.take(&app, &links);
        links.iter().for_each(|link| link.send(Note::Beat(counts.clone())));
        tokio::time::sleep(BEAT_EVERY).await;
        // If it was this node that stood still, the others' notes have yet to be read.
        if began.elapsed() < 2 * BEAT_EVERY {
            links.iter().for_each(|link| link.check(&app));
        }
        if links.iter().all(|link| link.is_up()) {
            excused_at = Instant::now();
        } else if excused_at.elapsed() > EXCUSE_EVERY {
            excused_at = Instant::now();
            app.games.tell_all(|| Message::Outage);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end() -> State {
        State { epoch: 0, sent: 0, received: 0, heard_at: Instant::now(), down: false }
    }

    fn send(from: &mut State) -> (u64, u64) {
        from.sent += 1;
        (from.epoch, from.sent - 1)
    }

    fn pass(from: &mut State, to: &mut State) -> Verdict {
        let (epoch, number) = send(from);
        to.judge(epoch, number)
    }

    #[test]
    fn after_a_lost_note_both_ends_start_afresh_once() {
        let (a, b) = (&mut end(), &mut end());
        assert_eq!(pass(a, b), Verdict::Next);
        send(a);
        assert_eq!([pass(a, b), pass(a, b)], [Verdict::Gap, Verdict::Stale]);
        assert_eq!([pass(b, a), pass(a, b)], [Verdict::First, Verdict::First]);
        assert_eq!([pass(b, a), pass(a, b)], [Verdict::Next, Verdict::Next]);
    }

    #[test]
    fn two_ends_that_each_gave_up_find_each_other_again() {
        let (a, b) = (&mut end(), &mut end());
        for end in [&mut *a, &mut *b] {
            end.begin(1);
            send(end);
        }
        assert_eq!(
            [pass(a, b), pass(b, a), pass(a, b)],
            [Verdict::Gap, Verdict::First, Verdict::First]
        );
    }
}
