//! The habits of real files and real people, which a reader could silently get wrong.

use hex_core::{Color, Size};
use hex_record::{Note, Problem, Reason, parse};

use crate::{position, reading};

fn notes(text: &str) -> Vec<Note> {
    let is_routine = |note: &Note| matches!(note, Note::Title { .. } | Note::SizeAssumed);
    reading(text).notes.into_iter().filter(|note| !is_routine(note)).collect()
}

fn reason(text: &str) -> Reason {
    parse(text.as_bytes(), 1).map(|_| text).unwrap_err().reason
}

#[test]
fn a_plain_swap_in_a_list_is_the_kind_that_ends_in_a_connection() {
    let sides = "3x3\n1. b1 swap\n2. a1 b2\n3. a2 b3";
    assert_eq!(position(sides), "3|b1 b2 b3|a1 a2|white");
    assert_eq!(notes(sides), [Note::SwapSidesAssumed]);
    let pieces = "3x3\n1. b1 swap\n2. a1 b2\n3. c1 c2";
    assert_eq!(position(pieces), "3|a1 c1|a2 b2 c2|black");
    assert_eq!(notes(pieces), []);
}

#[test]
fn a_list_that_ends_in_no_connection_says_which_swap_was_assumed() {
    for (text, expected, note) in [
        ("1. c2 swap\n2. g7 e5", "11|g7|b3 e5|black", Some(Note::SwapPiecesAssumed)),
        ("c2 swap b3", "11|c2|b3|black", Some(Note::SwapSidesAssumed)),
        ("B c2 W swap W g7", "11|c2|g7|black", Some(Note::SidesSwapped)),
        ("B c2 W swap B g7", "11|g7|b3|white", None),
        ("c2 swap-pieces g7", "11|g7|b3|white", None),
        ("Played with no swap\nc2 g7", "11|c2|g7|black", None),
    ] {
        assert_eq!((position(text), notes(text)), (expected.to_owned(), Vec::from_iter(note)));
    }
}

#[test]
fn with_no_later_move_the_program_that_wrote_a_swap_decides() {
    let file =
        |writer, rest| format!("(;AP[{writer}]FF[4]GM[11]SZ[11];B[d2];W[swap-pieces]{rest})");
    for old in ["HexGui:0.9.GIT", "HexGui:0.9", "HexGui:1.0.", "Hex-benzene:0.1"] {
        assert_eq!(position(file(old, "")), "11|d2||white");
        assert_eq!(notes(&file(old, ";W[resign]")), [Note::SwapSidesAssumed]);
        assert_eq!(position(file(old, ";B[f6]")), "11|f6|b4|white");
    }
    assert_eq!(position(file("HexGui:0.10.GIT", "")), "11||b4|black");
}

#[test]
fn a_link_ends_at_white_space() {
    for gap in [" ", "\t", "\n"] {
        let text = format!("http://www.trmph.com/hex/board#13,k3g7e9d1{gap}1");
        assert_eq!(position(&text), "13|k3 e9|d1 g7|black");
        assert_eq!(notes(&text), [Note::NumberAfterLink { text: "1".to_owned() }]);
    }
    let table = "trmph.com/hex/board#13,k3g7 2\ntrmph.com/hex/board#13,a1 1\n";
    assert_eq!((reading(table).games, notes(table)), (2, vec![]));
}

#[test]
fn a_link_is_found_in_any_markup_and_punctuation() {
    for frame in [
        "`@`",
        "```@```",
        "**@**",
        "_@_",
        "~~@~~",
        "||@||",
        "<@|my game>",
        "[@](@)",
        "[url=@]mine[/url]",
        "<a href=\"@\">mine</a>",
        "{@}",
        "“@”",
        "«@»",
        "看这盘（@）。",
        "@，我觉得e5不好",
        "@: a short one",
        "@, and so on",
        "@;1",
    ] {
        let text = frame.replace('@', "https://hexworld.org/board/#11c1,b4g7");
        assert_eq!((position(&text).as_str(), reading(&text).games), ("11|b4|g7|black", 1));
    }
}

#[test]
fn a_fragment_alone_is_a_link_and_a_numbered_row_is_not() {
    for text in ["11r9c1,d2:sg6", "`#11,d2:sg6`", "11,d2:sg6", "My game\n11c1,d2:sg6\nThanks"] {
        assert_eq!(position(text), "11|g6|b4|white", "{text}");
    }
    assert_eq!(position("1,c2"), "11|c2||white");
    for text in ["1,c2\n2,f6", "#2, club night\nc2 f6"] {
        assert_eq!(position(text), "11|c2|f6|black", "{text}");
    }
}

#[test]
fn the_address_of_a_game_gets_the_advice_to_download_it() {
    for (text, site) in [
        ("https://littlegolem.net/jsp/game/game.jsp?gid=1000001", "littlegolem.net"),
        ("www.littlegolem.net/jsp/game/game.jsp?gid=1000001", "www.littlegolem.net"),
        ("See https://playhex.org/games/b4a1c2d3-e5f6-4a1b-8c2d-e3f4a5b6c7d8", "playhex.org"),
    ] {
        assert_eq!(reason(text), Reason::GamePage { site: site.to_owned() });
        assert!(reason(text).to_string().contains("Download the game's SGF"));
        assert_eq!(position(format!("{text}\nc2 f6")), "11|c2|f6|black");
    }
}

#[test]
fn little_golems_other_games_are_not_hex() {
    for text in [
        "(;FF[4]EV[havannah.ld.size10]SZ[10];W[C4];B[G6])",
        "(;FF[4]EV[twixt.ch.24.1.1]SZ[24];b[ll];r[hh])",
        "(;FF[4]EV[gomoku.mc.2020.jan.1.1]SZ[13];W[cd];B[gf])",
        "(;FF[4]EV[Havannah Open]SZ[10];W[C4])",
        "(;FF[4]EV[null]SZ[10]SO[https://www.littlegolem.net];W[C4];B[G6])",
    ] {
        assert_eq!(reason(text).problem(), Problem::NotHex, "{text}");
    }
    for event in ["hex.ld.DEFAULT", "hex19.ch.3.1.1", "Club night"] {
        assert_eq!(position(format!("(;EV[{event}]SZ[10];W[cd])")), "10|c4||white");
    }
}

#[test]
fn a_cell_among_words_is_a_title_only_above_a_numbered_list() {
    for title in ["Ann opens b4 (risky)", "安先下b4这一手", "Ann opens b4 today:"] {
        let cell = "b4".parse().unwrap();
        assert_eq!(reason(&format!("{title}\ng7\ne5")), Reason::CellInTitle { cell });
    }
    assert_eq!(position("Room b4 upstairs\n1. g7 e5"), "11|g7|e5|black");
}

#[test]
fn stones_after_the_win_are_kept_with_a_note() {
    let note = |move_number, in_variation| {
        [Note::PlayedAfterWin { winner: Color::Black, move_number, in_variation }]
    };
    let list = "4x4\n1. b1 a1\n2. b2 a2\n3. b3 a3\n4. b4 d4";
    assert_eq!(position(list), "4|b1 b2 b3 b4|a1 a2 a3 d4|black");
    assert_eq!(notes(list), note(8, false));
    assert_eq!(notes("(;GM[11]SZ[2];B[a1];W[b1](;B[b2])(;B[a2];W[b2]))"), note(4, true));
    assert_eq!(notes("#2,a1b1a2:rw"), []);
}

#[test]
fn a_list_gets_the_smallest_usual_size_that_fits() {
    for (text, side) in [("l4 g7 d10 j9 m2", 13), ("a12", 13), ("n1", 14), ("o3", 15), ("a16", 19)]
    {
        let size = Size::new(side).unwrap();
        assert_eq!(reading(text).record.size, size);
        assert_eq!(reading(text).notes, [Note::SizeFitted { size }]);
    }
}

#[test]
fn a_comment_may_quote_a_move() {
    for comment in [
        "I wanted B[c3",
        "I feared W[c3",
        "我想下B[c3",
        "slow; B[c3",
        "expecting ;W[c3",
        "as with AB[c3",
        "I wanted B[c3] here",
    ] {
        let text = format!("(;FF[4]GM[11]SZ[11];B[b4]C[{comment}];W[g7])");
        assert_eq!(position(&text), "11|b4|g7|black");
        assert_eq!(reading(&text).record.nodes[1].comment.as_deref(), Some(comment));
        assert_eq!(notes(&text), [Note::MoveInComment { line: 1 }]);
    }
    assert_eq!(position("(;GM[11]C[Black should try B[c3];B[b4])"), "11|b4||white");
}

#[test]
fn a_list_is_written_as_playhex_reads_it_unless_that_would_change_the_board() {
    for (text, list) in [
        ("b4 swap g7", "b4 swap-pieces g7"),
        ("13x13\nm2 g7", "m2 g7"),
        ("13x13\nl2 g7", "13x13\nl2 g7"),
        ("9x9\nb4", "9x9\nb4"),
    ] {
        assert_eq!(reading(text).record.move_list().unwrap(), list);
    }
}
