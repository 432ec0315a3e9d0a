use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use nix::sys::signal::Signal;
use nix::unistd::{Uid, User};

use crate::harness::*;

/// Checks that the server stops with a message that holds each of `phrases`, and returns it.
fn assert_refuses(arguments: &[&str], phrases: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = server_command(Site::PROGRAM);
    let output = command.env("HEX_DATA_DIR", folder.path()).args(arguments).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    for phrase in phrases {
        assert!(message.contains(phrase), "{phrase:?} is not in: {message}");
    }
    message
}

#[test]
fn a_taken_port_or_folder_says_what_to_do() {
    let site = Site::start();
    assert_refuses(
        &["--listen", &site.address],
        &["Another program is using that port", "--listen"],
    );
    let folder = site.folder.path().to_str().unwrap();
    assert_refuses(&["--data-dir", folder], &["another hex-server is using", "--data-dir"]);
}

#[test]
fn bad_flags_say_what_to_do() {
    assert_refuses(&["--listen", "8080"], &["as in 127.0.0.1:8080"]);
    assert_refuses(&["--public-url", "hex.test"], &["must start with http"]);
    assert_refuses(&["--public-url", "https://club.test/hex"], &["no path"]);
    assert_refuses(&["--data-dir", "/dev/null/hex"], &["cannot use /dev/null/hex", "--data-dir"]);
    assert_refuses(&["--metrics-listen", "9464"], &["--metrics-listen", "as in 127.0.0.1:9464"]);
    for name in [" ", "two\nlines", &"x".repeat(41)] {
        assert_refuses(&["--site-name", name], &["one line of 1 to 40 characters"]);
    }
    assert_refuses(&["--postgres-bin", "/dev/null"], &["initdb", "apt install postgresql"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wrong_database_url_names_the_cause_and_not_the_password() {
    let database = ProxiedDatabase::start().await;
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (url, cause) in [
        ("mysql://hex:hunter2@127.0.0.1/hex".to_owned(), "must look like postgres://"),
        ("postgres://hex:hunter2@127.0.0.1:port/hex".to_owned(), "invalid port"),
        (format!("postgres://hex:hunter2@{closed}/hex"), "Connection refused"),
        (
            database.url.replace("hex@", "hex:hunter2@").replace("outside", "typo"),
            "\"typo\" does not exist",
        ),
    ] {
        let message = assert_refuses(&["--database-url", &url], &["--database-url", cause]);
        assert!(!message.contains("hunter2"), "{message}");
    }
}

#[tokio::test]
async fn data_from_another_version_is_refused_with_the_way_on() {
    let mut site = Site::start();
    let later =
        sqlx::query("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)");
    later.execute(&mut site.database().await).await.unwrap();
    site.stop(Signal::SIGTERM);
    let arguments = ["--data-dir", site.folder.path().to_str().unwrap()];
    assert_refuses(&arguments, &["migration 9999", "newer version"]);
    assert!(site.operator(&["backup", "-"]).unwrap_err().contains("migration 9999"));
    assert!(!site.postgres_pid_file().exists());

    fs::write(site.folder.path().join("postgres/cluster/PG_VERSION"), "10\n").unwrap();
    assert_refuses(&arguments, &["made by Postgres 10", "To upgrade"]);
}

#[tokio::test]
async fn the_private_cluster_is_closed_to_the_network_and_to_other_users() {
    let site = Site::start();
    let setting =
        sqlx::query_scalar("SHOW listen_addresses").fetch_one(&mut site.database().await).await;
    assert_eq!(setting.ok(), Some(String::new()));
    let mode = fs::metadata(site.folder.path().join("postgres")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o700);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_data_folder_may_be_deep_private_and_oddly_named() {
    for name in ["Zoë's \"club\", $HOME".to_owned(), "deep/".repeat(40)] {
        for mode in [0o755, 0o700] {
            let mut site = Site::start_custom(|folder| {
                fs::set_permissions(folder, fs::Permissions::from_mode(mode)).unwrap();
                let mut command = server_command(Site::PROGRAM);
                command.arg("--data-dir").arg(folder.join(&name));
                command
            });
            let guest = site.guest().await;
            site.restart(Signal::SIGKILL);
            assert_eq!(site.get_as(&guest, "/api/v1/me").await, guest.player);
        }
    }
}

#[tokio::test]
async fn an_ordinary_user_can_host_with_no_flags() {
    let site = Site::start_custom(|home| {
        let program = home.join("hex-server");
        // By another process: a file that this one is writing could leak into a fork, and be busy.
        assert!(
            std::process::Command::new("cp")
                .arg(Site::PROGRAM)
                .arg(&program)
                .status()
                .unwrap()
                .success()
        );
        let mut command = server_command(program);
        command.env("HOME", home).current_dir(home);
        if Uid::effective().is_root() {
            let nobody = User::from_name("nobody").unwrap().unwrap();
            nix::unistd::chown(home, Some(nobody.uid), Some(nobody.gid)).unwrap();
            command.uid(nobody.uid.as_raw()).gid(nobody.gid.as_raw());
        }
        command
    });
    Game::start(&site, clock(60, 0)).await.play("f6").await;
}
