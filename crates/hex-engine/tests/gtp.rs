//! The `hex-engine` program, as a GTP controller sees it.

use std::io::{Seek, Write};
use std::process::{Command, Output};

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn run(flags: &str, input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hex-engine"));
    command.arg("gtp").args(flags.split_whitespace()).stdin(file).output().unwrap()
}

fn answers(flags: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(flags, input.as_ref());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    text.split_terminator("\n\n").map(|answer| answer.trim_end().to_owned()).collect()
}

/// Sends each command in turn, and checks its answer.
fn converse(dialogue: &[(&str, &str)]) {
    let (commands, expected): (Vec<_>, Vec<_>) = dialogue.iter().copied().unzip();
    assert_eq!(answers("--level 6", commands.join("\n")), expected);
}

#[test]
fn a_game_is_played_scored_and_taken_back() {
    converse(&[
        ("boardsize 3 3", "="),
        ("play b a1", "="),
        ("play BLACK A2", "="),
        ("play w b2", "="),
        ("showboard", "= \n   a b c\n 1 B . .\n  2 B W .\n   3 . . ."),
        ("final_score", "= cannot score"),
        ("reg_genmove w", "= a3"),
        ("genmove b", "= a3"),
        ("final_score", "= B+"),
        ("genmove w", "= resign"),
        ("undo", "="),
        ("undo", "="),
        ("all_legal_moves", "= b1 c1 c2 a3 b3 c3"),
        ("solve white", "= white"),
        ("clear_board", "="),
        ("undo", "? there is no move to undo"),
    ]);
}

#[test]
fn hexguis_solve_button_is_told_the_winner() {
    converse(&[
        ("boardsize 4 4", "="),
        ("param_dfpn use_guifx 1", "="),
        ("dfpn-solve-state black", "= black"),
        ("dfpn-solve-state white", "= white"),
        // On 4×4 only the short diagonal wins.
        ("play b a1", "="),
        ("dfpn-solve-state", "= white"),
        ("play-game c2", "="),
        ("dfpn-solve-state", "= black"),
        ("dfpn-solve-state red", "? a colour is black or white, not red"),
        ("dfpn-solve-state b w", "? usage: dfpn-solve-state [COLOR]"),
    ]);
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    converse(&[
        ("boardsize 2", "="),
        ("play-game a1 b1", "="),
        ("fly", "? unknown command: fly"),
        ("boardsize 20", "? a board's size is from 2 to 19, not 20"),
        ("boardsize 5 6", "? the board must be square"),
        ("play b a1", "? illegal move: a1 already holds a stone"),
        ("play b c1", "? illegal move: c1 lies off the board"),
        ("play red a2", "? a colour is black or white, not red"),
        ("play w swap-pieces", "? this engine plays without the swap rule"),
        ("play b", "? usage: play COLOR CELL"),
        ("play-game a2 a2", "? illegal move: a2 already holds a stone"),
        ("time_left b NaN", "? NaN is no time from 0 s to a year"),
        (&"x".repeat(100_000), "? a line holds at most 8192 bytes"),
        ("quit now", "? usage: quit"),
        ("all_legal_moves", "= a2 b2"),
    ]);
}

#[test]
fn ids_are_echoed_comments_are_skipped_and_quit_ends_the_session() {
    let input = "7 protocol_version # why not\r\n\n# nothing\n8\tknown_command fly\n9 quit\nname\n";
    assert_eq!(answers("", input), ["=7 2", "=8 false", "=9"]);
}

#[test]
fn the_clock_is_set_read_and_renewed() {
    converse(&[
        ("time_left b", "? the game has no clock"),
        ("time_settings 300 0 0", "="),
        ("time_left w 20 0", "="),
        ("time_left w", "= 20"),
        ("clear_board", "="),
        ("time_left w", "= 300"),
        ("param_game game_time 60", "="),
        ("param_game", "= \n[bool] allow_swap 0\n[string] game_time 60"),
    ]);
}

#[test]
fn a_clock_that_has_run_out_gets_the_move_that_needs_no_search() {
    let game = format!("play b a3\n{}", "genmove w\ngenmove b\n".repeat(8));
    let hurried = answers("--move-time 3600000", format!("time_settings 0 0 0\n{game}"));
    assert_eq!(hurried[1..], answers("--nodes 1", &game));
}

#[test]
fn a_seed_repeats_a_game_on_the_largest_board() {
    let game = format!("boardsize 19\n{}", "genmove b\ngenmove w\n".repeat(5));
    assert_eq!(answers("--level 3 --seed 1", &game), answers("--level 3 --seed 1", &game));
    assert_ne!(answers("--level 3 --seed 1", &game), answers("--level 3 --seed 2", &game));
}

#[test]
fn every_listed_command_survives_any_arguments() {
    let listed = answers("", "list_commands").remove(0);
    let names: Vec<&str> = listed[2..].lines().filter(|&name| name != "quit").collect();
    let words = "b w b w 0 1 4 19 -1 1e99 a1 b2 c1 s19 z99 é resign game_time allow_swap";
    let words: Vec<&[u8]> = words.split(' ').map(str::as_bytes).chain([&b"\xff\0"[..]]).collect();
    let (mut rng, mut input) = (SmallRng::seed_from_u64(0), Vec::new());
    for name in names.iter().cycle().take(5_000) {
        // Left to its default, the solver would work for seconds on each large board.
        let arguments = if name.contains("solve") { 2 } else { rng.random_range(0..4) };
        let arguments = (0..arguments).map(|_| *words.choose(&mut rng).unwrap());
        input
            .extend([name.as_bytes()].into_iter().chain(arguments).collect::<Vec<_>>().join(&b' '));
        input.push(b'\n');
    }
    let answers = answers("--nodes 40 --threads 2", input);
    assert_eq!(answers.len(), 5_000);
    assert!(answers.iter().all(|a| a.starts_with(['=', '?']) && !a.contains("unknown command")));
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("--level 9", "not in 1..=8"),
        ("--level 2 --nodes 5", "cannot be used with"),
        ("--network Cargo.toml", "does not start with the line `hexnet 1`"),
    ] {
        let output = run(flags, b"");
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{flags}");
    }
}
