//! What the database itself guarantees, whatever its callers get wrong.

mod failures;
mod player_data;
mod races;
mod schema;

use std::time::{Duration, Instant};

use hex_core::{ByColor, Color};
use hex_play::*;
use hex_store::{
    Account, EmbeddedPostgres, NewAccount, NewGame, Obstacle, Offer, PgConnectOptions,
    PgConnection, Store, StoreError,
};
use sqlx::AssertSqlSafe;

/// Runs `test` on an empty cluster of its own, and stops that even if the test fails.
async fn with_database(test: impl AsyncFnOnce(PgConnectOptions) + 'static) {
    let folder = tempfile::tempdir().unwrap();
    let cluster = EmbeddedPostgres::start(folder.path(), None).await.unwrap();
    let (tasks, options) = (tokio::task::LocalSet::new(), cluster.options());
    let outcome = tasks.run_until(tasks.spawn_local(async move { test(options).await })).await;
    cluster.stop().await;
    outcome.unwrap();
}

async fn with_store(test: impl AsyncFnOnce(Store) + 'static) {
    with_database(async move |options| test(Store::open(options).await.unwrap()).await).await;
}

async fn execute(database: &mut PgConnection, sql: &str) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(database).await.expect(sql);
}

async fn count(database: &mut PgConnection, rows: &str) -> i64 {
    let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")));
    query.fetch_one(database).await.unwrap()
}

async fn account(store: &Store) -> Account {
    let name = &rand::random::<u64>().to_string();
    let new = NewAccount {
        guest: None,
        name,
        name_key: name,
        shapes: &[name.clone(), name.clone()],
        password_hash: "",
        recovery_codes: &[rand::random()],
        session: rand::random(),
        device: rand::random(),
    };
    let player = store.register(&new).await.unwrap().unwrap();
    store.account(player.id).await.unwrap().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn servers_that_start_together_on_an_empty_database_all_get_the_same_tables_and_bots() {
    let folder = tempfile::tempdir().unwrap();
    let cluster = EmbeddedPostgres::start(folder.path(), None).await.unwrap();
    let start = async || {
        let store = Store::open(cluster.options()).await.map_err(|error| format!("{error:?}"))?;
        store.ensure_bot(1, "Pebble").await.map(|bot| bot.id).map_err(|error| error.to_string())
    };
    let bots = futures_util::future::join_all((0..6).map(|_| start())).await;
    cluster.stop().await;
    assert!(bots[0].is_ok() && bots.iter().all(|bot| *bot == bots[0]), "{bots:?}");
}

async fn guest(store: &Store) -> Player {
    store.create_guest("Robert'); DROP TABLE games;--", rand::random()).await.unwrap()
}

fn plan(black: &Player, white: &Player, origin: Origin) -> NewGame {
    NewGame {
        id: GameId::random(&mut rand::rng()),
        players: ByColor { black: black.id, white: white.id },
        clock: Some(Clock::Fischer { initial: 60, increment: 1 }),
        origin,
        black_advantage: None,
        invite: None,
        private: false,
    }
}

#[tokio::test]
async fn courtesies_read_back_the_same() {
    with_store(async |store| {
        let mut writer =
            Writer::of(&store, plan(&guest(&store).await, &guest(&store).await, Origin::Invite))
                .await;
        writer.play("f6 d7 e5").await.unwrap();
        for (color, command) in [
            (Color::White, Command::GiveTime),
            (Color::Black, Command::GiveTime),
            (Color::Black, Command::AskTakeback),
            (Color::White, Command::CancelTakeback),
            (Color::White, Command::AskTakeback),
            (Color::Black, Command::AcceptTakeback),
            (Color::White, Command::GiveTime),
            (Color::Black, Command::GiveTime),
            (Color::White, Command::Resign),
        ] {
            writer.send(color, command).await.unwrap();
            writer.assert_stored().await;
        }
    })
    .await;
}

/// A game's owner. A clone is one that has fallen behind.
#[derive(Clone)]
struct Writer {
    store: Store,
    setup: Setup,
    game: Game,
    now: Instant,
}

impl Writer {
    async fn against_bot(store: &Store) -> Writer {
        let plan =
            plan(&guest(store).await, &store.ensure_bot(1, "Bot").await.unwrap(), Origin::Bot);
        Writer::of(store, plan).await
    }

    async fn of(store: &Store, plan: NewGame) -> Writer {
        let setup = store.create_game(&plan).await.unwrap().unwrap();
        let now = Instant::now();
        Writer { store: store.clone(), game: Game::start(&setup, now), setup, now }
    }

    async fn send(&mut self, color: Color, command: Command) -> Result<(), StoreError> {
        self.now += Duration::from_micros(1_234_567);
        let Ok(Decision::Change(change)) = self.game.decide(color, command, self.now) else {
            panic!("{command:?} changes nothing");
        };
        self.store.commit(&self.setup, self.game.history(), &change).await?;
        self.game.apply(&change, self.now);
        Ok(())
    }

    async fn play(&mut self, moves: &str) -> Result<(), StoreError> {
        for cell in moves.split_whitespace().map(|cell| cell.parse().unwrap()) {
            let ply = self.game.history().position().ply();
            let command = Command::Move { ply, cell, seq: None, lag: Duration::ZERO };
            self.send(Color::at_ply(ply), command).await?;
        }
        Ok(())
    }

    async fn assert_stored(&self) {
        let record = self.store.game(self.setup.id).await.unwrap().unwrap();
        let (stored, known) = (&record.history, self.game.history());
        assert_eq!(record.setup, self.setup);
        assert_eq!(stored.takeback_asked_by(), known.takeback_asked_by());
        assert_eq!(stored.position().moves(), known.position().moves());
        assert_eq!((stored.seq(), stored.stamps()), (known.seq(), known.stamps()));
        assert_eq!((stored.outcome(), stored.remaining()), (known.outcome(), known.remaining()));
    }
}

#[tokio::test]
async fn a_game_reads_back_the_same_before_and_after_compaction() {
    with_store(async |store| {
        let mut writer = Writer::against_bot(&store).await;
        writer.assert_stored().await;
        writer.play("f6 d7 e5 c3").await.unwrap();
        writer.send(Color::Black, Command::Undo { seq: None }).await.unwrap();
        writer.play("k11").await.unwrap();
        writer.assert_stored().await;
        writer.send(Color::Black, Command::Resign).await.unwrap();
        writer.assert_stored().await;
        assert_eq!(store.unfinished_games_of(writer.setup.players.black.id).await.unwrap(), []);
    })
    .await;
}

#[tokio::test]
async fn a_writer_that_has_fallen_behind_can_store_nothing() {
    with_store(async |store| {
        let mut writer = Writer::against_bot(&store).await;
        writer.play("f6 d7").await.unwrap();
        let mut stale = writer.clone();
        writer.play("e5").await.unwrap();
        assert!(matches!(stale.play("a1").await, Err(StoreError::Conflict)));
        assert!(matches!(
            stale.send(Color::Black, Command::Resign).await,
            Err(StoreError::Conflict)
        ));
        writer.assert_stored().await;

        // Compaction frees every key of the journal, yet the game stays closed.
        let mut stale = writer.clone();
        writer.send(Color::White, Command::Resign).await.unwrap();
        assert!(matches!(stale.play("a1").await, Err(StoreError::Conflict)));
        assert!(matches!(
            stale.send(Color::Black, Command::Resign).await,
            Err(StoreError::Conflict)
        ));
        writer.assert_stored().await;
    })
    .await;
}

#[tokio::test]
async fn of_a_move_and_an_ending_that_race_exactly_one_is_stored() {
    with_store(async |store| {
        let mut races = tokio::task::JoinSet::new();
        for _ in 0..30 {
            let mut mover = Writer::against_bot(&store).await;
            let (mut rival, mut resigner) = (mover.clone(), mover.clone());
            races.spawn(async move {
                let (ended, moved, rivalled) = tokio::join!(
                    resigner.send(Color::Black, Command::Resign),
                    mover.play("f6"),
                    rival.play("a1"),
                );
                let tried = [(ended, resigner), (moved, mover), (rivalled, rival)];
                let stored: Vec<_> = tried.iter().filter(|(result, _)| result.is_ok()).collect();
                assert_eq!(stored.len(), 1);
                stored[0].1.assert_stored().await;
            });
        }
        races.join_all().await;
    })
    .await;
}

#[tokio::test]
async fn a_game_that_meets_an_obstacle_leaves_nothing_behind() {
    with_store(async |store| {
        let [ann, bo, cy] = [guest(&store).await, guest(&store).await, guest(&store).await];
        let code = InviteCode::random(&mut rand::rng());
        store.create_invite(code, cy.id, Offer::default(), 1).await.unwrap();
        let first = plan(&ann, &bo, Origin::Queue);
        store.create_game(&first).await.unwrap().unwrap();

        let second = store
            .create_game(&NewGame { invite: Some(code), ..plan(&cy, &bo, Origin::Invite) })
            .await;
        assert_eq!(second.unwrap(), Err(Obstacle::Busy(bo.id)));
        assert_eq!(store.unfinished_games_of(bo.id).await.unwrap(), [first.id]);
        assert_eq!(store.seeker(cy.id).await.unwrap().live_game, None);
        assert_eq!(store.open_invites(cy.id).await.unwrap().len(), 1);
        assert_eq!(store.color_run(bo.id).await.unwrap(), ColorRun(-1));
    })
    .await;
}

#[tokio::test]
async fn a_run_of_one_colour_grows_and_starts_again_with_the_other() {
    with_store(async |store| {
        let [ann, bo] = [guest(&store).await, guest(&store).await];
        for (black, white, run) in
            [(&ann, &bo, 1), (&ann, &bo, 2), (&bo, &ann, -1), (&bo, &ann, -2), (&ann, &bo, 1)]
        {
            let mut writer = Writer::of(&store, plan(black, white, Origin::Queue)).await;
            writer.send(Color::Black, Command::Resign).await.unwrap();
            assert_eq!(store.color_run(ann.id).await.unwrap(), ColorRun(run));
        }
    })
    .await;
}

#[tokio::test]
async fn a_games_rules_read_back_whatever_its_origin() {
    with_store(async |store| {
        let new = plan(&guest(&store).await, &guest(&store).await, Origin::Queue);
        let mut rules = GameRules::usual(Origin::Invite, new.clock, false);
        (rules.courtesies, rules.abortable, rules.rematch) = (false, false, false);
        store
            .create_game_with(&new, rules, None, &hex_core::Position::new(hex_core::Size::STANDARD))
            .await
            .unwrap()
            .unwrap();
        let record = store.game(new.id).await.unwrap().unwrap();
        assert_eq!(record.rules(), rules);
        let (now, game) = (Instant::now(), Game::restore(&record, Instant::now()));
        assert_eq!(game.decide(Color::Black, Command::Abort, now), Err(Refusal::NotAbortable));
        assert_eq!(game.decide(Color::Black, Command::GiveTime, now), Err(Refusal::NoCourtesies));
    })
    .await;
}

#[tokio::test]
async fn an_ending_is_given_out_until_it_is_forgotten_but_not_while_it_is_taken() {
    with_store(async |store| {
        let mut writer = Writer::against_bot(&store).await;
        writer.send(Color::Black, Command::Resign).await.unwrap();
        let take = async |seconds| {
            let endings = store.take_endings(9, Duration::from_secs(seconds)).await.unwrap();
            endings.iter().map(|ending| ending.record.setup.id).collect::<Vec<_>>()
        };
        assert_eq!([take(0).await, take(0).await], [[writer.setup.id]; 2]);
        store.forget_endings(&[writer.setup.id]).await.unwrap();
        let mut writer = Writer::against_bot(&store).await;
        writer.send(Color::Black, Command::Resign).await.unwrap();
        assert_eq!(take(3_600).await, [writer.setup.id]);
        assert_eq!(take(0).await, []);
    })
    .await;
}
