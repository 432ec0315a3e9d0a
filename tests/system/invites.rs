use serde_json::{Value, json};

use crate::harness::*;

fn accept(code: &Value) -> Value {
    json!({"type": "accept_invite", "code": code})
}

fn path(code: &Value) -> String {
    format!("/api/v1/invites/{}", code.as_str().unwrap())
}

#[tokio::test]
async fn of_two_who_accept_at_once_one_plays_and_the_other_can_watch() {
    let site = Site::start();
    let (mut inviter, mut one, mut other) = (site.tab().await, site.tab().await, site.tab().await);
    let code = inviter.invite("white", clock(45, 7)).await;
    tokio::join!(one.send(accept(&code)), other.send(accept(&code)));
    let game = inviter.started().await;
    assert_eq!((&game["white"], &game["clock"]), (&inviter.guest.player, &clock(45, 7)));
    let (mut seated, mut late) =
        if game["black"] == one.guest.player { (one, other) } else { (other, one) };
    assert_eq!(seated.started().await["id"], game["id"]);
    assert_eq!(late.next("error").await["code"], "invite_used");
    assert_eq!(site.get(&path(&code)).await["game"], game["id"]);
    assert_eq!(
        inviter.refusal(json!({"type": "cancel_invite", "code": code})).await,
        "invite_used"
    );
}

#[tokio::test]
async fn neither_a_link_preview_nor_the_inviter_can_take_the_seat() {
    let site = Site::start();
    let mut inviter = site.tab().await;
    let code = inviter.invite("random", Value::Null).await;
    assert_eq!(site.status(&format!("/invite/{}", code.as_str().unwrap())).await, 200);
    assert_eq!(site.get_as(&site.guest().await, &path(&code)).await["state"], "open");
    assert_eq!(inviter.refusal(accept(&code)).await, "own_invite");
    assert_eq!(site.get_as(&inviter.guest, "/api/v1/me/invites").await[0]["code"], code);
}

#[tokio::test]
async fn a_cancelled_or_expired_invite_says_so() {
    let site = Site::start();
    let (mut inviter, mut friend) = (site.tab().await, site.tab().await);
    let cancelled = inviter.invite("black", Value::Null).await;
    let cancel = json!({"type": "cancel_invite", "code": cancelled});
    assert_eq!(friend.refusal(cancel.clone()).await, "not_your_invite");
    inviter.send(cancel).await;
    assert_eq!(inviter.next("invite_cancelled").await["code"], cancelled);
    assert_eq!(friend.refusal(accept(&cancelled)).await, "invite_cancelled");

    let expired = inviter.invite("black", Value::Null).await;
    let a_week_passes =
        sqlx::query("UPDATE invites SET expires_at = expires_at - interval '168 hours'");
    a_week_passes.execute(&mut site.database().await).await.unwrap();
    assert_eq!(friend.refusal(accept(&expired)).await, "invite_expired");
    assert_eq!(site.get_as(&inviter.guest, "/api/v1/me/invites").await, json!([]));
}

#[tokio::test]
async fn nothing_runs_against_an_inviter_until_they_look_at_the_game() {
    let site = Site::start();
    let (mut gone, mut friend) = (site.tab().await, site.tab().await);
    let code = gone.invite("white", clock(60, 0)).await;
    let mut other_tab = gone.another(&site).await;
    drop(gone);
    friend.send(accept(&code)).await;
    let id = friend.started().await["id"].take();
    friend.send(json!({"type": "move", "game": id, "ply": 0, "cell": "f6"})).await;
    friend.next("moved").await;
    assert_eq!(other_tab.next("game_listed").await["game"], id);
    other_tab.assert_no("game_started").await;

    other_tab.send(json!({"type": "visibility", "visible": false})).await;
    let game = other_tab.watch(&id).await;
    assert_eq!((&game["running"], &game["abort_in_ms"]), (&Value::Null, &Value::Null));
    other_tab.send(json!({"type": "visibility", "visible": true})).await;
    friend.next_where("game_status", |status| status["abort_in_ms"].is_u64()).await;
}

#[tokio::test]
async fn an_invite_waits_while_either_side_is_in_another_game() {
    let site = Site::start();
    let mut game = Game::start(&site, Value::Null).await;
    let mut friend = site.tab().await;
    let (theirs, ours) =
        (friend.invite("black", Value::Null).await, game.black.invite("black", Value::Null).await);
    assert_eq!(game.white.refusal(accept(&theirs)).await, "already_playing");
    assert_eq!(friend.refusal(accept(&ours)).await, "opponent_busy");

    game.black.send(game.says("abort")).await;
    game.result().await;
    friend.send(accept(&ours)).await;
    assert_eq!(friend.started().await["black"], game.black.guest.player);
}
