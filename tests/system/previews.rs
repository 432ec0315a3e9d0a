//! What crawlers and chat programs see, which run no script.

use reqwest::Method;
use serde_json::json;

use crate::harness::*;

async fn fetch(site: &Site, path: &str) -> reqwest::Response {
    site.request(Method::GET, path).send().await.unwrap()
}

/// A page's Open Graph title, description and picture.
async fn preview(site: &Site, path: &str) -> [String; 3] {
    let page = fetch(site, path).await.text().await.unwrap();
    assert!(page.contains("<script") && page.matches("<title>").count() == 1, "{page}");
    ["title", "description", "image"].map(|name| {
        let (_, rest) = page.split_once(&format!(r#""og:{name}" content=""#)).expect(name);
        rest.split('"').next().unwrap().to_owned()
    })
}

async fn picture(site: &Site, url: &str) -> Vec<u8> {
    let response = fetch(site, url.strip_prefix("https://hex.test").unwrap()).await;
    assert_eq!(response.headers()["content-type"], "image/png");
    let bytes = response.bytes().await.unwrap().to_vec();
    assert!(bytes.starts_with(b"\x89PNG"));
    bytes
}

#[tokio::test]
async fn a_link_to_a_game_shows_its_players_its_result_and_its_board() {
    let site = Site::start_with(&["--public-url", "https://hex.test"]);
    let mut game = Game::start(&site, clock(450, 5)).await;
    let path = format!("/game/{}", game.id.as_str().unwrap());
    let [black, white] =
        [&game.black, &game.white].map(|tab| tab.guest.player["name"].as_str().unwrap().to_owned());

    let [title, description, empty] = preview(&site, &path).await;
    assert_eq!(title, format!("{black} against {white}"));
    assert_eq!(description, "A casual game of Hex at 7:30+5. Watch it live.");
    let before = picture(&site, &empty).await;

    game.play(BLACK_WINS).await;
    game.result().await;
    let [_, description, full] = preview(&site, &path).await;
    assert!(description.ends_with(&format!("{black} won by joining their edges.")));
    assert_ne!(full, empty);
    assert_ne!(picture(&site, &full).await, before);
    assert_eq!(site.get("/api/v1/games/nonsense/png").await["code"], "unknown_game");
}

#[tokio::test]
async fn a_link_to_an_invite_names_the_inviter_and_leaves_the_seat_free() {
    let site = Site::start_with(&["--public-url", "https://hex.test"]);
    let (mut inviter, mut friend) = (site.tab().await, site.tab().await);
    let code = inviter.invite("black", json!(null)).await;
    let path = format!("/invite/{}", code.as_str().unwrap());
    let name = inviter.guest.player["name"].as_str().unwrap();

    let [title, description, board] = preview(&site, &path).await;
    assert_eq!(title, format!("{name} invites you to play Hex"));
    assert_eq!(description, "Play White with no clock. No account is needed.");
    picture(&site, &board).await;

    friend.send(json!({"type": "accept_invite", "code": code})).await;
    friend.started().await;
    assert!(preview(&site, &path).await[0].starts_with(&format!("{name} against ")));
}

#[tokio::test]
async fn the_rules_and_about_pages_hold_their_text() {
    let site = Site::start();
    for (path, title, text) in [
        ("/rules", "<title>The rules of Hex", "A full board therefore has exactly one winner."),
        ("/about", "<title>About Hex", "Piet Hein"),
    ] {
        let page = fetch(&site, path).await.text().await.unwrap();
        assert!(page.contains(title) && page.contains(text), "{page}");
    }
}

#[tokio::test]
async fn previews_and_the_rules_are_in_the_readers_language_or_else_the_clubs() {
    let site = Site::start();
    let code = site.tab().await.invite("black", days(3)).await;
    let invite = format!("/invite/{}", code.as_str().unwrap());
    let read = async |path: &str, language: &str| {
        let response = site
            .request(Method::GET, path)
            .header("accept-language", language)
            .send()
            .await
            .unwrap();
        assert!(response.headers().get_all("vary").iter().any(|name| name == "accept-language"));
        response.text().await.unwrap()
    };
    assert!(read(&invite, "zh-CN,zh;q=0.9").await.contains("你执白，每手 3 天。"));
    assert!(read("/rules", "zh-CN").await.contains("本站规定"));
    assert!(read("/rules", "nl").await.contains("rulings"));
    site.ask(&site.admin("Ada").await, "PATCH admin/site", json!({"language": "de"})).await;
    assert!(read("/about", "nl").await.contains(r#"<html lang="de">"#));
}

#[tokio::test]
async fn a_preview_names_a_bot_as_the_page_does() {
    let site = Site::start();
    let mut tab = site.tab().await;
    for (mut play, name) in
        [(json!({"level": 1}), "Kiesel"), (json!({"adaptive": true}), "Sparringspartner")]
    {
        (play["type"], play["color"]) = (json!("play_bot"), json!("black"));
        play["clock"] = json!(null);
        tab.send(play).await;
        let path = format!("/game/{}", tab.started().await["id"].as_str().unwrap());
        let page = site.request(Method::GET, &path).header("accept-language", "de").send().await;
        assert!(page.unwrap().text().await.unwrap().contains(name), "{name}");
    }
}
