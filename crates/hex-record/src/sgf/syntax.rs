//! Brackets, nodes and properties, with no thought for what they mean.

use std::sync::LazyLock;

use hex_core::Color;
use regex::Regex;

use super::run_on::{self, Verdict};
use crate::limits::{MAX_DEPTH, check_nodes};
use crate::properties::MAX_NAME;
use crate::reason::{Reason, excerpt};
use crate::refusal::Refusal;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static START: LazyLock<Regex> = LazyLock::new(|| pattern(r"\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|$)"));
/// A move or a setup stone, in a place where it would be lost.
static STRAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(?:;\s*|\]\s*|^)A?[BW]\[[\w-]*\]"));
static GOLEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)littlegolem|;\s*W\[[a-s]{2}\]"));
static GAME_TYPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)GM\[\s*11\s*\]"));

/// A node. A game is a list of them, in the order of the file.
#[derive(Default)]
pub(super) struct Item {
    pub(super) parent: Option<usize>,
    pub(super) line: usize,
    /// One entry for each value, under its property's name in capitals.
    pub(super) values: Vec<(String, String)>,
    /// The line of a comment that holds what looks like a move.
    pub(super) quoted_move: Option<usize>,
    /// `B` or `W`, once the node has a move.
    mover: Option<char>,
}

impl Item {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|entry| entry.0 == name).map(|entry| entry.1.trim())
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (Color, &str)> {
        self.values.iter().filter_map(|(name, value)| match name.as_str() {
            "B" => Some((Color::Black, value.as_str())),
            "W" => Some((Color::White, value.as_str())),
            _ => None,
        })
    }
}

/// Game information belongs in the root, but some editors put it in the node after.
pub(super) const INFO_NODES: usize = 2;

pub(super) fn game_property<'a>(items: &'a [Item], name: &str) -> Option<&'a str> {
    items.iter().take(INFO_NODES).find_map(|item| item.get(name))
}

/// Every game in a text. Prose around them is passed over, unless it holds a move.
pub(super) fn parse(text: &str) -> Result<Vec<Vec<Item>>, Refusal> {
    let has_raw_names = GOLEM.is_match(text) && !GAME_TYPE.is_match(text);
    let (mut scanner, mut games) = (Scanner { rest: text, line: 1, has_raw_names }, Vec::new());
    loop {
        let start = START.find(scanner.rest).map(|start| start.start());
        let prose = &scanner.rest[..start.unwrap_or(scanner.rest.len())];
        if let Some(stray) = STRAY.find(prose) {
            scanner.skip(stray.end());
            return Err(scanner.refuse(Reason::OutsideGame { text: excerpt(stray.as_str()) }));
        }
        scanner.skip(prose.len());
        match start {
            Some(_) => games.push(scanner.game()?),
            None if games.is_empty() => return Err(scanner.refuse(Reason::NoSgfStart)),
            None => return Ok(games),
        }
    }
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    /// Little Golem escapes nothing, so a backslash in a name is only a backslash.
    has_raw_names: bool,
}

impl<'a> Scanner<'a> {
    fn skip(&mut self, bytes: usize) -> &'a str {
        let (skipped, rest) = self.rest.split_at(bytes);
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        skipped
    }

    fn peek(&mut self) -> Option<char> {
        self.skip(self.rest.len() - self.rest.trim_start().len());
        self.rest.chars().next()
    }

    fn refuse(&self, reason: Reason) -> Refusal {
        reason.on_line(self.line)
    }

    /// Reads from a `(` to its `)`.
    fn game(&mut self) -> Result<Vec<Item>, Refusal> {
        let (mut items, mut forks) = (Vec::<Item>::new(), Vec::new());
        let (mut current, mut previous) = (None, '(');
        loop {
            let Some(next) = self.peek() else {
                return Err(self.refuse(Reason::UnclosedGame));
            };
            match (previous, next) {
                (_, '(') if forks.len() > MAX_DEPTH => {
                    return Err(self.refuse(Reason::TooDeep { most: MAX_DEPTH }));
                }
                (_, '(') => forks.push(current),
                (_, ')') => current = forks.pop().flatten(),
                (')', _) => return Err(self.refuse(Reason::AfterVariation { text: self.ahead() })),
                (_, ';') => {
                    check_nodes(items.len() + 1)?;
                    items.push(Item { parent: current, line: self.line, ..Item::default() });
                    current = Some(items.len() - 1);
                }
                (';', _) if next.is_ascii_alphabetic() => {
                    self.property(items.last_mut().expect("a node has begun"))?;
                    continue;
                }
                _ => return Err(self.refuse(Reason::NotSgf { text: self.ahead() })),
            }
            self.skip(1);
            previous = next;
            if forks.is_empty() {
                return Ok(items);
            }
        }
    }

    fn ahead(&self) -> String {
        excerpt(self.rest.lines().next().unwrap_or_default())
    }

    fn property(&mut self, item: &mut Item) -> Result<(), Refusal> {
        let word = self.skip(letters(self.rest));
        // Before FF[4], `AddBlack` was another way to write `AB`.
        let name = match word.len() {
            ..=2 => word.to_ascii_uppercase(),
            _ => word.chars().filter(char::is_ascii_uppercase).take(MAX_NAME).collect(),
        };
        if self.peek() != Some('[') {
            return Err(self.refuse(Reason::MissingValue { text: excerpt(word) }));
        }
        if matches!(name.as_str(), "B" | "W") {
            item.mover = name.chars().next();
        }
        while self.peek() == Some('[') {
            self.skip(1);
            let value = self.value(&name, item)?;
            item.values.push((name.clone(), value));
        }
        Ok(())
    }

    /// Reads up to and including the closing bracket.
    fn value(&mut self, name: &str, item: &mut Item) -> Result<String, Refusal> {
        let is_name = matches!(name, "PB" | "PW");
        let escapes = !(is_name && self.has_raw_names);
        let (mut value, mut chars) = (String::new(), self.rest.char_indices());
        // Where in the text the stretch after the last unescaped bracket began.
        let mut stretch = 0;
        while let Some((at, char)) = chars.next() {
            match char {
                '\\' if escapes => value.extend(chars.next().map(|c| c.1).filter(|&c| c != '\n')),
                ']' => {
                    let (before, after) = (&self.rest[stretch..at], &self.rest[at + 1..]);
                    match run_on::judge(name, item.mover, before, after) {
                        Some(Verdict::Damage) => {
                            let property = name.to_owned();
                            return Err(self.refuse(Reason::MissingBracket { property }));
                        }
                        Some(Verdict::Quotation) => item.quoted_move = Some(self.line),
                        None => {}
                    }
                    // Names hold any bracket unescaped, and prose a pair of them.
                    if !(is_name || before.contains('[')) || may_follow_a_value(after, is_name) {
                        self.skip(at + 1);
                        return Ok(value);
                    }
                    value.push(char);
                    stretch = at + 1;
                }
                _ => value.push(char),
            }
        }
        Err(self.refuse(Reason::UnclosedValue { property: name.to_owned() }))
    }
}

fn letters(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphabetic).count()
}

/// Whether SGF could go on like this. After a name, a smiley or a tag in brackets cannot.
fn may_follow_a_value(rest: &str, after_name: bool) -> bool {
    let rest = rest.trim_start();
    let word = letters(rest);
    match rest.chars().next() {
        Some('[') => !after_name,
        Some('(' | ')' | ';') => !rest[1..].starts_with(']'),
        Some(_) => word > 0 && rest[word..].trim_start().starts_with('['),
        None => true,
    }
}
