//! `hex-lab arena`, with scripted engines on the 2×2 board.
#![cfg(unix)]

use std::fs;
use std::process::Command;

/// Whether the match succeeded, all that it printed, and its record.
fn arena(scripts: [&str; 2], opening: &str, flags: &str) -> (bool, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let [openings, record] = ["openings", "record"].map(|name| folder.path().join(name));
    fs::write(&openings, opening).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hex-lab"));
    command.arg("arena").args(scripts.map(|script| format!("sh tests/mocks/engine.sh {script}")));
    command.args(["--size", "2", "--openings"]).arg(&openings).arg("--record").arg(&record);
    let output = command.args(flags.split(' ')).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), text, fs::read_to_string(record).unwrap_or_default())
}

#[test]
fn each_opening_is_played_with_both_colours_and_judged_by_the_arena() {
    let (succeeded, text, record) = arena(["a2", "a2"], "a1 b1", "--games 2");
    assert!(succeeded);
    assert!(text.contains("1–1 (50.0%)") && text.contains("2 won by Black, 0 void"), "{text}");
    assert_eq!(text.matches("ms a move").count(), if cfg!(target_os = "linux") { 2 } else { 0 });
    assert_eq!(record, "first\tfirst\ta1 b1 a2\nsecond\tsecond\ta1 b1 a2\n");
}

#[test]
fn resigning_loses() {
    let (_, text, _) = arena(["a2", "resign"], "a1 b1", "--games 2");
    assert!(text.contains("2–0 (100.0%)"), "{text}");
}

#[test]
fn a_failure_is_nobody_s_win_and_the_engine_is_started_again() {
    for (script, cause) in [
        ("crash", "it stopped before answering `genmove black`"),
        ("a1", "it played a1: a1 already holds a stone"),
        ("pass", "it answered \"pass\" to genmove"),
    ] {
        let (succeeded, text, _) = arena([script, "a2"], "a1 b1", "--games 4");
        assert!(succeeded && text.contains("0–2") && text.contains("2 void"), "{text}");
        assert!(text.contains(&format!("game 3 is void: the first engine failed: {cause}")));
    }
}

#[test]
fn a_silent_engine_does_not_stall_the_match() {
    let (_, text, _) = arena(["hang", "hang"], "a1 b1", "--games 1 --patience 1");
    assert!(text.contains("in time"), "{text}");
}

#[test]
fn a_match_that_keeps_failing_is_given_up() {
    let (succeeded, text, _) = arena(["crash", "crash"], "a1 b1", "--games 100");
    assert!(!succeeded && text.contains("gave up after 4 void games in a row"), "{text}");
}

#[test]
fn a_refused_setting_stops_the_match_before_it_starts() {
    let (succeeded, text, _) = arena(["a2", "a2"], "a1 b1", "--second-setup refuse");
    assert!(!succeeded && text.contains("it answered `refuse` with \"? no\""), "{text}");
}
