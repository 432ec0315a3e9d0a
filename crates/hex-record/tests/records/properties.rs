//! Round trips and fuzzing. `PROPTEST_CASES=200000 PROPTEST_RNG_SEED=7` makes a longer, other run.

use hex_core::{ByColor, Color, Size};
use hex_record::{Action, Info, Move, Node, Placement, Record, read};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{SWAPPED, reading, seeded};

const PIECES: [&str; 30] = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    "B",
    "W",
    "AB",
    "C[",
    "PB[",
    "SZ[",
    "GM[11]",
    ";B[a1",
    "a1",
    "cb",
    "swap",
    "resign",
    ":s",
    ":",
    ",",
    "#",
    "11",
    "1.",
    " ",
    "x",
    "é",
    "李",
    "%",
    "hexworld.org/#",
];

fn noise() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&PIECES[..]), 0..12).prop_map(|pieces| pieces.concat())
}

fn words() -> impl Strategy<Value = Option<String>> {
    noise().prop_map(|text| Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
}

/// Turns taken in order, with a swap, passes and a resignation where the rules allow them.
fn game() -> impl Strategy<Value = Record> {
    (2..=19_usize, prop::collection::vec((any::<Index>(), 0..24), 0..40)).prop_map(
        |(side, steps)| {
            let mut record = Record::new(Size::new(side).unwrap());
            for (pick, kind) in steps {
                let color = record.check().unwrap().to_move;
                let action = match (record.nodes.len(), kind) {
                    (2, 0..6) => Action::SwapPieces,
                    (2, 6..12) => Action::SwapSides,
                    (_, 0) => Action::Pass,
                    (20.., 1) => Action::Resign,
                    _ => Action::Place(record.size.cell_at(pick.index(side * side)).unwrap()),
                };
                record.push(Move { color, action });
                if record.check().is_err() {
                    record.nodes.pop();
                }
            }
            record
        },
    )
}

/// A tree in the order of a file, with setup stones, comments and awkward names.
fn study() -> impl Strategy<Value = Record> {
    let step = (0..4_usize, 0..49_usize, 0..5_usize, words());
    (prop::collection::vec(step, 0..30), words(), words()).prop_map(|(steps, black, white)| {
        let mut record = Record::new(Size::new(7).unwrap());
        record.info = Info { players: ByColor { black, white }, ..Info::default() };
        for (climb, index, kind, comment) in steps {
            let up = |node: usize, _| record.nodes[node].parent.unwrap_or(0);
            let parent = Some((1..climb).fold(record.nodes.len() - 1, up));
            let (cell, color) = (record.size.cell_at(index).unwrap(), Color::at_ply(kind));
            let labels = comment.iter().map(|text| ("LB".to_owned(), vec![text.clone(); 2]));
            let properties = labels.collect();
            let mut node = Node { parent, comment, properties, ..Node::default() };
            if kind < 3 {
                node.play = Some(Move { color, action: Action::Place(cell) });
            } else {
                node.setup.push(Placement { cell, stone: (index % 3 > 0).then_some(color) });
                node.turn = Some(color);
            }
            record.nodes.push(node);
            if record.check().is_err() {
                record.nodes.pop();
            }
        }
        record
    })
}

/// Whatever is accepted must be a record that can be written and read back.
fn assert_sound(bytes: &[u8]) {
    match read(bytes, 1) {
        Ok(first) => assert_eq!(reading(first.record.sgf()).position, first.position),
        Err(error) => assert!(error.message.ends_with('.') && error.message.len() < 400, "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_comes_back_from_every_format(record in game()) {
        for text in [record.sgf(), record.hexworld_link().unwrap(), record.move_list().unwrap()] {
            prop_assert_eq!(&reading(&text).record, &record, "{}", text);
        }
    }

    #[test]
    fn a_study_comes_back_from_sgf(record in study()) {
        prop_assert_eq!(reading(record.sgf()).record, record);
    }

    #[test]
    fn no_bytes_and_no_jumble_of_syntax_break_the_reader(bytes: Vec<u8>, text in noise()) {
        assert_sound(&bytes);
        assert_sound(text.as_bytes());
        assert_sound(format!("(;GM[11]{text})").as_bytes());
    }

    #[test]
    fn no_splice_breaks_the_reader(
        sample in select(&SWAPPED[..]), at: Index, cut in 0..6_usize, text in noise(), byte: Option<u8>,
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + cut), text.bytes().chain(byte));
        assert_sound(&bytes);
    }
}

#[test]
fn losing_any_one_mark_of_syntax_never_loses_a_move_silently() {
    let commented =
        "(;GM[11]SZ[13]PB[Ann];B[a1]C[good];W[b2]BL[3];C[hm]B[c3](;W[d4]C[x];B[e5])(;W[f6]))";
    for sample in [SWAPPED[0], SWAPPED[1], commented] {
        let moves = |record: Record| record.nodes.iter().filter(|node| node.play.is_some()).count();
        let all = moves(reading(sample).record);
        for (at, _) in sample.match_indices(['(', ')', '[', ']', ';']) {
            let damaged = format!("{}{}", &sample[..at], &sample[at + 1..]);
            if let Ok(found) = read(damaged.as_bytes(), 1) {
                assert!(moves(found.record) == all || found.games > 1, "{damaged}");
            }
        }
    }
}
