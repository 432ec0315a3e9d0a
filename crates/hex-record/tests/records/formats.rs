use hex_core::{ByColor, Color, Size};
use hex_record::{Action, Cause, Ending, Format, Info, Move, Note, Problem, Record, read};

use crate::{AFTER_SWAP, SWAPPED, position, reading};

#[test]
fn one_game_gives_one_position_in_every_format() {
    for text in SWAPPED {
        assert_eq!(position(text), AFTER_SWAP, "{text}");
    }
    let formats = SWAPPED.map(|text| reading(text).format);
    assert_eq!(formats[..4], [Format::Sgf, Format::LittleGolem, Format::Hexworld, Format::List]);
    assert_eq!(reading("https://trmph.com/hex/board#9,c2f6").format, Format::Trmph);
}

#[test]
fn a_swap_is_told_by_the_colour_that_moves_next() {
    for swap in ["swap-pieces", "SWAP", "swap-sides"] {
        assert_eq!(position(format!("(;GM[11];B[d2];W[{swap}];C[hm];W[f6])")), "11|d2|f6|black");
    }
    assert_eq!(position("(;GM[11];B[d2];W[SWAP];B[f6])"), "11|f6|b4|white");
    assert_eq!(position("(;GM[11];B[d2];W[swap-pieces])"), "11||b4|black");
    assert_eq!(position("(;GM[11];B[d2];W[swap-sides])"), "11|d2||white");
    assert_eq!(position("hexworld.org/board/#11,d2:Sf6"), "11|d2|f6|black");
    assert_eq!(reading("(;GM[11];B[d2];W[swap-pieces];W[f6])").notes, [Note::SidesSwapped]);
}

#[test]
fn sgf_is_read_with_all_that_editors_put_in_it() {
    for (text, expected) in [
        ("(;GM[11])", "11|||black"),
        ("(;SZ[5]GM[11];AB[a1][B2]AW[c3:d4]PL[W];AE[d3])", "5|a1 b2|c3 c4 d4|white"),
        ("(;GM[11]SZ[7:7]B[a1];BL[0]W[g7]WL[3.5])", "7|a1|g7|black"),
        ("(;GM[11];B[a1](;W[b1](;B[c1])(;B[d1]))(;W[e1]))", "11|a1 c1|b1|white"),
        ("(;GM[11];B[a1];W[pass];B[a2];W[];B[forfeit])", "11|a1 a2||black"),
        ("(;GaMe[11]SiZe[4];AddBlack[a1];White[b2])", "4|a1|b2|black"),
        ("(;gm[11]sz[4];b[a1];w[b\n2])", "4|a1|b2|black"),
        ("(;GM[11];B[a1]C[not ;W[b1\\] (but\nthis\\\\];W[c1]C[see [2] too])", "11|a1|c1|black"),
        ("(;SZ[19];B[s19])", "19|s19||white"),
    ] {
        assert_eq!(position(text), expected, "{text}");
    }
    let comment = &reading("(;GM[11]C[a\\]b\\\\c\\\nd\ne])").record.nodes[0].comment;
    assert_eq!(comment.as_deref(), Some("a]b\\cd\ne"));
}

#[test]
fn little_golem_names_keep_their_brackets_and_backslashes() {
    for name in ["a\\b", "end\\", "grin:]", "[club]Ann", "x][y", ":])"] {
        let golem = reading(format!("(;FF[4]PB[{name}]PW[Bob]SZ[13]RE[B];W[am];B[resign])"));
        let Info { players, result, .. } = golem.record.info;
        assert_eq!(
            players,
            ByColor { black: Some(name.to_owned()), white: Some("Bob".to_owned()) }
        );
        assert_eq!(result.unwrap().winner, Some(Color::Black));
        assert_eq!(golem.position.black, ["a13".parse().unwrap()]);
    }
    assert_eq!(position("(;FF[4]SZ[15]RE[W]SO[https://www.littlegolem.net])"), "15|||black");
}

#[test]
fn a_result_may_stand_alone() {
    for (text, winner, cause) in [
        ("B+", Some(Color::Black), None),
        ("B+Resign", Some(Color::Black), Some(Cause::Resignation)),
        ("W+Time", Some(Color::White), Some(Cause::Timeout)),
        ("w+f", Some(Color::White), Some(Cause::Forfeit)),
        ("Void", None, None),
    ] {
        let result = reading(format!("(;GM[11]RE[{text}])")).record.info.result;
        assert_eq!(result, Some(Ending { winner, cause }));
    }
}

#[test]
fn any_of_several_games_can_be_chosen() {
    for text in [
        "(;GM[11];B[a1])\nRound 2\n(;GM[11]SZ[9];B[b2])",
        "hexworld.org/board/#11,a1\nhttps://trmph.com/hex/board#9,b2",
    ] {
        assert_eq!((reading(text).games, position(text).as_str()), (2, "11|a1||white"));
        assert_eq!(read(text.as_bytes(), 2).unwrap().record.size.get(), 9);
        let missing = read(text.as_bytes(), 3).unwrap_err();
        assert_eq!(missing.message, "There is no game 3: the input holds 2.");
    }
}

#[test]
fn a_link_survives_prose_escapes_and_line_breaks() {
    for text in [
        "See <https://hexworld.org/board/#13r9mnc1,a1b2c10>.",
        "[my game](https://hexworld.org/board/#13x13,a1b2c10)",
        "Look at https://hexworld.org/board/%2313c1%2Ca1%2Cb2c10.",
        "https://hexworld.org/board/#13,a1b2\nc10\nThanks",
        "https://hexworld.org/board/#13,a1\nb2\nc10\n",
        "#13,a1b2c10",
    ] {
        assert_eq!(position(text), "13|a1 c10|b2|white", "{text}");
    }
    assert_eq!(reading(SWAPPED[2]).cursor, Some(3));
    assert_eq!(position("https://hexworld.org/board/#7c1,"), "7|||black");
    assert_eq!(position("https://hexworld.org/board/#7,a1:pa2:fb"), "7|a1 a2||white");
}

#[test]
fn a_list_says_what_it_took_for_a_title_and_for_its_size() {
    let title = Note::Title { text: "\"Club night, round 2\"".to_owned() };
    assert_eq!(reading("Club night, round 2\n\nc2 f6").notes, [title, Note::SizeAssumed]);
    assert_eq!(position("Moves: c2 f6"), "11|c2|f6|black");
    assert_eq!(position("Final (13x13)\nm13 a1"), "13|m13|a1|black");
    assert_eq!(position("ｃ２，f6、d7 black resigns"), "11|c2 d7|f6|white");
}

#[test]
fn a_game_is_written_with_its_players_date_result_and_clock() {
    let mut record = Record::new(Size::STANDARD);
    record.info = Info {
        players: ByColor { black: Some("A]n\\n".to_owned()), white: Some("李雷".to_owned()) },
        date: Some("2026-03-01".to_owned()),
        initial: Some(300),
        increment: Some(5),
        result: Some(Ending { winner: Some(Color::White), cause: Some(Cause::Timeout) }),
        ..Info::default()
    };
    for (color, cell) in [(Color::Black, "c2"), (Color::White, "f6")] {
        let action = Action::Place(cell.parse().unwrap());
        record.push(Move { color, action }).remaining = Some(299.5);
    }
    assert_eq!(
        record.sgf(),
        "(;FF[4]GM[11]CA[UTF-8]SZ[11]PB[A\\]n\\\\n]PW[李雷]DT[2026-03-01]TM[300]OT[5 fischer]\
         RE[W+Time]\n;B[c2]BL[299.5];W[f6]WL[299.5])\n"
    );
    assert_eq!(record.hexworld_link().unwrap(), "https://hexworld.org/board/#11c1,c2f6:fb");
    assert_eq!(record.move_list().unwrap(), "c2 f6");
}

#[test]
fn links_and_lists_refuse_what_they_cannot_hold() {
    for text in ["(;GM[11]AB[a1])", "(;GM[11];W[a1])", "(;GM[11]PL[W])"] {
        let record = reading(text).record;
        assert_eq!(record.hexworld_link().unwrap_err().problem, Problem::Unwritable);
        assert_eq!(record.move_list().unwrap_err().problem, Problem::Unwritable);
    }
}
