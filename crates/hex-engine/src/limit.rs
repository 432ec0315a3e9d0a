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
}
