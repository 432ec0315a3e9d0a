//! One node of the site. A new feature is added in `App::with_features`, and its socket messages in
//! `dispatch.rs`.

use std::sync::Arc;

use anyhow::Context;
use axum::Router;

use super::dispatch::Dispatch;
use super::export::Export;
use crate::cluster::Cluster;
use crate::engine::{Embargo, SearchPool, share_claims};
use crate::features::accounts::Accounts;
use crate::features::archive::Archive;
use crate::features::classes::Classes;
use crate::features::club::Admin;
use crate::features::community::Community;
use crate::features::correspondence::Correspondence;
use crate::features::inbox::InboxRoutes;
use crate::features::lobby::Lobby;
use crate::features::matchmaking::Matchmaking;
use crate::features::notifications::OptIns;
use crate::features::pages::Pages;
use crate::features::profiles::Profiles;
use crate::features::puzzles::Puzzles;
use crate::features::status::Status;
use crate::features::study::Study;
use crate::features::sweeping::Sweeping;
use crate::features::tournaments::Tournaments;
use crate::features::watching::Watching;
use crate::features::{Feature, Services};
use crate::games::Games;
use crate::notify::{Inbox, Notifier};
use crate::platform::{Platform, Routes};
use crate::realtime::{Presence, RemoteTabs, socket_route};

pub struct App {
    pub platform: Platform,
    pub services: Services,
    pub router: Router,
    #[cfg_attr(not(test), expect(dead_code, reason = "it listens for as long as it is held"))]
    pub remote_tabs: Arc<RemoteTabs>,
}

impl App {
    /// Builds every part, and takes up the games that have no node.
    pub async fn start(
        platform: Platform,
        nats: Option<async_nats::Client>,
    ) -> anyhow::Result<App> {
        platform.club.reload().await.context("could not read the club's settings")?;
        let app = App::with_features(platform.clone(), services(&platform, nats).await?);
        let Services { cluster, games, .. } = &app.services;
        cluster.listen();
        games.resume().await.context("could not read the games under way")?;
        platform.tasks.supervise(&games.endings, |endings| endings.keep_announcing());
        Ok(app)
    }

    fn with_features(platform: Platform, services: Services) -> App {
        let mut site = Builder { platform, services, routes: Routes::new() };
        site.add::<Accounts>();
        site.add::<Archive>();
        site.add::<Classes>();
        site.add::<Admin>();
        let community = site.add::<Community>();
        site.add::<Correspondence>();
        site.add::<InboxRoutes>();
        let lobby = site.add::<Lobby>();
        let matchmaking = site.add::<Matchmaking>();
        let opt_ins = site.add::<OptIns>();
        site.add::<Pages>();
        let profiles = site.add::<Profiles>();
        site.add::<Puzzles>();
        site.add::<Study>();
        site.add::<Sweeping>();
        let tournaments = site.add::<Tournaments>();
        site.add::<Watching>();
        let status = site.add::<Status>();

        let Builder { platform, services, mut routes } = site;
        let Platform { settings, db, limits, .. } = platform.clone();
        routes.merge(Export { db: db.clone(), profiles, opt_ins }.routes());
        let dispatch = Arc::new(Dispatch {
            platform: platform.clone(),
            services: services.clone(),
            status,
            community,
            lobby,
            matchmaking,
            tournaments,
        });
        routes.merge(socket_route(platform.clone(), services.presence.clone(), dispatch.clone()));
        let remote_tabs = RemoteTabs::start(&platform, &services.cluster, dispatch);
        App { platform, services, router: routes.finish(settings, db, limits), remote_tabs }
    }
}

struct Builder {
    platform: Platform,
    services: Services,
    routes: Routes,
}

impl Builder {
    fn add<F: Feature>(&mut self) -> Arc<F> {
        let feature = F::start(self.platform.clone(), self.services.clone());
        self.routes.merge(F::routes().with_state(feature.clone()));
        feature
    }
}

async fn services(
    platform: &Platform,
    nats: Option<async_nats::Client>,
) -> anyhow::Result<Services> {
    let (pool, embargo) = (Arc::new(SearchPool::start()?), Arc::<Embargo>::default());
    let cluster = Cluster::join(platform, nats).await?;
    let presence = Presence::start(platform, &cluster);
    let inbox = Arc::new(Inbox::new(platform.clone(), cluster.clone()));
    let notifier = Notifier::start(platform.clone(), inbox.clone())?;
    if cluster.is_shared() {
        share_claims(&platform.tasks, cluster.clone(), embargo.clone());
    }
    let games = Games::new(
        platform.clone(),
        cluster.clone(),
        presence.clone(),
        pool.clone(),
        embargo.clone(),
    );
    let games = Arc::new(games.await.context("could not set up the bots")?);
    games.listen();
    Ok(Services { cluster, presence, inbox, notifier, pool, embargo, games })
}
