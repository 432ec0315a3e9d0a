//! Holidays. Reading a game leaves them out of its mover's turn.

use hex_play::PlayerId;
use sqlx::PgConnection;

use crate::error::{StoreError, with_timeout};
use crate::store::Store;

/// How many days an account can take in a calendar year, by UTC.
pub const HOLIDAYS_A_YEAR: u32 = 15;

/// A player's holidays, as of now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holidays {
    /// When the one that they are on ends, in milliseconds since 1970.
    pub ends_at_ms: Option<u64>,
    /// Negative if they have booked too many.
    pub days_left: i32,
}

impl Store {
    /// The holiday that a player is on, and how many days they have left.
    pub async fn holidays(&self, player: PlayerId) -> Result<Holidays, StoreError> {
        with_timeout(async { read(&mut *self.pool.acquire().await?, player).await }).await
    }

    /// Ends the holiday that an account is on, and unless `days` is 0 starts one of so many days. If too few
    /// are left for that, it changes nothing and says how many could be taken.
    pub async fn set_holiday(
        &self,
        player: PlayerId,
        days: u16,
    ) -> Result<Result<Holidays, u32>, StoreError> {
        with_timeout(async {
            let mut transaction = self.begin_for(Some(player), None).await?;
            let statements = [
                // Changes to one player's holidays take turns.
                sqlx::query!("UPDATE accounts SET player = player WHERE player = $1", player.0),
                sqlx::query!(
                    "WITH ended AS (
                         UPDATE holidays SET ends_at = greatest(began_at, now()) WHERE player = $1 AND ends_at > now()
                     )
                     INSERT INTO holidays SELECT $1, now(), now() + $2::int4 * interval '24 hours' WHERE $2 > 0",
                    player.0,
                    i32::from(days)
                ),
            ];
            for statement in statements {
                statement.execute(&mut *transaction).await?;
            }
            let holidays = read(&mut transaction, player).await?;
            if holidays.days_left < 0 {
                return Ok(Err((holidays.days_left + i32::from(days)).unsigned_abs()));
            }
            transaction.commit().await.map(|()| Ok(holidays))
        })
        .await
    }
}

async fn read(connection: &mut PgConnection, player: PlayerId) -> sqlx::Result<Holidays> {
    let query = sqlx::query!(
        r#"SELECT (extract(epoch FROM max(ends_at) FILTER (WHERE ends_at > now())) * 1000)::int8 AS ends_at_ms,
                  coalesce(sum(ceil(extract(epoch FROM ends_at - began_at) / 86400))
                               FILTER (WHERE began_at >= date_trunc('year', now(), 'UTC')), 0)::int4 AS "taken!"
           FROM holidays WHERE player = $1"#,
        player.0
    );
    let row = query.fetch_one(connection).await?;
    Ok(Holidays {
        ends_at_ms: row.ends_at_ms.map(i64::unsigned_abs),
        days_left: HOLIDAYS_A_YEAR.cast_signed() - row.taken,
    })
}
