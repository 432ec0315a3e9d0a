//! The command line, the site's name, and stopping gently.

use nix::sys::signal::Signal;
use reqwest::Method;
use serde_json::Value;

use crate::harness::*;

fn printed(arguments: &[&str]) -> String {
    let output = command(Site::PROGRAM).args(arguments).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_prints_its_version_and_completions() {
    assert_eq!(printed(&["--version"]), format!("hex-server {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        let script = printed(&["completions", shell]);
        assert!(script.contains("restore") && script.contains("site-name"), "{shell}");
    }
}

#[test]
fn the_manual_has_every_flag_and_the_packages_set_no_unknown_variable() {
    let help = printed(&["serve", "--help"]);
    let manual = include_str!("../../docs/settings.md");
    let words = |text: &'_ str, start: &str| -> Vec<String> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
        words.filter(|word| word.starts_with(start)).map(String::from).collect()
    };
    for word in [words(&help, "--"), words(&help, "HEX_")].concat() {
        assert!(manual.contains(&word), "{word} is not in docs/settings.md");
    }
    let packaged = concat!(
        include_str!("../../packaging/hex.env"),
        include_str!("../../packaging/hex-server.service"),
        include_str!("../../docker-compose.yml"),
        include_str!("../../.env.example"),
        include_str!("../../Dockerfile"),
    );
    let for_compose = ["HEX_DOMAIN", "HEX_NODES", "HEX_PUBLISH", "HEX_SUBNET"];
    for variable in words(&packaged.replace(":-", " "), "HEX_") {
        let is_known =
            help.contains(&format!("{variable}=")) || help.contains(&format!("{variable}]"));
        assert!(is_known || for_compose.contains(&&*variable), "{variable}");
    }
}

#[tokio::test]
async fn the_name_is_in_every_document_and_stays_text() {
    let name = r#"Zoë's "</title>" & 棋"#;
    let site = Site::start_custom(|folder| {
        let mut command = server_command(Site::PROGRAM);
        command.env("HEX_DATA_DIR", folder).env("HEX_SITE_NAME", name);
        // As Compose passes what is not set.
        command.env("HEX_PUBLIC_URL", "").env("HEX_DATABASE_URL", "");
        command
    });
    let game = Game::start(&site, Value::Null).await;
    let preview = format!("/game/{}", game.id.as_str().unwrap());
    for path in ["/", "/rules", "/about", "/nothing", &preview] {
        // Brotli was applied when the client was built, so it would have the old name.
        let request = site.request(Method::GET, path).header("accept-encoding", "br");
        let page = request.send().await.unwrap().text().await.unwrap();
        assert!(page.contains(r#"Zoë's "&lt;/title&gt;" &amp; 棋</title>"#), "{page}");
        let meta = r#""application-name" content="Zoë's &quot;&lt;/title&gt;&quot; &amp; 棋">"#;
        assert!(page.contains(meta) && !page.contains(r#"content="Hex""#), "{page}");
    }
    let manifest = site.get("/manifest.webmanifest").await;
    assert_eq!([&manifest["name"], &manifest["short_name"]], [name, name]);
}

#[tokio::test]
async fn sigterm_closes_the_port_and_lets_a_request_under_way_finish() {
    let mut site = Site::start();
    let mut tab = site.tab().await;
    let mut database = site.database().await;
    sqlx::raw_sql("BEGIN; LOCK players IN SHARE MODE").execute(&mut database).await.unwrap();
    let stop = async {
        let blocked = || sqlx::query("SELECT FROM pg_locks WHERE NOT granted");
        until("the request", async || {
            blocked().fetch_optional(&mut database).await.unwrap().is_some()
        })
        .await;
        site.signal(Signal::SIGTERM);
        tab.assert_closed().await;
        until("the port", async || tokio::net::TcpStream::connect(&site.address).await.is_err())
            .await;
        sqlx::raw_sql("COMMIT").execute(&mut database).await.unwrap();
    };
    let (guest, ()) = tokio::join!(site.guest(), stop);
    assert!(site.stop(Signal::SIGTERM).success());
    site.start_again();
    assert_eq!(site.get_as(&guest, "/api/v1/me").await, guest.player);
}
