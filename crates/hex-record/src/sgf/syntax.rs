//! Brackets, nodes and properties, with no thought for what they mean.

use std::sync::LazyLock;

use regex::Regex;

use crate::error::{Problem, RecordError, quote};
use crate::limits::{MAX_DEPTH, MAX_NODES};
use crate::replay::check_count;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static START: LazyLock<Regex> = LazyLock::new(|| pattern(r"\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|$)"));
/// A move or a setup stone, in a place where it would be lost.
static STRAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(?:;\s*|\]\s*|^)A?[BW]\[[\w-]*\]"));
/// The end of a value that has run on into a move, whose bracket then closed it.
static RUN_ON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)(?:;\s*[A-Z]{1,2}|\b(?:A[BWE]|SZ|PL))\[[\w:.-]*$|(?-i)[BW]\[[a-zA-Z][0-9]{1,2}$")
});
static GOLEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)littlegolem|;\s*W\[[a-s]{2}\]"));
static GAME_TYPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)GM\[\s*11\s*\]"));

/// A node. A game is a list of them, in the order of the file.
pub(super) struct Item {
    pub(super) parent: Option<usize>,
    pub(super) line: usize,
    /// One entry for each value, under its property's name in capitals.
    pub(super) values: Vec<(String, String)>,
}

impl Item {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|entry| entry.0 == name).map(|entry| entry.1.trim())
    }
}

/// Every game in a text. Prose around them is passed over, unless it holds a move.
pub(super) fn parse(text: &str) -> Result<Vec<Vec<Item>>, RecordError> {
    let has_raw_names = GOLEM.is_match(text) && !GAME_TYPE.is_match(text);
    let (mut scanner, mut games) = (Scanner { rest: text, line: 1, has_raw_names }, Vec::new());
    loop {
        let start = START.find(scanner.rest).map(|start| start.start());
        let prose = &scanner.rest[..start.unwrap_or(scanner.rest.len())];
        if let Some(stray) = STRAY.find(prose) {
            scanner.skip(stray.end());
            let cause = format!("{} lies outside the game's ( and )", quote(stray.as_str()));
            return Err(scanner.refuse(cause));
        }
        scanner.skip(prose.len());
        match start {
            Some(_) => games.push(scanner.game()?),
            None if games.is_empty() => return Err(scanner.refuse("SGF has to start with (;")),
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

    fn refuse(&self, cause: impl std::fmt::Display) -> RecordError {
        Problem::Unreadable.on_line(self.line, cause)
    }

    /// Reads from a `(` to its `)`.
    fn game(&mut self) -> Result<Vec<Item>, RecordError> {
        let (mut items, mut forks) = (Vec::<Item>::new(), Vec::new());
        let (mut current, mut previous) = (None, '(');
        loop {
            let Some(next) = self.peek() else {
                return Err(
                    self.refuse("the text ends before the game's last ), so it is cut short")
                );
            };
            match (previous, next) {
                (_, '(') if forks.len() > MAX_DEPTH => {
                    let cause = format!("variations can nest at most {MAX_DEPTH} deep");
                    return Err(Problem::TooLarge.on_line(self.line, cause));
                }
                (_, '(') => forks.push(current),
                (_, ')') => current = forks.pop().flatten(),
                (')', _) => {
                    let cause =
                        format!("{} follows a variation, and belongs to none", self.ahead());
                    return Err(self.refuse(cause));
                }
                (_, ';') => {
                    check_count(items.len() + 1, MAX_NODES, "moves")?;
                    items.push(Item { parent: current, line: self.line, values: Vec::new() });
                    current = Some(items.len() - 1);
                }
                (';', _) if next.is_ascii_alphabetic() => {
                    self.property(items.last_mut().expect("a node has begun"))?;
                    continue;
                }
                _ => return Err(self.refuse(format!("{} is not SGF", self.ahead()))),
            }
            self.skip(1);
            previous = next;
            if forks.is_empty() {
                return Ok(items);
            }
        }
    }

    fn ahead(&self) -> String {
        quote(self.rest.lines().next().unwrap_or_default())
    }

    fn property(&mut self, item: &mut Item) -> Result<(), RecordError> {
        let word = self.skip(letters(self.rest));
        // Before FF[4], `AddBlack` was another way to write `AB`.
        let name = match word.len() {
            ..=2 => word.to_ascii_uppercase(),
            _ => word.chars().filter(char::is_ascii_uppercase).take(8).collect(),
        };
        if self.peek() != Some('[') {
            return Err(self.refuse(format!("{} is not followed by a value in [ ]", quote(word))));
        }
        while self.peek() == Some('[') {
            self.skip(1);
            let value = self.value(&name)?;
            item.values.push((name.clone(), value));
        }
        Ok(())
    }

    /// Reads up to and including the closing bracket.
    fn value(&mut self, name: &str) -> Result<String, RecordError> {
        let is_name = matches!(name, "PB" | "PW");
        let escapes = !(is_name && self.has_raw_names);
        let (mut value, mut chars) = (String::new(), self.rest.char_indices());
        // Where in the text the stretch after the last unescaped bracket began.
        let mut stretch = 0;
        while let Some((at, char)) = chars.next() {
            match char {
                '\\' if escapes => value.extend(chars.next().map(|c| c.1).filter(|&c| c != '\n')),
                ']' if RUN_ON.is_match(&self.rest[stretch..at]) => {
                    let cause =
                        format!("{name}[ has no ] of its own, and would swallow what follows");
                    return Err(self.refuse(cause));
                }
                // Names hold any bracket unescaped, and prose a pair of them.
                ']' if (is_name || self.rest[stretch..at].contains('['))
                    && !may_follow_a_value(&self.rest[at + 1..], is_name) =>
                {
                    value.push(char);
                    stretch = at + 1;
                }
                ']' => {
                    self.skip(at + 1);
                    return Ok(value);
                }
                _ => value.push(char),
            }
        }
        Err(self.refuse(format!("{name}[ is never closed, so the text may be cut short")))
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
