//! What an account may be called. Look-alikes are judged by Unicode's confusable skeletons (UTS 39).

use std::collections::HashSet;
use std::sync::LazyLock;

use hex_engine::Level;
use hex_protocol::ErrorCode;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::general_security_profile::IdentifierType;
use unicode_security::{GeneralSecurityProfile, skeleton};

use super::guest_names;
use crate::platform::{Error, Result};

const LENGTH: std::ops::RangeInclusive<usize> = 2..=24;
const SEPARATORS: [char; 8] = [' ', '_', '-', '.', '\'', '·', '・', '་'];
/// Invisible, but part of the spelling in Persian and in Indic scripts.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
const JOINING_SCRIPTS: std::ops::RangeInclusive<char> = '\u{600}'..='\u{dff}';
const MOST_MARKS_IN_A_ROW: usize = 3;
const OFFICIAL: [&str; 6] =
    ["Guest", "Bot", "Anonymous", "Admin", "Moderator", hex_store::DELETED_NAME];

/// A name that may be registered, if no account has one like it.
#[derive(Debug)]
pub struct Name {
    pub shown: String,
    pub key: String,
    pub shapes: [String; 2],
}

impl Name {
    pub fn new(typed: &str) -> Result<Name> {
        let shown = tidy(typed);
        check_characters(&shown).map_err(|message| Error::new(ErrorCode::InvalidName, message))?;
        let without = |tail: &str| {
            shown.trim_end_matches(|c: char| {
                c.is_numeric() || SEPARATORS.contains(&c) || tail.contains(c)
            })
        };
        // A number after a reserved name changes nothing, even one written with letters.
        if [&shown, without(""), without("lIO")]
            .into_iter()
            .flat_map(shapes)
            .any(|shape| is_reserved(&shape))
        {
            let message =
                "That name looks like a guest's, a bot's or the site's own. Choose another.";
            return Err(Error::new(ErrorCode::NameReserved, message));
        }
        Ok(Name { key: key(&shown), shapes: shapes(&shown), shown })
    }
}

/// What a typed name is looked up by. Letter case and stray spaces do not matter.
pub fn key(typed: &str) -> String {
    // Postgres cannot hold a NUL, and no name has the character put in its place.
    fold(&tidy(typed)).replace('\0', "\u{fffd}")
}

fn tidy(typed: &str) -> String {
    // Keyboards differ in the apostrophe that they type.
    let normal = typed.nfkc().collect::<String>().replace(['’', '‘', 'ʼ', 'ʻ', '׳'], "'");
    normal.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's case folding, widened for Turkish, whose I and i are different letters, and for Greek,
/// whose capitals drop the accent.
fn fold(text: &str) -> String {
    let folded = caseless::default_case_fold_str(&text.replace(JOINERS, "")).replace('ı', "i");
    let mut base = ' ';
    let kept = folded.nfd().filter(|&c| {
        base = if is_combining_mark(c) { base } else { c };
        !matches!((base, c), ('i', '\u{307}') | ('α'..='ω', '\u{301}'))
    });
    kept.nfkc().collect()
}

/// Case changes what a letter resembles: I is like l and Cyrillic В like B, but not in small letters.
/// So a name has one shape in small letters, and one as it is written.
fn shapes(name: &str) -> [String; 2] {
    let letters = name.replace(SEPARATORS, "").replace(JOINERS, "");
    // The skeleton of Cyrillic к, for one, is a small capital, which passes for a small letter.
    let plain = |c| match c {
        'ĸ' => 'k',
        'ʙ' => 'b',
        'ʜ' => 'h',
        'ᴛ' => 't',
        c => c,
    };
    let shape = |text: &str| skeleton(&fold(text)).map(plain).collect::<String>();
    [shape(&letters), shape(&skeleton(&letters).collect::<String>())]
}

fn check_characters(name: &str) -> Result<(), String> {
    let characters: Vec<char> = name.chars().collect();
    if !LENGTH.contains(&characters.len()) {
        return Err(format!("A name has {} to {} characters.", LENGTH.start(), LENGTH.end()));
    }
    let fits = |index: usize, c: char| {
        let joins =
            JOINERS.contains(&c) && index > 0 && JOINING_SCRIPTS.contains(&characters[index - 1]);
        is_letter_or_digit(c) || SEPARATORS.contains(&c) || joins
    };
    if let Some((_, &odd)) = characters.iter().enumerate().find(|&(index, &c)| !fits(index, c)) {
        let visible = odd.escape_debug().len() == 1 || odd.is_ascii_graphic();
        let odd = if visible {
            odd.to_string()
        } else {
            format!("the invisible character U+{:04X}", u32::from(odd))
        };
        return Err(format!("A name has letters, digits, spaces and _ - . ' only, and not {odd}."));
    }
    if SEPARATORS.contains(&characters[0]) || is_combining_mark(characters[0]) {
        return Err("A name starts with a letter or a digit.".into());
    }
    if characters.split(|&c| !is_combining_mark(c)).any(|marks| marks.len() > MOST_MARKS_IN_A_ROW) {
        return Err(format!("A letter has at most {MOST_MARKS_IN_A_ROW} marks."));
    }
    Ok(())
}

/// In any script, but none that is invisible or meant for notation.
fn is_letter_or_digit(c: char) -> bool {
    use IdentifierType::{Exclusion, Limited_Use, Recommended, Uncommon_Use};
    (c.is_alphanumeric() || is_combining_mark(c))
        && matches!(c.identifier_type(), Some(Recommended | Limited_Use | Uncommon_Use | Exclusion))
}

fn is_reserved(shape: &str) -> bool {
    type Shapes = HashSet<String>;
    static WORDS: LazyLock<[Shapes; 3]> = LazyLock::new(|| {
        let of = |name: &str| [shapes(name), shapes(&name.to_uppercase())].concat();
        let bots = Level::ALL.map(Level::name).into_iter();
        let bots =
            bots.flat_map(|name| [name.to_owned(), format!("{name} Bot"), format!("Bot {name}")]);
        [
            OFFICIAL
                .map(str::to_owned)
                .into_iter()
                .chain(bots)
                .flat_map(|name| of(&name))
                .collect(),
            guest_names::QUALITIES.split(' ').flat_map(of).collect(),
            guest_names::ANIMALS.split(' ').flat_map(of).collect(),
        ]
    });
    let [whole, qualities, animals] = &*WORDS;
    let is_guest =
        |quality: &String| shape.strip_prefix(quality).is_some_and(|rest| animals.contains(rest));
    whole.contains(shape) || qualities.iter().any(is_guest)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(name: &str) -> Option<ErrorCode> {
        Name::new(name).err().map(|error| error.0.code)
    }

    fn clash(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|name| Name::new(name).unwrap().shapes);
        one[0] == other[0] || one[1] == other[1]
    }

    #[test]
    fn names_may_be_in_any_script() {
        for name in [
            "Zoë",
            "李明",
            "Иван_7",
            "محمد",
            "प्रिया",
            "สมชาย",
            "さくら",
            "김민준",
            "O’Neil",
            "ᏣᎳᎩ",
            "Nguyễn",
            "علی\u{200c}رضا",
            "ශ්\u{200d}රී",
            "Keʻala",
            "Марʼяна",
            "ג׳ון",
            "བཀྲ་ཤིས",
            "ジョン・スミス",
            "Gal·la",
        ] {
            assert_eq!(refusal(name), None, "{name}");
        }
    }

    #[test]
    fn markup_and_invisible_characters_are_refused() {
        let long = "a".repeat(25);
        for name in [
            "a",
            &long,
            "<b>x",
            "a/b",
            "..",
            "a\0b",
            "a\u{200b}b",
            "a\u{200d}b",
            "a\u{202e}b",
            "a\u{3164}",
            "a\u{fe0f}",
            "x\u{301}\u{302}\u{303}\u{304}",
        ] {
            assert_eq!(refusal(name), Some(ErrorCode::InvalidName), "{name:?}");
        }
    }

    #[test]
    fn look_alikes_clash_and_different_names_do_not() {
        for (one, other) in [
            ("alice", "аlice"),
            ("alice", "aIice"),
            ("Bob", "Воb"),
            ("Bob", "B0b"),
            ("kate", "кate"),
            ("modern", "rnodern"),
            ("Ann Lee", "ann_lee"),
        ] {
            assert!(clash(one, other), "{one} {other}");
        }
        assert!(!clash("mail", "mall") && !clash("ann1", "ann2"));
    }

    #[test]
    fn guests_and_bots_cannot_be_imitated() {
        for name in [
            "Nimble Otter",
            "nimble_0tter",
            "NimbIe Оtter 7",
            "Pebble",
            "pebb1e",
            "Oracle Bot 8",
            "Guest123",
            "Bot l",
            "Nimble Otter1O",
            "deleted player",
        ] {
            assert_eq!(refusal(name), Some(ErrorCode::NameReserved), "{name}");
        }
        assert_eq!([refusal("Otter"), refusal("Talbot")], [None, None]);
    }

    #[test]
    fn case_spaces_and_unicode_form_do_not_matter_at_sign_in() {
        assert_eq!(key("  ZOE\u{308} \u{a0}STRAẞE "), key("Zoë Strasse"));
        assert_eq!(key("Ａｎｎ"), "ann");
        for (one, other) in [
            ("İbrahim", "ibrahim"),
            ("İbrahim", "İBRAHİM"),
            ("Işık", "IŞIK"),
            ("Işık", "ışık"),
            ("Νίκος", "ΝΙΚΟΣ"),
        ] {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("José"), key("Jose"));
    }
}
