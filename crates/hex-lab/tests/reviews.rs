//! `hex-lab reviews`, on a seeded sample of games.

use std::process::Command;

#[test]
fn games_of_every_level_on_sizes_5_to_11_are_reviewed_with_no_failure() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hex-lab"));
    let output = command.args(["reviews", "--games", "7", "--max-nodes", "100"]).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{text}");
    assert!(text.starts_with("7 games, ") && text.ends_with(" positions, 0 failed\n"), "{text}");
}
