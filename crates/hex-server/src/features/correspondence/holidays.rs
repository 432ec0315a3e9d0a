//! Holidays, during which a player's clocks stand still.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::PlayerKind;
use hex_protocol::ErrorCode;
use hex_protocol::correspondence::{Holiday, HolidayChange};
use hex_store::correspondence::Holidays;

use super::state::Correspondence;
use crate::games::HolidayChanged;
use crate::platform::{Body, Error, Result, SignedIn};

pub async fn show(feature: State<Arc<Correspondence>>, me: SignedIn) -> Result<Json<Holiday>> {
    check_account(&me)?;
    Ok(Json(describe(feature.db.holidays(me.player.id).await?)))
}

pub async fn change(
    feature: State<Arc<Correspondence>>,
    me: SignedIn,
    Body(HolidayChange { days }): Body<HolidayChange>,
) -> Result<Json<Holiday>> {
    check_account(&me)?;
    let stored = feature.db.set_holiday(me.player.id, days.try_into().unwrap_or(u16::MAX)).await;
    // Also after a failure, since it may have been stored all the same.
    if !matches!(stored, Ok(Err(_))) {
        feature.cluster.broadcast(&HolidayChanged(me.player.id));
    }
    let too_few = |left| {
        Error::new(
            ErrorCode::TooFewHolidays,
            format!("Days of holiday that you have left this year: {left}."),
        )
        .with("left", left)
    };
    Ok(Json(describe(stored?.map_err(too_few)?)))
}

pub fn describe(Holidays { ends_at_ms, days_left }: Holidays) -> Holiday {
    Holiday { ends_at_ms, days_left: days_left.try_into().unwrap_or(0) }
}

fn check_account(me: &SignedIn) -> Result<()> {
    let refusal = || Error::new(ErrorCode::AccountRequired, "Holidays need an account.");
    (me.player.kind != PlayerKind::Guest).then_some(()).ok_or_else(refusal)
}
