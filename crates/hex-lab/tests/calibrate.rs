//! `hex-lab calibrate`, against scripted engines.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use hex_engine::{Level, LevelStyles, Network, Style};

/// All that a failed calibration of level 2 printed, and the styles that it saved.
fn fail_to_calibrate(reference: &str) -> (String, Option<LevelStyles>) {
    let folder = tempfile::tempdir().unwrap();
    let [network, styles] = ["network", "styles"].map(|name| folder.path().join(name));
    fs::write(&network, Network::SHIPPED_FILE).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hex-lab"));
    command.arg("calibrate").arg(network).arg(format!("sh tests/mocks/engine.sh {reference}"));
    command.args(["--levels", "2", "--games", "4", "--styles"]).arg(&styles);
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!output.status.success(), "{text}");
    (text, fs::read_to_string(styles).ok().map(|text| text.parse().unwrap()))
}

#[test]
fn a_level_that_always_wins_is_weakened_saved_and_reported_as_too_far() {
    let (text, saved) = fail_to_calibrate("resign {level}");
    let (mut saved, shipped, level) = (saved.unwrap(), LevelStyles::shipped(), Level::ALL[1]);
    assert!(text.starts_with(&format!("2 {}", saved[level])), "{text}");
    assert!(text.contains("20–0 (100.0%)") && text.contains("--levels 2 and more"), "{text}");
    assert!(text.contains("is a new file") && text.contains("are saved in"), "{text}");
    let (Style::Glance(after), Style::Glance(before)) = (saved[level], shipped[level]) else {
        panic!("level 2 does not search");
    };
    assert!(after.temperature > before.temperature && after.breadth > before.breadth);
    saved[level] = shipped[level];
    assert_eq!(&saved, shipped);
}

#[test]
fn a_reference_that_crashes_or_takes_no_level_changes_no_style() {
    let (text, saved) = fail_to_calibrate("crash {level}");
    assert!(text.contains("the reference engine failed at level 2, run as `sh tests/"), "{text}");
    assert_eq!(saved.as_ref(), Some(LevelStyles::shipped()));
    assert!(fail_to_calibrate("resign").0.contains("needs {level}"));
}
