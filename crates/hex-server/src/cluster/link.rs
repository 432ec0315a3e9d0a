//! The line to one other node. NATS may lose a message, so each is numbered. After a loss or a silence
//! the two start a new epoch: they drop what they held for each other, and send again the cluster
//! events that the other has not acknowledged.

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::time::{Duration, Instant};

use hex_store::NodeId;
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::mpsc;

/// A link that is silent for this long is not relied on.
pub(super) const OVERDUE_AFTER: Duration = Duration::from_millis(1_250);
const DOWN_AFTER: Duration = Duration::from_secs(3);
/// Beyond this many unacknowledged events, the oldest are lost.
const EVENTS_KEPT: usize = 10_000;

/// Something that one node sends to one other. Two releases with the same migrations may talk, so
/// add to these types but change nothing in them.
pub trait NodeMessage: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
}

/// Unbounded, so that no game waits. While NATS is away, no tab's requests are passed on.
pub type Outbox = mpsc::UnboundedSender<(NodeId, Envelope)>;

#[derive(Serialize, Deserialize)]
pub struct Envelope {
    pub from: NodeId,
    epoch: u64,
    /// Counts the sender's messages in this epoch.
    number: u64,
    /// For a cluster event, its number among all that the sender has sent on this link.
    event: Option<u64>,
    /// How many of the receiver's events the sender has had.
    #[serde(default)]
    acknowledged: u64,
    /// An object whose one key is the message's name.
    pub note: Box<RawValue>,
}

pub struct Link {
    me: NodeId,
    pub peer: NodeId,
    pub(super) opened_at: Instant,
    outbox: Outbox,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    epoch: u64,
    sent: u64,
    received: u64,
    heard_at: Option<Instant>,
    /// From a reset until the peer is heard in the new epoch.
    down: bool,
    unacknowledged: VecDeque<(u64, Box<RawValue>)>,
    events_sent: u64,
    events_received: u64,
}

/// What an envelope's numbers show.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Verdict {
    /// An epoch has ended or begun.
    pub reset: bool,
    /// Its message is neither stale nor a repeat.
    pub deliver: bool,
    /// Events before it were dropped by their sender.
    pub events_lost: bool,
}

impl Link {
    pub fn new(me: NodeId, peer: NodeId, outbox: Outbox) -> Link {
        Link { me, peer, opened_at: Instant::now(), outbox, state: Mutex::default() }
    }

    /// Whether a message sent now can be expected to arrive.
    pub fn is_up(&self) -> bool {
        !self.state.lock().down && self.silence() < OVERDUE_AFTER
    }

    pub fn epoch(&self) -> u64 {
        self.state.lock().epoch
    }

    /// Never waits. If the message is lost, both ends see a [reset](super::LinkReset).
    pub fn send<M: NodeMessage>(&self, message: &M) {
        self.post(&mut self.state.lock(), None, named(M::NAME, message));
    }

    /// Sends it again after each reset, until the peer has it.
    pub(super) fn send_event(&self, note: Box<RawValue>) {
        let state = &mut *self.state.lock();
        if state.unacknowledged.len() == EVENTS_KEPT {
            state.unacknowledged.pop_front();
        }
        state.unacknowledged.push_back((state.events_sent, note.clone()));
        state.events_sent += 1;
        self.post(state, Some(state.events_sent - 1), note);
    }

    pub(super) fn receive(&self, envelope: &Envelope) -> Verdict {
        let state = &mut *self.state.lock();
        while state.unacknowledged.pop_front_if(|event| event.0 < envelope.acknowledged).is_some() {
        }
        if envelope.epoch < state.epoch {
            return Verdict::default();
        }
        let expected = if envelope.epoch > state.epoch { 0 } else { state.received };
        if envelope.number != expected {
            self.begin(state, envelope.epoch + 1);
            return Verdict { reset: true, ..Verdict::default() };
        }
        if envelope.epoch > state.epoch {
            self.begin(state, envelope.epoch);
        }
        state.received += 1;
        state.heard_at = Some(Instant::now());
        let (event, next) = (envelope.event, state.events_received);
        state.events_received = event.map_or(next, |event| next.max(event + 1));
        let deliver = event.is_none_or(|event| event >= next);
        Verdict { reset: mem::take(&mut state.down), deliver, events_lost: event > Some(next) }
    }

    pub(super) fn silence(&self) -> Duration {
        self.state.lock().heard_at.unwrap_or(self.opened_at).elapsed()
    }

    /// Starts a new epoch and returns true, once for each long silence.
    pub(super) fn give_up_if_silent(&self) -> bool {
        let (is_silent, state) = (self.silence() > DOWN_AFTER, &mut *self.state.lock());
        (is_silent && !state.down).then(|| self.begin(state, state.epoch + 1)).is_some()
    }

    fn begin(&self, state: &mut State, epoch: u64) {
        (state.epoch, state.sent, state.received, state.down) = (epoch, 0, 0, true);
        for (event, note) in state.unacknowledged.clone() {
            self.post(state, Some(event), note);
        }
    }

    fn post(&self, state: &mut State, event: Option<u64>, note: Box<RawValue>) {
        let State { epoch, sent: number, events_received: acknowledged, .. } = *state;
        state.sent += 1;
        let envelope = Envelope { from: self.me, epoch, number, event, acknowledged, note };
        let _ = self.outbox.send((self.peer, envelope));
    }
}

pub(super) fn named(name: &str, value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(&BTreeMap::from([(name, value)])).expect("it has a JSON form")
}

#[cfg(test)]
mod tests {
    use super::*;

    struct End(Link, mpsc::UnboundedReceiver<(NodeId, Envelope)>);

    fn ends() -> [End; 2] {
        let node = NodeId(Default::default());
        [(); 2]
            .map(|()| mpsc::unbounded_channel())
            .map(|(to, sent)| End(Link::new(node, node, to), sent))
    }

    impl End {
        fn beat(&mut self) {
            self.0.post(&mut self.0.state.lock(), None, named("Beat", &()));
        }

        /// Gives the other end all that is waiting. Returns its resets, and the events that it accepts.
        fn pass(&mut self, to: &End) -> (usize, Vec<u64>) {
            self.beat();
            let waiting = std::iter::from_fn(|| self.1.try_recv().ok());
            let verdicts: Vec<_> =
                waiting.map(|(_, sent)| (to.0.receive(&sent), sent.event)).collect();
            assert!(verdicts.iter().all(|(verdict, _)| !verdict.events_lost));
            let events =
                verdicts.iter().filter_map(|(verdict, event)| event.filter(|_| verdict.deliver));
            (verdicts.iter().filter(|(verdict, _)| verdict.reset).count(), events.collect())
        }
    }

    #[test]
    fn after_a_lost_message_both_ends_start_afresh_and_each_event_arrives_once() {
        let [mut a, mut b] = ends();
        (0..3).for_each(|_| a.0.send_event(named("Event", &())));
        assert!(b.0.receive(&a.1.try_recv().unwrap().1).deliver);
        a.1.try_recv().unwrap();
        assert_eq!([a.pass(&b), b.pass(&a)], [(1, vec![]), (1, vec![])]);
        assert_eq!(
            [a.pass(&b), b.pass(&a), a.pass(&b)],
            [(1, vec![1, 2]), (0, vec![]), (0, vec![])]
        );
        assert!(a.0.state.lock().unacknowledged.is_empty());
    }

    #[test]
    fn two_ends_that_each_gave_up_find_each_other_again() {
        let [mut a, mut b] = ends();
        for end in [&mut a, &mut b] {
            end.0.begin(&mut end.0.state.lock(), 1);
            end.beat();
            end.1.try_recv().unwrap();
        }
        assert_eq!([a.pass(&b).0, b.pass(&a).0, a.pass(&b).0], [1, 1, 1]);
        assert!(a.0.is_up() && b.0.is_up());
    }
}
