use std::time::{Duration, Instant};

/// When a search must stop: at a number of nodes or at a moment, whichever comes first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    pub(crate) nodes: u32,
    pub(crate) deadline: Option<Instant>,
}

impl Limit {
    pub(crate) fn nodes(nodes: u32) -> Limit {
        Limit { nodes, deadline: None }
    }

    /// Also stops `time` from now. A time too long for the clock to hold is no limit.
    pub(crate) fn new(nodes: u32, time: Duration) -> Limit {
        Limit { nodes, deadline: Instant::now().checked_add(time) }
    }

    pub(crate) fn is_spent(&self, nodes: u32) -> bool {
        nodes >= self.nodes || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Whether a search that has `nodes` nodes will stop before it has added `more`, at its pace so far.
    pub(crate) fn ends_within(&self, more: u32, nodes: u32, pace: Pace) -> bool {
        let now = Instant::now();
        let is_late = |deadline| now + pace.time_for(more, nodes, now) >= deadline;
        nodes + more >= self.nodes || self.deadline.is_some_and(is_late)
    }
}

/// When a search began, and with how many nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    start: Instant,
    nodes: u32,
}

impl Pace {
    /// The first nodes are slow or quick by chance, so a pace is taken over at least this many.
    const SAMPLE: u32 = 16;

    pub(crate) fn since(nodes: u32) -> Pace {
        Pace { start: Instant::now(), nodes }
    }

    /// How long `more` nodes should take, or no time while that is not known.
    fn time_for(self, more: u32, nodes: u32, now: Instant) -> Duration {
        match nodes - self.nodes {
            ..Pace::SAMPLE => Duration::ZERO,
            added => (now - self.start) / added * more,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_counts_only_this_search_s_nodes_and_waits_for_enough_of_them() {
        let pace = Pace::since(100);
        let now = pace.start + Duration::from_millis(40);
        assert_eq!(pace.time_for(30, 120, now), Duration::from_millis(60));
        assert_eq!(pace.time_for(30, 115, now), Duration::ZERO);
    }
}
