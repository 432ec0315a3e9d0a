use hex_record::Problem::{self, Illegal, NotHex, TooLarge, Unreadable};
use hex_record::{MAX_BYTES, MAX_DEPTH, MAX_NODES, parse, read};
use serde_json::json;

use crate::position;

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, problem: Problem, words: &str) {
    let shown: String = String::from_utf8_lossy(input.as_ref()).chars().take(80).collect();
    let Err(error) = read(input.as_ref(), 1) else { panic!("{shown} was read") };
    assert!(error.message.contains(words), "{shown}: {error}");
    assert_eq!(error.problem, problem, "{shown}: {error}");
}

#[test]
fn an_illegal_move_is_named_with_its_number_line_and_cause() {
    for (text, words) in [
        ("(;GM[11];B[a1]\n;W[a1])", "Move 2, on line 2: a1 already holds a stone."),
        ("(;GM[11];B[a1](;W[a2])\n(;W[a1]))", "Move 2 of a variation, on line 2: a1 already"),
        ("(;GM[11]SZ[5];B[f1])", "Move 1, on line 1: f1 lies off the 5×5 board."),
        ("(;GM[11]SZ[5]AB[a6])", "The setup, on line 1: a6 lies off"),
        ("hexworld.org/board/#2,a1b1a2b1", "Move 4: b1 already holds a stone."),
        ("a1 resign b2", "Move 3, on line 1: b2 comes after the game was given up."),
        ("a1 b2 swap", "Move 3, on line 1: a swap can only answer the first stone."),
        ("swap", "Move 1, on line 1: a swap can only answer"),
        ("a1 swap swap", "Move 3, on line 1: a swap can only be the second move."),
        ("11x11\na1\nm13", "Move 2, on line 3: m13 lies off the 11×11 board."),
    ] {
        assert_refused(text, Illegal, words);
    }
}

#[test]
fn damage_that_could_lose_a_move_is_refused() {
    for (text, words) in [
        ("(;GM[11];B[a1]\nC[good;W[b2];B[c3])", "Line 2: C[ has no ] of its own"),
        ("(;GM[11];B[a1]C[path\\];W[b2])", "C[ has no ] of its own"),
        ("(;GM[11]PB[Ann SZ[13];B[a1])", "PB[ has no ] of its own"),
        ("(;GM[11];B[a1;W[b2])", "B[ has no ] of its own"),
        ("(;GM[11];B[a1]W[b2])", "\"b2\" is a second move in one node"),
        ("(;GM[11];B[a1][b2])", "\"b2\" is a second move in one node"),
        ("(;GM[11];B[a1];[b2])", "is not SGF"),
        ("(;GM[11];B[a1])\n;W[b2])", "Line 2: \";W[b2]\" lies outside the game's ( and )."),
        (";GM[11];B[a1])", "lies outside"),
        ("(;GM[11];B[a1](;W[b2]);B[c3])", "follows a variation"),
        ("(;GM[11];B[a1]\n;W[b2]", "Line 2: the text ends before the game's last )"),
        ("(;GM[11];B[a1];W[b", "W[ is never closed"),
        ("(;GM[11];B[a1];WW[b2])", "\"b2\" is a cell, but WW is neither B nor W."),
        ("(;SZ[11];W[db];B[swap]\n;B[he])", "Line 2: h5 is out of turn, so a move may be missing."),
        ("(;GM[11];B[a1];W[z9])", "\"z9\" is not a cell of the board"),
        ("hexworld.org/board/#11,a1:xb2", "Move 2: \":xb2\" is not a cell"),
        ("hexworld.org/board/#11,a1 b2 c3", "looks like more moves"),
        ("hexworld.org/board/#11,a1-b2", "looks like more moves"),
        ("hexworld.org/board/#11,a1b2…", "Move 3: \"…\" is not a cell"),
        ("c2 f6 dd7 e5", "Move 3, on line 1: \"dd7\" is not a move."),
        ("cc2\nf6", "Move 1, on line 1: \"cc2\" is not a move."),
        ("c2 then f6 and d7\ne5", "\"then\" is not a move."),
        ("c2 nice opening\nf6", "\"nice\" is not a move."),
        ("c2\nb\nf6", "Line 2: a colour is followed by no move."),
        ("1.c2 2.f6 4.d7", "Move 3, on line 1: it is numbered 4, so a move may be missing."),
        ("B c2 B f6", "Move 2, on line 1: it is given to black, out of turn."),
    ] {
        assert_refused(text, Unreadable, words);
    }
}

#[test]
fn what_could_mean_two_things_is_refused() {
    for (text, words) in [
        ("(;GM[11];B[d2];W[SWAP])", "write swap-pieces or swap-sides"),
        ("(;GM[11];B[d2];W[swap-pieces](;B[a1])(;W[a1]))", "both colours move after the swap"),
        ("(;GM[11];B[d2];W[swap-sides];B[a1])", "after swap-sides the same colour"),
    ] {
        assert_refused(text, Unreadable, words);
    }
}

#[test]
fn other_games_and_other_files_are_named_as_such() {
    for go in [
        "(;GM[1]FF[4]SZ[19];B[pd];W[dp])",
        "(;SZ[19];B[pd];W[dp])",
        "(;SZ[19]HA[2]AB[dd][pp];W[dp])",
        "(;SZ[9]KM[6.5]SO[https://www.littlegolem.net];B[ee])",
    ] {
        assert_refused(go, NotHex, "a game of Go");
    }
    assert_refused("(;GM[2];B[d3])", NotHex, "another game");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Unreadable, "not a text file");
    for nothing in ["", " \n", "Dear Ann,\nhere is the game."] {
        assert_refused(nothing, Unreadable, "No moves were found");
    }
    for size in ["(;GM[11]SZ[25])", "(;GM[11]SZ[11:9])", "hexworld.org/board/#1,", "20x20\na1"] {
        assert_refused(size, Unreadable, "19");
    }
    assert_refused("hexworld.org/board/#11x9,a1", Unreadable, "sides of two lengths");
}

#[test]
fn a_refusal_gives_its_reason_and_place_without_english() {
    for (text, mut expected) in [
        (
            "(;GM[11];B[a1](;W[a2])\n(;W[a1]))",
            json!({"reason": "occupied", "cell": "a1", "move_number": 2, "line": 2, "in_variation": true}),
        ),
        (
            "(;GM[11]SZ[5]AB[a6])",
            json!({"reason": "off_board", "cell": "a6", "size": 5, "line": 1, "in_setup": true}),
        ),
        ("c2 dd7", json!({"reason": "not_a_move", "text": "dd7", "move_number": 2, "line": 1})),
        ("(;GM[2])", json!({"reason": "other_game", "property": "GM", "text": "2"})),
        ("", json!({"reason": "no_moves"})),
    ] {
        for flag in ["in_setup", "in_variation"] {
            expected[flag] = json!(expected[flag] == true);
        }
        assert_eq!(json!(parse(text.as_bytes(), 1).unwrap_err()), expected);
    }
}

#[test]
fn each_limit_is_met_exactly_and_named_when_passed() {
    let padded = |bytes: usize| format!("a1{}", " ".repeat(bytes - 2));
    assert_eq!(position(padded(MAX_BYTES)), "11|a1||white");
    assert_refused(padded(MAX_BYTES + 1), TooLarge, "1 MB");

    let nested = |depth: usize| format!("(;GM[11]{}{})", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(position(nested(MAX_DEPTH)), "11|||black");
    assert_refused(nested(MAX_DEPTH + 1), TooLarge, "at most 500 deep");
    assert_refused("(;".repeat(MAX_BYTES / 2), TooLarge, "at most 500 deep");

    let titled = |lines: usize| "A title\n".repeat(lines) + "a1";
    assert_eq!(position(titled(20)), "11|a1||white");
    assert_refused(titled(21), Unreadable, "no moves were found in 20 lines of text");

    let long = |nodes: usize| format!("({})", ";".repeat(nodes));
    assert_eq!(position(long(MAX_NODES)), "11|||black");
    assert_refused(long(MAX_NODES + 1), TooLarge, "at most 20000 moves");
    assert_refused("pass ".repeat(MAX_NODES), TooLarge, "at most 20000 moves");
    assert_refused(format!("#11,{}", ":p".repeat(MAX_NODES)), TooLarge, "at most 20000 moves");
    assert_refused(format!("(;GM[11]AB{})", "[a1:k11]".repeat(200)), TooLarge, "setup stones");
}
