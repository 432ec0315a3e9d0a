//! Tabs whose sockets are on other nodes. Each makes its tab's requests here, just as a local one would.

use std::collections::HashMap;
use std::future::poll_fn;
use std::sync::Arc;

use futures_util::FutureExt;
use hex_store::NodeId;
use parking_lot::Mutex;
use tokio::sync::mpsc;

use super::lanes::{Lane, Lanes};
use super::remote_messages::{Dismissed, Following, TabCommand, TabId, ToRemoteTab};
use super::requests::{Handler, TabClosed, receive};
use super::tab::Tab;
use crate::cluster::{Cluster, Link, LinkOverdue, LinkReset};
use crate::platform::{Events, Platform, Tasks};

struct RemoteTab {
    tab: Arc<Tab>,
    /// Unbounded, since the socket's own node limits its rate.
    commands: mpsc::UnboundedSender<TabCommand>,
}

pub struct RemoteTabs {
    tasks: Tasks,
    events: Events,
    handler: Arc<dyn Handler>,
    /// By the node and the id of the real tab.
    open: Mutex<HashMap<NodeId, HashMap<TabId, RemoteTab>>>,
}

impl RemoteTabs {
    pub fn start(
        platform: &Platform,
        cluster: &Cluster,
        handler: Arc<dyn Handler>,
    ) -> Arc<RemoteTabs> {
        let Platform { tasks, events, .. } = platform.clone();
        let tabs = Arc::new(RemoteTabs { tasks, events, handler, open: Mutex::default() });
        cluster.on_message(&tabs, RemoteTabs::receive);
        tabs.events.on(&tabs, |tabs, LinkOverdue(node)| {
            tabs.open
                .lock()
                .get(node)
                .into_iter()
                .flatten()
                .for_each(|(_, remote)| remote.tab.pause_games());
        });
        tabs.events.on(&tabs, |tabs, LinkReset(node)| {
            let closed = tabs.open.lock().remove(node);
            closed.into_iter().flatten().for_each(|(_, remote)| remote.tab.evict());
        });
        tabs
    }

    pub fn receive(self: &Arc<Self>, link: &Arc<Link>, ToRemoteTab(details, command): ToRemoteTab) {
        let (mut open, mut new) = (self.open.lock(), None);
        let of_node = open.entry(link.peer).or_default();
        if let TabCommand::Close { .. } = command {
            // Its task ends when it has seen through the commands before this.
            of_node.remove(&details.tab).inspect(|remote| _ = remote.commands.send(command));
            return;
        }
        let remote = of_node.entry(details.tab).or_insert_with(|| {
            let tab = Tab::remote(details, link.clone(), self.tasks.shutdown.child_token());
            let (commands, inbox) = mpsc::unbounded_channel();
            new = Some(
                Task { tabs: self.clone(), link: link.clone(), tab: tab.clone(), id: details.tab }
                    .run(inbox),
            );
            RemoteTab { tab, commands }
        });
        if remote.tab.is_visible() != details.visible {
            remote.tab.set_visible(details.visible);
        }
        let _ = remote.commands.send(command);
        // A runtime that is stopping drops the task at once, and the task takes this lock as it goes.
        drop(open);
        new.into_iter().for_each(|task| self.tasks.spawn(task));
    }
}

struct Task {
    tabs: Arc<RemoteTabs>,
    link: Arc<Link>,
    tab: Arc<Tab>,
    /// The real tab's.
    id: TabId,
}

impl Task {
    async fn run(self, mut inbox: mpsc::UnboundedReceiver<TabCommand>) {
        let (Task { tabs, tab, .. }, mut lanes) = (&self, Lanes::default());
        loop {
            let next = poll_fn(|context| {
                let _ = lanes.poll(context);
                inbox.poll_recv(context)
            });
            match tab.closed.run_until_cancelled(next).await.flatten() {
                Some(TabCommand::Handle { text, lag }) => {
                    receive(&mut lanes, &tabs.handler, tab, text.into(), lag)
                }
                Some(TabCommand::Follow(game)) => {
                    lanes.push(Lane::Game(game), tabs.handler.follow(tab.clone(), game))
                }
                Some(TabCommand::Report) => lanes.push(Lane::Last, self.report().boxed()),
                Some(TabCommand::Close { evicted: true }) => tab.evict(),
                Some(TabCommand::Close { evicted: false }) | None => return lanes.finish().await,
            }
        }
    }

    fn report(&self) -> impl Future<Output = ()> + use<> {
        let (link, tab, id) = (self.link.clone(), self.tab.clone(), self.id);
        async move {
            let games = tab.following().into_iter().collect();
            link.send(&Following { player: tab.player, tab: id, games });
        }
    }
}

/// Also after a panic. A closed remote tab stays listed until its tab says that it has closed too.
impl Drop for Task {
    fn drop(&mut self) {
        self.tab.close();
        self.tab.unwatch_all();
        self.tabs.events.emit(&TabClosed(self.tab.clone()));
        let open = self.tabs.open.lock();
        let listed = open.get(&self.link.peer).and_then(|of_node| of_node.get(&self.id));
        if listed.is_some_and(|listed| listed.tab == self.tab) {
            self.link.send(&Dismissed { player: self.tab.player, tab: self.id });
        }
    }
}
