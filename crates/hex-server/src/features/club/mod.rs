//! The club's own site: what its admins set and see, and joining it. `docs/club.md` is the manual.

mod logo;
mod members;
mod overview;
mod settings;
mod state;

use std::sync::Arc;
use std::time::Duration;

use aide::axum::routing::put_with;
use axum::body::Bytes;

use crate::features::{Feature, Services};
use crate::platform::{Platform, Routes};
use crate::players::roles::{self, RolesChanged};
use state::ClubEdited;

pub use state::Admin;

/// Announcements end by themselves, and a node may have missed word of a change.
const RELOAD_EVERY: Duration = Duration::from_secs(30);

impl Feature for Admin {
    fn start(platform: Platform, services: Services) -> Arc<Self> {
        let feature = Arc::new(Admin::new(platform.clone(), services));
        feature.cluster.on(&feature, |feature, ClubEdited| feature.stale.notify_one());
        feature.cluster.on(&feature, |feature, &RolesChanged(player, now)| {
            feature.presence.tabs_of(player).iter().for_each(|tab| roles::apply(tab, now))
        });
        platform.tasks.supervise(&feature, keep_reloading);
        feature
    }

    fn routes() -> Routes<Arc<Self>> {
        let upload = put_with(logo::set, |route| {
            route.summary("Set the logo from a PNG or JPEG file").input::<Bytes>()
        });
        Routes::new()
            .get("/api/v1/site/house-rules", settings::house_rules, "The club's own rules")
            .post("/api/v1/me/membership", members::join, "Become a member, with the join code")
            .post(
                "/api/v1/admin/claim",
                members::claim,
                "Become the first admin, with the code that the server printed",
            )
            .get("/api/v1/admin/site", settings::show, "The site's settings")
            .patch("/api/v1/admin/site", settings::change, "Change them")
            .route("/api/v1/admin/logo", upload)
            .delete("/api/v1/admin/logo", logo::remove, "Remove the logo")
            .post("/api/v1/admin/join-code", settings::renew_join_code, "Replace the join code")
            .post("/api/v1/admin/announcements", settings::announce, "Add an announcement")
            .delete(
                "/api/v1/admin/announcements/{announcement}",
                settings::end_announcement,
                "End it now",
            )
            .get("/api/v1/admin/members", members::list, "The accounts, 50 at a time")
            .patch("/api/v1/admin/members/{player}", members::change_roles, "Give or take roles")
            .post(
                "/api/v1/admin/members/{player}/recovery-code",
                members::issue_code,
                "A code for someone who is locked out",
            )
            .get(
                "/api/v1/admin/overview",
                overview::show,
                "Activity, health and the first move's worth",
            )
            .get("/api/v1/admin/log", overview::log, "What admins have done")
            .post("/api/v1/admin/backup", overview::backup, "The whole site as one file")
    }
}

async fn keep_reloading(feature: Arc<Admin>) {
    loop {
        let _ = tokio::time::timeout(RELOAD_EVERY, feature.stale.notified()).await;
        if feature.db.is_up()
            && let Err(error) = feature.club.reload().await
        {
            tracing::warn!(%error, "could not read the club's settings");
        }
    }
}
