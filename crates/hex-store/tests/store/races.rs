//! What happens to a request that arrives in the middle of a deletion or a merge.

use std::time::Duration;

use hex_play::{InviteCode, Origin, PlayerId};
use hex_store::{
    Complaint, ModerationAction, NewGame, Obstacle, Offer, PgConnectOptions, Store, StoreError,
    Subscription,
};
use sqlx::ConnectOptions;

use crate::{account, count, execute, guest, plan, with_database};

/// Holds up `first` when it reaches the table `results`, until `second` has ended or waits for it.
async fn race<First, Second>(
    options: &PgConnectOptions,
    first: impl Future<Output = Result<First, StoreError>>,
    second: impl Future<Output = Second>,
) -> Second {
    let waiting = async |requests| {
        let mut database = options.connect().await.unwrap();
        while count(&mut database, "pg_locks WHERE NOT granted").await < requests {}
    };
    let mut holder = options.connect().await.unwrap();
    execute(&mut holder, "BEGIN; LOCK results IN SHARE MODE").await;
    let second = async {
        waiting(1).await;
        let mut second = std::pin::pin!(second);
        let early = tokio::select! {
            answer = &mut second => Some(answer),
            () = waiting(2) => None,
        };
        execute(&mut holder, "COMMIT").await;
        match early {
            Some(answer) => answer,
            None => second.await,
        }
    };
    let (first, second) = tokio::join!(first, second);
    first.unwrap();
    second
}

#[tokio::test]
async fn a_request_by_or_about_a_player_who_is_being_deleted_gets_the_true_answer() {
    with_database(async |options| {
        let store = Store::open(options.clone()).await.unwrap();
        let stays = account(&store).await.player.id;
        let game = plan(&guest(&store).await, &guest(&store).await, Origin::Queue);
        store.create_game(&game).await.unwrap().unwrap();

        let report = async |reporter, subject| {
            store
                .file_report(Complaint {
                    reporter,
                    subject,
                    line: None,
                    reason: "name",
                    comment: "",
                })
                .await
        };
        let invite = async |inviter, target| {
            let code = InviteCode::random(&mut rand::rng());
            store
                .create_invite(code, inviter, Offer { target, ..Offer::default() }, 9)
                .await
                .map(|_| true)
        };
        let request = async |name, leaves: PlayerId, session| match name {
            "follows" => store.relate(leaves, stays, Some(false), 9).await,
            "is blocked" => store.relate(stays, leaves, Some(true), 9).await,
            "reports" => report(leaves, stays).await,
            "is reported" => report(stays, leaves).await,
            "invites" => invite(leaves, None).await,
            "is challenged" => invite(stays, Some(leaves)).await,
            "is banned" => store.sanction(Some(stays), leaves, ModerationAction::Ban, "").await,
            "changes password" => {
                store.change_password(leaves, "new", session).await.map(|()| true)
            }
            "recovers" => store.recover(leaves, session, "new").await,
            "renews codes" => store.replace_recovery_codes(leaves, &[session]).await.map(|()| true),
            "makes a token" => {
                Ok(store.create_token(session, rand::random(), "", 9).await?.is_some())
            }
            "subscribes" => {
                let (endpoint, public_key, auth, language) = Default::default();
                store
                    .subscribe(&Subscription { session, endpoint, public_key, auth, language })
                    .await
                    .map(|()| true)
            }
            "chats" => {
                let speaker = store.speaker(game.id, leaves, Duration::ZERO).await?.unwrap();
                store.say(game.id, speaker, "Bye".into()).await.map(|_| true)
            }
            _ => unreachable!(),
        };
        let mut wrong = Vec::new();
        for (name, expected) in [
            ("follows", "Err(PlayerGone)"),
            ("is blocked", "Err(OtherPlayerGone)"),
            ("reports", "Err(PlayerGone)"),
            ("is reported", "Ok(false)"),
            ("invites", "Err(PlayerGone)"),
            ("is challenged", "Err(OtherPlayerGone)"),
            ("is banned", "Err(OtherPlayerGone)"),
            ("changes password", "Err(PlayerGone)"),
            ("recovers", "Ok(false)"),
            ("renews codes", "Err(PlayerGone)"),
            ("makes a token", "Ok(false)"),
            ("subscribes", "Ok(true)"),
            ("chats", "Err(PlayerGone)"),
        ] {
            let (leaves, secret) = (account(&store).await, rand::random());
            let id = leaves.player.id;
            store.sign_in(&leaves, secret, secret, None).await.unwrap();
            store.add_recovery_code(id, secret, Duration::from_hours(1)).await.unwrap();
            let answer = race(&options, store.delete_account(id), request(name, id, secret)).await;
            if format!("{answer:?}") != expected {
                wrong.push(format!("{name}: {:?}", answer.map_err(|error| error.to_string())));
            }
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
        let mut database = options.connect().await.unwrap();
        for table in ["relations", "reports", "invites", "chat_lines", "push_subscriptions"] {
            assert_eq!(count(&mut database, table).await, 0, "{table}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_guest_can_sign_in_to_the_account_that_is_accepting_their_invite() {
    with_database(async |options| {
        let store = Store::open(options.clone()).await.unwrap();
        // Ids grow with time, and a game's start locks the lower one first.
        let (older, account, newer) =
            (guest(&store).await, account(&store).await, guest(&store).await);
        for guest in [older, newer] {
            let code = InviteCode::random(&mut rand::rng());
            store.create_invite(code, guest.id, Offer::default(), 1).await.unwrap();
            let game =
                NewGame { invite: Some(code), ..plan(&guest, &account.player, Origin::Invite) };
            let sign_in = store.sign_in(&account, rand::random(), rand::random(), Some(guest.id));
            let started = race(&options, sign_in, store.create_game(&game)).await;
            assert_eq!(started.unwrap(), Err(Obstacle::Gone(guest.id)));
        }
    })
    .await;
}
