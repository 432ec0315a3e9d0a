//! `hex-lab train`, with real self-play and gates, and a script in place of PyTorch.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use hex_engine::Network;

fn train(folder: &Path, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hex-lab"));
    command.env("HEX_LAB_PYTHON", "tests/mocks/python").arg("train").arg("--folder").arg(folder);
    command.args("--nodes 8 --steps 1 --min-games 3 --gate-games 2".split(' '));
    command.args(flags.split_whitespace());
    command
}

fn printed(command: &mut Command, succeeds: bool) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), succeeds, "{text}");
    text
}

#[test]
fn a_generation_plays_trains_and_holds_a_gate() {
    let folder = tempfile::tempdir().unwrap();
    let text =
        printed(&mut train(folder.path(), "--generations 1 --gate-every 1 --standard-only"), true);
    assert!(text.contains("trained on 3; policy loss 1.500, value loss 0.2500"), "{text}");
    // The script hands the same network back, and a network splits a pair of games with itself.
    assert!(text.contains("gate: 1–1") && !text.contains("new best"), "{text}");
    let bytes = fs::read_to_string(folder.path().join("sample-bytes")).unwrap();
    assert_eq!(bytes.trim().parse(), Ok(1 + 256 * (121 * (32 + 4 + 2) + 4)));
}

#[test]
fn a_run_keeps_others_out_and_goes_on_after_being_killed() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = train(folder.path(), "").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(run.stdout.take().unwrap()).lines();
    let reached = lines.any(|line| line.unwrap().starts_with("generation 2:"));
    let second = train(folder.path(), "--generations 1").output();
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(reached);
    assert!(String::from_utf8_lossy(&second.unwrap().stderr).contains("another training run"));

    let text = printed(&mut train(folder.path(), "--generations 1"), true);
    assert!(text.contains("policy loss") && !text.contains("after 0 generations"), "{text}");
}

#[test]
fn a_broken_network_never_replaces_the_last_one() {
    let folder = tempfile::tempdir().unwrap();
    let text = printed(train(folder.path(), "--generations 1").env("DIVERGE", "1"), false);
    assert!(text.contains("the trainer's network is unusable"), "{text}");
    assert_eq!(fs::read(folder.path().join("latest.hexnet")).unwrap(), Network::SHIPPED_FILE);
}

#[test]
fn a_damaged_file_of_games_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/000007.games"), b"hexgames 1\n\x01\x02\x05\x05\x00")
        .unwrap();
    let text = printed(&mut train(folder.path(), "--generations 1"), false);
    assert!(text.contains("000007.games; remove it") && text.contains("damaged game"), "{text}");
}

#[test]
fn a_missing_python_is_reported_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let text = printed(&mut train(folder.path(), "--python no-such-python"), false);
    assert!(text.contains("no-such-python cannot import torch and numpy"), "{text}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
