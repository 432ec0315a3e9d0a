//! How the site is doing, what its admins have done, and taking a copy of it.

use std::io::Seek;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::advantage;
use hex_protocol::ErrorCode;
use hex_protocol::account::Confirmation;
use hex_protocol::club::{ActiveDay, AdminLogEntry, Advantage, Health, Overview};
use hex_store::club::AdminLogRow;
use tokio_util::io::ReaderStream;

use super::state::Admin;
use crate::platform::{Body, Download, Error, METRICS, Result, SignedIn};
use crate::players::password;

const DAYS: i32 = 90;

pub async fn show(admin: State<Arc<Admin>>, me: SignedIn) -> Result<Json<Overview>> {
    admin.check(&me).await?;
    let days = admin.db.activity(DAYS).await?.into_iter().map(|day| {
        let [games, bot_games, players, sign_ups] =
            [day.games, day.bot_games, day.players, day.sign_ups].map(i32::unsigned_abs);
        ActiveDay { at_ms: day.at_ms.unsigned_abs(), games, bot_games, players, sign_ups }
    });
    let (footprint, others) = (admin.db.footprint().await?, admin.cluster.links());
    let health = Health {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        nodes: others.len() as u32 + 1,
        unreachable_nodes: others.iter().filter(|link| !link.is_up()).count() as u32,
        database_bytes: footprint.bytes.unsigned_abs(),
        engine_queue: METRICS.bot_questions.get() as u32,
        mail: admin.sends_mail,
        https: admin.settings.is_https(),
        last_backup_at_ms: footprint.last_backup_at_ms.map(i64::unsigned_abs),
    };
    let samples = admin.db.advantage_samples().await?;
    let fit = advantage::fit(&samples).ok();
    let advantage = Advantage {
        in_use: admin.settings.black_advantage,
        games: samples.iter().map(|sample| sample.games).sum(),
        black_wins: samples.iter().map(|sample| sample.black_wins).sum(),
        fitted: fit.map(|fit| fit.advantage.round() as i32),
        margin: fit.map(|fit| fit.margin.round() as i32),
    };
    Ok(Json(Overview { days: days.collect(), health, advantage }))
}

pub async fn log(admin: State<Arc<Admin>>, me: SignedIn) -> Result<Json<Vec<AdminLogEntry>>> {
    admin.check(&me).await?;
    let entry = |AdminLogRow { admin, action, subject, detail, at_ms }| AdminLogEntry {
        admin,
        action,
        subject,
        detail,
        at_ms,
    };
    Ok(Json(admin.db.admin_log().await?.into_iter().map(entry).collect()))
}

/// It is written to a nameless file first, so that a slow download holds no lock and a failure is an error.
pub async fn backup(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    Body(confirmation): Body<Confirmation>,
) -> Result<Download> {
    admin.check(&me).await?;
    password::confirm(&admin.db, &admin.throttle, &me, &confirmation.password).await?;
    let (db, runtime) = (admin.db.clone(), tokio::runtime::Handle::current());
    let write = move || {
        let mut file = tempfile::tempfile()?;
        runtime.block_on(db.back_up(&file))?;
        file.rewind()?;
        anyhow::Ok(file)
    };
    let file = admin.work(write).await.map_err(|error| {
        tracing::error!(%error, "could not make a backup");
        Error::new(
            ErrorCode::Unavailable,
            "The backup could not be made. The site's log has the cause.",
        )
    })?;
    admin.db.log_admin(me.player.id, "backup", None).await?;
    let (name, body) = (
        format!("hex-{}.backup", time::UtcDateTime::now().date()),
        ReaderStream::new(tokio::fs::File::from_std(file)),
    );
    Ok(Download {
        name,
        kind: "application/octet-stream",
        body: axum::body::Body::from_stream(body),
    })
}
