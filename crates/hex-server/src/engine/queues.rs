//! Which kind of work the engine does next. Each kind that is waiting gets its share of the time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// A kind that has been idle starts this far ahead, so that it does not wait for the others' turns.
const HEAD_START: Duration = Duration::from_millis(500);
/// For this long after a short task, more are expected.
const SHORT_TASKS_EXPECTED_FOR: Duration = Duration::from_secs(10);

/// In the order that settles a tie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// Bots' moves and hints. A game has at most one of each waiting.
    Live,
    /// Evaluations and puzzle moves, for which someone is waiting.
    Short,
    /// A step of a review, which gets half the share of the others.
    Review,
}

/// What else wants a thread.
#[derive(Clone, Copy)]
pub struct Load {
    pub live_waiting: usize,
    pub expects_short_tasks: bool,
}

pub struct Queues<Job> {
    waiting: [VecDeque<Job>; 3],
    /// The time that each kind has been charged.
    used: [Duration; 3],
    last_short_task: Option<Instant>,
    /// Tells the threads to end.
    pub closed: bool,
}

impl<Job> Default for Queues<Job> {
    fn default() -> Self {
        Queues {
            waiting: Default::default(),
            used: Default::default(),
            last_short_task: None,
            closed: false,
        }
    }
}

impl<Job> Queues<Job> {
    pub fn push(&mut self, work: Work, job: Job) {
        self.last_short_task = (work == Work::Short).then(Instant::now).or(self.last_short_task);
        self.waiting[work as usize].push_back(job);
    }

    pub fn pop(&mut self) -> Option<(Work, Job)> {
        let waiting = [Work::Live, Work::Short, Work::Review]
            .into_iter()
            .filter(|&work| !self.waiting[work as usize].is_empty());
        let work = waiting.min_by_key(|&work| self.used[work as usize])?;
        let floor = self.used[work as usize].saturating_sub(HEAD_START);
        self.used = self.used.map(|used| used.max(floor));
        Some((work, self.waiting[work as usize].pop_front()?))
    }

    pub fn charge(&mut self, work: Work, time: Duration) {
        self.used[work as usize] += if work == Work::Review { 2 * time } else { time };
    }

    pub fn load(&self) -> Load {
        let expects_short_tasks =
            self.last_short_task.is_some_and(|at| at.elapsed() < SHORT_TASKS_EXPECTED_FOR);
        Load { live_waiting: self.waiting[Work::Live as usize].len(), expects_short_tasks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Does jobs of 100 ms, of which each of `kinds` always has one waiting.
    fn run(queues: &mut Queues<()>, kinds: &[Work], jobs: usize) -> Vec<Work> {
        kinds.iter().for_each(|&work| queues.push(work, ()));
        let next = |_| {
            let (work, ()) = queues.pop().unwrap();
            queues.charge(work, Duration::from_millis(100));
            queues.push(work, ());
            work
        };
        (0..jobs).map(next).collect()
    }

    #[test]
    fn each_kind_has_its_share_and_one_that_was_idle_goes_first_but_not_for_long() {
        let mut queues = Queues::default();
        run(&mut queues, &[Work::Live, Work::Review], 1_000);
        let order = run(&mut queues, &[Work::Short], 505);
        assert_eq!(order[..5], [Work::Short; 5]);
        for (work, share) in [(Work::Live, 200), (Work::Short, 200), (Work::Review, 100)] {
            assert!(
                order[5..].iter().filter(|&&done| done == work).count().abs_diff(share) <= 2,
                "{work:?}"
            );
        }
    }
}
