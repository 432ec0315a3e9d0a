//! The seeks for live games, and who among their players is being paired.

use std::sync::Arc;
use std::time::Instant;

use hex_play::{Clock, PlayerId, Queue, Terms};
use hex_protocol::{SeekCount, ServerMessage};
use parking_lot::Mutex;

use crate::platform::{KeyedLock, KeyedLockGuard};
use crate::realtime::{Presence, Tab};

pub type Seek = hex_play::Seek<Arc<Tab>>;

/// A seek whose player nobody else can pair, or take out of the queue, until this is dropped.
pub struct Reserved {
    pub seek: Seek,
    pub _guard: KeyedLockGuard,
}

pub struct LiveQueue {
    /// Never held while the database is asked.
    seeks: Mutex<Queue<Arc<Tab>>>,
    pub players: KeyedLock<PlayerId>,
    presence: Arc<Presence>,
}

impl LiveQueue {
    pub fn new(presence: Arc<Presence>) -> LiveQueue {
        let queue = LiveQueue { seeks: Mutex::default(), players: KeyedLock::new(), presence };
        queue.update(|_| ());
        queue
    }

    /// Reserves someone for a casual seek to play, or else puts the seek in the queue.
    pub fn partner_or_wait(&self, seek: &Seek) -> Option<Reserved> {
        let Seek { terms, tab, .. } = seek;
        self.update(|seeks| {
            let others = seeks.casual_partners(tab.player, terms.clock);
            let partner =
                others.take_while(|_| !terms.ranked).find_map(|other| self.reserve(other));
            if partner.is_none() {
                seeks.add(tab.player, seek.clone());
                tell_seeks(seeks, tab);
            }
            partner
        })
    }

    /// The ranked seeks that should meet now, and casual ones that missed each other while one was reserved.
    pub fn pairs(&self) -> Vec<[Reserved; 2]> {
        let seeks = self.seeks.lock();
        let pairs = seeks.ranked_pairs(Instant::now()).into_iter().chain(seeks.casual_pairs());
        pairs.filter_map(|[one, other]| Some([self.reserve(one)?, self.reserve(other)?])).collect()
    }

    /// The database has the blocks, and the queue learns of one when it stands in the way of a game.
    pub fn keep_apart(&self, seeker: PlayerId, other: PlayerId) {
        self.seeks.lock().keep_apart(seeker, other);
    }

    /// Ends a player's seeks that pass `test`, and tells their tabs what is left.
    pub fn end_seeks(&self, player: PlayerId, test: impl FnMut(&Seek) -> bool) {
        self.update(|seeks| {
            let mut ended = seeks.remove(player, test);
            ended.dedup_by_key(|seek| seek.tab.id);
            ended.iter().for_each(|seek| tell_seeks(seeks, &seek.tab));
        });
    }

    fn reserve(&self, seek: &Seek) -> Option<Reserved> {
        let guard = self.players.try_lock(seek.tab.player).filter(|_| !seek.tab.is_closed())?;
        Some(Reserved { seek: seek.clone(), _guard: guard })
    }

    fn update<T>(&self, change: impl FnOnce(&mut Queue<Arc<Tab>>) -> T) -> T {
        let mut seeks = self.seeks.lock();
        let answer = change(&mut seeks);
        let waiting = |ranked, clock| seeks.waiting(Some(Terms { ranked, clock }));
        let at = |clock| SeekCount {
            clock,
            waiting: waiting(false, clock),
            waiting_ranked: waiting(true, clock),
        };
        self.presence.set_seeking(seeks.waiting(None), Clock::QUICK_MATCH.map(at).into());
        answer
    }
}

fn tell_seeks(queue: &Queue<Arc<Tab>>, tab: &Arc<Tab>) {
    let clocks = |ranked| {
        let own = queue
            .of(tab.player)
            .iter()
            .filter(|seek| seek.tab == *tab && seek.terms.ranked == ranked);
        own.map(|seek| seek.terms.clock).collect()
    };
    tab.send(&ServerMessage::Seeking { clocks: clocks(false), ranked_clocks: clocks(true) });
}
