//! Files as editors, mail programs and other countries save them.

use encoding_rs::{EUC_KR, Encoding, GB18030, SHIFT_JIS, WINDOWS_1252};
use hex_record::{Reason, parse};

use crate::{AFTER_SWAP, SWAPPED, position, reading};

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

#[test]
fn no_way_of_saving_changes_the_position() {
    for clean in SWAPPED {
        let titled = format!("Café league (round 3), 2026-03-01\n\n{clean}\n\n");
        let marked = format!("\u{feff}{titled}");
        for bytes in [
            marked.clone().into_bytes(),
            titled.replace('\n', "\r\n").into_bytes(),
            titled.replace('\n', "\r").into_bytes(),
            titled.replace('\n', " \n\n\t").into_bytes(),
            titled.replace(' ', "\u{a0}").into_bytes(),
            format!("{clean}\n\x1a").into_bytes(),
            format!("```\n{clean}\n```").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            WINDOWS_1252.encode(&titled).0.into(),
            GB18030.encode(&format!("第三轮 对局\n{clean}")).0.into(),
        ] {
            assert_eq!(position(&bytes), AFTER_SWAP, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn capitals_change_nothing_where_they_mean_nothing() {
    // In a HexWorld link, `:S` is the other swap.
    for text in SWAPPED.into_iter().filter(|text| !text.contains("hexworld")) {
        assert_eq!(position(text.to_uppercase()), AFTER_SWAP);
        assert_eq!(position(text.to_lowercase()), AFTER_SWAP);
    }
}

#[test]
fn names_in_old_encodings_are_read_and_swallow_no_move() {
    let cases: [(&Encoding, &str, &str); 10] = [
        (SHIFT_JIS, "", "山本一郎"),
        (EUC_KR, "", "김철수"),
        (GB18030, "", "上海大学的王小明"),
        // In GB18030 the last letter and the bracket after it would be one character.
        (WINDOWS_1252, "", "José"),
        (WINDOWS_1252, "", "Jürgen Müßig"),
        (WINDOWS_1252, "CA[ISO-8859-1]", "Zoë"),
        (GB18030, "CA[GB2312]", "韩梅梅"),
        // These end in the bytes of `]` and `\`.
        (GB18030, "CA[GBK]", "王乚"),
        (GB18030, "CA[GB18030]", "王乗"),
        (SHIFT_JIS, "CA[Shift_JIS]", "山田能"),
    ];
    for (encoding, declaration, name) in cases {
        let text = format!("(;GM[11]{declaration}PB[{name}]PW[Bob];B[a1]C[{name}];W[b2])");
        let bytes = encoding.encode(&text).0;
        assert_eq!(position(&bytes), "11|a1|b2|black", "{name}");
        assert_eq!(reading(&bytes).record.info.players.black.as_deref(), Some(name));
    }
}

#[test]
fn a_wrong_declaration_spoils_a_name_and_no_move() {
    for (encoding, name) in [(WINDOWS_1252, "Søren Å"), (GB18030, "张伟")] {
        let text = format!("(;GM[11]CA[UTF-8]PB[{name}];B[a1]C[{name}];W[b2])");
        assert_eq!(position(encoding.encode(&text).0), "11|a1|b2|black", "{name}");
    }
}

#[test]
fn a_byte_order_mark_overrules_the_declaration() {
    let pasted = reading("\u{feff}(;GM[11]CA[GB2312]PB[韩梅梅];B[a1])");
    assert_eq!(pasted.record.info.players.black.as_deref(), Some("韩梅梅"));
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(parse(&utf16("c2 f6", order), 1).unwrap_err().reason, Reason::NotText);
    }
}
