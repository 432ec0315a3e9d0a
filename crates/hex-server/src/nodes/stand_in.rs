//! A tab on another node, as this one sees it. It makes that tab's requests here, in order.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::{Link, Note, Order, Sender, relay};
use crate::app::App;
use crate::sockets::{Tab, TabId, dispatch};

pub(super) struct StandIn {
    pub tab: Arc<Tab>,
    /// Unbounded, since the socket's own node limits its rate.
    orders: mpsc::UnboundedSender<Order>,
}

impl Link {
    pub(super) fn give_order(self: &Arc<Link>, app: &Arc<App>, sender: Sender, order: Order) {
        let Sender { tab: id, visible, .. } = sender;
        let mut stand_ins = self.stand_ins.lock();
        if let Order::Close { evicted } = order {
            // Its task ends when it has seen through the orders before this.
            if let Some(stand_in) = stand_ins.remove(&id) {
                let _ = stand_in.orders.send(Order::Close { evicted });
            }
            return;
        }
        let mut new = None;
        let stand_in = stand_ins.entry(id).or_insert_with(|| {
            let tab = Tab::stand_in(sender, self.clone(), app.shutdown.child_token());
            let (orders, inbox) = mpsc::unbounded_channel();
            let part = Part { app: app.clone(), link: self.clone(), tab: tab.clone(), id };
            new = Some(part.play(inbox));
            StandIn { tab, orders }
        });
        if stand_in.tab.is_visible() != visible {
            stand_in.tab.set_visible(visible);
        }
        let _ = stand_in.orders.send(order);
        // A runtime that is stopping drops the task at once, and a part takes this lock as it goes.
        drop(stand_ins);
        if let Some(task) = new {
            app.spawn(task);
        }
    }
}

struct Part {
    app: Arc<App>,
    link: Arc<Link>,
    tab: Arc<Tab>,
    /// The real tab's.
    id: TabId,
}

impl Part {
    async fn play(self, mut inbox: mpsc::UnboundedReceiver<Order>) {
        let Part { app, link, tab, id } = &self;
        while let Some(Some(order)) = tab.closed.run_until_cancelled(inbox.recv()).await {
            match order {
                Order::Handle { text, lag } => dispatch::handle(app, tab, &text, lag).await,
                Order::Follow(game) => Box::pin(relay::follow_here(app, tab, game)).await,
                Order::Report => {
                    let games = tab.following().into_iter().collect();
                    link.send(Note::Following { player: tab.player, tab: *id, games });
                }
                Order::Close { evicted: true } => tab.evict(),
                Order::Close { evicted: false } => tab.close(),
            }
        }
    }
}

/// Also after a panic. A closed stand-in stays on its link until the tab says that it has closed too.
impl Drop for Part {
    fn drop(&mut self) {
        self.tab.close();
        self.tab.unwatch_all();
        self.app.lobby.leave(&self.tab);
        if self.link.stand_ins.lock().contains_key(&self.id) {
            self.link.send(Note::Dismissed { player: self.tab.player, tab: self.id });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::with_app;

    #[tokio::test]
    async fn an_order_that_arrives_as_the_runtime_stops_does_not_hang() {
        with_app(async |app| {
            let player = app.store.create_guest("Guest", [0; 32]).await.unwrap().id;
            let (outbox, mut sent) = mpsc::unbounded_channel();
            let link = Arc::new(Link::new(app.nodes.me, app.nodes.me, outbox));
            let tab = serde_json::from_str("1").unwrap();
            std::thread::spawn(move || {
                let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
                let stopped = runtime.handle().clone();
                drop(runtime);
                let _inside = stopped.enter();
                link.give_order(
                    &app,
                    Sender { player, tab, key: None, visible: true },
                    Order::Report,
                );
            });
            let (_, envelope) = sent.recv().await.unwrap();
            assert!(matches!(envelope.note, Some(Note::Dismissed { .. })));
        })
        .await;
    }
}
