//! Each measurement at a tiny size. They must finish and count right; their speed is not judged.
//!
//! They start the `hex-server` beside `hex-load`, which `cargo test --workspace` has built.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

const PROGRAM: &str = env!("CARGO_BIN_EXE_hex-load");

/// What it prints, or else its complaint.
fn load(arguments: &str) -> Result<String, String> {
    let output = Command::new(PROGRAM).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
#[cfg(target_os = "linux")]
fn games_are_played_to_their_end_on_the_floor_and_on_the_site() {
    let report = load("play --games 4 --flat-out --seconds 2 --stored 100").unwrap();
    for venue in ["Floor: ", "Site: ", "Site over floor: "] {
        assert!(report.lines().any(|line| line.starts_with(venue)), "{report}");
    }
    assert!(!report.contains("NaN"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn games_are_played_on_one_node_and_across_two() {
    assert!(load("nodes --games 3 --seconds 2").unwrap().contains("Two over one: "));
}

#[test]
fn each_watcher_is_timed_for_each_move() {
    let report = load("watch --watchers 150 --pairs 2").unwrap();
    assert!(report.contains("150 watchers: 600 moves"), "{report}");
}

#[test]
fn moves_are_timed_on_a_quiet_site_and_then_while_every_kind_of_noise_runs() {
    let report = load("noisy --spectators 60 --seconds 2").unwrap();
    for line in ["quiet: 100 moves", "noisy: 100 moves", "Noisy over quiet: p50 "] {
        assert!(report.contains(line), "{report}");
    }
    let counts = report.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(' '));
    let counts: Vec<u64> = counts.map(|(count, _)| count.parse().unwrap()).collect();
    assert!(counts.len() == 5 && !counts.contains(&0), "{report}");
}

#[test]
fn games_go_on_after_a_restart() {
    assert!(load("restart --games 5").unwrap().contains("Half of 5 games had played a new move"));
}

#[test]
fn bots_are_played_on_a_running_site() {
    let open = std::fs::Permissions::from_mode(0o755);
    let folder = tempfile::Builder::new().permissions(open).tempdir().unwrap();
    let mut command = Command::new(Path::new(PROGRAM).with_file_name("hex-server"));
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(folder.path());
    let mut server = command.stdout(Stdio::piped()).spawn().expect("cargo build -p hex-server");
    let welcome = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = welcome.rsplit("http://").next().unwrap();
    let report =
        load(&format!("bots --address {address} --games 3 --bot-games 3 --level 1 --seconds 2"));
    kill_process(Pid::from_child(&server), Signal::TERM).unwrap();
    server.wait().unwrap();
    assert!(report.unwrap().contains("Reply of level 1: "));
}

#[test]
#[cfg(target_os = "linux")]
fn a_class_gets_its_reviews_bot_moves_and_puzzle_rulings() {
    let report = load("class --pupils 2 --bot-games 1 --seconds 8").unwrap();
    assert!(
        report.contains(" of 2 were shown a place") && report.contains("Nothing was refused."),
        "{report}"
    );
}

#[test]
fn a_missing_server_and_bad_flags_are_named() {
    assert!(load("play --server ./no-such-file").unwrap_err().contains("no-such-file"));
    assert!(load("bots --address nonsense").unwrap_err().contains("nonsense is not a known host"));
    assert!(load("noisy --spectators 10").unwrap_err().contains("not in 60..=50000"));
    assert!(load("soak --games 0").unwrap_err().contains("not in 1..=50000"));
}

#[test]
#[cfg(target_os = "linux")]
fn idle_games_are_stored_and_the_overdue_ones_end() {
    assert!(load("idle --games 200").unwrap().contains("2 overdue games had ended"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_swiss_and_an_arena_start_their_rounds() {
    let report = load("tournament --arena 4 --swiss 8 --rounds 2 --seconds 1").unwrap();
    assert!(report.contains("Round 2 was paired, and its 4 games had started"), "{report}");
    assert!(report.contains("its 2 games had started"), "{report}");
}
