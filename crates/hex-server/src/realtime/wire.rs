//! A socket that any task can write to without waiting.
//!
//! Whoever has a message writes it there and then, which saves waking the socket's own task twice a
//! move. That task takes over only what the kernel had no room for.

use crate::platform::limits::OUTBOX_MESSAGES;
use std::collections::VecDeque;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;

use crate::platform::Result;

#[derive(Default)]
pub struct Wire(Mutex<State>);

#[derive(Default)]
struct State {
    /// `None` before the greeting and after the goodbye.
    socket: Option<WebSocket>,
    waiting: VecDeque<Message>,
    /// Whether the socket still buffers something.
    unflushed: bool,
    /// From then on, a message is left for the task, which has something to send with it.
    hold_from: Option<Instant>,
    task: Option<Waker>,
    corks: u32,
}

/// Nothing is written to its wire until this is dropped.
pub struct Cork(Arc<Wire>);

impl Drop for Cork {
    fn drop(&mut self) {
        self.0.0.lock().corks -= 1;
        // If the socket has broken, its own task finds that out.
        self.0.send([]);
    }
}

impl Wire {
    /// False if the socket has broken, or its reader has fallen too far behind.
    pub fn send(&self, messages: impl IntoIterator<Item = Message>) -> bool {
        let state = &mut *self.0.lock();
        if state.waiting.len() >= OUTBOX_MESSAGES {
            return false;
        }
        state.waiting.extend(messages);
        let Some(task) = state.task.take() else { return true };
        let written = if state.is_holding() {
            task.wake_by_ref();
            Poll::Pending
        } else {
            state.write(&mut Context::from_waker(&task))
        };
        state.task = Some(task);
        !matches!(written, Poll::Ready(Err(_)))
    }

    pub(super) fn cork(self: &Arc<Wire>) -> Cork {
        self.0.lock().corks += 1;
        Cork(self.clone())
    }

    /// `first` goes out before whatever has been sent so far.
    pub(super) fn open(&self, socket: WebSocket, first: Message) {
        let mut state = self.0.lock();
        state.socket = Some(socket);
        state.waiting.push_front(first);
    }

    /// Gives back the socket, and what is still to be written to it.
    pub(super) fn close(&self) -> Option<(WebSocket, VecDeque<Message>)> {
        let mut state = self.0.lock();
        Some((state.socket.take()?, std::mem::take(&mut state.waiting)))
    }

    pub(super) fn poll_read(
        &self,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Message, axum::Error>>> {
        self.0
            .lock()
            .socket
            .as_mut()
            .map_or(Poll::Ready(None), |socket| socket.poll_next_unpin(context))
    }

    /// Writes what is left over, until a message is sent after `hold_from`.
    pub(super) fn poll_write(
        &self,
        context: &mut Context<'_>,
        hold_from: Instant,
    ) -> Poll<Result<(), axum::Error>> {
        let mut state = self.0.lock();
        state.task.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        state.hold_from = Some(hold_from);
        if !state.waiting.is_empty() && state.is_holding() {
            return Poll::Ready(Ok(()));
        }
        ready!(state.write(context))?;
        Poll::Pending
    }

    /// Takes the next message from a wire that has no socket.
    #[cfg(test)]
    pub fn poll_sent(&self, context: &mut Context<'_>) -> Poll<String> {
        let mut state = self.0.lock();
        state.task = Some(context.waker().clone());
        state
            .waiting
            .pop_front()
            .map_or(Poll::Pending, |message| Poll::Ready(message.to_text().unwrap().into()))
    }
}

impl State {
    fn is_holding(&self) -> bool {
        self.hold_from.is_none_or(|from| from <= Instant::now())
    }

    fn write(&mut self, context: &mut Context<'_>) -> Poll<Result<(), axum::Error>> {
        let (Some(socket), 0) = (&mut self.socket, self.corks) else { return Poll::Pending };
        loop {
            // First, so that a stalled reader's messages stay where they are counted.
            if self.unflushed {
                ready!(socket.poll_flush_unpin(context))?;
                self.unflushed = false;
            }
            if self.waiting.is_empty() {
                return Poll::Ready(Ok(()));
            }
            while !self.waiting.is_empty() {
                ready!(socket.poll_ready_unpin(context))?;
                socket.start_send_unpin(self.waiting.pop_front().expect("it is not empty"))?;
                self.unflushed = true;
            }
        }
    }
}
