//! Times the reads behind the leaderboard, profiles, histories, the archive and the explorer, on a small
//! site and on one with a million games: `cargo bench -p hex-store --bench pages`

use std::time::{Duration, Instant, SystemTime};

use hex_core::{Color, Position, PositionKey, Size};
use hex_play::PlayerId;
use hex_store::archive::{Kind, Search};
use hex_store::{EmbeddedPostgres, HistoryFilter, Store};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const RUNS: usize = 51;
const PAGES: [&str; 16] = [
    "Leaderboard with own place",
    "Profile, usual player",
    "Profile, busiest player",
    "History, first page",
    "History, last page",
    "History, filter that matches nothing",
    "History, one opponent",
    "Explorer, empty board",
    "Explorer, after 4 stones",
    "Explorer, after 12 stones",
    "Archive, latest games",
    "Archive, one player",
    "Archive, one day",
    "Archive, rating and kind",
    "Archive, position",
    "Archive, player and position that never meet",
];
/// The start of the line that `pages.sql` gives every game.
const LINE: usize = 12;

#[tokio::main]
async fn main() -> Result<()> {
    let (small, _) = measure(1_000, 10_000).await?;
    let (large, scanned) = measure(100_000, 1_000_000).await?;
    println!("| Page | 10,000 games | 1,000,000 games | Slowest of {RUNS} | Ratio |");
    for ((page, [small, _]), [large, slowest]) in PAGES.iter().zip(small).zip(large) {
        println!(
            "| {page} | {small:.1?} | {large:.1?} | {slowest:.1?} | {:.1} |",
            large.div_duration_f64(small)
        );
    }
    println!("Tables of over 5,000 rows that were scanned in full: {scanned:?}");
    Ok(())
}

/// The median and the slowest time of each page, and the large tables that were read from end to end.
async fn measure(accounts: u32, games: u32) -> Result<(Vec<[Duration; 2]>, Vec<String>)> {
    let folder = tempfile::tempdir()?;
    let cluster = EmbeddedPostgres::start(folder.path(), None).await?;
    let measured = async {
        let store = Store::open(cluster.options()).await?;
        let mut admin = cluster.options().connect().await?;
        let terms: Vec<_> = (0..=LINE)
            .map(|stones| PositionKey::of(&line(stones)).number().cast_signed())
            .collect();
        let fill = include_str!("pages.sql")
            .replace("$accounts", &accounts.to_string())
            .replace("$games", &games.to_string())
            .replace("$terms", &format!("{terms:?}"));
        for statement in [&fill, "VACUUM ANALYZE", "CHECKPOINT"] {
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut admin).await?;
        }
        // A connection hands in its counts as it closes.
        admin.close().await?;
        let mut admin = cluster.options().connect().await?;
        sqlx::raw_sql("SELECT pg_stat_reset()").execute(&mut admin).await?;

        let mut times = Vec::new();
        for page in 0..PAGES.len() {
            let mut runs = Vec::new();
            for run in 0..RUNS {
                let began = Instant::now();
                read(&store, page, id(2 + run as u128 * u128::from(accounts) / 60)).await?;
                runs.push(began.elapsed());
            }
            runs.sort();
            times.push([runs[RUNS / 2], runs[RUNS - 1]]);
        }
        store.close().await;
        let others = "SELECT FROM pg_stat_activity WHERE application_name = 'hex-server'";
        while sqlx::query(others).fetch_optional(&mut admin).await?.is_some() {}
        let scanned = sqlx::query_scalar(
            "SELECT s.relname::text FROM pg_stat_user_tables s JOIN pg_class c ON c.oid = relid
             WHERE seq_scan > 0 AND reltuples > 5000",
        );
        Ok((times, scanned.fetch_all(&mut admin).await?))
    };
    let measured = measured.await;
    cluster.stop().await;
    measured
}

fn id(number: u128) -> PlayerId {
    PlayerId(uuid::Uuid::from_u128(number))
}

fn line(stones: usize) -> Position {
    let moves: Vec<_> = Size::STANDARD.cells().take(stones).collect();
    Position::from_moves(Size::STANDARD, &moves).expect("no side has won")
}

/// The reads that the page's route makes. Histories are the busiest player's.
async fn read(store: &Store, page: usize, usual: PlayerId) -> Result<()> {
    let (busiest, all) = (id(1), HistoryFilter::default());
    match page {
        0 => drop((store.leaderboard(50).await?, store.leaderboard_row(usual).await?)),
        1 | 2 => {
            let player = if page == 1 { usual } else { busiest };
            store.account_named(&format!("p{}", player.0.as_u128())).await?;
            store.career(player).await?;
            store.leaderboard_row(player).await?;
            store.head_to_head(player, usual).await?;
            store.leaderboard(10).await?;
        }
        7..=9 => drop(store.played_moves(&line([0, 4, LINE][page - 7])).await?),
        10.. => {
            let (any, now) =
                (Search::default, SystemTime::UNIX_EPOCH.elapsed()?.as_secs().cast_signed());
            let searches = [
                any(),
                Search { player: Some(usual), ..any() },
                Search { since: Some(now - 90_000), until: Some(now - 3_600), ..any() },
                Search { min_rating: Some(1_500), kind: Some(Kind::Ranked), ..any() },
                Search { position: Some(line(6)), ..any() },
                Search { player: Some(id(0)), position: Some(line(4)), ..any() },
            ];
            store.search_games(&searches[page - 10], 20).await?;
        }
        _ => {
            let filters = [
                all,
                HistoryFilter { before: Some(4_000), ..all },
                HistoryFilter { color: Some(Color::White), won: Some(true), ..all },
                HistoryFilter { opponent: Some(usual), ..all },
            ];
            store.history(busiest, filters[page - 3], 20).await?;
        }
    }
    Ok(())
}
