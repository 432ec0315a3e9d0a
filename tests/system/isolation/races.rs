//! Requests that meet in the database.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::*;
use crate::ranked::pair;

fn accept(code: &Value) -> Value {
    json!({"type": "accept_invite", "code": code})
}

fn seek(initial: u32, increment: u32) -> Value {
    json!({"type": "seek", "clock": clock(initial, increment)})
}

async fn game_or_refusal(tab: &mut Tab) -> Value {
    let is_either =
        |message: &Value| message["type"] == "game_started" || message["type"] == "error";
    tab.take("a game or a refusal", is_either).await
}

/// Runs `second` while `first` is stopped at `hold`, and releases that once `second` has finished or
/// is waiting too.
async fn overlap<A, B>(
    mut hold: Hold,
    first: impl Future<Output = A>,
    second: impl Future<Output = B>,
) -> (A, B) {
    let overtake = async {
        hold.until_waiting(1).await;
        let mut second = std::pin::pin!(second);
        let mut finished = None;
        // A count is never cancelled, since the same connection must release the hold.
        until("the second request", async || {
            finished = futures_util::FutureExt::now_or_never(&mut second);
            finished.is_some() || hold.waiting().await >= 2
        })
        .await;
        hold.release().await;
        match finished {
            Some(answer) => answer,
            None => second.await,
        }
    };
    tokio::join!(first, overtake)
}

async fn delete_account(site: &Site, account: &Guest) -> Answer {
    site.call(Method::DELETE, "/api/v1/me", &account.cookie, json!({"password": PASSWORD})).await
}

/// Has someone accept a player's invite while `remove` is resigning that player's other games.
async fn accept_during(site: &Site, remove: impl AsyncFnOnce(&Guest) -> Answer) {
    let mut leaver = site.account("Leaver").await;
    let (mut ranked, _) = pair(leaver.another(site).await, site.account("Rival").await).await;
    ranked.play("f6 d7").await;
    let slow = Game::between(leaver.another(site).await, site.tab().await, days(3)).await;
    let (code, mut friend) = (leaver.invite("black", clock(300, 5)).await, site.tab().await);

    let row = format!("SELECT FROM games WHERE id = '{}' FOR UPDATE", slow.id.as_str().unwrap());
    let accepting = async {
        friend.send(accept(&code)).await;
        game_or_refusal(&mut friend).await
    };
    let (removed, answer) =
        overlap(Hold::locks(site, &row).await, remove(&leaver.guest), accepting).await;
    assert_eq!(removed.status, 204, "{}", removed.body);
    assert_ne!(answer["code"], "unavailable");
    assert_eq!(site.get_as(&friend.guest, "/api/v1/me/games").await, json!([]), "{answer}");
    let leaders = site.get("/api/v1/leaderboard").await["leaders"].take();
    let names = leaders.as_array().unwrap().iter().map(|row| &row["player"]["name"]);
    assert_eq!(names.collect::<Vec<_>>(), ["Rival"]);
}

#[tokio::test]
async fn accepting_the_invite_of_a_player_who_is_being_banned_leaves_nobody_in_a_game() {
    let site = Site::start();
    let moderator = site.account("Mo").await.guest;
    site.operator(&["moderator", "Mo"]).unwrap();
    accept_during(&site, async |leaver| {
        let ban = json!({"player": leaver.player["id"], "action": "ban"});
        site.call(Method::POST, "/api/v1/moderation", &moderator.cookie, ban).await
    })
    .await;
}

#[tokio::test]
async fn accepting_the_invite_of_an_account_that_is_being_deleted_leaves_nobody_in_a_game() {
    let site = Site::start();
    accept_during(&site, async |leaver| delete_account(&site, leaver).await).await;
}

#[tokio::test]
async fn the_start_of_a_game_sees_a_ban_that_is_stored_while_it_waits_for_its_players() {
    let site = Site::start();
    let (mut inviter, mut friend) = (site.account("Ada").await, site.tab().await);
    let code = inviter.invite("black", clock(300, 5)).await;
    let mut ban = Hold::locks(&site, "UPDATE players SET banned = true WHERE name = 'Ada'").await;
    friend.send(accept(&code)).await;
    ban.until_waiting(1).await;
    ban.release().await;
    let answer = game_or_refusal(&mut friend).await;
    assert_eq!(answer["code"], "opponent_gone", "{answer}");
}

#[tokio::test]
async fn following_someone_while_your_account_is_being_deleted_is_refused_with_the_true_reason() {
    let site = Site::start();
    let (ada, bo) = (site.account("Ada").await, site.account("Bo").await);
    let (deleted, followed) = overlap(
        Hold::after(&site, "DELETE ON accounts").await,
        delete_account(&site, &ada.guest),
        site.relate(&ada, &bo, json!("following")),
    )
    .await;
    assert_eq!(deleted.status, 204);
    let code = &followed.body["code"];
    assert!(code == "not_signed_in" || code == "account_required", "{}", followed.body);
}

#[tokio::test]
async fn signing_in_to_the_account_that_is_accepting_your_invite_is_no_deadlock() {
    let site = Site::start();
    // The account has the lower id, so a start locks it before the guest.
    let (mut account, mut guest) = (site.account("Ada").await, site.tab().await);
    let code = guest.invite("black", clock(300, 5)).await;
    let credentials = json!({"name": "Ada", "password": PASSWORD});
    let (signed_in, answer) = overlap(
        Hold::after(&site, "UPDATE OF retired ON players").await,
        site.call(Method::POST, "/api/v1/sessions", &guest.guest.cookie, credentials),
        async {
            account.send(accept(&code)).await;
            game_or_refusal(&mut account).await
        },
    )
    .await;
    let log = std::fs::read_to_string(site.folder.path().join("postgres.log")).unwrap();
    assert!(!log.contains("deadlock detected"), "{log}");
    assert_eq!(signed_in.status, 200, "{}", signed_in.body);
    assert!(answer["code"] == "opponent_gone" || answer["code"] == "own_invite", "{answer}");
}

#[tokio::test]
async fn a_pairing_that_is_stuck_in_the_database_stops_no_other_seek_or_cancellation() {
    let site = Site::start();
    let (mut one, mut other, mut third) = tokio::join!(site.tab(), site.tab(), site.tab());
    let mut pairing = Hold::after(&site, "INSERT ON games").await;
    one.send(seek(300, 5)).await;
    one.next("seeking").await;
    other.send(seek(300, 5)).await;
    pairing.until_waiting(1).await;

    // At the same clock, since a player who is being paired must not be offered to anyone else.
    third.send(seek(300, 5)).await;
    let is_answer = |message: &Value| message["type"] == "seeking" || message["type"] == "error";
    let answer = third.take("an answer to the seek", is_answer).await;
    assert_eq!(answer["clocks"], json!([clock(300, 5)]), "{answer}");
    third.send(json!({"type": "cancel_seek"})).await;
    assert_eq!(third.next("seeking").await["clocks"], json!([]));

    pairing.release().await;
    let answer = game_or_refusal(&mut other).await;
    assert_eq!(answer["type"], "game_started", "the seek waited for the pairing to fail: {answer}");
    assert_eq!(one.started().await["id"], answer["game"]);
    third.assert_no("game_started").await;
}
