//! Seeded fuzzing of the GTP parser, with good commands that are damaged byte by byte.

use std::io::{Seek, Write};
use std::process::Command;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 20_000;
/// Without `solve`, whose damaged count of nodes could take hours, and without `quit`.
const GOOD: [&str; 14] = [
    "boardsize 5 5",
    "clear_board",
    "play b a1",
    "12 play WHITE c3 # a comment",
    "play w resign",
    "play-game a1 b2 c3 d4",
    "undo",
    "genmove b",
    "time_settings 60 5.5 1",
    "time_left w 1e3 0",
    "param_game game_time 30",
    "all_legal_moves",
    "known_command play",
    "final_score",
];
const SPLINTERS: [&[u8]; 12] = [
    b" ",
    b"\t",
    b"\r",
    b"#",
    b"\0",
    b"\xff",
    b"-",
    b"0",
    b"nan",
    b"99999999999999999999",
    b"\xe2\x80\xa8",
    b"\xc4\xb0",
];

fn damaged(rng: &mut SmallRng) -> Vec<u8> {
    let mut line = GOOD.choose(rng).unwrap().as_bytes().to_vec();
    for _ in 0..rng.random_range(0..4) {
        let start = rng.random_range(0..=line.len());
        let end = line.len().min(start + rng.random_range(0..3));
        let inserted = match rng.random_range(0..100) {
            0 => b" a1".repeat(rng.random_range(2_700..2_760)),
            1..10 => GOOD.choose(rng).unwrap().as_bytes().to_vec(),
            10..40 => vec![rng.random()],
            _ => SPLINTERS.choose(rng).unwrap().to_vec(),
        };
        line.splice(start..end, inserted);
    }
    line.retain(|&byte| byte != b'\n');
    line
}

#[test]
fn a_damaged_line_gets_at_most_one_answer_and_a_refused_one_changes_nothing() {
    let (mut rng, mut input) = (SmallRng::seed_from_u64(0), Vec::new());
    let lines: Vec<_> = (0..ROUNDS).map(|_| damaged(&mut rng)).collect();
    for line in &lines {
        input.extend([line, &b"\n7777777 showboard\n"[..]].concat());
    }
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&input).unwrap();
    file.rewind().unwrap();
    let mut engine = Command::new(env!("CARGO_BIN_EXE_hex-engine"));
    let output = engine.args(["gtp", "--nodes", "1", "--seed", "0"]).stdin(file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let output = String::from_utf8(output.stdout).unwrap();
    let (mut answers, mut board, mut counts) = (output.split_terminator("\n\n"), None, [0; 2]);
    let is_board = |answer: &str| answer.starts_with("=7777777 ");
    for line in lines.iter().map(|line| line.escape_ascii()) {
        let (mut answer, mut refused) = (answers.next().unwrap(), true);
        if !is_board(answer) {
            assert!(answer.starts_with(['=', '?']), "{line}: {answer}");
            refused = answer.starts_with('?');
            counts[usize::from(refused)] += 1;
            answer = answers.next().unwrap();
        }
        assert!(is_board(answer), "{line} got a second answer: {answer}");
        assert!(board.replace(answer).is_none_or(|before| before == answer || !refused), "{line}");
    }
    assert_eq!(answers.next(), None);
    assert!(counts.iter().all(|&count| count > ROUNDS / 10), "accepted and refused: {counts:?}");
}
